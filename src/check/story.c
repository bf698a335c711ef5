#include "check/story.h"

#include "check/actions.h"
#include "check/advice.h"
#include "check/cast.h"
#include "check/code.h"
#include "check/definitions.h"
#include "check/keywords.h"
#include "check/lookalikes.h"
#include "check/looks.h"
#include "check/markup.h"
#include "check/prose.h"
#include "check/speakers.h"
#include "check/story_files.h"
#include "check/story_notes.h"
#include "check/wings.h"
#include "load/definition.h"
#include "player/direction/cast.h"
#include "yarn/compiler/lexer.h"
#include "yarn/walk.h"

#include <string.h>

static bool is_builtin(const char *name) {
#define NAME(code, text, signature) text,
    static const char *const names[] = {BT_BUILTINS(NAME) NULL};
    return bt_index_of(names, name) >= 0;
}

/* Any word of the author's code may be a function's name. But `Math.round` does not replace
 * Yarn's `round`: only a plain definition does that. */
static void add_called_words(bt_survey *survey, const char *text, bt_table *names) {
    for (const char *at = bt_code_is_present(survey) ? text : NULL; at && *at;) {
        const char *end = bt_skip_name(at);
        char *word =
            end > at && *bt_skip_blanks(end) == '(' ? bt_copy_span(at, (size_t)(end - at)) : NULL;
        if (word && bt_code_has(survey, word) && !is_builtin(word) && !bt_table_get(names, word))
            bt_table_set(names, bt_survey_keep(survey, word), names);
        free(word);
        at = end > at ? end : at + 1;
    }
}

static void add_called_in_json(bt_survey *survey, const bt_json *json, bt_table *names) {
    add_called_words(survey, json->valuestring, names);
    BT_JSON_EACH (child, json) add_called_in_json(survey, child, names);
}

/* Each expression of a scene's copies them all, so they are only the ones that may be called. */
static bt_json *possible_functions(bt_survey *survey) {
    const bt_sources *sources = &survey->story->sources;
    const bt_names *defined = bt_code_functions(survey);
    bt_table names = {0};
    BT_EACH (i, defined->all) bt_table_set(&names, defined->all.at[i], &names);
    BT_EACH (i, sources->files) add_called_words(survey, sources->files.at[i].text, &names);
    BT_EACH (i, survey->definitions)
        if (survey->definitions.at[i]->json)
            add_called_in_json(survey, survey->definitions.at[i]->json, &names);
    bt_json *list = cJSON_CreateArray();
    for (uint32_t i = 0; i < names.capacity; i++)
        if (names.slots[i].key)
            cJSON_AddItemToArray(list, cJSON_CreateStringReference(names.slots[i].key));
    bt_table_free(&names);
    return list;
}

static void add_source(bt_survey *survey, const char *name, const char *text) {
    survey->story->unread |= !text;
    if (text) bt_keywords_add_source(survey, &survey->story->sources, name, text);
}

static void add_file(bt_survey *survey, bt_file *file) {
    add_source(survey, file ? file->path : NULL, bt_expect_text(survey, file));
}

/* Notes an entry of the project's `story` that stands for no file. */
static void check_entry(bt_survey *survey, const bt_json *entry) {
    const char *path = entry->valuestring;
    bt_spot spot = bt_definition_spot(survey->project, entry);
    bt_files files = bt_story_files_under(survey->folder, path);
    bool is_folder = !strchr(path, '.') || bt_ends_with(path, "/");
    if (!files.count && is_folder && !bt_is_remote(path) && !bt_folder_get(survey->folder, path))
        bt_note(survey, BT_ERROR, &spot, "no .yarn file is in '%s'; add one, or mend the path",
                path);
    else if (!files.count)
        bt_expect_file(survey, &spot, path, "story");
    BT_FREE(files);
}

static void add_sources(bt_survey *survey) {
    const bt_json *story = bt_json_get(survey->project->json, "story");
    if (cJSON_IsObject(story)) {
        BT_JSON_EACH (entry, story) add_source(survey, entry->string, entry->valuestring);
        return;
    }
    if (cJSON_IsString(story)) check_entry(survey, story);
    BT_JSON_EACH (entry, story) check_entry(survey, entry);
    BT_JSON_EACH (path, bt_project_key(survey->core, "story")) {
        bt_file *file = bt_folder_get(survey->folder, path->valuestring);
        if (file) file->named = true;
        add_file(survey, file);
    }
}

