/* Makes one error of all that a compilation has found. */
#include "yarn/compiler/compiler.h"

#include <string.h>

enum { MOST_LISTED = 20 };

static bool comes_before(const bt_error *a, const bt_error *b) {
    int order = strcmp(a->file ? a->file : "", b->file ? b->file : "");
    return order ? order < 0 : a->line < b->line;
}

/* By insertion, which keeps the errors of one line in the order that they were found. */
static void sort_diagnostics(bt_sources *sources) {
    bt_error *all = sources->diagnostics.at;
    BT_EACH (i, sources->diagnostics) {
        bt_error moved = all[i];
        uint32_t to = i;
        for (; to && comes_before(&moved, &all[to - 1]); to--) all[to] = all[to - 1];
        all[to] = moved;
    }
}

void bt_summarise(bt_sources *sources, bt_error *error) {
    sort_diagnostics(sources);
    const bt_error *all = sources->diagnostics.at;
    bt_error_copy(error, all);
    bt_text message = {0};
    BT_EACH (i, sources->diagnostics) {
        if (all[i].code == BT_LIMIT) error->code = BT_LIMIT;
        if (i < MOST_LISTED) bt_text_format(&message, i ? "\n%s" : "%s", all[i].message);
        if (i == MOST_LISTED)
            bt_text_format(&message, "\nand %u more", sources->diagnostics.count - i);
    }
    free(error->message);
    error->message = message.at;
}
