/* A string table as a translator sees it: every cell, not only the two that a player reads. */
#pragma once

#include "base/arena.h"
#include "base/json.h"
#include "base/table.h"

typedef struct {
    BT_ARRAY(const char *) cells; /* may be fewer than the columns */
    uint32_t line;
    bool placed; /* for the caller's use */
} bt_row;

/* Released with bt_sheet_free(). It owns its rows, and borrows any text that is set in them. */
typedef struct {
    bt_row *header;
    uint32_t headings;       /* the cells that the header has in the file */
    BT_ARRAY(bt_row *) rows; /* those under the header that are not empty */
    bt_table by_id;          /* of several rows with one id, the first that has a text */
    const char *preamble;    /* all that is above the header */
    const char *file;        /* borrowed */
    char separator;
    bt_arena arena;
} bt_sheet;

/* Fails as a player would, leaving nothing to free. An empty `text` gives a sheet with no columns.
 */
bool bt_sheet_read(bt_sheet *sheet, const char *file, const char *text, bt_error *error);
void bt_sheet_free(bt_sheet *sheet);

/* The files of one locale's table. */
typedef BT_ARRAY(bt_sheet) bt_sheets;

/* The paths of a member of `locales`. NULL after the last. */
const bt_json *bt_sheet_first_path(const bt_json *entry);
const bt_json *bt_sheet_next_path(const bt_json *path);
/* The one that a player has an id's text from, or else the last with a row for it; or NULL. */
bt_sheet *bt_sheets_find(const bt_sheets *sheets, const char *id);
void bt_sheets_free(bt_sheets *sheets);

bt_row *bt_sheet_add_row(bt_sheet *sheet);
/* Adds a column at the right, unless there is one of that name. */
void bt_sheet_add_column(bt_sheet *sheet, const char *name);
/* "" if the row is NULL, or has no such cell. */
const char *bt_sheet_get(const bt_sheet *sheet, const bt_row *row, const char *column);
/* The column must exist. */
void bt_sheet_set(const bt_sheet *sheet, bt_row *row, const char *column, const char *text);
/* Appends a row as CSV, with its line end. */
void bt_sheet_write(const bt_sheet *sheet, const bt_row *row, bt_text *text);
