#include "director/borrowing.h"

static bool has_action(const bt_line *line) {
    BT_EACH (i, line->spans)
        if (line->spans.at[i].action.name) return true;
    return false;
}

void bt_borrow_actions(const bt_cue *cue, bt_line *line) {
    if (has_action(line)) return;
    bt_line source = bt_render_source(cue);
    BT_EACH (i, source.spans) {
        bt_span span = source.spans.at[i];
        if (!span.action.name) continue;
        span.start = span.end = span.start ? line->text.count : 0;
        BT_PUSH(line->spans, span);
        source.spans.at[i] = (bt_span){0};
    }
    bt_line_free(&source);
}
