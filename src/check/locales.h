/* What there is to translate, and how far each of the project's string tables has got. */
#pragma once

#include "check/sheet.h"
#include "check/survey.h"

/* How a row's `state` begins when the source has changed since it was translated. */
#define BT_STALE "stale"

/* What one row of a table translates. */
typedef struct {
    const char *id, *source;
    bt_spot spot;                         /* with no `file` for a word of the interface */
    const struct bt_statement *statement; /* NULL unless it is a line or an option */
    uint32_t value_count;
    bool is_value; /* it may be a name, and need no row */
} bt_phrase;

typedef BT_ARRAY(bt_phrase) bt_phrases;

/* The story's lines, then the labels, then the values and the title, then the interface's words,
 * each once. The caller frees the array; its texts are the survey's. */
bt_phrases bt_phrases_of(bt_survey *survey);
/* Whether it is a word of the interface that Butai has in that language, and so needs no row. */
bool bt_phrase_is_built_in(const bt_survey *survey, const bt_phrase *phrase, const char *locale);
/* Whether a row with a text was made from other words than the phrase now has. */
bool bt_phrase_changed(const bt_phrase *phrase, const bt_sheet *sheet, const bt_row *row);

void bt_locales_check(bt_survey *survey);
