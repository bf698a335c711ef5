#include "yarn/text/csv.h"

#include <string.h>

bt_csv bt_csv_open(char *text) {
    char *hint = text + (*text == '"');
    if (bt_starts_with(hint, "sep=") && hint[4])
        return (bt_csv){hint + strcspn(hint, "\n"), hint[4], 1, false};
    const char *first = strpbrk(text, ",;\t");
    return (bt_csv){text, (char)(first ? *first : ','), 1, false};
}

bool bt_csv_is_formula(const char *text) {
    while (*text == '\'') text++;
    return *text && strchr("=+-@", *text);
}

static char *trim(char *start, char *end) {
    while (end > start && bt_is_space(end[-1])) end--;
    *end = '\0';
    while (bt_is_space(*start)) start++;
    return start;
}

char *bt_csv_cell(bt_csv *csv) {
    while (*csv->at == ' ') csv->at++;
    char *cell = csv->at, *to = cell;
    bool quoted = *csv->at == '"';
    for (csv->at += quoted; *csv->at; csv->at++) {
        if (quoted && *csv->at == '"' && *++csv->at != '"') quoted = false;
        if (!*csv->at || (!quoted && (*csv->at == csv->separator || *csv->at == '\n'))) break;
        csv->line += *csv->at == '\n';
        *to++ = *csv->at;
    }
    csv->row_ended = *csv->at != csv->separator;
    csv->line += *csv->at == '\n';
    csv->at += *csv->at != '\0';
    cell = trim(cell, to);
    if (*cell == '\'' && bt_csv_is_formula(cell)) cell++;
    return quoted ? NULL : cell;
}
