#include "renpy/values.h"

#include <math.h>
#include <string.h>

enum { LOGIC = 1, EQUALITY, ORDER, SUM, PRODUCT, TERM };
enum { MOST_MEMBERS = 200 };

static const rpy_value unsaid = {0};

rpy_variable *rpy_variable_named(rpy_game *game, const char *name) {
    rpy_variable *variable = bt_table_get(&game->variables.by_name, name);
    if (variable) return variable;
    RPY_ENTER(game, game->variables, name, variable);
    variable->source = bt_arena_text(&game->arena, name);
    variable->name = rpy_unique(&game->arena, &game->ids,
                                rpy_print(game, "$%s", rpy_identifier(&game->draft.arena, name)));
    variable->may_be_none = variable->is_persistent = bt_starts_with(name, "persistent.");
    return variable;
}

bool rpy_give_type(rpy_game *game, rpy_variable *variable, rpy_type type) {
    variable->may_be_none |= !type;
    if (type && !variable->type) {
        variable->type = type;
        game->has_learnt = true;
    }
    return variable->type && (!type || variable->type == type);
}

rpy_variable *rpy_member(rpy_game *game, rpy_variable *collection, const char *text) {
    if (!text || collection->type != RPY_COLLECTION) return NULL;
    const char *name = rpy_print(game, "%s %s", collection->source, text);
    if (!rpy_has_word(&collection->members, text)) {
        if (collection->members.count == MOST_MEMBERS) return NULL;
        game->has_learnt = true;
        RPY_PUSH(&game->arena, collection->members, bt_arena_text(&game->arena, text));
    }
    rpy_variable *flag = rpy_variable_named(game, name);
    rpy_give_type(game, flag, collection->is_set ? RPY_FLAG : RPY_AMOUNT);
    return flag;
}

const char *rpy_nothing(rpy_type type) {
    return type == RPY_TEXT ? "\"\"" : type == RPY_AMOUNT ? "0" : "false";
}

static rpy_value term(const char *yarn, rpy_type type) {
    return (rpy_value){yarn, type, TERM};
}

static const char *within(rpy_game *game, rpy_value value, int tightness) {
    return value.tightness < tightness ? rpy_print(game, "(%s)", value.yarn) : value.yarn;
}

static rpy_value joined(rpy_game *game, rpy_value left, const char *sign, rpy_value right,
                        rpy_type type, int tightness) {
    if (!left.yarn || !right.yarn) return unsaid;
    /* Yarn's `and` is no tighter than its `or`. */
    bool is_mixed = tightness == LOGIC && bt_find_text(left.yarn, *sign == 'a' ? " or " : " and ");
    return (rpy_value){rpy_print(game, "%s %s %s", within(game, left, tightness + is_mixed), sign,
                                 within(game, right, tightness + 1)),
                       type, tightness};
}

static rpy_value applied(rpy_game *game, const char *function, rpy_value value, rpy_type type) {
    return value.yarn ? term(rpy_print(game, "%s(%s)", function, value.yarn), type) : unsaid;
}

static rpy_value negated(rpy_game *game, rpy_value value) {
    if (!value.yarn) return unsaid;
    return term(rpy_print(game, "not %s", within(game, value, TERM)), RPY_FLAG);
}

static rpy_value literal(rpy_game *game, const char *text) {
    bt_text yarn = {0};
    for (; *text; text++)
        bt_text_format(&yarn, "%s%c", strchr("\"\\", *text) ? "\\" : "",
                       *text == '\n' ? ' ' : *text);
    return term(rpy_print(game, "\"%s\"", rpy_settle(&game->draft.arena, &yarn)), RPY_TEXT);
}

