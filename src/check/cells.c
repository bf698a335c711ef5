#include "check/cells.h"

#include <string.h>

static bool begins_id(const char *at) {
    at += strspn(at, " \"");
    return bt_starts_with(at, "line:") || bt_starts_with(at, "text:") || bt_starts_with(at, "ui:");
}

/* The id of the first row that a cell has run on into, or NULL. */
static const char *swallowed_id(const char *cell, char separator) {
    for (const char *at = strchr(cell, '\n'); at && *at; at++)
        if ((*at == '\n' || *at == separator) && begins_id(at + 1))
            return at + 1 + strspn(at + 1, " \"");
    return NULL;
}

static void check_row(bt_survey *survey, const bt_sheet *sheet, const bt_row *row) {
    bt_spot spot = {.file = sheet->file, .line = row->line};
    BT_EACH (i, row->cells) {
        const char *id = swallowed_id(row->cells.at[i], sheet->separator);
        if (!id) continue;
        bt_note(survey, BT_WARNING, &spot,
                "a quote in this row is still open at its end, and swallows the row of '%.*s'; "
                "close it, or write \"\" for a quote inside quotes",
                (int)strcspn(id, (char[]){sheet->separator, '"', '\n', '\0'}), id);
        return;
    }
    /* A spreadsheet gives the header as many cells as any row, so this one was typed. */
    uint32_t last = sheet->headings - 1;
    if (row->cells.count > sheet->headings && *row->cells.at[last + 1] &&
        bt_equal_folded(sheet->header->cells.at[last], "text"))
        bt_note(survey, BT_WARNING, &spot,
                "'%s' is read as another cell, and will not be shown; put the whole text in quotes",
                row->cells.at[last + 1]);
}

void bt_cells_check(bt_survey *survey, const bt_sheet *sheet) {
    BT_EACH (i, sheet->rows) check_row(survey, sheet, sheet->rows.at[i]);
}
