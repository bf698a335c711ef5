#include "yarn/compiler/compiler.h"

#include "base/encoding.h"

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

bt_program *bt_compile(bt_sources *sources, const bt_json *functions, const bt_json *variables,
                       bt_error *error) {
    if (!has_room(sources, error)) return NULL;
    bt_compiler c = {.program = bt_program_new(functions), .sources = sources};
    BT_EACH (i, sources->files) bt_parse_file(&c, &sources->files.at[i]);
    bt_link_program(&c);
    bt_check_types(&c, variables);
    bt_check_cycles(&c);

    BT_FREE(c.scratch);
    if (!sources->diagnostics.count) return c.program;
    if (!sources->speechless) bt_summarise(sources, error);
    bt_program_free(c.program);
    return NULL;
}
