#include "yarn/text/strings.h"

#include "base/encoding.h"

#include <string.h>

/* Unquotes the cells in place, behind the point that it reads. */
typedef struct {
    char *at;
    char separator;
    uint32_t line;
    bool row_ended;
    int id_column, text_column; /* -1 until the header is read */
    bt_table *by_id;
    bt_error *error;
} reader;

static char *trim(char *start, char *end) {
    while (end > start && bt_is_space(end[-1])) end--;
    *end = '\0';
    while (bt_is_space(*start)) start++;
    return start;
}

/* NULL if a quote never closes. */
static char *read_cell(reader *r) {
    while (*r->at == ' ') r->at++;
    char *cell = r->at, *to = cell;
    bool quoted = *r->at == '"';
    for (r->at += quoted; *r->at; r->at++) {
        if (quoted && *r->at == '"' && *++r->at != '"') quoted = false;
        if (!*r->at || (!quoted && (*r->at == r->separator || *r->at == '\n'))) break;
        r->line += *r->at == '\n';
        *to++ = *r->at;
    }
    r->row_ended = *r->at != r->separator;
    r->line += *r->at == '\n';
    r->at += *r->at != '\0';
    cell = trim(cell, to);
    if (*cell == '\'' && cell[1] && strchr("=+-@", cell[1])) cell++;
    return quoted ? NULL : cell;
}

static bool read_row(reader *r) {
    bool header = r->id_column < 0, empty = true;
    char *id = NULL, *text = NULL;
    int column = 0;
    do {
        char *cell = read_cell(r);
        if (!cell)
            return bt_fail(r->error, BT_INVALID, "a quote in this row never closes; add a \"");
        empty &= !*cell;
        if (header && bt_equal_folded(cell, "id")) r->id_column = column;
        if (header && bt_equal_folded(cell, "text")) r->text_column = column;
        if (column == r->id_column) id = cell;
        if (column++ == r->text_column) text = cell;
    } while (!r->row_ended);
    if (header)
        return empty || (id && text) ||
               bt_fail(r->error, BT_INVALID,
                       "the first row must name the columns 'id' and 'text'; add them");
    if (!id || !*id || !text || !*text) return true;
    const char *other = bt_table_get(r->by_id, id);
    if (other && !bt_equal(other, text))
        return bt_fail(r->error, BT_INVALID, "'%s' has two different texts; remove one row", id);
    bt_table_set(r->by_id, id, text);
    return true;
}

static void find_separator(reader *r) {
    char *hint = r->at + (*r->at == '"');
    if (bt_starts_with(hint, "sep=") && hint[4]) {
        r->separator = hint[4];
        r->at = hint + strcspn(hint, "\n");
        return;
    }
    const char *first = strpbrk(r->at, ",;\t");
    if (first) r->separator = *first;
}

bool bt_strings_read(bt_strings *strings, const char *file, const uint8_t *bytes, size_t size,
                     bt_error *error) {
    bt_strings read = {.cells = bt_decode(file, bytes, size, error)};
    if (!read.cells) return false;
    reader r = {read.cells, ',', 1, false, -1, -1, &read.by_id, error};
    find_separator(&r);
    bool sound = bt_need_room(error, size * 8);
    uint32_t line = 1;
    while (sound && *r.at) {
        line = r.line;
        sound = read_row(&r);
    }
    if (sound && r.id_column < 0)
        sound =
            bt_fail(error, BT_INVALID, "the file is empty; give it the columns 'id' and 'text'");
    bt_strings_free(sound ? strings : &read);
    if (sound) *strings = read;
    return sound || bt_error_place(error, file, line, 1);
}

const char *bt_strings_get(const bt_strings *strings, const char *id, const char *otherwise) {
    const char *text = strings ? bt_table_get(&strings->by_id, id) : NULL;
    return text ? text : otherwise;
}

void bt_strings_free(bt_strings *strings) {
    bt_table_free(&strings->by_id);
    free(strings->cells);
    strings->cells = NULL;
}
