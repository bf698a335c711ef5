#include "check/built.h"

#include "check/sheet.h"
#include "check/story_notes.h"
#include "load/definition.h"
#include "player/dialogue/chapters.h"
#include "player/dialogue/code.h"
#include "yarn/text/tag.h"

#include <string.h>

/* Some 8 KB after brotli. */
enum { FIRST_CHAPTER = 256 };

unsigned bt_building_code(const bt_building *building) {
    unsigned code = 0;
    BT_EACH (i, building->sources->files)
        code |= bt_code_of_yarn(building->sources->files.at[i].text);
    BT_JSON_EACH (table, building->tables)
        BT_JSON_EACH (text, table)
            if (bt_tags_need_code(text->valuestring)) code |= 1U << BT_CINEMA;
    return code;
}

char *bt_built_name(const bt_json *table, uint32_t chapter) {
    char *first = table ? bt_format("%s.rows.csv", table->string) : bt_copy("story" BT_BUILT_STORY);
    if (!chapter) return first;
    char *name = bt_chapter_path(first, chapter);
    free(first);
    return name;
}

static void put_name(bt_wire *wire, const char *folder, const bt_json *table, uint32_t chapter) {
    char *name = bt_built_name(table, chapter), *path = bt_format("%s%s", folder, name);
    bt_put_text(wire, path);
    free(path);
    free(name);
}

void bt_built_put_keys(const bt_json *tables, const char *folder, bt_wire *wire) {
    bt_put(wire, "s[", "story");
    put_name(wire, folder, NULL, 0);
    bt_put(wire, "]s{", "locales");
    BT_JSON_EACH (table, tables) {
        bt_put_text(wire, table->string);
        put_name(wire, folder, table, 0);
    }
    bt_put(wire, "}");
}

void bt_built_put_chapter(const bt_cut *cut, unsigned code, uint32_t chapter, bt_wire *wire) {
    bt_put(wire, "{");
    if (!chapter) bt_put(wire, "sisi", "chapters", cut->count, "code", code);
    bt_cut_put(cut, chapter, wire);
    bt_put(wire, "}");
}

static void add_row(bt_sheet *sheet, const bt_strings *strings, const char *id) {
    const char *text = id ? bt_strings_get(strings, id, NULL) : NULL;
    if (!text) return;
    bt_row *row = bt_sheet_add_row(sheet);
    bt_sheet_set(sheet, row, "id", id);
    bt_sheet_set(sheet, row, "text", text);
}

static void add_rows(bt_sheet *sheet, const bt_strings *strings, const bt_cut *cut,
                     uint32_t chapter) {
    bt_walk walk = {0};
    bt_cut_walk(cut, chapter, &walk);
    BT_EACH (i, walk)
        add_row(sheet, strings, walk.at[i]->shadowed ? walk.at[i]->shadowed : walk.at[i]->id);
    BT_FREE(walk);
    for (uint32_t i = 0; !chapter && i < strings->by_id.capacity; i++) {
        const char *id = strings->by_id.slots[i].key;
        if (id && !bt_starts_with(id, "line:")) add_row(sheet, strings, id);
    }
}

void bt_built_put_rows(const bt_strings *strings, const bt_cut *cut, uint32_t chapter,
                       bt_wire *wire) {
    bt_sheet sheet;
    bt_error impossible = {0};
    bt_sheet_read(&sheet, "", "id,text", &impossible);
    add_rows(&sheet, strings, cut, chapter);
    bt_text csv = {0};
    bt_sheet_write(&sheet, sheet.header, &csv);
    BT_EACH (i, sheet.rows) bt_sheet_write(&sheet, sheet.rows.at[i], &csv);
    bt_put_text(wire, csv.at);
    BT_FREE(csv);
    bt_sheet_free(&sheet);
}

