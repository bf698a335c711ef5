/* What `butai build` makes of a story. */
#pragma once

#include "base/json.h"

/* The text of each file, by its path, with each title in a chapter of its own. The project's keys
 * are BUILT_STORY, and BUILT_TABLE for French, whose `table` may be NULL. `function` is the host's.
 */
bt_json *build_story(const char *source, const char *table, const char *function);

#define BUILT_STORY "story.built.json"
#define BUILT_TABLE "fr.rows.csv"
