#include "check/wings.h"

#include "load/definition.h"

typedef struct bt_wings {
    bt_json *cast; /* the core's; NULL if the project has none */
    BT_ARRAY(bt_json *) all;
    /* The first with each id; and in small letters, with each id, and with each id or name. */
    bt_table exact, ids, speakers;
} bt_wings;

static void enter(bt_survey *survey, bt_table *table, const char *name, bt_json *character) {
    char *key = bt_make_lower(bt_copy(name));
    if (!bt_table_get(table, key)) bt_table_set(table, bt_survey_keep(survey, key), character);
    free(key);
}

void bt_wings_open(bt_survey *survey) {
    bt_wings *self = survey->wings = bt_arena_alloc(&survey->arena, sizeof *self);
    self->cast = bt_json_get(survey->project->resource->json, "characters");
    for (bt_json *one; (one = cJSON_DetachItemFromArray(self->cast, 0));) {
        BT_PUSH(self->all, one);
        if (!bt_table_get(&self->exact, one->string)) bt_table_set(&self->exact, one->string, one);
        enter(survey, &self->ids, one->string, one);
        enter(survey, &self->speakers, one->string, one);
        const char *name = bt_json_text(one, "name");
        if (name) enter(survey, &self->speakers, name, one);
    }
}

void bt_wings_close(bt_survey *survey) {
    bt_wings *self = survey->wings;
    cJSON_DetachItemFromArray(self->cast, 0);
    BT_EACH (i, self->all) cJSON_AddItemToArray(self->cast, self->all.at[i]);
    BT_FREE(self->all);
    bt_table_free(&self->exact);
    bt_table_free(&self->ids);
    bt_table_free(&self->speakers);
    survey->wings = NULL;
}

static bt_json *find(const bt_table *table, const char *name) {
    char *key = name ? bt_make_lower(bt_copy(name)) : NULL;
    bt_json *found = key ? bt_table_get(table, key) : NULL;
    free(key);
    return found;
}

static const bt_json *call_on(bt_wings *self, bt_json *character) {
    cJSON_DetachItemFromArray(self->cast, 0);
    if (character) cJSON_AddItemToArray(self->cast, character);
    return character;
}

const bt_json *bt_survey_character(bt_survey *survey, const char *id) {
    bt_wings *self = survey->wings;
    bt_json *exact = id ? bt_table_get(&self->exact, id) : NULL;
    return call_on(self, exact ? exact : find(&self->ids, id));
}

const bt_json *bt_survey_speaker(bt_survey *survey, const char *speaker) {
    return call_on(survey->wings, find(&survey->wings->speakers, speaker));
}
