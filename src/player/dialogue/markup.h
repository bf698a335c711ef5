/* The built-in markup that takes a value, or code of its own: web/cinema/markup.ts shows it.
 *
 * A tag with a wrong value stays in its line, since it may be an author's own. The box shows its
 * words plain, and `butai check` says why. All of this is in the cinema. */
#pragma once

#include "base/call.h"
#include "core/core.h"

/* What is wrong with a tag, and the mend; else NULL, as for any that is not built in. `has_words`
 * is false for one that closes itself. */
const char *bt_markup_fault(const char *name, const bt_json *properties, bool has_words);
/* The picture of an [icon] with no fault, which the caller frees; else NULL. */
char *bt_markup_icon(const char *name, const bt_json *properties, bool has_words);
/* Answers the call MARKUP. */
void bt_markup_judge(bt_core *core, bt_call *call);
