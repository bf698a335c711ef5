#include "check/slips.h"

#include "file/path.h"
#include "player/screen/wanted.h"

#include <string.h>

void bt_set_aside(bt_json *member) {
    free(member->string);
    member->string = bt_copy("$schema");
}

static const bt_json *owner_among(const bt_json *objects, const bt_json *member);

/* The object that has this member, at or under `object`. An override's type is not known here. */
static const bt_json *owner_of(const bt_json *object, const bt_json *member) {
    if (!cJSON_IsObject(object) || bt_json_get(object, "prefab")) return NULL;
    BT_JSON_EACH (own, object)
        if (own == member) return object;
    return owner_among(bt_json_get(object, "children"), member);
}

static const bt_json *owner_among(const bt_json *objects, const bt_json *member) {
    BT_JSON_EACH (object, objects) {
        const bt_json *owner = owner_of(object, member);
        if (owner) return owner;
    }
    return NULL;
}

static bool loses_no_key(bt_type type, const bt_json *object, bt_type written) {
    BT_JSON_EACH (member, object)
        if (bt_key_named(member->string, type) == BT_KEYS &&
            bt_key_named(member->string, written) != BT_KEYS)
            return false;
    return true;
}

static bool suits_source(bt_type type, const bt_json *object) {
    const bt_json *source = bt_json_get(object, "src");
    const char *path = cJSON_GetStringValue(cJSON_IsArray(source) ? source->child : source);
    uint32_t traits = bt_type_traits(type);
    if (!path) return true;
    if (bt_path_media(path) == BT_MEDIA_AUDIO) return traits & BT_SOUNDS;
    return bt_path_is_video(path) ? traits & BT_FILMED : !(traits & BT_SOUNDS);
}

static uint32_t keys_taken(bt_type type, const bt_json *object) {
    uint32_t count = 0;
    BT_JSON_EACH (member, object) count += bt_key_named(member->string, type) != BT_KEYS;
    return count;
}

/* Of the types that take this key and lose no other, the first that takes most. Or `written`. */
static bt_type likely_type(const bt_json *object, const char *key, bt_type written) {
    bt_type best = written;
    for (bt_type type = 0; type < BT_TYPE_OWN; type++)
        if (bt_key_named(key, type) != BT_KEYS && loses_no_key(type, object, written) &&
            suits_source(type, object) && keys_taken(type, object) > keys_taken(best, object))
            best = type;
    return best;
}

static void explain_type(bt_check *check, const bt_json *object, bt_type written) {
    const char *key = check->culprit->string;
    bt_type likely = likely_type(object, key, written);
    if (likely == written) return;
    bool given = bt_json_get(object, "type");
    bt_error_clear(check->error);
    bt_fail(check->error, BT_INVALID, "unknown key '%s' for %s; %s \"type\": \"%s\"", key,
            given ? "this type" : "an object with no 'type'", given ? "write" : "add",
            bt_type_name(likely));
    bt_check_blame(check, check->culprit);
    BT_JSON_EACH (member, object)
        if (member != check->culprit && bt_key_named(member->string, written) == BT_KEYS &&
            bt_key_named(member->string, likely) != BT_KEYS)
            bt_set_aside(member);
}

static void explain_expression(bt_check *check, bt_type type) {
    const char *key = check->culprit->string, *text = cJSON_GetStringValue(check->culprit);
    bt_error unbound = {0};
    bool is_meant =
        text && strchr(text, '$') && bt_wanted_by_key(type, key, &(bt_wanted){0}, &unbound);
    bt_error_clear(&unbound);
    if (!is_meant) return;
    size_t braces = *text == '{' && bt_ends_with(text, "}");
    char *source = bt_copy_span(text + braces, strlen(text) - 2 * braces);
    bt_json *string = cJSON_CreateString(source);
    char *quoted = cJSON_PrintUnformatted(string);
    bt_error_clear(check->error);
    bt_fail(check->error, BT_INVALID,
            "an expression belongs in 'bind'; write \"bind\": { \"%s\": %s }", key, quoted);
    bt_check_blame(check, check->culprit);
    free(quoted);
    cJSON_Delete(string);
    free(source);
}

void bt_slip_explain(bt_definition *definition) {
    bt_check *check = &definition->check;
    const bt_json *object =
        definition->media == BT_MEDIA_PREFAB
            ? owner_of(definition->json, check->culprit)
            : owner_among(bt_json_get(definition->json, "objects"), check->culprit);
    bt_type type = bt_type_named(bt_json_text(object, "type"));
    if (!object || type == BT_TYPE_OWN) return;
    if (bt_key_named(check->culprit->string, type) == BT_KEYS)
        explain_type(check, object, type);
    else
        explain_expression(check, type);
}
