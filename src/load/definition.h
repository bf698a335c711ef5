/* Definitions: the project, scenes and prefabs, from their files or from code. */
#pragma once

#include "load/resource.h"

#define BT_NO_STORY "the project has no 'story'; list its Yarn files there"

/* Checks `json` and makes it the resource's definition, in place of any earlier one. Takes `json`,
 * even on failure, when the resource stays as it was. `text` is its source, or NULL. */
bool bt_define(bt_core *core, bt_resource *resource, bt_json *json, const char *text,
               bt_error *error);
/* The same from a file's bytes. */
bool bt_define_from_file(bt_core *core, bt_resource *resource, const uint8_t *bytes, size_t size,
                         bt_error *error);

/* A resource outside the registry that is nothing but a list of needs, for opening a bundle on. The
 * caller holds it, and must release it. */
bt_resource *bt_needs_new(bt_core *core, const char *name);
bool bt_is_needs(const bt_resource *resource);
/* Checks a value, and adds whatever it mentions. `what` begins the message of a failure. */
bool bt_needs_add(bt_core *core, bt_resource *needs, const char *what, const bt_json *value,
                  bt_shape shape, bt_error *error);

/* What a scene with a `dialogue` needs. The glue loads the seen lines as this, and the story's
 * files are its needs. */
bt_resource *bt_story_resource(bt_core *core);

/* A `story` whose one file has this ending is compiled already, and comes in chapters. */
#define BT_BUILT_STORY ".built.json"
/* The path of that file, or NULL. */
const char *bt_built_story(const bt_core *core);

/* Whether a scene can be built: it, its script and its prefabs are here. */
bool bt_definition_usable(const bt_resource *definition);
/* Its script, style or story; NULL if it has none. */
bt_resource *bt_definition_part(const bt_resource *definition, bt_media media);

/* A key of project.json, or NULL. */
const bt_json *bt_project_key(const bt_core *core, const char *key);
/* The size of a scene, or with NULL that of the stage. */
void bt_definition_size(const bt_core *core, const bt_resource *definition, double size[2]);
