#include "yarn/text/render.h"

#include "action/declaration.h"
#include "base/numeral.h"
#include "yarn/compiler/lexer.h"
#include "yarn/text/fill.h"
#include "yarn/text/speaker.h"
#include "yarn/text/tag.h"
#include "yarn/text/translation.h"

#include <string.h>

/* A closing tag searches the spans, so their number is bounded. */
enum { MOST_SPANS = 4096, MOST_FAULTS = 16 };

typedef struct {
    const bt_cue *cue;
    bt_cue shown; /* the same, with its values as they are read; it borrows their texts */
    bt_locale *locale;
    const bt_line *source; /* of a translation; else NULL */
    bt_line *line;
    uint32_t faults;
    bool asking;     /* for a plural category */
    bool past_colon; /* no later one makes a speaker */
} renderer;

void bt_locale_answer(bt_locale *locale, const char *category) {
    bt_plural answer = locale->question;
    for (size_t i = 0; category[i] && i + 1 < sizeof answer.category; i++)
        answer.category[i] = category[i];
    BT_PUSH(locale->answers, answer);
}

void bt_locale_free(bt_locale *locale) {
    BT_FREE(locale->answers);
}

static const char *category_of(renderer *r, const char *value, bool ordinal) {
    double number = 0;
    if (!bt_read_number(value, &number)) return "other";
    BT_EACH (i, r->locale->answers) {
        const bt_plural *answer = &r->locale->answers.at[i];
        if (answer->number == number && answer->ordinal == ordinal &&
            answer->fallback == !r->source)
            return answer->category;
    }
    r->locale->question = (bt_plural){number, ordinal, !r->source, {0}};
    r->asking = true;
    return "other";
}

/* [select], [plural] and [ordinal]. */
static bool write_choice(renderer *r, const bt_markup_tag *tag) {
    const char *raw = bt_json_text(tag->properties, "value");
    if (!raw) return false;
    bt_text value = {0};
    bt_property_write(&value, r->cue, raw, NULL);
    const char *key = *tag->name == 's' ? value.at : category_of(r, value.at, *tag->name == 'o');
    const char *chosen = bt_json_text(tag->properties, key);
    BT_JSON_EACH (property, tag->properties)
        if (!chosen && bt_equal_folded(property->string, key)) chosen = property->valuestring;
    if (!chosen || chosen == raw) chosen = bt_json_text(tag->properties, "other");
    bool known = !bt_equal(value.at, BT_UNKNOWN_VALUE);
    value.count = 0;
    bt_property_write(&value, &r->shown, raw, NULL);
    if (chosen) bt_property_write(&r->line->text, &r->shown, chosen, value.at);
    BT_FREE(value);
    return chosen || !known;
}

static const char *const choosing_tags[] = {"select", "plural", "ordinal", NULL};
/* Left open, these run to the end of the line, where any other bare tag is an action. */
static const char *const styling_tags[] = {"b", "i", "u", "s", "nomarkup", NULL};

static bool is_among(const char *name, const char *const *words) {
    for (; *words; words++)
        if (bt_equal_folded(name, *words)) return true;
    return false;
}

static bool is_bare(const bt_span *span) {
    return span->open && !span->properties->child;
}

static bt_span *add_span(bt_line *line, const char *name) {
    BT_PUSH(line->spans,
            (bt_span){.start = line->text.count, .end = line->text.count, .name = bt_copy(name)});
    return &BT_LAST(line->spans);
}

static void add_action(bt_line *line, bt_action action) {
    add_span(line, action.name)->action = action;
}

/* [shake] may be an author's markup, but [Shake] is the action. */
static bool is_spelt_as_action(const bt_span *span) {
    const bt_declaration *declaration = bt_declaration_named(span->name);
    return is_bare(span) && declaration && bt_equal(declaration->name, span->name);
}

static bool close_spans(bt_line *line, const char *name) {
    for (uint32_t i = line->spans.count; i--;) {
        bt_span *span = &line->spans.at[i];
        if (!span->open || (*name && !bt_equal(span->name, name))) continue;
        if (!*name && is_spelt_as_action(span)) continue;
        span->open = false;
        span->end = line->text.count;
        if (*name) return true;
    }
    return !*name;
}

/* What stands alone between two spaces takes one of them with it. */
static const char *trim_after(const bt_line *line, const char *at) {
    return at + (bt_is_space(*at) && (!line->text.count || bt_is_space(BT_LAST(line->text))));
}

