/* Applies the state of a save or of a step back. */
#pragma once

#include "save/state.h"

/* Checks a state, which it takes, and loads all that it needs. Only then does it change anything,
 * so a failure changes nothing. No `dialogue` key begins a node. A state from before an update is
 * fitted to the project as update.h says.
 *
 * A save gets a fresh instance of its scene. A step keeps the current one if that is the same, with
 * the same payload. The newest restoring wins, and any other switch overtakes one: it then ends
 * early. Gives NULL if the state fails its check. */
bt_request *bt_restore(bt_core *core, bt_json *state, bt_purpose purpose, bt_error *error);

/* The restoring under way, or NULL. */
static inline bt_request *bt_restoring(const bt_core *core) {
    return bt_find(core, core->saver->restoring, BT_REQUEST);
}

/* Whether the restoring under way has changed nothing yet, and the game waits for its files. */
bool bt_restore_is_waiting(const bt_core *core);

/* Whether the stage is neither between two scenes nor being restored, so a capture would be whole.
 * A scene's sounds begin only as it is revealed. */
static inline bool bt_state_is_whole(const bt_core *core) {
    const bt_scene *current = core->world->current;
    if (bt_restoring(core) && !bt_restore_is_waiting(core)) return false;
    return current ? current->revealed : !core->stage->locked;
}

/* Tells the restoring under way of a scene that has just been made, for anyone. */
bt_scene_news bt_restore_seed;