static bool is_same_place(const bt_error *a, const bt_error *b) {
    return a->line == b->line && a->column == b->column && bt_equal(a->file, b->file);
}

static void compile(bt_survey *survey) {
    bt_story_notes *story = survey->story;
    bt_json *functions = possible_functions(survey);
    bt_error error = {0};
    story->program = bt_compile(&story->sources, functions, NULL, &error);
    story->unread = !story->program;
    if (error.code && !story->sources.diagnostics.count)
        bt_note_error(survey, BT_ERROR, NULL, &error);
    BT_EACH (i, story->sources.diagnostics) {
        bt_error *fault = &story->sources.diagnostics.at[i];
        /* Of two at one place, the later was found with more known. */
        if (i + 1 < story->sources.diagnostics.count && is_same_place(fault, fault + 1)) continue;
        bt_explain_unlisted(survey, fault);
        bt_advise_comparison(fault, "\"\"");
        if (!bt_keywords_explain(survey, fault)) bt_note_error(survey, BT_ERROR, NULL, fault);
    }
    bt_error_clear(&error);
    cJSON_Delete(functions);
}

static void add_nodes(bt_survey *survey, const bt_program *program) {
    BT_EACH (i, program->titles) {
        const bt_title *title = program->titles.at[i];
        if (title->first)
            bt_graph_add(&survey->graph, BT_VERTEX_NODE, title->name)->entered =
                bt_code_quotes(survey, title->name);
    }
}

void bt_story_read(bt_survey *survey) {
    bt_story_notes *story = survey->story = bt_arena_alloc(&survey->arena, sizeof *story);
    add_sources(survey);
    bt_story_files_read_others(survey);
    if (story->sources.files.count && !story->unread) compile(survey);
    story->unread |= !story->program && survey->project->faulty;
    survey->partial |= story->unread;
    survey->graph.incomplete[BT_VERTEX_NODE] = story->unread;
    if (!story->program) return;
    add_nodes(survey, story->program);
    BT_EACH (i, story->program->variables)
        bt_names_add(&story->variables, story->program->variables.at[i]->name);
}

void bt_story_notes_free(bt_survey *survey) {
    if (!survey->story) return;
    bt_program_free(survey->story->program);
    bt_sources_free(&survey->story->sources);
    bt_table_free(&survey->story->mended_lines);
    bt_names_free(&survey->story->variables);
    bt_table_free(&survey->story->asked);
    BT_FREE(survey->story->utterances);
    BT_FREE(survey->story->stagings);
}

const bt_variable *bt_story_variable(bt_survey *survey, const char *name, bt_error *error) {
    const bt_variable *variable = bt_table_get(&survey->story->program->variables_by_name, name);
    if (variable) return variable;
    bt_suggestion suggestion = bt_names_suggest(&survey->story->variables, name);
    bt_fail(error, BT_NOT_FOUND, "no variable '%s'", name);
    bt_error_mend(error, &suggestion, "<<declare>> it in the story");
    return NULL;
}

bt_spot bt_origin_spot(const bt_origin *origin) {
    return (bt_spot){
        .file = origin->file, .line = origin->line, .column = bt_origin_column(origin)};
}

bt_spot bt_statement_spot(const bt_statement *statement) {
    return bt_origin_spot(&statement->origin);
}

static bt_vertex *node_named(const bt_survey *survey, const char *title) {
    return bt_table_get(&survey->graph.by_name[BT_VERTEX_NODE], title);
}

