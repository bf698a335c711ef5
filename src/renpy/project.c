#include "renpy/project.h"

#include "renpy/cast.h"
#include "renpy/files.h"
#include "renpy/images.h"
#include "renpy/pictures.h"
#include "renpy/sound.h"
#include "renpy/tables.h"
#include "renpy/theme.h"
#include "renpy/writer.h"

#include <math.h>

static void set_number(bt_json *object, const char *key, double number) {
    bt_json_set(object, key, cJSON_CreateNumber(round(number)));
}

/* Takes `value`, and leaves the key out if that is empty. */
static void set_any(bt_json *object, const char *key, bt_json *value) {
    if (value && value->child)
        bt_json_set(object, key, value);
    else
        cJSON_Delete(value);
}

static bt_json *add_object(bt_json *list, const char *type) {
    bt_json *object = cJSON_CreateObject();
    rpy_set_text(object, "type", type);
    cJSON_AddItemToArray(list, object);
    return object;
}

static const char *text_setting(const rpy_game *game, const char *name) {
    const char *text = rpy_fixed_text(game, rpy_setting(game, name));
    return text && *text ? text : NULL;
}

static void add_buttons(rpy_game *game, bt_json *objects) {
    static const char *const buttons[][2] = {{"Start", "[NewGame(game)]"},
                                             {"Load", "[Menu(load)]"},
                                             {"Preferences", "[Menu(preferences)]"}};
    bt_json *column = add_object(objects, NULL);
    rpy_set_text(column, "layout", "column");
    set_number(column, "gap", 0.02 * game->size[1]);
    set_number(column, "x", 0.06 * game->size[1]);
    set_number(column, "y", 0.3 * game->size[1]);
    bt_json *children = bt_json_set(column, "children", cJSON_CreateArray());
    for (size_t i = 0; i < BT_COUNT(buttons); i++) {
        bt_json *button = add_object(children, "button");
        rpy_set_text(button, "text", rpy_labelling(game, buttons[i][0], NULL));
        rpy_set_text(button, "action", buttons[i][1]);
    }
}

static void add_title_scene(rpy_game *game) {
    bt_json *scene = cJSON_CreateObject();
    rpy_set_text(scene, "style", rpy_add_title_style(game));
    bt_json *objects = bt_json_set(scene, "objects", cJSON_CreateArray());
    const rpy_image *picture = rpy_image_of(game, rpy_setting(game, "gui.main_menu_background"));
    if (rpy_has_picture(picture)) {
        bt_json *backdrop = add_object(objects, picture->is_video ? "video" : "image");
        rpy_set_text(backdrop, "src", rpy_path_of(game, picture));
        rpy_set_text(backdrop, "alt", "");
        set_number(backdrop, "width", game->size[0]);
        set_number(backdrop, "height", game->size[1]);
        rpy_set_text(backdrop, "fit", "cover");
    }
    const bt_file *music = rpy_sound_of(game, rpy_setting(game, "config.main_menu_music"));
    if (music) {
        bt_json *sound = add_object(objects, "audio");
        rpy_set_text(sound, "src", rpy_copy(game, music));
        rpy_set_text(sound, "channel", "music");
        bt_json_set(sound, "loop", cJSON_CreateTrue());
    }
    if (!rpy_is_name(rpy_setting(game, "gui.show_name"), "False")) {
        bt_json *words = add_object(objects, "text");
        rpy_set_text(words, "id", "title");
        rpy_set_text(words, "class", "title");
        set_number(words, "x", 0.97 * game->size[0]);
        set_number(words, "y", 0.95 * game->size[1]);
        bt_json_set(words, "anchor", cJSON_CreateDoubleArray((double[]){1, 1}, 2));
    }
    add_buttons(game, objects);
    rpy_add_file(game, (rpy_output){"scenes/title.json", .json = scene});
}

