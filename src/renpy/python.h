/* Python's expressions, as far as a story has a use for them. Nothing is ever run. */
#pragma once

#include "renpy/scan.h"

typedef enum {
    RPY_NUMBER,
    RPY_STRING,
    RPY_NAME,      /* with its dots, and one for each plain [key]; True, False and None are names */
    RPY_LIST,      /* or a tuple */
    RPY_MAP,       /* a dictionary, whose keys are its items' keywords */
    RPY_CALL,      /* of `left`, with `items` */
    RPY_ATTRIBUTE, /* of `left`, which is no name */
    RPY_UNARY,
    RPY_BINARY,
    RPY_CHOICE, /* `left if items else right` */
} rpy_kind;

typedef struct rpy_expr {
    rpy_kind kind;
    const char *text; /* a string, a name or an operator */
    double number;
    bool has_point; /* a number with one is a share of the screen, where it is a position */
    const struct rpy_expr *left, *right, *items;
    /* As one of those items. */
    const char *keyword;
    const struct rpy_expr *next;
} rpy_expr;

// NOLINTBEGIN(bugprone-macro-parentheses): `item` is declared
#define RPY_EACH_ITEM(item, expr)                                                                  \
    for (const rpy_expr *item = (expr)->items; item; item = item->next)
// NOLINTEND(bugprone-macro-parentheses)

/* These give NULL for what they cannot read, and all the others take NULL. */
const rpy_expr *rpy_expression(rpy_scan *scan);
/* One with no comparison, such as follows a keyword of a statement. */
const rpy_expr *rpy_operand(rpy_scan *scan);
/* A list in brackets that has no name before it: arguments, or parameters. */
const rpy_expr *rpy_arguments(rpy_scan *scan);

/* `name = value`, or with an operator such as `+` before the `=`. */
typedef struct {
    const char *name, *sign;
    const rpy_expr *value; /* NULL if it cannot be read */
} rpy_assignment;

/* Reads to the line's end. Takes nothing if it is no assignment. */
bool rpy_read_assignment(rpy_scan *scan, rpy_assignment *assignment);

/* What a call is a method of, and that method's name; NULL if it is none. */
const rpy_expr *rpy_receiver(bt_arena *arena, const rpy_expr *call, const char **method);
bool rpy_is_name(const rpy_expr *expr, const char *name);
bool rpy_is_operator(const rpy_expr *expr, const char *sign);
/* The name that it calls, or NULL. */
const char *rpy_callee(const rpy_expr *expr);
/* The argument with a keyword, or else at a position, which may be -1. */
const rpy_expr *rpy_argument(const rpy_expr *call, int position, const char *keyword);
