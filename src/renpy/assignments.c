#include "renpy/assignments.h"

#include "renpy/files.h"
#include "renpy/labels.h"
#include "renpy/tables.h"
#include "renpy/values.h"

#include <math.h>
#include <string.h>

static const char *const mismatch = "a variable keeps one type";

/* A list of texts, or set(); NULL if it is neither. */
static const rpy_expr *collection_in(const rpy_expr *expr) {
    if (bt_is_among(rpy_callee(expr), "set list") && !expr->items) return expr;
    if (!expr || expr->kind != RPY_LIST) return NULL;
    RPY_EACH_ITEM (item, expr)
        if (item->kind != RPY_STRING) return NULL;
    return expr;
}

static uint32_t count_in(const rpy_expr *list, const char *text) {
    uint32_t count = 0;
    RPY_EACH_ITEM (item, list) count += bt_equal(item->text, text);
    return count;
}

static void declare(rpy_writer *self, rpy_variable *variable, const char *value) {
    if (variable->declared == self->game->telling) return;
    if (!self->node) {
        const char *name = rpy_print(self->game, "%s:%u", self->file, self->nodes.count);
        rpy_begin_node(self, rpy_label_made(self->game, name, "variables"));
        self->node->is_for_variables = true;
    }
    variable->declared = self->game->telling;
    rpy_write(self, "<<declare %s = %s>>", variable->name, value);
}

/* A dictionary, or a list of anything but texts, is a variable for each of its items. */
static bool has_items(const rpy_expr *expr) {
    return expr && expr->items &&
           (expr->kind == RPY_MAP || (expr->kind == RPY_LIST && !collection_in(expr)));
}

static const char *each_item(rpy_writer *self, const char *name, const rpy_expr *whole,
                             const char *(*give)(rpy_writer *, const char *, const rpy_expr *)) {
    const char *fault = NULL;
    uint32_t index = 0;
    RPY_EACH_ITEM (item, whole) {
        const char *key = item->keyword ? item->keyword : rpy_print(self->game, "%u", index++);
        const char *own = give(self, rpy_print(self->game, "%s.%s", name, key), item);
        if (!fault) fault = own;
    }
    return fault;
}

/* Gives each of its members a value. */
static const char *fill(rpy_writer *self, rpy_variable *variable, const rpy_expr *list,
                        bool is_first) {
    if (!variable->type) variable->is_set = bt_equal(rpy_callee(list), "set");
    if (!rpy_give_type(self->game, variable, RPY_COLLECTION)) return mismatch;
    RPY_EACH_ITEM (item, list) rpy_member(self->game, variable, item->text);
    BT_EACH (i, variable->members) {
        rpy_variable *flag = rpy_member(self->game, variable, variable->members.at[i]);
        uint32_t count = count_in(list, variable->members.at[i]);
        const char *value = !variable->is_set ? rpy_number(self->game, count)
                            : count           ? "true"
                                              : "false";
        flag->has_default |= is_first;
        if (is_first)
            declare(self, flag, value);
        else
            rpy_write(self, "<<set %s = %s>>", flag->name, value);
    }
    return NULL;
}

const char *rpy_declare(rpy_writer *self, const char *name, const rpy_expr *expr) {
    rpy_game *game = self->game;
    if (has_items(expr)) return each_item(self, name, expr, rpy_declare);
    if (expr && expr->kind == RPY_MAP) return NULL;
    rpy_variable *variable = rpy_variable_named(game, name);
    if (collection_in(expr)) return fill(self, variable, expr, true);
    /* In Yarn, anything but a constant would be worked out anew at each use. */
    double number = rpy_fixed_number(game, expr);
    const rpy_expr *fixed =
        isnan(number) ? rpy_resolve(game, expr) : &(rpy_expr){RPY_NUMBER, .number = number};
    rpy_value value = rpy_value_of(game, fixed);
    if (!value.yarn) return rpy_value_fault(game, expr);
    if (!rpy_give_type(game, variable, value.type))
        return value.type ? mismatch : "it is never given a value";
    bool is_constant = fixed->kind <= RPY_NAME && *value.yarn != '$';
    variable->has_default = true;
    declare(self, variable, is_constant && value.type ? value.yarn : rpy_nothing(variable->type));
    return is_constant ? NULL : "a variable begins with a plain value";
}

void rpy_declare_the_rest(rpy_writer *self) {
    BT_EACH (i, self->game->variables.all) {
        rpy_variable *variable = self->game->variables.all.at[i];
        if (variable->type && variable->type != RPY_COLLECTION && !variable->has_default)
            declare(self, variable, rpy_nothing(variable->type));
    }
}

/* The call of renpy.input() that an expression begins with, as in renpy.input().strip();
 * or NULL. `*rest` is then the expression with `answer` in its place. */
