#include "player/dialogue/fonts.h"

#include "load/queue.h"
#include "player/dialogue/state.h"

#include <string.h>

bool bt_font_suits(const bt_json *font, const char *locale) {
    const bt_json *locales = bt_json_get(font, "locales");
    BT_JSON_EACH (named, locales) {
        if (!bt_starts_with(locale, named->valuestring)) continue;
        char next = locale[strlen(named->valuestring)];
        if (!next || next == '-') return true;
    }
    return !locales;
}

/* Until the player's language is known, no font that names any is wanted. */
static bool is_unwanted(const bt_core *core, const bt_resource *file) {
    const bt_dialogue *self = bt_dialogue_of(core);
    const char *locale = self->coming     ? self->coming
                         : self->recalled ? bt_language_in_use(core)
                                          : "?";
    return file->media == BT_MEDIA_FONT && !bt_font_suits(file->json, locale);
}

bool bt_fonts_spare(bt_core *core) {
    BT_EACH_INSIDE (bt_resource, file, core->loader->loading) {
        if (file->state != BT_QUEUED || !is_unwanted(core, file)) continue;
        file->spared = true;
        bt_resource_enter(core, file, BT_READY);
        return true;
    }
    return false;
}

void bt_fonts_follow(bt_core *core) {
    const bt_table *files = &core->loader->registry;
    for (uint32_t i = 0; i < files->capacity; i++) {
        bt_resource *file = files->slots[i].value;
        if (!files->slots[i].key || file->state <= BT_QUEUED) continue;
        bool unwanted = is_unwanted(core, file);
        if (unwanted == file->spared || (unwanted && bt_dialogue_of(core)->coming)) continue;
        file->spared = false;
        bt_queue_unload(core, file);
    }
}

bool bt_fonts_are_loading(const bt_core *core) {
    BT_EACH_INSIDE (const bt_resource, file, core->loader->loading)
        if (file->media == BT_MEDIA_FONT && file->urgent_holders &&
            bt_json_get(file->json, "locales"))
            return true;
    return false;
}
