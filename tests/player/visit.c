#include "visit.h"

#include "api/json_text.h"

static bt_json *shelf, *resolved;
static bt_text noticed, said;
static void (*observe_show)(glue *, const glue_message *);

static bt_json *find_key(const bt_json *key) {
    BT_JSON_EACH (stored, shelf)
        if (bt_json_equal(stored, key)) return stored;
    return NULL;
}

static void put_key(const bt_json *key) {
    if (!shelf) shelf = cJSON_CreateArray();
    if (!find_key(key)) cJSON_AddItemToArray(shelf, bt_json_copy(key));
}

static void observe(glue *page, const glue_message *message) {
    observe_show(page, message);
    if (message->code == GLUE_REPLY) return;
    bt_json *arguments = wire_arguments(message->raw);
    const bt_json *first = arguments->child;
    if (message->code == BT_DO_STORE_SEEN) put_key(first);
    if (message->code == BT_DO_NOTIFY)
        bt_text_format(&noticed, noticed.count ? "|%s" : "%s", first->valuestring);
    if (message->code == BT_DO_REMEMBER) {
        cJSON_Delete(cJSON_DetachItemViaPointer(shelf, find_key(first->next)));
        BT_JSON_EACH (key, first) put_key(key);
    }
    if (message->code == BT_DO_RESOLVE && cJSON_IsObject(first->next)) {
        cJSON_Delete(resolved);
        resolved = bt_json_copy(first->next);
    }
    cJSON_Delete(arguments);
}

void hear_storage(show *s) {
    bt_json *all = shelf ? bt_json_copy(shelf) : cJSON_CreateArray();
    glue_call_with(&s->page, BT_CALL_SEEN, all, "");
    cJSON_Delete(all);
    pass_time(s, 0);
}

show *visit_new(const char *source, const char *keys) {
    show *s = show_new(source, keys);
    observe_show = s->page.observe;
    s->page.observe = observe;
    hear_storage(s);
    return s;
}

show *visit(const char *source, const char *keys) {
    show *s = visit_new(source, keys);
    TELL(s, START, "");
    return s;
}

/* Takes `json`. */
static const char *say(bt_json *json) {
    char *text = loose_text(json);
    said.count = 0;
    bt_text_format(&said, "%s", text);
    free(text);
    cJSON_Delete(json);
    return said.at;
}

const char *stored_records(void) {
    bt_json *records = cJSON_CreateArray();
    BT_JSON_EACH (key, shelf)
        if (cJSON_IsArray(key)) cJSON_AddItemToArray(records, bt_json_copy(key));
    return say(records);
}

bool is_stored(const char *id) {
    BT_JSON_EACH (key, shelf)
        if (bt_equal(key->valuestring, id)) return true;
    return false;
}

unsigned stored_count(void) {
    return (unsigned)cJSON_GetArraySize(shelf);
}

void store_key(const char *json) {
    bt_json *key = loose_json(json);
    put_key(key);
    cJSON_Delete(key);
}

void clear_storage(void) {
    cJSON_Delete(shelf);
    shelf = NULL;
}

const char *value_of(show *s, const char *name) {
    bt_json *reply = glue_ask(&s->page, BT_CALL_GET_VARIABLE, "'%s'", name);
    bt_json *value = cJSON_DetachItemFromArray(reply, 1);
    cJSON_Delete(reply);
    cr_assert(value, "%s has no value", name);
    return say(value);
}

const char *notices(void) {
    said.count = 0;
    bt_text_add(&said, noticed.count ? noticed.at : "", noticed.count);
    noticed.count = 0;
    return said.at;
}

bt_json *extras(show *s, const char *what, const bt_json *file) {
    char *text = file ? bt_json_print(file) : bt_copy("null");
    char *arguments = bt_format("[\"%s\",%s]", what, text);
    cJSON_Delete(resolved);
    resolved = NULL;
    glue_call(&s->page, BT_CALL_EXTRAS, arguments);
    pass_time(s, 0);
    free(arguments);
    free(text);
    bt_json *result = resolved;
    resolved = NULL;
    return result;
}
