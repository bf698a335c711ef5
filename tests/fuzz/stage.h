/* Gives input to a stage, and then clicks, draws, serialises, captures and clears what it shows. */
#pragma once

#include "file/schema.h"

/* The input is the project, its start scene or that scene's prefab. */
void fuzz_stage_file(bt_media media, const uint8_t *data, size_t size);
/* The input is a button's `action`. */
void fuzz_stage_action(const char *text);
/* The input is the stage of a save. */
void fuzz_stage_restage(const bt_json *state);
/* Such a stage, after so many of a story's actions. The caller frees it. */
bt_json *fuzz_stage_capture(unsigned actions);