bt_strings bt_built_strings(const bt_json *table) {
    bt_strings strings = {0};
    BT_JSON_EACH (text, table) {
        bt_strings more = {0};
        bt_error checked = {0};
        bt_strings_read(&more, table->string, (const uint8_t *)text->valuestring,
                        strlen(text->valuestring), &checked);
        bt_strings_add(&strings, &more);
        bt_strings_free(&more);
        bt_error_clear(&checked);
    }
    return strings;
}

static void put_table(const bt_json *table, const bt_cut *cut, bt_wire *wire) {
    bt_strings strings = bt_built_strings(table);
    for (uint32_t chapter = 0; chapter < cut->count; chapter++) {
        put_name(wire, "", table, chapter);
        bt_built_put_rows(&strings, cut, chapter, wire);
    }
    bt_strings_free(&strings);
}

static void put_code(unsigned code, bt_wire *wire) {
    bt_put(wire, "s[", "code");
    for (bt_part part = 0; part < BT_PARTS; part++)
        if (code >> part & 1) bt_put_text(wire, bt_late_file(part));
    bt_put(wire, "]");
}

void bt_built_put(const bt_building *building, const char *folder, bt_wire *wire) {
    bt_cut cut = bt_cut_program(building->program, building->cutting);
    unsigned code = bt_building_code(building);
    bt_put(wire, "{");
    bt_built_put_keys(building->tables, folder, wire);
    bt_put(wire, "s{", "files");
    for (uint32_t chapter = 0; chapter < cut.count; chapter++) {
        put_name(wire, "", NULL, chapter);
        bt_built_put_chapter(&cut, code, chapter, wire);
    }
    BT_JSON_EACH (table, building->tables) put_table(table, &cut, wire);
    bt_put(wire, "}");
    put_code(code, wire);
    bt_put(wire, "}");
    free(cut.chapters);
}

/* The node that the start scene begins, else the one that a game mostly does. */
static const char *opening_of(bt_survey *survey) {
    const char *start = bt_json_text(survey->project->json, "start");
    const bt_resource *scene =
        start ? bt_resource_named(survey->core, BT_MEDIA_SCENE, start) : NULL;
    const char *node = scene ? bt_json_text(scene->json, "dialogue") : NULL;
    return node ? node : "Start";
}

bool bt_file_probes(const bt_file *file) {
    return file->text && strstr(file->text, "has_any_content");
}

static bool is_probed(const bt_folder *folder) {
    BT_EACH (i, folder->files)
        if (bt_file_probes(folder->files.at[i])) return true;
    return false;
}

/* False if one is on another site. */
static bool gather_tables(const bt_survey *survey, bt_json *tables) {
    BT_JSON_EACH (entry, bt_json_get(survey->project->json, "locales")) {
        bt_json *texts = bt_json_set(tables, entry->string, cJSON_CreateArray());
        for (const bt_json *path = bt_sheet_first_path(entry); path;
             path = bt_sheet_next_path(path)) {
            const bt_file *file = bt_folder_get(survey->folder, path->valuestring);
            if (!file || !file->text) return false;
            cJSON_AddItemToArray(texts, cJSON_CreateStringReference(file->text));
        }
    }
    return true;
}

bt_building bt_building_of(bt_survey *survey) {
    const bt_story_notes *story = survey->story;
    bt_json *tables = cJSON_CreateObject();
    if (story && story->program && gather_tables(survey, tables)) {
        bt_cutting cutting = {opening_of(survey), FIRST_CHAPTER, is_probed(survey->folder), NULL};
        return (bt_building){story->program, &story->sources, tables, cutting};
    }
    cJSON_Delete(tables);
    return (bt_building){0};
}

void bt_survey_put_built(bt_survey *survey, const char *folder, bool is_lean, bt_wire *wire) {
    bt_building building = bt_building_of(survey);
    if (is_lean) building.cutting.expressions = &survey->expressions;
    if (building.program)
        bt_built_put(&building, folder, wire);
    else
        bt_put_json(wire, NULL);
    cJSON_Delete(building.tables);
}
