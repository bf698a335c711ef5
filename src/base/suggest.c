#include "base/suggest.h"

#include <assert.h>
#include <string.h>

enum { LONGEST = 63 };

static uint32_t least(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

/* Edits between two names, ignoring case. Swapping two neighbours is one edit. */
static uint32_t distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    assert(a_length <= LONGEST && b_length <= LONGEST);
    /* Row i holds the edits from the first i bytes of `a` to each beginning of `b`. A row needs
     * only the two before it. */
    uint8_t rows[3][LONGEST + 1] = {{0}};
    for (size_t i = 0; i <= a_length; i++) {
        uint8_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *before = rows[(i + 1) % 3];
        for (size_t j = 0; j <= b_length; j++) {
            uint32_t edits = (uint32_t)(i + j);
            if (i && j) {
                edits = above[j - 1] + (uint32_t)(bt_lower(a[i - 1]) != bt_lower(b[j - 1]));
                edits = least(edits, least(above[j], row[j - 1]) + 1);
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                edits = least(edits, before[j - 2] + 1U);
            row[j] = (uint8_t)edits;
        }
    }
    return rows[a_length % 3][b_length];
}

void bt_suggest(bt_suggestion *suggestion, const char *known) {
    size_t wrong_length = strlen(suggestion->wrong), known_length = strlen(known);
    if (wrong_length > LONGEST || known_length > LONGEST) return;
    uint32_t edits = distance(suggestion->wrong, wrong_length, known, known_length);
    if (edits > (wrong_length + 1) / 3) return;
    if (suggestion->best && edits >= suggestion->distance) return;
    suggestion->best = known;
    suggestion->distance = edits;
}

bool bt_error_mend(bt_error *error, const bt_suggestion *suggestion, const char *otherwise) {
    if (!suggestion->best) return bt_fail(error, error->code, "%s; %s", error->message, otherwise);
    return bt_fail(error, error->code, "%s; did you mean '%s'?", error->message, suggestion->best);
}
