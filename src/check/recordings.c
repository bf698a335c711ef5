#include "check/recordings.h"

#include "check/code.h"
#include "check/definitions.h"
#include "check/story_notes.h"
#include "file/path.h"
#include "player/action/files.h"
#include "player/dialogue/recordings.h"

#include <string.h>

/* Of one kind of warning in one locale. The rest are told in brief. */
enum { MOST_LISTED = 10 };

/* A line, and what one locale has for it. */
typedef struct {
    const bt_statement *statement;
    const char *name;   /* NULL if it has no tag */
    const char *absent; /* the first of its paths that has no file; else NULL */
    bool recorded;      /* one of them has */
    bool lacking;       /* it has words, and neither a recording nor a `Play voice` */
} take;

typedef BT_ARRAY(take) takes;

static const char *pattern_of(const bt_survey *survey) {
    return bt_json_text(survey->project->json, "voice");
}

/* The story's own first. The caller frees the list. */
static bt_json *locales_of(const bt_survey *survey) {
    const char *own = bt_json_text(survey->project->json, "locale");
    bt_json *locales = cJSON_CreateArray();
    cJSON_AddItemToArray(locales, cJSON_CreateString(own ? own : "en"));
    BT_JSON_EACH (table, bt_json_get(survey->project->json, "locales"))
        if (table->string && !bt_equal(table->string, locales->child->valuestring))
            cJSON_AddItemToArray(locales, cJSON_CreateString(table->string));
    return locales;
}

static bool needs_recording(const bt_survey *survey, const bt_statement *statement) {
    bt_line line = bt_render_statement(statement, BT_UNKNOWN_VALUE);
    bt_json *given = bt_voice_given(survey->core, survey->story->program, statement);
    bool needs = line.text.count && !given;
    cJSON_Delete(given);
    bt_line_free(&line);
    return needs;
}

static take take_of(bt_survey *survey, const char *locale, const bt_statement *statement) {
    take self = {.statement = statement};
    bt_spot spot = bt_statement_spot(statement);
    char *name = bt_recording_name(statement);
    bt_json *paths = name ? bt_recording_paths(pattern_of(survey), locale, name) : NULL;
    if (name) self.name = bt_survey_keep(survey, name);
    BT_JSON_EACH (path, paths) {
        bt_file *file = bt_folder_get(survey->folder, path->valuestring);
        bt_name_file(survey, &spot, file);
        self.recorded |= file != NULL;
        if (!file && !self.absent) self.absent = bt_survey_keep(survey, path->valuestring);
    }
    self.lacking = !self.recorded && needs_recording(survey, statement);
    cJSON_Delete(paths);
    free(name);
    return self;
}

/* In the order of the source. The caller frees the array. */
static takes takes_of(bt_survey *survey, const char *locale) {
    const bt_program *program = survey->story->program;
    takes all = {0};
    BT_EACH (i, program->statements)
        if (program->statements.at[i]->kind == BT_IS_LINE)
            BT_PUSH(all, take_of(survey, locale, program->statements.at[i]));
    return all;
}

static void note_lacking(bt_survey *survey, const char *what, const take *line) {
    bt_spot spot = bt_statement_spot(line->statement);
    if (line->name)
        bt_note(survey, BT_WARNING, &spot, "no %s of this line; add %s", what, line->absent);
    else
        bt_note(
            survey, BT_WARNING, &spot,
            "no %s of this line, which has no id; give it a #line: tag, as 'butai strings' does",
            what);
}

/* One warning for those of a file that lack a recording, from `first` on, as in "12-40, 44".
 * Returns where the next file begins. */
static uint32_t note_rest_of_file(bt_survey *survey, const char *what, const takes *all,
                                  uint32_t first) {
    bt_spot spot = bt_statement_spot(all->at[first].statement);
    uint32_t end = first, count = 0;
    while (end < all->count && bt_equal(all->at[end].statement->origin.file, spot.file)) end++;
    bt_text rows = {0};
    for (uint32_t i = first; i < end; i++) {
        if (!all->at[i].lacking) continue;
        uint32_t row = all->at[i].statement->origin.line;
        if (i == first || !all->at[i - 1].lacking)
            bt_text_format(&rows, "%s%u", count ? ", " : "", row);
        else if (i + 1 == end || !all->at[i + 1].lacking)
            bt_text_format(&rows, "-%u", row);
        count++;
    }
    if (count == 1)
        note_lacking(survey, what, &all->at[first]);
    else
        bt_note(survey, BT_WARNING, &spot, "no %s of %u more lines in this file: %s", what, count,
                rows.at);
    BT_FREE(rows);
    return end;
}

static void check_lacking(bt_survey *survey, const char *what, const takes *all) {
    for (uint32_t i = 0, listed = 0; i < all->count;) {
        if (!all->at[i].lacking)
            i++;
        else if (listed++ < MOST_LISTED)
            note_lacking(survey, what, &all->at[i++]);
        else
            i = note_rest_of_file(survey, what, all, i);
    }
}

/* A browser asks only for the first format that it can play. */
static void check_formats(bt_survey *survey, const char *what, const takes *all) {
    uint32_t count = 0;
    bt_spot first_unlisted = {0};
    BT_EACH (i, *all) {
        if (!all->at[i].recorded || !all->at[i].absent) continue;
        bt_spot spot = bt_statement_spot(all->at[i].statement);
        if (count == MOST_LISTED) first_unlisted = spot;
        if (count++ < MOST_LISTED)
            bt_note(survey, BT_WARNING, &spot,
                    "the %s of this line lacks a format, so some browsers will be silent; add %s",
                    what, all->at[i].absent);
    }
    if (count > MOST_LISTED)
        bt_note(survey, BT_WARNING, &first_unlisted,
                "the %s lacks a format for %u more, from here on", what, count - MOST_LISTED);
}

