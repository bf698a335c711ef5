#include "yarn/text/strings.h"

#include "base/encoding.h"
#include "yarn/text/csv.h"

#include <string.h>

typedef struct {
    bt_csv csv;
    int id_column, text_column; /* -1 until the header is read */
    bt_table *by_id;
    bt_error *error;
} reader;

static bool read_row(reader *r) {
    bool header = r->id_column < 0, empty = true;
    char *id = NULL, *text = NULL;
    int column = 0;
    do {
        char *cell = bt_csv_cell(&r->csv);
        if (!cell)
            return bt_fail(r->error, BT_INVALID, "a quote in this row never closes; add a \"");
        empty &= !*cell;
        if (header && bt_equal_folded(cell, "id")) r->id_column = column;
        if (header && bt_equal_folded(cell, "text")) r->text_column = column;
        if (column == r->id_column) id = cell;
        if (column++ == r->text_column) text = cell;
    } while (!r->csv.row_ended);
    if (header)
        return empty || (id && text) ||
               bt_fail(r->error, BT_INVALID, "no row names the columns 'id' and 'text'; add them");
    if (!id || !*id || !text || !*text) return true;
    const char *other = bt_table_get(r->by_id, id);
    if (other && !bt_equal(other, text))
        return bt_fail(r->error, BT_INVALID, "'%s' has two different texts; remove one row", id);
    bt_table_set(r->by_id, id, text);
    return true;
}

bool bt_strings_read(bt_strings *strings, const char *file, const uint8_t *bytes, size_t size,
                     bt_error *error) {
    bt_strings read = {.cells = bt_decode(file, bytes, size, error)};
    if (!read.cells) return false;
    reader r = {bt_csv_open(read.cells), -1, -1, &read.by_id, error};
    bool sound = bt_need_room(error, size * 8);
    uint32_t line = 1;
    while (sound && *r.csv.at) {
        line = r.csv.line;
        sound = read_row(&r);
    }
    if (sound && r.id_column < 0)
        sound =
            bt_fail(error, BT_INVALID, "the file is empty; give it the columns 'id' and 'text'");
    bt_strings_free(sound ? strings : &read);
    if (sound) *strings = read;
    return sound || bt_error_place(error, file, line, 1);
}

void bt_strings_add(bt_strings *strings, const bt_strings *more) {
    for (uint32_t i = 0; i < more->by_id.capacity; i++) {
        const bt_entry *row = &more->by_id.slots[i];
        if (row->key)
            bt_table_set(&strings->by_id, bt_arena_text(&strings->added, row->key),
                         bt_arena_text(&strings->added, row->value));
    }
}

const char *bt_strings_get(const bt_strings *strings, const char *id, const char *otherwise) {
    const char *text = strings ? bt_table_get(&strings->by_id, id) : NULL;
    return text ? text : otherwise;
}

const char *bt_strings_words(const bt_strings *strings, const char *kind, const char *words) {
    const char *start = words, *end = words + strlen(words);
    while (bt_is_space(*start)) start++;
    while (end > start && bt_is_space(end[-1])) end--;
    char *id = bt_format("%s%.*s", kind, (int)(end - start), start);
    const char *row = bt_strings_get(strings, id, words);
    free(id);
    return row;
}

bt_value bt_value_shown(const bt_strings *strings, const bt_value *value) {
    bt_value shown = *value;
    if (strings && value->text && !value->typed)
        shown.text = (char *)bt_strings_words(strings, "text:", value->text);
    return shown;
}

void bt_strings_free(bt_strings *strings) {
    bt_table_free(&strings->by_id);
    bt_arena_free(&strings->added);
    free(strings->cells);
    strings->cells = NULL;
}
