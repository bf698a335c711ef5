/* Messages as lines of a trace, with labels in place of handles. */
#pragma once

#include "support/glue.h"

void label_set(bt_handle id, const char *name);
/* Borrowed. A thing keeps its last label once it has gone; 0 is "-". */
const char *label_of(const bt_core *core, bt_handle id);
/* The newest handle with that label, preferring one that is still there; or 0. */
bt_handle labelled(const bt_core *core, const char *name);
void labels_free(void);

/* The caller frees it. */
char *line_of(const bt_core *core, const glue_message *message);
char *line_of_hook(const bt_core *core, bt_handle id, bt_hook hook);
/* Such as "switch" for "SWITCH". The caller frees it. */
char *lowered(const char *name);
