#include "renpy/groups.h"

#include "renpy/files.h"

#include <string.h>

const char *rpy_word_for(bt_arena *arena, const char *attribute) {
    return rpy_format(arena, "%s%s", bt_is_digit(*attribute) ? "_" : "", attribute);
}

const rpy_group *rpy_group_with(const rpy_tag *tag, const char *word) {
    BT_EACH (i, tag->groups)
        if (rpy_has_word(&tag->groups.at[i].words, word)) return &tag->groups.at[i];
    return NULL;
}

void rpy_add_copy(rpy_game *game, rpy_tag *tag, const char *path, const bt_file *file) {
    RPY_PUSH(&game->arena, tag->copies,
             rpy_output_of(game, bt_arena_text(&game->arena, path), file));
}

const char *rpy_pattern_of(rpy_game *game, const char *path, const rpy_words *words,
                           const rpy_group *groups) {
    if (strpbrk(path, "{}|\"\\")) return NULL;
    const char *end = strrchr(path, '.'), *pattern = end;
    for (uint32_t i = words->count; i-- && end;) {
        size_t length = strlen(words->at[i]), at = (size_t)(end - path);
        while (at >= length && strncmp(path + at - length, words->at[i], length) != 0) at--;
        if (at < length) return NULL;
        pattern = rpy_print(game, "{%s}%.*s%s", groups[i].name, (int)(end - path - (ptrdiff_t)at),
                            path + at, pattern);
        end = path + at - length;
    }
    return end ? rpy_print(game, "%.*s%s", (int)(end - path), path, pattern) : NULL;
}
