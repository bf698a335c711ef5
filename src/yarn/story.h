/* The core's side of the `Story` class: a story with no stage. */
#pragma once

#include "base/call.h"
#include "yarn/compiler/compile.h"
#include "yarn/text/render.h"

typedef enum {
#define BT_STORY_CALL(name, signature) BT_STORY_##name,
#define BT_STORY_REPLY(name)
#include "yarn/story.def"
#undef BT_STORY_CALL
#undef BT_STORY_REPLY
    BT_STORY_CALLS /* how many there are; the module's other calls are numbered from here */
} bt_story_code;

/* Zeroed when new; released with bt_story_free(). */
typedef struct {
    bt_sources sources;
    bt_program *program; /* NULL, like the machine, until it is compiled */
    bt_machine *machine;
    bt_locale locale;
} bt_story;

/* Carries out one of the calls in story.def. */
void bt_story_call(bt_story *story, bt_story_code code, bt_call *call);
void bt_story_free(bt_story *story);
