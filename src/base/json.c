#include "base/json.h"

#include "base/encoding.h"

#include <string.h>

/* A text this short is read within the headroom, so that the calls which free memory, and those
 * which only report something, are never refused. */
enum { SHORT_TEXT = 256 };

/* The closing quote of the string that opens at `at`, or the last byte if it never closes. */
static const char *string_end(const char *at) {
    while (at[1] && *++at != '"')
        if (*at == '\\' && at[1]) at++;
    return at;
}

/* Counts the values roughly. Returns the bracket that nests too deep, if one does. */
static const char *measure(const char *at, size_t *values) {
    for (int depth = 0; *at; at++) {
        if (*at == '"')
            at = string_end(at);
        else if (*at == ']' || *at == '}')
            depth--;
        else if (*at == ',')
            ++*values;
        else if ((*at == '[' || *at == '{') && (++*values, ++depth >= CJSON_NESTING_LIMIT))
            return at;
    }
    return NULL;
}

static const char *before(const char *text, const char *at) {
    while (at > text && bt_is_space(*--at)) {
    }
    return at;
}

/* cJSON says only where it stopped, at times a byte late. Moves `*place` to the fault. */
static const char *diagnose(const char *text, const char **place) {
    const char *at = *place, *first = text;
    while (bt_is_space(*first)) first++;
    if (!*first) return "the file is empty; write at least {}";
    if (*first == '<')
        return "HTML came where JSON was expected; the host probably answers a missing file with "
               "its index page, so check that the file is there";
    if (at > text && at[-1] != '"' && !bt_is_space(at[-1]) && strchr(",{", *before(text, at - 1)) &&
        !strchr("{[", at[-1]) && !bt_is_digit(at[-1]))
        *place = --at;
    if (!*at) return "the file ends early; close the last quote or bracket";
    if ((*at == '}' || *at == ']') && *before(text, at) == ',') {
        *place = before(text, at);
        return "a comma after the last item; remove it";
    }
    if (*at == '/' || *at == '#') return "JSON has no comments; remove this one";
    if (*at == '\\') return "a lone backslash; write / in a path, or \\\\ for a backslash";
    if (*at == '\'' || bt_starts_with(at, "\xE2\x80")) return "use straight double quotes (\")";
    if (strchr("\"{[", *at)) return "a comma or a colon is missing before this";
    return "not JSON here; check for a missing quote, comma or bracket";
}

/* NULL with an error if the text is past a limit, and with none if it is not JSON at `*at`. */
static bt_json *parse(const char *text, const char **at, bt_error *error) {
    size_t values = 1, size = strlen(text) + 1;
    if ((*at = measure(text, &values)))
        bt_fail(error, BT_LIMIT, "nested more than 64 levels deep; flatten it");
    else if (size <= SHORT_TEXT || bt_need_room(error, size + values * (sizeof(bt_json) + 32)))
        return cJSON_ParseWithLengthOpts(text, size, at, true);
    return NULL;
}

bt_json *bt_json_read(const char *text, bt_error *error) {
    const char *at = NULL;
    bt_json *root = parse(text, &at, error);
    if (!root && !error->code) bt_fail(error, BT_INVALID, "not JSON");
    return root;
}

bt_json *bt_json_parse(const char *file, const char *text, bt_error *error) {
    const char *at = NULL;
    bt_error_clear(error);
    bt_json *root = parse(text, &at, error);
    if (root) return root;
    if (at && !error->code) bt_fail(error, BT_INVALID, "%s", diagnose(text, &at));
    uint32_t line = 0, column = 0;
    if (at) bt_position(text, at, &line, &column);
    bt_error_place(error, file, line, column);
    return NULL;
}

/* Counts the values that come before `node` in the document; false if it is not under `at`. */
static bool count_before(const bt_json *at, const bt_json *node, size_t *count) {
    if (at == node) return true;
    ++*count;
    BT_JSON_EACH (child, at)
        if (count_before(child, node, count)) return true;
    return false;
}

const char *bt_json_locate(const char *text, const bt_json *root, const bt_json *node) {
    size_t count = 0;
    if (!count_before(root, node, &count)) return text;
    /* Every value but the root follows a comma or an opening bracket. */
    for (bool expected = true; *text; text++) {
        if (bt_is_space(*text)) continue;
        if (expected && *text != ']' && *text != '}' && count-- == 0) break;
        expected = *text == ',' || *text == '[' || *text == '{';
        if (*text == '"') text = string_end(text);
    }
    return text;
}

void bt_json_path(bt_text *path, const bt_json *root, const bt_json *node) {
    uint32_t index = 0;
    BT_JSON_EACH (child, root) {
        size_t ignored = 0;
        if (count_before(child, node, &ignored)) {
            if (cJSON_IsArray(root))
                bt_text_format(path, "[%u]", index);
            else
                bt_text_format(path, "%s%s", path->count ? "." : "", child->string);
            bt_json_path(path, child, node);
            return;
        }
        index++;
    }
}

bt_json *bt_json_first(const bt_json *parent) {
    return parent ? parent->child : NULL;
}

bt_json *bt_json_get(const bt_json *map, const char *key) {
    return cJSON_IsObject(map) ? cJSON_GetObjectItemCaseSensitive(map, key) : NULL;
}

const char *bt_json_text(const bt_json *map, const char *key) {
    return cJSON_GetStringValue(bt_json_get(map, key));
}

static double number_or(const bt_json *value, double otherwise) {
    return value && cJSON_IsNumber(value) ? value->valuedouble : otherwise;
}

double bt_json_number(const bt_json *map, const char *key, double otherwise) {
    return number_or(bt_json_get(map, key), otherwise);
}

double bt_json_at(const bt_json *list, int index, double otherwise) {
    return number_or(cJSON_GetArrayItem(list, index), otherwise);
}

bool bt_json_flag(const bt_json *map, const char *key, bool otherwise) {
    const bt_json *value = bt_json_get(map, key);
    return cJSON_IsBool(value) ? cJSON_IsTrue(value) : otherwise;
}

bt_json *bt_json_copy(const bt_json *value) {
    return cJSON_Duplicate(value, true);
}

bt_json *bt_json_set(bt_json *map, const char *key, bt_json *value) {
    bt_json *old = bt_json_get(map, key);
    if (value) cJSON_AddItemToObject(map, key, value); /* first, as `key` may belong to `old` */
    cJSON_Delete(cJSON_DetachItemViaPointer(map, old));
    return value;
}

bool bt_json_equal(const bt_json *a, const bt_json *b) {
    if (!a || !b) return a == b;
    if ((a->type & 0xFF) != (b->type & 0xFF)) return false;
    if (cJSON_IsNumber(a)) return a->valuedouble == b->valuedouble;
    if (cJSON_IsString(a)) return bt_equal(a->valuestring, b->valuestring);
    const bt_json *other = b->child;
    BT_JSON_EACH (item, a) {
        if (!other ||
            !bt_json_equal(item, cJSON_IsObject(a) ? bt_json_get(b, item->string) : other))
            return false;
        other = other->next;
    }
    return !other;
}
