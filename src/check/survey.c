#include "check/survey.h"

#include "file/path.h"

#include <string.h>

/* Nobody reads more. */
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

static bt_positions *positions_of(const bt_survey *survey, const bt_spot *spot) {
    bt_file *file = bt_table_get(&survey->folder->by_path, spot->file);
    assert(file->text == spot->text);
    return &file->positions;
}

const char *bt_spot_locate(const bt_survey *survey, const bt_spot *spot) {
    if (spot->at) return spot->at;
    return bt_positions_locate(positions_of(survey, spot), spot->text, spot->root, spot->node);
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
    if (spot->words.at) finding.column = bt_stretch_blame(spot->words, message.at);
    if (spot->text)
        bt_positions_find(positions_of(survey, spot), spot->text, bt_spot_locate(survey, spot),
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

void bt_name_file(bt_survey *survey, const bt_spot *spot, bt_file *file) {
    if (!file) return;
    if (file->defect && !file->named)
        bt_note(survey, BT_WARNING, spot, "'%s' %s", file->path, file->defect);
    file->named = true;
}

bt_file *bt_expect_file(bt_survey *survey, const bt_spot *spot, const char *path,
                        const char *what) {
    if (bt_is_remote(path)) return NULL;
    bt_error error = {0};
    bt_file *file = bt_folder_find(survey->folder, path, what, &error);
    if (error.code) bt_note_error(survey, BT_ERROR, spot, &error);
    bt_name_file(survey, spot, file);
    return file;
}

const char *bt_expect_text(bt_survey *survey, bt_file *file) {
    if (file && file->error.code)
        bt_note(survey, BT_ERROR, &(bt_spot){.file = file->path}, "%s",
                bt_error_reason(&file->error));
    if (file && file->stray.code)
        bt_note(
            survey, BT_WARNING,
            &(bt_spot){file->path, .line = file->stray.line, .column = file->stray.column},
            "this byte is not UTF-8, so the whole file is read as Windows-1252, and its letters "
            "may be garbled; save it as UTF-8");
    return file ? bt_file_text(file) : NULL;
}

void bt_explain_unlisted(const bt_survey *survey, bt_error *error) {
    const char *reason = bt_error_reason(error), *quote = strchr(reason, '\'');
    if (!quote) return;
    char *name = bt_copy_span(quote + 1, strcspn(quote + 1, "'"));
    const bt_file *file = bt_table_get(&survey->unlisted_names, name);
    if (file && (*name == '$' || bt_starts_with(reason, "no node"))) {
        char *message = bt_format("%.*s; it is in %s, so add that file to the project's 'story'",
                                  (int)(reason - error->message + (int)strcspn(reason, ";")),
                                  error->message, file->path);
        free(error->message);
        error->message = message;
    }
    free(name);
}

bt_vertex *bt_expect_vertex(bt_survey *survey, const bt_spot *spot, bt_vertex_kind kind,
                            const char *name) {
    bool scene = kind == BT_VERTEX_SCENE;
    bt_vertex *vertex = bt_graph_find(&survey->graph, kind, name);
    if (vertex || survey->graph.incomplete[kind]) return vertex;

    char *path = bt_name_to_path(BT_MEDIA_SCENE, name);
    if (scene) bt_folder_get(survey->folder, path); /* so that it is among the `missed` */
    free(path);
    bt_suggestion suggestion = bt_names_suggest(&survey->graph.names[kind], name);
    char *mend = scene ? bt_format("add scenes/%s.json", name)
                       : bt_copy("add one with that title, in a file of the project's 'story'");
    bt_error error = {0};
    bt_fail(&error, BT_NOT_FOUND, "no %s '%s'", scene ? "scene" : "node", name);
    if (suggestion.best && bt_equal_folded(suggestion.best, name))
        bt_fail(&error, BT_NOT_FOUND, "%s; mind the letter case, and write '%s'", error.message,
                suggestion.best);
    else
        bt_error_mend(&error, &suggestion, mend);
    bt_explain_unlisted(survey, &error);
    bt_note_error(survey, BT_ERROR, spot, &error);
    free(mend);
    return NULL;
}
