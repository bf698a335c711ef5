/* Turns a cue into what the player reads.
 *
 * Rendering runs nothing and changes nothing, so the present line, the options or a line of the
 * history can be rendered again in another locale. Markup is read from the author's text before
 * the values go in: a value can fill an argument or a property, but never opens a tag or an action,
 * and a colon in it makes no speaker. */
#pragma once

#include "action/syntax.h"
#include "yarn/machine/machine.h"
#include "yarn/text/strings.h"

typedef struct {
    double number;
    bool ordinal;
    bool fallback;    /* the line is missing from the table, so the source's rules apply */
    char category[8]; /* zero, one, two, few, many or other */
} bt_plural;

/* Zeroed is the source text; released with bt_locale_free(). */
typedef struct {
    const bt_strings *strings; /* borrowed; NULL for the source text */
    bt_plural question;        /* what a render that returned false needs to know */
    BT_ARRAY(bt_plural) answers;
} bt_locale;

/* Answers `locale->question`, from Intl.PluralRules. */
void bt_locale_answer(bt_locale *locale, const char *category);
/* Forgets the answers, but not `strings`. Call it when the language changes, and once a batch of
 * renders is done, so that they do not pile up. */
void bt_locale_free(bt_locale *locale);

/* Stands for a value when nothing is running. No UTF-8 has this byte, so it shows where it lands.
 */
#define BT_UNKNOWN_VALUE "\xFE"

/* A range of markup, or an action. */
typedef struct {
    uint32_t start, end; /* in bytes of the plain text; equal for an action */
    char *name;
    bt_json *properties; /* a map; NULL for an action */
    bt_action action;    /* zeroed for markup */
    bool open;           /* private */
} bt_span;

/* Owns everything in it; released with bt_line_free(). */
typedef struct bt_line {
    char *speaker;           /* NULL if there is none */
    bt_text text;            /* plain and without the speaker; of a command, all of it */
    BT_ARRAY(bt_span) spans; /* in the order that they begin; a command is one action */
    /* Of an option that has a speaker, and else NULL: the same, with nothing taken for one. */
    struct bt_line *label;
    /* Set, with the Yarn line, if some markup or action is malformed. The line is usable all the
     * same: what could not be read is shown as it was typed. */
    bt_error warning;
} bt_line;

/* Renders a line, an option or a command; a line missing from the table is in the source's words.
 * A translation that names no speaker has the source's. A value is translated where it is read, but
 * not where it is an argument or a property.
 *
 * `[Name(a, b)]` is an action, and so is a bare `[Name]` that nothing closes, other than [b], [i],
 * [u] and [s]. `[/]` does not close a bare tag that is spelt exactly as a built-in action is, such
 * as [Shake].
 *
 * Returns false, with nothing to free, if it needs a plural category: ask the host
 * `locale->question`, call bt_locale_answer(), and render again. */
bool bt_render(const bt_cue *cue, bt_locale *locale, bt_line *line);
/* Renders the source's words for what is in them, and not for a reader: every plural is "other". */
bt_line bt_render_source(const bt_cue *cue);
/* The same with nothing running, and with `value` for each {value}. */
bt_line bt_render_statement(const bt_statement *statement, const char *value);
void bt_line_free(bt_line *line);

/* A byte offset in `line->text` as JavaScript counts it, in UTF-16 units. */
uint32_t bt_line_offset(const bt_line *line, uint32_t bytes);
/* Writes the members `id`, `speaker`, `text`, `tags`, `markup`, `actions` and any `label` into an
 * open map. */
void bt_line_put(bt_wire *wire, const bt_cue *cue, const bt_line *line);
