#include "renpy/python.h"

#include "number/decimal.h"

#include <string.h>

/* These bound the recursion, here and wherever an expression is used. */
enum { DEEPEST = 40, MOST_TERMS = 200 };

/* From the loosest to the tightest. One that begins another comes after it. */
static const char *const operators[][10] = {
    {"or"},
    {"and"},
    {"==", "!=", "<=", ">=", "<", ">", "is", "in", "not"},
    {"+", "-"},
    {"//", "/", "*", "%"},
};
enum { COMPARISONS = 2, SUMS };

static rpy_expr *make(rpy_scan *scan, rpy_expr value) {
    return memcpy(bt_arena_alloc(scan->arena, sizeof value), &value, sizeof value);
}

static const char *read_keyword(rpy_scan *scan) {
    rpy_scan ahead = *scan;
    const char *name = rpy_name(&ahead);
    if (!name || rpy_take(&ahead, "==") || !rpy_take(&ahead, "=")) return NULL;
    *scan = ahead;
    return name;
}

/* `*is_list` is set if it has a comma, or nothing. */
static rpy_expr *read_items(rpy_scan *scan, const char *close, bool *is_list) {
    rpy_expr *list = make(scan, (rpy_expr){.kind = RPY_LIST});
    *is_list = true;
    for (const rpy_expr **last = &list->items; !rpy_take(scan, close);) {
        const char *keyword = read_keyword(scan);
        const rpy_expr *value = *is_list ? rpy_expression(scan) : NULL;
        if (!value) return NULL;
        rpy_expr *item = make(scan, *value);
        item->keyword = keyword;
        *last = item;
        last = &item->next;
        *is_list = rpy_take(scan, ",");
    }
    *is_list |= list->items && list->items->next;
    return list;
}

const rpy_expr *rpy_arguments(rpy_scan *scan) {
    bool is_list;
    return rpy_take(scan, "(") ? read_items(scan, ")", &is_list) : NULL;
}

static const rpy_expr *read_number(rpy_scan *scan) {
    size_t length = strspn(scan->at, "0123456789.");
    const char *point = memchr(scan->at, '.', length);
    const char *digits = rpy_format(scan->arena, "0%.*s", (int)length, scan->at);
    scan->at += length;
    return make(scan, (rpy_expr){RPY_NUMBER, .number = bt_strtod(digits, &(char *){NULL}),
                                 .has_point = point});
}

static const rpy_expr *read_map(rpy_scan *scan) {
    rpy_expr *map = make(scan, (rpy_expr){.kind = RPY_MAP});
    for (const rpy_expr **last = &map->items; !rpy_take(scan, "}"); rpy_take(scan, ",")) {
        const char *key = scan->terms++ < MOST_TERMS ? rpy_python_string(scan) : NULL;
        const rpy_expr *value = key && rpy_take(scan, ":") ? rpy_expression(scan) : NULL;
        if (!value) return NULL;
        rpy_expr *item = make(scan, *value);
        item->keyword = key;
        *last = item;
        last = &item->next;
    }
    return map;
}

/* Gives a name with a dot for each plain key that follows it. */
static const char *read_keys(rpy_scan *scan, const char *name) {
    for (rpy_scan ahead = *scan; *ahead.at == '[' && ahead.terms++ < MOST_TERMS; *scan = ahead) {
        rpy_take(&ahead, "[");
        const char *key = rpy_python_string(&ahead);
        if (!key && bt_is_digit(*ahead.at)) key = rpy_word(&ahead);
        if (!key || !rpy_take(&ahead, "]")) break;
        name = rpy_format(scan->arena, "%s.%s", name, key);
    }
    return name;
}

static const rpy_expr *read_atom(rpy_scan *scan) {
    const char *text = rpy_python_string(scan);
    for (const char *more; text && scan->terms++ < MOST_TERMS && (more = rpy_python_string(scan));)
        text = rpy_format(scan->arena, "%s%s", text, more);
    if (text) return make(scan, (rpy_expr){RPY_STRING, .text = text});
    if (bt_is_digit(scan->at[*scan->at == '.'])) return read_number(scan);
    if (rpy_take(scan, "{")) return read_map(scan);
    bool is_list;
    if (rpy_take(scan, "[")) return read_items(scan, "]", &is_list);
    if (rpy_take(scan, "(")) {
        const rpy_expr *list = read_items(scan, ")", &is_list);
        return !list || is_list ? list : list->items;
    }
    const char *name = rpy_dotted_name(scan);
    if (!name || *name == '.' || bt_is_among(name, "lambda if else for and or in is")) return NULL;
    if (bt_starts_with(name, "store.") && name[strlen("store.")]) name += strlen("store.");
    return make(scan, (rpy_expr){RPY_NAME, .text = read_keys(scan, name)});
}

/* A call that only marks a text for translation stands for that text. */
static const rpy_expr *read_call(rpy_scan *scan, const rpy_expr *callee) {
    const rpy_expr *list = rpy_arguments(scan);
    if (!list) return NULL;
    if (callee->kind == RPY_NAME && bt_is_among(callee->text, "_ __ _p")) return list->items;
    return make(scan, (rpy_expr){RPY_CALL, .left = callee, .items = list->items});
}

