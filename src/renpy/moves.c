#include "renpy/moves.h"

#include "renpy/assignments.h"
#include "renpy/code.h"
#include "renpy/labels.h"
#include "renpy/screens.h"
#include "renpy/values.h"

typedef struct {
    rpy_label *label;
    const char *computed, *fault;
    bool is_unknown; /* Python would have worked it out */
} target;

enum { MOST_OFFERED = 50 };

static target read_target(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    const char *name;
    if (rpy_keyword(scan, "expression")) {
        const rpy_expr *expr = rpy_operand(scan);
        rpy_value value = rpy_value_of(self->game, expr);
        rpy_keyword(scan, "pass");
        self->game->has_computed_call |=
            *line->text == 'c' ? !expr || expr->kind != RPY_STRING : !value.yarn;
        if (!expr || value.type != RPY_TEXT || !value.yarn)
            return (target){.fault = rpy_value_fault(self->game, expr), .is_unknown = true};
        if (expr->kind != RPY_STRING) return (target){.computed = value.yarn};
        name = expr->text;
    } else if (!(name = rpy_dotted_name(scan))) {
        rpy_refuse(self->game, line, "to where? Add the name of a label");
        name = "";
    }
    rpy_label *label = rpy_label_named(self, name);
    return (target){label,
                    .fault = label ? NULL : rpy_print(self->game, "there is no label '%s'", name)};
}

/* Where Python chose a label, the player does, so that those parts can still be read. */
static void offer_loose_labels(rpy_writer *self) {
    const rpy_game *game = self->game;
    uint32_t count = 0;
    rpy_flush(self);
    for (uint32_t i = 0; i < game->loose.count && count++ < MOST_OFFERED; i++) {
        rpy_write(self, "-> %s", game->loose.at[i]->title);
        rpy_indent(self, 1);
        rpy_call(self, game->loose.at[i], NULL);
        rpy_indent(self, -1);
    }
    if (count) rpy_write(self, "-> …\n");
}

void rpy_tell_jump(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    target to = read_target(self, line, scan);
    rpy_leave(self, line, to.fault);
    if (to.is_unknown) offer_loose_labels(self);
    if (!to.fault) rpy_jump(self, to.label, to.computed);
}

static const char *name_of(const rpy_expr *parameter) {
    return parameter->keyword            ? parameter->keyword
           : parameter->kind == RPY_NAME ? parameter->text
                                         : "";
}

/* A parameter hides one of the game's variables for as long as the call. */
static void swap_hidden(rpy_writer *self, const rpy_label *label, bool restores) {
    if (!label || !label->parameters) return;
    RPY_EACH_ITEM (one, label->parameters) {
        const rpy_variable *hidden = bt_table_get(&self->game->variables.by_name, name_of(one));
        if (!hidden || !hidden->has_default) continue;
        const char *kept = rpy_print(self->game, "%s outside %s", hidden->source, label->title);
        rpy_assign(self, restores ? hidden->source : kept,
                   &(rpy_expr){RPY_NAME, restores ? kept : hidden->source});
    }
}

/* A parameter is a variable like any other. */
static const char *pass_arguments(rpy_writer *self, const rpy_label *label,
                                  const rpy_expr *arguments) {
    const char *fault = NULL;
    int position = 0;
    for (const rpy_expr *one = label && label->parameters ? label->parameters->items : NULL;
         one && !fault; one = one->next) {
        const char *name = name_of(one);
        const rpy_expr *given = rpy_argument(arguments, position++, name);
        fault = *name && (given || one->keyword) ? rpy_assign(self, name, given ? given : one)
                                                 : "an argument is missing";
    }
    return fault;
}

static void give_back(rpy_writer *self, rpy_line *line, const rpy_expr *expr) {
    rpy_type type = rpy_value_of(self->game, expr).type;
    const char *name = type == RPY_TEXT     ? "returned text"
                       : type == RPY_AMOUNT ? "returned number"
                                            : "returned";
    if (!type && self->game->returned) name = self->game->returned->source;
    rpy_leave(self, line, rpy_assign(self, name, expr));
    self->game->returned = rpy_variable_named(self->game, name);
}

static void end_screen(rpy_writer *self, rpy_line *line, const rpy_expr *action) {
    const char *callee = rpy_callee(action);
    rpy_label *label = rpy_label_named(self, rpy_fixed_text(self->game, action->items));
    if (*callee == 'R' && action->items) give_back(self, line, action->items);
    if (*callee == 'J') rpy_jump(self, label, NULL);
    if (*callee == 'C') rpy_call(self, label, NULL);
}

static void call_screen(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    rpy_game *game = self->game;
    rpy_screen screen = rpy_screen_of(game, rpy_name(scan), RPY_CALLED);
    if (!screen.fault && !screen.endings.count) screen.fault = "no button of its screen goes on";
    rpy_leave(self, line, screen.fault);
    game->returned = NULL;
    if (screen.fault) {
        rpy_pause(self, NULL); /* or a loop around it would never wait for the player */
        return;
    }
    rpy_flush(self);
    rpy_write(self, "<<AttachScene %s>>", screen.scene);
    rpy_write(self, "<<Explore>>");
    rpy_write(self, "<<DetachScene %s>>", screen.scene);
    rpy_stage *before = bt_alloc(2 * sizeof *before), *after = before + 1;
    *before = self->stage;
    BT_EACH (i, screen.endings) {
        rpy_write(self, "<<%sif %s == %u>>", i ? "else" : "", rpy_pressed(game), i + 1);
        rpy_indent(self, 1);
        self->stage = *before;
        end_screen(self, line, screen.endings.at[i]);
        rpy_stage_join(after, &self->stage);
        rpy_indent(self, -1);
    }
    rpy_write(self, "<<endif>>");
    self->stage = *after;
    self->is_live = true;
    free(before);
}

void rpy_tell_call(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    if (rpy_keyword(scan, "screen")) {
        call_screen(self, line, scan);
        return;
    }
    target to = read_target(self, line, scan);
    swap_hidden(self, to.label, false);
    rpy_leave(self, line,
              to.fault ? to.fault : pass_arguments(self, to.label, rpy_arguments(scan)));
    if (to.is_unknown) offer_loose_labels(self);
    if (!to.fault) rpy_call(self, to.label, to.computed);
    swap_hidden(self, to.label, true);
    if (to.label && to.label->returned) self->game->returned = to.label->returned;
}

void rpy_tell_return(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    if (!rpy_is_done(scan)) {
        give_back(self, line, rpy_expression(scan));
        rpy_label *own = rpy_label_named(self, self->global);
        if (own) own->returned = self->game->returned;
    }
    rpy_end_flow(self, "return");
}

void rpy_tell_show_screen(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    const char *name = rpy_name(scan);
    rpy_screen screen = rpy_screen_of(self->game, name, RPY_DISPLAYED);
    rpy_leave(self, line, screen.fault);
    if (screen.fault) return;
    ((rpy_definition *)bt_table_get(&self->game->screens, name))->is_shown = true;
    rpy_write(self, "<<AttachScene %s>>", screen.scene);
}

void rpy_tell_hide_screen(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    const char *name = rpy_name(scan);
    const rpy_definition *definition = name ? bt_table_get(&self->game->screens, name) : NULL;
    const char *scene = definition && definition->is_shown
                            ? rpy_screen_of(self->game, name, RPY_DISPLAYED).scene
                            : NULL;
    if (scene)
        rpy_write(self, "<<DetachScene %s>>", scene);
    else
        rpy_leave(self, line, "its screen is never shown");
}
