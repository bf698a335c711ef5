#include "save/story/caption.h"

#include "yarn/machine/save.h"

void bt_caption_put_line(const bt_cue *cue, bt_wire *wire) {
    const bt_statement *line = cue->statement;
    bt_put(wire, "s{sssss[", "line", "id", line->shadowed ? line->shadowed : line->id, "text",
           line->text, "values");
    for (uint32_t i = 0; i < line->value_count; i++) bt_value_save(wire, &cue->values[i]);
    bt_put(wire, "]}");
}
