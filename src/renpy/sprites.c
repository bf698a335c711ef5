#include "renpy/sprites.h"

#include "renpy/animation.h"
#include "renpy/files.h"
#include "renpy/images.h"
#include "renpy/looks.h"
#include "renpy/order.h"
#include "renpy/paint.h"
#include "renpy/pictures.h"
#include "renpy/unknowns.h"

#include <math.h>
#include <string.h>

static const char *lack_of(rpy_game *game, const rpy_request *asked, const rpy_image *image) {
    if (asked->tag->fault) return asked->tag->fault;
    if (image && image->fault) return image->fault;
    return rpy_print(game, "there is no image '%s'", rpy_spaced(&game->draft.arena, &asked->name));
}

rpy_sprite rpy_sprite_before(const rpy_writer *self, const rpy_tag *tag) {
    const rpy_sprite *known = rpy_stage_find(&self->stage, tag);
    rpy_sprite sprite = known ? *known : rpy_unknown_sprite(tag);
    rpy_pose usual = rpy_default_pose(self->game);
    if (!known && self->stage.is_reached && !self->stage.is_open) {
        sprite.presence = RPY_HIDDEN;
        sprite.keys = rpy_keys_of(&usual, self->game->size);
    }
    rpy_keys usual_keys = rpy_keys_of(&usual, self->game->size);
    for (rpy_property at = 0; at < RPY_PROPERTIES; at++)
        if (isnan(sprite.pose.of[at]) && !(tag->varying >> at & 1))
            sprite.pose.of[at] = usual.of[at];
    for (rpy_key key = 0; key < RPY_KEYS; key++)
        if (isnan(sprite.keys.of[key]) && !(tag->varying_keys >> key & 1))
            sprite.keys.of[key] = usual_keys.of[key];
    if (sprite.presence == RPY_HIDDEN) {
        sprite.knows_filter = true;
        sprite.pose = usual;
        sprite.filter = NULL;
        sprite.zorder = sprite.leaving = 0;
    }
    return sprite;
}

/* NULL if one is not of its looks. A group that is not named goes back to its first word if Butai
 * may remember another. */
static const char *look_words(rpy_game *game, const rpy_tag *tag, const rpy_words *attributes,
                              bool resets) {
    rpy_words words = {0};
    bt_arena *arena = &game->draft.arena;
    for (uint32_t i = 0; resets && i < tag->groups.count; i++) {
        const rpy_words *group = &tag->groups.at[i].words;
        bool is_named = false;
        BT_EACH (j, *attributes) is_named |= rpy_has_word(group, attributes->at[j]);
        if (!is_named && group->count > 1)
            RPY_PUSH(arena, words,
                     *group->at[0] ? group->at[0] : rpy_print(game, "-%s", group->at[1]));
    }
    BT_EACH (i, *attributes) {
        const char *word = rpy_look_word(game, tag, attributes->at[i]);
        if (!word) return NULL;
        RPY_PUSH(arena, words, word);
    }
    return words.count ? rpy_print(game, " %s", rpy_spaced(arena, &words)) : "";
}

static bool has_looks(const rpy_request *asked) {
    return asked->tag == asked->alias && asked->tag->patterns.count && !asked->expression;
}

/* What follows the id. NULL if it has no picture. */
static const char *picture_for(rpy_writer *self, const rpy_request *asked, const rpy_image *image,
                               const rpy_sprite *before, bool is_retouched) {
    rpy_game *game = self->game;
    if (has_looks(asked)) {
        bool was_hidden =
            before->presence == RPY_HIDDEN && rpy_stage_find(&self->stage, asked->tag);
        return look_words(game, asked->tag, &asked->attributes, was_hidden);
    }
    if (!asked->expression && !asked->attributes.count && !image &&
        before->presence != RPY_HIDDEN && asked->tag->images.count && asked->tag->has_appeared)
        return "";
    if (!rpy_has_picture(image) || image->is_video) return NULL;
    if (image == before->image && before->presence == RPY_SHOWN && !is_retouched) return "";
    return rpy_print(game, " %s", rpy_quote(game, rpy_path_of(game, image)));
}

