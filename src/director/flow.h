/* From one stop of the machine to the next, and the player's moves. */
#pragma once

#include "director/director.h"

/* Takes up whatever the machine has stopped at. Its error is in `director->error`. */
void bt_flow_arrive(bt_director *director, bt_stop stop);
/* Shows the line that has arrived and been rendered, or passes it if it has no text. */
void bt_flow_open(bt_director *director);
/* Gives up the cue and its running action, and shows nothing. */
void bt_flow_drop(bt_director *director, bt_story_phase next);

/* In these `stage` is kept with the page that the player leaves. A failure changes nothing. */
bool bt_flow_start(bt_director *director, const char *stage, const char *node, bt_error *error);
/* Completes the reveal, else moves on. */
void bt_flow_advance(bt_director *director, const char *stage);
bool bt_flow_choose(bt_director *director, const char *stage, uint32_t index, bt_error *error);
/* Goes one page back or forward. False if there is none. */
bool bt_flow_turn(bt_director *director, const char *stage, bool forward);
/* Forgets the pages and the place, after the machine has been reset or loaded. */
void bt_flow_clear(bt_director *director);
