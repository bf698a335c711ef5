/* The slots, which a browser keeps in its storage. What is in a save is the core's alone. */
#include "api/driver.h"
#include "api/json_text.h"
#include "base/encoding.h"
#include "save/file.h"

#include <math.h>

static void settle(butai_player *player) {
    bt_driver_tell(player, BT_CALL_SETTLE, NULL, 0);
}

/* Continue takes the newest, so a new save is later than every other, whatever the date. */
void bt_saves_describe(butai_player *player, bt_handle question) {
    double time = floor(player->options.date + player->now);
    BT_JSON_EACH (save, player->slots) time = fmax(time, bt_json_number(save, "time", 0) + 1);
    bt_put(&player->arguments, "[h{snsj}]", question, "time", time, "thumbnail", NULL);
    settle(player);
}

void bt_saves_store(butai_player *player, bt_handle question, const char *slot,
                    const bt_json *save) {
    bt_json_set(player->slots, slot, bt_json_copy(save));
    bt_queued *queued = bt_driver_emit(player, BUTAI_EFFECT_SAVE, 0);
    queued->effect.save =
        (butai_save){bt_arena_text(&queued->arena, slot), bt_json_print_into(&queued->arena, save)};
    bt_put(&player->arguments, "[h]", question);
    settle(player);
}

/* A slot's save has been migrated, so the core needs none of its text. */
void bt_saves_read(butai_player *player, bt_handle question, const char *slot) {
    const bt_json *save = bt_json_get(player->slots, slot);
    if (save) {
        bt_put(&player->arguments, "[h{sj}]", question, "save", save);
    } else {
        char *message = bt_format("there is no save '%s'; save there first", slot);
        bt_put(&player->arguments, "[hjis]", question, NULL, BT_NOT_FOUND, message);
        free(message);
    }
    settle(player);
}

void bt_saves_list(butai_player *player, bt_handle question) {
    bt_put(&player->arguments, "[h[", question);
    BT_JSON_EACH (save, player->slots)
        bt_put(&player->arguments, "{sssn}", "slot", save->string, "time",
               bt_json_number(save, "time", 0));
    bt_put(&player->arguments, "]]");
    settle(player);
}

/* The checksum of version 1 is of the text as it was written, before an editor laid it out. */
static void remove_spaces(char *json) {
    char *to = json;
    bool quoted = false;
    for (const char *from = json; *from; from++) {
        if (*from == '"') quoted = !quoted;
        if (*from == '\\' && from[1]) *to++ = *from++;
        if (quoted || !bt_is_space(*from)) *to++ = *from;
    }
    *to = '\0';
}

bool bt_saves_put(butai_player *player, const char *slot, const char *json, size_t size,
                  bt_error *error) {
    if (!*slot) return bt_fail(error, BT_INVALID, "a slot is named by a string, such as '1'");
    char *text = bt_decode("the save", (const uint8_t *)json, size, error);
    bt_json *save = text ? bt_json_parse("the save", text, error) : NULL;
    if (save) remove_spaces(text);
    /* For what is not JSON, the core has better words than the parser. */
    if (error->code != BT_LIMIT) bt_error_clear(error);
    bool fine = !error->code && bt_save_open(player->core, save, text, error) &&
                bt_save_is_safe(save, error);
    free(text);
    if (fine)
        bt_json_set(player->slots, slot, save);
    else
        cJSON_Delete(save);
    return fine;
}
