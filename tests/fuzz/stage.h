/* Gives input to a game, and then clicks, draws, serialises, saves and clears what it shows. */
#pragma once

#include "support/glue.h"

typedef struct {
    const void *at;
    size_t size;
} fuzz_bytes;

/* The game has files of its own for whatever is not given. Its author's action, Level, loads a
 * level, and its function, roll(), gives 3. */
typedef struct {
    glue glue;
    bt_media media; /* says whether `file` is the project, its start scene or that scene's prefab */
    fuzz_bytes file, story, table;
    const bt_json *files; /* another game altogether: the text of each file, by its path */

    bool troubled;     /* an error has been reported */
    bool story_failed; /* one of the story's has */
    bt_json *faults;   /* of the requests that were rejected, by handle */
} fuzz_stage;

/* Shows the start scene, as far as that goes. If the project is refused, there is nothing to close.
 */
bool fuzz_stage_open(fuzz_stage *stage);
void fuzz_stage_close(fuzz_stage *stage);
/* Gives a request up to a second. Returns its fault, borrowed, if it was rejected. */
const bt_json *fuzz_stage_await(fuzz_stage *stage, bt_handle request);

/* Draws, restarts, reloads, clicks, saves and loads. */
void fuzz_stage_use(fuzz_stage *stage);
/* A scene that was shown without an error must load again from what it serialises to, unchanged. */
void fuzz_stage_reload(fuzz_stage *stage);

/* Gives the text of a new save, borrowed, or NULL if there can be none. */
const char *fuzz_stage_save(fuzz_stage *stage);
/* Gives NULL if the save is taken, and else the fault. */
const bt_json *fuzz_stage_import(fuzz_stage *stage, const char *text);
/* Loads what was imported. */
void fuzz_stage_load(fuzz_stage *stage);
/* All three: a game must take its own save. */
void fuzz_stage_save_and_load(fuzz_stage *stage);

/* These open, use and close a game. The input is its `file`, or a button's `action`. */
void fuzz_stage_file(bt_media media, const uint8_t *data, size_t size);
void fuzz_stage_action(const char *text);
