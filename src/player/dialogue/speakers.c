#include "player/dialogue/speakers.h"

#include "director/box.h"
#include "load/definition.h"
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
    const bt_json *character = bt_character_speaking(core, page->speaker);
    const char *name = bt_json_text(character, "name");
    bool has_values = name && strchr(name, '{');
    if (page->framing.cast || !(has_values || bt_json_get(character, "side"))) return;
    bt_json *cast = page->framing.cast = cJSON_CreateObject();
    if (has_values) bt_json_set(cast, "values", values_in(&core->director->story, name));
    bt_json_set(cast, "look",
                bt_json_copy(bt_json_get(bt_dialogue_of(core)->portraits, character->string)));
}

/* A speaker may be written as a character's id, name or translated name. */
static const bt_json *written_as(const bt_core *core, const char *speaker) {
    const bt_json *found = bt_character_speaking(core, speaker);
    BT_JSON_EACH (character, speaker && !found ? bt_project_key(core, "characters") : NULL) {
        const char *name = bt_json_text(character, "name");
        if (bt_equal_folded(speaker, bt_translated(core, "text:", name ? name : character->string)))
            return character;
    }
    return found;
}

static const bt_json *character_of(const bt_core *core, const bt_page *page, const char *written) {
    const bt_json *found = written_as(core, written);
    return found ? found : bt_character_speaking(core, page->speaker);
}

/* A value goes in last, so it is only ever text. */
static char *name_of(const bt_core *core, const bt_page *page, const char *written) {
    const char *own = bt_json_text(written_as(core, written), "name");
    const bt_json *values = bt_json_get(page->framing.cast, "values");
    bt_text name = {0};
    bt_text_add(&name, "", 0);
    for (const char *at = bt_translated(core, "text:", own ? own : written); *at;) {
        char *variable = own ? bt_name_variable(at) : NULL;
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

static void put_character(const bt_json *character, const bt_page *page, const char *name,
                          bt_wire *wire) {
    bt_json *side = bt_portrait_layers(character, bt_json_get(page->framing.cast, "look"));
    bt_put(wire, "{sssssssbsj}", "id", character->string, "name", name, "color",
           bt_json_text(character, "color"), "self", bt_json_flag(character, "self", false), "side",
           side);
    cJSON_Delete(side);
}

void bt_speaker_put(const bt_core *core, const bt_page *page, const char *written, bt_wire *wire) {
    if (page->choice) written = NULL; /* its label has all of its words */
    bool is_authors = written && !bt_equal(page->speaker, BT_TYPED_SPEAKER);
    const bt_json *character = is_authors ? character_of(core, page, written) : NULL;
    char *name = is_authors ? name_of(core, page, written) : bt_copy(written);
    bt_put(wire, "sss", "name", name, "character");
    if (character)
        put_character(character, page, name, wire);
    else
        bt_put_json(wire, NULL);
    free(name);
}
