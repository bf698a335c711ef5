/* A compiled story. What it has never changes, so any number of machines can run one. One from a
 * built site gains a chapter at a time.
 *
 * Where to begin:
 *   compiler/compile.h   sources to a program; revise.h, only those that have been edited
 *   chapters/            a program to files, and back
 *   machine/machine.h    running it; journal.h goes back and forward; save.h saves and loads
 *   text/render.h        a line as the player reads it, in any locale; strings.h reads a CSV
 *   expression/          an expression from outside the story, such as a scene's
 *   walk.h               what lies in a node or ahead, for preloading and tools
 *   story.c              all of these in use, behind the `Story` class
 *
 * Everything that a program points to lives as long as it does. */
#pragma once

#include "base/arena.h"
#include "base/table.h"
#include "yarn/builtins.h"
#include "yarn/value.h"

/* A place in the source. */
typedef struct {
    const char *file;
    const char *at; /* in its line, which a zero byte precedes and ends */
    uint32_t line;
} bt_origin;

typedef enum {
    BT_IS_HEADER, /* the start of a node */
    BT_IS_LINE,
    BT_IS_OPTION,
    BT_IS_COMMAND,
    BT_IS_JUMP,
    BT_IS_DETOUR,
    BT_IS_ONCE,
    BT_IS_OTHER, /* set, call, if, else, the end of a block and so on */
} bt_statement_kind;

/* What a save can point at: one for each line of a node's body, and one for its headers. */
typedef struct bt_statement {
    bt_statement_kind kind;
    bt_origin origin;
    const char *end; /* of a line or option in the source, before any comment */
    struct bt_node *node;
    /* A line, option or command as a string table has it, with {0} for its first value.
     * Otherwise the source. */
    const char *text;
    /* Of a line or option: its #line: tag, else made of its node's title and its words. Either way
     * edits elsewhere leave it alone, so it is also the key for a set of seen lines. */
    const char *id;
    const char *shadowed; /* the id whose translation a shadow line uses, or NULL */
    const char *tags;     /* each followed by a space, without #; "" for none */
    const char *target;   /* of a jump or detour; NULL when it is computed */
    bool tagged;          /* the author wrote the id */
    bool last;            /* a line that options follow at once */
    bool twin;            /* another statement under this title has the same text */
    bool echoed;          /* another has its hash, though perhaps in a chapter that is not here */
    uint8_t depth;        /* how many blocks it is in */
    uint32_t index;       /* in the program's statements */
    uint32_t hash;        /* of its kind and text */
    uint32_t inputs;      /* a hash of the source of its values and its condition */
    uint32_t value_count;
    uint32_t counter; /* of how often it was taken, if `once` or a group needs that; else 0 */
    uint32_t complexity;
    /* Where the code that shows it begins (an option's whole prompt; a header's `when`), and where
     * the story goes on from it (an option's body). */
    uint32_t before, after;
    const struct bt_statement *next_in_bucket; /* of the program's `buckets` */
} bt_statement;

/* What a jump can name: a node, or a group of nodes. `Title.subtitle` only counts visits. */
typedef struct {
    const char *name;
    struct bt_node *first, *last; /* NULL for `Title.subtitle`, and until its chapter is here */
    uint32_t chapter;             /* the one that it still waits for, or 0 */
    uint32_t counter;             /* of visits */
    uint32_t entry;               /* code that runs it */
    uint32_t probe;               /* code that tells whether a group has content; else 0 */
} bt_title;

typedef struct bt_node {
    bt_title *title, *subtitle;
    struct bt_node *next; /* in its group */
    uint32_t first, end;  /* its statements, of which the first is its header */
    bool grouped, untracked;
} bt_node;

typedef struct bt_case {
    const char *name;
    bt_value value;
    struct bt_enum *owner;
    struct bt_case *next;
    bool ambiguous; /* another enum has a case of this name */
} bt_case;

typedef struct bt_enum {
    const char *name;
    bt_case *cases;
    uint32_t term; /* the checker's */
} bt_enum;

typedef struct {
    const char *name; /* with its $ */
    bt_origin origin;
    bt_value initial; /* unset if only a host function's answer can tell its type */
    const bt_enum *enumeration;
    const char *type; /* what follows `as`, or NULL */
    uint32_t index;   /* in the program's variables */
    uint32_t code;    /* of its declaration, or 0 */
    uint32_t term;    /* the checker's */
    bool smart;       /* `code` computes it at each use */
} bt_variable;

typedef struct {
    const char *name;
    const char *signature; /* NULL for the host's */
    bt_builtin builtin;
    bt_value_kind result; /* what the story expects of the host; unset if anything will do */
    uint32_t term;        /* the checker's */
} bt_function;

