/* Notes the errors of a compilation. */
#include "yarn/compiler/compiler.h"

#include "base/suggest.h"

/* Looking for a likely name reads every name, so only the first errors get one. */
enum { MOST_DIAGNOSTICS = 1000, MOST_SUGGESTIONS = 50 };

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