static rpy_value named(rpy_game *game, const rpy_expr *expr) {
    const char *name = expr->text;
    if (bt_is_among(name, "True False")) return term(*name == 'T' ? "true" : "false", RPY_FLAG);
    if (bt_equal(name, "None")) return term("", RPY_UNTYPED);
    if (bt_is_among(name, "config.name config.version") && rpy_fixed_text(game, expr))
        return literal(game, rpy_fixed_text(game, expr));
    const rpy_variable *variable = bt_starts_with(name, "persistent.")
                                       ? rpy_variable_named(game, name)
                                       : bt_table_get(&game->variables.by_name, name);
    if (bt_equal(name, "_return")) variable = game->returned;
    if (!variable || !variable->type || variable->type == RPY_COLLECTION) return unsaid;
    return term(variable->name, variable->type);
}

static rpy_value compared(rpy_game *game, rpy_value left, const char *sign, rpy_value right) {
    bool is_equality = bt_is_among(sign, "== !=");
    if (!left.yarn || !right.yarn) return unsaid;
    if (!right.type) right = term(rpy_nothing(left.type), left.type);
    if (left.type == RPY_FLAG && right.type == RPY_AMOUNT && bt_is_among(right.yarn, "0 1"))
        right = term(*right.yarn == '1' ? "true" : "false", RPY_FLAG);
    if (left.type == RPY_AMOUNT && bt_is_among(right.yarn, "true false"))
        right = term(*right.yarn == 't' ? "1" : "0", RPY_AMOUNT);
    if (!left.type || left.type != right.type || (!is_equality && left.type != RPY_AMOUNT))
        return unsaid;
    return joined(game, left, sign, right, RPY_FLAG, is_equality ? EQUALITY : ORDER);
}

static rpy_variable *collection_of(const rpy_game *game, const rpy_expr *expr) {
    rpy_variable *found =
        expr && expr->kind == RPY_NAME ? bt_table_get(&game->variables.by_name, expr->text) : NULL;
    return found && found->type == RPY_COLLECTION ? found : NULL;
}

static rpy_value contained(rpy_game *game, const rpy_expr *item, const rpy_expr *list) {
    rpy_variable *collection = collection_of(game, list);
    const rpy_variable *flag =
        collection && item->kind == RPY_STRING ? rpy_member(game, collection, item->text) : NULL;
    if (flag && flag->type == RPY_FLAG) return term(flag->name, RPY_FLAG);
    if (flag) return compared(game, term(flag->name, RPY_AMOUNT), ">", term("0", RPY_AMOUNT));
    rpy_value sought = rpy_value_of(game, item);
    /* It is worked out for each of the list. */
    if (list->kind != RPY_LIST || !sought.yarn || bt_find_text(sought.yarn, "random"))
        return unsaid;
    rpy_value any = unsaid;
    RPY_EACH_ITEM (one, list) {
        rpy_value same = compared(game, sought, "==", rpy_value_of(game, one));
        any = one == list->items ? same : joined(game, any, "or", same, RPY_FLAG, LOGIC);
    }
    return any;
}

/* Python's has the sign of its divisor, and Yarn's that of what is divided. */
static rpy_value remainder_of(rpy_game *game, rpy_value left, rpy_value right) {
    if (!right.yarn || strchr(right.yarn, '(')) return unsaid;
    rpy_value own = joined(game, left, "%", right, RPY_AMOUNT, PRODUCT);
    return joined(game, joined(game, own, "+", right, RPY_AMOUNT, SUM), "%", right, RPY_AMOUNT,
                  PRODUCT);
}

