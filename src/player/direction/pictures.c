#include "player/direction/pictures.h"

#include "file/color.h"
#include "file/path.h"
#include "load/definition.h"
#include "player/action/files.h"
#include "player/direction/cast.h"

#include <string.h>

/* Takes `path`, and leaves NULL out. */
static void add_layer(bt_layers *layers, char *path) {
    if (!layers->paths) layers->paths = cJSON_CreateArray();
    if (!path) return;
    bool is_choice = !layers->paths->child && bt_path_is_video(path) && strchr(path, '|');
    cJSON_AddItemToArray(layers->paths, is_choice ? bt_choices(path) : cJSON_CreateString(path));
    free(path);
}

static void add_patterns(bt_layers *layers, const bt_json *character, const bt_json *look) {
    for (const bt_json *at = bt_pattern_first(character, "image"); at; at = bt_pattern_next(at))
        add_layer(layers, bt_pattern_fill(at->valuestring, look));
}

static bool has_gap(const bt_json *character, const char *key) {
    for (const bt_json *at = bt_pattern_first(character, key); at; at = bt_pattern_next(at))
        if (bt_find_text(at->valuestring, "{}")) return true;
    return false;
}

/* With no `looks`, a word fills the {} of the patterns. If they need none, they are the picture. */
static void add_plain(bt_layers *layers, const bt_json *character, const char *word) {
    bool gap = has_gap(character, "image");
    if (!gap && has_gap(character, "side") && !bt_look_is_path(word))
        word = ""; /* the portrait's */
    if (*word && (!gap || bt_look_is_path(word))) {
        add_layer(layers, bt_copy(word));
    } else if (*word || !gap) {
        bt_json *look = bt_look_of_one(word);
        add_patterns(layers, character, look);
        cJSON_Delete(look);
    }
}

static bool add_sprite(bt_layers *layers, const bt_core *core, const bt_binding *arguments,
                       const bt_json *present, bt_error *error) {
    const char *id = bt_bound_of_type(arguments, BT_TAKES_SPRITE), *const *words = arguments->look;
    const bt_json *character = bt_character_named(core, id);
    bool one_path =
        words[0] && !words[1] && bt_look_is_path(words[0]) && !bt_look_group(character, words[0]);
    if (bt_json_get(character, "looks") && !one_path) {
        layers->look = bt_look_after(character, present, words, error);
        if (layers->look) add_patterns(layers, character, layers->look);
        return layers->look != NULL;
    }
    if (words[0] && words[1])
        return bt_fail(
            error, BT_INVALID,
            "'%s' has no 'looks', and so takes one word; put a name with spaces in quotes", id);
    add_plain(layers, character, words[0] ? words[0] : "");
    return true;
}

static void add_backdrop(bt_layers *layers, const bt_core *core, const char *text) {
    const char *pattern = cJSON_GetStringValue(bt_project_key(core, "backgrounds"));
    double color[3];
    if (bt_color_read(text, color)) return;
    bt_json *look = bt_look_of_one(text);
    bool is_word = pattern && *text && !bt_look_is_path(text);
    add_layer(layers, is_word ? bt_pattern_fill(pattern, look) : bt_copy(text));
    cJSON_Delete(look);
}

bool bt_action_layers(const bt_core *core, const bt_binding *arguments, const bt_json *present,
                      bt_layers *layers, bt_error *error) {
    *layers = (bt_layers){0};
    const char *backdrop = bt_bound_of_type(arguments, BT_TAKES_BACKDROP);
    if (backdrop) add_backdrop(layers, core, backdrop);
    return !bt_bound_of_type(arguments, BT_TAKES_SPRITE) ||
           add_sprite(layers, core, arguments, present, error);
}

void bt_layers_free(bt_layers *layers) {
    cJSON_Delete(layers->paths);
    cJSON_Delete(layers->look);
    *layers = (bt_layers){0};
}

bt_resource *bt_layer_resource(bt_core *core, const bt_json *path) {
    return bt_resource_of(core, bt_source_media(BT_TYPE_IMAGE, path), path);
}
