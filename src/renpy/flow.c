#include "renpy/flow.h"

#include "renpy/assignments.h"
#include "renpy/camera.h"
#include "renpy/code.h"
#include "renpy/declarations.h"
#include "renpy/gather.h"
#include "renpy/labels.h"
#include "renpy/moves.h"
#include "renpy/say.h"
#include "renpy/showing.h"
#include "renpy/sound.h"
#include "renpy/transitions.h"
#include "renpy/values.h"

#include <string.h>

static void tell_block(rpy_writer *self, rpy_line *block, bool is_python);

static bool begins_with(const rpy_line *line, const char *keyword) {
    return line && rpy_keyword(&(rpy_scan){.at = line->text}, keyword);
}

static void require_block(rpy_writer *self, const rpy_line *line) {
    if (!line->block)
        rpy_refuse(self->game, line,
                   bt_ends_with(line->text, ":")
                       ? "this has no block; indent the lines that belong to it"
                       : "this needs a colon at its end, and a block");
}

/* Branches. */

typedef struct {
    const rpy_line *line;
    rpy_node *node;
    rpy_label *end; /* NULL unless a branch has gone on in another node */
    rpy_stage before, after;
    bool goes_on; /* some branch ends in `node` */
} branching;

static branching *fork(rpy_writer *self, const rpy_line *line) {
    rpy_flush(self);
    branching *made = bt_alloc(sizeof *made);
    *made = (branching){line, self->node, .before = self->stage};
    return made;
}

/* With no block, it is the way past all the others. */
static void tell_branch(rpy_writer *self, branching *from, rpy_line *block, bool is_python) {
    self->stage = from->before;
    self->is_live = true;
    rpy_indent(self, 1);
    tell_block(self, block, is_python);
    if (self->node != from->node && self->is_live) {
        from->end = rpy_label_at(self, from->line, "end");
        rpy_jump(self, from->end, NULL);
    }
    from->goes_on |= self->is_live;
    if (self->is_live) rpy_stage_join(&from->after, &self->stage);
    rpy_flush(self);
    self->node = from->node;
    rpy_indent(self, -1);
}

static void meet(rpy_writer *self, branching *from) {
    self->stage = from->after;
    self->is_live = from->goes_on;
    if (from->end) rpy_enter_label(self, from->end);
    free(from);
}

/* One that Yarn cannot say is `otherwise`. */
static const char *condition_of(rpy_writer *self, rpy_line *line, rpy_scan *scan,
                                const char *otherwise) {
    const rpy_expr *expr = rpy_expression(scan);
    self->game->doubt = NULL;
    const char *yarn = rpy_is_head_done(scan) ? rpy_truth_of(self->game, expr).yarn : NULL;
    rpy_leave_head(self, line, yarn ? self->game->doubt : rpy_value_fault(self->game, expr));
    return yarn ? yarn : otherwise;
}

/* Gives its last clause. */
static rpy_line *tell_if(rpy_writer *self, rpy_line *line, bool is_python) {
    rpy_line *after = line->next;
    while (begins_with(after, "elif") || begins_with(after, "else")) after = after->next;
    /* What the branches show is to appear by the transition that follows them. */
    if (!is_python && begins_with(after, "with") && rpy_blends(self->game, after)) rpy_hold(self);
    branching *from = fork(self, line);
    for (bool has_else = false;; line = line->next) {
        rpy_scan scan = rpy_scan_of(self->game, line->text);
        const char *keyword = rpy_name(&scan);
        if (line != from->line) rpy_write_comments(self, line);
        if (has_else) rpy_refuse(self->game, line, "this follows an else; move it above that");
        require_block(self, line);
        if ((has_else = bt_equal(keyword, "else"))) {
            rpy_write(self, "<<else>>");
        } else {
            rpy_count(self->game, line);
            rpy_write(self, "<<%sif %s>>", *keyword == 'e' ? "else" : "",
                      condition_of(self, line, &scan, "false"));
        }
        tell_branch(self, from, line->block, is_python);
        if (line->next != after) continue;
        if (!has_else) tell_branch(self, from, NULL, is_python);
        break;
    }
    rpy_write(self, "<<endif>>");
    meet(self, from);
    return line;
}