static rpy_value binary(rpy_game *game, const rpy_expr *expr) {
    const char *sign = expr->text;
    if (bt_equal(sign, "in")) return contained(game, expr->left, expr->right);
    if (bt_equal(sign, "not in")) return negated(game, contained(game, expr->left, expr->right));
    rpy_value left = rpy_value_of(game, expr->left), right = rpy_value_of(game, expr->right);
    if (left.type == RPY_AMOUNT && rpy_is_name(expr->right, "None"))
        game->doubt = "a number that is None is 0";
    if (strchr("=!<>", *sign)) return compared(game, left, sign, right);
    if (strchr("+-*", *sign) && left.type == RPY_FLAG)
        left = applied(game, "number", left, RPY_AMOUNT);
    if (strchr("+-*", *sign) && right.type == RPY_FLAG)
        right = applied(game, "number", right, RPY_AMOUNT);
    if (left.type != right.type) return unsaid;
    if (left.type == RPY_FLAG && bt_is_among(sign, "and or"))
        return joined(game, left, sign, right, RPY_FLAG, LOGIC);
    if (left.type == RPY_TEXT && *sign == '+')
        return joined(game, left, sign, right, RPY_TEXT, SUM);
    if (left.type != RPY_AMOUNT || !strchr("+-*/%", *sign)) return unsaid;
    if (*sign == '%') return remainder_of(game, left, right);
    rpy_value result = joined(game, left, sign[1] ? "/" : sign, right, RPY_AMOUNT,
                              strchr("+-", *sign) ? SUM : PRODUCT);
    return sign[1] && result.yarn ? term(rpy_print(game, "floor(%s)", result.yarn), RPY_AMOUNT)
                                  : result;
}

/* Those of a text. An answer to Ask has no spaces at its ends, so strip() is nothing. */
static rpy_value method_of(rpy_game *game, const rpy_expr *call) {
    const char *method = NULL;
    rpy_value text = rpy_value_of(game, rpy_receiver(&game->draft.arena, call, &method));
    if (call->items || text.type != RPY_TEXT) return unsaid;
    if (bt_equal(method, "strip")) return text;
    if (bt_equal(method, "title")) game->doubt = "only its first word gets a capital";
    if (bt_is_among(method, "capitalize title"))
        return applied(game, "capitalize", applied(game, "lower", text, RPY_TEXT), RPY_TEXT);
    return bt_is_among(method, "upper lower") ? applied(game, method, text, RPY_TEXT) : unsaid;
}

/* How many texts a collection has. */
static rpy_value count_of(rpy_game *game, rpy_variable *collection) {
    rpy_value sum = term("0", RPY_AMOUNT);
    BT_EACH (i, collection->members) {
        const rpy_variable *member = rpy_member(game, collection, collection->members.at[i]);
        rpy_value count = term(member->name, member->type);
        if (collection->is_set) count = applied(game, "number", count, RPY_AMOUNT);
        sum = i ? joined(game, sum, "+", count, RPY_AMOUNT, SUM) : count;
    }
    return sum;
}

/* Those that Yarn has under no name, or for fewer arguments. */
static rpy_value rewritten(rpy_game *game, const rpy_expr *call, const char *callee) {
    const rpy_expr *first = call->items;
    if (bt_equal(callee, "bool")) return rpy_truth_of(game, first);
    if (bt_equal(callee, "len") && collection_of(game, first))
        return count_of(game, collection_of(game, first));
    rpy_value value = rpy_value_of(game, first);
    if (!value.yarn || !first) return unsaid;
    if (bt_equal(callee, "len"))
        return value.type == RPY_TEXT ? applied(game, "length", value, RPY_AMOUNT) : unsaid;
    if (value.type != RPY_AMOUNT) return unsaid;
    if (bt_equal(callee, "abs"))
        return strchr(value.yarn, '(')
                   ? unsaid
                   : term(rpy_print(game, "max(%s, -%s)", value.yarn, within(game, value, TERM)),
                          RPY_AMOUNT);
    for (const rpy_expr *item = first->next; item; item = item->next) {
        rpy_value other = rpy_value_of(game, item);
        if (!other.yarn || other.type != RPY_AMOUNT || item->keyword) return unsaid;
        value = term(rpy_print(game, "%s(%s, %s)", callee, value.yarn, other.yarn), RPY_AMOUNT);
    }
    return value;
}

