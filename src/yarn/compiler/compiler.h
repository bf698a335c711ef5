/* What the passes share.
 *
 * The parser (nodes.c, statement.c, line.c, enum.c, expression.c) reads a line at a time and emits
 * code as it goes (code.c). Then link.c settles names across files, and checker.c infers types from
 * the code. Only blocks and brackets recurse, so no input can outgrow the stack. */
#pragma once

#include "yarn/compiler/compile.h"
#include "yarn/compiler/lexer.h"

typedef struct {
    bt_program *program;
    bt_sources *sources;
    bt_text scratch;
    bt_error error; /* a fault on its way to bt_report_error() */

    /* The line under the parser, past its indentation. `at` is NULL at the end of the file. */
    bt_origin line;
    char *rest;
    int indent;
    int gap;           /* the least indentation of the blank lines just above, or INT_MAX */
    bt_origin padding; /* a line of nothing but indentation just above, if `at` is set */
    bt_token token;
    bool faulty;    /* the line has had its error; more would only be echoes */
    bool abandoned; /* the file passed a limit, and the rest of it is not read */

    bt_node *node;
    uint32_t blocks, brackets; /* how deep the parser is in each */
} bt_compiler;

/* report.c: errors. All return false. */
bool bt_refuse(bt_compiler *c, const bt_origin *origin, const char *format, ...) BT_PRINTF(3, 4);
bool bt_report_error(bt_compiler *c, const bt_origin *origin);
/* At `at` in the present line, unless it has had an error. */
bool bt_syntax(bt_compiler *c, const char *at, const char *format, ...) BT_PRINTF(3, 4);
/* Reports `what` 'name' as unknown, with the key of `known` that it resembles. */
bool bt_report_unknown(bt_compiler *c, const bt_origin *origin, const char *what, const char *name,
                       const bt_table *known, const char *otherwise);
bool bt_too_deep(bt_compiler *c);

/* reader.c: the parser's place in the file. */
void bt_next_line(bt_compiler *c);
void bt_seek(bt_compiler *c, const char *at);
void bt_advance(bt_compiler *c);
bool bt_accept(bt_compiler *c, const char *text);
bool bt_expect(bt_compiler *c, const char *text);
/* Reports the present token as not being `wanted`. */
bool bt_unexpected(bt_compiler *c, const char *wanted);
/* Whether the line begins `<<keyword`. If so, the token is the one after. */
bool bt_at_keyword(bt_compiler *c, const char *keyword);
/* Goes on from the token after a `>>`. Unless that is a tag or a comment, the rest of the line is
 * read as another line with the same indentation. */
void bt_next_statement(bt_compiler *c);
/* Reads `>>`, and goes to the next statement. */
void bt_end_statement(bt_compiler *c);
bt_origin bt_here(const bt_compiler *c);

/* code.c: building the program. */
void *bt_new(bt_compiler *c, size_t size);
char *bt_keep(bt_compiler *c, const char *at, const char *end);
/* Formats into `scratch`, which the next use overwrites. */
const char *bt_scratch(bt_compiler *c, const char *format, ...) BT_PRINTF(2, 3);
void bt_clear_scratch(bt_compiler *c);
char *bt_keep_scratch(bt_compiler *c);
/* The result is valid until the next instruction. */
bt_instruction *bt_emit(bt_compiler *c, bt_op op, void *operand);
void bt_emit_constant(bt_compiler *c, bt_value value);
/* Emits a branch whose target is not yet known, and adds it to `chain`, which begins as 0. */
uint32_t bt_emit_branch(bt_compiler *c, bt_op op, uint32_t chain);
/* Aims every branch of a chain at the next instruction. */
void bt_land(bt_compiler *c, uint32_t chain);
/* A statement for the present line, whose `before` and `after` are the next instruction. */
bt_statement *bt_add_statement(bt_compiler *c, bt_statement_kind kind, const char *text);
void bt_give_counter(bt_compiler *c, bt_statement *statement);
bt_variable *bt_variable_named(bt_compiler *c, const char *name);
bt_title *bt_title_named(bt_compiler *c, const char *name);

/* expression.c. Each leaves code that pushes one value, even after an error. */
void bt_parse_expression(bt_compiler *c);
/* `once`, `once if x` or `x`. Adds to the statement's complexity. */
void bt_parse_condition(bt_compiler *c, bt_statement *statement);
/* Reads a number or a string, with its text in the arena; unset if there is none. */
bt_value bt_parse_literal(bt_compiler *c);
/* NULL after an error. */
bt_variable *bt_parse_variable(bt_compiler *c);

/* line.c */
typedef struct {
    bt_statement *statement;
    const char *condition; /* or NULL */
    BT_ARRAY(const char *) values;
} bt_parsed_line;

/* Reads the line, option or command whose text begins at `at`, and emits nothing. */
bt_parsed_line bt_parse_line(bt_compiler *c, bt_statement_kind kind, const char *at);
/* Emits its condition, or `true`. */
void bt_emit_condition(bt_compiler *c, const bt_parsed_line *line);
/* Emits its values and then `op`, frees `line`, and goes to the next statement. */
void bt_emit_line(bt_compiler *c, bt_parsed_line *line, bt_op op);

/* In a player these four are late code, which is fetched if need be. */
void bt_summarise(bt_sources *sources, bt_error *error);
void bt_parse_enum(bt_compiler *c);
void bt_emit_group(bt_compiler *c, bt_title *title);
void bt_check_shadow(bt_compiler *c, const bt_statement *shadow);

/* Reads statements that are indented more than `indent`, up to one that closes a block. */
void bt_parse_block(bt_compiler *c, int indent);
void bt_parse_file(bt_compiler *c, const bt_source *source);
void bt_link_program(bt_compiler *c);
void bt_check_types(bt_compiler *c, const bt_json *variables);
void bt_check_cycles(bt_compiler *c);
