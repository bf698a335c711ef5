#include "player/dialogue/speakers.h"

#include "director/box.h"
#include "load/definition.h"
#include "load/late.h"
#include "player/dialogue/names.h"
#include "player/dialogue/portraits.h"
#include "player/dialogue/state.h"
#include "player/direction/cast.h"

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

static char *name_of(const bt_core *core, const bt_page *page, const char *written) {
    const char *own = bt_json_text(written_as(core, written), "name");
    const char *name = bt_translated(core, "text:", own ? own : written);
    return own && bt_late_is_here(core, BT_RARE) ? bt_name_fill(core, page, name) : bt_copy(name);
}

static void put_character(const bt_core *core, const bt_json *character, const bt_page *page,
                          const char *name, bt_wire *wire) {
    bt_json *side = bt_late_is_here(core, BT_RARE) ? bt_portrait_of_page(core, character, page)
                                                   : cJSON_CreateArray();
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
        put_character(core, character, page, name, wire);
    else
        bt_put_json(wire, NULL);
    free(name);
}
