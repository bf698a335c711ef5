/* The names that scripts register: object types, each with a pool, and components. */
#pragma once

#include "object/world.h"

typedef struct {
    bt_thing thing; /* the glue keeps the constructor under this handle */
    char *name;
    bool is_object;
} bt_class;

/* With no scene it serves them all. */
bt_class *bt_class_register(bt_core *core, bt_scene *scene, const char *name, bool is_object,
                            bt_error *error);

/* Looks in the scene, in those around it, and then in the manager's. A scene with no script, and
 * NULL, also know the latest registration by any scene, so that what serialize() gives can be
 * loaded anywhere. */
const bt_class *bt_class_find(const bt_core *core, const bt_scene *scene, const char *name,
                              bool is_object);
const butai_component_type *bt_native_find(const bt_core *core, const char *name);

/* Fails, with the nearest known name, unless the type or component is known. */
bool bt_class_check(const bt_core *core, const bt_scene *scene, const char *name, bool is_object,
                    bt_error *error);

void bt_pool_put(bt_object *object);
/* The object of that class which was removed last, or NULL. */
bt_object *bt_pool_take(bt_scene *scene, const bt_class *type);

/* Lets go of a leaving scene's classes and pools. Its objects must have been freed. */
void bt_classes_release(bt_core *core, bt_scene *scene);
