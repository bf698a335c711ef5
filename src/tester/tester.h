/* `butai test`: plays every branch of a project with the real player.
 *
 * A state of the game is a station, which is where the story stands and on what stage, and the
 * values of the slots that can still matter there. The player makes a move from one state, and the
 * tester notes which slots it read. That gives a rule for every state which agrees on those, so the
 * search goes on with whole sets of states, and plays again only where no rule applies.
 *
 *   backstage.h   the one way into the player, beside butai/player.h
 *   scenery.h     what the scenes read and lead to      code.h      the shapes in a story's code
 *   relevance.h   the slots that matter at all          liveness.h  and where they still do
 *   facts.h       their values, by number               states.h    sets of states
 *   stations.h    where a game can stand                tableaus.h  and on what stage
 *   move.h        playing one move                      probe.h     following the machine in it
 *   chance.h      draws, and guesses at answers         effects.h   performing the player's effects
 *   search.h      every state, nearest first            traps.h     those with no way out
 *   sample.h      games at random, where that fails     path.h      the way to a finding
 *   unreached.h   what no play came to                  remarks.h   what has been found
 *   report.h      the result
 */
#pragma once

#include "base/wire.h"

/* A scene or a prefab. `json` is `root`, which was parsed from `text`, or a part of that. */
typedef struct {
    const char *name, *file, *text;
    const bt_json *root, *json;
} bt_scene_source;

/* The project under test. All of it is borrowed, for as long as the tester lives. */
typedef struct {
    const bt_json *project;
    BT_ARRAY(bt_scene_source) scenes;
    BT_ARRAY(const char *) functions; /* the names that its own code may give the story */
    void *context;
    /* A file's text; "" for a picture or a sound, and NULL if there is no such file. */
    const char *(*read)(void *context, const char *path, bool is_text);
    /* Whether its own code defines this action, has this word anywhere, and has it as a string. */
    bool (*defines_action)(void *context, const char *name);
    bool (*has_word)(void *context, const char *word);
    bool (*quotes)(void *context, const char *word);
} bt_testee;

/* The search gives way to a sample after so many seconds, and the sample ends after the second. */
enum { BT_SEARCH_SECONDS = 120, BT_TEST_SECONDS = 150 };

typedef struct bt_tester bt_tester;

/* Opens the project. NULL, with `error`, if the player cannot. */
bt_tester *bt_tester_new(const bt_testee *testee, bt_error *error);
/* Harmless on NULL. */
void bt_tester_free(bt_tester *tester);

/* Does a moment's work, `seconds` after the test began. Returns whether there is more. */
bool bt_tester_work(bt_tester *tester, double seconds);
/* These write the Stride and, once the work is done, the Report of web/cli/test.ts. */
void bt_tester_put_progress(const bt_tester *tester, bt_wire *wire);
void bt_tester_put_report(bt_tester *tester, bt_wire *wire);
