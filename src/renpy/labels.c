#include "renpy/labels.h"

const char *rpy_label_name(rpy_game *game, const char *global, const char *name) {
    return *name == '.' && global ? rpy_print(game, "%s%s", global, name) : name;
}

rpy_label *rpy_label_made(rpy_game *game, const char *name, const char *title) {
    rpy_label *label = bt_table_get(&game->labels.by_name, name);
    if (label) return label;
    RPY_ENTER(game, game->labels, name, label);
    const char *plain = rpy_identifier(&game->draft.arena, title);
    label->title = rpy_unique(&game->arena, &game->titles,
                              rpy_print(game, "%s%s", bt_is_digit(*plain) ? "_" : "", plain));
    return label;
}

rpy_label *rpy_label_at(rpy_writer *self, const rpy_line *line, const char *point) {
    rpy_game *game = self->game;
    return rpy_label_made(game, rpy_print(game, "%s:%u %s", line->file, line->number, point),
                          rpy_print(game, "%s_%s", self->label, point));
}

rpy_label *rpy_label_named(rpy_writer *self, const char *name) {
    rpy_game *game = self->game;
    return name ? bt_table_get(&game->labels.by_name, rpy_label_name(game, self->global, name))
                : NULL;
}

void rpy_end_flow(rpy_writer *self, const char *command) {
    rpy_flush(self);
    rpy_write(self, "<<%s>>", command);
    self->is_live = self->stage.is_reached = false;
}

static const char *target_of(rpy_writer *self, rpy_label *label, const char *computed) {
    if (!label) return rpy_print(self->game, "{%s}", computed);
    /* The first telling knows too little of calls and looks to be believed. */
    if (self->game->telling > 1)
        self->game->has_learnt |= rpy_stage_join(&label->entry, &self->stage);
    return label->title;
}

/* Yarn's jump forgets where a detour is to return to. So inside a call, a detour stands for it. */
void rpy_jump(rpy_writer *self, rpy_label *label, const char *computed) {
    rpy_game *game = self->game;
    rpy_label *from = self->node->label;
    if (label && game->telling == 1) {
        RPY_PUSH(&game->arena, from->leads_to, label);
        RPY_PUSH(&game->arena, label->follows, from);
    }
    from->directs |= !label;
    const char *target = target_of(self, label, computed);
    if (!from->is_called) {
        rpy_end_flow(self, rpy_print(game, "jump %s", target));
        return;
    }
    rpy_flush(self);
    rpy_write(self, "<<detour %s>>", target);
    rpy_end_flow(self, "return");
}

void rpy_call(rpy_writer *self, rpy_label *label, const char *computed) {
    rpy_game *game = self->game;
    if (label && game->telling == 1) RPY_PUSH(&game->arena, label->callers, self->node->label);
    rpy_flush(self);
    rpy_write(self, "<<detour %s>>", target_of(self, label, computed));
    self->node->label->directs |= !label;
    if (!label || label->directs)
        rpy_stage_forget(&self->stage, RPY_ANY_BOX, self->stage.is_reached);
}

void rpy_enter_label(rpy_writer *self, rpy_label *label) {
    if (self->is_live) rpy_jump(self, label, NULL);
    rpy_begin_node(self, label);
    self->stage = label->entry;
    self->is_live = true;
}

typedef BT_ARRAY(rpy_label *) worklist;

static void mark(worklist *work, rpy_label *label, bool *flag) {
    if (!*flag) BT_PUSH(*work, label);
    *flag = true;
}

void rpy_trace_calls(rpy_game *game) {
    worklist called = {0}, directing = {0};
    BT_EACH (i, game->labels.all) {
        rpy_label *label = game->labels.all.at[i];
        bool is_loose = label->line && !label->follows.count && !label->callers.count &&
                        !bt_is_among(label->title, "start " RPY_SPECIAL_LABELS);
        label->is_called = label->callers.count || (game->has_computed_call && is_loose);
        if (is_loose) RPY_PUSH(&game->arena, game->loose, label);
        if (label->is_called) BT_PUSH(called, label);
        if (label->directs) BT_PUSH(directing, label);
    }
    BT_EACH (i, called) {
        const rpy_label *label = called.at[i];
        BT_EACH (j, label->leads_to)
            mark(&called, label->leads_to.at[j], &label->leads_to.at[j]->is_called);
    }
    BT_EACH (i, directing) {
        const rpy_label *label = directing.at[i];
        BT_EACH (j, label->follows)
            mark(&directing, label->follows.at[j], &label->follows.at[j]->directs);
        BT_EACH (j, label->callers)
            mark(&directing, label->callers.at[j], &label->callers.at[j]->directs);
    }
    BT_FREE(called);
    BT_FREE(directing);
}
