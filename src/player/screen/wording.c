/* The source or its translation is first made a pattern, in which each value is MARK and {0}. Then
 * the values go in, and [select], [plural] and [ordinal] choose. All else stays as it was typed. */
#include "player/screen/wording.h"

#include "player/dialogue/state.h"
#include "yarn/text/fill.h"
#include "yarn/text/tag.h"

#include <string.h>

/* No UTF-8 has this byte, so the author's own {0} is told from a value. */
#define MARK '\xFF'

static void add_value(bt_text *pattern, uint32_t index) {
    bt_text_format(pattern, "%c{%u}", MARK, index);
}

static void pattern_of_source(bt_text *pattern, const bt_wording *wording) {
    uint32_t values = 0;
    BT_EACH (i, wording->template.pieces) {
        const bt_piece *piece = &wording->template.pieces.at[i];
        if (piece->expression)
            add_value(pattern, values++);
        else
            bt_text_add(pattern, wording->source + piece->start, piece->end - piece->start);
    }
}

/* A translator names a value by its number, or copies its braces. Returns its index, moving past
 * it, or else the count of the values. */
static uint32_t read_value(const bt_wording *wording, const bt_cue *cue, const char **at) {
    const bt_value *numbered = bt_read_placeholder(cue, at);
    if (numbered) return (uint32_t)(numbered - cue->values);
    uint32_t index = 0;
    BT_EACH (i, wording->template.pieces) {
        const bt_piece *piece = &wording->template.pieces.at[i];
        size_t length = piece->end - piece->start;
        if (!piece->expression) continue;
        if (!strncmp(*at, wording->source + piece->start, length)) {
            *at += length;
            break;
        }
        index++;
    }
    return index;
}

static void pattern_of_row(bt_text *pattern, const bt_wording *wording, const bt_cue *cue,
                           const char *at) {
    while (*at) {
        uint32_t index = read_value(wording, cue, &at);
        if (index < wording->template.value_count)
            add_value(pattern, index);
        else
            bt_text_add_char(pattern, *at++);
    }
}

static bool is_choice(const char *at) {
    return bt_starts_with(at, "[select ") || bt_starts_with(at, "[plural ") ||
           bt_starts_with(at, "[ordinal ");
}

/* Renders the tag at `at` as a line of its own. Returns what follows it; `at` if it chooses
 * nothing, or NULL if it needs a plural category. */
static const char *choose(bt_text *text, bt_wording *wording, bt_value *values, const char *at) {
    bt_markup_tag tag;
    const char *end = bt_tag_read(at, &tag);
    bt_tag_free(&tag);
    if (!end) return at;
    bt_text source = {0};
    for (const char *from = at; from < end; from++)
        if (*from != MARK) bt_text_add_char(&source, *from);
    bt_statement statement = {.kind = BT_IS_LINE,
                              .text = source.at,
                              .id = "",
                              .value_count = wording->template.value_count};
    bt_line line;
    bool rendered = bt_render(&(bt_cue){&statement, values, true}, &wording->plurals, &line);
    BT_FREE(source);
    if (!rendered) return NULL;
    if (line.warning.code)
        end = at;
    else
        bt_text_add(text, line.text.at, line.text.count);
    bt_line_free(&line);
    return end;
}

void bt_wording_write(const bt_core *core, bt_text *text, const bt_value *value) {
    bt_value shown = bt_value_shown(core->director->locale.strings, value);
    bt_value_write(text, &shown);
}

/* Returns NULL if it needs a plural category. */
static char *fill(const bt_core *core, bt_wording *wording, const bt_cue *cue, const char *at) {
    bt_text text = {0};
    bt_text_add(&text, "", 0);
    while (at && *at) {
        const char *next = is_choice(at) ? choose(&text, wording, cue->values, at) : at;
        if (next != at) {
            at = next;
        } else if (*at++ == MARK) {
            const bt_value *value = bt_read_placeholder(cue, &at);
            if (value) bt_wording_write(core, &text, value);
        } else {
            bt_text_add_char(&text, at[-1]);
        }
    }
    if (!at) BT_FREE(text);
    return text.at;
}

/* The glue answers to the director, whose newest answer is then this one. */
static void ask(bt_core *core, bt_wording *wording, bool translated) {
    bt_plural *question = &core->director->locale.question;
    *question = wording->plurals.question;
    question->fallback = !translated;
    bt_language_ask_plural(core);
    wording->asked = true;
}

static void take_answer(bt_core *core, bt_wording *wording) {
    bt_locale *locale = &core->director->locale;
    wording->asked = false;
    if (locale->answers.count &&
        BT_LAST(locale->answers).number == wording->plurals.question.number)
        bt_locale_answer(&wording->plurals, BT_POP(locale->answers).category);
}

char *bt_wording_fill(bt_core *core, bt_wording *wording, bt_value *values) {
    const char *row = bt_translated(core, "text:", wording->source);
    bool translated = row != wording->source;
    bt_statement statement = {.value_count = wording->template.value_count};
    bt_cue cue = {&statement, values, true};
    bt_text pattern = {0};
    bt_text_add(&pattern, "", 0);
    if (translated)
        pattern_of_row(&pattern, wording, &cue, row);
    else
        pattern_of_source(&pattern, wording);

    if (wording->asked) take_answer(core, wording);
    wording->plurals.strings = core->director->locale.strings;
    char *text = fill(core, wording, &cue, pattern.at);
    BT_FREE(pattern);
    if (text)
        bt_locale_free(&wording->plurals);
    else
        ask(core, wording, translated);
    return text;
}

void bt_wording_free(bt_wording *wording) {
    free(wording->source);
    bt_template_free(&wording->template);
    bt_locale_free(&wording->plurals);
    *wording = (bt_wording){0};
}
