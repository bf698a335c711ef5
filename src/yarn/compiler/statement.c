/* Parses the body of a node. */
#include "yarn/compiler/compiler.h"

#include "base/limits.h"

#include <string.h>

/* A statement whose text is its source, without a comment or tags. */
static bt_statement *add_source(bt_compiler *c, bt_statement_kind kind) {
    const char *end = strstr(c->line.at, ">>");
    return bt_add_statement(c, kind, end ? bt_keep(c, c->line.at, end + 2) : c->line.at);
}

static void finish(bt_compiler *c, bt_statement *statement) {
    statement->after = c->program->code.count;
    bt_end_statement(c);
}

static void parse_inside(bt_compiler *c, int indent) {
    if (++c->blocks <= BT_MAX_NESTING) {
        bt_parse_block(c, indent);
    } else if (c->line.at) {
        bt_too_deep(c);
        c->rest = NULL;
        c->line.at = NULL;
        c->abandoned = true;
    }
    c->blocks--;
}

/* A clause that has a condition, with its body. Returns the branch that passes over it. */
static uint32_t parse_conditional(bt_compiler *c, int indent, bt_statement_kind kind) {
    bt_statement *clause = add_source(c, kind);
    bt_parse_condition(c, clause);
    uint32_t next = bt_emit_branch(c, BT_OP_UNLESS, 0);
    if (clause->counter) bt_emit(c, BT_OP_COUNT, clause);
    finish(c, clause);
    parse_inside(c, indent);
    return next;
}

static void parse_else(bt_compiler *c, int indent) {
    bt_statement *clause = add_source(c, BT_IS_OTHER);
    if (bt_token_is(&c->token, "if")) bt_syntax(c, c->token.at, "write <<elseif>> as one word");
    finish(c, clause);
    parse_inside(c, indent);
}

/* <<if>> or <<once>>, through all its clauses. */
static void parse_clauses(bt_compiler *c, int indent, bool once) {
    bt_origin origin = c->line;
    if (once) bt_seek(c, c->line.at + 2); /* `once` is part of the condition */
    uint32_t next = parse_conditional(c, indent, once ? BT_IS_ONCE : BT_IS_OTHER);
    uint32_t ends = 0;
    for (bool after_else = false;;) {
        bool is_else = bt_at_keyword(c, "else");
        if (!is_else && (once || !bt_at_keyword(c, "elseif"))) break;
        if (after_else)
            bt_syntax(c, c->line.at, "this follows an <<else>>; make that the last clause");
        ends = bt_emit_branch(c, BT_OP_BRANCH, ends);
        bt_land(c, next);
        next = 0;
        if (is_else)
            parse_else(c, indent);
        else
            next = parse_conditional(c, indent, BT_IS_OTHER);
        after_else = is_else;
    }
    bt_land(c, next);
    bt_land(c, ends);
    const char *closer = once ? "endonce" : "endif";
    if (bt_at_keyword(c, closer))
        finish(c, add_source(c, BT_IS_OTHER));
    else if (!c->abandoned)
        bt_refuse(c, &origin, "this block never closes; add <<%s>>", closer);
}

static void parse_set(bt_compiler *c) {
    bt_statement *statement = add_source(c, BT_IS_OTHER);
    bt_origin origin = bt_here(c);
    bt_variable *variable = bt_parse_variable(c);
    bt_op op = BT_OP_UNKNOWN;
    bool compound = bt_token_compound(&c->token, &op);
    if (compound)
        bt_advance(c);
    else if (!bt_accept(c, "to"))
        bt_expect(c, "=");
    if (variable) {
        if (compound) bt_emit(c, BT_OP_LOAD, variable)->origin = origin;
        bt_parse_expression(c);
        if (compound) bt_emit(c, op, NULL)->origin = origin;
        bt_emit(c, BT_OP_STORE, variable)->origin = origin;
    }
    finish(c, statement);
}

static void parse_declare(bt_compiler *c) {
    bt_origin origin = bt_here(c);
    bt_variable *variable = bt_parse_variable(c);
    if (variable && variable->code) {
        bt_syntax(c, origin.at, "%s is already declared at %s:%u; use <<set>> to change it",
                  variable->name, variable->origin.file, variable->origin.line);
    } else if (variable) {
        if (!bt_accept(c, "to")) bt_expect(c, "=");
        uint32_t skip = bt_emit_branch(c, BT_OP_SKIP, 0);
        variable->origin = origin;
        variable->code = skip + 1;
        bt_parse_expression(c);
        bt_op last = BT_LAST(c->program->code).op;
        variable->smart = last != BT_OP_CONSTANT && last != BT_OP_CASE && last != BT_OP_UNKNOWN;
        if (bt_accept(c, "as")) {
            if (c->token.kind != BT_TOKEN_WORD) bt_unexpected(c, "a type");
            variable->type = bt_keep(c, c->token.at, c->token.end);
            bt_advance(c);
        }
        bt_emit(c, BT_OP_YIELD, variable);
        bt_land(c, skip);
    }
    bt_end_statement(c);
}

static void parse_call(bt_compiler *c) {
    bt_statement *statement = add_source(c, BT_IS_OTHER);
    const char *at = c->token.at;
    bt_parse_expression(c);
    bt_op op = BT_LAST(c->program->code).op;
    if (op != BT_OP_CALL && op != BT_OP_UNKNOWN)
        bt_syntax(c, at, "only a function can be called; write <<call name()>>");
    bt_emit(c, BT_OP_DROP, NULL);
    finish(c, statement);
}

