/* What the rest of the player asks of the story.
 *
 * Two links give these: player/dialogue/, and wasm/no_story.c for the module that has scenes alone.
 */
#pragma once

#include "load/definition.h"
#include "player/player.h"

void bt_dialogue_new(bt_core *core);
void bt_dialogue_free(bt_core *core);
/* The project has been read. */
void bt_dialogue_open(bt_core *core);

/* Loads and compiles the story. NULL if it is ready now; a project with none has an empty one. */
bt_request *bt_dialogue_load(bt_core *core);
/* Loads the chapters of a built story that a save, not yet checked, may lead to. NULL once they are
 * here; after a request has resolved, ask again. It is BT_OPENING. */
bt_request *bt_dialogue_load_for(bt_core *core, bt_list *owner, const bt_json *save);
/* A request that follows bt_boot()'s, and fails too if a scene has begun a story that does not
 * compile. */
bt_request *bt_dialogue_after_boot(bt_core *core, bt_request *boot);
/* Begins a node in place of the running one: at once, if the story has loaded. */
bt_request *bt_dialogue_start(bt_core *core, const char *node);
/* Goes a page back or forward. Resolves once the stage has followed, to whether there was one. NULL
 * on failure. */
bt_request *bt_dialogue_turn(bt_core *core, bool forward, bt_error *error);
/* Asks the player for a variable's value. The question ends with its `owner`. */
bt_request *bt_dialogue_ask(bt_core *core, bt_list *owner, const char *variable,
                            const char *prompt);
/* Whether a bt_sequence's next action may run now. If not, it has been ended or given something to
 * wait for, or is to be polled again. */
bool bt_dialogue_admit(bt_core *core, void *sequence);
/* A button has been given its `action`, which may make it a hotspot. */
void bt_dialogue_present_button(bt_core *core, const bt_object *button);
/* Ends it, and forgets variables, visits and history. */
bool bt_dialogue_reset(bt_core *core, bt_error *error);

/* Lets it follow a change as soon as the present call or task ends. */
void bt_dialogue_wake(bt_core *core);
/* Makes the game wait for its files, and tells of that. It comes before the requests are polled.
 * Returns whether there was news. */
bool bt_dialogue_wait(bt_core *core);
/* Moves it on, with the core at rest. Returns whether anything happened. */
bool bt_dialogue_run(bt_core *core);

bool bt_dialogue_is_running(const bt_core *core);
/* Whether it is in one of the host's functions, where it cannot be moved or saved. */
bool bt_dialogue_is_calling(const bt_core *core);
/* Whether, when it last ran, it stopped short of a node for lack of the chapter, or of a page for
 * lack of an icon. What would have come next waits, so that a slow network changes no game. */
bool bt_dialogue_is_held_up(const bt_core *core);
/* Whether a save can word its history. If not, it has asked the glue for a plural. */
bool bt_dialogue_knows_words(bt_core *core);

bt_scene_news bt_dialogue_scene_running, bt_dialogue_scene_mounted;
/* The game is about to give way to a new one, a loaded one or the title screen. */
void bt_dialogue_leaving(bt_core *core);
/* The save of this time has been loaded. */
void bt_dialogue_loaded(bt_core *core, double time);
/* The page has just been hidden. */
void bt_dialogue_hidden(bt_core *core);

/* The project's language that best suits a list of the browser's. Borrowed. */
const char *bt_language_best(const bt_core *core, const bt_json *languages);
/* Changes to the language of the preferences. NULL if that is in use. If its table cannot be read
 * the language stays, and a choice of the player's is taken back. */
bt_request *bt_language_follow(bt_core *core, bool chosen);
/* Keeps a font of another language from being fetched. Returns whether there was one. */
bool bt_fonts_spare(bt_core *core);
