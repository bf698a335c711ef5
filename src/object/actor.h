/* Hooks: calling one, reporting one that threw, and who is called each frame. */
#pragma once

#include "object/world.h"

/* An object itself, or the one that has a component. */
bt_object *bt_actor_object(bt_actor *actor);

/* Calls a hook of a script or of a C component. It must be the last thing that its task does. */
void bt_actor_call(bt_core *core, bt_actor *actor, bt_hook hook, double detail);
const char *bt_hook_name(bt_hook hook);

/* Words the error for a hook that threw. False if that hook's failure is already known. */
bool bt_actor_blame(bt_actor *actor, bt_hook hook, const char *reason, bt_error *error);
/* Appends "scene 'a', object 'b', component 'C'", as far as applies. */
void bt_actor_describe(bt_text *text, const bt_actor *actor);

/* Keeps its seats, but calls it only while `active`. */
void bt_actor_activate(bt_core *core, bt_actor *actor, bool active);
/* Gives it a seat for each of its frame hooks. Rosters must not be in use. */
void bt_actor_seat(bt_core *core, bt_actor *actor);
/* Takes it out of every roster and queue. */
void bt_actor_unseat(bt_core *core, bt_actor *actor);
/* Closes the gaps, once they are half of the roster. */
void bt_roster_compact(bt_roster *roster, bt_hook hook);

butai_object bt_public_object(bt_core *core, const bt_object *object);
