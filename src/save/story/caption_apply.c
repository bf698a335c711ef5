/* Words a caption that caption.c has written. */
#include "director/director.h"
#include "load/definition.h"
#include "load/late.h"
#include "save/story/caption.h"
#include "yarn/machine/save.h"

bool bt_caption_reword(bt_core *core, const bt_json *saved, bt_wire *wire) {
    assert(bt_late_is_here(core, BT_OPENING));
    bt_statement statement = {
        .kind = BT_IS_LINE, .id = bt_json_text(saved, "id"), .text = bt_json_text(saved, "text")};
    if (!statement.id || !statement.text) return true;
    /* Its row may be with a chapter that is not here, and the saved words are then the better. */
    const bt_strings *strings = core->director->locale.strings;
    if (bt_built_story(core) && strings && !bt_strings_get(strings, statement.id, NULL))
        return true;
    BT_ARRAY(bt_value) values = {0};
    BT_JSON_EACH (item, bt_json_get(saved, "values")) {
        bt_value value = bt_value_load(item);
        BT_PUSH(values, value.kind ? value : bt_number(0));
    }
    statement.value_count = values.count;
    bt_line line;
    bool worded = bt_render(&(bt_cue){&statement, values.at, true}, &core->director->locale, &line);
    if (worded) {
        bt_put_text(wire, line.text.at);
        bt_line_free(&line);
    }
    BT_FREE(values);
    return worded;
}