static void tell_while(rpy_writer *self, rpy_line *line, rpy_scan *scan, bool is_python) {
    rpy_label *loop = rpy_label_at(self, line, "loop");
    require_block(self, line);
    rpy_enter_label(self, loop);
    const char *condition = condition_of(self, line, scan, "false");
    rpy_write(self, "<<if %s>>", condition);
    branching *from = fork(self, line);
    rpy_indent(self, 1);
    tell_block(self, line->block, is_python);
    if (self->is_live) rpy_jump(self, loop, NULL);
    rpy_flush(self);
    self->node = from->node;
    rpy_indent(self, -1);
    rpy_write(self, "<<endif>>");
    tell_branch(self, from, NULL, is_python);
    meet(self, from);
}

/* Labels and menus. */

static void enter(rpy_writer *self, const char *written) {
    rpy_label *label = rpy_label_named(self, written);
    if (!label) return;
    if (*written != '_')
        self->label = rpy_replace(&self->game->draft.arena,
                                  rpy_label_name(self->game, self->global, written), ".", '_');
    if (!strchr(written, '.')) self->global = written;
    rpy_enter_label(self, label);
    if (bt_equal(written, "start")) rpy_declare_the_rest(self);
}

static void tell_label(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    const char *name = rpy_dotted_name(scan);
    if (!name || !bt_ends_with(line->text, ":")) {
        rpy_refuse(self->game, line, "write a label as 'label name:'");
        return;
    }
    /* Its comments go above its node. */
    if (self->is_live) rpy_jump(self, rpy_label_named(self, name), NULL);
    rpy_flush(self);
    self->node = NULL;
    rpy_write_comments(self, line);
    rpy_count(self->game, line);
    if (bt_is_among(name, RPY_SPECIAL_LABELS))
        rpy_leave_head(self, line,
                       "nothing leads to this label; a project has splash and title scenes");
    enter(self, name);
    tell_block(self, line->block, false);
}

static void tell_option(rpy_writer *self, branching *from, rpy_line *line, bool is_once) {
    rpy_scan scan = rpy_scan_of(self->game, line->text);
    rpy_words texts = {0};
    if (!rpy_spoken_strings(&scan, &texts)) {
        rpy_refuse(self->game, line, "a choice begins with its words, in quotes");
        return;
    }
    rpy_count(self->game, line);
    rpy_write_comments(self, line);
    if (rpy_arguments(&scan)) rpy_leave_head(self, line, "an option takes no arguments");
    const char *condition =
        rpy_keyword(&scan, "if") ? condition_of(self, line, &scan, "true") : NULL;
    const char *tag, *words = rpy_option_words(self, line, texts.at[0], &tag);
    const char *guard =
        condition ? rpy_print(self->game, " <<%sif %s>>", is_once ? "once " : "", condition)
        : is_once ? " <<once>>"
                  : "";
    rpy_write(self, "-> %s%s%s", words, guard, tag);
    tell_branch(self, from, line->block, false);
}

static void tell_menu(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    require_block(self, line);
    enter(self, rpy_dotted_name(scan));
    bool is_once = false, is_closable = true;
    for (rpy_line *inner = line->block; inner; inner = inner->next) {
        is_once |= begins_with(inner, "set");
        if (inner->block) is_closable &= bt_find_text(inner->text, "\" if ") != NULL;
        if (bt_ends_with(inner->text, ":")) require_block(self, inner);
        if (inner->block || begins_with(inner, "set")) continue;
        rpy_count(self->game, inner);
        rpy_write_comments(self, inner);
        if (!rpy_tell_say(self, inner, true))
            rpy_leave(self, inner, "a menu has a caption and choices alone");
    }
    branching *from = fork(self, line);
    for (rpy_line *inner = line->block; inner; inner = inner->next)
        if (inner->block) tell_option(self, from, inner, is_once);
    if (is_once || is_closable) tell_branch(self, from, NULL, false);
    if (from->goes_on) rpy_write(self, "%s", ""); /* or a menu that follows would join this one */
    meet(self, from);
}

/* Simple statements. */

static void tell_with(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    rpy_tell_with(self, line, rpy_operand(scan));
}

static void tell_pause(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    bool is_click = rpy_is_done(scan);
    const rpy_expr *time = rpy_operand(scan);
    rpy_leave(self, line, is_click || time ? rpy_pause(self, time) : "its time cannot be read");
}

/* Butai's box comes with each line and goes with it. */
static void tell_box(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    if (rpy_keyword(scan, "clear"))
        rpy_write(self, "<<NewPage>>");
    else if (!bt_is_among(rpy_name(scan), "show hide auto"))
        rpy_leave(self, line, "Butai has no such statement");
}

