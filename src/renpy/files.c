#include "renpy/files.h"

#include <string.h>

void rpy_index_files(rpy_game *game) {
    BT_EACH (i, game->folder->files) {
        bt_file *file = game->folder->files.at[i];
        bt_table_set(&game->files, rpy_lower(&game->arena, file->path), file);
    }
}

bt_file *rpy_find_file(rpy_game *game, const char *name) {
    static const char *const folders[] = {"", "images/", "audio/"};
    if (!name) return NULL;
    bt_arena *arena = &game->draft.arena;
    name = rpy_replace(arena, name + strspn(name, "/"), "\\", '/');
    for (size_t i = 0; i < BT_COUNT(folders); i++) {
        const char *path = rpy_print(game, "%s%s", folders[i], name);
        bt_file *file = bt_table_get(&game->folder->by_path, path);
        if (!file) file = bt_table_get(&game->files, rpy_lower(arena, path));
        if (file) return file;
    }
    return NULL;
}

bool rpy_has_ending(rpy_game *game, const char *path, const char *endings) {
    const char *dot = strrchr(path, '.');
    return dot && bt_is_among(rpy_lower(&game->draft.arena, dot + 1), endings);
}

const char *rpy_stem(bt_arena *arena, const char *path) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    return bt_arena_copy(arena, name, dot ? (size_t)(dot - name) : strlen(name));
}

const double *rpy_size_of(rpy_game *game, bt_file *file) {
    bool is_measured = file && rpy_has_ending(game, file->path, RPY_PICTURES);
    const double *pixels = is_measured ? bt_file_pixels(file) : NULL;
    return pixels && pixels[0] > 0 && pixels[1] > 0 ? pixels : game->size;
}

bool rpy_is_painted(const rpy_game *game, const bt_file *file) {
    return bt_table_get(&game->folder->by_path, file->path) != file;
}

rpy_output rpy_output_of(rpy_game *game, const char *path, const bt_file *file) {
    if (!rpy_is_painted(game, file)) return (rpy_output){path, .source = file->path};
    const char *width = rpy_number(game, file->pixels[0]),
               *height = rpy_number(game, file->pixels[1]);
    return (rpy_output){path,
                        .text = rpy_format(&game->arena,
                                           "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%s\" "
                                           "height=\"%s\" viewBox=\"0 0 %s %s\">\n%s</svg>\n",
                                           width, height, width, height, file->text)};
}

const char *rpy_add_file(rpy_game *game, rpy_output file) {
    if (bt_table_get(&game->draft.paths, file.path)) {
        cJSON_Delete(file.json);
    } else {
        bt_table_set(&game->draft.paths, file.path, game);
        RPY_PUSH(&game->draft.arena, game->draft.files, file);
    }
    return file.path;
}

const char *rpy_copy(rpy_game *game, const bt_file *file) {
    const char *path = rpy_replace(&game->draft.arena, file->path, "{}|\"\\<>:\n", '_');
    if (rpy_has_ending(game, path, "json yarn csv css")) path = rpy_print(game, "%s_", path);
    return bt_table_get(&game->draft.paths, path)
               ? path
               : rpy_add_file(game, rpy_output_of(game, path, file));
}

const char *rpy_draw(rpy_game *game, const char *name, const char *elements) {
    const char *text =
        rpy_print(game,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%s\" height=\"%s\" "
                  "viewBox=\"0 0 1 1\" preserveAspectRatio=\"none\">\n%s</svg>\n",
                  rpy_number(game, game->size[0]), rpy_number(game, game->size[1]), elements);
    return rpy_add_file(game, (rpy_output){rpy_print(game, "drawn/%s.svg", name), .text = text});
}

const char *rpy_quote(rpy_game *game, const char *text) {
    if (*text && !strpbrk(text, " ,\"#=()[]{}<>'\\") && !bt_find_text(text, "//")) return text;
    bt_text quoted = {0};
    for (; *text; text++) bt_text_format(&quoted, "%s%c", *text == '"' ? "\\" : "", *text);
    return rpy_print(game, "\"%s\"", rpy_settle(&game->draft.arena, &quoted));
}

const char *rpy_id_of(rpy_game *game, const rpy_tag *tag) {
    return rpy_quote(game, tag->id ? tag->id : tag->name);
}