static void add_game_scene(rpy_game *game) {
    const rpy_label *start = bt_table_get(&game->labels.by_name, "start");
    bt_json *scene = cJSON_CreateObject();
    rpy_set_text(scene, "dialogue", start->title);
    if (bt_table_get(&game->variables.by_name, "shown text"))
        rpy_set_text(scene, "style", rpy_add_stage_style(game));
    set_any(scene, "objects", bt_json_copy(game->draft.objects));
    rpy_add_file(game, (rpy_output){"scenes/game.json", .json = scene});
}

static const char *own_locale(rpy_game *game) {
    BT_EACH (i, game->languages.all)
        if (bt_equal(game->languages.all.at[i]->locale, "en")) return "und";
    return NULL;
}

static bt_json *add_tables(rpy_game *game) {
    bt_json *locales = cJSON_CreateObject();
    BT_EACH (i, game->languages.all) {
        rpy_language *language = game->languages.all.at[i];
        const char *rows = rpy_settle(&game->draft.arena, &language->rows);
        if (!language->locale)
            rpy_report(game, language->line,
                       rpy_print(game, "no tag is known for the language '%s'", language->name));
        if (!language->locale || !*rows) continue;
        rpy_output table = {rpy_print(game, "story/%s.csv", language->locale),
                            .text = rpy_print(game, "\xEF\xBB\xBFid,text\n%s", rows)};
        rpy_set_text(locales, language->locale, rpy_add_file(game, table));
    }
    return locales;
}

static bt_json *persistent_of(const rpy_game *game) {
    bt_json *names = cJSON_CreateArray();
    BT_EACH (i, game->variables.all) {
        const rpy_variable *variable = game->variables.all.at[i];
        if (variable->is_persistent && variable->type && variable->type != RPY_COLLECTION)
            cJSON_AddItemToArray(names, cJSON_CreateString(variable->name));
    }
    return names;
}

static bt_json *preferences_of(const rpy_game *game) {
    bt_json *preferences = cJSON_CreateObject();
    double speed = rpy_fixed_number(game, rpy_setting(game, "preferences.text_cps"));
    if (speed >= 0) set_number(preferences, "textSpeed", speed);
    return preferences;
}

void rpy_add_project(rpy_game *game, const rpy_words *story, const char *name) {
    const char *own = text_setting(game, "config.name"),
               *id = text_setting(game, "config.save_directory");
    const char *title = rpy_labelling(game, own ? own : name, NULL);
    const bt_file *icon = rpy_find_file(game, text_setting(game, "config.window_icon"));
    add_title_scene(game);
    add_game_scene(game);

    bt_json *project = cJSON_CreateObject();
    set_number(project, "version", 1);
    rpy_set_text(project, "id",
                 rpy_lower(&game->draft.arena,
                           rpy_replace(&game->draft.arena, id ? id : title, " /\\", '-')));
    rpy_set_text(project, "title", title);
    rpy_set_text(project, "icon", icon ? rpy_copy(game, icon) : NULL);
    bt_json_set(project, "size", cJSON_CreateDoubleArray(game->size, 2));
    rpy_set_text(project, "start", "title");
    rpy_set_text(project, "end", "title");
    rpy_set_text(project, "style", rpy_add_theme(game));
    set_any(project, "fonts", rpy_fonts(game));
    set_any(project, "story", cJSON_CreateStringArray(story->at, (int)story->count));
    bt_json_set(project, "autosave", cJSON_CreateTrue());
    bt_json_set(project, "predict", cJSON_CreateTrue());
    bt_json_set(project, "hideDisabled", cJSON_CreateTrue());
    set_any(project, "preferences", preferences_of(game));
    rpy_set_text(project, "voice",
                 game->draft.has_voices ? text_setting(game, "config.auto_voice") : NULL);
    set_any(project, "persistent", persistent_of(game));
    set_any(project, "characters", rpy_characters(game));
    set_any(project, "places", bt_json_copy(game->draft.places));
    set_any(project, "animations", bt_json_copy(game->draft.animations));
    rpy_set_text(project, "locale", own_locale(game));
    set_any(project, "locales", add_tables(game));
    rpy_add_file(game, (rpy_output){"project.json", .json = project});
}
