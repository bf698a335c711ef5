/* The time within a line: the typewriter, and moving on by itself. */
#pragma once

#include "director/director.h"

/* Takes the ends of the graphemes of the line that is being read, as a list of numbers. */
void bt_reveal_measure(bt_director *director, const bt_json *ends);
/* The next note of that line. */
bt_director_note bt_reveal_step(bt_director *director);
/* The next note while an action runs, which may be a Pause. */
bt_director_note bt_reveal_await(bt_director *director);
