/* Characters: those who speak and those who are shown, which in Butai are one list. */
#pragma once

#include "renpy/game.h"

/* The arguments of a character or a line that style the words. */
#define RPY_WORDING "what_prefix what_suffix what_font what_size what_color what_italic what_bold"

bool rpy_is_character(const rpy_expr *expr);
void rpy_add_speaker(rpy_game *game, const char *name, const rpy_expr *call, const rpy_line *line);

/* An argument of their Character, or of the one that is its kind. */
const rpy_expr *rpy_trait(const rpy_game *game, const rpy_speaker *speaker, const char *keyword);
bool rpy_has_name(const rpy_game *game, const rpy_speaker *speaker);
bool rpy_speaks_nvl(const rpy_game *game, const rpy_speaker *speaker);
/* What is not carried over of them, or NULL. */
const char *rpy_speaker_fault(rpy_game *game, const rpy_speaker *speaker);

/* Has a variable hold their name. Gives that. */
rpy_variable *rpy_alias_of(rpy_game *game, rpy_speaker *speaker);

/* Ties each speaker to their image's tag. Call it once all are known. */
void rpy_tie_speakers(rpy_game *game);
/* Gives each an id and their looks. Call it after the first telling. */
void rpy_cast(rpy_game *game);
/* The project's `characters`. The caller frees it. */
bt_json *rpy_characters(rpy_game *game);
