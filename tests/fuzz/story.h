/* Plays Yarn through the director, as a reader would. */
#pragma once

#include "director/director.h"

/* Compiles, and starts at the first node. Either way the caller frees the director. */
bool fuzz_story_start(bt_director *director, const void *source, size_t size);
/* Reads on for so many pages, and now and then steps back, or saves and loads. */
void fuzz_story_play(bt_director *director, unsigned pages);
/* Both. */
void fuzz_story_file(const void *source, size_t size);

/* A save of the story, which the caller frees. */
bt_json *fuzz_story_save(bt_director *director);
/* Gives a save the right checksum, and loads it if it passes its check. */
bool fuzz_story_load(bt_director *director, bt_json *save);
void fuzz_story_translate(bt_director *director, const void *table, size_t size);
