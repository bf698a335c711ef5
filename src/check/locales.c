#include "check/locales.h"

#include "check/cells.h"
#include "check/definitions.h"
#include "check/markup.h"
#include "check/story_notes.h"
#include "check/values.h"

#include <string.h>

enum { MOST_LISTED = 20 }; /* of one table's missing rows */

static bool has_words(const bt_statement *statement) {
    if ((statement->kind != BT_IS_LINE && statement->kind != BT_IS_OPTION) || statement->shadowed)
        return false;
    bt_line line = bt_render_statement(statement, BT_UNKNOWN_VALUE);
    bool found = line.text.count;
    bt_line_free(&line);
    return found;
}

static bool has_letters(const char *text) {
    while (*text && (uint8_t)*text < 0x80 && (bt_lower(*text) < 'a' || bt_lower(*text) > 'z'))
        text++;
    return *text;
}

/* A table's cells are read trimmed, so the words are too. */
static bt_phrase named_by_words(bt_survey *survey, const char *prefix, const char *words) {
    char *whole = bt_format("%s%s", prefix, words), *id = bt_survey_keep(survey, whole);
    free(whole);
    for (size_t end = strlen(id); bt_is_space(id[end - 1]);) id[--end] = '\0';
    const char *source = id + strlen(prefix);
    while (bt_is_space(*source)) source++;
    return (bt_phrase){.id = id, .source = source};
}

static void add_text(bt_survey *survey, bt_phrases *phrases, bt_table *seen, bt_label label,
                     bool is_value) {
    bt_phrase phrase = named_by_words(survey, "text:", label.words);
    if (label.value_count) phrase.source = named_by_words(survey, "text:", label.source).source;
    phrase.spot = label.spot;
    phrase.value_count = label.value_count;
    phrase.is_value = is_value;
    if (has_letters(phrase.source) && !bt_table_get(seen, phrase.id)) BT_PUSH(*phrases, phrase);
    bt_table_set(seen, phrase.id, seen);
}

bt_phrases bt_phrases_of(bt_survey *survey) {
    bt_phrases phrases = {0};
    const bt_program *program = survey->story->program;
    for (uint32_t i = 0; program && i < program->statements.count; i++) {
        const bt_statement *line = program->statements.at[i];
        if (has_words(line))
            BT_PUSH(phrases, (bt_phrase){line->id, line->text, bt_statement_spot(line), line,
                                         line->value_count, false});
    }
    bt_table seen = {0};
    BT_EACH (i, survey->labels) add_text(survey, &phrases, &seen, survey->labels.at[i], false);
    bt_shown_values values = bt_values_shown(survey);
    BT_EACH (i, values)
        add_text(survey, &phrases, &seen, (bt_label){values.at[i].name, .spot = values.at[i].spot},
                 true);
    BT_FREE(values);
    const bt_json *title = bt_json_get(survey->project->json, "title");
    if (title)
        add_text(survey, &phrases, &seen,
                 (bt_label){title->valuestring, .spot = bt_definition_spot(survey->project, title)},
                 true);
    bt_table_free(&seen);
    BT_JSON_EACH (word, program ? bt_json_get(survey->glue, "words") : NULL)
        BT_PUSH(phrases, named_by_words(survey, "ui:", word->valuestring));
    return phrases;
}

bool bt_phrase_is_built_in(const bt_survey *survey, const bt_phrase *phrase, const char *locale) {
    char *language = bt_copy_span(locale, strcspn(locale, "-"));
    bool found = false;
    BT_JSON_EACH (known, bt_json_get(survey->glue, "languages"))
        found |= bt_equal_folded(known->valuestring, language);
    free(language);
    return found && !phrase->spot.file;
}

bool bt_phrase_changed(const bt_phrase *phrase, const bt_sheet *sheet, const bt_row *row) {
    const char *source = bt_sheet_get(sheet, row, "source");
    return phrase->statement && *bt_sheet_get(sheet, row, "text") && *source &&
           !bt_equal(source, phrase->source);
}

/* Each of a line's actions on a row of its own, for comparing. The caller frees it. */
static char *actions_of(const bt_line *line) {
    bt_text text = {0};
    BT_EACH (i, line->spans) {
        const bt_action *action = &line->spans.at[i].action;
        if (action->name) bt_text_format(&text, "\n%s", action->name);
        BT_EACH (j, action->arguments) bt_text_format(&text, ",%s", action->arguments.at[j].text);
    }
    return text.at;
}

static void check_values(bt_survey *survey, const bt_spot *spot, uint32_t count, const char *text) {
    for (uint32_t i = 0; i < count; i++) {
        char *value = bt_format("{%u}", i);
        if (!strstr(text, value))
            bt_note(survey, BT_WARNING, spot, "this translation lacks the source's %s; put it in",
                    value);
        free(value);
    }
}

/* A translation is played in place of the source, with its own markup, and its own actions if it
 * has any. */
