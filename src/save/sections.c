#include "save/sections.h"

enum { IN_PLAY = BT_FOR_SAVE | BT_FOR_STEP };

static const bt_section sections[] = {
    {"caption", BT_FOR_SAVE, BT_IS_MAP, .capture = bt_caption_capture},
    {"story", BT_FOR_SAVE, BT_IS_ANYTHING, bt_story_capture, bt_story_verify,
     .apply = bt_story_apply, .turns = BT_TURN_FIRST},
    {"dialogue", BT_FOR_SAVE, BT_IS_MAP, bt_dialogue_capture, .apply = bt_dialogue_apply,
     .turns = BT_TURN_FIRST},
    {"steps", BT_FOR_SAVE, BT_IS_ANYTHING, bt_steps_capture, .apply = bt_steps_apply,
     .turns = BT_TURN_FIRST},
    {"levels", IN_PLAY, BT_IS_LEVELS, bt_levels_capture, .seed = bt_levels_seed,
     .apply = bt_levels_apply, .turns = BT_TURN_FIRST},
    {"stage", IN_PLAY, BT_IS_STAGE, bt_stage_capture, .apply = bt_stage_apply,
     .turns = BT_TURN_FIRST | BT_TURN_LAST},
    {"portraits", IN_PLAY, BT_IS_PORTRAITS, bt_portraits_capture, .apply = bt_portraits_apply,
     .turns = BT_TURN_FIRST},
    {"sounds", IN_PLAY, BT_IS_SOUNDS, bt_sounds_capture, .apply = bt_sounds_apply,
     .turns = BT_TURN_LAST},
    {"scripts", IN_PLAY, BT_IS_SCRIPT_STATES, bt_scripts_capture, .seed = bt_scripts_seed,
     .apply = bt_scripts_apply, .turns = BT_TURN_LAST},
    {"page", IN_PLAY, BT_IS_MAP, bt_page_capture, .apply = bt_page_apply, .turns = BT_TURN_FIRST},
    {"contents", BT_FOR_STORE, BT_IS_MAP, bt_contents_capture, .apply = bt_contents_apply,
     .turns = BT_TURN_FIRST},
    {0},
};

const bt_section *bt_sections(void) {
    return sections;
}
