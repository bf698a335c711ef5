#include "check/media.h"

#include "file/path.h"

#include <string.h>

#define NOT_FOR_BROWSERS "which most browsers cannot show; export it as PNG, JPEG or WebP"
#define A_PAGE "is a web page; download the file itself again"

static const struct {
    size_t offset;
    const char *bytes, *defect;
} signs[] = {
    {0, "version https://git-lfs", "is only a pointer of Git LFS; run: git lfs pull"},
    {0, "<!DOCTYPE html", A_PAGE},
    {0, "<!doctype html", A_PAGE},
    {0, "<html", A_PAGE},
    {0, "8BPS", "is a Photoshop document, " NOT_FOR_BROWSERS},
    {0, "II*", "is a TIFF picture, " NOT_FOR_BROWSERS},
    {4, "ftypheic", "is a HEIC picture, " NOT_FOR_BROWSERS},
};

static bool is_media(const char *path) {
    static const char *const others[] = {".woff2", ".woff", ".ttf",  ".otf",
                                         ".psd",   ".tif",  ".tiff", ".heic"};
    for (size_t i = 0; i < BT_COUNT(others); i++)
        if (bt_ends_with(path, others[i])) return true;
    bt_media media = bt_path_media(path);
    return media == BT_MEDIA_IMAGE || media == BT_MEDIA_AUDIO || bt_path_is_video(path);
}

const char *bt_media_defect(const char *path, const uint8_t *head, size_t size) {
    if (!is_media(path)) return NULL;
    if (!size) return "is empty; export or copy it again";
    for (size_t i = 0; i < BT_COUNT(signs); i++) {
        size_t length = strlen(signs[i].bytes);
        if (signs[i].offset + length <= size &&
            !memcmp(head + signs[i].offset, signs[i].bytes, length))
            return signs[i].defect;
    }
    return NULL;
}
