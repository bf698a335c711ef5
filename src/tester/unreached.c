#include "tester/unreached.h"

#include "action/declaration.h"
#include "tester/remarks.h"

static bool is_worded(const bt_statement *statement) {
    return statement->kind == BT_IS_LINE || statement->kind == BT_IS_OPTION;
}

static bool is_missed(const bt_tester *t, const bt_statement *statement) {
    return is_worded(statement) && !t->reached[statement->index];
}

/* `count` lines from `first` on. An option that was in view stands for those under it too. */
static void remark_on_lines(bt_tester *t, const bt_statement *first, uint32_t count) {
    bt_site site = bt_site_of(&first->origin);
    char *lines = count > 1 ? bt_format("the %u lines from here", count) : bt_copy("this line");
    if (t->doubted)
        bt_remark_add(t, BT_REMARK_GAP, site, "these plays did not come to %s", lines);
    else if (t->offered[first->index])
        bt_remark_add(t, BT_REMARK_WARNING, site,
                      "no play can take this option; mend its condition, or remove it");
    else
        bt_remark_add(t, BT_REMARK_WARNING, site,
                      "no play reaches %s; mend the conditions or the jumps that lead here", lines);
    free(lines);
}

static void find_lines(bt_tester *t, const bt_node *node) {
    const bt_statement *first = NULL;
    uint32_t count = 0;
    for (uint32_t i = node->first; i < node->end; i++) {
        const bt_statement *statement = t->program->statements.at[i];
        if (!is_worded(statement)) continue;
        bool leaves_option = first && t->offered[first->index] && statement->depth <= first->depth;
        if (first && (t->reached[i] || t->offered[i] || leaves_option)) {
            remark_on_lines(t, first, count);
            first = NULL;
        }
        if (!is_missed(t, statement)) continue;
        count = first ? count + 1 : 1;
        if (!first) first = statement;
    }
    if (first) remark_on_lines(t, first, count);
}

/* Endings. */

static bool leads_away(const bt_statement *statement) {
    bool leaves = statement->kind == BT_IS_JUMP;
    bt_actions actions = bt_code_actions(statement);
    BT_EACH (i, actions) {
        const bt_declaration *declaration = bt_declaration_named(actions.at[i].name);
        leaves |= declaration && declaration->manner == BT_LEAVES;
    }
    bt_actions_free(&actions);
    return leaves;
}

static void add_detoured(const bt_tester *t, bt_table *titles) {
    BT_EACH (i, t->program->statements) {
        bt_statement *statement = t->program->statements.at[i];
        if (statement->kind == BT_IS_DETOUR && statement->target)
            bt_table_set(titles, statement->target, statement);
    }
    BT_EACH (i, t->scenery.scenes) {
        const bt_actions *actions = &t->scenery.scenes.at[i].actions;
        BT_EACH (j, *actions) {
            bt_action *action = &actions->at[j];
            if (bt_equal_folded(action->name, "Detour") && action->arguments.count)
                bt_table_set(titles, action->arguments.at->text, action);
        }
    }
}

/* A node that is never entered is an ending if nothing detours to it and it leads nowhere. */
static void find_ending(bt_tester *t, const bt_node *node, const bt_table *detoured) {
    bt_statement *const *statements = t->program->statements.at;
    if (t->reached[node->first] || bt_table_get(detoured, node->title->name)) return;
    bool is_silent = true; /* as one is that only declares variables */
    for (uint32_t i = node->first; i < node->end; i++) {
        if (leads_away(statements[i])) return;
        is_silent &= statements[i]->kind == BT_IS_HEADER || statements[i]->kind == BT_IS_OTHER;
    }
    if (is_silent) return;
    bt_remark_add(
        t, BT_REMARK_WARNING, bt_site_of(&statements[node->first]->origin),
        "no play reaches the ending '%s'; mend the conditions or the jumps that lead here",
        node->title->name);
}

static void find_stops(bt_tester *t) {
    BT_EACH (i, t->program->code) {
        const bt_instruction *at = &t->program->code.at[i];
        if (at->op != BT_OP_STOP || !at->statement || t->reached[at->statement->index]) continue;
        if (t->reached[at->statement->node->first])
            bt_remark_add(t, BT_REMARK_WARNING, bt_site_of(&at->statement->origin),
                          "no play reaches this ending; mend the conditions that lead here");
    }
}

void bt_unreached_find(bt_tester *t) {
    bt_table detoured = {0};
    add_detoured(t, &detoured);
    BT_EACH (i, t->program->titles)
        for (const bt_node *node = t->program->titles.at[i]->first; node; node = node->next) {
            find_lines(t, node);
            if (!t->doubted) find_ending(t, node, &detoured);
        }
    if (!t->doubted) find_stops(t);
    bt_table_free(&detoured);
}
