#include "player/dialogue/table.h"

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

static bool read_whole(bt_core *core, const bt_resource *file, bt_strings *strings,
                       bt_error *error) {
    if (!bt_rows_read(file, strings, error)) return false;
    if (!bt_dialogue_of(core)->chapters || bt_chapters_add_rows(core, file->path, strings, error))
        return true;
    bt_strings_free(strings);
    return false;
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
    const bt_resource *file = self->table.root;
    bt_strings strings = {0};
    if ((file && !bt_resource_settled(file)) || bt_find(core, self->words, BT_REQUEST))
        return false;
    if (bt_fonts_are_loading(core) && !bt_due(core, self->deadline)) return false;
    if (file && await_markup(core, &self->request, file)) return true;
    if (file && await_chapters(core, &self->request, file)) return true;
    if (file && !read_whole(core, file, &strings, &self->table.error)) return true;
    adopt(core, self->locale, file ? &strings : NULL);
    return self->adopted = true;
}
