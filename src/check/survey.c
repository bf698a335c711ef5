#include "check/survey.h"

#include "base/encoding.h"
#include "base/suggest.h"
#include "file/path.h"

#include <string.h>

/* Each costs a pass over its file, and nobody reads more. */
enum { MOST_FINDINGS = 2000 };

char *bt_survey_keep(bt_survey *survey, const char *text) {
    return bt_arena_copy(&survey->arena, text, strlen(text));
}

bt_label *bt_survey_label(bt_survey *survey, const char *words, bt_spot spot) {
    if (!words || !*words) return NULL;
    const char *kept = bt_survey_keep(survey, words);
    BT_PUSH(survey->labels, (bt_label){kept, kept, 0, spot});
    return &BT_LAST(survey->labels);
}

/* Warnings leave room for errors, which decide whether a build goes ahead. */
bool bt_has_room_for_finding(const bt_survey *survey, bt_severity severity) {
    return survey->findings.count < (severity == BT_ERROR ? MOST_FINDINGS : MOST_FINDINGS / 2);
}

void bt_note(bt_survey *survey, bt_severity severity, const bt_spot *spot, const char *format,
             ...) {
    if (!bt_has_room_for_finding(survey, severity)) return;
    bt_text message = {0};
    va_list values;
    va_start(values, format);
    bt_text_format_list(&message, format, values);
    va_end(values);

    bt_finding finding = {severity, bt_survey_keep(survey, spot->file),
                          bt_survey_keep(survey, message.at), spot->line ? spot->line : 1,
                          spot->column ? spot->column : 1};
    if (spot->text)
        bt_position(spot->text,
                    spot->at ? spot->at : bt_json_locate(spot->text, spot->root, spot->node),
                    &finding.line, &finding.column);
    BT_PUSH(survey->findings, finding);
    BT_FREE(message);
}

void bt_note_error(bt_survey *survey, bt_severity severity, const bt_spot *spot, bt_error *error) {
    bt_spot own = {.file = error->file ? error->file : "project.json",
                   .line = error->line,
                   .column = error->column};
    bt_note(survey, severity, spot ? spot : &own, "%s", bt_error_reason(error));
    bt_error_clear(error);
}

static int compare(const void *left, const void *right) {
    const bt_finding *a = left, *b = right;
    int order = strcmp(a->file, b->file);
    if (order) return order;
    if (a->line != b->line) return a->line < b->line ? -1 : 1;
    if (a->column != b->column) return a->column < b->column ? -1 : 1;
    return strcmp(a->message, b->message);
}

void bt_findings_put(bt_survey *survey, bt_wire *wire) {
    bt_finding *all = survey->findings.at;
    if (survey->findings.count) qsort(all, survey->findings.count, sizeof *all, compare);
    bt_put(wire, "[");
    BT_EACH (i, survey->findings)
        if (!i || compare(&all[i - 1], &all[i]) != 0)
            bt_put(wire, "{sssisissss}", "file", all[i].file, "line", (int)all[i].line, "column",
                   (int)all[i].column, "severity",
                   all[i].severity == BT_ERROR ? "error" : "warning", "message", all[i].message);
    bt_put(wire, "]");
}

bt_file *bt_expect_file(bt_survey *survey, const bt_spot *spot, const char *path,
                        const char *what) {
    if (bt_is_remote(path)) return NULL;
    bt_error error = {0};
    bt_file *file = bt_folder_find(survey->folder, path, what, &error);
    if (error.code) bt_note_error(survey, BT_ERROR, spot, &error);
    if (file) file->named = true;
    return file;
}

const char *bt_expect_text(bt_survey *survey, bt_file *file) {
    if (file && file->error.code)
        bt_note(survey, BT_ERROR, &(bt_spot){.file = file->path}, "%s",
                bt_error_reason(&file->error));
    return file ? bt_file_text(file) : NULL;
}

bt_vertex *bt_expect_vertex(bt_survey *survey, const bt_spot *spot, bt_vertex_kind kind,
                            const char *name) {
    const bt_table *known = &survey->graph.by_name[kind];
    bool scene = kind == BT_VERTEX_SCENE;
    bt_vertex *vertex = bt_graph_find(&survey->graph, kind, name);
    if (vertex || survey->graph.incomplete[kind]) return vertex;

    bt_suggestion suggestion = {.wrong = name};
    for (uint32_t i = 0; i < known->capacity; i++)
        if (known->slots[i].key) bt_suggest(&suggestion, known->slots[i].key);
    char *mend = scene ? bt_format("add scenes/%s.json", name)
                       : bt_copy("add one with that title, in a file of the project's 'story'");
    bt_error error = {0};
    bt_fail(&error, BT_NOT_FOUND, "no %s '%s'", scene ? "scene" : "node", name);
    if (suggestion.best && bt_equal_folded(suggestion.best, name))
        bt_fail(&error, BT_NOT_FOUND, "%s; mind the letter case, and write '%s'", error.message,
                suggestion.best);
    else
        bt_error_mend(&error, &suggestion, mend);
    bt_note_error(survey, BT_ERROR, spot, &error);
    free(mend);
    return NULL;
}
