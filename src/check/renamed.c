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

typedef struct step {
    const bt_json *entry;
    uint32_t index;
    struct step *onward; /* the entry for its new name */
    uint32_t walk;       /* the first to have come by, from 1 */
    bool is_in_circle;
} step;

/* The entries of one kind, by their old names too. Of two with one name, that has the first. */
typedef struct {
    BT_ARRAY(step) steps;
    bt_table by_name;
} chain;

static chain chain_of(const bt_json *entries) {
    chain self = {0};
    BT_JSON_EACH (entry, entries) {
        step next = {.entry = entry, .index = self.steps.count};
        BT_PUSH(self.steps, next);
    }
    for (uint32_t i = self.steps.count; i--;)
        bt_table_set(&self.by_name, self.steps.at[i].entry->string, &self.steps.at[i]);
    BT_EACH (i, self.steps)
        self.steps.at[i].onward = bt_table_get(&self.by_name, self.steps.at[i].entry->valuestring);
    BT_EACH (i, self.steps) {
        step *at = &self.steps.at[i];
        for (; at && !at->walk; at = at->onward) at->walk = i + 1;
        for (; at && at->walk == i + 1 && !at->is_in_circle; at = at->onward)
            at->is_in_circle = true;
    }
    return self;
}

static void note_circle(bt_survey *survey, const bt_spot *spot, bt_rename_kind kind,
                        const step *first) {
    if (!bt_has_room_for_finding(survey, BT_ERROR)) return;
    bt_text way = {0};
    bt_text_format(&way, "%s", first->entry->string);
    const step *at = first;
    do bt_text_format(&way, " -> %s", at->entry->valuestring);
    while ((at = at->onward) != first);
    bt_note(survey, BT_ERROR, spot,
            "these names go in a circle (%s); remove the entry for the name that the %s has now",
            way.at, bt_rename_noun(kind));
    BT_FREE(way);
}

static void check_entry(bt_survey *survey, bt_rename_kind kind, const chain *all,
                        const step *self) {
    bt_spot spot = bt_definition_spot(survey->project, self->entry);
    const char *old = self->entry->string, *name = self->entry->valuestring;
    const step *onward = self->onward;
    bool exists = bt_survey_has(survey, kind, name);
    if (bt_table_get(&all->by_name, old) != self)
        bt_note(survey, BT_ERROR, &spot, "'%s' is renamed twice; keep the later entry", old);
    else if (self->is_in_circle)
        note_circle(survey, &spot, kind, self);
    else if (kind == BT_RENAMES_VARIABLES && *old != '$')
        bt_note(survey, BT_ERROR, &spot, "a variable's name begins with $; write '$%s'", old);
    else if (onward && exists && onward->index > self->index)
        bt_note(survey, BT_WARNING, &spot,
                "'%s' goes on from '%s' to '%s'; write that name here, or if it is today's '%s', "
                "move this entry below that one",
                old, name, onward->entry->valuestring, name);
    else if (!onward && !exists && bt_survey_has(survey, kind, old))
        bt_note(survey, BT_ERROR, &spot,
                "no %s '%s'; the old name comes first, as in \"%s\": \"%s\"", bt_rename_noun(kind),
                name, name, old);
    else if (!onward)
        expect_name(survey, &spot, kind, name);
}

void bt_renamed_check(bt_survey *survey) {
    for (bt_rename_kind kind = 0; kind < BT_RENAME_KINDS; kind++) {
        chain all = chain_of(bt_json_get(bt_survey_renamed(survey), bt_rename_key(kind)));
        BT_EACH (i, all.steps) check_entry(survey, kind, &all, &all.steps.at[i]);
        BT_FREE(all.steps);
        bt_table_free(&all.by_name);
    }
}
