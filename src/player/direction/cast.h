/* The project's characters, and their looks.
 *
 * A look is a map with a word for each of a character's groups. Its layers are the character's
 * `image` patterns with those words filled in. */
#pragma once

#include "action/syntax.h"
#include "core/core.h"

/* These two ignore letter case, take NULL, and give NULL for none. A speaker may be written as an
 * id or as a name. The result's `string` is its id. */
const bt_json *bt_character_named(const bt_core *core, const char *id);
const bt_json *bt_character_speaking(const bt_core *core, const char *speaker);

/* The first group that has this word, or NULL. `-word` is of its word's group. */
const bt_json *bt_look_group(const bt_json *character, const char *word);
/* The look that `words`, which end with NULL, make of `present`. A group that neither names has its
 * first word. The caller frees it; NULL for a word that is in no group. */
bt_json *bt_look_after(const bt_json *character, const bt_json *present, const char *const *words,
                       bt_error *error);

/* With no `looks`, a {} is filled as if it were a group with no name. The caller frees it. */
bt_json *bt_look_of_one(const char *word);
bool bt_look_is_path(const char *word);

/* The patterns of its `image` or its `side`, from the bottom up. NULL after the last. */
const bt_json *bt_pattern_first(const bt_json *character, const char *key);
const bt_json *bt_pattern_next(const bt_json *pattern);
/* Fills each {group} from `look`. The caller frees it; NULL if one of those words is empty. */
char *bt_pattern_fill(const char *pattern, const bt_json *look);

/* The look of its portrait after `words`; any that do not fit leave it as it was. `present` may be
 * whatever a save held, and so may `look`, for which NULL gives no layers. The caller frees both.
 */
bt_json *bt_portrait_look(const bt_json *character, const bt_json *present,
                          const char *const *words);
bt_json *bt_portrait_layers(const bt_json *character, const bt_json *look);

/* The variable of a {$name} that begins here in a character's name, or NULL. The caller frees it.
 */
char *bt_name_variable(const char *at);

/* The Show that a line's tags stand for. It is zeroed if none is a word of its speaker's, unless
 * they have a portrait to wait for. The caller frees it. */
bt_action bt_look_of_tags(const bt_core *core, const char *speaker, const char *tags);