static void parse_jump(bt_compiler *c, bt_statement_kind kind) {
    bt_statement *statement = add_source(c, kind);
    if (bt_accept(c, "{")) {
        bt_parse_expression(c);
        bt_expect(c, "}");
    } else if (c->token.kind == BT_TOKEN_WORD) {
        char *name = bt_keep(c, c->token.at, c->token.end);
        bt_emit_constant(c, (bt_value){.kind = BT_STRING, .text = name});
        bt_advance(c);
    } else {
        bt_unexpected(c, "a node's title, or {an expression}");
        bt_emit(c, BT_OP_UNKNOWN, NULL);
    }
    bt_instruction last = BT_LAST(c->program->code);
    if (last.op == BT_OP_CONSTANT && !c->faulty) statement->target = last.value->text;
    bt_emit(c, BT_OP_ENTER, statement)->origin = last.origin;
    finish(c, statement);
}

static void parse_exit(bt_compiler *c, bt_op op) {
    bt_statement *statement = add_source(c, BT_IS_OTHER);
    bt_emit(c, op, statement);
    finish(c, statement);
}

static void parse_line(bt_compiler *c, bt_statement_kind kind, const char *at) {
    bt_parsed_line line = bt_parse_line(c, kind, at);
    uint32_t skip = 0;
    if (line.condition) {
        bt_emit_condition(c, &line);
        skip = bt_emit_branch(c, BT_OP_UNLESS, 0);
        if (line.statement->counter) bt_emit(c, BT_OP_COUNT, line.statement);
    }
    bt_emit_line(c, &line, BT_OP_SHOW);
    bt_land(c, skip);
}

/* One -> or => with its body. Its code offers it, then branches over the body to the next. */
static uint32_t parse_item(bt_compiler *c, bool option, uint32_t start) {
    int indent = c->indent;
    bt_parsed_line line = bt_parse_line(c, option ? BT_IS_OPTION : BT_IS_LINE, c->line.at + 2);
    bt_statement *item = line.statement;
    bt_emit_condition(c, &line);
    if (option) {
        bt_emit_line(c, &line, BT_OP_OPTION);
        item->before = start;
        item->after++; /* past the branch below */
    } else {
        bt_give_counter(c, item);
        bt_emit(c, BT_OP_CANDIDATE, item);
    }
    uint32_t next = bt_emit_branch(c, BT_OP_BRANCH, 0);
    if (!option) bt_emit_line(c, &line, BT_OP_SHOW);

    if (c->line.at && c->indent > indent)
        parse_inside(c, indent);
    else if (option && c->padding.at && c->gap > indent)
        bt_refuse(c, &c->padding,
                  "this line is indented under an option but empty; write the option's first line "
                  "here, or remove the indentation");
    return next;
}

/* A run of options or a line group. A blank line between two items begins another. */
static void parse_group(bt_compiler *c, int outer, const char *arrow) {
    bool option = *arrow == '-';
    bt_statement *previous = BT_LAST(c->program->statements);
    previous->last = option && previous->kind == BT_IS_LINE && previous->depth == c->blocks;
    bt_origin origin = c->line;
    uint32_t start = c->program->code.count, ends = 0;
    do {
        uint32_t next = parse_item(c, option, start);
        ends = bt_emit_branch(c, BT_OP_BRANCH, ends);
        bt_land(c, next);
    } while (c->line.at && bt_starts_with(c->line.at, arrow) && c->indent > outer &&
             c->gap > c->indent);
    bt_emit(c, option ? BT_OP_PROMPT : BT_OP_SELECT, NULL)->origin = origin;
    bt_land(c, ends);
    bt_add_statement(c, BT_IS_OTHER, arrow)->origin = origin;
}

static void parse_command(bt_compiler *c, int indent) {
    if (bt_at_keyword(c, "if"))
        parse_clauses(c, indent, false);
    else if (bt_at_keyword(c, "once"))
        parse_clauses(c, indent, true);
    else if (bt_at_keyword(c, "set"))
        parse_set(c);
    else if (bt_at_keyword(c, "declare"))
        parse_declare(c);
    else if (bt_at_keyword(c, "call"))
        parse_call(c);
    else if (bt_at_keyword(c, "jump"))
        parse_jump(c, BT_IS_JUMP);
    else if (bt_at_keyword(c, "detour"))
        parse_jump(c, BT_IS_DETOUR);
    else if (bt_at_keyword(c, "enum"))
        bt_parse_enum(c);
    else if (bt_at_keyword(c, "return"))
        parse_exit(c, BT_OP_RETURN);
    else if (bt_at_keyword(c, "stop") && bt_token_is(&c->token, ">>")) /* not <<stop music>> */
        parse_exit(c, BT_OP_STOP);
    else
        parse_line(c, BT_IS_COMMAND, c->line.at + 2);
}

static bool at_closer(bt_compiler *c) {
    static const char *const closers[] = {"else", "elseif", "endif", "endonce", "case", "endenum"};
    for (size_t i = 0; i < BT_COUNT(closers); i++)
        if (bt_at_keyword(c, closers[i])) return true;
    return false;
}

void bt_parse_block(bt_compiler *c, int indent) {
    while (c->line.at && c->indent > indent && !bt_starts_with(c->line.at, "===")) {
        const char *at = c->line.at;
        if (bt_starts_with(at, "->") || bt_starts_with(at, "=>")) {
            parse_group(c, indent, *at == '-' ? "->" : "=>");
        } else if (!bt_starts_with(at, "<<")) {
            if (bt_equal(at, "---") &&
                bt_starts_with(BT_LAST(c->program->statements)->text, "title:"))
                bt_syntax(c, at, "a node begins inside another; add === above its title");
            parse_line(c, BT_IS_LINE, at);
        } else if (!at_closer(c)) {
            parse_command(c, indent);
        } else if (c->blocks) {
            return;
        } else {
            bt_syntax(c, at, "this belongs to no open block; remove it, or check the indentation");
            bt_next_line(c);
        }
    }
}