static const rpy_expr *question_in(rpy_game *game, const rpy_expr *expr, const rpy_expr *answer,
                                   const rpy_expr **rest) {
    *rest = answer;
    if (!expr || bt_equal(rpy_callee(expr), "renpy.input")) return expr;
    bool follows = expr->kind == RPY_CALL || expr->kind == RPY_ATTRIBUTE;
    const rpy_expr *question = follows ? question_in(game, expr->left, answer, rest) : NULL;
    if (!question) return NULL;
    rpy_expr *copy = memcpy(bt_arena_alloc(&game->draft.arena, sizeof *copy), expr, sizeof *copy);
    copy->left = *rest;
    *rest = copy;
    return question;
}

/* The text that an empty answer is given at or just after a line, or NULL. Butai takes no empty
 * one, and so offers that text. */
static const rpy_expr *fallback_for(rpy_game *game, const rpy_variable *variable,
                                    const rpy_line *line) {
    for (int i = 0; line && i < 4; i++, line = line->next) {
        rpy_scan scan = rpy_scan_of(game, line->block ? line->block->text : line->text);
        rpy_take(&scan, "$");
        rpy_assignment given;
        if (!rpy_read_assignment(&scan, &given) || !bt_equal(given.name, variable->source))
            continue;
        bool is_either = rpy_is_operator(given.value, "or");
        bool asks_if_empty =
            line->block && (bt_find_text(line->text, "not ") || bt_find_text(line->text, "\"\"") ||
                            bt_find_text(line->text, "''"));
        if (is_either || asks_if_empty) return is_either ? given.value->right : given.value;
    }
    return NULL;
}

static const char *ask(rpy_writer *self, rpy_variable *variable, const rpy_expr *call,
                       rpy_type type) {
    rpy_game *game = self->game;
    if (!rpy_give_type(game, variable, type)) return mismatch;
    const char *prompt = rpy_fixed_text(game, rpy_argument(call, 0, "prompt")), *fault = NULL;
    const rpy_expr *given = rpy_argument(call, 1, "default");
    rpy_value offer = rpy_value_of(game, given ? given : fallback_for(game, variable, self->line));
    if (rpy_argument(call, 2, "allow") || rpy_argument(call, 3, "exclude") ||
        rpy_argument(call, 4, "length"))
        fault = "an answer may have any letters, and any length";
    if (prompt && bt_find_text(prompt, rpy_print(game, "[%s]", variable->source)))
        fault = "its variable is emptied before the question shows";
    rpy_flush(self);
    rpy_write(self, "<<set %s = %s>>", variable->name,
              offer.yarn && offer.type == type ? offer.yarn : rpy_nothing(type));
    rpy_write(self, "<<Ask %s %s>>", variable->name,
              rpy_quote(game, rpy_labelling(game, prompt ? prompt : "", &fault)));
    return fault;
}

/* Writes an `if` between two assignments. Either may be NULL. */
static const char *assign_either(rpy_writer *self, const char *name, const char *condition,
                                 const rpy_expr *then, const rpy_expr *otherwise) {
    rpy_flush(self);
    rpy_write(self, "<<if %s>>", condition);
    rpy_indent(self, 1);
    const char *fault = rpy_assign(self, name, then), *second = NULL;
    rpy_indent(self, -1);
    if (otherwise) {
        rpy_write(self, "<<else>>");
        rpy_indent(self, 1);
        second = rpy_assign(self, name, otherwise);
        rpy_indent(self, -1);
    }
    rpy_write(self, "<<endif>>");
    return fault ? fault : second;
}

static const char *assign_by_lot(rpy_writer *self, const char *name, const rpy_expr *list) {
    rpy_variable *lot = rpy_variable_named(self->game, "drawn lot");
    rpy_give_type(self->game, lot, RPY_AMOUNT);
    uint32_t count = 0, number = 0;
    RPY_EACH_ITEM (item, list) count++;
    rpy_write(self, "<<set %s = dice(%u)>>", lot->name, count);
    const char *fault = NULL;
    RPY_EACH_ITEM (item, list)
        if (!fault)
            fault = assign_either(
                self, name, rpy_print(self->game, "%s == %u", lot->name, ++number), item, NULL);
    return fault;
}

