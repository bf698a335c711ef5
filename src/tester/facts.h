/* Between the machine's slots and the facts of a state, and what a play does to them.
 *
 * A variable's values are numbered as they are met, from 0 for the declared one. A count is its own
 * number, up to its cap; those of a group are taken less their least, as only their order tells. */
#pragma once

#include "tester/state.h"

void bt_facts_open(bt_tester *t);
void bt_facts_free(bt_tester *t);

/* Puts the machine in a state. Every slot that is not tracked is as in a new game. */
void bt_facts_impose(bt_tester *t, const bt_facts *state);

/* These take the machine's slots, and pass over those that are not tracked. */

/* Whether reading it would make the rule depend on one more slot. */
bool bt_facts_is_news(const bt_tester *t, uint32_t slot);
void bt_facts_read(bt_tester *t, uint32_t slot);
void bt_facts_write(bt_tester *t, uint32_t slot);
/* A group is about to choose: it reads and writes the counts of all its members. */
void bt_facts_choose_member(bt_tester *t, uint32_t slot);
/* Notes a new game, if one has begun since this was last called. */
void bt_facts_notice_reset(bt_tester *t);

/* Gives the play's leg its shift to a station, or gives it up if a value seems to have no bound. */
void bt_facts_arrive(bt_tester *t, bt_station *station);
/* The shift that keeps only what is persistent. */
bt_shift bt_facts_restart(bt_tester *t, const bt_station *from);
/* What the plays since the last guard have read. */
bt_terms bt_facts_take_guard(bt_tester *t);