/* The code is for a stack machine. The comments give the operand, then what is popped. */
typedef enum {
    BT_OP_CONSTANT, /* value */
    BT_OP_CASE,     /* name: becomes a constant once its enum is known */
    BT_OP_UNKNOWN,  /* stands for an expression with an error in it */
    BT_OP_LOAD,     /* variable */
    BT_OP_FRESH,    /* statement: pushes whether it was never taken */
    BT_OP_GUARD,    /* statement: pushes whether a node's `when` headers hold */
    BT_OP_CALL,     /* function; `count` arguments */
    BT_OP_NEGATE,
    BT_OP_NOT,
    BT_OP_AND,
    BT_OP_OR,
    BT_OP_XOR,
    BT_OP_EQUAL,
    BT_OP_UNEQUAL,
    BT_OP_LESS,
    BT_OP_AT_MOST,
    BT_OP_GREATER,
    BT_OP_AT_LEAST,
    BT_OP_ADD,
    BT_OP_SUBTRACT,
    BT_OP_MULTIPLY,
    BT_OP_DIVIDE,
    BT_OP_REMAINDER,
    BT_OP_YIELD,     /* variable or none: ends a declaration or a guard, leaving its value */
    BT_OP_SKIP,      /* target: passes over a declaration */
    BT_OP_BRANCH,    /* target */
    BT_OP_UNLESS,    /* target; a condition */
    BT_OP_STORE,     /* variable; a value */
    BT_OP_DROP,      /* a value */
    BT_OP_COUNT,     /* statement */
    BT_OP_SHOW,      /* a line or command; its values */
    BT_OP_OPTION,    /* statement; a condition and its values */
    BT_OP_PROMPT,    /* stops at the options so far, if one is enabled */
    BT_OP_CANDIDATE, /* statement; a condition */
    BT_OP_SELECT,    /* goes to the most salient candidate, if there is one */
    BT_OP_ENTER,     /* a jump or detour; a title */
    BT_OP_RETURN,    /* statement, or none in a group with no content */
    BT_OP_STOP,      /* statement */
} bt_op;

typedef struct {
    bt_op op;
    union {
        uint32_t target, count;
    };
    union {
        void *operand;
        const bt_value *value;
        const char *name;
        bt_variable *variable;
        bt_function *function;
        bt_statement *statement;
    };
    bt_origin origin;
} bt_instruction;

/* A scene's, that was compiled ahead: see expression/ahead.h. */
typedef struct {
    uint32_t code;
    bt_value_kind kind;
} bt_built_expression;

typedef struct {
    BT_ARRAY(bt_statement *)
    statements; /* in the order of the source, or of its chapters' coming */
    BT_ARRAY(bt_title *) titles;
    BT_ARRAY(bt_variable *) variables;
    BT_ARRAY(bt_instruction) code;
    BT_ARRAY(const char *) files; /* those that the origins of its chapters name */
    bt_table titles_by_name, variables_by_name, lines_by_id;
    bt_table functions, enums, expressions;
    bt_table cases;               /* by `Enum.Case` and by `.Case` */
    const bt_statement **buckets; /* by hash; there is one more than there are statements */
    uint32_t counters;            /* they are numbered from 1 */
    bt_arena arena;
} bt_program;

/* One with the built-in functions and those that `functions` names, which may be NULL. */
bt_program *bt_program_new(const bt_json *functions);
/* Harmless on NULL. Free its machines first. */
void bt_program_free(bt_program *program);

/* For the compiler, and the reader of chapters. Names are copied. */
bt_title *bt_program_add_title(bt_program *program, const char *name);
bt_variable *bt_program_add_variable(bt_program *program, const char *name);
void bt_program_add_case(bt_program *program, bt_case *added);
void bt_title_add_node(bt_title *title, bt_node *node);
/* Fills the `buckets` anew. */
void bt_program_hash_statements(bt_program *program);
uint32_t bt_statement_hash(const bt_statement *statement);
/* The id of a line that has no tag, and no twin before it: of its title and its hash. */
#define BT_PLAIN_ID "line:%s-%u"
/* The caller frees it. */
char *bt_plain_id(const bt_statement *statement);

/* The node or group, or the variable, of that name. NULL, with `not-found` and the likely mend,
 * if there is none. */
bt_title *bt_program_title(const bt_program *program, const char *name, bt_error *error);
bt_variable *bt_program_variable(const bt_program *program, const char *name, bt_error *error);

/* The first of a chain, by `next_in_bucket`, that has every statement with this hash. */
static inline const bt_statement *bt_program_bucket(const bt_program *program, uint32_t hash) {
    return program->buckets[hash % (program->statements.count + 1)];
}
/* The statement with this hash, if the story has exactly one; else NULL. */
const bt_statement *bt_program_only(const bt_program *program, uint32_t hash);

/* The case of an enum's variable that has this value, or NULL. */
const bt_case *bt_variable_case(const bt_variable *variable, const bt_value *value);
/* Whether the variable can be set to this value. Fails with `invalid`. */
bool bt_variable_accepts(const bt_variable *variable, const bt_value *value, bt_error *error);

/* From 1, in characters. */
uint32_t bt_origin_column(const bt_origin *origin);
/* Puts the file, line and column before an error: `&statement->origin` for an action that failed.
 * Returns false. */
bool bt_error_at(bt_error *error, const bt_origin *origin);
