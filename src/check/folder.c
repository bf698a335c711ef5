#include "check/folder.h"

#include "base/encoding.h"
#include "base/suggest.h"
#include "file/path.h"

#include <ctype.h>
#include <string.h>

/* The caller frees it. */
static char *stem_of(const char *path, bt_media media) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    char *stem =
        bt_format("%u %.*s", media, (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
    return bt_make_lower(stem);
}

bt_file *bt_folder_list(bt_folder *folder, const char *path) {
    bt_file *file = bt_alloc(sizeof *file);
    file->path = bt_copy(path);
    BT_PUSH(folder->files, file);
    bt_table_set(&folder->by_path, file->path, file);
    if (bt_starts_with(path, "../") || bt_starts_with(path, "node_modules/")) return file;
    bt_names_add(&folder->paths, file->path);
    file->stem = stem_of(path, bt_path_media(path));
    bt_table_set(&folder->by_stem, file->stem, file);
    return file;
}

void bt_folder_give(bt_folder *folder, const char *path, const uint8_t *bytes, size_t size) {
    bt_file *file = bt_table_get(&folder->by_path, path);
    if (!file || file->state > BT_FILE_WANTED) return;
    file->state = bytes ? BT_FILE_GIVEN : BT_FILE_ABSENT;
    if (bytes) file->text = bt_decode(path, bytes, size, &file->error);
}

void bt_folder_begin_survey(bt_folder *folder) {
    BT_EACH (i, folder->files) bt_positions_free(&folder->files.at[i]->positions);
    BT_EACH (i, folder->missed) free(folder->missed.at[i]);
    BT_FREE(folder->missed);
    folder->paths.compared = 0;
}

void bt_folder_free(bt_folder *folder) {
    bt_folder_begin_survey(folder);
    BT_EACH (i, folder->files) {
        bt_file *file = folder->files.at[i];
        free(file->path);
        free(file->stem);
        free(file->text);
        bt_error_clear(&file->error);
        bt_error_clear(&file->stray);
        cJSON_Delete(file->script);
        free(file);
    }
    bt_names_free(&folder->paths);
    BT_FREE(folder->files);
    bt_table_free(&folder->by_path);
    bt_table_free(&folder->by_stem);
}

const char *bt_file_text(bt_file *file) {
    if (file->state == BT_FILE_LISTED) file->state = BT_FILE_WANTED;
    return file->text;
}

const double *bt_file_pixels(bt_file *file) {
    bt_file_text(file);
    return file->pixels;
}

/* Where the last part of a path begins. */
static uint32_t last_part(const bt_text *path) {
    const char *slash = strrchr(path->at, '/');
    return slash ? (uint32_t)(slash + 1 - path->at) : 0;
}

/* Takes out each "." and "..", as a browser does. Those that leave the folder stay in front. */
static char *flatten(const char *path) {
    bt_text flat = {0};
    bt_text_add(&flat, "", 0);
    for (size_t length; *path; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        bool dots = strspn(path, ".") == length;
        if (dots && length == 1) continue;
        if (dots && length == 2 && flat.count && !bt_ends_with(flat.at, "../")) {
            flat.at[--flat.count] = '\0';
            flat.at[flat.count = last_part(&flat)] = '\0';
        } else {
            bt_text_add(&flat, path, length + (path[length] == '/'));
        }
    }
    return flat.at;
}

char *bt_path_flatten(const char *path) {
    char *clean = bt_path_clean(path), *flat = flatten(clean);
    free(clean);
    return flat;
}

/* A file of the same kind and name, in another folder or format; or NULL. */
static const bt_file *namesake_of(const bt_folder *folder, const char *path, const char *what) {
    bt_media media = bt_equal(what, "image")   ? BT_MEDIA_IMAGE
                     : bt_equal(what, "sound") ? BT_MEDIA_AUDIO
                                               : bt_path_media(path);
    char *stem = stem_of(path, media);
    const bt_file *file = bt_table_get(&folder->by_stem, stem);
    free(stem);
    bool is_media = media == BT_MEDIA_IMAGE || media == BT_MEDIA_AUDIO;
    return is_media && file && file->state != BT_FILE_ABSENT ? file : NULL;
}

static void refuse_missing(bt_folder *folder, const char *path, const char *what, bt_error *error) {
    const char *recased = bt_names_folded(&folder->paths, path);
    if (recased && !bt_equal(recased, path)) {
        bt_fail(error, BT_NOT_FOUND,
                "'%s' is in the wrong letter case, which most servers mind; write '%s'", path,
                recased);
        return;
    }
    bt_suggestion suggestion = bt_names_suggest(&folder->paths, path);
    /* A folder and an ending in common make most paths look alike. */
    if (suggestion.distance > 2 || recased) suggestion.best = NULL;
    const bt_file *namesake = namesake_of(folder, path, what);
    if (namesake) suggestion.best = namesake->path;
    bt_fail(error, BT_NOT_FOUND, "no %s '%s'", what, path);
    bt_error_mend(error, &suggestion,
                  bt_starts_with(path, "node_modules/") ? "run npm install in the project's folder"
                                                        : "add the file, or mend the path");
}

static bool is_ascii(const char *text) {
    while (*text && (uint8_t)*text < 0x80) text++;
    return !*text;
}

bt_file *bt_folder_get(bt_folder *folder, const char *path) {
    char *flat = bt_path_flatten(path);
    bt_file *file = bt_table_get(&folder->by_path, flat);
    if (!file && !is_ascii(flat)) BT_PUSH(folder->missed, bt_copy(flat));
    free(flat);
    return file;
}

bt_file *bt_folder_find(bt_folder *folder, const char *path, const char *what, bt_error *error) {
    char *clean = bt_path_clean(path), *flat = flatten(clean);
    bt_file *file = bt_folder_get(folder, path);
    /* Packages are too many to list, so each of their files is asked for when it is named. */
    if (!file && bt_starts_with(flat, "node_modules/"))
        bt_file_text(file = bt_folder_list(folder, flat));
    if (file && file->state == BT_FILE_ABSENT) file = NULL;
    if (*flat == '/' || bt_starts_with(flat, "../") || (*flat && flat[1] == ':'))
        bt_fail(error, BT_INVALID,
                "'%s' is outside the project's folder; put the file inside, and give its path "
                "from there",
                clean);
    else if (!file)
        refuse_missing(folder, flat, what, error);
    free(clean);
    free(flat);
    return file;
}

bool bt_is_remote(const char *path) {
    static const char *const schemes[] = {"http", "https", "data", "blob"};
    char *scheme = bt_copy_span(path, strcspn(path, ":"));
    bool remote = false;
    for (size_t i = 0; i < BT_COUNT(schemes); i++)
        remote |= path[strlen(scheme)] && bt_equal_folded(scheme, schemes[i]);
    free(scheme);
    return remote || bt_starts_with(path, "//");
}

char *bt_path_resolve(const char *from, const char *url) {
    const char *slash = *url == '/' ? NULL : strrchr(from, '/');
    bt_text path = {0};
    bt_text_add(&path, from, slash ? (size_t)(slash + 1 - from) : 0);
    for (; *url && *url != '?' && *url != '#'; url++) {
        bool escaped = *url == '%' && isxdigit((uint8_t)url[1]) && isxdigit((uint8_t)url[2]);
        bt_text_add_char(&path,
                         (char)(escaped ? strtol((char[]){url[1], url[2], 0}, NULL, 16) : *url));
        if (escaped) url += 2;
    }
    char *flat = flatten(path.at);
    BT_FREE(path);
    return flat;
}