static void check_line(bt_survey *survey, const bt_spot *spot, const bt_statement *statement,
                       const char *text) {
    bt_statement translated = *statement;
    translated.text = text;
    bt_line source = bt_render_statement(statement, BT_UNKNOWN_VALUE),
            line = bt_render_statement(&translated, BT_UNKNOWN_VALUE);
    char *expected = actions_of(&source), *found = actions_of(&line);
    bool faulty = bt_markup_check(survey, spot, line.label ? line.label : &line,
                                  statement->kind == BT_IS_OPTION);
    if (!faulty && line.warning.code && !source.warning.code)
        bt_note_error(survey, BT_WARNING, spot, &line.warning);
    else if (!faulty && found && !bt_equal(expected, found))
        bt_note(survey, BT_WARNING, spot,
                "this translation's [actions] differ from the source's; copy them unchanged");
    else if (!faulty && !found && expected && strstr(expected, "\nPause"))
        bt_note(survey, BT_WARNING, spot,
                "this translation lacks the source's [Pause], which then falls at its end; put it "
                "where the reader is to wait");
    check_values(survey, spot, statement->value_count, text);
    free(expected);
    free(found);
    bt_line_free(&source);
    bt_line_free(&line);
}

static void check_table(bt_survey *survey, const char *locale, const bt_sheets *sheets) {
    bt_phrases phrases = bt_phrases_of(survey);
    const char *own = bt_json_text(survey->project->json, "locale");
    bool only_interface = bt_equal_folded(locale, own ? own : "en");
    uint32_t listed = 0, unlisted = 0;
    BT_EACH (i, phrases) {
        const bt_phrase *phrase = &phrases.at[i];
        const bt_sheet *sheet = bt_sheets_find(sheets, phrase->id);
        if (!sheet) sheet = sheets->at;
        const bt_row *row = bt_table_get(&sheet->by_id, phrase->id);
        const char *text = bt_sheet_get(sheet, row, "text");
        bt_spot spot = {.file = sheet->file, .line = row ? row->line : 1};
        if (!*text && phrase->spot.file && only_interface) continue;
        if (!row && phrase->is_value) continue;
        if (!*text && bt_phrase_is_built_in(survey, phrase, locale)) continue;
        if (!*text && phrase->spot.file && listed++ < MOST_LISTED)
            bt_note(survey, BT_WARNING, &phrase->spot, "no '%s' translation of '%s'; %s %s", locale,
                    phrase->source, row ? "fill in its row of" : "run: butai strings",
                    row ? sheet->file : locale);
        else if (!*text)
            unlisted++;
        else if (bt_phrase_changed(phrase, sheet, row) ||
                 bt_starts_with(bt_sheet_get(sheet, row, "state"), BT_STALE))
            bt_note(survey, BT_WARNING, &spot,
                    "the translation of %s is stale; run 'butai strings %s', revise it, and empty "
                    "its 'state'",
                    phrase->id, locale);
        else if (phrase->statement)
            check_line(survey, &spot, phrase->statement, text);
        else if (!strstr(text, "{$")) /* which gives a value by its name */
            check_values(survey, &spot, phrase->value_count, text);
    }
    if (unlisted)
        bt_note(survey, BT_WARNING, &(bt_spot){.file = sheets->at->file},
                "no '%s' translation of %u%s lines or menu words; run 'butai strings %s', and fill "
                "in the empty rows",
                locale, unlisted, listed ? " more" : "", locale);
    BT_FREE(phrases);
}

/* Within one file that is an error of the reader's. */
static void check_overridden(bt_survey *survey, const bt_sheets *sheets, const bt_sheet *sheet) {
    BT_EACH (i, sheet->rows) {
        const bt_row *row = sheet->rows.at[i];
        const char *id = bt_sheet_get(sheet, row, "id"), *text = bt_sheet_get(sheet, row, "text");
        const bt_sheet *last = *id && *text ? bt_sheets_find(sheets, id) : sheet;
        if (last != sheet &&
            !bt_equal(text, bt_sheet_get(last, bt_table_get(&last->by_id, id), "text")))
            bt_note(survey, BT_WARNING, &(bt_spot){.file = sheet->file, .line = row->line},
                    "'%s' has another text in %s, which is the one shown; remove one row", id,
                    last->file);
    }
}

/* Returns whether it could be read. */
static bool add_sheet(bt_survey *survey, const bt_json *path, bt_sheets *sheets) {
    bt_spot spot = bt_definition_spot(survey->project, path);
    bt_file *file = bt_expect_file(survey, &spot, path->valuestring, "string table");
    if (file && file->error.code == BT_LIMIT) {
        bt_note(survey, BT_ERROR, &(bt_spot){.file = file->path},
                "%s, each with the header, and give 'locales' the list of them",
                bt_error_reason(&file->error));
        return false;
    }
    const char *text = bt_expect_text(survey, file);
    bt_sheet sheet;
    bt_error error = {0};
    if (!file || !text) return false;
    if (!bt_sheet_read(&sheet, file->path, *text ? text : "\n", &error)) {
        bt_note_error(survey, BT_ERROR, NULL, &error);
        return false;
    }
    bt_cells_check(survey, &sheet);
    BT_PUSH(*sheets, sheet);
    return true;
}

void bt_locales_check(bt_survey *survey) {
    /* `butai strings` may be about to take up a table that the project does not name yet. */
    BT_EACH (i, survey->folder->files)
        if (bt_ends_with(survey->folder->files.at[i]->path, ".csv"))
            bt_file_text(survey->folder->files.at[i]);

    BT_JSON_EACH (entry, bt_json_get(survey->project->json, "locales")) {
        bt_sheets sheets = {0};
        bool is_whole = true;
        for (const bt_json *path = bt_sheet_first_path(entry); path;
             path = bt_sheet_next_path(path))
            is_whole &= add_sheet(survey, path, &sheets);
        if (is_whole && sheets.count) check_table(survey, entry->string, &sheets);
        BT_EACH (i, sheets) check_overridden(survey, &sheets, &sheets.at[i]);
        bt_sheets_free(&sheets);
    }
}
