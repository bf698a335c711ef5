/* Components written in C.
 *
 * Describe each with a butai_component_type, list them in butai_components(), and link the file
 * with CMake's butai_add_wasm(). A scene file then names them like any other:
 *
 *     "components": [{ "type": "Spin", "speed": 90 }]
 */
#ifndef BUTAI_COMPONENT_H
#define BUTAI_COMPONENT_H

#include <butai/object.h>

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A double in a component's state that a scene file can set, and that serialize() keeps. */
typedef struct butai_field {
    const char *name; /* its key in JSON */
    size_t offset;    /* offsetof() the double */
    double initial;   /* its value unless one is given */
} butai_field;

/* `state` belongs to the runtime: it begins zeroed, with its fields set, and is freed after
 * on_removed. `object` is the one that has the component. `dt` is in seconds. */
typedef void butai_hook(void *state, butai_object object);
typedef void butai_frame_hook(void *state, butai_object object, double dt);

/* Name the members when initialising one: later releases may add more. Any hook may be NULL, and
 * each runs when the JavaScript hook of the same name would. */
typedef struct butai_component_type {
    const char *name;          /* its "type" in JSON */
    size_t size;               /* of its state */
    const butai_field *fields; /* NULL, or a list that ends with a NULL name */
    butai_hook *on_awake;
    butai_hook *on_added;
    butai_hook *on_start;
    butai_frame_hook *on_fixed_update;
    butai_frame_hook *on_update;
    butai_frame_hook *on_late_update;
    butai_hook *on_level_was_loaded;
    butai_hook *on_removed;
} butai_component_type;

/* You define this. It returns a static list that ends with a NULL name. */
const butai_component_type *butai_components(void);

#ifdef __cplusplus
}
#endif
#endif
