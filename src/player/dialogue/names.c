#include "player/dialogue/names.h"

#include "load/late.h"
#include "player/dialogue/state.h"
#include "player/direction/cast.h"
#include "yarn/machine/save.h"

#include <string.h>

/* NULL unless the story has such a variable, and stores it. */
static const bt_value *value_now(const bt_story *story, const char *name) {
    const bt_variable *variable =
        name ? bt_table_get(&story->program->variables_by_name, name) : NULL;
    return variable && !variable->smart ? bt_machine_get(story->machine, variable) : NULL;
}

static bt_json *values_in(const bt_story *story, const char *name) {
    bt_wire wire = {0};
    bt_put(&wire, "{");
    for (; *name; name++) {
        char *variable = bt_name_variable(name);
        const bt_value *value = value_now(story, variable);
        if (value) bt_put_text(&wire, variable);
        if (value) bt_value_save(&wire, value);
        free(variable);
    }
    bt_put(&wire, "}");
    return bt_wire_to_json(&wire);
}

void bt_speaker_note(const bt_core *core, bt_page *page) {
    assert(bt_late_is_here(core, BT_RARE));
    const bt_json *character = bt_character_speaking(core, page->speaker);
    const char *name = bt_json_text(character, "name");
    bool has_values = name && strchr(name, '{');
    if (page->framing.cast || !(has_values || bt_json_get(character, "side"))) return;
    bt_json *cast = page->framing.cast = cJSON_CreateObject();
    if (has_values) bt_json_set(cast, "values", values_in(&core->director->story, name));
    bt_json_set(cast, "look",
                bt_json_copy(bt_json_get(bt_dialogue_of(core)->portraits, character->string)));
}

char *bt_name_fill(const bt_core *core, const bt_page *page, const char *pattern) {
    assert(bt_late_is_here(core, BT_RARE));
    const bt_json *values = bt_json_get(page->framing.cast, "values");
    bt_text name = {0};
    bt_text_add(&name, "", 0);
    for (const char *at = pattern; *at;) {
        char *variable = bt_name_variable(at);
        bt_value value = bt_value_load(variable ? bt_json_get(values, variable) : NULL);
        const bt_value *now = value_now(&core->director->story, variable);
        if (value.kind == BT_UNSET && now) value = *now; /* the name has been edited since */
        free(variable);
        if (value.kind == BT_UNSET) {
            bt_text_add_char(&name, *at++);
        } else {
            value = bt_value_shown(core->director->locale.strings, &value);
            bt_value_write(&name, &value);
            at = strchr(at, '}') + 1;
        }
    }
    return name.at;
}