static void tell_nothing(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    (void)self, (void)line, (void)scan;
}

static void tell_stray(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    (void)scan;
    rpy_refuse(self->game, line, "this has no 'if' before it; add one, or line it up with its own");
}

static void tell_statement(rpy_writer *self, rpy_line *line) {
    static const struct {
        const char *first, *second;
        void (*tell)(rpy_writer *self, rpy_line *line, rpy_scan *scan);
    } statements[] = {
        {"show", "screen", rpy_tell_show_screen},
        {"hide", "screen", rpy_tell_hide_screen},
        {"show", "layer", rpy_tell_layer},
        {"camera", NULL, rpy_tell_camera},
        {"show", NULL, rpy_tell_show},
        {"hide", NULL, rpy_tell_hide},
        {"scene", NULL, rpy_tell_scene},
        {"with", NULL, tell_with},
        {"pause", NULL, tell_pause},
        {"window", NULL, tell_box},
        {"nvl", NULL, tell_box},
        {"play", NULL, rpy_tell_play},
        {"queue", NULL, rpy_tell_queue},
        {"stop", NULL, rpy_tell_stop},
        {"voice", NULL, rpy_tell_voice},
        {"jump", NULL, rpy_tell_jump},
        {"call", NULL, rpy_tell_call},
        {"return", NULL, rpy_tell_return},
        {"menu", NULL, tell_menu},
        {"pass", NULL, tell_nothing},
        {"elif", NULL, tell_stray},
        {"else", NULL, tell_stray},
    };
    const char *spoken = self->spoken ? self->spoken : "";
    for (size_t i = 0; i < BT_COUNT(statements); i++) {
        rpy_scan scan = rpy_scan_of(self->game, line->text);
        if (!rpy_keyword(&scan, statements[i].first) ||
            (statements[i].second && !rpy_keyword(&scan, statements[i].second)))
            continue;
        bool is_spoken = begins_with(line, "voice") || bt_equal(line->text, "nvl clear");
        self->spoken = is_spoken ? rpy_print(self->game, "%s%s\r\n", spoken, line->text) : NULL;
        statements[i].tell(self, line, &scan);
        return;
    }
    if (!rpy_tell_say(self, line, false)) rpy_leave(self, line, "Butai has no such statement");
}

/* Gives the last line that belongs to it. */
static rpy_line *tell_line(rpy_writer *self, rpy_line *line, bool is_python) {
    rpy_game *game = self->game;
    rpy_scan scan = rpy_scan_of(game, line->text);
    if (!is_python && rpy_is_stock(game, line, false)) return line;
    if (!is_python && rpy_keyword(&scan, "label")) return tell_label(self, line, &scan), line;
    if (!self->is_live && self->node && !self->node->depth && !line->indent &&
        !self->node->is_for_variables)
        self->node = NULL;
    rpy_write_comments(self, line);
    if (!line->length || (!is_python && rpy_tell_declaration(self, line))) return line;
    if (!is_python && rpy_holds_script(game, line)) {
        rpy_leave_head(self, line, "a statement of the game's own is not run, but its block is");
        return tell_block(self, line->block, false), line;
    }
    if (!self->node || (!self->is_live && !self->node->depth))
        rpy_enter_label(self, rpy_label_at(self, line, "unused"));
    self->is_live = true;
    if (begins_with(line, "if")) return tell_if(self, line, is_python);
    if (!is_python && rpy_keyword(&scan, "python"))
        return tell_block(self, line->block, true), line;
    rpy_count(game, line);
    if (rpy_keyword(&scan, "while"))
        tell_while(self, line, &scan, is_python);
    else if (is_python || rpy_take(&scan, "$"))
        self->spoken = NULL, rpy_tell_code(self, line, &scan);
    else
        tell_statement(self, line);
    return line;
}

static void tell_block(rpy_writer *self, rpy_line *block, bool is_python) {
    for (rpy_line *line = block; line && !self->game->error.code; line = line->next)
        line = tell_line(self, line, is_python);
}

const char *rpy_tell_script(rpy_game *game, const rpy_script *script) {
    rpy_writer *self = bt_alloc(sizeof *self);
    *self = (rpy_writer){.game = game, .file = script->file->path, .label = ""};
    uint32_t statements = game->draft.statements;
    tell_block(self, script->lines, false);
    const char *text = rpy_finish(self);
    free(self);
    return statements == game->draft.statements ? "" : text;
}
