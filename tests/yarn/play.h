/* Plays stories for the tests, and tells what happened as text. */
#pragma once

#include "yarn/compiler/compile.h"
#include "yarn/machine/journal.h"
#include "yarn/machine/save.h"
#include "yarn/text/render.h"

#include <criterion/criterion.h>

#define NODE(title, body) "title: " title "\n---\n" body "\n===\n"
#define START(body) NODE("Start", body)

typedef struct {
    bt_program *program;
    bt_machine *machine;
    bt_locale locale;
    bt_error error, warning;
    bt_text said;
} game;

/* Compiles, and starts at Start. A form feed begins another file. The host has twice(n). */
game *game_new(const char *source);
void game_free(game *g);
/* What is shown: "Mira|Hello", "[a,(disabled)]", "<command>" or "end". Valid until the next. */
const char *shown(game *g);
/* Steps, answering calls, and gives what is shown or "error: ...". */
const char *next(game *g);
/* Plays `count` stops or to the end, choosing by `seed`; joins them with spaces. Caller frees. */
char *play(game *g, int count, uint32_t seed);
void expect_rest(game *g, const char *expected);
/* Through the wire and JSON text, as a real save goes. The caller frees it. */
bt_json *save(const game *g);
/* A new game of `source` with the state of `from`. */
game *reopen(const game *from, const char *source);

/* A number below `bound`, and the next seed. */
uint32_t draw(uint32_t *seed, uint32_t bound);
/* A story that uses every kind of state, and never ends. The caller frees it. */
char *generate_story(uint32_t seed);
