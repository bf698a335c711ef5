#include "yarn/compiler/compiler.h"

#include "base/encoding.h"
#include "base/suggest.h"

#include <string.h>

/* Looking for a likely name reads every name, so only the first errors get one. */
enum { MOST_DIAGNOSTICS = 1000, MOST_SUGGESTIONS = 50, MOST_LISTED = 20 };

void bt_sources_add(bt_sources *sources, const char *file, const uint8_t *bytes, size_t size) {
    bt_error error = {0};
    char *text = bt_decode(file, bytes, size, &error);
    if (text)
        BT_PUSH(sources->files, (bt_source){bt_copy(file), text});
    else
        BT_PUSH(sources->diagnostics, error);
}

void bt_sources_free(bt_sources *sources) {
    BT_EACH (i, sources->files) {
        free(sources->files.at[i].file);
        free(sources->files.at[i].text);
    }
    BT_EACH (i, sources->diagnostics) bt_error_clear(&sources->diagnostics.at[i]);
    BT_FREE(sources->files);
    BT_FREE(sources->diagnostics);
}

bool bt_report_error(bt_compiler *c, const bt_origin *origin) {
    if (c->sources->diagnostics.count < MOST_DIAGNOSTICS) {
        bt_error_at(&c->error, origin);
        BT_PUSH(c->sources->diagnostics, c->error);
        c->error = (bt_error){0};
    }
    bt_error_clear(&c->error);
    return false;
}

static void report(bt_compiler *c, const bt_origin *origin, const char *format, va_list values) {
    bt_text message = {0};
    bt_text_format_list(&message, format, values);
    c->error = (bt_error){.code = BT_INVALID, .message = message.at};
    bt_report_error(c, origin);
}

bool bt_refuse(bt_compiler *c, const bt_origin *origin, const char *format, ...) {
    va_list values;
    va_start(values, format);
    report(c, origin, format, values);
    va_end(values);
    return false;
}

bool bt_syntax(bt_compiler *c, const char *at, const char *format, ...) {
    va_list values;
    va_start(values, format);
    if (!c->faulty) report(c, &(bt_origin){c->line.file, at, c->line.line}, format, values);
    va_end(values);
    c->faulty = true;
    return false;
}

bool bt_report_unknown(bt_compiler *c, const bt_origin *origin, const char *what, const char *name,
                       const bt_table *known, const char *otherwise) {
    bt_suggestion suggestion = {.wrong = name};
    if (c->sources->diagnostics.count < MOST_SUGGESTIONS) {
        for (uint32_t i = 0; i < known->capacity; i++) {
            const char *key = known->slots[i].key;
            if (key && !bt_equal(key, name)) bt_suggest(&suggestion, key);
        }
    }
    bt_fail(&c->error, BT_INVALID, "%s '%s'", what, name);
    bt_error_mend(&c->error, &suggestion, otherwise);
    return bt_report_error(c, origin);
}

bool bt_too_deep(bt_compiler *c) {
    bt_origin here = bt_here(c);
    if (c->faulty) return false;
    c->faulty = true;
    bt_fail(&c->error, BT_LIMIT, "nested more than 64 levels deep; flatten it");
    return bt_report_error(c, &here);
}

static bt_function *add_function(bt_compiler *c, const char *name) {
    bt_function *function = bt_new(c, sizeof *function);
    function->name = bt_keep(c, name, name + strlen(name));
    bt_table_set(&c->program->functions, function->name, function);
    return function;
}

static void add_functions(bt_compiler *c, const bt_json *hosts) {
#define ROW(code, text, letters) {.name = (text), .signature = (letters), .builtin = BT_FN_##code},
    static const bt_function builtins[] = {BT_BUILTINS(ROW)};
#undef ROW
    for (size_t i = 0; i < BT_COUNT(builtins); i++)
        *add_function(c, builtins[i].name) = builtins[i];
    BT_JSON_EACH (name, hosts)
        if (name->valuestring) add_function(c, name->valuestring);
}

/* The most memory that the byte at `at` can come to. A line, or what follows a >> on one, may
 * become a statement with its id, and a sign two instructions. */
static uint32_t cost_of(const char *at) {
    enum { STATEMENT = 600, SIGN = 150, LETTER = 6 };
    if (*at == '\n') return STATEMENT;
    if (at[0] == '>' && at[1] == '>' && *bt_skip_blanks(at + 2) != '\n') return STATEMENT;
    return (uint8_t)*at < '0' && *at != ' ' ? SIGN : LETTER;
}

static bool has_room(const bt_sources *sources, bt_error *error) {
    uint64_t size = 0;
    BT_EACH (i, sources->files)
        for (const char *at = sources->files.at[i].text; *at; at++) size += cost_of(at);
    if (size >= INT32_MAX / 2)
        return bt_fail(error, BT_LIMIT, "the story is too large; shorten it");
    return bt_need_room(error, (size_t)size);
}

static bool comes_before(const bt_error *a, const bt_error *b) {
    int order = strcmp(a->file ? a->file : "", b->file ? b->file : "");
    return order ? order < 0 : a->line < b->line;
}

/* By insertion, which keeps the errors of one line in the order that they were found. */
static void sort_diagnostics(bt_sources *sources) {
    bt_error *all = sources->diagnostics.at;
    BT_EACH (i, sources->diagnostics) {
        bt_error moved = all[i];
        uint32_t to = i;
        for (; to && comes_before(&moved, &all[to - 1]); to--) all[to] = all[to - 1];
        all[to] = moved;
    }
}

static void summarise(bt_sources *sources, bt_error *error) {
    sort_diagnostics(sources);
    const bt_error *all = sources->diagnostics.at;
    bt_error_copy(error, all);
    bt_text message = {0};
    BT_EACH (i, sources->diagnostics) {
        if (all[i].code == BT_LIMIT) error->code = BT_LIMIT;
        if (i < MOST_LISTED) bt_text_format(&message, i ? "\n%s" : "%s", all[i].message);
        if (i == MOST_LISTED)
            bt_text_format(&message, "\nand %u more", sources->diagnostics.count - i);
    }
    free(error->message);
    error->message = message.at;
}

bt_program *bt_compile(bt_sources *sources, const bt_json *functions, const bt_json *variables,
                       bt_error *error) {
    if (!has_room(sources, error)) return NULL;
    bt_compiler c = {.program = bt_alloc(sizeof(bt_program)), .sources = sources};
    add_functions(&c, functions);
    bt_emit(&c, BT_OP_STOP, NULL); /* so that no code is at 0 */
    BT_EACH (i, sources->files) bt_parse_file(&c, &sources->files.at[i]);
    bt_link_program(&c);
    bt_check_types(&c, variables);
    bt_check_cycles(&c);

    BT_FREE(c.scratch);
    if (!sources->diagnostics.count) return c.program;
    summarise(sources, error);
    bt_program_free(c.program);
    return NULL;
}
