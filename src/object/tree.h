/* The object tree: its storage, its index of ids and its collections. No hook runs here. */
#pragma once

#include "object/world.h"

/* An object with default values, in no tree yet. */
bt_object *bt_object_new(bt_core *core, bt_scene *scene, bt_type type);
/* Returns a pooled object to that state, under a new handle. */
void bt_object_recycle(bt_core *core, bt_object *object);

/* Makes it, with its children, the last child of `parent` or the last root. */
void bt_tree_insert(bt_core *core, bt_object *top, bt_object *parent);
/* Makes it and its children the newest of their ids, and of the scene's cameras. A child that an
 * earlier level built keeps its rank. */
void bt_tree_refile(bt_core *core, bt_object *top);
/* Takes it and its children out of the scene and every collection, and marks them as leaving. */
void bt_tree_extract(bt_core *core, bt_object *top);

/* The first live object with this id, or NULL. */
bt_object *bt_tree_find(const bt_scene *scene, const char *id);
/* Files an object under its id, or takes it out, around a change of the id. */
void bt_tree_index(bt_object *object, bool indexed);

/* Document order. The walk ends with the tree of `top`, or with the scene if that is NULL. */
bt_object *bt_tree_first(const bt_scene *scene);
bt_object *bt_tree_next(const bt_object *object, const bt_object *top);
/* The same, passing over the object's children. */
bt_object *bt_tree_skip(const bt_object *object, const bt_object *top);

/* Works out again what is active under an object, after its `enabled` or its place changed. */
void bt_tree_refresh(bt_core *core, bt_object *object);
/* Queues an object or a component that could now start. */
void bt_tree_offer_start(bt_core *core, bt_actor *actor);

/* Notes that the page must be told of a change. */
void bt_object_touch(bt_core *core, bt_object *object, uint64_t dirty);
void bt_scene_touch(bt_core *core, bt_scene *scene);

/* Whether serialize() keeps it. */
bool bt_object_saveable(const bt_object *object);
/* How many levels lie above a child of `parent`, or with NULL above a root of the scene. */
uint32_t bt_depth_in(const bt_scene *scene, const bt_object *parent);
/* How many levels its tree has, with those of the scenes in it. */
uint32_t bt_tree_height(const bt_object *object);
