#include "check/built.h"

#include "check/sheet.h"
#include "check/story_notes.h"
#include "load/definition.h"
#include "player/dialogue/chapters.h"
#include "player/dialogue/code.h"
#include "yarn/text/tag.h"
#include "yarn/walk.h"

#include <string.h>

/* Some 8 KB after brotli. */
enum { FIRST_CHAPTER = 256 };

#define STORY "story" BT_BUILT_STORY

static unsigned code_of(const bt_building *building) {
    unsigned code = 0;
    BT_EACH (i, building->sources->files)
        code |= bt_code_of_yarn(building->sources->files.at[i].text);
    BT_JSON_EACH (table, building->tables)
        BT_JSON_EACH (text, table)
            if (bt_tags_need_code(text->valuestring)) code |= 1U << BT_CINEMA;
    return code;
}

static void put_name(bt_wire *wire, const char *first, uint32_t chapter) {
    char *name = chapter ? bt_chapter_path(first, chapter) : bt_copy(first);
    bt_put_text(wire, name);
    free(name);
}

static void put_chapters(const bt_cut *cut, unsigned code, bt_wire *wire) {
    for (uint32_t chapter = 0; chapter < cut->count; chapter++) {
        put_name(wire, STORY, chapter);
        bt_put(wire, "{");
        if (!chapter) bt_put(wire, "sisi", "chapters", cut->count, "code", code);
        bt_cut_put(cut, chapter, wire);
        bt_put(wire, "}");
    }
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
    BT_EACH (i, cut->program->titles)
        if (cut->chapters[i] == chapter)
            bt_walk_title(cut->program, cut->program->titles.at[i], &walk);
    BT_EACH (i, walk)
        add_row(sheet, strings, walk.at[i]->shadowed ? walk.at[i]->shadowed : walk.at[i]->id);
    BT_FREE(walk);
    for (uint32_t i = 0; !chapter && i < strings->by_id.capacity; i++) {
        const char *id = strings->by_id.slots[i].key;
        if (id && !bt_starts_with(id, "line:")) add_row(sheet, strings, id);
    }
}

static void put_rows(const bt_strings *strings, const bt_cut *cut, uint32_t chapter,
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

/* The caller frees it. */
static char *table_name(const char *folder, const bt_json *table) {
    return bt_format("%s%s.rows.csv", folder, table->string);
}

static void put_table(const bt_json *table, const bt_cut *cut, bt_wire *wire) {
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
    char *name = table_name("", table);
    for (uint32_t chapter = 0; chapter < cut->count; chapter++) {
        put_name(wire, name, chapter);
        put_rows(&strings, cut, chapter, wire);
    }
    free(name);
    bt_strings_free(&strings);
}

static void put_path(bt_wire *wire, char *path) {
    bt_put_text(wire, path);
    free(path);
}

static void put_code(unsigned code, bt_wire *wire) {
    bt_put(wire, "s[", "code");
    for (bt_part part = 0; part < BT_PARTS; part++)
        if (code >> part & 1) bt_put_text(wire, bt_late_file(part));
    bt_put(wire, "]");
}

void bt_built_put(const bt_building *building, const char *folder, bt_wire *wire) {
    bt_cut cut = bt_cut_program(building->program, building->cutting);
    unsigned code = code_of(building);
    bt_put(wire, "{s[", "story");
    put_path(wire, bt_format("%s%s", folder, STORY));
    bt_put(wire, "]s{", "locales");
    BT_JSON_EACH (table, building->tables) {
        bt_put_text(wire, table->string);
        put_path(wire, table_name(folder, table));
    }
    bt_put(wire, "}s{", "files");
    put_chapters(&cut, code, wire);
    BT_JSON_EACH (table, building->tables) put_table(table, &cut, wire);
    bt_put(wire, "}");
    put_code(code, wire);
    bt_put(wire, "}");
    free(cut.chapters);
}

/* The node that the start scene begins, else the one that a game mostly does. */
static const char *opening_of(bt_survey *survey) {
    const char *start = bt_json_text(survey->project->json, "start");
    const bt_resource *scene = bt_resource_named(survey->core, BT_MEDIA_SCENE, start);
    const char *node = bt_json_text(scene->json, "dialogue");
    return node ? node : "Start";
}

static bool is_probed(const bt_folder *folder) {
    BT_EACH (i, folder->files)
        if (folder->files.at[i]->text && strstr(folder->files.at[i]->text, "has_any_content"))
            return true;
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

void bt_survey_put_built(bt_survey *survey, const char *folder, bool is_lean, bt_wire *wire) {
    bt_json *tables = cJSON_CreateObject();
    const bt_story_notes *story = survey->story;
    if (story->program && gather_tables(survey, tables)) {
        bt_cutting cutting = {opening_of(survey), FIRST_CHAPTER, is_probed(survey->folder),
                              is_lean ? &survey->expressions : NULL};
        bt_built_put(&(bt_building){story->program, &story->sources, tables, cutting}, folder,
                     wire);
    } else {
        bt_put_json(wire, NULL);
    }
    cJSON_Delete(tables);
}
