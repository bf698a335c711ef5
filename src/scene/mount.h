/* Mounting: the walk that runs a tree of scenes' scripts, onAwake, onEnter and onStart.
 *
 * The walk keeps no stack. Each scene knows its own phase and which nested scenes are left, so a
 * hook may remove, restart or attach anything while the walk waits on it. */
#pragma once

#include "scene/arrival.h"

/* Builds a scene and those nested in it, from an open bundle that it takes over, and wakes them.
 * They enter once they are revealed. `source` is the request that holds the payload. */
bt_scene *bt_mount(bt_core *core, bt_bundle *bundle, bt_scene *parent, bt_object *host,
                   bt_handle source);
/* Builds and reveals the scene of an arrival that has loaded. */
void bt_mount_arrival(bt_core *core, bt_arriving *arriving);
/* Gives each `scene` object under `top` (NULL for all) its instance. Those that are `from_file`
 * join the scene's own walk if they have loaded; the rest are attached when they have. */
void bt_mount_nested(bt_core *core, bt_scene *scene, bt_object *top, bool from_file);
/* Adds the current scene to the page, still hidden. */
void bt_mount_on_stage(bt_core *core, const bt_scene *scene);
/* Shows a scene and those inside it, and begins their sounds. */
void bt_mount_reveal(bt_core *core, bt_scene *scene);
/* Walks the scenes that are newly nested in a started one. With `start_again` it does so at once,
 * and the scene's onStart follows. */
void bt_mount_resume(bt_core *core, bt_scene *scene, bool start_again);
/* Calls onLevelWasLoaded on the enabled components of a scene, or with NULL of every scene. */
void bt_mount_tell_level(bt_core *core, bt_scene *scene);

/* Moves on any walk that can. Returns whether one did. */
bool bt_mounts_run(bt_core *core);

/* The hook that was called with `ticket` returned a promise, or that promise has settled. */
void bt_mount_await(bt_core *core, bt_scene *scene, uint32_t ticket, bool pending);
