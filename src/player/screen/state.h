/* Expressions in play: what the files of this folder share. All of it is BT_EXPRESSIONS.
 *
 *   evaluation.c  working one out, with the host's functions
 *   watch.c       working one out again when what it reads changes
 *   objects.c     taking the objects that have some     bound.c    those of one object
 *   wording.c     a text with values                    wanted.c   the type of each key
 *   veil.c        hiding what lacks its picture
 */
#pragma once

#include "player/dialogue/state.h"
#include "yarn/expression/expression.h"

typedef struct bt_screens {
    /* The expression that waits for a function of the host's, and whoever still waits for it. */
    bt_expression *asking;
    bt_list evaluation;

    bt_list *readers;     /* the watches that read each of the machine's variables and counts */
    uint32_t slot_count;  /* of those */
    bt_list outside;      /* the watches that read something else */
    bt_list due;          /* those to be worked out again */
    bt_list working;      /* the one that is being worked out */
    uint32_t evaluations; /* ever begun */

    bt_list stalled;  /* the objects that wait for the story to compile */
    uint32_t attempt; /* the loader's `arrivals`, plus one, when that was last tried */
    bool insisted;    /* the story has been asked for since, and any fault in it reported */
} bt_screens;

/* It is made on first use. */
static inline bt_screens *bt_screens_of(bt_core *core) {
    bt_dialogue *dialogue = bt_dialogue_of(core);
    if (!dialogue->screens) dialogue->screens = bt_alloc(sizeof *dialogue->screens);
    return dialogue->screens;
}
