/* Compiles and plays Yarn. */
#pragma once

#include "yarn/story.h"

/* Compiles, and starts at Start. Whether or not that works, the caller frees the story. */
bool fuzz_story_compile(bt_story *story, const void *source, size_t size);
/* Plays a few dozen stops, steps back now and then, and answers whatever it is asked. */
void fuzz_story_play(bt_story *story);
