/* What the reader reads: the page in view, its reveal, and the history. */
#include "api/driver.h"
#include "api/line.h"
#include "director/box.h"
#include "director/view.h"
#include "player/dialogue/state.h"

#include <assert.h>

static butai_line *render(butai_player *player, bt_arena *arena, const bt_cue *cue) {
    player->rendering = true;
    bt_line line = bt_render_with(&player->plurals, player->core->director->locale.strings, cue);
    player->rendering = false;
    butai_line *shown = bt_public_line(arena, cue, &line);
    bt_line_free(&line);
    return shown;
}

static void add_line(butai_player *player, bt_queued *queued, const bt_json *line) {
    const bt_director *d = player->core->director;
    const bt_page *read = bt_book_page(&d->book, bt_box_line(d));
    const bt_json *character = bt_json_get(line, "character");
    butai_page *page = &queued->effect.page;
    page->line = render(player, &queued->arena, &read->cue);
    page->speaker = bt_arena_text(&queued->arena, bt_json_text(line, "name"));
    page->color = bt_arena_text(&queued->arena, bt_json_text(character, "color"));
    page->extends = read->extends;
}

static void show_options(butai_player *player, const bt_json *line) {
    const bt_director *d = player->core->director;
    bt_queued *queued = bt_driver_emit(player, BUTAI_EFFECT_OPTIONS, 0);
    if (line) add_line(player, queued, line);
    const butai_line **options =
        bt_arena_pointers(&queued->arena, d->story.machine->now.cues.count);
    uint32_t count = 0;
    for (const bt_cue *cue; (cue = bt_view_option(d, count)); count++) {
        butai_line *option = render(player, &queued->arena, cue);
        option->taken = bt_table_get(d->seen, option->id) != NULL;
        options[count] = option;
    }
    queued->effect.page.options = options;
    queued->effect.page.option_count = count;
}

/* The effect's own lines count in UTF-16, so they are made again from the director's cues. */
void bt_pages_show(butai_player *player, const bt_json *line) {
    const bt_director *d = player->core->director;
    if (d->phase == BT_CHOOSING)
        show_options(player, line);
    else if (line)
        add_line(player, bt_driver_emit(player, BUTAI_EFFECT_LINE, 0), line);
    else
        bt_driver_emit(player, BUTAI_EFFECT_CLEAR, 0);
    if (d->phase == BT_EXPLORING) bt_driver_emit(player, BUTAI_EFFECT_EXPLORE, 0);
}

/* Moves past one code point, and gives its length in UTF-16, as the director counts. */
static uint32_t pass_character(const char **at) {
    const char *start = (*at)++;
    while (!bt_begins_character(**at)) ++*at;
    return *at - start == 4 ? 2 : 1;
}

void bt_pages_measure(butai_player *player, const char *text) {
    bt_put(&player->arguments, "[[");
    for (uint32_t units = 0; *text;) {
        units += pass_character(&text);
        bt_put_number(&player->arguments, units);
    }
    bt_put(&player->arguments, "]]");
    bt_driver_tell(player, BT_CALL_MEASURED, NULL, 0);
}

void bt_pages_reveal(butai_player *player, uint32_t units, bool complete, bool paused) {
    const char *text = player->core->director->line.text.at, *end = text;
    for (uint32_t passed = 0; passed < units && *end;) passed += pass_character(&end);
    bt_driver_emit(player, BUTAI_EFFECT_REVEAL, 0)->effect.reveal =
        (butai_reveal){(size_t)(end - text), complete, paused};
}

void bt_pages_answer_plural(butai_player *player) {
    const bt_locale *locale = &player->core->director->locale;
    player->rendering = true;
    const char *category =
        bt_plural_category(&player->plurals, locale->question.number, locale->question.ordinal,
                           locale->strings && !locale->question.fallback);
    player->rendering = false;
    bt_put(&player->arguments, "[s]", category);
    bt_driver_tell(player, BT_CALL_CATEGORY, NULL, 0);
}

/* The core's entry for a page, which the caller frees. NULL past the end. */
static bt_json *history_entry(butai_player *player, uint32_t index) {
    for (;;) {
        bt_error error = {0};
        bt_put(&player->arguments, "[n]", (double)index);
        bt_json *entry = bt_driver_call(player, BT_CALL_HISTORY, &error);
        bt_error_clear(&error);
        if (!cJSON_IsNull(entry)) return entry;
        cJSON_Delete(entry);
        bt_driver_run(player); /* which answers the plural that it needs */
    }
}

static const butai_passage *passage_of(butai_player *player, const bt_json *entry) {
    bt_arena *arena = &player->history_arena;
    butai_passage *passage = bt_arena_alloc(arena, sizeof *passage);
    *passage = (butai_passage){bt_arena_text(arena, bt_json_text(entry, "name")),
                               bt_arena_text(arena, bt_json_text(entry, "text")),
                               bt_json_flag(entry, "choice", false)};
    return passage;
}

const butai_passage *const *butai_player_history(butai_player *player) {
    assert(player && !player->rendering);
    const bt_book *book = &player->core->director->book;
    uint32_t pages = player->busy ? 0 : book->current - book->dropped;
    bt_arena_free(&player->history_arena);
    const butai_passage **passages = bt_arena_pointers(&player->history_arena, (size_t)pages + 1);
    for (uint32_t index = 0, count = 0; index < pages; index++) {
        bt_json *entry = history_entry(player, index);
        if (cJSON_IsObject(entry)) passages[count++] = passage_of(player, entry);
        cJSON_Delete(entry);
    }
    return passages;
}
