#include "yarn/chapters/read.h"

#include "yarn/chapters/format.h"
#include "yarn/machine/save.h"

#include <assert.h>
#include <string.h>

typedef struct {
    bt_program *program;
    const bt_json *number, *word; /* the next of each */
    bt_last_numbers last;
    /* A line for origins to point into, as only their columns are known. */
    const char *blanks;
    uint32_t width;
    uint32_t first_statement, first_address; /* of the title that is being read */
} reader;

static reader open_file(bt_program *program, const bt_json *file) {
    return (reader){.program = program,
                    .number = bt_json_first(bt_json_get(file, "numbers")),
                    .word = bt_json_first(bt_json_get(file, "words"))};
}

static const bt_json *take(const bt_json **next) {
    const bt_json *taken = *next;
    assert(taken);
    *next = taken->next;
    return taken;
}

static uint32_t read_number(reader *r) {
    return (uint32_t)take(&r->number)->valuedouble;
}

static uint32_t read_step(reader *r, uint32_t *last) {
    return *last = (uint32_t)(*last + take(&r->number)->valuedouble);
}

/* Borrowed from the file. NULL ends a list. */
static const char *read_name(reader *r) {
    return take(&r->word)->valuestring;
}

static const char *read_text(reader *r) {
    return bt_arena_text(&r->program->arena, read_name(r));
}

static void *read_named(reader *r, const bt_table *table) {
    const char *name = read_name(r);
    return name ? bt_table_get(table, name) : NULL;
}

static bt_value read_value(reader *r) {
    bt_value value = bt_value_load(take(&r->word));
    value.text = bt_arena_text(&r->program->arena, value.text);
    return value;
}

static void *make(reader *r, size_t size) {
    return bt_arena_alloc(&r->program->arena, size);
}

static bt_origin read_origin(reader *r) {
    bt_origin origin = {.file = r->program->files.at[read_step(r, &r->last.file)]};
    origin.line = read_step(r, &r->last.line);
    uint32_t column = read_number(r);
    if (column > r->width) {
        r->width = 2 * column;
        r->blanks = memset((char *)make(r, r->width + 2) + 1, ' ', r->width);
    }
    origin.at = r->blanks + column - 1;
    return origin;
}

static uint32_t read_address(reader *r) {
    return r->first_address + read_step(r, &r->last.address);
}

static bt_instruction read_instruction(reader *r) {
    bt_program *program = r->program;
    bt_instruction at = {.op = read_number(r)};
    at.origin = read_origin(r);
    switch (bt_operand_of(at.op)) {
    case BT_OPERAND_NONE: break;
    case BT_OPERAND_VALUE:
        at.operand = make(r, sizeof(bt_value));
        *(bt_value *)at.operand = read_value(r);
        break;
    case BT_OPERAND_VARIABLE: at.variable = program->variables.at[read_number(r)]; break;
    case BT_OPERAND_FUNCTION:
        at.function = read_named(r, &program->functions);
        at.count = read_number(r);
        break;
    case BT_OPERAND_TARGET: at.target = read_address(r); break;
    case BT_OPERAND_STATEMENT:
        if (read_step(r, &r->last.statement))
            at.statement = program->statements.at[r->first_statement + r->last.statement - 1];
        break;
    }
    return at;
}

static void read_code(reader *r) {
    for (uint32_t left = read_number(r); left; left--) {
        bt_instruction at = read_instruction(r);
        BT_PUSH(r->program->code, at);
    }
}

static void identify(reader *r, bt_statement *statement) {
    statement->hash = bt_statement_hash(statement);
    if (statement->kind != BT_IS_LINE && statement->kind != BT_IS_OPTION) return;
    char *plain = statement->id ? NULL : bt_plain_id(statement);
    if (plain) statement->id = bt_arena_text(&r->program->arena, plain);
    free(plain);
    bt_table_set(&r->program->lines_by_id, statement->id, statement);
}

static void read_statement(reader *r, bt_node *node) {
    bt_statement *statement = make(r, sizeof *statement);
    uint32_t marks = read_number(r);
    *statement = (bt_statement){.node = node,
                                .index = r->program->statements.count,
                                .tagged = marks & BT_MARK_TAGGED,
                                .last = marks & BT_MARK_LAST,
                                .twin = marks & BT_MARK_TWIN,
                                .echoed = marks & BT_MARK_ECHOED};
    statement->kind = read_number(r);
    statement->origin = read_origin(r);
    statement->depth = (uint8_t)read_number(r);
    statement->inputs = read_number(r);
    statement->value_count = read_number(r);
    statement->counter = read_number(r);
    statement->complexity = read_number(r);
    statement->before = read_address(r);
    statement->after = read_address(r);
    statement->text = read_text(r);
    if (marks & BT_MARK_ID) statement->id = read_text(r);
    if (marks & BT_MARK_SHADOWED) statement->shadowed = read_text(r);
    statement->tags = marks & BT_MARK_TAGS ? read_text(r) : "";
    if (marks & BT_MARK_TARGET) statement->target = read_text(r);
    identify(r, statement);
    BT_PUSH(r->program->statements, statement);
}

