/* The emitters: one typed function for each line of effects.def, which queues that effect.
 *
 *     bt_emit_place(core, bt_id(object), bt_id(parent), true);
 */
#pragma once

#include "core/core.h"

typedef enum {
#define BT_EFFECT(code, name, queue, fields) BT_DO_##code,
#include "core/effects.def"
#undef BT_EFFECT
} bt_effect;

/* The kinds of field. An emitter copies what it is given, and a NULL pointer crosses as null. */
typedef bt_handle bt_handle_field;
typedef double bt_number_field;
typedef uint32_t bt_code_field; /* a constant of an enum */
typedef bool bt_flag_field;
typedef const char *bt_text_field;
typedef const bt_json *bt_json_field;
typedef const bt_error *bt_fault_field;
typedef bt_numbers bt_numbers_field;
typedef const bt_wire *bt_written_field; /* holds one value; NULL crosses as undefined */

/* BT_EACH_FIELD(USE, (a, b) (c, d)) is USE_FIELD(a, b, ~) USE_FIELD(c, d, ~). A macro cannot name
 * itself, so each use has two, which take turns, and the name that is left over is pasted into
 * nothing. */
#define BT_EACH_FIELD(use, fields) BT_CLOSED(use##_ODD fields)
#define BT_CLOSED(...) BT_PASTE_END(__VA_ARGS__)
#define BT_PASTE_END(...) __VA_ARGS__##_END

#define BT_PARAMETER_FIELD(kind, name, ...) , bt_##kind##_field name
#define BT_PARAMETER_ODD(...) BT_PARAMETER_FIELD(__VA_ARGS__, ~) BT_PARAMETER_EVEN
#define BT_PARAMETER_EVEN(...) BT_PARAMETER_FIELD(__VA_ARGS__, ~) BT_PARAMETER_ODD
#define BT_PARAMETER_ODD_END
#define BT_PARAMETER_EVEN_END

#define BT_EFFECT(code, name, queue, fields)                                                       \
    void bt_emit_##name(bt_core *core BT_EACH_FIELD(BT_PARAMETER, fields));
#include "core/effects.def"
#undef BT_EFFECT

/* Hands the error to the `error` or `warning` listeners, and clears it. */
void bt_report(bt_core *core, bt_error *error);
void bt_warn(bt_core *core, bt_error *error);
