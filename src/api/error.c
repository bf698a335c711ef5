#include "api/error.h"

#include <assert.h>

/* A code that is added to errors.def does not compile until the public header has it too. */
#define BT_CODE(name, text)                                                                        \
    static_assert((int)BUTAI_##name == (int)BT_##name, "butai_code must follow errors.def");
#include "base/errors.def"
#undef BT_CODE

const char *butai_code_name(butai_code code) {
    static const char *const names[] = {
#define BT_CODE(name, text) text,
#include "base/errors.def"
#undef BT_CODE
    };
    assert((size_t)code < BT_COUNT(names));
    return names[code];
}

butai_error bt_public_error(const bt_error *error) {
    if (!error->code) return (butai_error){.message = "", .reason = ""};
    return (butai_error){.code = (butai_code)error->code,
                         .message = error->message,
                         .reason = bt_error_reason(error),
                         .file = error->file,
                         .line = error->line,
                         .column = error->column};
}

const butai_error *bt_public_error_copy(bt_arena *arena, const bt_error *error) {
    if (!error->code) return NULL;
    butai_error *copy = bt_arena_alloc(arena, sizeof *copy);
    *copy = bt_public_error(error);
    copy->message = bt_arena_text(arena, copy->message);
    copy->reason = bt_arena_text(arena, copy->reason);
    copy->file = bt_arena_text(arena, copy->file);
    return copy;
}

butai_code bt_keep_error(bt_kept_error *kept, bt_error *error) {
    if (!error->code) return BUTAI_OK;
    bt_error_clear(&kept->own);
    kept->own = *error;
    kept->shown = bt_public_error(&kept->own);
    *error = (bt_error){0};
    return kept->shown.code;
}
