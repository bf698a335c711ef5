#include "save/file.h"

#include "load/definition.h"

#include <math.h>
#include <string.h>

#define FORMAT "butai-save"

static uint32_t hash_text(const char *text) {
    return bt_hash(text, strlen(text));
}

static uint32_t hash_pair(uint32_t first, uint32_t second) {
    return bt_hash((const char *)(uint32_t[]){first, second}, 2 * sizeof first);
}

/* It is of the values and not of their text, so any program that writes JSON leaves it right. For
 * the same reason -0 is 0, what JSON cannot hold is null, and the members of a map have no order.
 */
uint32_t bt_save_checksum(const bt_json *value) {
    if (cJSON_IsString(value)) return hash_text(value->valuestring);
    if (cJSON_IsNumber(value) && isfinite(value->valuedouble))
        return bt_hash((const char *)&(double){value->valuedouble + 0.0}, sizeof(double));
    uint32_t sum = cJSON_IsBool(value) ? 1U + (uint32_t)cJSON_IsTrue(value) : 0;
    BT_JSON_EACH (item, value) {
        uint32_t part = bt_save_checksum(item);
        sum = cJSON_IsArray(value) ? hash_pair(sum, part)
                                   : sum + hash_pair(hash_text(item->string), part);
    }
    return sum;
}

/* Version 1 hashed its text, as that was before the checksum was put at the end. */
static uint32_t checksum_of_version_1(const char *text) {
    const char *last = strrchr(text, ',');
    char *body = bt_format("%.*s}", last ? (int)(last - text) : 0, text);
    uint32_t sum = hash_text(body);
    free(body);
    return sum;
}

const char *bt_save_game(const bt_core *core) {
    const bt_json *name = bt_project_key(core, "id");
    if (!name) name = bt_project_key(core, "title");
    return name ? name->valuestring : "";
}

void bt_save_seal(const bt_core *core, bt_json *state) {
    bt_json_set(state, "checksum", NULL);
    bt_json_set(state, "format", cJSON_CreateString(FORMAT));
    bt_json_set(state, "version", cJSON_CreateNumber(BT_SAVE_VERSION));
    bt_json_set(state, "game", cJSON_CreateString(bt_save_game(core)));
    bt_json_set(state, "checksum", cJSON_CreateNumber(bt_save_checksum(state)));
}

/* Version 1 kept the sounds inside the stage. The sections that it lacks may be left out. */
static void migrate_version_1(bt_json *save) {
    bt_json *stage = bt_json_get(save, "stage");
    bt_json_set(save, "sounds", cJSON_DetachItemViaPointer(stage, bt_json_get(stage, "sounds")));
}

static bool is_whole(bt_json *save, double version, const char *text) {
    double written = bt_json_number(save, "checksum", -1);
    bt_json_set(save, "checksum", NULL);
    return cJSON_IsObject(bt_json_get(save, "stage")) &&
           written == (version == 1 ? checksum_of_version_1(text) : bt_save_checksum(save));
}

bool bt_save_open(const bt_core *core, bt_json *save, const char *text, bt_error *error) {
    const char *game = bt_json_text(save, "game");
    double version = bt_json_number(save, "version", 0);
    if (!save)
        return bt_fail(error, BT_INVALID, "the save is cut short, or is not a save; load another");
    if (!bt_equal(bt_json_text(save, "format"), FORMAT) || !game)
        return bt_fail(error, BT_INVALID, "this is not a save; choose an exported file");
    if (!bt_equal(game, bt_save_game(core)))
        return bt_fail(error, BT_INVALID, "the save is from another game, '%s'; load it there",
                       game);
    if (version > BT_SAVE_VERSION)
        return bt_fail(error, BT_INVALID, "the save is from a newer version; update the game");
    if (!is_whole(save, version, text))
        return bt_fail(error, BT_INVALID, "the save is damaged or was edited; load another");
    if (version == 1) migrate_version_1(save);
    bt_save_seal(core, save);
    return true;
}

/* A scene that was made from code is saved whole, with the path of its script. */
static bool has_foreign_script(const bt_json *state) {
    const bt_json *definition = bt_json_get(bt_json_get(state, "stage"), "definition");
    const char *script = bt_json_text(definition, "script");
    return script && (strchr(script, ':') || *script == '/' || *script == '\\');
}

bool bt_save_is_safe(const bt_json *save, bt_error *error) {
    bool foreign = has_foreign_script(save);
    BT_JSON_EACH (step, bt_json_get(save, "steps")) foreign |= has_foreign_script(step);
    return !foreign ||
           bt_fail(error, BT_INVALID, "the save names a script on another site; load another");
}
