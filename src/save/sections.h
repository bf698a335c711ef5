/* The functions that the rows of sections.c name. docs/saves.md describes what each section holds.
 */
#pragma once

#include "save/state.h"

typedef bt_json *bt_capture(bt_core *core);
typedef bool bt_verify(bt_core *core, const bt_json *saved, bt_error *error);
typedef void bt_seed(bt_core *core, bt_json *saved, bt_scene *scene);
typedef void bt_apply(bt_core *core, bt_json *saved);

bt_capture bt_levels_capture, bt_stage_capture, bt_sounds_capture, bt_scripts_capture,
    bt_page_capture, bt_contents_capture;
bt_seed bt_levels_seed, bt_scripts_seed;
bt_apply bt_levels_apply, bt_stage_apply, bt_sounds_apply, bt_scripts_apply, bt_page_apply,
    bt_contents_apply;

/* Those in save/story, which a module with no story replaces. */
bt_capture bt_caption_capture, bt_story_capture, bt_dialogue_capture, bt_steps_capture,
    bt_portraits_capture;
bt_verify bt_story_verify;
bt_apply bt_story_apply, bt_dialogue_apply, bt_steps_apply, bt_portraits_apply;
/* Whether a step's state, whose scene this is, can be applied to the current instance. */
bool bt_step_keeps_scene(const bt_core *core, const bt_json *state, const bt_resource *definition);
