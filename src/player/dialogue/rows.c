#include "player/dialogue/rows.h"

#include <string.h>

bool bt_rows_read(const bt_resource *file, bt_strings *strings, bt_error *error) {
    if (file->text)
        return bt_strings_read(strings, file->path, (const uint8_t *)file->text, strlen(file->text),
                               error);
    if (file->error.code) bt_error_copy(error, &file->error);
    if (!error->code)
        bt_fail(error, BT_INVALID, "%s is a file of the story; name a CSV file", file->path);
    return false;
}

bool bt_rows_add(bt_core *core, const bt_resource *file, bt_strings *strings, bt_error *error) {
    assert(bt_late_is_here(core, BT_TABLES));
    (void)core;
    bt_strings more = {0};
    if (!bt_rows_read(file, &more, error)) return false;
    bt_strings_add(strings, &more);
    bt_strings_free(&more);
    return true;
}