/* Removes the first bytes of the text. */
static void cut_front(bt_line *line, uint32_t length) {
    line->text.count -= length;
    memmove(line->text.at, line->text.at + length, line->text.count + 1);
    BT_EACH (i, line->spans) {
        bt_span *span = &line->spans.at[i];
        span->start = span->start > length ? span->start - length : 0;
        span->end = span->end > length ? span->end - length : 0;
    }
}

static const char *open_span(renderer *r, const bt_markup_tag *tag, const char *at) {
    bt_line *line = r->line;
    /* The words around a break stay apart where the text is plain, as it is for a screen reader. */
    if (tag->self_closing && bt_equal(tag->name, "br") && line->text.count &&
        !bt_is_space(BT_LAST(line->text)))
        bt_text_add_char(&line->text, ' ');
    bt_span *span = add_span(line, tag->name);
    span->properties = bt_tag_properties(tag, r->cue);
    span->open = !tag->self_closing;
    r->past_colon |= bt_equal(tag->name, "character");
    /* A bare tag that nothing after it could close is an action, and trims like one. */
    bool alone = tag->self_closing || (is_bare(span) && !strstr(at, "[/"));
    /* A picture takes up room, as a word does. */
    const char *icon = bt_json_text(span->properties, "icon");
    if (icon && strchr(icon, '.')) alone = false;
    if (bt_json_flag(span->properties, "trimwhitespace", alone)) at = trim_after(line, at);
    if (span->open && bt_equal(tag->name, "nomarkup"))
        while (*at && !bt_starts_with(at, "[/nomarkup]") && !bt_starts_with(at, "[/]"))
            at = bt_fill_one(&line->text, &r->shown, at);
    return at;
}

/* Reads the action or tag at `at`. Returns what follows it, or NULL. */
static const char *read_bracket(renderer *r, const char *at) {
    bt_line *line = r->line;
    const char *name = bt_skip_blanks(at + 1), *name_end = bt_skip_name(name);
    if (name_end > name && *bt_skip_blanks(name_end) == '(') {
        bt_action action;
        if (!bt_fill_action(r->cue, &at, &action, &line->warning)) return NULL;
        add_action(line, action);
        return trim_after(line, at);
    }
    bt_markup_tag tag;
    const char *end = bt_tag_read(at, &tag), *fault = NULL;
    if (!end)
        fault = "a [ begins neither markup nor an action; write \\[ to show it";
    else if (tag.closing)
        fault =
            close_spans(line, tag.name) ? NULL : "a tag is closed but was never opened; remove it";
    else if (is_among(tag.name, choosing_tags))
        fault = write_choice(r, &tag)
                    ? NULL
                    : "a tag has no text for its value; give it value= and other=";
    else
        end = open_span(r, &tag, end);
    bt_tag_free(&tag);
    if (fault) bt_fail(&line->warning, BT_INVALID, "%s", fault);
    return fault ? NULL : end;
}

/* Only the first colon can end a speaker's name. Returns where the words after that begin. */
static const char *take_speaker(renderer *r, const char *at) {
    bt_line *line = r->line;
    const char *words = bt_speaker_colon(&line->text, at);
    if (!words) return NULL;
    char *name = bt_speaker_trimmed(&line->text);
    r->past_colon = *at == ':';
    bool meant = r->source ? bt_translation_names_speaker(name, at, words, r->source->speaker,
                                                          r->source->text.at, r->locale->strings)
                           : *at == ':';
    if (!meant) {
        free(name);
        return NULL;
    }
    r->past_colon = true;
    line->speaker = name;
    cut_front(line, line->text.count);
    return words;
}

static void free_span(bt_span *span) {
    free(span->name);
    cJSON_Delete(span->properties);
    bt_action_free(&span->action);
}

/* [character name="Mira"]Mira: [/character] names the speaker outright. */
static void take_character(bt_line *line) {
    BT_EACH (i, line->spans) {
        bt_span span = line->spans.at[i];
        const char *name = bt_json_text(span.properties, "name");
        if (!name || line->speaker || !bt_equal(span.name, "character")) continue;
        line->speaker = bt_copy(name);
        if (!span.start && !span.open) cut_front(line, span.end);
        free_span(&span);
        line->spans.count--;
        memmove(&line->spans.at[i], &line->spans.at[i + 1], (line->spans.count - i) * sizeof span);
    }
}

