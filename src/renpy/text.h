/* Ren'Py's text, with its tags and [values], as Yarn's. */
#pragma once

#include "renpy/game.h"

typedef enum {
    RPY_SPEECH,    /* follows a speaker */
    RPY_NARRATION, /* has none, and so no colon may seem to end one */
    RPY_LABELLING, /* a name, a prompt or an object's words: it has values, but no markup */
} rpy_use;

typedef struct {
    rpy_use use;
    bool is_translation; /* each value is written as its index in `values` */
    rpy_words values;    /* in Yarn; otherwise they are added here */
    const char *fault;   /* the first thing that was left out */
} rpy_wording;

const char *rpy_text(rpy_game *game, const char *text, rpy_wording *wording);