static void note_variety(rpy_game *game, rpy_tag *tag, const rpy_sprite *sprite) {
    rpy_pose usual = rpy_default_pose(game);
    rpy_keys keys = rpy_keys_of(&usual, game->size);
    uint32_t varying = tag->varying, varying_keys = tag->varying_keys;
    for (rpy_property at = 0; at < RPY_PROPERTIES; at++)
        if (islessgreater(sprite->pose.of[at], usual.of[at])) tag->varying |= 1U << at;
    for (rpy_key key = 0; key < RPY_KEYS; key++)
        if (islessgreater(sprite->keys.of[key], keys.of[key])) tag->varying_keys |= 1U << key;
    game->has_learnt |= varying != tag->varying || varying_keys != tag->varying_keys;
}

static rpy_motion motion_of(rpy_game *game, const rpy_request *asked, const rpy_sprite *before,
                            const rpy_image *image, const double *size) {
    rpy_motion motion = {game,
                         size,
                         before->pose,
                         .replaces = before->presence == RPY_SHOWN,
                         .filter = before->filter,
                         .leaving = before->leaving};
    if (image && image->place && before->presence == RPY_HIDDEN)
        memcpy(motion.first.of, image->place->of, (RPY_YOFFSET + 1) * sizeof(double));
    rpy_apply_transforms(&motion, asked);
    if (!motion.fault && motion.crop[2] != 0)
        motion.fault = "an image may be cropped, but no sprite";
    return motion;
}

static const char *name_of_transform(const rpy_request *asked) {
    const rpy_expr *first = asked->transforms.count ? asked->transforms.at[0] : NULL;
    return first && first->kind == RPY_NAME && !asked->line->block ? first->text : NULL;
}

/* Its picture, with what only a new picture can show of a transform. */
static const rpy_image *retouch(rpy_game *game, rpy_request *asked, const rpy_image *image,
                                rpy_motion *motion) {
    bool changes_shape = false;
    for (uint32_t i = 0; i < motion->segments.count && !changes_shape; i++) {
        rpy_pose pose = rpy_pose_at(motion, motion->segments.at[i].start);
        double stretch =
            fabs(pose.of[RPY_XZOOM]) - fabs(rpy_stretch_of(motion) * pose.of[RPY_YZOOM]);
        changes_shape = fabs(stretch) > 0.02;
    }
    if (changes_shape && !motion->fault) motion->fault = "a sprite keeps its shape as it moves";
    if (!motion->filter && rpy_stretch_of(motion) == 1) return image;
    asked->tag->is_retouched = true;
    if (!has_looks(asked) && image) return rpy_retouched(game, image, motion, true);
    if (!motion->fault) motion->fault = "only a picture that is named whole is tinted or stretched";
    return image;
}

/* Gives the argument `behind`, or "". */
static const char *order_of(rpy_writer *self, rpy_request *asked, const rpy_sprite *before,
                            rpy_sprite *after) {
    rpy_game *game = self->game;
    if (asked->zorder) after->zorder = rpy_fixed_number(game, asked->zorder);
    bool is_new = before->presence != RPY_SHOWN || after->zorder != before->zorder;
    if (!asked->behind && game->has_zorder && is_new)
        asked->behind = rpy_lowest_above(&self->stage, after);
    if (!asked->behind || asked->behind == asked->alias) return "";
    return rpy_print(game, " behind=%s", rpy_id_of(game, asked->behind));
}

