#include "player/lasting/memory.h"

#include "load/definition.h"
#include "load/late.h"
#include "player/dialogue/seen.h"
#include "player/lasting/lasting.h"
#include "player/lasting/persistent.h"
#include "player/lasting/record.h"
#include "player/lasting/state.h"

/* A project with no `story` compiles without asking for what is stored. */
bool bt_memory_is_recalled(bt_core *core) {
    bt_resource *stored = bt_story_resource(core);
    if (!stored->holders && !bt_resource_settled(stored)) bt_resource_hold(core, stored, true);
    if (!bt_resource_settled(stored)) return false;
    if (bt_dialogue_of(core)->recalled_ids->child) {
        bt_late_want(core, BT_RARE); /* as a project with no story has not waited for it */
        return false;
    }
    bt_lasting_follow(core, NULL);
    return true;
}

void bt_memory_export(bt_core *core, bt_json *archive) {
    const bt_table *seen = &bt_dialogue_of(core)->seen;
    bt_json *ids = bt_json_set(archive, "seen", cJSON_CreateArray());
    for (uint32_t i = 0; i < seen->capacity; i++)
        if (seen->slots[i].key) cJSON_AddItemToArray(ids, cJSON_CreateString(seen->slots[i].key));

    const bt_lasting *lasting = bt_lasting_of(core);
    bt_json *records = bt_json_set(archive, "persistent", bt_json_copy(lasting->strays));
    BT_JSON_EACH (name, bt_project_key(core, "persistent")) {
        const bt_json *record = bt_json_get(lasting->kept, name->valuestring);
        if (record) cJSON_AddItemToArray(records, bt_json_copy(record));
    }
}

bool bt_memory_fits(const bt_json *archive) {
    BT_JSON_EACH (id, bt_json_get(archive, "seen"))
        if (!cJSON_IsString(id)) return false;
    BT_JSON_EACH (record, bt_json_get(archive, "persistent"))
        if (!bt_record_is_sound(record)) return false;
    return true;
}

/* They are stored in one write, however many they are. */
static void import_seen(bt_core *core, const bt_json *ids) {
    bt_json *added = cJSON_CreateArray();
    BT_JSON_EACH (id, ids)
        if (!bt_table_get(&bt_dialogue_of(core)->seen, id->valuestring))
            cJSON_AddItemToArray(added, bt_json_copy(id));
    if (added->child) bt_emit_remember(core, added, NULL);
    bt_seen_recall(core, added);
    cJSON_Delete(added);
}

void bt_memory_import(bt_core *core, const bt_json *archive) {
    import_seen(core, bt_json_get(archive, "seen"));
    BT_JSON_EACH (record, bt_json_get(archive, "persistent")) bt_persistent_import(core, record);
    bt_dialogue_wake(core);
}
