#include "files.h"

#include <stdio.h>
#include <stdlib.h>

/* A byte more than Butai takes, so that it is Butai that refuses a longer file. */
enum { LONGEST = (16 << 20) + 1 };

char *read_file(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    char *bytes = malloc(LONGEST);
    if (bytes) *size = fread(bytes, 1, LONGEST, file);
    if (ferror(file)) {
        free(bytes);
        bytes = NULL;
    }
    (void)fclose(file);
    return bytes;
}

bool write_file(const char *path, const char *text) {
    char draft[FILENAME_MAX];
    if (snprintf(draft, sizeof draft, "%s.tmp", path) >= (int)sizeof draft) return false;
    FILE *file = fopen(draft, "wb");
    if (!file) return false;
    bool written = fputs(text, file) != EOF;
    if (fclose(file) == 0 && written && rename(draft, path) == 0) return true;
    (void)remove(draft);
    return false;
}
