/* The operators and the built-in functions. */
#include "yarn/machine/state.h"

#include "base/limits.h"
#include "yarn/format.h"
#include "yarn/letters.h"
#include "yarn/numeral.h"

#include <assert.h>
#include <math.h>
#include <string.h>

enum { MOST_PLACES = 15 };

static bt_value take_text(bt_text *text, bt_error *error) {
    if (text->count <= BT_MAX_FILE) return (bt_value){.kind = BT_STRING, .text = text->at};
    BT_FREE(*text);
    bt_fail(error, BT_LIMIT, "this string has grown past 16 MiB; check for an endless loop");
    return (bt_value){0};
}

/* `right` may be NULL. */
static bt_value as_text(const bt_value *left, const bt_value *right, bt_error *error) {
    bt_text text = {0};
    bt_value_write(&text, left);
    if (right) bt_value_write(&text, right);
    return take_text(&text, error);
}

bt_value bt_operate(bt_op op, const bt_value *left, const bt_value *right, bt_error *error) {
    double a = left->number, b = right->number;
    bool equal = bt_value_equal(left, right);
    switch (op) {
    case BT_OP_NEGATE: return bt_number(-a);
    case BT_OP_NOT: return bt_bool(a == 0);
    case BT_OP_AND: return bt_bool(a != 0 && b != 0);
    case BT_OP_OR: return bt_bool(a != 0 || b != 0);
    case BT_OP_EQUAL: return bt_bool(equal);
    case BT_OP_XOR:
    case BT_OP_UNEQUAL: return bt_bool(!equal);
    case BT_OP_LESS: return bt_bool(a < b && !equal);
    case BT_OP_AT_MOST: return bt_bool(a < b || equal);
    case BT_OP_GREATER: return bt_bool(a > b && !equal);
    case BT_OP_AT_LEAST: return bt_bool(a > b || equal);
    case BT_OP_ADD:
        return left->text || right->text ? as_text(left, right, error) : bt_number(a + b);
    case BT_OP_SUBTRACT: return bt_number(a - b);
    case BT_OP_MULTIPLY: return bt_number(a * b);
    case BT_OP_DIVIDE: return bt_number(a / b);
    default: assert(op == BT_OP_REMAINDER); return bt_number(fmod(a, b));
    }
}

/* A copy without the spaces around it. */
static char *trimmed(const char *text) {
    while (bt_is_space(*text)) text++;
    size_t length = strlen(text);
    while (length && bt_is_space(text[length - 1])) length--;
    return bt_copy_span(text, length);
}

static bool read_bool(const char *text, double *truth) {
    *truth = bt_equal_folded(text, "true");
    return *truth != 0 || bt_equal_folded(text, "false");
}

static bt_value convert(bt_value_kind kind, const bt_value *value, bt_error *error) {
    double number = value->number;
    if (value->kind == BT_STRING) {
        char *text = trimmed(value->text);
        bool read = kind == BT_BOOL ? read_bool(text, &number) : bt_numeral_read(text, &number);
        free(text);
        if (!read) {
            bt_fail(error, BT_INVALID, "'%s' is not a %s; check the text before converting it",
                    value->text, bt_kind_name(kind));
            return (bt_value){0};
        }
    }
    return kind == BT_BOOL ? bt_bool(number != 0) : bt_number(number);
}

static bt_value format(const char *pattern, const bt_value *value, bt_error *error) {
    bt_text text = {0};
    if (bt_format_value(&text, pattern, value, error)) return take_text(&text, error);
    BT_FREE(text);
    return (bt_value){0};
}

static double round_places(double number, double places) {
    int whole_places = 0;
    while (whole_places < MOST_PLACES && whole_places < places) whole_places++;
    return bt_round_places(number, whole_places);
}

static double calculate(bt_machine *machine, bt_builtin builtin, const bt_value *arguments) {
    if (builtin == BT_FN_RANDOM) return bt_random(machine);
    double a = arguments->number;
    switch (builtin) {
    case BT_FN_RANDOM_RANGE:
        return ceil(a) + floor(bt_random(machine) * (floor(arguments[1].number) - ceil(a) + 1));
    case BT_FN_RANDOM_RANGE_FLOAT: return a + bt_random(machine) * (arguments[1].number - a);
    case BT_FN_DICE: return 1 + floor(bt_random(machine) * floor(a));
    case BT_FN_MIN: return a < arguments[1].number ? a : arguments[1].number;
    case BT_FN_MAX: return a > arguments[1].number ? a : arguments[1].number;
    case BT_FN_ROUND: return rint(a);
    case BT_FN_ROUND_PLACES: return round_places(a, arguments[1].number);
    case BT_FN_FLOOR: return floor(a);
    case BT_FN_CEIL: return ceil(a);
    case BT_FN_INC: return floor(a) + 1;
    case BT_FN_DEC: return ceil(a) - 1;
    case BT_FN_DECIMAL: return round_places(a - trunc(a), 10);
    default: assert(builtin == BT_FN_INT); return trunc(a);
    }
}

static const bt_title *title_named(const bt_machine *machine, const bt_value *name) {
    return bt_table_get(&machine->program->titles_by_name, name->text);
}

static double visits(const bt_machine *machine, const bt_value *name) {
    const bt_title *title = title_named(machine, name);
    return title ? bt_counter(machine, title->counter) : 0;
}

bt_value bt_call_builtin(bt_machine *machine, bt_builtin builtin, const bt_value *arguments,
                         bt_error *error) {
    switch (builtin) {
    case BT_FN_VISITED: return bt_bool(visits(machine, arguments) > 0);
    case BT_FN_VISITED_COUNT: return bt_number(visits(machine, arguments));
    /* For a group, the machine runs its probe instead. */
    case BT_FN_HAS_ANY_CONTENT: return bt_bool(title_named(machine, arguments) != NULL);
    case BT_FN_SEEN:
        return bt_bool(machine->has_seen && machine->has_seen(machine->context, arguments->text));
    case BT_FN_STRING:
    case BT_FN_FORMAT_INVARIANT: return as_text(arguments, NULL, error);
    case BT_FN_NUMBER: return convert(BT_NUMBER, arguments, error);
    case BT_FN_BOOL: return convert(BT_BOOL, arguments, error);
    case BT_FN_FORMAT: return format(arguments->text, &arguments[1], error);
    case BT_FN_UPPER:
    case BT_FN_LOWER:
    case BT_FN_CAPITALIZE:
    case BT_FN_LENGTH: return bt_call_on_letters(builtin, arguments);
    default: return bt_number(calculate(machine, builtin, arguments));
    }
}
