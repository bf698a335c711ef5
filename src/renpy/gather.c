#include "renpy/gather.h"

#include "renpy/cast.h"
#include "renpy/files.h"
#include "renpy/images.h"
#include "renpy/labels.h"
#include "renpy/sound.h"
#include "renpy/tables.h"

#include <math.h>
#include <string.h>

typedef struct {
    rpy_game *game;
    const char *global;
} gatherer;

static rpy_scan lasting_scan(rpy_game *game, const char *text) {
    return (rpy_scan){.arena = &game->arena, .at = text};
}

void rpy_take_priority(rpy_scan *scan) {
    rpy_is_done(scan);
    scan->at += strspn(scan->at, "+-0123456789");
}

bool rpy_take_init(rpy_scan *scan) {
    if (!rpy_keyword(scan, "init")) return false;
    rpy_take_priority(scan);
    return true;
}

rpy_words rpy_image_name(rpy_scan *scan) {
    rpy_words name = {0};
    for (const char *word; (word = rpy_word(scan));) RPY_PUSH(scan->arena, name, word);
    return name;
}

bool rpy_holds_script(const rpy_game *game, const rpy_line *line) {
    BT_EACH (i, game->blocks) {
        rpy_scan scan = {.at = line->text};
        if (line->block && rpy_keyword(&scan, game->blocks.at[i])) return true;
    }
    return false;
}

static void define(rpy_game *game, bt_table *table, const char *name, rpy_line *line,
                   const rpy_expr *value) {
    rpy_definition *definition = bt_arena_alloc(&game->arena, sizeof *definition);
    *definition = (rpy_definition){line, value};
    if (name) bt_table_set(table, name, definition);
}

static void gather_call(rpy_game *game, const rpy_expr *call) {
    const char *callee = rpy_callee(call),
               *name = rpy_fixed_text(game, rpy_argument(call, 0, "name"));
    if (bt_equal(callee, "gui.init"))
        for (int i = 0; i < 2; i++)
            game->size[i] = rpy_fixed_number(game, rpy_argument(call, i, NULL));
    if (!name || !*name) return;
    if (bt_equal(callee, "renpy.register_statement") &&
        bt_equal(rpy_fixed_text(game, rpy_argument(call, -1, "block")), "script"))
        RPY_PUSH(&game->arena, game->blocks, name);
    const rpy_expr *loop = rpy_argument(call, 2, "loop");
    bool is_music = bt_equal(rpy_fixed_text(game, rpy_argument(call, 1, "mixer")), "music");
    if (bt_equal(callee, "renpy.music.register_channel") &&
        (loop ? rpy_is_name(loop, "True") : is_music))
        RPY_PUSH(&game->arena, game->looping, name);
}

/* What a label assigns is no constant, but it may be a character. */
static void gather_code(const gatherer *self, rpy_line *line, rpy_scan *scan, bool is_constant) {
    rpy_assignment assignment;
    if (!rpy_read_assignment(scan, &assignment)) {
        gather_call(self->game, rpy_expression(scan));
    } else if (rpy_is_character(assignment.value)) {
        rpy_add_speaker(self->game, assignment.name, assignment.value, line);
    } else if (is_constant && !assignment.sign) {
        define(self->game, &self->game->defined, assignment.name, line, assignment.value);
    }
}

static void gather_label(gatherer *self, rpy_line *line, rpy_scan *scan, bool is_menu) {
    rpy_game *game = self->game;
    const char *written = rpy_dotted_name(scan);
    if (!written) return;
    const char *name = rpy_label_name(game, self->global, written);
    if (!strchr(written, '.')) self->global = written;
    rpy_label *label = rpy_label_made(game, name, name);
    if (label->line)
        rpy_refuse(game, line,
                   rpy_print(game, "the label '%s' is also at %s:%u; rename one", name,
                             label->line->file, label->line->number));
    label->line = line;
    if (!is_menu) label->parameters = rpy_arguments(scan);
}

static void gather_image(rpy_game *game, rpy_line *line, rpy_scan *scan, bool is_layered) {
    rpy_words name = rpy_image_name(scan);
    if (!name.count) return;
    if (!is_layered)
        rpy_image_named(game, &name)->definition =
            (rpy_definition){line, rpy_take(scan, "=") ? rpy_expression(scan) : NULL};
    else if (name.count == 1)
        rpy_tag_named(game, name.at[0])->layered = line;
}

