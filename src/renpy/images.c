#include "renpy/images.h"

#include "renpy/atl.h"
#include "renpy/files.h"

#include <math.h>
#include <string.h>

enum { DEEPEST = 8 };

#define PICTURES "png jpg jpeg webp avif gif svg"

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
        if (!bt_starts_with(path, "images/") || !rpy_has_ending(game, path, PICTURES)) continue;
        rpy_words name = rpy_split(arena, rpy_stem(arena, path));
        rpy_image *image = name.count ? rpy_image_named(game, &name) : NULL;
        if (image && !image->file) image->file = file;
    }
    rpy_words name = rpy_split(arena, "black");
    rpy_image *black = rpy_image_named(game, &name);
    if (!black->file) black->color = "#000";
}

const double *rpy_size_of(rpy_game *game, bt_file *file) {
    bool is_measured = file && rpy_has_ending(game, file->path, PICTURES);
    const double *pixels = is_measured ? bt_file_pixels(file) : NULL;
    return pixels && pixels[0] > 0 && pixels[1] > 0 ? pixels : game->size;
}

const char *rpy_path_of(rpy_game *game, const rpy_image *image) {
    if (image->file) return rpy_copy(game, image->file);
    return rpy_draw(
        game, image->color + 1,
        rpy_print(game, "<rect width=\"1\" height=\"1\" fill=\"%s\"/>\n", image->color));
}

static void take_text(rpy_game *game, rpy_image *image, const char *text) {
    bt_arena *arena = &game->draft.arena;
    rpy_words name = rpy_split(arena, text);
    rpy_image *other = bt_table_get(&game->images, rpy_spaced(arena, &name));
    bool is_color = *text == '#' && rpy_fixed_color(game, &(rpy_expr){RPY_STRING, .text = text});
    if (is_color) {
        image->color = bt_arena_text(&game->arena, text);
    } else if (other && other != image && game->depth < DEEPEST) {
        rpy_resolved(game, other);
        image->file = other->file, image->color = other->color, image->is_video = other->is_video;
        image->fault = other->fault;
        memcpy(image->zoom, other->zoom, sizeof image->zoom);
    } else if (!(image->file = rpy_find_file(game, text))) {
        image->fault = rpy_format(&game->arena, "there is no file '%s'", text);
    }
}

/* Only a zoom becomes part of an image. */
static void take_motion(rpy_image *image, const rpy_motion *motion) {
    rpy_pose rest = motion->first, usual = rpy_default_pose(motion->game);
    for (rpy_property at = RPY_XZOOM; at <= RPY_YZOOM; at++)
        image->zoom[at - RPY_XZOOM] *= rest.of[at] * rest.of[RPY_ZOOM];
    bool differs = motion->fault || motion->length > 0;
    for (rpy_property at = 0; at < RPY_PROPERTIES; at++)
        differs |= (at < RPY_XZOOM || at > RPY_ZOOM) && rest.of[at] != usual.of[at];
    if (differs && !image->fault) image->fault = "an image is one picture, which may be zoomed";
}

static rpy_motion motion_for(rpy_game *game, const rpy_image *image) {
    return (rpy_motion){
        .game = game, .size = rpy_size_of(game, image->file), .first = rpy_default_pose(game)};
}

static void zoom_to(rpy_game *game, rpy_image *image, const rpy_expr *call, bool is_size) {
    const double *size = rpy_size_of(game, image->file);
    const rpy_expr *across = rpy_argument(call, 1, "width"),
                   *down = rpy_argument(call, 2, "height");
    for (int axis = 0; axis < 2; axis++) {
        double number = rpy_fixed_number(game, axis && down ? down : across);
        if (number > 0) image->zoom[axis] *= is_size ? number / size[axis] : number;
    }
}

static void take(rpy_game *game, rpy_image *image, const rpy_expr *expr) {
    expr = rpy_resolve(game, expr);
    const char *callee = rpy_callee(expr);
    if (expr && expr->kind == RPY_STRING) {
        take_text(game, image, expr->text);
    } else if (bt_equal(callee, "Movie")) {
        const char *name = rpy_fixed_text(game, rpy_argument(expr, -1, "play"));
        take_text(game, image, name ? name : "");
        image->is_video = true;
    } else if (game->depth < DEEPEST &&
               bt_is_among(callee, "Solid Image im.Image im.Scale im.FactorScale "
                                   "im.Flip Transform At")) {
        game->depth++;
        take(game, image, rpy_argument(expr, 0, "child"));
        game->depth--;
        rpy_motion motion = motion_for(game, image);
        if (bt_ends_with(callee, "Scale")) zoom_to(game, image, expr, bt_equal(callee, "im.Scale"));
        if (bt_equal(callee, "im.Flip")) {
            image->zoom[0] *= rpy_is_name(rpy_argument(expr, 1, "horizontal"), "True") ? -1 : 1;
            image->zoom[1] *= rpy_is_name(rpy_argument(expr, 2, "vertical"), "True") ? -1 : 1;
        }
        if (bt_equal(callee, "Transform")) rpy_apply_transform(&motion, expr);
        if (bt_equal(callee, "At")) rpy_apply_transform(&motion, rpy_argument(expr, 1, NULL));
        take_motion(image, &motion);
    } else {
        /* A picture that is only tinted or blurred is better shown plain than not at all. */
        const char *plain = callee && bt_starts_with(callee, "im.")
                                ? rpy_fixed_text(game, rpy_argument(expr, 0, NULL))
                                : NULL;
        if (plain) image->file = rpy_find_file(game, plain);
        image->fault = callee ? rpy_format(&game->arena, "Butai has no %s()", callee)
                              : "an image is a file or a colour";
    }
}

/* Of an animation, the first picture stays. */
static void take_block(rpy_game *game, rpy_image *image, const rpy_line *block) {
    rpy_scan scan = rpy_scan_of(game, block->text);
    take(game, image, rpy_operand(&scan));
    rpy_motion motion = motion_for(game, image);
    rpy_apply_block(&motion, block->next);
    take_motion(image, &motion);
}

rpy_image *rpy_resolved(rpy_game *game, rpy_image *image) {
    if (!image || image->is_resolved) return image;
    image->is_resolved = true;
    image->zoom[0] = image->zoom[1] = 1;
    const rpy_line *line = image->definition.line;
    if (!line) return image;
    image->file = NULL, image->color = NULL;
    game->depth++;
    if (line->block)
        take_block(game, image, line->block);
    else
        take(game, image, image->definition.value);
    game->depth--;
    return image;
}

rpy_image *rpy_image_of(rpy_game *game, const rpy_expr *expr) {
    rpy_image *image = bt_arena_alloc(&game->draft.arena, sizeof *image);
    *image = (rpy_image){.is_resolved = true, .zoom = {1, 1}};
    take(game, image, expr);
    return image;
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
