/* A watch works out its expression at first, and again whenever something that it reads has been
 * written: by the story, a script, a load, a step back or a new game. That is done with the core at
 * rest, and so before the page is next drawn. It needs BT_EXPRESSIONS and a compiled story.
 *
 * One that calls a function of the host's is taken to read every variable and count. */
#pragma once

#include "player/screen/evaluation.h"

typedef struct bt_watch bt_watch;

/* Hears `watch->evaluation`, whose value may be the same as before. It may end any watch. */
typedef void bt_watcher(bt_core *core, bt_watch *watch);

/* Put it first in a struct of your own, which must not move. */
struct bt_watch {
    bt_expression *expression;
    bt_evaluation evaluation;

    /* The rest is private. */
    bt_watcher *tell;
    bt_link *readings; /* one for each slot that it reads */
    bt_link outside, due, working;
};

/* Holds `expression`. */
void bt_watch_begin(bt_core *core, bt_watch *watch, bt_expression *expression, bt_watcher *tell);
/* Harmless on one that is zeroed, or has ended. */
void bt_watch_end(bt_watch *watch);
/* Has it worked out again. */
void bt_watch_stir(bt_core *core, bt_watch *watch);

/* Something that a function reads has changed, and it is no variable. */
void bt_watches_stir_outside(bt_core *core);
/* Works out those that are due. Returns whether anything happened. */
bool bt_watches_run(bt_core *core);
