#include "player/lasting/record.h"

#include "director/director.h"
#include "load/definition.h"
#include "save/story/renamed.h"

#include <math.h>
#include <string.h>

typedef enum { NAME, VERSION, KIND, VALUE, RENAMINGS, FIELDS } field;

/* Far more changes than any game makes, and still a number that one can be added to. */
#define LAST_VERSION 1e15

static const bt_json *field_of(const bt_json *record, field which) {
    return cJSON_GetArrayItem(record, (int)which);
}

static double version_of(const bt_json *record) {
    return bt_json_at(record, VERSION, 0);
}

/* The kinds are those of yarn/machine/save.h. */
static void put_value(bt_wire *wire, const bt_variable *variable, const bt_value *value) {
    const bt_case *named = bt_variable_case(variable, value);
    if (named)
        bt_put(wire, "ss", "case", named->name);
    else if (value->kind == BT_STRING)
        bt_put(wire, "ss", value->typed ? "typed" : "text", value->text);
    else if (isfinite(value->number))
        bt_put(wire, "sn", value->kind == BT_BOOL ? "bool" : "number", value->number);
    else
        bt_put(wire, "si", "over", (value->number > 0) - (value->number < 0));
}

static bt_json *renamings_so_far(const bt_core *core) {
    const char *key = bt_rename_key(BT_RENAMES_VARIABLES);
    bt_json *log = cJSON_CreateObject();
    bt_json_set(log, key, bt_json_copy(bt_json_get(bt_project_key(core, "renamed"), key)));
    bt_json *followed = bt_renames_followed(log);
    cJSON_Delete(log);
    return followed;
}

bt_json *bt_record_new(const bt_core *core, const bt_variable *variable, const bt_value *value,
                       const bt_json *earlier) {
    assert(value->kind);
    bt_wire wire = {0};
    bt_put(&wire, "[sn", variable->name, version_of(earlier) + 1);
    put_value(&wire, variable, value);
    bt_put(&wire, "]");
    bt_json *record = bt_wire_to_json(&wire);
    cJSON_AddItemToArray(record, renamings_so_far(core));
    return record;
}

static bool is_finite(const bt_json *json) {
    return cJSON_IsNumber(json) && isfinite(json->valuedouble);
}

bool bt_record_is_sound(const bt_json *record) {
    if (!cJSON_IsArray(record) || cJSON_GetArraySize(record) != FIELDS) return false;
    const bt_json *value = field_of(record, VALUE), *renamings = field_of(record, RENAMINGS);
    BT_JSON_EACH (mark, renamings)
        if (!is_finite(mark)) return false;
    return cJSON_IsString(field_of(record, NAME)) && cJSON_IsString(field_of(record, KIND)) &&
           version_of(record) >= 1 && version_of(record) <= LAST_VERSION &&
           (cJSON_IsString(value) || is_finite(value)) && cJSON_IsArray(renamings);
}

const char *bt_record_name(const bt_core *core, const bt_json *record) {
    bt_renames renames = {bt_project_key(core, "renamed"), field_of(record, RENAMINGS)};
    const char *name =
        bt_renames_follow(&renames, BT_RENAMES_VARIABLES, field_of(record, NAME)->valuestring);
    if (bt_table_get(&core->director->story.program->variables_by_name, name)) return name;
    const char *end = bt_renames_end(renames.log, BT_RENAMES_VARIABLES, name);
    return end ? end : name;
}

bt_value bt_case_value(const bt_variable *variable, const char *name) {
    const bt_case *found = variable->enumeration ? variable->enumeration->cases : NULL;
    while (found && !bt_equal(found->name, name)) found = found->next;
    return found ? found->value : (bt_value){0};
}

static bt_value value_of(const bt_json *record, const bt_variable *variable) {
    const char *kind = field_of(record, KIND)->valuestring;
    bt_value value = bt_value_of(field_of(record, VALUE));
    if (bt_equal(kind, "case")) return bt_case_value(variable, value.text);
    if (bt_equal(kind, "bool")) return bt_bool(value.number != 0);
    if (bt_equal(kind, "over")) return bt_number(value.number * INFINITY);
    value.typed = value.text && bt_equal(kind, "typed");
    return value;
}

bt_value bt_record_value(const bt_json *record, const bt_variable *variable) {
    bt_value value = value_of(record, variable);
    bt_error unfit = {0};
    bool fits = bt_variable_accepts(variable, &value, &unfit);
    bt_error_clear(&unfit);
    return fits ? value : (bt_value){0};
}

/* As IndexedDB orders its keys: numbers, then texts, then lists. */
static int compare(const bt_json *a, const bt_json *b) {
    if (a->type != b->type) return a->type - b->type;
    if (cJSON_IsString(a)) return strcmp(a->valuestring, b->valuestring);
    if (cJSON_IsNumber(a))
        return (a->valuedouble > b->valuedouble) - (a->valuedouble < b->valuedouble);
    for (a = a->child, b = b->child; a && b; a = a->next, b = b->next) {
        int order = compare(a, b);
        if (order) return order;
    }
    return (a != NULL) - (b != NULL);
}

bool bt_record_outranks(const bt_json *record, const bt_json *other) {
    int order = compare(field_of(record, VERSION), field_of(other, VERSION));
    return (order ? order : compare(record, other)) > 0;
}
