#include "api/driver.h"

#include "api/json_text.h"

#include <assert.h>
#include <string.h>

/* The values of a message, which follow its code, as a list. */
static bt_json *fields_of(const uint8_t *message) {
    bt_json *fields = cJSON_CreateArray();
    for (const uint8_t *at = message + 1; *at != BT_TAG_END;)
        cJSON_AddItemToArray(fields, bt_wire_read(&at));
    return fields;
}

static bt_json *send(butai_player *player, bt_call_code code, bt_call call, bt_error *error) {
    bt_json *list = bt_wire_to_json(&player->arguments);
    char *arguments = bt_json_print(list);
    cJSON_Delete(list);
    bt_wire reply = {0};
    call.reply = &reply;
    if (bt_call_open(&call, arguments)) bt_host_call(player->core, (int)code, player->now, &call);
    free(arguments);

    bool failed = call.error.code;
    if (failed) bt_error_copy(error, &call.error);
    const uint8_t *at = bt_call_close(&call) + 1;
    bt_json *value = failed || *at == BT_TAG_END ? NULL : bt_wire_read(&at);
    bt_wire_free(&reply);
    return value;
}

bt_json *bt_driver_call(butai_player *player, bt_call_code code, bt_error *error) {
    return send(player, code, (bt_call){0}, error);
}

void bt_driver_tell(butai_player *player, bt_call_code code, const void *bytes, size_t size) {
    bt_error error = {0};
    cJSON_Delete(send(player, code, (bt_call){.bytes = bytes, .size = size}, &error));
    if (error.code) bt_driver_report(player, BUTAI_EFFECT_ERROR, 0, &error); /* out of memory */
}

bt_handle bt_driver_request(butai_player *player, bt_call_code code, bt_error *error) {
    bt_json *reply = bt_driver_call(player, code, error);
    bt_handle handle = reply ? (bt_handle)reply->valuedouble : 0;
    cJSON_Delete(reply);
    return handle;
}

void bt_driver_run(butai_player *player) {
    if (player->busy) return;
    player->busy = true;
    for (const uint8_t *message; (message = bt_host_pull(player->core, BT_AT_REST));) {
        bt_json *fields = fields_of(message);
        bt_driver_perform(player, (bt_effect)*message, fields);
        cJSON_Delete(fields);
    }
    player->busy = false;
}

bt_queued *bt_driver_emit(butai_player *player, butai_effect_kind kind, butai_id id) {
    bt_queued *queued = bt_alloc(sizeof *queued);
    queued->effect.kind = kind;
    queued->effect.id = id;
    bt_list_append(&player->effects, &queued->link, queued);
    return queued;
}

void bt_driver_report(butai_player *player, butai_effect_kind kind, butai_id id, bt_error *error) {
    assert(error->code);
    bt_queued *queued = bt_driver_emit(player, kind, id);
    queued->effect.error = bt_public_error_copy(&queued->arena, error);
    bt_error_clear(error);
}

void bt_queued_free(bt_queued *queued) {
    if (queued) bt_arena_free(&queued->arena);
    free(queued);
}

butai_id bt_pending_add(butai_player *player, bt_handle handle, bt_pending_kind kind) {
    butai_id id = ++player->last_id;
    BT_PUSH(player->pending, (bt_pending){id, handle, kind});
    return id;
}

bt_pending *bt_pending_with_id(const butai_player *player, butai_id id) {
    assert(id && id <= player->last_id);
    BT_EACH (i, player->pending)
        if (player->pending.at[i].id == id) return &player->pending.at[i];
    return NULL;
}

bt_pending *bt_pending_with_handle(const butai_player *player, bt_handle handle) {
    BT_EACH (i, player->pending)
        if (player->pending.at[i].handle == handle) return &player->pending.at[i];
    return NULL;
}

/* The others keep their order, so that calls which share a request end as they were made. */
bt_pending bt_pending_remove(butai_player *player, bt_pending *pending) {
    bt_pending removed = *pending;
    size_t after = (size_t)(&BT_LAST(player->pending) - pending);
    memmove(pending, pending + 1, after * sizeof *pending);
    player->pending.count--;
    return removed;
}
