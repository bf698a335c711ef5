#include "yarn/text/csv.h"

#include <string.h>

#define SEPARATORS ",;\t"

/* Whether a line has a cell of just this word, in any letter case. */
static bool has_heading(const char *at, char separator, const char *word) {
    for (;; at++) {
        const char *letter = word;
        for (; *at && *at != separator && *at != '\n'; at++)
            if (letter && *at != ' ' && *at != '"')
                letter = bt_lower(*at) == *letter ? letter + 1 : NULL;
        if (letter && !*letter) return true;
        if (*at != separator) return false;
    }
}

bt_csv bt_csv_open(char *text) {
    char *hint = text + (*text == '"');
    bool is_hinted = bt_starts_with(hint, "sep=") && hint[4];
    const char *first = is_hinted ? hint + 4 : strpbrk(text, SEPARATORS);
    bt_csv top = {text, (char)(first ? *first : ','), 1, false};
    for (bt_csv csv = top; *csv.at; csv.line++) {
        for (const char *separator = is_hinted ? (char[]){*first, '\0'} : SEPARATORS; *separator;
             separator++) {
            csv.separator = *separator;
            if (has_heading(csv.at, *separator, "id") && has_heading(csv.at, *separator, "text"))
                return csv;
        }
        csv.at += strcspn(csv.at, "\n");
        csv.at += *csv.at != '\0';
    }
    if (is_hinted) top.at += strcspn(text, "\n");
    return top;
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
