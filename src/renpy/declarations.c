#include "renpy/declarations.h"

#include "renpy/assignments.h"
#include "renpy/atl.h"
#include "renpy/cast.h"
#include "renpy/files.h"
#include "renpy/gather.h"
#include "renpy/images.h"
#include "renpy/pictures.h"
#include "renpy/screens.h"
#include "renpy/sound.h"
#include "renpy/transitions.h"

#include <string.h>

#define STOCK_SCREENS                                                                              \
    "say input choice quick_menu navigation main_menu game_menu about save load file_slots "       \
    "file_picker preferences history help keyboard_help mouse_help gamepad_help confirm "          \
    "yesno_prompt skip_indicator notify nvl nvl_dialogue bubble"

static bool is_setting(rpy_scan scan) {
    const char *name = rpy_dotted_name(&scan);
    return name && (bt_equal(name, "quick_menu") ||
                    (strchr(name, '.') &&
                     bt_is_among(rpy_format(scan.arena, "%.*s", (int)strcspn(name, "."), name),
                                 "gui config build style preferences theme layout bubble")));
}

bool rpy_is_stock(rpy_game *game, const rpy_line *line, bool is_python) {
    rpy_scan scan = rpy_scan_of(game, line->text);
    bool is_stock_file = bt_is_among(line->file, "screens.rpy gui.rpy");
    if (is_python)
        return is_setting(scan) || (line->block && bt_equal(line->file, "gui.rpy")) ||
               bt_starts_with(line->text, "@gui.");
    bool is_init = rpy_take_init(&scan);
    const char *word = rpy_take(&scan, "$") ? "$" : rpy_name(&scan);
    if (bt_equal(word, "translate") || (is_init && bt_equal(word, "offset"))) return true;
    if (bt_equal(word, "screen")) return bt_is_among(rpy_name(&scan), STOCK_SCREENS);
    if (bt_is_among(word, "style transform")) return is_stock_file;
    rpy_take_priority(&scan);
    return bt_is_among(word, "define default") && is_setting(scan);
}

static const char *motion_fault(rpy_game *game, const rpy_expr *transform) {
    rpy_motion motion = {game, game->size, rpy_default_pose(game), .zoom = 1};
    rpy_apply_transform(&motion, transform);
    return motion.fault          ? motion.fault
           : motion.crop[2] != 0 ? "an image may be cropped, but no sprite"
                                 : NULL;
}

static const char *define(rpy_writer *self, const rpy_assignment *assignment) {
    rpy_game *game = self->game;
    const char *name = assignment->name;
    const rpy_expr *value = assignment->value;
    if (assignment->sign || !value) return "Python is not run";
    if (bt_starts_with(name, "character.")) name += strlen("character.");
    const rpy_speaker *speaker =
        rpy_is_character(value) ? bt_table_get(&game->speakers.by_name, name) : NULL;
    if (speaker && speaker->alias)
        rpy_declare(self, speaker->alias->source, rpy_trait(game, speaker, "name"));
    if (speaker) return rpy_speaker_fault(game, speaker);
    if (bt_equal(name, "menu") && rpy_is_name(value, "nvl_menu"))
        return NULL; /* options follow the box */
    if (bt_starts_with(name, "audio."))
        return rpy_sound_of(game, value) ? NULL : "there is no such file";
    if (bt_is_among(rpy_callee(value), "Transform Position")) return motion_fault(game, value);
    bool is_transition;
    const char *fault = rpy_transition_fault(game, value, &is_transition);
    return is_transition ? fault : rpy_declare(self, name, value);
}

static void tell_code(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    rpy_assignment assignment;
    rpy_count(self->game, line);
    if (rpy_read_assignment(scan, &assignment))
        rpy_leave(self, line, define(self, &assignment));
    else if (!bt_equal(rpy_callee(rpy_expression(scan)), "renpy.music.register_channel") &&
             !bt_equal(line->text, "pass"))
        rpy_leave(self, line, "Python is not run");
}

static const char *image_fault(rpy_game *game, rpy_scan *scan, bool is_layered) {
    rpy_words name = rpy_image_name(scan);
    if (!name.count) return "it has no name";
    if (is_layered)
        return name.count > 1 ? "a layered image has a name of one word"
                              : rpy_tag_named(game, name.at[0])->fault;
    const rpy_image *image = rpy_resolved(game, rpy_image_named(game, &name));
    return image->fault ? image->fault : image->loss;
}

/* One with parameters is judged where it is used. */
static const char *transform_fault(rpy_game *game, rpy_scan *scan) {
    const char *name = rpy_dotted_name(scan);
    if (!name) return "it has no name";
    return rpy_arguments(scan) ? NULL : motion_fault(game, &(rpy_expr){RPY_NAME, name});
}

static const char *screen_fault(rpy_game *game, const char *name) {
    rpy_screen screen = rpy_screen_of(game, name, RPY_JUDGED);
    return screen.fault ? rpy_print(game, "the whole screen is left, as %s", screen.fault)
                        : screen.loss;
}

static void tell_python(rpy_writer *self, rpy_line *block) {
    for (rpy_line *line = block; line; line = line->next) {
        if (rpy_is_stock(self->game, line, true)) continue;
        rpy_scan scan = rpy_scan_of(self->game, line->text);
        rpy_write_comments(self, line);
        tell_code(self, line, &scan);
    }
}

static bool tell(rpy_writer *self, rpy_line *line, bool is_init);

static void tell_init(rpy_writer *self, rpy_line *block) {
    for (rpy_line *line = block; line; line = line->next) {
        rpy_scan scan = rpy_scan_of(self->game, line->text);
        if (rpy_is_stock(self->game, line, false) || (rpy_take(&scan, "$") && is_setting(scan)))
            continue;
        rpy_write_comments(self, line);
        if (!tell(self, line, true) && !bt_equal(line->text, "pass"))
            rpy_leave(self, line, "nothing is run before the story");
    }
}

static bool tell(rpy_writer *self, rpy_line *line, bool is_init) {
    rpy_game *game = self->game;
    rpy_scan scan = rpy_scan_of(game, line->text);
    bool begins_init = rpy_take_init(&scan);
    is_init |= begins_init;
    const char *word = rpy_take(&scan, "$") ? "$" : rpy_name(&scan);
    if (bt_equal(word, "python") && (is_init || rpy_keyword(&scan, "early"))) {
        tell_python(self, line->block);
    } else if (begins_init && !word) {
        tell_init(self, line->block);
    } else if (bt_is_among(word, "define default") || (is_init && bt_equal(word, "$"))) {
        rpy_take_priority(&scan);
        tell_code(self, line, &scan);
    } else if (bt_is_among(word, "image layeredimage transform screen style testcase")) {
        rpy_count(game, line);
        rpy_leave(self, line,
                  bt_ends_with(word, "image")   ? image_fault(game, &scan, *word == 'l')
                  : bt_equal(word, "transform") ? transform_fault(game, &scan)
                  : bt_equal(word, "screen")    ? screen_fault(game, rpy_name(&scan))
                  : *word == 's'                ? "a style is CSS in Butai"
                                                : "butai test plays every branch");
    } else {
        return false;
    }
    return true;
}

bool rpy_tell_declaration(rpy_writer *self, rpy_line *line) {
    return tell(self, line, false);
}
