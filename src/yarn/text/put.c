/* Writes a rendered line for JavaScript. */
#include "yarn/text/render.h"

#include <string.h>

uint32_t bt_line_offset(const bt_line *line, uint32_t bytes) {
    uint32_t units = 0;
    for (uint32_t i = 0; i < bytes; i++) {
        uint8_t byte = (uint8_t)line->text.at[i];
        units += byte >= 0xF0 ? 2U : (byte & 0xC0) != 0x80;
    }
    return units;
}

static void put_spans(bt_wire *wire, const bt_line *line, bool actions) {
    bt_put(wire, "s[", actions ? "actions" : "markup");
    BT_EACH (i, line->spans) {
        const bt_span *span = &line->spans.at[i];
        if (actions != (span->action.name != NULL)) continue;
        uint32_t position = bt_line_offset(line, span->start);
        bt_put(wire, "{sssi", "name", span->name, "position", position);
        if (actions) {
            bt_put(wire, "s[", "args");
            BT_EACH (j, span->action.arguments)
                bt_put_text(wire, span->action.arguments.at[j].text);
            bt_put(wire, "]}");
        } else {
            bt_put(wire, "sisj}", "length", bt_line_offset(line, span->end) - position,
                   "properties", span->properties);
        }
    }
    bt_put(wire, "]");
}

void bt_line_put(bt_wire *wire, const bt_cue *cue, const bt_line *line) {
    static const bt_statement gone = {.id = "", .tags = ""};
    const bt_statement *statement = cue->statement ? cue->statement : &gone;
    bt_put(wire, "sssssss[", "id", statement->id, "speaker", line->speaker, "text", line->text.at,
           "tags");
    for (const char *tag = statement->tags; *tag;) {
        size_t length = strcspn(tag, " ");
        bt_put_span(wire, tag, length);
        tag += length + 1;
    }
    bt_put(wire, statement->last ? "s]" : "]", "lastline");
    put_spans(wire, line, false);
    put_spans(wire, line, true);
    if (!line->label) return;
    bt_put(wire, "s{ss", "label", "text", line->label->text.at);
    put_spans(wire, line->label, false);
    bt_put(wire, "}");
}
