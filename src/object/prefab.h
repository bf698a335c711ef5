/* Prefabs: merging an instance's overrides into what its prefab gives.
 *
 * An instance's keys replace the prefab's, and null takes one back. An entry of its `children`
 * changes the prefab's child with the same `id`, or the one whose index is its `part`; an entry
 * of its `components` changes the one of the same type. With "removed": true it drops that child or
 * component instead. Any other entry is added, as is one whose `part` is null. */
#pragma once

#include "object/world.h"

/* An object's definition with every prefab applied, and every component as a map. Children that
 * came from a prefab carry their `part`. The caller frees it. NULL if a prefab is not loaded,
 * holds itself, or makes more than can be built. */
bt_json *bt_prefab_expand(bt_core *core, const bt_json *definition, bt_error *error);

/* The first child of an expanded definition with this id, or NULL. Both may be NULL. */
const bt_json *bt_prefab_child(const bt_json *expanded, const char *id);
