#include "director/save.h"

#include "director/acting.h"
#include "director/flow.h"
#include "director/view.h"
#include "yarn/machine/save.h"

#include <string.h>

#define FORMAT "butai-save"

enum { SAVED_PAGES = 50 };

static void put_history(bt_director *d, uint32_t last, bt_wire *wire) {
    bt_put(wire, "s[", "history");
    for (uint32_t number = last > SAVED_PAGES ? last - SAVED_PAGES : 0; number++ < last;) {
        if (!bt_view_in_history(d, number)) continue;
        const bt_page *page = bt_book_page(&d->book, number);
        bt_put(wire, "{");
        bt_view_put_page(d, page, wire);
        if (page->cue.statement) {
            bt_put(wire, "s", "cue");
            bt_cue_save(d->story.program, &page->cue, wire);
        }
        bt_put(wire, "}");
    }
    bt_put(wire, "]");
}

/* What a list of saves shows: the last thing in the history. */
static void put_caption(bt_director *d, bt_wire *wire) {
    uint32_t number = d->book.current - !bt_view_in_history(d, d->book.current);
    bt_put(wire, "s{", "caption");
    if (bt_view_in_history(d, number)) bt_view_put_page(d, bt_book_page(&d->book, number), wire);
    bt_put(wire, "}");
}

void bt_save_put(bt_director *d, const char *game, bt_wire *wire) {
    bt_put(wire, "{sssiss", "format", FORMAT, "version", BT_SAVE_VERSION, "game", game);
    put_caption(d, wire);
    bt_put(wire, "s", "story");
    bt_machine_save(d->story.machine, wire);
    bt_put(wire, "s{sbsbsi", "dialogue", "running", d->phase != BT_IDLE, "follows",
           d->phase == BT_CHOOSING ? bt_book_page(&d->book, d->book.current)->follows : d->follows,
           "actionsLeft", bt_acting_unfinished(d));
    if (d->phase == BT_PASSING ||
        (d->phase == BT_ARRIVING && d->cue.statement->kind == BT_IS_COMMAND)) {
        bt_put(wire, "s", "passing");
        bt_cue_save(d->story.program, &d->cue, wire);
    }
    /* The page in view is not among them: the machine gives it again. */
    put_history(d, d->book.current - (d->phase >= BT_READING), wire);
    bt_put(wire, "}}");
}

uint32_t bt_save_checksum(const char *text) {
    return bt_hash(text, strlen(text));
}

/* A scene that was made from code is saved whole, and a file must not bring in another site's. */
static bool has_foreign_script(const bt_json *stage) {
    const char *script = bt_json_text(bt_json_get(stage, "definition"), "script");
    return script && (strchr(script, ':') || *script == '/' || *script == '\\');
}

bool bt_save_check(const bt_director *d, bt_save_file save, bt_error *error) {
    const char *game = bt_json_text(save.json, "game");
    double version = bt_json_number(save.json, "version", 0);
    if (!bt_equal(bt_json_text(save.json, "format"), FORMAT) || !game)
        return bt_fail(error, BT_INVALID, "this is not a save; choose an exported file");
    if (!bt_equal(game, save.game))
        return bt_fail(error, BT_INVALID, "the save is from another game, '%s'; load it there",
                       game);
    if (version > BT_SAVE_VERSION)
        return bt_fail(error, BT_INVALID, "the save is from a newer version; update the game");
    if (bt_json_number(save.json, "checksum", -1) != bt_save_checksum(save.text) ||
        !cJSON_IsObject(bt_json_get(save.json, "stage")) ||
        !cJSON_IsObject(bt_json_get(save.json, "caption")) ||
        !cJSON_IsArray(bt_json_get(save.json, "scripts")))
        return bt_fail(error, BT_INVALID, "the save is damaged or was edited; load another");
    if (save.imported && has_foreign_script(bt_json_get(save.json, "stage")))
        return bt_fail(error, BT_INVALID, "the save names a script on another site; load another");

    bt_machine *spare = bt_machine_new(d->story.program, 0);
    bt_error warning = {0};
    bool fits = bt_machine_load(spare, bt_json_get(save.json, "story"), &warning, error);
    bt_error_clear(&warning);
    bt_machine_free(spare);
    return fits;
}

static void load_history(bt_director *d, const bt_json *history) {
    BT_JSON_EACH (saved, history) {
        if (!bt_json_text(saved, "text")) continue;
        bt_page *page = bt_book_add(&d->book, d->story.machine);
        page->saved = bt_json_copy(saved);
        page->choice = bt_json_flag(saved, "choice", false);
        bt_cue_load(d->story.program, bt_json_get(saved, "cue"), &page->cue);
    }
}

static void resume(bt_director *d, const bt_json *dialogue, bt_error *error) {
    bt_machine *machine = d->story.machine;
    const bt_json *passing = bt_json_get(dialogue, "passing");
    const bt_json *left = bt_json_get(dialogue, "actionsLeft");
    /* An earlier line that stands in for a lost one has had its actions already. */
    bool stand_in = machine->now.again && machine->now.past;
    d->phase = BT_STEPPING;
    d->resumed = true;
    d->follows = bt_json_flag(dialogue, "follows", false);
    if (left && (machine->now.cues.count || machine->now.again || passing))
        d->acting.left = stand_in || left->valueint < 0 ? 0 : (uint32_t)left->valueint;
    if (!passing || machine->now.again) return;
    if (machine->now.repeat) bt_machine_next(machine, error); /* the player has read that one */
    if (bt_cue_load(d->story.program, passing, &d->cue))
        d->phase = BT_PASSING;
    else
        d->acting.left = BT_ALL_ACTIONS;
}

bool bt_save_load(bt_director *d, const bt_json *save, bt_error *error) {
    const bt_json *dialogue = bt_json_get(save, "dialogue");
    bt_error_clear(&d->warning);
    if (!bt_machine_load(d->story.machine, bt_json_get(save, "story"), &d->warning, error))
        return false;
    if (d->warning.code) bt_announce(d, BT_NOTE_WARN);
    bt_flow_clear(d);
    load_history(d, bt_json_get(dialogue, "history"));
    d->begun = true;
    d->at_title = false;
    if (bt_json_flag(dialogue, "running", false)) resume(d, dialogue, error);
    return true;
}
