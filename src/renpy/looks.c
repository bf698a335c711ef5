#include "renpy/looks.h"

#include "renpy/files.h"
#include "renpy/groups.h"
#include "renpy/images.h"
#include "renpy/layers.h"
#include "renpy/pictures.h"

#include <string.h>

const char *rpy_look_word(rpy_game *game, const rpy_tag *tag, const char *attribute) {
    bool is_removed = *attribute == '-';
    const char *word = rpy_word_for(&game->draft.arena, attribute + is_removed);
    return rpy_group_with(tag, word) ? rpy_print(game, "%s%s", is_removed ? "-" : "", word) : NULL;
}

/* Images whose attributes come in every combination. */

typedef BT_ARRAY(rpy_image *) image_list;

static bool is_plain(const rpy_image *image) {
    return image->file && !image->is_video && !image->place && image->zoom[0] == 1 &&
           image->zoom[1] == 1;
}

/* `skipped` is 1 for side images, whose first attribute is the tag. */
static image_list used_images(rpy_game *game, const rpy_tag *tag, const rpy_tag *of,
                              uint32_t skipped) {
    image_list images = {0};
    for (uint32_t i = 0; of && i < of->images.count; i++) {
        const rpy_words *words = &of->images.at[i]->attributes;
        bool is_used = !skipped || (words->count && bt_equal(words->at[0], tag->name));
        for (uint32_t j = skipped; j < words->count; j++)
            is_used = is_used && rpy_has_word(&tag->used, words->at[j]);
        if (is_used) RPY_PUSH(&game->draft.arena, images, rpy_resolved(game, of->images.at[i]));
    }
    return images;
}

static rpy_words words_after(const rpy_image *image, uint32_t skipped) {
    if (!skipped) return image->attributes;
    return (rpy_words){image->attributes.at + skipped, image->attributes.count - skipped, 0};
}

static bool make_groups(rpy_game *game, rpy_tag *tag, image_list images, uint32_t skipped) {
    uint32_t count = images.count ? words_after(images.at[0], skipped).count : 0;
    for (uint32_t i = 0; i < count; i++)
        RPY_PUSH(
            &game->arena, tag->groups,
            (rpy_group){.name = count == 1 ? "look" : rpy_format(&game->arena, "look%u", i + 1)});
    BT_EACH (i, images) {
        rpy_words words = words_after(images.at[i], skipped);
        if (words.count != count || tag->groups.count != count) return false;
        BT_EACH (j, words) {
            const rpy_group *holder = rpy_group_with(tag, words.at[j]);
            if (bt_is_digit(*words.at[j]) || *words.at[j] == '-' ||
                strpbrk(words.at[j], ".,()[]#=\"'<>") || (holder && holder != &tag->groups.at[j]))
                return false;
            if (!holder) RPY_PUSH(&game->arena, tag->groups.at[j].words, words.at[j]);
        }
    }
    return count > 0;
}

/* NULL unless they are all the combinations, and one pattern gives each its file. */
static const char *grid_pattern(rpy_game *game, rpy_tag *tag, image_list images, uint32_t skipped) {
    double combinations = 1;
    BT_EACH (i, tag->groups) combinations *= tag->groups.at[i].words.count;
    const char *pattern = NULL;
    BT_EACH (i, images) {
        rpy_words words = words_after(images.at[i], skipped);
        bool fits = is_plain(images.at[i]) && words.count == tag->groups.count;
        BT_EACH (j, words) fits = fits && rpy_group_with(tag, words.at[j]) == &tag->groups.at[j];
        const char *own =
            fits ? rpy_pattern_of(game, images.at[i]->file->path, &words, tag->groups.at) : NULL;
        if (!own || (pattern && !bt_equal(own, pattern))) return NULL;
        pattern = own;
    }
    if (images.count != combinations) return NULL;
    BT_EACH (i, images) rpy_add_copy(game, tag, images.at[i]->file->path, images.at[i]->file);
    return bt_arena_text(&game->arena, pattern);
}

static void dress_in_grid(rpy_game *game, rpy_tag *tag) {
    image_list own = used_images(game, tag, tag->is_sprite ? tag : NULL, 0);
    const char *pattern = make_groups(game, tag, own, 0) ? grid_pattern(game, tag, own, 0) : NULL;
    if (pattern)
        RPY_PUSH(&game->arena, tag->patterns, pattern);
    else
        tag->groups.count = 0;
    if (pattern && own.count) tag->sample = own.at[0]->file;
}

static void find_portrait(rpy_game *game, rpy_tag *tag) {
    image_list sides = used_images(game, tag, bt_table_get(&game->tags.by_name, "side"), 1);
    const rpy_image *bare = NULL;
    uint32_t count = 0;
    BT_EACH (i, sides) {
        if (sides.at[i]->attributes.count == 1)
            bare = sides.at[i];
        else
            sides.at[count++] = sides.at[i];
    }
    sides.count = count;
    if (count && (tag->is_sprite ? tag->groups.count > 0 : make_groups(game, tag, sides, 1)))
        tag->side = grid_pattern(game, tag, sides, 1);
    if (!tag->side && !tag->is_sprite) tag->groups.count = 0;
    tag->has_lost_sides = count && !tag->side;
    if (tag->side || !bare || !is_plain(bare)) return;
    tag->side = bare->file->path;
    rpy_add_copy(game, tag, tag->side, bare->file);
}

void rpy_dress(rpy_game *game, rpy_tag *tag) {
    if (tag->layered && tag->is_sprite)
        rpy_dress_in_layers(game, tag);
    else if (!tag->is_scenery && !tag->is_retouched)
        dress_in_grid(game, tag);
    if (tag->speaker) find_portrait(game, tag);
}

void rpy_put_looks(rpy_game *game, rpy_tag *tag, bt_json *character) {
    BT_EACH (i, tag->copies) rpy_add_file(game, tag->copies.at[i]);
    bt_json *looks =
        tag->groups.count ? bt_json_set(character, "looks", cJSON_CreateObject()) : NULL;
    BT_EACH (i, tag->groups) {
        const rpy_group *group = &tag->groups.at[i];
        bt_json_set(looks, group->name,
                    cJSON_CreateStringArray(group->words.at, (int)group->words.count));
    }
    if (tag->patterns.count)
        bt_json_set(character, "image",
                    tag->patterns.count == 1
                        ? cJSON_CreateString(tag->patterns.at[0])
                        : cJSON_CreateStringArray(tag->patterns.at, (int)tag->patterns.count));
    if (tag->side) rpy_set_text(character, "side", tag->side);
}
