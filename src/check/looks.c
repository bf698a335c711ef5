#include "check/looks.h"

#include "base/suggest.h"
#include "check/wings.h"
#include "player/direction/cast.h"

#include <string.h>

enum { MOST_TRIES = 4096 }; /* of the looks that one Show may give one layer */

void bt_looks_note(bt_survey *survey, const bt_spot *spot, const bt_json *character,
                   const char *const *words) {
    bt_json *whole = bt_look_after(character, NULL, words, &(bt_error){0});
    bt_json *given = cJSON_CreateObject();
    for (; *words; words++) {
        const bt_json *group = bt_look_group(character, *words);
        if (group)
            bt_json_set(given, group->string, bt_json_copy(bt_json_get(whole, group->string)));
    }
    cJSON_Delete(whole);
    BT_PUSH(survey->look_uses, (bt_look_use){character, given, *spot, NULL});
}

void bt_looks_check_tags(bt_survey *survey, const bt_spot *spot, const char *speaker,
                         const char *tags) {
    const bt_json *character = *tags ? bt_survey_speaker(survey, speaker) : NULL;
    while (character && *tags) {
        char *tag = bt_copy_span(tags, strcspn(tags, " "));
        tags += strlen(tag) + 1;
        bt_suggestion suggestion = {.wrong = tag};
        BT_JSON_EACH (group, bt_json_get(character, "looks"))
            BT_JSON_EACH (word, group)
                if (*word->valuestring) bt_suggest(&suggestion, word->valuestring);
        if (suggestion.best && !bt_look_group(character, tag))
            bt_note(survey, BT_WARNING, spot, "'%s' has no look '%s'; did you mean '%s'?",
                    character->string, tag, suggestion.best);
        free(tag);
    }
}

/* The looks that one Show may give one layer. */
typedef struct {
    bt_survey *survey;
    const bt_look_use *use;
    const char *pattern;
    const bt_json *worn; /* for each group, a map of the words that it has anywhere in the story */
    bt_json *look;
    bt_table *tried; /* paths */
    uint32_t tries;
} layer_search;

static bool names_group(const char *pattern, const bt_json *group) {
    char *braced = bt_format("{%s}", group->string);
    bool found = strstr(pattern, braced);
    free(braced);
    return found;
}

static void try_look(layer_search *self, bt_severity severity) {
    bt_survey *survey = self->survey;
    char *filled = bt_pattern_fill(self->pattern, self->look);
    bool is_new = filled && !strchr(filled, '{') && !bt_table_get(self->tried, filled);
    const char *path = is_new ? bt_survey_keep(survey, filled) : NULL;
    free(filled);
    if (!path) return;
    bt_table_set(self->tried, path, survey);
    uint32_t before = survey->findings.count;
    bt_file *file = bt_expect_file(survey, &self->use->spot, path, "image");
    if (file) bt_table_set(&survey->saved_files, file->path, file);
    if (survey->findings.count > before) BT_LAST(survey->findings).severity = severity;
}

/* A group that the Show leaves alone may have any word that it has elsewhere. If there are several,
 * the story may never put this one with the others. */
static void try_groups(layer_search *self, const bt_json *group, bt_severity severity,
                       bt_severity wanted) {
    while (group && !names_group(self->pattern, group)) group = group->next;
    if (!group) {
        if (severity == wanted && self->tries++ < MOST_TRIES) try_look(self, severity);
        return;
    }
    const char *given = bt_json_text(self->use->words, group->string);
    bool is_open = !given && cJSON_GetArraySize(group) > 1;
    BT_JSON_EACH (word, self->tries < MOST_TRIES ? group : NULL) {
        if (given && !bt_equal(given, word->string)) continue;
        bt_json_set(self->look, group->string, cJSON_CreateString(word->string));
        try_groups(self, group->next, is_open ? BT_WARNING : severity, wanted);
    }
}

static void wear(bt_json *worn, const bt_json *look) {
    BT_JSON_EACH (word, look) {
        bt_json *group = bt_json_get(worn, word->string);
        if (!group) group = bt_json_set(worn, word->string, cJSON_CreateObject());
        bt_json_set(group, word->valuestring, cJSON_CreateTrue());
    }
}

static void check_layers_of(bt_survey *survey, const bt_look_use *uses, const char *key,
                            bt_table *tried) {
    const bt_json *character = uses->character;
    bt_json *worn = cJSON_CreateObject();
    bt_json *first = bt_look_after(character, NULL, (const char *[]){NULL}, &(bt_error){0});
    wear(worn, first);
    for (const bt_look_use *use = uses; use; use = use->next) wear(worn, use->words);
    /* What is sure comes first, so that a path that is both is an error. */
    for (bt_severity wanted = BT_ERROR; wanted <= BT_WARNING; wanted++)
        for (const bt_look_use *use = uses; use; use = use->next) {
            for (const bt_json *at = bt_pattern_first(character, key); at;
                 at = bt_pattern_next(at)) {
                layer_search search = {survey, use, at->valuestring, worn, first, tried, 0};
                if (strchr(at->valuestring, '{'))
                    try_groups(&search, worn->child, BT_ERROR, wanted);
            }
        }
    cJSON_Delete(first);
    cJSON_Delete(worn);
}

void bt_looks_check_layers(bt_survey *survey) {
    bt_table tried = {0}, firsts = {0};
    for (uint32_t i = survey->look_uses.count; i--;) {
        bt_look_use *use = &survey->look_uses.at[i];
        use->next = bt_table_get(&firsts, use->character->string);
        bt_table_set(&firsts, use->character->string, use);
    }
    BT_JSON_EACH (character, bt_json_get(survey->project->json, "characters")) {
        const bt_look_use *uses = bt_table_get(&firsts, character->string);
        if (uses) check_layers_of(survey, uses, "image", &tried);
        if (uses) check_layers_of(survey, uses, "side", &tried);
    }
    bt_table_free(&firsts);
    bt_table_free(&tried);
}