static void read_node(reader *r, bt_title *title) {
    bt_node *node = make(r, sizeof *node);
    node->title = title;
    node->subtitle = read_named(r, &r->program->titles_by_name);
    node->grouped = read_number(r);
    node->untracked = read_number(r);
    node->first = r->program->statements.count;
    node->end = node->first + read_number(r);
    while (r->program->statements.count < node->end) read_statement(r, node);
    bt_title_add_node(title, node);
}

static void read_title(reader *r, bt_title *title) {
    r->first_statement = r->program->statements.count;
    r->first_address = r->program->code.count;
    r->last.address = r->last.statement = 0;
    for (uint32_t left = read_number(r); left; left--) read_node(r, title);
    read_code(r);
    title->entry = r->first_address + read_number(r);
    uint32_t probe = read_number(r);
    title->probe = probe ? r->first_address + probe : 0;
    title->chapter = 0;
}

static void read_titles(reader *r) {
    for (bt_title *title; (title = read_named(r, &r->program->titles_by_name));)
        read_title(r, title);
    bt_program_hash_statements(r->program);
}

void bt_program_read_chapter(bt_program *program, const bt_json *file) {
    reader r = open_file(program, file);
    read_titles(&r);
}

/* The declarations. */

static void declare_titles(reader *r) {
    r->program->counters = read_number(r);
    for (uint32_t left = read_number(r); left; left--) {
        bt_title *title = bt_program_add_title(r->program, read_name(r));
        title->counter = read_step(r, &r->last.counter);
        title->chapter = read_number(r);
    }
}

static bool declare_functions(reader *r, bt_error *error) {
    for (const char *name; (name = read_name(r));) {
        bt_function *function = bt_table_get(&r->program->functions, name);
        if (!function)
            return bt_fail(error, BT_INVALID,
                           "no function '%s'; call defineFunction before the story begins", name);
        function->result = read_number(r);
    }
    return true;
}

static void declare_enums(reader *r) {
    for (const char *name; (name = read_text(r));) {
        bt_enum *enumeration = make(r, sizeof *enumeration);
        enumeration->name = name;
        bt_table_set(&r->program->enums, name, enumeration);
        for (bt_case **last = &enumeration->cases; (name = read_text(r)); last = &(*last)->next) {
            *last = make(r, sizeof **last);
            **last = (bt_case){.name = name, .value = read_value(r), .owner = enumeration};
            bt_program_add_case(r->program, *last);
        }
    }
}

static void declare_variables(reader *r) {
    for (uint32_t left = read_number(r); left; left--) {
        bt_variable *variable = bt_program_add_variable(r->program, read_name(r));
        variable->enumeration = read_named(r, &r->program->enums);
        variable->initial = read_value(r);
        variable->smart = read_number(r);
    }
    BT_EACH (i, r->program->variables) {
        if (!r->program->variables.at[i]->smart) continue;
        r->program->variables.at[i]->code = r->program->code.count;
        read_code(r);
    }
}

static void read_expressions(reader *r) {
    for (const char *key; (key = read_text(r));) {
        bt_built_expression *built = make(r, sizeof *built);
        *built = (bt_built_expression){r->program->code.count, read_number(r)};
        bt_table_set(&r->program->expressions, key, built);
        read_code(r);
    }
}

bt_program *bt_program_read(const bt_json *file, const bt_json *functions, bt_error *error) {
    reader r = open_file(bt_program_new(functions), file);
    BT_PUSH(r.program->files, NULL);
    for (const char *name; (name = read_text(&r));) BT_PUSH(r.program->files, name);
    declare_titles(&r);
    if (!declare_functions(&r, error)) {
        bt_program_free(r.program);
        return NULL;
    }
    declare_enums(&r);
    declare_variables(&r);
    read_expressions(&r);
    read_titles(&r);
    return r.program;
}

size_t bt_chapter_room(const bt_program *program, size_t size) {
    enum { FOR_A_BYTE = 24, TO_GROW_A_LIST = 128, FOR_A_PROGRAM = 1 << 16 };
    size_t items = program ? (size_t)program->code.count + program->statements.count : 0;
    return size * FOR_A_BYTE + items * TO_GROW_A_LIST + FOR_A_PROGRAM;
}
