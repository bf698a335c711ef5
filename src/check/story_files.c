#include "check/story_files.h"

#include "file/path.h"
#include "yarn/compiler/lexer.h"

#include <string.h>

static bool is_yarn(const bt_file *file) {
    return bt_ends_with(file->path, ".yarn") && !bt_starts_with(file->path, "../");
}

bt_files bt_story_files_under(bt_folder *folder, const char *path) {
    bt_files found = {0};
    if (bt_is_remote(path) || bt_folder_get(folder, path)) return found;
    char *flat = bt_path_flatten(path);
    char *start = bt_format("%s%s", flat, !*flat || bt_ends_with(flat, "/") ? "" : "/");
    BT_EACH (i, folder->files)
        if (bt_starts_with(folder->files.at[i]->path, start) && is_yarn(folder->files.at[i]))
            BT_PUSH(found, folder->files.at[i]);
    free(flat);
    free(start);
    return found;
}

/* A file may be listed before its folder, to have it read first. */
static void add_entry(bt_folder *folder, const char *path, bt_json *paths, bt_table *added) {
    bt_files files = bt_story_files_under(folder, path);
    bt_file *itself = bt_folder_get(folder, path);
    if (!files.count && !(itself && bt_table_get(added, itself->path) == paths))
        cJSON_AddItemToArray(paths, cJSON_CreateString(path));
    if (itself) bt_table_set(added, itself->path, itself);
    BT_EACH (i, files) {
        if (bt_table_get(added, files.at[i]->path)) continue;
        cJSON_AddItemToArray(paths, cJSON_CreateString(files.at[i]->path));
        bt_table_set(added, files.at[i]->path, paths);
    }
    BT_FREE(files);
}

bt_json *bt_story_files_expand(bt_folder *folder, const bt_json *project) {
    bt_json *copy = bt_json_copy(project), *story = bt_json_get(copy, "story");
    if (!story || cJSON_IsObject(story)) return copy;
    bt_json *paths = cJSON_CreateArray();
    bt_table added = {0};
    if (story->valuestring) add_entry(folder, story->valuestring, paths, &added);
    BT_JSON_EACH (entry, story) add_entry(folder, entry->valuestring, paths, &added);
    bt_table_free(&added);
    paths->string = bt_copy("story");
    cJSON_ReplaceItemViaPointer(copy, story, paths);
    return copy;
}

/* The title or the variable that a line declares. Its `kind` is BT_TOKEN_END if it has none. */
static bt_token declared_by(const char *line) {
    bt_token first = bt_lex(line), second = bt_lex(first.end);
    bool declares = (bt_token_is(&first, "title") && bt_token_is(&second, ":")) ||
                    (bt_token_is(&first, "<<") && bt_token_is(&second, "declare"));
    return bt_lex(declares ? second.end : "");
}

static void read_other(bt_survey *survey, bt_file *file) {
    for (const char *at = file->text; *at; at += *at == '\n') {
        char *line = bt_copy_span(at, strcspn(at, "\n"));
        bt_token name = declared_by(line);
        if (name.kind != BT_TOKEN_END)
            bt_table_set(&survey->unlisted_names,
                         bt_arena_copy(&survey->arena, name.at, (size_t)(name.end - name.at)),
                         file);
        at += strlen(line);
        free(line);
    }
}

void bt_story_files_read_others(bt_survey *survey) {
    BT_EACH (i, survey->folder->files) {
        bt_file *file = survey->folder->files.at[i];
        if (is_yarn(file) && !file->named && bt_file_text(file)) read_other(survey, file);
    }
}
