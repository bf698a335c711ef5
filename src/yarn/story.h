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
} bt_story_code;

enum {
#define BT_STORY_CALL(name, signature)
#define BT_STORY_REPLY(name) BT_REPLY_##name,
#include "yarn/story.def"
#undef BT_STORY_CALL
#undef BT_STORY_REPLY
};

/* Zeroed when new; released with bt_story_free(). */
typedef struct {
    bt_sources sources;
    bt_program *program; /* NULL, like the machine, until it is compiled */
    bt_machine *machine;
    bt_locale locale;
} bt_story;

/* Carries out one of the calls in story.def. It is late, and not for the player to call. */
void bt_story_call(bt_story *story, bt_story_code code, bt_call *call);
void bt_story_free(bt_story *story);

/* Takes a program in place of its sources, and gives it a machine. */
void bt_story_adopt(bt_story *story, bt_program *program, uint32_t seed);
/* Compiles its sources, as bt_compile() does, and gives it a machine. `saliency` may be NULL. */
bool bt_story_compile(bt_story *story, const bt_json *functions, const bt_json *variables,
                      const char *saliency, uint32_t seed, bt_error *error);
/* Fails with `state` unless it has been compiled. */
bool bt_story_exists(const bt_story *story, bt_error *error);
void bt_diagnostics_put(const bt_sources *sources, bt_wire *wire);
/* Replies with the value that the machine has stopped at, or the function that it asks for. */
void bt_story_reply(const bt_story *story, bt_stop stop, bt_wire *wire);
/* The same for a variable, which may be worked out with the host's functions. */
void bt_story_get(bt_story *story, const char *name, bt_call *call);
/* An option's index; UINT32_MAX for anything but a whole number. */
uint32_t bt_story_index(const bt_json *json);
