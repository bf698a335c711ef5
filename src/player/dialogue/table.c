#include "player/dialogue/table.h"

#include "player/player.h"
#include "yarn/text/tag.h"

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

bool bt_language_await_markup(bt_core *core, bt_request *change, const bt_resource *file) {
    assert(bt_late_is_here(core, BT_TABLES));
    if (!file->text || !core->player->has_menu || !bt_tags_need_code(file->text)) return false;
    change->awaited = bt_id(bt_late_load(core, &change->thing.ties, BT_CINEMA));
    return change->awaited != 0;
}
