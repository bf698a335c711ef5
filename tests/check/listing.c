#include "listing.h"

#include "yarn/chapters/format.h"
#include "yarn/chapters/read.h"

#include <criterion/criterion.h>
#include <string.h>

typedef BT_ARRAY(char *) entries;

static bt_json *fetch(bt_edition *edition, const bt_json *table, uint32_t chapter) {
    char *name = bt_built_name(table, chapter);
    bt_wire wire = {0};
    bt_edition_put_file(edition, name, &wire);
    free(name);
    return bt_wire_to_json(&wire);
}

static bt_program *read_all(bt_edition *edition, const bt_json *functions) {
    bt_program *program = NULL;
    for (uint32_t chapter = 0; chapter < edition->cut.count; chapter++) {
        bt_json *file = fetch(edition, NULL, chapter);
        bt_error error = {0};
        if (program)
            bt_program_read_chapter(program, file);
        else
            program = bt_program_read(file, functions, &error);
        cr_assert(program, "%s", error.message);
        cJSON_Delete(file);
    }
    return program;
}

static void add_origin(bt_text *text, const bt_origin *origin) {
    bt_text_format(text, "\n%s:%u:%u ", origin->file ? origin->file : "", origin->line,
                   bt_origin_column(origin));
}

static void add_instruction(bt_text *text, const bt_program *program, uint32_t index) {
    const bt_instruction *at = &program->code.at[index];
    add_origin(text, &at->origin);
    bt_text_format(text, "op %u ", at->op);
    switch (bt_operand_of(at->op)) {
    case BT_OPERAND_NONE: break;
    case BT_OPERAND_VALUE: bt_value_write(text, at->value); break;
    case BT_OPERAND_VARIABLE: bt_text_format(text, "%s", at->variable->name); break;
    case BT_OPERAND_FUNCTION:
        bt_text_format(text, "%s %u", at->function->name, at->function->result);
        break;
    case BT_OPERAND_TARGET: bt_text_format(text, "%u", at->target - index); break;
    case BT_OPERAND_STATEMENT:
        if (at->statement) add_origin(text, &at->statement->origin);
        break;
    }
}

static void count_once(bool *counted, uint32_t counter) {
    cr_assert(!counter || !counted[counter], "two things share the counter %u", counter);
    counted[counter] = true;
}

static void add_node(bt_text *text, const bt_program *program, const bt_node *node, bool *counted) {
    for (uint32_t i = node->first; i < node->end; i++) {
        const bt_statement *it = program->statements.at[i];
        count_once(counted, it->counter);
        add_origin(text, &it->origin);
        bt_text_format(text, "%u '%s' %s #%s %u%u%u%u", it->kind, it->text, it->id ? it->id : "",
                       it->tags, it->last, it->twin, it->depth, it->counter > 0);
    }
    const bt_statement *header = program->statements.at[node->first];
    for (uint32_t at = header->before;; at++) {
        add_instruction(text, program, at);
        const bt_instruction *last = &program->code.at[at];
        if (last->op == BT_OP_RETURN && last->statement == header) return;
    }
}

static void list_titles(entries *all, const bt_program *program) {
    bool *counted = bt_alloc(program->counters + 1);
    BT_EACH (i, program->titles) {
        const bt_title *title = program->titles.at[i];
        bt_text text = {0};
        count_once(counted, title->counter);
        bt_text_format(&text, "%s waits for %u", title->name, title->chapter);
        for (const bt_node *node = title->first; node; node = node->next)
            add_node(&text, program, node, counted);
        BT_PUSH(*all, text.at);
    }
    free(counted);
}

static bool is_named_in_code(const bt_program *program, const bt_variable *variable) {
    BT_EACH (i, program->code)
        if (program->code.at[i].operand == variable) return true;
    return false;
}

/* One that an edit has left unused may linger. */
static void list_variables(entries *all, const bt_program *program) {
    BT_EACH (i, program->variables) {
        const bt_variable *it = program->variables.at[i];
        if (!is_named_in_code(program, it)) continue;
        bt_text text = {0};
        bt_text_format(&text, "%s %u %s = ", it->name, it->initial.kind,
                       it->enumeration ? it->enumeration->name : "");
        if (it->initial.kind) bt_value_write(&text, &it->initial);
        for (uint32_t at = it->code; it->smart && program->code.at[at].op != BT_OP_YIELD; at++)
            add_instruction(&text, program, at);
        BT_PUSH(*all, text.at);
    }
}

static void list_rows(entries *all, bt_edition *edition) {
    for (uint32_t chapter = 0; chapter < edition->cut.count; chapter++) {
        bt_json *file = fetch(edition, bt_json_get(edition->building.tables, "fr"), chapter);
        for (const char *at = file->valuestring; (at = strstr(at + 1, "\nline:"));)
            BT_PUSH(*all, bt_copy_span(at + 1, strcspn(at + 1, "\r\n")));
        cJSON_Delete(file);
    }
}

static int compare(const void *left, const void *right) {
    return strcmp(*(char *const *)left, *(char *const *)right);
}

char *listing_of(bt_edition *edition, const bt_json *functions) {
    bt_program *program = read_all(edition, functions);
    entries all = {0};
    list_titles(&all, program);
    list_variables(&all, program);
    list_rows(&all, edition);
    bt_program_free(program);

    bt_text text = {0};
    if (all.count) qsort(all.at, all.count, sizeof *all.at, compare);
    BT_EACH (i, all) {
        bt_text_format(&text, "%s\n\n", all.at[i]);
        free(all.at[i]);
    }
    BT_FREE(all);
    return text.at;
}
