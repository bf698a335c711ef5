#include "player/action/files.h"

#include "file/color.h"
#include "load/definition.h"

#include <string.h>

/* `look` is a path, or a word for the {} of the character's pattern. With no look, a pattern that
 * needs no word is the picture. */
static char *sprite_picture(const bt_core *core, const char *id, const char *look) {
    const bt_json *character = bt_json_get(bt_project_key(core, "characters"), id);
    const char *pattern = bt_json_text(character, "image");
    const char *gap = pattern ? bt_find_text(pattern, "{}") : NULL;
    if (!look || !*look) return gap ? NULL : bt_copy(pattern);
    if (!gap || strchr(look, '.') || strchr(look, '/')) return bt_copy(look);
    return bt_format("%.*s%s%s", (int)(gap - pattern), pattern, look, gap + 2);
}

char *bt_action_picture(const bt_core *core, const bt_binding *arguments) {
    const char *sprite = bt_bound_of_type(arguments, BT_TAKES_SPRITE);
    if (sprite) return sprite_picture(core, sprite, bt_bound_of_type(arguments, BT_TAKES_LOOK));
    const char *backdrop = bt_bound_of_type(arguments, BT_TAKES_BACKDROP);
    double color[3];
    return backdrop && !bt_color_read(backdrop, color) ? bt_copy(backdrop) : NULL;
}

bt_json *bt_action_sounds(const bt_binding *arguments) {
    const char *paths = bt_bound_of_type(arguments, BT_TAKES_SOUNDS);
    if (!paths) return NULL;
    bt_json *list = cJSON_CreateArray();
    do {
        size_t length = strcspn(paths, "|");
        char *path = bt_copy_span(paths, length);
        cJSON_AddItemToArray(list, cJSON_CreateString(path));
        free(path);
        paths += length;
    } while (*paths++);
    return list;
}
