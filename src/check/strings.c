#include "check/strings.h"

#include "base/encoding.h"
#include "check/code.h"
#include "check/definitions.h"
#include "check/locales.h"
#include "check/story_notes.h"
#include "check/within.h"
#include "file/path.h"

#include <string.h>

#define UNUSED "unused"

typedef struct {
    bt_survey *survey;
    bt_wire *wire;
    bt_phrases phrases;
    const char *locale; /* the one that was asked for */
    bt_table met;       /* the paths of the tables' files */
} plan;

typedef struct {
    int rows, missing, stale, unused;
} tally;

/* Takes a text from bt_format(), and gives one that lives as long as the survey. */
static const char *kept(bt_survey *survey, char *text) {
    const char *copy = bt_survey_keep(survey, text);
    free(text);
    return copy;
}

static bool needs_tag(const bt_phrase *phrase) {
    return phrase->statement && !phrase->statement->tagged;
}

/* The ids come from the lines' words, so a run that was cut short gives the same ones again. */
static void name_lines(plan *p) {
    bt_table given = {0};
    BT_EACH (i, p->phrases) {
        bt_phrase *phrase = &p->phrases.at[i];
        if (!needs_tag(phrase)) continue;
        char id[] = "line:0000000";
        uint32_t number = bt_hash(phrase->id, strlen(phrase->id));
        do {
            for (int digit = 0; digit < 7; digit++)
                id[strlen("line:") + (size_t)digit] = "0123456789abcdef"[number >> 4 * digit & 15];
            number++;
        } while (bt_table_get(&given, id) ||
                 bt_table_get(&p->survey->story->program->lines_by_id, id));
        phrase->id = bt_survey_keep(p->survey, id);
        bt_table_set(&given, phrase->id, phrase);
    }
    bt_table_free(&given);
}

/* The id of its row. A line that is being tagged may have one under the id that was made of its
 * words. */
static const char *id_in(const bt_sheets *sheets, const bt_phrase *phrase) {
    const char *before = needs_tag(phrase) ? phrase->statement->id : NULL;
    const bt_sheet *sheet = before ? bt_sheets_find(sheets, before) : NULL;
    bool has_text = sheet && *bt_sheet_get(sheet, bt_table_get(&sheet->by_id, before), "text");
    return has_text ? before : phrase->id;
}

static const char *without_unused(const char *state) {
    if (!bt_starts_with(state, UNUSED)) return state;
    state += strlen(UNUSED);
    return state + strspn(state, "; ");
}

static void refresh(const plan *p, const bt_sheet *sheet, bt_row *row, const bt_phrase *phrase) {
    const char *state = without_unused(bt_sheet_get(sheet, row, "state"));
    if (bt_phrase_changed(phrase, sheet, row) && !bt_starts_with(state, BT_STALE))
        state =
            kept(p->survey, bt_format(BT_STALE ", was: %s%s%s", bt_sheet_get(sheet, row, "source"),
                                      *state ? "; " : "", state));
    bt_sheet_set(sheet, row, "id", phrase->id);
    bt_sheet_set(sheet, row, "source", phrase->source);
    bt_sheet_set(sheet, row, "state", state);
    bt_sheet_set(sheet, row, "file", phrase->spot.file ? phrase->spot.file : "");
    bt_sheet_set(sheet, row, "node", phrase->statement ? phrase->statement->node->title->name : "");
    row->placed = true;
}

static const char *const columns[] = {"id", "source", "text", "state", "file", "node", NULL};

/* Whether someone has written in the row: a translation, or a note in a column of their own. */
static bool holds_work(const bt_sheet *sheet, const bt_row *row) {
    if (*bt_sheet_get(sheet, row, "text") || !*bt_sheet_get(sheet, row, "source")) return true;
    BT_EACH (i, row->cells)
        if (*row->cells.at[i] && bt_index_of(columns, sheet->header->cells.at[i]) < 0) return true;
    return false;
}