/* Those that take more than one statement of Yarn's. Returns false for any other. */
static bool assign_in_steps(rpy_writer *self, const char *name, const rpy_expr *expr,
                            const char **fault) {
    rpy_game *game = self->game;
    rpy_variable *variable = rpy_variable_named(game, name);
    const rpy_expr *first = rpy_argument(expr, 0, NULL);
    const rpy_expr *answer = &(rpy_expr){RPY_NAME, variable->source}, *question, *rest;
    const char *condition;
    bool may_branch = self->node->depth < RPY_DEEPEST;
    if (collection_in(expr)) {
        *fault = fill(self, variable, expr, false);
    } else if (has_items(expr)) {
        *fault = each_item(self, name, expr, rpy_assign);
    } else if ((question = question_in(game, expr, answer, &rest))) {
        const char *asking = ask(self, variable, question, RPY_TEXT);
        *fault = rpy_assign(self, name, rest);
        if (asking) *fault = asking;
    } else if (bt_is_among(rpy_callee(expr), "int float") &&
               (question = question_in(game, first, answer, &rest))) {
        *fault = ask(self, variable, question, RPY_AMOUNT);
    } else if (bt_is_among(rpy_callee(expr), "renpy.random.choice random.choice") && first &&
               first->kind == RPY_LIST && first->items) {
        *fault = assign_by_lot(self, name, first);
    } else if (may_branch && expr->kind == RPY_CHOICE &&
               (condition = rpy_truth_of(game, expr->items).yarn)) {
        *fault = assign_either(self, name, condition, expr->left, expr->right);
    } else if (may_branch && rpy_is_operator(expr, "or") && !rpy_value_of(game, expr).yarn) {
        if ((*fault = rpy_assign(self, name, expr->left))) return true;
        condition = rpy_print(game, "%s == %s", variable->name, rpy_nothing(variable->type));
        *fault = assign_either(self, name, condition, expr->right, NULL);
    } else {
        return false;
    }
    return true;
}

const char *rpy_assign(rpy_writer *self, const char *name, const rpy_expr *expr) {
    rpy_game *game = self->game;
    const char *fault = NULL;
    if (expr && assign_in_steps(self, name, expr, &fault)) return fault;
    rpy_variable *variable = rpy_variable_named(game, name);
    rpy_value value = rpy_value_of(game, expr);
    if (!value.yarn) return rpy_value_fault(game, expr);
    if (variable->type == RPY_AMOUNT && bt_is_among(value.yarn, "true false"))
        value = (rpy_value){*value.yarn == 't' ? "1" : "0", RPY_AMOUNT};
    if (!rpy_give_type(game, variable, value.type) || variable->type == RPY_COLLECTION)
        return mismatch;
    if (!bt_equal(value.yarn, variable->name))
        rpy_write(self, "<<set %s = %s>>", variable->name,
                  value.type ? value.yarn : rpy_nothing(variable->type));
    return NULL;
}

/* Or with `adds` false, takes one out. */
static void put_in(rpy_writer *self, const rpy_variable *member, bool adds) {
    if (member->type == RPY_FLAG)
        rpy_write(self, "<<set %s = %s>>", member->name, adds ? "true" : "false");
    else
        rpy_write(self, "<<set %s %c= 1>>", member->name, adds ? '+' : '-');
}

static const char *extend(rpy_writer *self, rpy_variable *collection, const rpy_expr *list) {
    RPY_EACH_ITEM (item, list) {
        const rpy_variable *member = rpy_member(self->game, collection, item->text);
        if (!member) return mismatch;
        put_in(self, member, true);
    }
    return NULL;
}

const char *rpy_change_by(rpy_writer *self, const rpy_assignment *assignment) {
    rpy_game *game = self->game;
    rpy_expr own = {RPY_NAME, assignment->name};
    rpy_expr whole = {RPY_BINARY, assignment->sign, .left = &own, .right = assignment->value};
    rpy_variable *variable = rpy_variable_named(game, assignment->name);
    if (*assignment->sign == '+' && collection_in(assignment->value))
        return extend(self, variable, assignment->value);
    rpy_value value = rpy_value_of(game, assignment->value);
    if (value.yarn && variable->may_be_none) rpy_give_type(game, variable, value.type);
    if (!rpy_value_of(game, &whole).yarn || value.type != variable->type ||
        value.type == RPY_FLAG || !bt_is_among(assignment->sign, "+ - * /"))
        return rpy_assign(self, assignment->name, &whole);
    rpy_write(self, "<<set %s %s= %s>>", variable->name, assignment->sign, value.yarn);
    return NULL;
}

bool rpy_change_collection(rpy_writer *self, const char *callee, const rpy_expr *item) {
    const char *method = strrchr(callee, '.');
    if (!method || !bt_is_among(method, ".append .add .remove .discard") || !item ||
        item->kind != RPY_STRING)
        return false;
    rpy_variable *collection =
        bt_table_get(&self->game->variables.by_name,
                     rpy_print(self->game, "%.*s", (int)(method - callee), callee));
    const rpy_variable *flag = collection ? rpy_member(self->game, collection, item->text) : NULL;
    if (flag) put_in(self, flag, method[1] == 'a');
    return flag;
}
