/* What outlasts a game, which a browser keeps as a set of keys, and a program as one JSON list. */
#include "api/driver.h"
#include "api/json_text.h"

#include <string.h>

void bt_remembering_open(butai_player *player) {
    const char *text = player->options.persistent;
    if (!text) return;
    bt_error error = {0};
    bt_json *keys = *text ? bt_json_parse_bytes("persistent", text, strlen(text), &error) : NULL;
    if (keys && !cJSON_IsArray(keys))
        bt_fail(&error, BT_INVALID, "persistent: give the JSON of a PERSISTENT effect");
    if (error.code) {
        bt_driver_report(player, BUTAI_EFFECT_WARNING, 0, &error);
        cJSON_Delete(keys);
        keys = NULL;
    }
    player->remembered = keys ? keys : cJSON_CreateArray();
    bt_put(&player->arguments, "[j]", player->remembered);
    bt_driver_tell(player, BT_CALL_SEEN, NULL, 0);
}

static void remove_key(bt_json *keys, const bt_json *key) {
    BT_JSON_EACH (held, keys) {
        if (!bt_json_equal(held, key)) continue;
        cJSON_Delete(cJSON_DetachItemViaPointer(keys, held));
        return;
    }
}

static void add_key(bt_json *keys, const bt_json *key) {
    remove_key(keys, key);
    cJSON_AddItemToArray(keys, bt_json_copy(key));
}

static void tell_program(butai_player *player) {
    bt_queued *queued = bt_driver_emit(player, BUTAI_EFFECT_PERSISTENT, 0);
    queued->effect.json = bt_json_print_into(&queued->arena, player->remembered);
}

/* Lines are left out, or each would have the program write all the others again. */
void bt_remembering_see(butai_player *player, const bt_json *id) {
    if (!player->remembered || bt_starts_with(id->valuestring, "line:")) return;
    add_key(player->remembered, id);
    tell_program(player);
}

void bt_remembering_replace(butai_player *player, const bt_json *added, const bt_json *replaced) {
    if (!player->remembered) return;
    remove_key(player->remembered, replaced);
    BT_JSON_EACH (key, added) add_key(player->remembered, key);
    tell_program(player);
}
