/* Mistyped commands of Yarn's own, such as <<If $a>> or <<set $a = 1>. The compiler could only tell
 * of what follows from them, and often on another line. */
#pragma once

#include "check/survey.h"
#include "yarn/compiler/compile.h"

/* Notes each, and adds the file's text as it was meant, line for line. */
void bt_keywords_add_source(bt_survey *survey, bt_sources *sources, const char *file,
                            const char *text);
/* Whether an error of the compiler's is on a line that has had such a note. */
bool bt_keywords_explain(const bt_survey *survey, const bt_error *error);
