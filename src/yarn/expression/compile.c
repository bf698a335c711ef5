/* The compiler is given a small program of its own: the expression, stored in a variable of the
 * wanted type, after a declaration of each variable that it names. The code that comes out is then
 * copied, and pointed at the story's own variables. */
#include "yarn/expression/expression.h"

#include "yarn/compiler/borrow.h"

#include <string.h>

enum { LONGEST_SOURCE = 1 << 16, ROOM_A_BYTE = 300, MOST_COMPARED = 100 };

typedef struct {
    bt_compiler c;
    const bt_program *story;
    const char *text;    /* the compiler's copy of the source */
    uint32_t start, end; /* of the expression's code */
    bt_variable *result;
} compiling;

/* The compiler reads one line, which a zero byte precedes. */
static const char *as_line(bt_compiler *c, const char *source, size_t length) {
    char *line = (char *)bt_new(c, length + 2) + 1;
    memcpy(line, source, length);
    for (char *at = line; *at; at++)
        if (bt_is_space(*at)) *at = ' ';
    return line;
}

static void parse(compiling *self) {
    bt_compiler *c = &self->c;
    c->line = (bt_origin){"expression", self->text, 1};
    bt_seek(c, self->text);
    bt_emit(c, BT_OP_STOP, NULL); /* so that no code is at 0 */
    self->start = c->program->code.count;
    bt_parse_expression(c);
    self->end = c->program->code.count;
    if (*c->token.at) bt_unexpected(c, "an operator such as + or and, or end it here");
    bt_seek(c, self->text);
}

/* A text may have many braces that are no values, and a long story is not searched for each. */
static const bt_variable *known_as(const bt_program *story, const char *name, bt_error *error) {
    if (story->variables.count <= MOST_COMPARED) return bt_program_variable(story, name, error);
    const bt_variable *known = bt_table_get(&story->variables_by_name, name);
    if (!known) bt_fail(error, BT_NOT_FOUND, "no variable '%s'; <<declare>> it in the story", name);
    return known;
}

static void declare_all(compiling *self, bt_wanted wanted) {
    bt_compiler *c = &self->c;
    uint32_t named = c->program->variables.count;
    /* No name that the lexer gives has a space in it, so this one is no variable's. */
    self->result = bt_variable_named(c, "the value");
    if (wanted.who) self->result->name = wanted.who;
    bt_emit(c, BT_OP_STORE, self->result);
    bt_declare_as(c, self->result, wanted.kind, wanted.enumeration);
    for (uint32_t i = 0; i < named; i++) {
        bt_variable *variable = c->program->variables.at[i];
        const bt_variable *known = known_as(self->story, variable->name, &c->error);
        if (known)
            bt_declare_as(c, variable, known->initial.kind, known->enumeration);
        else
            bt_report_error(c, &variable->origin);
    }
}

static void *keep(bt_expression *expression, const void *operand, size_t size) {
    void *copy = memcpy(bt_alloc(size), operand, size);
    BT_PUSH(expression->operands, copy);
    return copy;
}

static bt_instruction keep_instruction(bt_expression *expression, const bt_program *story,
                                       bt_instruction at) {
    at.origin = (bt_origin){0};
    if (at.op == BT_OP_LOAD || at.op == BT_OP_CALL) expression->is_constant = false;
    if (at.op == BT_OP_LOAD) {
        at.variable = bt_table_get(&story->variables_by_name, at.variable->name);
    } else if (at.op == BT_OP_CALL) {
        at.function = keep(expression, at.function, sizeof *at.function);
    } else if (at.op == BT_OP_CONSTANT) {
        bt_value value = *at.value;
        if (value.text) value.text = keep(expression, value.text, strlen(value.text) + 1);
        at.value = keep(expression, &value, sizeof value);
    }
    return at;
}

static bt_expression *extract(const compiling *self) {
    bt_expression *expression = bt_alloc(sizeof *expression);
    *expression = (bt_expression){.source = bt_copy(self->text),
                                  .kind = self->result->initial.kind,
                                  .is_constant = true,
                                  .holders = 1};
    for (uint32_t i = self->start; i < self->end; i++)
        BT_PUSH(expression->code,
                keep_instruction(expression, self->story, self->c.program->code.at[i]));
    BT_PUSH(expression->code, (bt_instruction){.op = BT_OP_YIELD});
    expression->reads = bt_reads_of(expression->code.at, self->story);
    return expression;
}

static uint32_t offset_of_column(const char *text, uint32_t column) {
    const char *at = text;
    for (; *at; at++)
        if (bt_begins_character(*at) && column-- <= 1) break;
    return (uint32_t)(at - text);
}

static bool is_sound(const compiling *self) {
    return !self->c.sources->diagnostics.count;
}

static bt_expression *compile(compiling *self, bt_wanted wanted) {
    parse(self);
    if (is_sound(self)) declare_all(self, wanted);
    if (is_sound(self)) bt_check_types(&self->c, NULL);
    if (is_sound(self)) bt_check_results(&self->c, self->story);
    if (!is_sound(self)) return NULL;
    bt_expression *expression = extract(self);
    if (wanted.rolls || !expression->reads.random) return expression;
    bt_expression_free(expression);
    bt_refuse(&self->c, &self->c.line,
              "a random number would differ at each look; set a variable to it, and use that");
    return NULL;
}

bt_expression *bt_expression_compile(const bt_program *program, const char *source, size_t length,
                                     bt_wanted wanted, uint32_t *fault, bt_error *error) {
    if (fault) *fault = 0;
    if (length > LONGEST_SOURCE) {
        bt_fail(error, BT_LIMIT, "this expression is too long; make smart variables of its parts");
        return NULL;
    }
    if (!bt_need_room(error, length * ROOM_A_BYTE)) return NULL;
    bt_sources sources = {0};
    compiling self = {.c = {.program = bt_alloc(sizeof(bt_program)), .sources = &sources},
                      .story = program};
    self.text = as_line(&self.c, source, length);
    bt_borrow_definitions(&self.c, program);

    bt_expression *expression = compile(&self, wanted);
    if (!expression) {
        const bt_error *first = sources.diagnostics.at;
        bt_fail(error, first->code, "%s", bt_error_reason(first));
        if (fault) *fault = offset_of_column(self.text, first->column);
    }
    BT_FREE(self.c.scratch);
    bt_program_free(self.c.program);
    bt_sources_free(&sources);
    return expression;
}
