/* A program as `butai build` ships it: compiled, and cut into chapters of whole titles.
 *
 * A file is a JSON map with two lists, `numbers` and `words`, which cut.c writes and read.c reads
 * in the same order. Like things are kept together, and most numbers are steps from the last of
 * their kind, since that compresses best. Both sides always come from one build of Butai, so the
 * order may change freely.
 *
 * The first file declares the whole story: its files, titles, functions, enums and variables, and
 * the scenes' expressions. It ends with chapter 0. Within a title, statements and code are numbered
 * from 0, and the reader puts them after those that it has. */
#pragma once

#include "yarn/program.h"

/* What a statement's `marks` say. */
enum {
    BT_MARK_TAGGED = 1 << 0,
    BT_MARK_LAST = 1 << 1,
    BT_MARK_TWIN = 1 << 2,
    BT_MARK_ECHOED = 1 << 3,
    /* These texts follow its own. An id does not if it is the one that its words would give. */
    BT_MARK_ID = 1 << 4,
    BT_MARK_SHADOWED = 1 << 5,
    BT_MARK_TAGS = 1 << 6,
    BT_MARK_TARGET = 1 << 7,
};

/* The last number of each kind that is written as a step. */
typedef struct {
    uint32_t counter, file, line, statement, address;
} bt_last_numbers;

typedef enum {
    BT_OPERAND_NONE,
    BT_OPERAND_VALUE,
    BT_OPERAND_VARIABLE,
    BT_OPERAND_FUNCTION,
    BT_OPERAND_TARGET,
    BT_OPERAND_STATEMENT,
} bt_operand;

/* What the machine needs of an instruction, beside its `op`. */
static inline bt_operand bt_operand_of(bt_op op) {
    switch (op) {
    case BT_OP_CONSTANT: return BT_OPERAND_VALUE;
    case BT_OP_LOAD:
    case BT_OP_STORE: return BT_OPERAND_VARIABLE;
    case BT_OP_CALL: return BT_OPERAND_FUNCTION;
    case BT_OP_SKIP:
    case BT_OP_BRANCH:
    case BT_OP_UNLESS: return BT_OPERAND_TARGET;
    case BT_OP_FRESH:
    case BT_OP_GUARD:
    case BT_OP_COUNT:
    case BT_OP_SHOW:
    case BT_OP_OPTION:
    case BT_OP_CANDIDATE:
    case BT_OP_ENTER:
    case BT_OP_RETURN:
    case BT_OP_STOP: return BT_OPERAND_STATEMENT;
    default: return BT_OPERAND_NONE;
    }
}
