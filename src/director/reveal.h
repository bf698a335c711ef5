/* The time within a line: the typewriter, and moving on by itself. */
#pragma once

#include "director/director.h"

/* Takes the ends of the graphemes of the line that was last shown, as a list of numbers. */
void bt_reveal_measure(bt_director *director, const bt_json *ends, bool seen);
/* Writes the next note of a line that is being read, or returns false. */
bool bt_reveal_step(bt_director *director, bt_wire *wire);
