#include "action/declaration.h"

#include <assert.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define BT_NEEDS(name, type) {#name, BT_TAKES_##type, false, false, NULL},
#define BT_MAY_HAVE(name, type) {#name, BT_TAKES_##type, true, false, NULL},
#define BT_ONE_OF(name, ...) {#name, BT_TAKES_WORD, true, false, WORDS(__VA_ARGS__)},
#define BT_BY_NAME(name, type) {#name, BT_TAKES_##type, true, true, NULL},
#define BT_BY_NAME_ONE_OF(name, ...) {#name, BT_TAKES_WORD, true, true, WORDS(__VA_ARGS__)},

static const bt_declaration declarations[] = {
// NOLINTBEGIN(bugprone-macro-parentheses): `parameters` is a run of initialisers
#define BT_ACTION(code, name, run, manner, manual, parameters)                                     \
    {name, BT_##manner, (const bt_parameter[]){parameters{0}}},
// NOLINTEND(bugprone-macro-parentheses)
#include "action/actions.def"
#undef BT_ACTION
};

const bt_declaration *bt_declaration_of(bt_action_code code) {
    assert(code < BT_ACTIONS);
    return &declarations[code];
}

bt_action_code bt_declaration_code(const bt_declaration *declaration) {
    return (bt_action_code)(declaration - declarations);
}

const bt_declaration *bt_declaration_named(const char *name) {
    for (size_t i = 0; i < BT_COUNT(declarations); i++)
        if (bt_equal_folded(declarations[i].name, name)) return &declarations[i];
    return NULL;
}

bool bt_action_is_of_rooms(const bt_declaration *declaration) {
    return declaration && declaration >= &declarations[BT_ACTION_EXPLORE] &&
           declaration <= &declarations[BT_ACTION_SET];
}

const bt_parameter *bt_parameter_named(const bt_declaration *declaration, const char *name) {
    if (!declaration) return NULL;
    for (const bt_parameter *parameter = declaration->parameters; parameter->name; parameter++)
        if (bt_equal_folded(parameter->name, name)) return parameter;
    return NULL;
}

static const char *mark_of(const bt_parameter *parameter) {
    if (parameter->by_name) return "=";
    return parameter->optional ? "?" : "";
}

void bt_usage_write(bt_text *text, const bt_declaration *declaration) {
    bt_text_format(text, "%s(", declaration->name);
    for (const bt_parameter *parameter = declaration->parameters; parameter->name; parameter++)
        bt_text_format(text, "%s%s%s", parameter == declaration->parameters ? "" : ", ",
                       parameter->name, mark_of(parameter));
    bt_text_add_char(text, ')');
}
