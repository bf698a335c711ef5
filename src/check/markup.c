#include "check/markup.h"

#include "check/code.h"
#include "check/colors.h"
#include "player/dialogue/markup.h"

#include <string.h>

bool bt_markup_is_unclosed(const bt_survey *survey, const bt_action *action) {
    return !action->arguments.count &&
           (bt_equal(action->name, "br") || bt_equal(action->name, "wave")) &&
           bt_code_defines_action(survey, action->name) < BT_LIKELY_DEFINED;
}

static void check_color(bt_survey *survey, const bt_spot *spot, const char *color) {
    bt_error error = {0};
    if (!bt_css_color_check(color ? color : "", &error))
        bt_note_error(survey, BT_WARNING, spot, &error);
}

static void check_tag(bt_survey *survey, const bt_spot *spot, const bt_span *span, bool is_option) {
    const char *name = span->name, *value = bt_json_text(span->properties, name);
    bool has_words = span->end > span->start;
    /* What is worked out in play cannot be judged, though a link's beginning can. */
    const char *unknown = value ? strchr(value, *BT_UNKNOWN_VALUE) : NULL;
    if (unknown && (!bt_equal(name, "link") || unknown < value + strlen("https://"))) return;
    const char *fault = bt_markup_fault(name, span->properties, has_words);
    if (!fault && is_option && bt_equal(name, "link"))
        fault = "is only text in an option; move it to a line";
    if (bt_equal(name, "br") && has_words) fault = "stands alone; write [br/]";
    if (fault) bt_note(survey, BT_WARNING, spot, "[%s] %s", name, fault);
    if (bt_equal(name, "color")) check_color(survey, spot, value);
    char *icon = bt_markup_icon(name, span->properties, has_words);
    if (icon) bt_expect_file(survey, spot, icon, "icon");
    free(icon);
}

/* As in "[i]so[i]": the second begins inside the first, and neither ends before the line. */
static bool is_reopened(const bt_line *line, uint32_t index) {
    const bt_span *span = &line->spans.at[index], *earlier = index ? span - 1 : NULL;
    return earlier && strlen(span->name) == 1 && bt_equal(earlier->name, span->name) &&
           earlier->end == line->text.count && earlier->start < span->start &&
           span->end == earlier->end && !earlier->action.name;
}

bool bt_markup_check(bt_survey *survey, const bt_spot *spot, const bt_line *line, bool is_option) {
    uint32_t before = survey->findings.count;
    bt_stretch rest = spot->words;
    BT_EACH (i, line->spans) {
        const bt_span *span = &line->spans.at[i];
        bt_spot own = *spot;
        own.words = bt_stretch_bracket(&rest, span->name);
        if (is_reopened(line, i))
            bt_note(survey, BT_WARNING, &own, "this opens [%s] again; to end it, write [/%s]",
                    span->name, span->name);
        else if (!span->action.name)
            check_tag(survey, &own, span, is_option);
        else if (bt_markup_is_unclosed(survey, &span->action))
            bt_note(survey, BT_ERROR, &own,
                    "[%s] is never closed, so it is taken for an action; %s", span->name,
                    bt_equal(span->name, "br") ? "write [br/]" : "add [/wave]");
    }
    return survey->findings.count > before;
}