static void gather_translation(rpy_game *game, rpy_line *line, rpy_scan *scan) {
    const char *name = rpy_name(scan), *what = rpy_word(scan);
    if (!name || !what || bt_equal(name, "None") || bt_equal(what, "style")) return;
    rpy_language *language = rpy_language_named(game, name);
    if (!language->line) language->line = line;
    if (!bt_is_among(what, "strings python")) {
        bt_table_set(&language->blocks, what, line);
        return;
    }
    for (rpy_line *inner = line->block; inner; inner = inner->next) {
        rpy_scan own = lasting_scan(game, inner->text);
        rpy_assignment assignment;
        if (rpy_read_assignment(&own, &assignment) &&
            bt_is_among(assignment.name, "gui.text_font gui.system_font"))
            language->font = assignment.value;
        const char *old = rpy_keyword(&own, "old") ? rpy_fixed_text(game, rpy_operand(&own)) : NULL;
        if (old && inner->next && bt_starts_with(inner->next->text, "new"))
            bt_table_set(&language->strings, old, inner->next);
    }
}

static void gather_block(gatherer *self, rpy_line *block, bool is_init, bool is_python);

static void gather_line(gatherer *self, rpy_line *line, bool is_init) {
    rpy_game *game = self->game;
    rpy_scan scan = lasting_scan(game, line->text);
    is_init |= rpy_take_init(&scan);
    bool is_menu = rpy_keyword(&scan, "menu"), is_layered = rpy_keyword(&scan, "layeredimage");
    bool is_screen = rpy_keyword(&scan, "screen");
    if (is_menu || rpy_keyword(&scan, "label")) {
        gather_label(self, line, &scan, is_menu);
        gather_block(self, line->block, false, false);
    } else if (rpy_keyword(&scan, "define")) {
        rpy_take_priority(&scan);
        gather_code(self, line, &scan, true);
    } else if (rpy_keyword(&scan, "default")) {
        rpy_take_priority(&scan);
        gather_code(self, line, &scan,
                    rpy_is_done(&scan) || bt_starts_with(scan.at, "preferences."));
    } else if (rpy_take(&scan, "$")) {
        gather_code(self, line, &scan, is_init);
    } else if (is_layered || rpy_keyword(&scan, "image")) {
        gather_image(game, line, &scan, is_layered);
    } else if (is_screen || rpy_keyword(&scan, "transform")) {
        const char *name = rpy_dotted_name(&scan);
        define(game, is_screen ? &game->screens : &game->transforms, name, line,
               rpy_arguments(&scan));
    } else if (rpy_keyword(&scan, "translate")) {
        gather_translation(game, line, &scan);
    } else if (rpy_keyword(&scan, "python")) {
        gather_block(self, line->block, is_init || rpy_keyword(&scan, "early"), true);
    } else if (!rpy_keyword(&scan, "style") && !rpy_keyword(&scan, "testcase")) {
        gather_block(self, line->block, is_init, false);
    }
}

static void gather_block(gatherer *self, rpy_line *block, bool is_init, bool is_python) {
    for (rpy_line *line = block; line; line = line->next) {
        rpy_scan scan = lasting_scan(self->game, line->text);
        if (is_python)
            gather_code(self, line, &scan, is_init);
        else
            gather_line(self, line, is_init);
    }
}

static void settle_size(rpy_game *game) {
    static const char *const settings[] = {"config.screen_width", "config.screen_height"};
    static const double usual[] = {800, 600};
    for (int i = 0; i < 2; i++) {
        if (!(game->size[i] >= 1))
            game->size[i] = rpy_fixed_number(game, rpy_setting(game, settings[i]));
        if (!(game->size[i] >= 1 && game->size[i] <= 16384)) game->size[i] = usual[i];
    }
}

void rpy_gather(rpy_game *game) {
    rpy_index_files(game);
    rpy_find_images(game);
    rpy_find_sounds(game);
    BT_EACH (i, game->scripts)
        gather_block(&(gatherer){.game = game}, game->scripts.at[i].lines, false, false);
    settle_size(game);
    rpy_tie_speakers(game);
}
