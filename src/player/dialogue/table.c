#include "player/dialogue/table.h"

#include <string.h>

bool bt_language_read(const bt_core *core, const bt_resource *file, bt_strings *strings,
                      bt_error *error) {
    assert(bt_late_is_here(core, BT_TABLES));
    (void)core;
    if (file->text)
        return bt_strings_read(strings, file->path, (const uint8_t *)file->text, strlen(file->text),
                               error);
    if (file->error.code) bt_error_copy(error, &file->error);
    if (!error->code)
        bt_fail(error, BT_INVALID, "%s is a file of the story; name a CSV file", file->path);
    return false;
}
