#include "player/lasting/archive.h"

#include "player/lasting/memory.h"
#include "player/preferences.h"
#include "player/slots.h"
#include "save/file.h"

#define FORMAT "butai-data"

enum { VERSION = 1 };

/* In both directions the archive is the errand's `state`, and its `slot` is the one in hand. */

static void take_slot(bt_errand *self, char *slot) {
    free(self->slot);
    self->slot = slot;
}

static void drop(bt_json *list, bt_json *item) {
    cJSON_Delete(cJSON_DetachItemViaPointer(list, item));
}

void bt_archive_seal(const bt_core *core, bt_json *archive) {
    bt_json_set(archive, "checksum", NULL);
    bt_json_set(archive, "format", cJSON_CreateString(FORMAT));
    bt_json_set(archive, "version", cJSON_CreateNumber(VERSION));
    bt_json_set(archive, "game", cJSON_CreateString(bt_save_game(core)));
    bt_json_set(archive, "checksum", cJSON_CreateNumber(bt_save_checksum(archive)));
}

/* Exporting. */

static void write_archive(bt_wire *wire, void *request) {
    bt_put_json(wire, ((bt_errand *)request)->state);
}

static bool finish_export(bt_core *core, bt_errand *self) {
    bt_json_set(self->state, "preferences", bt_json_copy(core->player->chosen));
    bt_memory_export(core, self->state);
    bt_archive_seal(core, self->state);
    return bt_resolve(core, self, write_archive);
}

static bt_json *first_unread(const bt_json *archive) {
    BT_JSON_EACH (entry, bt_json_get(archive, "saves"))
        if (!bt_json_get(entry, "save")) return entry;
    return NULL;
}

static bt_errand_step read_next;

static bool add_save(bt_core *core, bt_errand *self) {
    bt_json *entry = first_unread(self->state), *save = bt_json_get(self->answer, "save");
    const char *text = bt_json_text(self->answer, "text");
    bt_error unfit = {0};
    if (bt_save_open(core, save, text ? text : "", &unfit))
        bt_json_set(entry, "save", cJSON_DetachItemViaPointer(self->answer, save));
    else
        drop(bt_json_get(self->state, "saves"), entry);
    bt_error_clear(&unfit);
    return bt_errand_go_on(self, read_next);
}

static bool read_next(bt_core *core, bt_errand *self) {
    const bt_json *entry = first_unread(self->state);
    if (!bt_need_room(&self->error, BT_SAVE_ROOM)) return false;
    if (!entry) return finish_export(core, self);
    bt_emit_read_save(core, bt_request_ask(core, self, &self->answer), bt_json_text(entry, "slot"));
    return bt_errand_go_on(self, add_save);
}

static bool note_slots(bt_core *core, bt_errand *self) {
    (void)core;
    bt_wire wire = {0};
    bt_put(&wire, "{s[", "saves");
    BT_JSON_EACH (summary, self->answer)
        bt_put(&wire, "{sssb}", "slot", bt_json_text(summary, "slot"), "earlier",
               bt_json_flag(summary, "earlier", false));
    bt_put(&wire, "]}");
    self->state = bt_wire_to_json(&wire);
    return bt_errand_go_on(self, read_next);
}

bool bt_archive_export(bt_core *core, bt_errand *self) {
    assert(bt_late_is_here(core, BT_LASTING));
    bt_emit_list_saves(core, bt_request_ask(core, self, &self->answer));
    return bt_errand_go_on(self, note_slots);
}

/* Checking. */

static bool has_saves(const bt_core *core, const bt_json *saves) {
    bt_error unfit = {0};
    BT_JSON_EACH (entry, saves) {
        const char *slot = bt_json_text(entry, "slot");
        bt_json *save = bt_json_get(entry, "save");
        if (slot && *slot && bt_save_open(core, save, "", &unfit) && bt_save_is_safe(save, &unfit))
            continue;
        bt_error_clear(&unfit);
        return false;
    }
    return cJSON_IsArray(saves);
}

static bool is_whole(bt_json *archive) {
    double written = bt_json_number(archive, "checksum", -1);
    bt_json_set(archive, "checksum", NULL);
    return written == bt_save_checksum(archive);
}

static bool has_newer_save(const bt_json *archive) {
    BT_JSON_EACH (entry, bt_json_get(archive, "saves"))
        if (bt_json_number(bt_json_get(entry, "save"), "version", 0) > BT_SAVE_VERSION) return true;
    return false;
}

