#include "check/sheet.h"

#include "yarn/text/csv.h"
#include "yarn/text/strings.h"

#include <string.h>

static uint32_t column_named(const bt_sheet *sheet, const char *name) {
    uint32_t found = UINT32_MAX;
    BT_EACH (i, sheet->header->cells)
        if (bt_equal_folded(sheet->header->cells.at[i], name)) found = i;
    return found;
}

static void widen(bt_row *row, uint32_t count) {
    while (row->cells.count < count) BT_PUSH(row->cells, "");
}

bt_row *bt_sheet_add_row(bt_sheet *sheet) {
    BT_PUSH(sheet->rows, bt_arena_alloc(&sheet->arena, sizeof(bt_row)));
    return BT_LAST(sheet->rows);
}

/* Returns whether any of its cells holds something. */
static bool read_row(bt_csv *csv, bt_row *row) {
    bool filled = false;
    row->line = csv->line;
    row->cells.count = 0;
    do {
        BT_PUSH(row->cells, bt_csv_cell(csv));
        filled |= *BT_LAST(row->cells) != '\0';
    } while (!csv->row_ended);
    return filled;
}

static void index_row(bt_sheet *sheet, bt_row *row) {
    const char *id = bt_sheet_get(sheet, row, "id");
    const bt_row *twin = bt_table_get(&sheet->by_id, id);
    if (!twin || !*bt_sheet_get(sheet, twin, "text")) bt_table_set(&sheet->by_id, id, row);
    /* A note to the right of the last heading must not fall under a column that is added. */
    widen(sheet->header, row->cells.count);
}

bool bt_sheet_read(bt_sheet *sheet, const char *file, const char *text, bt_error *error) {
    bt_strings strings = {0};
    if (*text && !bt_strings_read(&strings, file, (const uint8_t *)text, strlen(text), error))
        return false;
    bt_strings_free(&strings);

    *sheet = (bt_sheet){.file = file};
    char *cells = bt_arena_copy(&sheet->arena, text, strlen(text));
    bt_csv csv = bt_csv_open(cells);
    sheet->separator = csv.separator;
    sheet->preamble = bt_arena_copy(&sheet->arena, text,
                                    (size_t)(csv.at - cells) + (csv.at > cells && *csv.at == '\n'));
    sheet->header = bt_arena_alloc(&sheet->arena, sizeof(bt_row));
    for (bool found = false; *csv.at && !found;) found = read_row(&csv, sheet->header);
    sheet->headings = sheet->header->cells.count;
    while (*csv.at) {
        bt_row *row = bt_sheet_add_row(sheet);
        if (read_row(&csv, row)) {
            index_row(sheet, row);
        } else {
            BT_FREE(row->cells);
            sheet->rows.count--;
        }
    }
    return true;
}

void bt_sheet_free(bt_sheet *sheet) {
    BT_EACH (i, sheet->rows) BT_FREE(sheet->rows.at[i]->cells);
    BT_FREE(sheet->header->cells);
    BT_FREE(sheet->rows);
    bt_table_free(&sheet->by_id);
    bt_arena_free(&sheet->arena);
}

const bt_json *bt_sheet_first_path(const bt_json *entry) {
    return cJSON_IsArray(entry) ? entry->child : entry;
}

const bt_json *bt_sheet_next_path(const bt_json *path) {
    return path->string ? NULL : path->next; /* a lone one is a member, and no item */
}

bt_sheet *bt_sheets_find(const bt_sheets *sheets, const char *id) {
    bt_sheet *found = NULL;
    for (uint32_t i = sheets->count; i--;) {
        const bt_row *row = bt_table_get(&sheets->at[i].by_id, id);
        if (*bt_sheet_get(&sheets->at[i], row, "text")) return &sheets->at[i];
        if (row && !found) found = &sheets->at[i];
    }
    return found;
}

void bt_sheets_free(bt_sheets *sheets) {
    BT_EACH (i, *sheets) bt_sheet_free(&sheets->at[i]);
    BT_FREE(*sheets);
}

void bt_sheet_add_column(bt_sheet *sheet, const char *name) {
    if (column_named(sheet, name) == UINT32_MAX) BT_PUSH(sheet->header->cells, name);
}

const char *bt_sheet_get(const bt_sheet *sheet, const bt_row *row, const char *column) {
    uint32_t index = column_named(sheet, column);
    return row && index < row->cells.count ? row->cells.at[index] : "";
}

void bt_sheet_set(const bt_sheet *sheet, bt_row *row, const char *column, const char *text) {
    widen(row, sheet->header->cells.count);
    row->cells.at[column_named(sheet, column)] = text;
}

static void write_cell(bt_text *text, const char *cell, char separator) {
    bool quoted = strpbrk(cell, "\",;\t\n") || strchr(cell, separator);
    if (quoted) bt_text_add_char(text, '"');
    if (bt_csv_is_formula(cell)) bt_text_add_char(text, '\'');
    for (; *cell; cell++) {
        if (*cell == '"') bt_text_add_char(text, '"');
        bt_text_add_char(text, *cell);
    }
    if (quoted) bt_text_add_char(text, '"');
}

void bt_sheet_write(const bt_sheet *sheet, const bt_row *row, bt_text *text) {
    BT_EACH (i, sheet->header->cells) {
        if (i) bt_text_add_char(text, sheet->separator);
        if (i < row->cells.count) write_cell(text, row->cells.at[i], sheet->separator);
    }
    bt_text_add_char(text, '\n');
}
