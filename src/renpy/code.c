#include "renpy/code.h"

#include "renpy/assignments.h"
#include "renpy/cast.h"
#include "renpy/files.h"
#include "renpy/labels.h"
#include "renpy/sound.h"
#include "renpy/tables.h"
#include "renpy/transitions.h"
#include "renpy/values.h"

#include <math.h>
#include <string.h>

const char *rpy_pause(rpy_writer *self, const rpy_expr *expr) {
    rpy_game *game = self->game;
    double seconds = rpy_fixed_number(game, expr);
    rpy_value value = rpy_value_of(game, expr);
    rpy_flush(self);
    if (!expr || rpy_is_name(expr, "None"))
        rpy_write(self, "<<Pause>>");
    else if (!isnan(seconds))
        rpy_write(self, "<<Wait %s>>", rpy_seconds(game, seconds));
    else if (value.yarn && value.type == RPY_AMOUNT)
        rpy_write(self, "<<Wait {%s}s>>", value.yarn);
    else
        return rpy_value_fault(game, expr);
    return NULL;
}

static const char *call(rpy_writer *self, rpy_line *line, const rpy_expr *expr,
                        const char *callee) {
    rpy_game *game = self->game;
    const rpy_expr *first = rpy_argument(expr, 0, "delay");
    const char *text = rpy_fixed_text(game, first), *fault = NULL;
    const bt_file *file = rpy_find_file(game, text);
    rpy_label *label = rpy_label_named(self, text);
    if (rpy_tell_sound_call(self, line, expr)) return NULL;
    if (rpy_is_name(rpy_argument(expr, -1, "hard"), "True")) game->doubt = "a click ends any wait";
    if (bt_equal(callee, "renpy.pause")) return rpy_pause(self, first);
    if (bt_equal(callee, "renpy.notify") && text) {
        rpy_write(self, "<<Notify %s>>", rpy_quote(game, rpy_labelling(game, text, &fault)));
    } else if (bt_equal(callee, "renpy.movie_cutscene") && file) {
        rpy_flush(self);
        rpy_write(self, "<<Video %s>>", rpy_quote(game, rpy_copy(game, file)));
    } else if (bt_is_among(callee, "renpy.jump renpy.call") && label) {
        (bt_ends_with(callee, "jump") ? rpy_jump : rpy_call)(self, label, NULL);
    } else if (bt_is_among(callee, "renpy.full_restart renpy.quit")) {
        rpy_end_flow(self, "stop");
    } else if (bt_equal(callee, "renpy.with_statement")) {
        rpy_tell_with(self, line, first);
    } else if (bt_equal(callee, "nvl_clear")) {
        rpy_write(self, "<<NewPage>>");
    } else if (!rpy_change_collection(self, callee, first) &&
               !bt_is_among(callee,
                            "renpy.save_persistent renpy.end_replay renpy.restart_interaction")) {
        return rpy_print(game, "Butai has no %s()", callee);
    }
    return fault;
}

/* The character that `who = "Mira"`, `who.name = "Mira"` or `who = Character("Mira")` names. */
static rpy_speaker *renamed_by(rpy_game *game, const rpy_assignment *assignment) {
    const char *name = assignment->name;
    if (bt_ends_with(name, ".name"))
        name = rpy_print(game, "%.*s", (int)(strlen(name) - strlen(".name")), name);
    return assignment->sign || !assignment->value ? NULL
                                                  : bt_table_get(&game->speakers.by_name, name);
}

/* A variable may share a character's name, who is then defined as character.NAME. */
static bool is_naming(rpy_game *game, const rpy_assignment *assignment) {
    if (rpy_is_character(assignment->value)) return true;
    const rpy_speaker *speaker = renamed_by(game, assignment);
    return rpy_value_of(game, assignment->value).type == RPY_TEXT &&
           !bt_find_text(speaker->line->text, "character.");
}

static const char *rename_speaker(rpy_writer *self, rpy_speaker *speaker, const rpy_expr *value) {
    rpy_game *game = self->game;
    bool is_whole = rpy_is_character(value);
    if (is_whole) value = rpy_argument(value, 0, "name");
    const char *text = rpy_fixed_text(game, value), *fault = NULL;
    const char *first = rpy_fixed_text(game, rpy_trait(game, speaker, "name"));
    if (speaker->line == self->line) fault = rpy_speaker_fault(game, speaker);
    if (!speaker->alias && (bt_equal(text, first) && is_whole)) return fault;
    if (!first || strchr(first, '[') || (text && strchr(text, '[')))
        return "a character's name is a text, or holds variables";
    if (text) rpy_labelling(game, text, &fault);
    const char *own = rpy_assign(self, rpy_alias_of(game, speaker)->source, value);
    return fault ? fault : own;
}

void rpy_tell_code(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    rpy_assignment assignment;
    const char *fault = "Python is not run";
    self->line = line;
    self->game->doubt = NULL;
    if (rpy_read_assignment(scan, &assignment)) {
        rpy_speaker *speaker = renamed_by(self->game, &assignment);
        if (speaker && is_naming(self->game, &assignment))
            fault = rename_speaker(self, speaker, assignment.value);
        else if (bt_is_among(
                     assignment.name,
                     "quick_menu save_name _skipping _rollback _dismiss_pause _game_menu_screen") ||
                 bt_starts_with(assignment.name, "config.") ||
                 bt_find_text(assignment.name, "preferences."))
            fault = "a story does not change the interface's settings";
        else if (assignment.value)
            fault = assignment.sign ? rpy_change_by(self, &assignment)
                                    : rpy_assign(self, assignment.name, assignment.value);
    } else if (rpy_keyword(scan, "pass")) {
        fault = NULL;
    } else {
        const rpy_expr *expr = rpy_expression(scan);
        if (rpy_callee(expr) && rpy_is_done(scan)) fault = call(self, line, expr, rpy_callee(expr));
    }
    rpy_leave(self, line, fault ? fault : self->game->doubt);
}
