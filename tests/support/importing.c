#include "support/importing.h"

#include "renpy/import.h"
#include "support/require.h"
#include "yarn/compiler/compile.h"

#include <string.h>

static const struct {
    const char *path;
    double pixels[2];
} pictures[] = {
    {"images/bg cave.jpg", {1280, 720}},
    {"images/BG Lake.JPG", {1280, 720}},
    {"images/bg panorama.webp", {2560, 720}},
    {"images/mira happy.png", {300, 600}},
    {"images/mira sad.png", {300, 600}},
    {"images/mira proud.png", {300, 600}},
    {"images/side mira.png", {100, 100}},
    {"images/kon happy.png", {400, 500}},
    {"images/kon mad.png", {400, 500}},
    {"images/kon mad wet.webp", {400, 500}},
    {"images/fox/fox_base.png", {200, 400}},
    {"images/fox/fox_face_happy.png", {200, 400}},
    {"images/fox/fox_face_sad.png", {200, 400}},
    {"images/fox/fox_glasses.png", {200, 400}},
    {"images/lamp.png", {100, 200}},
    {"images/map.png", {1280, 720}},
    {"images/map lit.png", {1280, 720}},
    {"audio/Chime.opus", {0, 0}},
    {"theme.OGG", {0, 0}},
    {"f.ttf", {0, 0}},
};

static void give(bt_folder *folder, const char *path, const uint8_t *bytes, size_t size) {
    bt_file_text(bt_folder_list(folder, path));
    bt_folder_give(folder, path, bytes, size);
}

static void require_sound(const bt_json *imported) {
    bt_sources sources = {0};
    BT_JSON_EACH (file, bt_json_get(imported, "files")) {
        const char *path = bt_json_text(file, "path"), *text = bt_json_text(file, "text");
        if (bt_ends_with(path, ".yarn"))
            bt_sources_add(&sources, path, (const uint8_t *)text, strlen(text));
    }
    bt_error error = {0};
    bt_program *program = bt_compile(&sources, NULL, NULL, &error);
    REQUIRE(program, "%s\n%s", error.message,
            sources.files.count ? BT_LAST(sources.files).text : "");
    bt_program_free(program);
    bt_sources_free(&sources);
    REQUIRE(bt_json_number(imported, "converted", 0) +
                    cJSON_GetArraySize(bt_json_get(imported, "left")) ==
                bt_json_number(imported, "statements", 0),
            "the statements do not add up");
}

bt_json *import_script(const uint8_t *script, size_t size, bt_error *error) {
    static const char settings[] = "init python:\n    gui.init(1280, 720)\n";
    bt_folder folder = {0};
    give(&folder, "gui.rpy", (const uint8_t *)settings, strlen(settings));
    give(&folder, "script.rpy", script, size);
    for (size_t i = 0; i < BT_COUNT(pictures); i++) {
        give(&folder, pictures[i].path, NULL, 0);
        memcpy(BT_LAST(folder.files)->pixels, pictures[i].pixels, sizeof pictures[i].pixels);
    }
    bt_wire wire = {0};
    bt_json *imported = rpy_import(&folder, "Game", &wire, error) ? bt_wire_to_json(&wire) : NULL;
    if (imported) require_sound(imported);
    bt_folder_free(&folder);
    return imported;
}

const bt_json *imported_file(const bt_json *imported, const char *path) {
    BT_JSON_EACH (file, bt_json_get(imported, "files"))
        if (bt_equal(bt_json_text(file, "path"), path)) return file;
    return NULL;
}
