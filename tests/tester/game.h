/* A plain program on butai/player.h, which knows nothing of how the tester works. Brute force and
 * the replaying of paths both play through it. */
#pragma once

#include "base/json.h"
#include "yarn/machine/machine.h"

#include <butai/player.h>

/* Paths and texts in turn, and then NULL. */
typedef const char *const *files;

/* What has happened, and on which line of its file. */
typedef struct {
    enum { ERRED, CLOSED, ENDED } kind;
    uint32_t line;
} event;

typedef enum { AT_LINE, AT_OPTIONS, AT_WAIT, AT_REST } waiting;

typedef struct {
    files files;
    butai_player *player;
    bt_machine *machine;
    waiting waiting;
    uint32_t lines; /* how many have been shown */
    BT_ARRAY(event) events;
    bool *shown; /* by statement: lines, and options that were taken */
    const bt_statement *exit;
    const bt_json *answers; /* the entries of a path that are still to come */
} game;

/* `dice` replaces the built-in one, unless it is NULL. A `seed` of 0 is none. */
void game_open(game *self, files project, uint32_t seed, butai_function *dice, void *user);
void game_close(game *self);
/* Plays until it waits. */
void game_settle(game *self);
/* Saves without the history and the steps back, which would take most of the time. */
void game_save(game *self, const char *slot);
void game_choose(game *self, uint32_t index);
/* The buttons that can be pressed, and then NULL. It lasts until the next call. */
const butai_item *const *game_buttons(game *self);
bool game_had(const game *self, event wanted);

/* Plays a finding's `at`, or else its `path`, as docs/test.md says. The game is left open. */
void game_replay(game *self, files project, const bt_json *finding);

/* Runs `butai test`, and gives its report. Unless it is NULL, `*reached` gets the statements that
 * were. The caller frees both. The work is said to be `seconds` old from the start. */
bt_json *test_project(files project, double seconds, bool **reached);
