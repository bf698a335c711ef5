#include "yarn/chapters/cut.h"

#include "yarn/chapters/format.h"
#include "yarn/machine/save.h"

#include <string.h>

/* A chapter is longer than the one before it by this share of the first. */
enum { GROWTH_DIVISOR = 8 };

static uint32_t length_of(const bt_title *title) {
    uint32_t length = 0;
    for (const bt_node *node = title->first; node; node = node->next)
        length += node->end - node->first;
    return length;
}

bt_cut bt_cut_program(const bt_program *program, bt_cutting cutting) {
    uint32_t count = program->titles.count, opening = 0, chapter = 0, filled = 0;
    bt_cut cut = {.program = program,
                  .expressions = cutting.expressions,
                  .count = 1,
                  .chapters = bt_alloc((count + 1) * sizeof *cut.chapters)};
    BT_EACH (i, program->titles)
        if (bt_equal(program->titles.at[i]->name, cutting.opening)) opening = i;
    for (uint32_t step = 0; step < count; step++) {
        uint32_t i = (opening + step) % count;
        const bt_title *title = program->titles.at[i];
        if (!title->first || (cutting.probed && title->probe)) continue;
        if (filled >= cutting.size + cutting.size * chapter / GROWTH_DIVISOR) {
            chapter = cut.count++;
            filled = 0;
        }
        cut.chapters[i] = chapter;
        filled += length_of(title);
    }
    return cut;
}

typedef struct {
    const bt_title *title;
    const bt_program *program; /* the one that has its nodes */
    uint32_t chapter;
} entry;

typedef BT_ARRAY(entry) contents;

/* The caller frees it. */
static contents contents_of(const bt_cut *cut) {
    const bt_program *revision = cut->revision;
    contents all = {0};
    BT_EACH (i, cut->program->titles) {
        const bt_title *title = cut->program->titles.at[i];
        if (!revision || !bt_table_get(&revision->titles_by_name, title->name))
            BT_PUSH(all, (entry){title, cut->program, cut->chapters[i]});
    }
    if (revision)
        BT_EACH (i, revision->titles) BT_PUSH(all, (entry){revision->titles.at[i], revision, 0});
    return all;
}

void bt_cut_walk(const bt_cut *cut, uint32_t chapter, bt_walk *walk) {
    contents all = contents_of(cut);
    BT_EACH (i, all)
        if (all.at[i].chapter == chapter) bt_walk_title(all.at[i].program, all.at[i].title, walk);
    BT_FREE(all);
}

typedef struct {
    const bt_cut *cut;
    contents contents;
    const bt_program *program; /* whose code is being written */
    bt_wire numbers, words;
    bt_last_numbers last;
    BT_ARRAY(const char *) files;
    /* For the title that is being written: its code in order, and the numbers that its statements
     * and its instructions have within it. */
    BT_ARRAY(uint32_t) code;
    uint32_t *statements, *addresses;
} writer;

static void put_number(writer *w, uint32_t number) {
    bt_put_number(&w->numbers, number);
}

static void put_step(writer *w, uint32_t *last, uint32_t number) {
    bt_put_number(&w->numbers, (double)number - *last);
    *last = number;
}

static void put_text(writer *w, const char *text) {
    bt_put_text(&w->words, text);
}

static void list_files(writer *w, const bt_program *program) {
    BT_EACH (i, program->statements) {
        const char *file = program->statements.at[i]->origin.file;
        if (file != BT_LAST(w->files)) BT_PUSH(w->files, file);
    }
}

static void put_origin(writer *w, const bt_origin *origin) {
    uint32_t file = w->last.file;
    if (w->files.at[file] != origin->file)
        for (file = w->files.count - 1; file && w->files.at[file] != origin->file;) file--;
    put_step(w, &w->last.file, file);
    put_step(w, &w->last.line, origin->line);
    put_number(w, origin->at ? bt_origin_column(origin) : 1);
}

static void put_instruction(writer *w, const bt_instruction *at) {
    put_number(w, at->op);
    put_origin(w, &at->origin);
    switch (bt_operand_of(at->op)) {
    case BT_OPERAND_NONE: break;
    case BT_OPERAND_VALUE: bt_value_save(&w->words, at->value); break;
    case BT_OPERAND_VARIABLE: put_number(w, at->variable->index); break;
    case BT_OPERAND_FUNCTION:
        put_text(w, at->function->name);
        put_number(w, at->count);
        break;
    case BT_OPERAND_TARGET: put_step(w, &w->last.address, w->addresses[at->target]); break;
    case BT_OPERAND_STATEMENT:
        put_step(w, &w->last.statement,
                 at->statement ? w->statements[at->statement->index] + 1 : 0);
        break;
    }
}

