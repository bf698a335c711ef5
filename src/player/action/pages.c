#include "player/action/pages.h"

#include "base/suggest.h"

const char *bt_menu_page(const bt_json *project, const char *name, bt_error *error) {
    static const char *const built_in[] = {"save", "load",    "preferences", "history",
                                           "help", "gallery", "music",       "achievements"};
    bt_suggestion suggestion = {.wrong = name};
    BT_JSON_EACH (page, bt_json_get(project, "menu")) {
        const char *scene = bt_json_text(page, "scene");
        if (bt_equal_folded(scene, name)) return scene;
        bt_suggest(&suggestion, scene);
    }
    for (size_t i = 0; i < BT_COUNT(built_in); i++) {
        if (bt_equal_folded(built_in[i], name)) return built_in[i];
        bt_suggest(&suggestion, built_in[i]);
    }
    bt_fail(error, BT_INVALID, "no page '%s'", name);
    bt_error_mend(error, &suggestion, "write one such as load, or list the scene in 'menu'");
    return NULL;
}
