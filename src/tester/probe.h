/* Follows the machine through a play, an instruction at a time: what it reads, writes and shows.
 *
 * It also ends the play between two instructions, so that each does little. After a line, one ends
 * where ways join or part, so that no text is read once for each way. And one that has read much
 * ends before it reads more, so that thirty conditions in a row take sixty plays and not a billion.
 */
#pragma once

#include "tester/state.h"

/* Has the machine tell the tester of each instruction. */
void bt_probe_attach(bt_tester *t);
/* A line has been shown, or an option taken. */
void bt_probe_reach(bt_tester *t, const bt_statement *statement);