static bool has_own_id(const bt_statement *statement) {
    char *plain = bt_plain_id(statement);
    bool own = statement->id && !bt_equal(statement->id, plain);
    free(plain);
    return own;
}

static uint32_t marks_of(const writer *w, const bt_statement *statement) {
    uint32_t marks = 0;
    if (statement->tagged) marks |= BT_MARK_TAGGED;
    if (statement->last) marks |= BT_MARK_LAST;
    if (statement->twin) marks |= BT_MARK_TWIN;
    if (!bt_program_only(w->program, statement->hash)) marks |= BT_MARK_ECHOED;
    if (has_own_id(statement)) marks |= BT_MARK_ID;
    if (statement->shadowed) marks |= BT_MARK_SHADOWED;
    if (*statement->tags) marks |= BT_MARK_TAGS;
    if (statement->target) marks |= BT_MARK_TARGET;
    return marks;
}

static void put_statement(writer *w, const bt_statement *statement) {
    uint32_t marks = marks_of(w, statement);
    put_number(w, marks);
    put_number(w, statement->kind);
    put_origin(w, &statement->origin);
    put_number(w, statement->depth);
    put_number(w, statement->inputs);
    put_number(w, statement->value_count);
    put_number(w, statement->counter);
    put_number(w, statement->complexity);
    put_step(w, &w->last.address, w->addresses[statement->before]);
    put_step(w, &w->last.address, w->addresses[statement->after]);
    put_text(w, statement->text);
    if (marks & BT_MARK_ID) put_text(w, statement->id);
    if (marks & BT_MARK_SHADOWED) put_text(w, statement->shadowed);
    if (marks & BT_MARK_TAGS) put_text(w, statement->tags);
    if (marks & BT_MARK_TARGET) put_text(w, statement->target);
}

/* Takes the code from `at` up to and with the first instruction of `op` that has this operand. */
static void take_code(writer *w, uint32_t at, bt_op op, const void *operand) {
    for (;; at++) {
        w->addresses[at] = w->code.count;
        BT_PUSH(w->code, at);
        if (w->program->code.at[at].op == op && w->program->code.at[at].operand == operand) return;
    }
}

static void put_code(writer *w) {
    put_number(w, w->code.count);
    BT_EACH (i, w->code) put_instruction(w, &w->program->code.at[w->code.at[i]]);
    w->code.count = 0;
}

static void put_title(writer *w, const bt_title *title) {
    bt_statement *const *statements = w->program->statements.at;
    uint32_t nodes = 0, length = 0;
    for (const bt_node *node = title->first; node; node = node->next, nodes++) {
        for (uint32_t i = node->first; i < node->end; i++) w->statements[i] = length++;
        take_code(w, statements[node->first]->before, BT_OP_RETURN, statements[node->first]);
    }
    if (title->probe) take_code(w, title->entry, BT_OP_YIELD, NULL);

    w->last.address = w->last.statement = 0;
    put_number(w, nodes);
    for (const bt_node *node = title->first; node; node = node->next) {
        put_text(w, node->subtitle ? node->subtitle->name : NULL);
        put_number(w, node->grouped);
        put_number(w, node->untracked);
        put_number(w, node->end - node->first);
        for (uint32_t i = node->first; i < node->end; i++) put_statement(w, statements[i]);
    }
    put_code(w);
    put_number(w, w->addresses[title->entry]);
    put_number(w, title->probe ? w->addresses[title->probe] : 0);
}

/* The declarations. */

static void put_titles(writer *w) {
    put_number(w, (w->cut->revision ? w->cut->revision : w->program)->counters);
    put_number(w, w->contents.count);
    BT_EACH (i, w->contents) {
        const entry *one = &w->contents.at[i];
        put_text(w, one->title->name);
        put_step(w, &w->last.counter, one->title->counter);
        put_number(w, one->chapter);
    }
}

static void put_called(writer *w, const bt_program *program, bt_table *called) {
    BT_EACH (i, program->code) {
        const bt_instruction *at = &program->code.at[i];
        if (at->op != BT_OP_CALL || at->function->signature) continue;
        if (bt_table_get(called, at->function->name)) continue;
        bt_table_set(called, at->function->name, at->function);
        put_text(w, at->function->name);
        put_number(w, at->function->result);
    }
}

