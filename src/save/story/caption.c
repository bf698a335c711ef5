#include "save/story/caption.h"

#include "yarn/machine/save.h"

void bt_caption_put_line(const bt_cue *cue, bt_wire *wire) {
    const bt_statement *line = cue->statement;
    bt_put(wire, "s{sssss[", "line", "id", line->shadowed ? line->shadowed : line->id, "text",
           line->text, "values");
    for (uint32_t i = 0; i < line->value_count; i++) bt_value_save(wire, &cue->values[i]);
    bt_put(wire, "]}");
}

bool bt_caption_reword(const bt_json *saved, bt_locale *locale, bt_wire *wire) {
    bt_statement statement = {
        .kind = BT_IS_LINE, .id = bt_json_text(saved, "id"), .text = bt_json_text(saved, "text")};
    if (!statement.id || !statement.text) return true;
    BT_ARRAY(bt_value) values = {0};
    BT_JSON_EACH (item, bt_json_get(saved, "values")) {
        bt_value value = bt_value_load(item);
        BT_PUSH(values, value.kind ? value : bt_number(0));
    }
    statement.value_count = values.count;
    bt_line line;
    bool worded = bt_render(&(bt_cue){&statement, values.at, true}, locale, &line);
    if (worded) {
        bt_put_text(wire, line.text.at);
        bt_line_free(&line);
    }
    BT_FREE(values);
    return worded;
}
