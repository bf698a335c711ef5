/* Plays the story of an open game, as a reader would. */
#pragma once

#include "fuzz/stage.h"

/* Compiles, and starts at the first node. */
bool fuzz_story_start(fuzz_stage *stage);
/* Reads on for so many pages, and now and then steps back, or saves and loads. */
void fuzz_story_play(fuzz_stage *stage, unsigned pages);
void fuzz_story_turn(fuzz_stage *stage, bool forward);
/* Opens a game with this story, plays it, and closes it. */
void fuzz_story_file(const void *source, size_t size);