/* Those of the host's that the story calls. */
static void put_functions(writer *w) {
    bt_table called = {0};
    if (w->cut->revision) put_called(w, w->cut->revision, &called);
    put_called(w, w->program, &called);
    put_text(w, NULL);
    bt_table_free(&called);
}

static void put_enums(writer *w) {
    const bt_table *enums = &w->program->enums;
    for (uint32_t i = 0; i < enums->capacity; i++) {
        if (!enums->slots[i].key) continue;
        const bt_enum *enumeration = enums->slots[i].value;
        put_text(w, enumeration->name);
        for (const bt_case *one = enumeration->cases; one; one = one->next) {
            put_text(w, one->name);
            bt_value_save(&w->words, &one->value);
        }
        put_text(w, NULL);
    }
    put_text(w, NULL);
}

typedef BT_ARRAY(const bt_variable *) variables;

/* By their numbers. The caller frees it. */
static variables variables_of(const bt_cut *cut) {
    variables all = {0};
    BT_EACH (i, cut->program->variables) BT_PUSH(all, cut->program->variables.at[i]);
    for (uint32_t i = 0; cut->revision && i < cut->revision->variables.count; i++) {
        const bt_variable *variable = cut->revision->variables.at[i];
        if (variable->index < all.count)
            all.at[variable->index] = variable;
        else
            BT_PUSH(all, variable);
    }
    return all;
}

/* A smart one may be read at any time, so its code is here as well as in its node. */
static void put_variables(writer *w) {
    variables all = variables_of(w->cut);
    put_number(w, all.count);
    BT_EACH (i, all) {
        const bt_variable *variable = all.at[i];
        put_text(w, variable->name);
        put_text(w, variable->enumeration ? variable->enumeration->name : NULL);
        bt_value_save(&w->words, &variable->initial);
        put_number(w, variable->smart);
    }
    BT_FREE(all);
    BT_EACH (i, w->program->variables) {
        const bt_variable *variable = w->program->variables.at[i];
        if (!variable->smart) continue;
        take_code(w, variable->code, BT_OP_YIELD, variable);
        put_code(w);
    }
}

static void put_expressions(writer *w, const bt_table *expressions) {
    for (uint32_t i = 0; expressions && i < expressions->capacity; i++) {
        if (!expressions->slots[i].key) continue;
        const bt_expression *expression = expressions->slots[i].value;
        put_text(w, expressions->slots[i].key);
        put_number(w, expression->kind);
        put_number(w, expression->code.count);
        BT_EACH (j, expression->code) put_instruction(w, &expression->code.at[j]);
    }
    put_text(w, NULL);
}

static void put_declarations(writer *w) {
    for (uint32_t i = 1; i < w->files.count; i++) put_text(w, w->files.at[i]);
    put_text(w, NULL);
    put_titles(w);
    put_functions(w);
    put_enums(w);
    put_variables(w);
    put_expressions(w, w->cut->expressions);
}

static void put_list(bt_wire *wire, const char *key, bt_wire *list) {
    bt_put(list, "]");
    bt_put_text(wire, key);
    bt_text_add(&wire->bytes, list->bytes.at, list->bytes.count);
    bt_wire_free(list);
}

void bt_cut_put(const bt_cut *cut, uint32_t chapter, bt_wire *wire) {
    const bt_program *program = cut->program, *revision = cut->revision;
    size_t statements = program->statements.count + (revision ? revision->statements.count : 0);
    size_t addresses = program->code.count + (revision ? revision->code.count : 0);
    writer w = {.cut = cut,
                .contents = contents_of(cut),
                .program = program,
                .statements = bt_alloc((statements + 1) * sizeof(uint32_t)),
                .addresses = bt_alloc(addresses * sizeof(uint32_t))};
    BT_PUSH(w.files, NULL);
    list_files(&w, program);
    if (revision) list_files(&w, revision);
    bt_put(&w.numbers, "[");
    bt_put(&w.words, "[");
    if (!chapter) put_declarations(&w);
    BT_EACH (i, w.contents) {
        const entry *one = &w.contents.at[i];
        if (!one->title->first || one->chapter != chapter) continue;
        w.program = one->program;
        put_text(&w, one->title->name);
        put_title(&w, one->title);
    }
    put_text(&w, NULL);
    put_list(wire, "numbers", &w.numbers);
    put_list(wire, "words", &w.words);
    BT_FREE(w.files);
    BT_FREE(w.code);
    BT_FREE(w.contents);
    free(w.statements);
    free(w.addresses);
}
