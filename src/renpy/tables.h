/* The game's translations, as string tables. */
#pragma once

#include "renpy/text.h"

rpy_language *rpy_language_named(rpy_game *game, const char *name);

/* What a line or an option says in the source. */
typedef struct {
    const char *id;             /* Ren'Py's for a line, and Butai's for both */
    const char *text;           /* by which an option is translated */
    const char *before, *after; /* what its speaker puts around it */
    const char *ending;         /* in Yarn */
    rpy_words values;
} rpy_source;

/* Adds its row to each table. Gives the tag for the line, with a space before it, or "". */
const char *rpy_translate_line(rpy_game *game, const rpy_source *source);
/* Gives a text as RPY_LABELLING does, and adds its rows. `fault` may be NULL. */
const char *rpy_labelling(rpy_game *game, const char *text, const char **fault);
