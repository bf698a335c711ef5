#include "check/renamed.h"

#include "check/code.h"
#include "check/definitions.h"
#include "check/story_notes.h"
#include "file/path.h"

const char *bt_rename_noun(bt_rename_kind kind) {
    static const char *const nouns[] = {"scene", "file", "node", "variable"};
    return nouns[kind];
}

const bt_json *bt_survey_renamed(const bt_survey *survey) {
    return bt_json_get(survey->project->json, "renamed");
}

static bool has_file(const bt_survey *survey, const char *path) {
    char *clean = bt_path_clean(path);
    const bt_file *file = bt_table_get(&survey->folder->by_path, clean);
    free(clean);
    return bt_is_remote(path) || (file && file->state != BT_FILE_ABSENT);
}

bool bt_survey_has(bt_survey *survey, bt_rename_kind kind, const char *name) {
    const bt_program *program = survey->story->program;
    switch (kind) {
    case BT_RENAMES_SCENES: return bt_graph_find(&survey->graph, BT_VERTEX_SCENE, name);
    case BT_RENAMES_NODES: return bt_graph_find(&survey->graph, BT_VERTEX_NODE, name);
    case BT_RENAMES_FILES: return has_file(survey, name);
    default: return program && bt_table_get(&program->variables_by_name, name);
    }
}

static void expect_variable(bt_survey *survey, const bt_spot *spot, const char *name) {
    const bt_program *program = survey->story->program;
    bt_error error = {0};
    if (survey->story->unread) return;
    if (!program)
        bt_fail(&error, BT_NOT_FOUND, "no variable '%s', as there is no story; remove this", name);
    const bt_variable *variable = program ? bt_story_variable(survey, name, &error) : NULL;
    if (variable && variable->smart)
        bt_fail(&error, BT_INVALID, "%s is computed, and takes no saved value; remove this", name);
    if (error.code) bt_note_error(survey, BT_ERROR, spot, &error);
}

static void expect_name(bt_survey *survey, const bt_spot *spot, bt_rename_kind kind,
                        const char *name) {
    if (kind == BT_RENAMES_SCENES && !bt_code_quotes(survey, name))
        bt_expect_vertex(survey, spot, BT_VERTEX_SCENE, name);
    if (kind == BT_RENAMES_NODES) bt_expect_vertex(survey, spot, BT_VERTEX_NODE, name);
    if (kind == BT_RENAMES_FILES) bt_expect_file(survey, spot, name, "file");
    if (kind == BT_RENAMES_VARIABLES) expect_variable(survey, spot, name);
}

/* The way from an entry back to itself, as "a -> b -> a", which the caller frees; or NULL. */
static char *circle_from(const bt_json *entries, const bt_json *first) {
    bt_text way = {0};
    bt_text_format(&way, "%s", first->string);
    const bt_json *entry = first;
    for (int left = cJSON_GetArraySize(entries); entry && left > 0; left--) {
        bt_text_format(&way, " -> %s", entry->valuestring);
        entry = bt_json_get(entries, entry->valuestring);
        if (entry == first) return way.at;
    }
    BT_FREE(way);
    return NULL;
}

static bool comes_after(const bt_json *entry, const bt_json *later) {
    while (entry && entry != later) entry = entry->next;
    return entry != NULL;
}

static void check_entry(bt_survey *survey, bt_rename_kind kind, const bt_json *entries,
                        const bt_json *entry) {
    bt_spot spot = bt_definition_spot(survey->project, entry);
    const char *old = entry->string, *name = entry->valuestring;
    const bt_json *onward = bt_json_get(entries, name);
    bool exists = bt_survey_has(survey, kind, name);
    char *circle = circle_from(entries, entry);
    if (bt_json_get(entries, old) != entry)
        bt_note(survey, BT_ERROR, &spot, "'%s' is renamed twice; keep the later entry", old);
    else if (circle)
        bt_note(
            survey, BT_ERROR, &spot,
            "these names go in a circle (%s); remove the entry for the name that the %s has now",
            circle, bt_rename_noun(kind));
    else if (kind == BT_RENAMES_VARIABLES && *old != '$')
        bt_note(survey, BT_ERROR, &spot, "a variable's name begins with $; write '$%s'", old);
    else if (onward && exists && comes_after(entry, onward))
        bt_note(survey, BT_WARNING, &spot,
                "'%s' goes on from '%s' to '%s'; write that name here, or if it is today's '%s', "
                "move this entry below that one",
                old, name, onward->valuestring, name);
    else if (!onward && !exists && bt_survey_has(survey, kind, old))
        bt_note(survey, BT_ERROR, &spot,
                "no %s '%s'; the old name comes first, as in \"%s\": \"%s\"", bt_rename_noun(kind),
                name, name, old);
    else if (!onward)
        expect_name(survey, &spot, kind, name);
    free(circle);
}

void bt_renamed_check(bt_survey *survey) {
    for (bt_rename_kind kind = 0; kind < BT_RENAME_KINDS; kind++) {
        const bt_json *entries = bt_json_get(bt_survey_renamed(survey), bt_rename_key(kind));
        BT_JSON_EACH (entry, entries) check_entry(survey, kind, entries, entry);
    }
}