static void check_locale(bt_survey *survey, const char *locale) {
    takes all = takes_of(survey, locale);
    bool any = false;
    BT_EACH (i, all) any |= all.at[i].recorded;
    char *what = bt_find_text(pattern_of(survey), "{locale}") ? bt_format("'%s' recording", locale)
                                                              : bt_copy("recording");
    if (any) check_lacking(survey, what, &all);
    check_formats(survey, what, &all);
    free(what);
    BT_FREE(all);
}

/* Whether some locale and id would make this path of a pattern, in any letter case. */
static bool fits(const char *pattern, const char *path) {
    for (; *pattern != '{'; pattern++, path++)
        if (!*pattern || bt_lower(*pattern) != bt_lower(*path)) return !*pattern && !*path;
    while (*path && *path++ != '/')
        if (fits(strchr(pattern, '}') + 1, path)) return true;
    return false;
}

static bool is_stray(const bt_survey *survey, const bt_json *patterns, const bt_file *file) {
    if (file->named || bt_code_quotes(survey, file->path)) return false;
    bool found = false;
    BT_JSON_EACH (pattern, patterns) {
        char *clean = bt_path_clean(pattern->valuestring);
        found |= fits(clean, file->path);
        free(clean);
    }
    return found;
}

static void check_strays(bt_survey *survey, const bt_json *patterns, const bt_spot *spot) {
    uint32_t count = 0;
    BT_EACH (i, survey->folder->files) {
        const bt_file *file = survey->folder->files.at[i];
        if (is_stray(survey, patterns, file) && count++ < MOST_LISTED)
            bt_note(survey, BT_WARNING, spot,
                    "%s is the recording of no line; mend its name or letter case, or remove it",
                    file->path);
    }
    if (count > MOST_LISTED)
        bt_note(survey, BT_WARNING, spot, "yet more recordings belong to no line: %u",
                count - MOST_LISTED);
}

static bool check_pattern(const char *pattern, bt_error *error) {
    for (const char *at = pattern; (at = strchr(at, '{')); at++)
        if (!bt_starts_with(at, "{id}") && !bt_starts_with(at, "{locale}"))
            return bt_fail(error, BT_INVALID,
                           "the voice's path cannot hold '%.*s}'; write {id} or {locale}",
                           (int)strcspn(at, "}"), at);
    if (!bt_find_text(pattern, "{id}"))
        return bt_fail(
            error, BT_INVALID,
            "the voice's path '%s' has no {id}; write a path like voice/{locale}/{id}.ogg",
            pattern);
    if (!bt_is_remote(pattern) && (*pattern == '/' || bt_starts_with(pattern, "../")))
        return bt_fail(
            error, BT_INVALID,
            "the voice's path '%s' is outside the project's folder; give the path from there",
            pattern);
    return true;
}

/* The patterns, if they are sound and lead into the folder, and the story is whole; else NULL. */
static bt_json *local_patterns(const bt_survey *survey, bt_error *error) {
    bt_json *patterns = bt_choices(pattern_of(survey));
    bool usable = survey->story->program;
    BT_JSON_EACH (pattern, patterns)
        usable &= !error->code && check_pattern(pattern->valuestring, error) &&
                  !bt_is_remote(pattern->valuestring);
    if (usable) return patterns;
    cJSON_Delete(patterns);
    return NULL;
}

void bt_recordings_check(bt_survey *survey) {
    if (!pattern_of(survey)) return;
    bt_spot spot = bt_definition_spot(survey->project, bt_json_get(survey->project->json, "voice"));
    bt_error error = {0};
    bt_json *patterns = local_patterns(survey, &error);
    if (error.code) bt_note_error(survey, BT_ERROR, &spot, &error);
    if (!patterns) return;
    bt_json *locales = locales_of(survey);
    BT_JSON_EACH (locale, locales)
        if (locale == locales->child || bt_find_text(pattern_of(survey), "{locale}"))
            check_locale(survey, locale->valuestring);
    if (!survey->partial) check_strays(survey, patterns, &spot);
    cJSON_Delete(locales);
    cJSON_Delete(patterns);
}

/* Names the lines that have a recording, or those that have none, whichever is shorter. */
static void put_locale(bt_survey *survey, const char *locale, bt_wire *wire) {
    takes all = takes_of(survey, locale);
    bt_text with = {0}, without = {0};
    bt_text_format(&with, BT_RECORDED_ONLY);
    bt_text_format(&without, BT_RECORDED_ALL_BUT);
    BT_EACH (i, all)
        if (all.at[i].name)
            bt_text_format(all.at[i].recorded ? &with : &without, "%s ", all.at[i].name);
    bt_put(wire, "ss", locale, with.count < without.count ? with.at : without.at);
    BT_FREE(with);
    BT_FREE(without);
    BT_FREE(all);
}

void bt_recordings_put(bt_survey *survey, bt_wire *wire) {
    bt_error error = {0};
    bt_json *patterns = survey->project ? local_patterns(survey, &error) : NULL;
    bt_error_clear(&error);
    if (!patterns) return;
    bt_json *locales = locales_of(survey);
    bt_put(wire, "{");
    BT_JSON_EACH (locale, locales) put_locale(survey, locale->valuestring, wire);
    bt_put(wire, "}");
    cJSON_Delete(locales);
    cJSON_Delete(patterns);
}
