#include "base/error.h"

#include <string.h>

bool bt_fail(bt_error *error, bt_code code, const char *format, ...) {
    bt_text message = {0};
    va_list arguments;
    va_start(arguments, format);
    bt_text_format_list(&message, format, arguments);
    va_end(arguments);
    bt_error_clear(error); /* only now, as an argument may be the old message */
    *error = (bt_error){.code = code, .message = message.at};
    return false;
}

bool bt_error_prefix(bt_error *error, const char *context) {
    uint32_t cause = error->cause;
    bt_fail(error, error->code, "%s: %s", context, error->message);
    error->cause = cause;
    return false;
}

bool bt_error_place(bt_error *error, const char *file, uint32_t line, uint32_t column) {
    char *name = bt_copy(file); /* as `file` may be the error's own */
    char *place = line ? bt_format("%s:%u:%u", name, line, column) : bt_copy(name);
    bt_error_prefix(error, place);
    free(place);
    error->file = name;
    error->line = line;
    error->column = column;
    return false;
}

const char *bt_error_reason(const bt_error *error) {
    return error->file ? strchr(error->message + strlen(error->file), ' ') + 1 : error->message;
}

void bt_error_copy(bt_error *to, const bt_error *from) {
    bt_error_clear(to);
    *to = *from;
    to->message = bt_copy(from->message);
    to->file = bt_copy(from->file);
}

void bt_error_clear(bt_error *error) {
    free(error->message);
    free(error->file);
    *error = (bt_error){0};
}

bool bt_need_room(bt_error *error, size_t size) {
    return bt_has_room(size + BT_HEADROOM) ||
           bt_fail(error, BT_LIMIT,
                   "out of memory; close other tabs, or use fewer objects and smaller files");
}
