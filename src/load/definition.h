/* Definitions: the project, scenes and prefabs, from their files or from code. */
#pragma once

#include "load/resource.h"

/* Checks `json` and makes it the resource's definition, in place of any earlier one. Takes `json`,
 * even on failure, when the resource stays as it was. `text` is its source, or NULL. */
bool bt_define(bt_core *core, bt_resource *resource, bt_json *json, const char *text,
               bt_error *error);
/* The same from a file's bytes. */
bool bt_define_from_file(bt_core *core, bt_resource *resource, const uint8_t *bytes, size_t size,
                         bt_error *error);

/* A resource outside the registry that needs `also`, which may be NULL, and whatever a value that
 * has passed its check mentions. It is for opening a bundle on, and is freed with that. */
bt_resource *bt_define_needs(bt_core *core, const char *name, const bt_json *value, bt_shape shape,
                             bt_resource *also);

/* Whether a scene can be built: it, its script and its prefabs are here. */
bool bt_definition_usable(const bt_resource *definition);
/* Its script, style or story; NULL if it has none. */
bt_resource *bt_definition_part(const bt_resource *definition, bt_media media);

/* A key of project.json, or NULL. */
const bt_json *bt_project_key(const bt_core *core, const char *key);
/* The size of a scene, or with NULL that of the stage. */
void bt_definition_size(const bt_core *core, const bt_resource *definition, double size[2]);
