/* The project's folder: the names of its files, and the text of those that have been asked for. */
#pragma once

#include "check/names.h"
#include "check/positions.h"

typedef enum { BT_FILE_LISTED, BT_FILE_WANTED, BT_FILE_GIVEN, BT_FILE_ABSENT } bt_file_state;

typedef struct {
    char *path;
    char *stem; /* its kind, and its name in small letters with no folder or ending */
    bt_file_state state;
    char *text;         /* as bt_decode() gives it; NULL until it is given, or if it is not text */
    bool named;         /* some file of the project names it */
    bt_error error;     /* why it is not text */
    double pixels[2];   /* a picture's width and height, once it is given; 0 if unknown */
    const char *defect; /* as bt_media_defect() gives it */
    bt_error stray;     /* the first byte that is not UTF-8, if it was given in another encoding */
    bt_json *script;    /* of a source file: the Script of web/cli/script.ts */
    bt_positions positions;
} bt_file;

/* Zeroed when empty; released with bt_folder_free(). It owns its files, which never move. */
typedef struct {
    BT_ARRAY(bt_file *) files;
    bt_table by_path;
    bt_names paths;
    bt_table by_stem; /* the last file to have each `stem` */
    /* The paths beyond ASCII that were looked for in vain. The disk may have their accents encoded
     * in another way, which only the glue can tell. */
    BT_ARRAY(char *) missed;
} bt_folder;

/* If the path is listed already, it means the new file from here on. */
bt_file *bt_folder_list(bt_folder *folder, const char *path);
/* Answers for a file, whether or not it is wanted yet. `bytes` is NULL if it is not there after
 * all. */
void bt_folder_give(bt_folder *folder, const char *path, const uint8_t *bytes, size_t size);
/* Forgets what it keeps for one survey only. */
void bt_folder_begin_survey(bt_folder *folder);
void bt_folder_free(bt_folder *folder);

/* The file at a path of the project's. NULL, with the likely mend, if a server that minds letter
 * case would not find it. `what` is a noun for the message. */
bt_file *bt_folder_find(bt_folder *folder, const char *path, const char *what, bt_error *error);
/* The same, but only NULL where there is none. */
bt_file *bt_folder_get(bt_folder *folder, const char *path);
/* The file's text. If that has not been given, NULL, and the file is now wanted. */
const char *bt_file_text(bt_file *file);
/* Its `pixels`, in the same way. */
const double *bt_file_pixels(bt_file *file);

/* Whether a path or URL leads to another site, or holds its own data. */
bool bt_is_remote(const char *path);
/* A path as the folder lists it. The caller frees it. */
char *bt_path_flatten(const char *path);
/* The path that a URL in the file `from` leads to. The caller frees it. */
char *bt_path_resolve(const char *from, const char *url);