/* Marks a row that no phrase has claimed, unless a script may show its words. */
static bool retire(const plan *p, const bt_sheet *sheet, bt_row *row) {
    const char *id = bt_sheet_get(sheet, row, "id"),
               *state = without_unused(bt_sheet_get(sheet, row, "state"));
    if (!*id || (bt_starts_with(id, "text:") && bt_code_quotes(p->survey, id + strlen("text:"))))
        return false;
    bt_sheet_set(sheet, row, "state",
                 kept(p->survey, bt_format(UNUSED "%s%s", *state ? "; " : "", state)));
    return true;
}

/* Where a phrase is written. */
typedef struct {
    const bt_sheet *sheet;
    bt_row *row; /* NULL for a new one */
} home;

/* By phrase. A row stays in its file, and a new one joins that of the phrase before it. */
static const home *homes_in(const plan *p, const bt_sheets *sheets) {
    home *homes = bt_arena_alloc(&p->survey->arena, p->phrases.count * sizeof *homes);
    BT_EACH (i, p->phrases) {
        const char *id = id_in(sheets, &p->phrases.at[i]);
        const bt_sheet *sheet = bt_sheets_find(sheets, id);
        homes[i] = sheet ? (home){sheet, bt_table_get(&sheet->by_id, id)}
                         : (home){i ? homes[i - 1].sheet : sheets->at, NULL};
    }
    return homes;
}

static tally write_rows(const plan *p, const char *locale, const home *homes, bt_sheet *sheet,
                        bt_text *text) {
    tally counts = {0};
    BT_EACH (i, p->phrases) {
        if (homes[i].sheet != sheet) continue;
        bt_row *row = homes[i].row;
        counts.rows++;
        if (!row) row = bt_sheet_add_row(sheet);
        refresh(p, sheet, row, &p->phrases.at[i]);
        counts.missing += !*bt_sheet_get(sheet, row, "text") &&
                          !bt_phrase_is_built_in(p->survey, &p->phrases.at[i], locale);
        counts.stale += bt_starts_with(bt_sheet_get(sheet, row, "state"), BT_STALE);
        bt_sheet_write(sheet, row, text);
    }
    BT_EACH (i, sheet->rows) {
        bt_row *row = sheet->rows.at[i];
        if (row->placed || !holds_work(sheet, row)) continue;
        counts.unused += retire(p, sheet, row);
        bt_sheet_write(sheet, row, text);
    }
    return counts;
}

static bool has_row_to_rename(const plan *p, const bt_sheets *sheets) {
    BT_EACH (i, p->phrases)
        if (needs_tag(&p->phrases.at[i]) && bt_sheets_find(sheets, p->phrases.at[i].statement->id))
            return true;
    return false;
}

/* A file that is not there yet gives an empty sheet. One that has been met is passed over. */
static bool add_sheet(plan *p, const char *given, bt_sheets *sheets, bt_error *error) {
    const char *path = kept(p->survey, bt_path_clean(given));
    const bt_file *file = bt_table_get(&p->survey->folder->by_path, path);
    bt_sheet sheet;
    if (bt_table_get(&p->met, path)) return true;
    bt_table_set(&p->met, path, p);
    if (file && file->error.code) return bt_error_copy(error, &file->error), false;
    if (!bt_sheet_read(&sheet, path, file && file->text ? file->text : "", error)) return false;
    BT_PUSH(*sheets, sheet);
    return true;
}

static void put_sheet(const plan *p, const char *locale, const home *homes, bt_sheet *sheet) {
    bt_text text = {0};
    for (const char *const *name = columns; *name; name++) bt_sheet_add_column(sheet, *name);
    bt_text_format(&text, "%s", sheet->preamble);
    bt_sheet_write(sheet, sheet->header, &text);
    tally counts = write_rows(p, locale, homes, sheet, &text);
    bt_put(p->wire, "{sssssisisisi}", "file", sheet->file, "text", text.at, "rows", counts.rows,
           "missing", counts.missing, "stale", counts.stale, "unused", counts.unused);
    BT_FREE(text);
}

