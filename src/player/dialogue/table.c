#include "player/dialogue/table.h"

#include "load/definition.h"
#include "player/dialogue/chapters.h"
#include "player/dialogue/fonts.h"
#include "player/dialogue/rows.h"
#include "player/dialogue/state.h"
#include "view/present.h"
#include "yarn/text/tag.h"

/* Has a request await the rows that come with the chapters of a built story, unless they are here.
 * Returns whether it does. */
static bool await_chapters(bt_core *core, bt_request *change, const bt_resource *file) {
    if (!file->text || !bt_dialogue_of(core)->chapters) return false;
    change->awaited = bt_id(bt_chapters_load_rows(core, &change->thing.ties, file->path));
    return change->awaited != 0;
}

/* A table may be a list of files, of which only the first has been asked for. Returns whether
 * it asks for the others. */
static bool open_the_rest(bt_core *core, bt_language_change *self) {
    const bt_json *paths = bt_json_get(bt_project_key(core, "locales"), self->locale);
    if (!cJSON_IsArray(paths) || self->table.reach == BT_OWN) return false;
    bt_resource *needs = bt_needs_new(core, "the table");
    BT_JSON_EACH (path, paths)
        BT_PUSH(needs->needs, (bt_need){bt_resource_at(core, BT_MEDIA_TEXT, path->valuestring), 0});
    bt_bundle files;
    bt_bundle_open(core, &files, needs, BT_OWN);
    bt_bundle_move(core, &self->table, &files);
    bt_resource_release(core, needs, true);
    return true;
}

typedef struct {
    bt_resource *const *at;
    uint32_t count;
} file_list;

static file_list files_of(const bt_bundle *table) {
    uint32_t first = table->root && table->reach == BT_OWN; /* past the list itself */
    return (file_list){table->root ? table->members.at + first : NULL,
                       table->members.count - first};
}

static bool are_settled(file_list files) {
    BT_EACH (i, files)
        if (!bt_resource_settled(files.at[i])) return false;
    return true;
}

static bool read_whole(bt_core *core, file_list files, bt_strings *strings, bt_error *error) {
    bool fine = bt_rows_read(files.at[0], strings, error);
    for (uint32_t i = 1; fine && i < files.count; i++)
        fine = bt_rows_add(core, files.at[i], strings, error);
    if (fine && bt_dialogue_of(core)->chapters)
        fine = bt_chapters_add_rows(core, files.at[0]->path, strings, error);
    if (!fine) bt_strings_free(strings);
    return fine;
}

/* Has a request await the code for a table's markup, unless that is here. Returns whether it does.
 */
static bool await_markup(bt_core *core, bt_request *change, const bt_resource *file) {
    if (!file->text || !core->player->has_menu || !bt_tags_need_code(file->text)) return false;
    change->awaited = bt_id(bt_late_load(core, &change->thing.ties, BT_CINEMA));
    return change->awaited != 0;
}

static const char *translate_text(const bt_core *core, const char *words) {
    return bt_translated(core, "text:", words);
}

static void tell(bt_core *core, void *thing, int detail) {
    (void)thing, (void)detail;
    bt_emit_locale(core, bt_language_in_use(core));
}

static void adopt(bt_core *core, const char *locale, bt_strings *strings) {
    bt_dialogue *dialogue = bt_dialogue_of(core);
    free(dialogue->locale);
    dialogue->locale = bt_copy(locale);
    bt_director_translate(&dialogue->director, strings);
    core->translate = strings ? translate_text : NULL;
    bt_emit_language(core, locale);
    bt_present_words(core);
    bt_dialogue_of(core)->voice.translated = true;
    bt_dialogue_wake(core);
}

/* The listeners hear of it once the scenes and the line in view have their new words. */
static bool finish(bt_core *core, bt_language_change *self) {
    if (bt_dialogue_of(core)->pumping) return false;
    bt_then(core, tell, NULL, 0);
    return bt_resolve(core, self, NULL);
}

bool bt_language_change_poll(bt_core *core, bt_language_change *self) {
    assert(bt_late_is_here(core, BT_TABLES));
    if (self->adopted) return finish(core, self);
    bool is_wider = open_the_rest(core, self);
    file_list files = files_of(&self->table);
    assert(files.at || !files.count);
    bt_strings strings = {0};
    if (!are_settled(files) || bt_find(core, self->words, BT_REQUEST)) return is_wider;
    if (bt_fonts_are_loading(core) && !bt_due(core, self->deadline)) return false;
    BT_EACH (i, files)
        if (await_markup(core, &self->request, files.at[i])) return true;
    if (files.count && await_chapters(core, &self->request, files.at[0])) return true;
    if (files.count && !read_whole(core, files, &strings, &self->table.error)) return true;
    adopt(core, self->locale, files.count ? &strings : NULL);
    return self->adopted = true;
}
