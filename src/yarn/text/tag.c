#include "yarn/text/tag.h"

#include "base/numeral.h"
#include "yarn/compiler/lexer.h"
#include "yarn/text/fill.h"

#include <string.h>

enum { MOST_PROPERTIES = 256 };

static const char *skip_key(const char *at) {
    for (at = bt_skip_name(at); *at == '-' || *at == '.';) at = bt_skip_name(at + 1);
    return at;
}

/* Reads `key=value`. */
static const char *read_property(const char *at, bt_json *properties) {
    const char *key_end = skip_key(at), *sign = bt_skip_blanks(key_end);
    if (key_end == at || *sign != '=') return NULL;
    const char *value = bt_skip_blanks(sign + 1), *end = value;
    if (*value == '"') {
        bt_token string = bt_lex(value);
        if (string.kind == BT_TOKEN_STRING) end = string.end;
    } else {
        while (*end && *end != ']' && !bt_is_space(*end) && !bt_starts_with(end, "/]")) end++;
    }
    if (end == value) return NULL;
    char *key = bt_copy_span(at, (size_t)(key_end - at)),
         *raw = bt_copy_span(value, (size_t)(end - value));
    bt_json_set(properties, key, cJSON_CreateString(raw));
    free(key);
    free(raw);
    return bt_skip_blanks(end);
}

const char *bt_tag_read(const char *at, bt_markup_tag *tag) {
    at = bt_skip_blanks(at + 1);
    *tag = (bt_markup_tag){.closing = *at == '/', .properties = cJSON_CreateObject()};
    at = bt_skip_blanks(at + tag->closing);
    const char *end = skip_key(at);
    tag->name = bt_copy_span(at, (size_t)(end - at));
    if (!tag->closing && (end == at || (*at < 'A' && *at > 0))) return NULL;
    end = bt_skip_blanks(end);
    if (*end != '=') at = end; /* else the name is also a key, as in [wave=2] */
    for (int count = 0; at && *at != ']' && *at != '/' && count < MOST_PROPERTIES; count++)
        at = read_property(at, tag->properties);
    if (!at) return NULL;
    tag->self_closing = *at == '/';
    at = bt_skip_blanks(at + tag->self_closing);
    return *at == ']' ? at + 1 : NULL;
}

void bt_tag_free(bt_markup_tag *tag) {
    free(tag->name);
    cJSON_Delete(tag->properties);
}

bool bt_tags_need_code(const char *source) {
    static const char names[][6] = {"size", "ruby", "link", "icon", "wave", "shake"};
    for (const char *at = source; (at = strchr(at, '['));) {
        at = bt_skip_blanks(at + 1);
        for (size_t i = 0; i < BT_COUNT(names); i++)
            if (bt_starts_with(at, names[i])) return true;
    }
    return false;
}

void bt_property_write(bt_text *text, const bt_cue *cue, const char *raw, const char *percent) {
    bool quoted = *raw == '"';
    bt_text_add(text, "", 0);
    for (raw += quoted; *raw && !(quoted && *raw == '"');) {
        if (*raw == '%' && percent) {
            bt_text_format(text, "%s", percent);
            raw++;
        } else {
            raw = bt_fill_one(text, cue, raw);
        }
    }
}

static bt_json *typed(const bt_cue *cue, const char *raw) {
    const char *rest = raw;
    const bt_value *value = bt_read_placeholder(cue, &rest);
    bool plain = *raw == '"' || (value && value->text);
    bt_text text = {0};
    bt_property_write(&text, cue, raw, NULL);
    double number = 0;
    bool truth = bt_equal_folded(text.at, "true");
    bt_json *json = NULL;
    if (!plain && bt_read_number(text.at, &number))
        json = cJSON_CreateNumber(number);
    else if (!plain && (truth || bt_equal_folded(text.at, "false")))
        json = cJSON_CreateBool(truth);
    else
        json = cJSON_CreateString(text.at);
    BT_FREE(text);
    return json;
}

bt_json *bt_tag_properties(const bt_markup_tag *tag, const bt_cue *cue) {
    bt_json *map = cJSON_CreateObject();
    BT_JSON_EACH (raw, tag->properties)
        cJSON_AddItemToObject(map, raw->string, typed(cue, raw->valuestring));
    return map;
}
