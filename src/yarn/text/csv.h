/* The cells of a CSV file, as spreadsheets save it. */
#pragma once

#include "base/text.h"

typedef struct {
    char *at; /* the file has ended when this is at a zero */
    char separator;
    uint32_t line;
    bool row_ended; /* by the cell that was last read */
} bt_csv;

/* Borrows `text`, in which the cells are unquoted in place as they are read. It begins at the
 * line that has the headings `id` and `text`, past any title; or with none, at the top. */
bt_csv bt_csv_open(char *text);
/* The next cell, trimmed, and without the apostrophe that guards a formula. NULL if a quote never
 * closes. */
char *bt_csv_cell(bt_csv *csv);
/* Whether a text needs that apostrophe before it. */
bool bt_csv_is_formula(const char *text);