/* A table that was not asked for is only touched to follow the lines' new ids. */
static bool put_table(plan *p, const char *locale, const bt_json *entry, bt_error *error) {
    bt_sheets sheets = {0};
    bool fine = true;
    for (const bt_json *path = bt_sheet_first_path(entry); fine && path;
         path = bt_sheet_next_path(path))
        fine = add_sheet(p, path->valuestring, &sheets, error);
    if (fine && sheets.count && (locale == p->locale || has_row_to_rename(p, &sheets))) {
        const home *homes = homes_in(p, &sheets);
        BT_EACH (i, sheets) put_sheet(p, locale, homes, &sheets.at[i]);
    }
    bt_sheets_free(&sheets);
    return fine;
}

static void put_insertion(const plan *p, bt_spot spot, const char *text) {
    bt_put(p->wire, "{sssisiss}", "file", spot.file, "line", (int)spot.line, "column",
           (int)spot.column, "text", text);
}

static void put_tag(const plan *p, const bt_phrase *phrase) {
    bt_origin end = phrase->statement->origin;
    for (end.at = phrase->statement->end; bt_is_space(end.at[-1]);) end.at--;
    put_insertion(p, (bt_spot){end.file, .line = end.line, .column = bt_origin_column(&end)},
                  kept(p->survey, bt_format(" #%s", phrase->id)));
}

/* Adds a member at the end of a map in project.json, laid out as the one before it. */
static void put_member(const plan *p, const bt_json *map, const char *member) {
    const bt_definition *project = p->survey->project;
    const char *text = project->file->text,
               *end = bt_members_end(bt_json_locate(text, project->root, map));
    const char *first = map->child ? bt_json_locate(text, project->root, map->child) : end,
               *gap = first;
    while (bt_is_space(gap[-1]) && *gap != '\n') gap--;
    bt_spot spot = {.file = project->file->path};
    bt_position(text, end, &spot.line, &spot.column);
    put_insertion(p, spot,
                  kept(p->survey, bt_format("%s%.*s%s", map->child ? "," : "", (int)(first - gap),
                                            gap, member)));
}

static void put_insertions(const plan *p, const char *locale, const char *new_path) {
    const bt_json *project = p->survey->project->json, *locales = bt_json_get(project, "locales");
    bt_put(p->wire, "s[", "insertions");
    BT_EACH (i, p->phrases)
        if (needs_tag(&p->phrases.at[i])) put_tag(p, &p->phrases.at[i]);
    if (new_path)
        put_member(p, locales ? locales : project,
                   kept(p->survey,
                        bt_format(locales ? "\"%s\": \"%s\"" : "\"locales\": { \"%s\": \"%s\" }",
                                  locale, new_path)));
    bt_put(p->wire, "]s[", "lines");
    BT_EACH (i, p->phrases) bt_put(p->wire, "s", p->phrases.at[i].source);
    bt_put(p->wire, "]");
}

static bool put_tables(plan *p, const bt_json *entry, bt_error *error) {
    bt_put(p->wire, "s[", "tables");
    if (!put_table(p, p->locale, entry, error)) return false;
    BT_JSON_EACH (other, bt_json_get(p->survey->project->json, "locales"))
        if (!put_table(p, other->string, other, error)) return false;
    bt_put(p->wire, "]");
    return true;
}

bool bt_strings_plan(bt_survey *survey, const char *locale, bt_wire *wire, bt_error *error) {
    if (!survey->project || survey->partial)
        return bt_fail(error, BT_STATE, "some files cannot be read");
    if (cJSON_IsObject(bt_json_get(survey->project->json, "story")))
        return bt_fail(error, BT_INVALID,
                       "project.json: the story is inline; move it to .yarn files, and list those");
    const bt_json *entry = NULL;
    BT_JSON_EACH (it, bt_json_get(survey->project->json, "locales"))
        if (bt_equal_folded(it->string, locale)) entry = it;
    const char *path = entry ? NULL : kept(survey, bt_format("story/%s.csv", locale));
    bt_json *added = path ? cJSON_CreateString(path) : NULL;

    plan p = {survey, wire, bt_phrases_of(survey), locale, {0}};
    name_lines(&p);
    bt_put(wire, "{");
    bool fine = put_tables(&p, entry ? entry : added, error);
    put_insertions(&p, locale, path);
    bt_put(wire, "}");
    BT_FREE(p.phrases);
    bt_table_free(&p.met);
    cJSON_Delete(added);
    return fine;
}