static const rpy_expr *read_factor(rpy_scan *scan) {
    if (++scan->depth > DEEPEST) return NULL;
    if (rpy_take(scan, "+")) return read_factor(scan);
    if (rpy_take(scan, "-")) {
        const rpy_expr *operand = read_factor(scan);
        return operand ? make(scan, (rpy_expr){RPY_UNARY, "-", .left = operand}) : NULL;
    }
    const rpy_expr *expr = read_atom(scan);
    while (expr && scan->terms++ < MOST_TERMS) {
        rpy_scan ahead = *scan;
        const char *name = *scan->at == '.' && rpy_take(scan, ".") ? rpy_name(scan) : NULL;
        if (name)
            expr = make(scan, (rpy_expr){RPY_ATTRIBUTE, name, .left = expr});
        else if (expr->kind != RPY_NUMBER && expr->kind != RPY_LIST && rpy_take(&ahead, "("))
            expr = read_call(scan, expr);
        else
            return *scan->at == '[' ? NULL : expr;
    }
    return NULL;
}

static const char *read_operator(rpy_scan *scan, uint32_t level) {
    for (const char *const *sign = operators[level]; *sign; sign++) {
        bool is_word = **sign >= 'a';
        if (!(is_word ? rpy_keyword : rpy_take)(scan, *sign)) continue;
        if (bt_equal(*sign, "is")) return rpy_keyword(scan, "not") ? "!=" : "==";
        if (bt_equal(*sign, "not")) return rpy_keyword(scan, "in") ? "not in" : "not";
        return *sign;
    }
    return NULL;
}

static const rpy_expr *join(rpy_scan *scan, const rpy_expr *left, const char *sign,
                            const rpy_expr *right) {
    return right ? make(scan, (rpy_expr){RPY_BINARY, sign, .left = left, .right = right}) : NULL;
}

static const rpy_expr *read_level(rpy_scan *scan, uint32_t level) {
    uint32_t depth = scan->depth;
    const rpy_expr *expr, *last = NULL;
    if (level == BT_COUNT(operators)) {
        expr = read_factor(scan);
    } else if (level == COMPARISONS && rpy_keyword(scan, "not")) {
        expr =
            ++scan->depth < DEEPEST && scan->terms++ < MOST_TERMS ? read_level(scan, level) : NULL;
        if (expr) expr = make(scan, (rpy_expr){RPY_UNARY, "not", .left = expr});
    } else {
        expr = read_level(scan, level + 1);
        for (const char *sign; expr && (sign = read_operator(scan, level));) {
            if (last && last->kind > RPY_NAME) return NULL;
            const rpy_expr *right = read_level(scan, level + 1);
            /* a < b < c is a < b and b < c. */
            expr = last ? join(scan, expr, "and", join(scan, last, sign, right))
                        : join(scan, expr, sign, right);
            if (level == COMPARISONS) last = right;
        }
    }
    scan->depth = depth;
    return expr;
}

const rpy_expr *rpy_operand(rpy_scan *scan) {
    return read_level(scan, SUMS);
}

const rpy_expr *rpy_expression(rpy_scan *scan) {
    const rpy_expr *left = read_level(scan, 0);
    if (!left || !rpy_keyword(scan, "if")) return left;
    const rpy_expr *condition = read_level(scan, 0);
    scan->depth++;
    const rpy_expr *right = condition && rpy_keyword(scan, "else") ? rpy_expression(scan) : NULL;
    scan->depth--;
    if (!right) return NULL;
    return make(scan, (rpy_expr){RPY_CHOICE, .left = left, .right = right, .items = condition});
}

bool rpy_read_assignment(rpy_scan *scan, rpy_assignment *assignment) {
    rpy_scan ahead = *scan;
    const rpy_expr *target = read_atom(&ahead);
    if (!target || target->kind != RPY_NAME) return false;
    const char *sign = read_operator(&ahead, SUMS);
    if (!sign) sign = read_operator(&ahead, SUMS + 1);
    if (rpy_take(&ahead, "==") || !rpy_take(&ahead, "=")) return false;
    const rpy_expr *value = rpy_expression(&ahead);
    rpy_take(&ahead, ";");
    *assignment = (rpy_assignment){target->text, sign, rpy_is_done(&ahead) ? value : NULL};
    *scan = ahead;
    return true;
}

const rpy_expr *rpy_receiver(bt_arena *arena, const rpy_expr *call, const char **method) {
    if (!call || call->kind != RPY_CALL) return NULL;
    *method = call->left->text;
    if (call->left->kind == RPY_ATTRIBUTE) return call->left->left;
    const char *dot = rpy_callee(call) ? strrchr(*method, '.') : NULL;
    if (!dot) return NULL;
    const char *name = bt_arena_copy(arena, *method, (size_t)(dot - *method));
    *method = dot + 1;
    return make(&(rpy_scan){.arena = arena}, (rpy_expr){RPY_NAME, .text = name});
}

bool rpy_is_name(const rpy_expr *expr, const char *name) {
    return expr && expr->kind == RPY_NAME && bt_equal(expr->text, name);
}

bool rpy_is_operator(const rpy_expr *expr, const char *sign) {
    return expr && (expr->kind == RPY_UNARY || expr->kind == RPY_BINARY) &&
           bt_equal(expr->text, sign);
}

const char *rpy_callee(const rpy_expr *expr) {
    return expr && expr->kind == RPY_CALL && expr->left->kind == RPY_NAME ? expr->left->text : NULL;
}

const rpy_expr *rpy_argument(const rpy_expr *call, int position, const char *keyword) {
    for (const rpy_expr *item = call ? call->items : NULL; item; item = item->next)
        if (item->keyword ? bt_equal(item->keyword, keyword) : position-- == 0) return item;
    return NULL;
}