void rpy_show_sprite(rpy_writer *self, rpy_request *asked, const rpy_image *named) {
    rpy_game *game = self->game;
    rpy_sprite before = rpy_sprite_before(self, asked->alias), after = before;
    const double *pixels =
        rpy_size_of(game, named && named->file ? named->file : asked->tag->sample);
    double zoom = named ? fabs(named->zoom[1]) : asked->tag->zoom > 0 ? asked->tag->zoom : 1;
    double size[] = {pixels[0] * zoom, pixels[1] * zoom};
    rpy_motion motion = motion_of(game, asked, &before, named, size);
    const rpy_image *image = retouch(game, asked, named, &motion);
    if (image && image != named) {
        rpy_measure(game, image, size);
        zoom = fabs(image->zoom[1]);
    }
    motion.zoom = zoom;

    const char *picture = picture_for(self, asked, image, &before, asked->tag->is_retouched);
    const char *id = rpy_id_of(game, asked->alias);
    asked->alias->is_asked_for = true;
    asked->alias->is_sprite |= picture || asked->tag->layered || asked->tag->images.count;
    if (!picture) {
        asked->fault = image && image->is_video ? "a video is a backdrop, and no sprite"
                                                : lack_of(game, asked, image);
        return;
    }
    asked->tag->has_appeared = true;
    if (named && !asked->tag->sample) asked->tag->sample = named->file;
    const char *name = name_of_transform(asked);
    bool is_transformed = asked->transforms.count || asked->line->block;
    rpy_unknowns unknowns = is_transformed ? rpy_assume_usual(&motion, &before) : (rpy_unknowns){0};
    rpy_movement movement =
        rpy_movement_of(&motion, id, name ? name : asked->alias->name, unknowns.keys);
    if (unknowns.matter ||
        (asked->alias->is_retouched && !motion.matrix && !before.knows_filter && *picture) ||
        (asked->alias->is_retouched && motion.matrix && !named))
        movement.fault = "it depends on how the sprite stood, which differs from way to way";
    if (image && image->zoom[0] < 0) {
        movement.shown.of[RPY_FLIP] = 1 - movement.shown.of[RPY_FLIP];
        movement.last.of[RPY_FLIP] = movement.shown.of[RPY_FLIP];
    }
    if (!asked->fault) asked->fault = motion.fault ? motion.fault : movement.fault;
    if (!asked->fault && image) asked->fault = image->fault;

    /* With no place, one who comes back would not come in front. */
    bool returns = before.presence == RPY_HIDDEN && rpy_stage_find(&self->stage, asked->alias);
    if (returns && !asked->tag->patterns.count) before.keys.of[RPY_X] = NAN;
    const char *keys =
        rpy_put_keys(game, &before.keys, &movement.shown, name || is_transformed ? name : "place");
    const char *behind = order_of(self, asked, &before, &after);
    rpy_direct(self, (rpy_change){before.presence == RPY_HIDDEN ? RPY_ENTERS : RPY_CHANGES,
                                  rpy_print(game, "Show %s%s%s%s", id, picture, keys, behind),
                                  .x = movement.shown.of[RPY_X]});
    bool is_raised =
        asked->zorder && before.presence != RPY_HIDDEN && !(after.zorder <= before.zorder);
    const char *disorder = is_raised ? rpy_raise(self, &after) : NULL;
    if (!asked->fault) asked->fault = disorder;
    if (before.is_animated && (is_transformed || before.presence == RPY_HIDDEN) && !motion.loops) {
        rpy_write(self, "<<Animate %s none>>", id);
        after.is_animated = false;
    }
    if (movement.command) rpy_write(self, "<<%s>>", movement.command);
    after.is_animated |= motion.loops;
    after.presence = RPY_SHOWN;
    after.image = asked->expression ? NULL : named;
    after.filter = motion.filter;
    after.leaving = motion.leaving;
    after.pose = rpy_pose_at(&motion, motion.loops ? 0 : motion.length);
    after.keys = movement.last;
    after.knows_filter |= motion.matrix != NULL;
    for (rpy_property at = 0; at < RPY_PROPERTIES; at++)
        if (unknowns.properties >> at & 1) after.pose.of[at] = NAN;
    note_variety(game, asked->alias, &after);
    rpy_stage_put(&self->stage, &after);
}

const char *rpy_change_look(rpy_writer *self, rpy_tag *tag, const rpy_words *attributes) {
    rpy_sprite sprite = rpy_sprite_before(self, tag);
    if (sprite.presence == RPY_HIDDEN || !tag->is_sprite) return NULL;
    if (sprite.presence == RPY_EITHER) return "it is not known whether its speaker is on stage";
    rpy_request asked = {
        .line = &(rpy_line){0}, .tag = tag, .alias = tag, .attributes = *attributes};
    RPY_PUSH(&self->game->draft.arena, asked.name, tag->name);
    BT_EACH (i, *attributes) RPY_PUSH(&self->game->draft.arena, asked.name, attributes->at[i]);
    rpy_show_sprite(self, &asked, rpy_image_for(self, &asked));
    return asked.fault;
}
