#include "renpy/images.h"

#include "renpy/files.h"

#include <string.h>

rpy_tag *rpy_tag_named(rpy_game *game, const char *name) {
    rpy_tag *tag = bt_table_get(&game->tags.by_name, name);
    if (tag) return tag;
    RPY_ENTER(game, game->tags, name, tag);
    tag->name = bt_arena_text(&game->arena, name);
    return tag;
}

rpy_words rpy_split(bt_arena *arena, const char *text) {
    rpy_words words = {0};
    for (size_t length; *(text += strspn(text, " ")); text += length)
        RPY_PUSH(arena, words, bt_arena_copy(arena, text, length = strcspn(text, " ")));
    return words;
}

const char *rpy_spaced(bt_arena *arena, const rpy_words *words) {
    bt_text text = {0};
    BT_EACH (i, *words) bt_text_format(&text, "%s%s", i ? " " : "", words->at[i]);
    return rpy_settle(arena, &text);
}

rpy_image *rpy_image_named(rpy_game *game, const rpy_words *name) {
    const char *key = rpy_spaced(&game->arena, name);
    rpy_image *image = bt_table_get(&game->images, key);
    if (image) return image;
    image = bt_arena_alloc(&game->arena, sizeof *image);
    image->tag = rpy_tag_named(game, name->at[0]);
    for (uint32_t i = 1; i < name->count; i++)
        RPY_PUSH(&game->arena, image->attributes, bt_arena_text(&game->arena, name->at[i]));
    RPY_PUSH(&game->arena, image->tag->images, image);
    bt_table_set(&game->images, key, image);
    return image;
}

void rpy_find_images(rpy_game *game) {
    bt_arena *arena = &game->draft.arena;
    BT_EACH (i, game->folder->files) {
        bt_file *file = game->folder->files.at[i];
        const char *path = rpy_lower(arena, file->path);
        if (!bt_starts_with(path, "images/") || !rpy_has_ending(game, path, RPY_PICTURES)) continue;
        rpy_words name = rpy_split(arena, rpy_stem(arena, path));
        rpy_image *image = name.count ? rpy_image_named(game, &name) : NULL;
        if (image && !image->file) image->file = file;
    }
    rpy_words name = rpy_split(arena, "black");
    rpy_image *black = rpy_image_named(game, &name);
    if (!black->file) black->color = "#000";
}

const char *rpy_path_of(rpy_game *game, const rpy_image *image) {
    if (image->file) return rpy_copy(game, image->file);
    return rpy_draw(
        game, image->color + 1,
        rpy_print(game, "<rect width=\"1\" height=\"1\" fill=\"%s\"/>\n", image->color));
}

/* How many of the attributes that are shown it keeps, or -1 if it does not fit. */
static int fitness(const rpy_image *image, const rpy_words *wanted, const rpy_image *shown) {
    int kept = 0;
    BT_EACH (i, *wanted) {
        bool is_unwanted = *wanted->at[i] == '-';
        if (rpy_has_word(&image->attributes, wanted->at[i] + is_unwanted) == is_unwanted) return -1;
    }
    BT_EACH (i, image->attributes) {
        if (rpy_has_word(wanted, image->attributes.at[i])) continue;
        if (!shown || !rpy_has_word(&shown->attributes, image->attributes.at[i])) return -1;
        kept++;
    }
    return kept;
}

rpy_image *rpy_choose_image(const rpy_tag *tag, const rpy_words *wanted, const rpy_image *shown) {
    rpy_image *best = NULL;
    int most = -1;
    BT_EACH (i, tag->images) {
        int kept = fitness(tag->images.at[i], wanted, shown);
        if (kept == 0 && tag->images.at[i]->attributes.count == wanted->count)
            return tag->images.at[i];
        if (kept > most) most = kept, best = tag->images.at[i];
    }
    return best;
}