static void check_actions(bt_survey *survey, const bt_statement *statement, bt_vertex *node,
                          const char *label) {
    bt_spot spot = bt_statement_spot(statement);
    bt_line line = bt_render_statement(statement, BT_UNKNOWN_VALUE);
    bool is_worded = statement->kind != BT_IS_COMMAND;
    bt_spot whole = spot;
    whole.words = (bt_stretch){statement->origin.at, statement->end, spot.column};
    bool faulty = is_worded && bt_markup_check(survey, &whole, line.label ? line.label : &line,
                                               statement->kind == BT_IS_OPTION);
    bool is_lookalike = is_worded && bt_lookalikes_check(survey, statement, &line);
    if (line.warning.code && !faulty && !is_lookalike)
        bt_note_error(survey, BT_WARNING, &spot, &line.warning);
    bt_stretch rest = whole.words;
    BT_EACH (i, line.spans) {
        const bt_span *span = &line.spans.at[i];
        bt_spot own = whole;
        if (is_worded) own.words = bt_stretch_bracket(&rest, span->name);
        if (span->action.name && !(is_worded && bt_markup_is_unclosed(survey, &span->action)))
            bt_action_survey(survey, &(bt_action_site){&own, node, label, statement},
                             &span->action);
    }
    if (is_worded && !is_lookalike) bt_prose_check(survey, statement, &line);
    if (statement->kind == BT_IS_LINE) {
        bt_action show = bt_survey_speaker(survey, line.speaker)
                             ? bt_look_of_tags(survey->core, line.speaker, statement->tags)
                             : (bt_action){0};
        if (show.name)
            bt_action_survey(survey, &(bt_action_site){&spot, node, label, statement}, &show);
        bt_action_free(&show);
        bt_looks_check_tags(survey, &whole, line.speaker, statement->tags);
        if (!is_lookalike) bt_speakers_note(survey, statement, &line);
    }
    node->lines += statement->kind == BT_IS_LINE && line.text.count;
    bt_line_free(&line);
}

static const char *words_of(bt_survey *survey, const bt_statement *option) {
    bt_line line = bt_render_statement(option, "…");
    const char *words = line.text.count ? bt_survey_keep(survey, line.text.at) : NULL;
    bt_line_free(&line);
    return words;
}

static void check_statements(bt_survey *survey, const bt_program *program) {
    /* For each depth, the words of the innermost option that leads there. */
    const char *labels[UINT8_MAX + 2] = {0};
    BT_EACH (i, program->statements) {
        const bt_statement *statement = program->statements.at[i];
        bt_statement_kind kind = statement->kind;
        bt_vertex *node = node_named(survey, statement->node->title->name);
        const char *label =
            kind == BT_IS_OPTION ? words_of(survey, statement) : labels[statement->depth];
        labels[statement->depth + 1] = label;
        if (kind == BT_IS_LINE || kind == BT_IS_OPTION || kind == BT_IS_COMMAND)
            check_actions(survey, statement, node, label);
        if (kind != BT_IS_JUMP && kind != BT_IS_DETOUR) continue;
        node->roams |= !statement->target;
        if (statement->target)
            bt_graph_link(&survey->graph, node, node_named(survey, statement->target),
                          kind == BT_IS_JUMP ? BT_EDGE_LEADS : BT_EDGE_RETURNS, label);
    }
}

void bt_story_check(bt_survey *survey) {
    if (!survey->story->program) return;
    bt_cast_check_names(survey);
    check_statements(survey, survey->story->program);
}

void bt_story_check_revision(bt_survey *survey, const bt_program *revision) {
    add_nodes(survey, revision);
    check_statements(survey, revision);
}

/* One that says nothing and leads nowhere is there to declare variables. */
static bool is_silent(const bt_program *program, const bt_title *title) {
    bt_walk walk = {0};
    bt_walk_title(program, title, &walk);
    bool silent = true;
    BT_EACH (i, walk) silent &= walk.at[i]->kind == BT_IS_HEADER || walk.at[i]->kind == BT_IS_OTHER;
    BT_FREE(walk);
    return silent;
}

void bt_story_check_reach(bt_survey *survey) {
    const bt_program *program = survey->story->program;
    bt_graph_reach(&survey->graph);
    for (uint32_t i = 0; program && i < program->titles.count && !survey->partial; i++) {
        const bt_title *title = program->titles.at[i];
        if (!title->first || node_named(survey, title->name)->reached) continue;
        if (is_silent(program, title)) continue;
        bt_spot spot = bt_statement_spot(program->statements.at[title->first->first]);
        bt_note(survey, BT_WARNING, &spot,
                "nothing leads to the node '%s'; jump to it, or make it a scene's 'dialogue'",
                title->name);
    }
}