static rpy_value called(rpy_game *game, const rpy_expr *call) {
    /* In `takes`, n is a number and * is anything. */
    static const struct {
        const char *python, *yarn, *takes;
        rpy_type type;
    } known[] = {
        {"renpy.random.randint random.randint", "random_range", "nn", RPY_AMOUNT},
        {"renpy.random.uniform random.uniform", "random_range_float", "nn", RPY_AMOUNT},
        {"renpy.random.random random.random", "random", "", RPY_AMOUNT},

        {"round", "round", "n", RPY_AMOUNT},
        {"round", "round_places", "nn", RPY_AMOUNT},
        {"int", "int", "n", RPY_AMOUNT},
        {"int float", "number", "*", RPY_AMOUNT},
        {"str unicode", "string", "*", RPY_TEXT},
    };
    if (bt_is_among(rpy_callee(call), "bool len abs min max"))
        return rewritten(game, call, rpy_callee(call));
    char given[4] = {0};
    size_t count = 0;
    const char *arguments = "";
    RPY_EACH_ITEM (item, call) {
        rpy_value value = rpy_value_of(game, item);
        if (!value.yarn || !value.type || item->keyword || count == 2) return unsaid;
        given[count] = value.type == RPY_AMOUNT ? 'n' : '*';
        arguments = rpy_print(game, "%s%s%s", arguments, count++ ? ", " : "", value.yarn);
    }
    for (size_t i = 0; i < BT_COUNT(known); i++)
        if (bt_is_among(rpy_callee(call), known[i].python) &&
            (bt_equal(given, known[i].takes) || (count == 1 && *known[i].takes == '*')))
            return term(rpy_print(game, "%s(%s)", known[i].yarn, arguments), known[i].type);
    return method_of(game, call);
}

rpy_value rpy_value_of(rpy_game *game, const rpy_expr *expr) {
    if (!expr) return unsaid;
    switch (expr->kind) {
    case RPY_NUMBER: return term(rpy_number(game, expr->number), RPY_AMOUNT);
    case RPY_STRING: return literal(game, expr->text);
    case RPY_NAME: return named(game, expr);
    case RPY_BINARY: return binary(game, expr);
    case RPY_CALL: return called(game, expr);
    case RPY_UNARY: {
        if (*expr->text != '-') return negated(game, rpy_truth_of(game, expr->left));
        rpy_value value = rpy_value_of(game, expr->left);
        if (!value.yarn || value.type != RPY_AMOUNT) return unsaid;
        return term(rpy_print(game, "-%s", within(game, value, TERM)), RPY_AMOUNT);
    }
    default: return unsaid;
    }
}

rpy_value rpy_truth_of(rpy_game *game, const rpy_expr *expr) {
    if (rpy_is_operator(expr, "and") || rpy_is_operator(expr, "or")) {
        rpy_value left = rpy_truth_of(game, expr->left);
        return joined(game, left, expr->text, rpy_truth_of(game, expr->right), RPY_FLAG, LOGIC);
    }
    rpy_variable *collection = collection_of(game, expr);
    rpy_value value = collection ? count_of(game, collection) : rpy_value_of(game, expr);
    if (!value.yarn || value.type == RPY_FLAG) return value;
    return value.type ? compared(game, value, "!=", term("", RPY_UNTYPED))
                      : term("false", RPY_FLAG);
}

/* The first name that has no value. */
static const char *culprit(rpy_game *game, const rpy_expr *expr) {
    if (!expr) return NULL;
    if (expr->kind == RPY_NAME)
        return named(game, expr).yarn || collection_of(game, expr) ? NULL : expr->text;
    const char *name = expr->kind == RPY_CALL ? NULL : culprit(game, expr->left);
    return name ? name : culprit(game, expr->right);
}

const char *rpy_value_fault(rpy_game *game, const rpy_expr *expr) {
    const char *name = culprit(game, expr);
    if (name) return rpy_print(game, "'%s' is not a number, a text or a flag that is kept", name);
    if (rpy_callee(expr)) return rpy_print(game, "Yarn has no %s()", rpy_callee(expr));
    return "Yarn has no such expression";
}
