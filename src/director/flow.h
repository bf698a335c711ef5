/* From one stop of the machine to the next, and the reader's moves. */
#pragma once

#include "director/director.h"

/* Takes up whatever the machine has stopped at. Its error is in `director->error`. */
void bt_flow_arrive(bt_director *director, bt_stop stop);
/* Shows the line that has arrived and been rendered, or passes it if it has no text. */
void bt_flow_open(bt_director *director);
/* Adds a page, and shows it. */
bt_page *bt_flow_add_page(bt_director *director, bt_story_phase phase);
/* The story takes a new course from here: the pages ahead go, and the one in view keeps a copy of
 * `stage`. */
void bt_flow_leave_page(bt_director *director, const bt_json *stage);
/* Announces the page in view. */
void bt_flow_show(bt_director *director);
/* Gives up the cue and its running action, and shows nothing. */
void bt_flow_drop(bt_director *director, bt_story_phase next);
/* Stops a story that is in a loop, with `limit` at its cue. */
void bt_flow_give_up(bt_director *director, const char *message);
/* Forgets the pages and the place, after the machine has been reset or loaded. */
void bt_flow_clear(bt_director *director);

/* Completes the reveal, and ends the waits. Returns true, having done nothing, if the line is
 * complete and so is due to be left. */
bool bt_flow_hurry(bt_director *director);
/* Whether the rendered line has the action Next. */
bool bt_line_goes_on(const bt_director *director);
/* Whether that option can be taken now. Fails with `state` or `invalid`. */
bool bt_flow_can_choose(bt_director *director, uint32_t index, bt_error *error);
/* The node that the story is in; NULL if it is not running. */
const bt_title *bt_flow_node(const bt_director *director);
/* The nearest page, behind or ahead, that can be turned to; 0 if there is none. */
uint32_t bt_flow_neighbour(const bt_director *director, bool forward);

/* The moves that leave a page, which keeps a copy of `stage`. Each needs a free machine, and does
 * nothing if it is not possible now. */
void bt_flow_start(bt_director *director, const bt_json *stage, const bt_title *title);
void bt_flow_advance(bt_director *director, const bt_json *stage);
/* Returns whether it was taken, and is now the director's cue. */
bool bt_flow_choose(bt_director *director, const bt_json *stage, uint32_t index);
void bt_flow_turn(bt_director *director, const bt_json *stage, bool forward);
