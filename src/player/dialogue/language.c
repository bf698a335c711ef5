/* The player's language: choosing one, and changing to its string table. */
#include "load/definition.h"
#include "player/dialogue/fonts.h"
#include "player/dialogue/state.h"
#include "player/dialogue/table.h"
#include "player/preferences.h"

#include <string.h>

/* Whether two locales are the same or, `loosely`, of one language, as pt-BR and pt-PT are. */
static bool suits(const char *offered, const char *wanted, bool loosely) {
    size_t length = strcspn(offered, "-");
    return loosely ? length == strcspn(wanted, "-") && !strncmp(offered, wanted, length)
                   : bt_equal(offered, wanted);
}

static const char *offered_for(const bt_core *core, const char *wanted, bool loosely) {
    if (suits(bt_source_locale(core), wanted, loosely)) return bt_source_locale(core);
    BT_JSON_EACH (table, bt_project_key(core, "locales"))
        if (suits(table->string, wanted, loosely)) return table->string;
    return NULL;
}

const char *bt_language_best(const bt_core *core, const bt_json *languages) {
    BT_JSON_EACH (wanted, languages) {
        if (!cJSON_IsString(wanted)) continue;
        const char *found = offered_for(core, wanted->valuestring, false);
        if (!found) found = offered_for(core, wanted->valuestring, true);
        if (found) return found;
    }
    return bt_source_locale(core);
}

const char *bt_language_in_use(const bt_core *core) {
    const char *locale = bt_dialogue_of(core)->locale;
    return locale ? locale : bt_source_locale(core);
}

const char *bt_translated(const bt_core *core, const char *kind, const char *words) {
    return bt_strings_words(core->director->locale.strings, kind, words);
}

void bt_language_ask_plural(bt_core *core) {
    const bt_plural *question = &core->director->locale.question;
    bt_emit_plural(core, question->number, question->ordinal,
                   question->fallback ? bt_source_locale(core) : bt_language_in_use(core));
}

static bool give_up(bt_core *core, bt_language_change *self) {
    bool chosen = self->chosen;
    bt_reject(core, self, &self->table.error);
    bt_error impossible = {0};
    bt_json *locale = cJSON_CreateString(bt_language_in_use(core));
    if (chosen) bt_preference_choose(core, "locale", locale, &impossible);
    cJSON_Delete(locale);
    return true;
}

static bool poll(bt_core *core, void *request) {
    bt_language_change *self = request;
    if (self->table.error.code) return give_up(core, self);
    if (bt_request_waits(core, self)) return false;
    return bt_language_change_poll(core, self);
}

static void release(bt_core *core, void *request) {
    bt_language_change *self = request;
    bt_dialogue_of(core)->coming = NULL;
    bt_fonts_follow(core);
    free(self->locale);
    bt_bundle_close(core, &self->table);
}

bt_request *bt_language_follow(bt_core *core, bool chosen) {
    bt_dialogue *dialogue = bt_dialogue_of(core);
    const char *locale = bt_json_text(core->player->preferences, "locale");
    const bt_json *paths = bt_json_get(bt_project_key(core, "locales"), locale);
    bt_language_change *older = bt_find(core, dialogue->changing, BT_REQUEST);
    if (older && bt_equal(older->locale, locale)) return &older->request;
    if (older) bt_resolve(core, older, NULL);
    dialogue->recalled = true;
    /* The source's own language may have a table, for the words of the menu. */
    bool first_table = paths && !dialogue->locale && !chosen;
    if (bt_equal(locale, bt_language_in_use(core)) && !first_table) {
        bt_fonts_follow(core);
        return NULL;
    }

    bt_language_change *self = bt_request_new(core, sizeof *self, &core->ties, poll, release);
    dialogue->changing = bt_id(self);
    dialogue->coming = self->locale = bt_copy(locale);
    self->chosen = chosen;
    self->deadline = core->now + core->loader->timeout;
    bt_fonts_follow(core);
    self->words = bt_request_ask(core, self, NULL);
    bt_emit_fetch_words(core, self->words, locale);
    if (paths)
        bt_bundle_open(core, &self->table, bt_resource_of(core, BT_MEDIA_TEXT, paths), BT_SHALLOW);
    self->request.awaited = bt_id(bt_late_load(core, &self->request.thing.ties, BT_TABLES));
    self->request.inherited = &self->table.error;
    bt_request_hurry(core, self);
    return &self->request;
}