static bool check(const bt_core *core, bt_json *archive, bt_error *error) {
    const char *game = bt_json_text(archive, "game");
    if (!bt_equal(bt_json_text(archive, "format"), FORMAT) || !game)
        return bt_fail(error, BT_INVALID, "this is not a save; choose an exported file");
    if (!bt_equal(game, bt_save_game(core)))
        return bt_fail(error, BT_INVALID, "the export is from another game, '%s'; import it there",
                       game);
    if (bt_json_number(archive, "version", 0) > VERSION || has_newer_save(archive))
        return bt_fail(error, BT_INVALID, "the export is from a newer version; update the game");
    if (is_whole(archive) && has_saves(core, bt_json_get(archive, "saves")) &&
        bt_memory_fits(archive))
        return true;
    return bt_fail(error, BT_INVALID, "the export is damaged or was edited; import another");
}

/* Importing. */

static bool is_taken(const bt_json *summaries, const char *slot) {
    BT_JSON_EACH (summary, summaries)
        if (bt_equal(bt_json_text(summary, "slot"), slot)) return true;
    return false;
}

static bool is_listed(const bt_json *summaries, const bt_json *save) {
    const char *scene = bt_json_text(bt_json_get(save, "stage"), "scene");
    BT_JSON_EACH (summary, summaries)
        if (bt_json_number(summary, "time", 0) == bt_json_number(save, "time", 0) &&
            bt_equal(bt_json_text(summary, "scene"), scene))
            return true;
    return false;
}

/* The first number that is neither a slot here, nor one that a save still to come would have. */
static char *spare_slot(const bt_json *summaries, const bt_json *coming) {
    for (unsigned number = 1;; number++) {
        char *slot = bt_format("%u", number);
        if (!is_taken(summaries, slot) && !is_taken(coming, slot)) return slot;
        free(slot);
    }
}

static void store(bt_core *core, bt_errand *self, const bt_json *save, bool earlier) {
    bt_wire summary = {0};
    bt_slot_put_summary(&summary, self->slot, save);
    if (earlier) bt_put(&summary, "sb", "earlier", true);
    bt_put(&summary, "}");
    bt_emit_store_save(core, bt_request_ask(core, self, NULL), save, &summary);
    bt_wire_free(&summary);
    /* The game in play then keeps it before taking the slot. */
    if (bt_equal(self->slot, "auto"))
        core->player->autosaves.slot_time = bt_json_number(save, "time", 0);
}

static bt_errand_step list_again;

/* In its own slot if that is empty, else in a spare one, unless it is here already. */
static bool place_save(bt_core *core, bt_errand *self) {
    bt_json *entries = bt_json_get(self->state, "saves"), *entry = entries->child;
    const bt_json *save = bt_json_get(entry, "save");
    const char *own = bt_json_text(entry, "slot");
    bool displaced = is_taken(self->answer, own);
    if (!displaced || !is_listed(self->answer, save)) {
        take_slot(self, displaced ? spare_slot(self->answer, entries) : bt_copy(own));
        store(core, self, save, !displaced && bt_json_flag(entry, "earlier", false));
    }
    drop(entries, entry);
    return bt_errand_go_on(self, list_again);
}

/* Before each save, as another tab may fill a slot meanwhile. */
static bool list_again(bt_core *core, bt_errand *self) {
    if (!bt_json_get(self->state, "saves")->child) return bt_errand_go_on(self, NULL);
    bt_emit_list_saves(core, bt_request_ask(core, self, &self->answer));
    return bt_errand_go_on(self, place_save);
}

/* One that this release does not have, such as a language, is passed over. */
static void import_preferences(bt_core *core, const bt_json *chosen) {
    bt_error ignored = {0};
    BT_JSON_EACH (value, cJSON_IsObject(chosen) ? chosen : NULL)
        bt_preference_choose(core, value->string, value, &ignored);
    bt_error_clear(&ignored);
}

bool bt_archive_import(bt_core *core, bt_errand *self) {
    assert(bt_late_is_here(core, BT_LASTING));
    self->state = self->answer;
    self->answer = NULL;
    if (!check(core, self->state, &self->error)) return false;
    bt_memory_import(core, self->state);
    import_preferences(core, bt_json_get(self->state, "preferences"));
    return bt_errand_go_on(self, list_again);
}
