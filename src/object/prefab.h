/* Prefabs: merging an instance's overrides into what its prefab gives.
 *
 * An instance's keys replace the prefab's, and null takes one back. An entry of its `children`
 * changes the prefab's child with the same `id`, or the one whose index is its `part`; an entry
 * of its `components` changes the one of the same type. With "removed": true it drops that child or
 * component instead. Any other entry is added. */
#pragma once

#include "object/world.h"

/* An object's definition with every prefab applied, and every component as a map. Children that
 * came from a prefab carry their `part`. The caller frees it. NULL if a prefab is not loaded,
 * holds itself, or makes more than can be built. */
bt_json *bt_prefab_expand(bt_core *core, const bt_json *definition, bt_error *error);

/* The child of an expanded definition with this `part`, or NULL. */
bt_json *bt_prefab_part(const bt_json *expanded, int part);
