#include "check/advice.h"

#include "action/declaration.h"
#include "base/numeral.h"
#include "check/story_notes.h"
#include "file/path.h"

#include <string.h>

void bt_advise_arguments(const bt_action *action, bt_error *error) {
    uint32_t count = action->arguments.count;
    if (!count) return;
    const bt_declaration *declaration = bt_declaration_named(action->name);
    const char *name = declaration->name, *first = action->arguments.at[0].text;
    bool has_too_many = strstr(error->message, "too many arguments");
    bool is_timed = bt_read_number(first, &(double){0});
    if (bt_equal(name, "Play") && bt_path_media(first) == BT_MEDIA_AUDIO)
        bt_fail(error, BT_INVALID, "Play: a channel comes first; write music or sound before '%s'",
                first);
    else if (bt_equal(name, "Pause") && bt_is_digit(*first))
        bt_fail(error, BT_INVALID, "Pause waits for a click; for a time, write Wait with %s%s",
                first, is_timed ? "s" : "");
    else if (is_timed && count == 2 &&
             bt_is_among(action->arguments.at[1].text, "s sec second seconds"))
        bt_fail(error, BT_INVALID, "%s: a duration is one word; write %ss", name, first);
    else if (has_too_many && bt_is_among(name, "Ask Notify"))
        bt_fail(error, BT_INVALID, "%s: too many arguments; put its words in quotes", name);
}

/* What other engines call them, in small letters. */
static const char *const synonyms[][2] = {
    {"bg backdrop", "Background"},
    {"scene", "Cut for a picture, or SwitchScene for a scene"},
    {"music bgm playmusic", "Play with the channel music"},
    {"sound sfx se playsound", "Play with the channel sound"},
    {"stopmusic", "Stop with the channel music"},
    {"sleep delay", "Wait"},
    {"input prompt", "Ask"},
};

bool bt_advise_unknown(const bt_survey *survey, const bt_action *action, bool is_in_line,
                       bt_error *error) {
    const bt_program *program = survey->story->program;
    const char *name = action->name, *meant = NULL;
    char *variable = bt_format("$%s", name);
    bool is_value = is_in_line && !action->arguments.count && program &&
                    bt_table_get(&program->variables_by_name, variable);
    if (is_value)
        bt_fail(error, BT_INVALID, "unknown action '%s'; for the variable's value, write {%s}",
                name, variable);
    bt_make_lower(variable);
    for (size_t i = 0; action->arguments.count && i < BT_COUNT(synonyms); i++)
        if (bt_is_among(variable + 1, synonyms[i][0])) meant = synonyms[i][1];
    if (meant) bt_fail(error, BT_INVALID, "unknown action '%s'; write %s", name, meant);
    free(variable);
    return is_value || meant;
}

/* The compiler offers conversions. */
void bt_advise_comparison(bt_error *error, const char *empty) {
    const char *reason = bt_error_reason(error);
    bool is_number = strstr(reason, "needs a Bool, not a Number;");
    if (!is_number && !strstr(reason, "needs a Bool, not a String;")) return;
    bt_error mended = {0};
    bt_fail(&mended, error->code, "%.*s; compare it, such as by writing %s%s after it",
            (int)strcspn(reason, ";"), reason, is_number ? "> 0" : "!= ", is_number ? "" : empty);
    if (error->file) bt_error_place(&mended, error->file, error->line, error->column);
    bt_error_clear(error);
    *error = mended;
}