static void finish_spans(bt_line *line) {
    bt_text *text = &line->text;
    bool has_action = false;
    BT_EACH (i, line->spans) {
        bt_span *span = &line->spans.at[i];
        if (is_bare(span) && !is_among(span->name, styling_tags)) {
            cJSON_Delete(span->properties);
            span->properties = NULL;
            span->action.name = bt_copy(span->name);
        } else if (span->open) {
            span->end = text->count;
        }
        has_action |= span->action.name != NULL;
    }
    while (has_action && text->count && bt_is_space(BT_LAST(*text))) text->at[--text->count] = '\0';
    BT_EACH (i, line->spans) {
        bt_span *span = &line->spans.at[i];
        if (span->start > text->count) span->start = text->count;
        if (span->end > text->count) span->end = text->count;
    }
}

static void render_line(renderer *r, const char *at) {
    bt_line *line = r->line;
    while (*at && !r->asking) {
        const char *next = NULL;
        if (*at == '[' && line->spans.count < MOST_SPANS && r->faults < MOST_FAULTS) {
            next = read_bracket(r, at);
            r->faults += !next;
        } else if (!r->past_colon) {
            next = take_speaker(r, at);
        }
        at = next ? next : bt_fill_one(&line->text, &r->shown, at);
    }
    take_character(line);
    if (r->source && !line->speaker) line->speaker = bt_copy(r->source->speaker);
    finish_spans(line);
}

/* Yarn's own <<wait 2>> counts seconds, where every other duration needs its unit. */
static void add_seconds(bt_action *action) {
    double seconds = 0;
    if (!bt_equal(action->name, "wait") || !action->arguments.count) return;
    char *bare = action->arguments.at->text;
    if (!bt_read_number(bare, &seconds)) return;
    action->arguments.at->text = bt_format("%ss", bare);
    free(bare);
}

static void render_command(const bt_cue *cue, bt_line *line) {
    const char *at = cue->statement->text;
    bt_action action;
    bt_text_add(&line->text, "", 0);
    if (bt_fill_action(cue, &at, &action, &line->warning)) {
        add_seconds(&action);
        add_action(line, action);
    }
    while (*at) at = bt_fill_one(&line->text, cue, at);
}

/* Returns false if it needs a plural category. */
static bool render_words(const bt_cue *cue, bt_locale *locale, bt_line *line, bool as_label) {
    const bt_statement *statement = cue->statement;
    const char *id = statement->shadowed ? statement->shadowed : statement->id;
    const char *translation = bt_strings_get(locale->strings, id, NULL);
    bt_line source = translation ? bt_render_source(cue) : (bt_line){0};
    renderer r = {.cue = cue,
                  .shown = {statement, bt_alloc(statement->value_count * sizeof(bt_value)), true},
                  .locale = locale,
                  .source = translation ? &source : NULL,
                  .line = line,
                  .past_colon = as_label};
    for (uint32_t i = 0; i < statement->value_count; i++)
        r.shown.values[i] = bt_value_shown(locale->strings, &cue->values[i]);
    bt_text_add(&line->text, "", 0);
    render_line(&r, translation ? translation : statement->text);
    free(r.shown.values);
    bt_line_free(&source);
    return !r.asking;
}

bool bt_render(const bt_cue *cue, bt_locale *locale, bt_line *line) {
    const bt_statement *statement = cue->statement;
    bool done = true;
    *line = (bt_line){0};
    if (statement->kind == BT_IS_COMMAND)
        render_command(cue, line);
    else
        done = render_words(cue, locale, line, false);
    if (done && line->speaker && statement->kind == BT_IS_OPTION) {
        line->label = bt_alloc(sizeof *line);
        done = render_words(cue, locale, line->label, true);
    }
    if (line->warning.code) bt_error_at(&line->warning, &statement->origin);
    if (!done) bt_line_free(line);
    return done;
}

bt_line bt_render_source(const bt_cue *cue) {
    bt_locale locale = {0};
    bt_line line;
    while (!bt_render(cue, &locale, &line)) bt_locale_answer(&locale, "other");
    bt_locale_free(&locale);
    return line;
}

bt_line bt_render_statement(const bt_statement *statement, const char *value) {
    char *text = bt_copy(value);
    bt_cue cue = {statement, bt_alloc(statement->value_count * sizeof(bt_value)), true};
    for (uint32_t i = 0; i < statement->value_count; i++)
        cue.values[i] = (bt_value){.kind = BT_STRING, .text = text};
    bt_line line = bt_render_source(&cue);
    free(cue.values);
    free(text);
    return line;
}

void bt_line_free(bt_line *line) {
    BT_EACH (i, line->spans) free_span(&line->spans.at[i]);
    free(line->spans.at);
    free(line->text.at);
    free(line->speaker);
    if (line->label) bt_line_free(line->label);
    free(line->label);
    bt_error_clear(&line->warning);
    *line = (bt_line){0};
}
