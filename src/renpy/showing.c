#include "renpy/showing.h"

#include "renpy/animation.h"
#include "renpy/camera.h"
#include "renpy/files.h"
#include "renpy/images.h"
#include "renpy/looks.h"
#include "renpy/matrix.h"
#include "renpy/order.h"
#include "renpy/paint.h"
#include "renpy/pictures.h"
#include "renpy/words.h"

#include "renpy/transitions.h"

#include <math.h>
#include <string.h>

/* All that a statement says. */
typedef struct {
    rpy_line *line;
    rpy_words name; /* its tag, and then `attributes` */
    rpy_words attributes;
    rpy_tag *tag;   /* of its images */
    rpy_tag *alias; /* of its sprite */
    const rpy_expr *expression, *with, *zorder;
    BT_ARRAY(const rpy_expr *) transforms;
    const rpy_tag *behind;
    bool has_with;
    const char *fault;
} request;

static void read_clauses(rpy_game *game, rpy_scan *scan, request *self) {
    while (!rpy_is_head_done(scan)) {
        const char *word;
        if (rpy_keyword(scan, "at")) {
            do RPY_PUSH(scan->arena, self->transforms, rpy_operand(scan));
            while (rpy_take(scan, ",") && !rpy_keyword(&(rpy_scan){.at = scan->at}, "with"));
        } else if (rpy_keyword(scan, "with")) {
            self->has_with = true, self->with = rpy_operand(scan);
        } else if (rpy_keyword(scan, "as") && (word = rpy_word(scan))) {
            self->alias = rpy_tag_named(game, word);
        } else if (rpy_keyword(scan, "behind")) {
            do {
                const rpy_tag *tag =
                    (word = rpy_word(scan)) ? bt_table_get(&game->tags.by_name, word) : NULL;
                if (!self->behind && tag && tag->is_sprite) self->behind = tag;
            } while (rpy_take(scan, ","));
        } else if (rpy_keyword(scan, "onlayer")) {
            if (!bt_equal(rpy_word(scan), "master"))
                self->fault = "Butai's sprites are on one layer";
        } else if (rpy_keyword(scan, "zorder") && (self->zorder = rpy_operand(scan))) {
            if (isnan(rpy_fixed_number(game, self->zorder)))
                self->fault = "a zorder must be a plain number";
            game->has_learnt |= !game->has_zorder;
            game->has_zorder = true;
        } else {
            self->fault = "its clauses cannot be read";
            return;
        }
    }
}

static request read_request(rpy_game *game, rpy_line *line, rpy_scan *scan) {
    request self = {.line = line};
    if (rpy_keyword(scan, "expression")) {
        self.expression = rpy_operand(scan);
        const char *text = rpy_fixed_text(game, self.expression);
        if (text && bt_table_get(&game->images, text))
            self.name = rpy_split(scan->arena, text), self.expression = NULL;
        else
            RPY_PUSH(scan->arena, self.name,
                     text ? rpy_replace(scan->arena, rpy_stem(scan->arena, text), " #{}\\\"", '_')
                          : "expression");
    }
    for (rpy_scan ahead = *scan; !self.expression; *scan = ahead) {
        if (self.name.count == 1 && bt_equal(self.name.at[0], "text")) {
            const rpy_expr *words = rpy_operand(&ahead);
            if (words && words->kind == RPY_STRING)
                self.expression = words;
            else
                ahead = *scan;
        }
        const char *word = self.expression ? "" : rpy_word(&ahead);
        if (!word || bt_is_among(word, "at as behind onlayer with zorder")) break;
        if (*word) RPY_PUSH(scan->arena, self.name, word);
    }
    read_clauses(game, scan, &self);
    if (!self.name.count) return self;
    self.tag = rpy_tag_named(game, self.name.at[0]);
    if (!self.alias) self.alias = self.tag;
    self.attributes = (rpy_words){self.name.at + 1, self.name.count - 1, 0};
    return self;
}

void rpy_use_attributes(rpy_game *game, rpy_tag *tag, const rpy_words *attributes) {
    BT_EACH (i, *attributes) {
        const char *word = attributes->at[i] + (*attributes->at[i] == '-');
        if (!rpy_has_word(&tag->used, word))
            RPY_PUSH(&game->arena, tag->used, bt_arena_text(&game->arena, word));
    }
}

static rpy_image *image_for(rpy_writer *self, const request *asked) {
    if (asked->expression) return rpy_image_of(self->game, asked->expression);
    const rpy_sprite *sprite = rpy_stage_find(&self->stage, asked->alias);
    const rpy_image *shown = sprite && sprite->presence == RPY_SHOWN ? sprite->image : NULL;
    rpy_image *image =
        bt_table_get(&self->game->images, rpy_spaced(&self->game->draft.arena, &asked->name));
    return rpy_resolved(self->game,
                        image ? image : rpy_choose_image(asked->tag, &asked->attributes, shown));
}

static const char *lack_of(rpy_game *game, const request *asked, const rpy_image *image) {
    if (asked->tag->fault) return asked->tag->fault;
    if (image && image->fault) return image->fault;
    return rpy_print(game, "there is no image '%s'", rpy_spaced(&game->draft.arena, &asked->name));
}

/* Backdrops. */

static void apply_transforms(rpy_motion *motion, const request *asked) {
    BT_EACH (i, asked->transforms) rpy_apply_transform(motion, asked->transforms.at[i]);
    rpy_apply_block(motion, asked->line->block);
}

/* The picture, if it stands still and just covers the screen; else NULL. */
static const rpy_image *as_backdrop(rpy_game *game, const request *asked, const rpy_image *image) {
    if (!rpy_has_picture(image)) return NULL;
    const double *pixels = rpy_size_of(game, image->file);
    double size[] = {pixels[0] * image->zoom[0], pixels[1] * image->zoom[1]};
    rpy_motion motion = {game, size, rpy_default_pose(game)};
    apply_transforms(&motion, asked);
    const double *of = motion.first.of;
    bool covers = !motion.fault && !motion.segments.count && of[RPY_ALPHA] == 1 &&
                  of[RPY_ROTATE] == 0 && of[RPY_BLUR] == 0 && motion.crop[2] == 0;
    for (int axis = 0; axis < 2; axis++) {
        double length = size[axis] * of[RPY_ZOOM] * of[RPY_XZOOM + axis];
        double start =
            of[RPY_XPOS + axis] + of[RPY_XOFFSET + axis] - of[RPY_XANCHOR + axis] * length;
        covers &= fabs(length - game->size[axis]) < 3 && fabs(start) < 3;
    }
    if (motion.matrix) motion.filter = rpy_matrix_of(game, motion.matrix, false).filter;
    if (motion.filter && !*motion.filter) motion.filter = NULL;
    return covers ? rpy_retouched(game, image, &motion, false) : NULL;
}

static const char *backdrop_of(rpy_game *game, const rpy_image *image) {
    assert(rpy_has_picture(image));
    const double *size = rpy_size_of(game, image->file);
    bool is_stretched = fabs(size[0] / size[1] * game->size[1] - game->size[0]) > 3;
    if (image->file)
        return rpy_print(game, "%s%s", rpy_quote(game, rpy_copy(game, image->file)),
                         is_stretched ? " fit=fill" : "");
    const char *color = rpy_fixed_color(game, &(rpy_expr){RPY_STRING, .text = image->color});
    return bt_is_among(color, "#000 #000000") ? "black" : rpy_quote(game, color);
}

static void change_backdrop(rpy_writer *self, const char *what, const rpy_tag *tag) {
    rpy_direct(self, (rpy_change){RPY_CUTS, rpy_print(self->game, "Background %s", what)});
    self->stage.backdrop = tag;
}

/* Sprites. */

static rpy_sprite sprite_before(const rpy_writer *self, const rpy_tag *tag) {
    const rpy_sprite *known = rpy_stage_find(&self->stage, tag);
    rpy_sprite sprite = known ? *known : rpy_unknown_sprite(tag);
    rpy_pose usual = rpy_default_pose(self->game);
    if (!known && self->stage.is_reached && !self->stage.is_open) {
        sprite.presence = RPY_HIDDEN;
        sprite.keys = rpy_keys_of(&usual, self->game->size);
    }
    if (sprite.presence == RPY_HIDDEN) {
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

static bool has_looks(const request *asked) {
    return asked->tag == asked->alias && asked->tag->patterns.count && !asked->expression;
}

/* What follows the id. NULL if it has no picture. */
static const char *picture_for(rpy_writer *self, const request *asked, const rpy_image *image,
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

/* Where it is not known what a sprite is like, a transform that places it is taken to find it as
 * usual. */
static void fill_in(rpy_pose *pose, const rpy_pose *usual, rpy_property first, rpy_property last) {
    for (rpy_property at = first; at <= last; at++)
        if (isnan(pose->of[at])) pose->of[at] = usual->of[at];
}

static rpy_motion motion_of(rpy_game *game, const request *asked, const rpy_sprite *before,
                            const rpy_image *image, const double *size) {
    rpy_motion motion = {game,
                         size,
                         before->pose,
                         .replaces = before->presence == RPY_SHOWN,
                         .filter = before->filter,
                         .leaving = before->leaving};
    if (image && image->place && before->presence == RPY_HIDDEN)
        memcpy(motion.first.of, image->place->of, (RPY_YOFFSET + 1) * sizeof(double));
    if (!asked->transforms.count && !asked->line->block) return motion;
    apply_transforms(&motion, asked);
    rpy_pose usual = rpy_default_pose(game);
    double *of = motion.first.of;
    fill_in(&motion.first, &usual, RPY_XOFFSET, RPY_SATURATION);
    if (!isnan(of[RPY_XPOS]) || !isnan(of[RPY_YPOS]) || motion.segments.count)
        fill_in(&motion.first, &usual, RPY_XPOS, RPY_YANCHOR);
    if (!motion.fault && motion.crop[2] != 0)
        motion.fault = "an image may be cropped, but no sprite";
    return motion;
}

static const char *name_of_transform(const request *asked) {
    const rpy_expr *first = asked->transforms.count ? asked->transforms.at[0] : NULL;
    return first && first->kind == RPY_NAME && !asked->line->block ? first->text : NULL;
}

/* Its picture, with what only a new picture can show of a transform. */
static const rpy_image *retouch(rpy_game *game, request *asked, const rpy_image *image,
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
static const char *order_of(rpy_writer *self, request *asked, const rpy_sprite *before,
                            rpy_sprite *after) {
    rpy_game *game = self->game;
    if (asked->zorder) after->zorder = rpy_fixed_number(game, asked->zorder);
    bool is_new = before->presence != RPY_SHOWN || after->zorder != before->zorder;
    if (!asked->behind && game->has_zorder && is_new)
        asked->behind = rpy_lowest_above(&self->stage, after);
    if (!asked->behind || asked->behind == asked->alias) return "";
    return rpy_print(game, " behind=%s", rpy_id_of(game, asked->behind));
}

static void show_sprite(rpy_writer *self, request *asked, const rpy_image *named) {
    rpy_game *game = self->game;
    rpy_sprite before = sprite_before(self, asked->alias), after = before;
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
    rpy_movement movement = rpy_movement_of(&motion, id, name ? name : asked->alias->name);
    if (image && image->zoom[0] < 0) {
        movement.shown.of[RPY_FLIP] = 1 - movement.shown.of[RPY_FLIP];
        movement.last.of[RPY_FLIP] = movement.shown.of[RPY_FLIP];
    }
    if (!asked->fault) asked->fault = motion.fault ? motion.fault : movement.fault;
    if (!asked->fault && image) asked->fault = image->fault;

    /* With no place, one who comes back would not come in front. */
    bool returns = before.presence == RPY_HIDDEN && rpy_stage_find(&self->stage, asked->alias);
    if (returns && !asked->tag->patterns.count) before.keys.of[RPY_X] = NAN;
    bool is_transformed = asked->transforms.count || asked->line->block;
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
    rpy_stage_put(&self->stage, &after);
}

static void show_words(rpy_writer *self, request *asked) {
    rpy_motion motion = {self->game, self->game->size, rpy_words_pose(self->game)};
    apply_transforms(&motion, asked);
    const char *fault = rpy_show_words(self, asked->expression->text, &motion);
    if (!asked->fault) asked->fault = fault;
}

static bool is_words(const request *asked) {
    return asked->expression && asked->expression->kind == RPY_STRING &&
           bt_equal(asked->name.at[0], "text");
}

static void finish(rpy_writer *self, const request *asked) {
    rpy_leave(self, asked->line, asked->fault);
    if (asked->has_with) rpy_tell_with(self, asked->line, asked->with);
}

static request begin(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    request asked = read_request(self->game, line, scan);
    if (asked.has_with) rpy_flush(self);
    if (asked.tag) rpy_use_attributes(self->game, asked.tag, &asked.attributes);
    return asked;
}

void rpy_tell_scene(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    request asked = begin(self, line, scan);
    if (!asked.tag && asked.fault) {
        finish(self, &asked);
        return;
    }
    self->stage.is_open = false;
    self->stage.backdrop = NULL;
    self->stage.count = 0;
    const rpy_image *image = asked.tag ? image_for(self, &asked) : NULL;
    const rpy_image *fills = as_backdrop(self->game, &asked, image);
    rpy_direct(self, (rpy_change){RPY_CUTS,
                                  rpy_print(self->game, "Cut %s",
                                            fills ? backdrop_of(self->game, fills) : "black"),
                                  true});
    rpy_clear_layer(self);
    if (fills) {
        asked.alias->is_scenery = true;
        if (!asked.fault) asked.fault = fills->fault;
        self->stage.backdrop = asked.alias;
    } else if (asked.tag) {
        show_sprite(self, &asked, image);
    }
    finish(self, &asked);
}

/* Whether a tag is that of the backdrop. Where nothing is known, it is if it ever is. */
static bool is_behind_all(const rpy_writer *self, const rpy_tag *tag) {
    if (self->stage.backdrop) return self->stage.backdrop == tag;
    return tag->is_scenery && !rpy_stage_find(&self->stage, tag) && !bt_equal(tag->name, "black");
}

void rpy_tell_show(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    request asked = begin(self, line, scan);
    if (!asked.tag) {
        rpy_refuse(self->game, line, "show what? Add the name of an image");
        return;
    }
    const rpy_image *image = is_words(&asked) ? NULL : image_for(self, &asked);
    /* A backdrop that becomes a sprite stays behind those that came after it. */
    for (uint32_t i = 0; is_behind_all(self, asked.alias) && i < self->stage.count; i++)
        if (!asked.behind && self->stage.sprites[i].presence == RPY_SHOWN)
            asked.behind = self->stage.sprites[i].tag;
    const rpy_image *fills =
        is_behind_all(self, asked.alias) ? as_backdrop(self->game, &asked, image) : NULL;
    if (is_words(&asked))
        show_words(self, &asked);
    else if (fills)
        change_backdrop(self, backdrop_of(self->game, fills), asked.alias);
    else
        show_sprite(self, &asked, image);
    finish(self, &asked);
}

void rpy_tell_hide(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    rpy_game *game = self->game;
    request asked = read_request(game, line, scan);
    if (!asked.tag) {
        rpy_refuse(game, line, "hide what? Add the name of an image");
        return;
    }
    if (asked.has_with) rpy_flush(self);
    bool is_backdrop_too = is_behind_all(self, asked.tag);
    if (is_backdrop_too) change_backdrop(self, "black", NULL);
    if (bt_equal(asked.tag->name, "text") && bt_table_get(&game->variables.by_name, "shown text")) {
        rpy_direct(self, (rpy_change){RPY_CUTS, "Hide text"});
    } else if (asked.tag->is_sprite) {
        rpy_sprite sprite = sprite_before(self, asked.tag);
        rpy_direct(self,
                   (rpy_change){RPY_LEAVES, rpy_print(game, "Hide %s", rpy_id_of(game, asked.tag)),
                                .x = sprite.keys.of[RPY_X], .seconds = sprite.leaving});
        sprite.presence = RPY_HIDDEN;
        rpy_stage_put(&self->stage, &sprite);
    } else if (!is_backdrop_too && asked.tag->is_asked_for) {
        asked.fault = rpy_print(game, "'%s' is never shown", asked.tag->name);
    }
    finish(self, &asked);
}

const char *rpy_change_look(rpy_writer *self, rpy_tag *tag, const rpy_words *attributes) {
    rpy_sprite sprite = sprite_before(self, tag);
    if (sprite.presence == RPY_HIDDEN || !tag->is_sprite) return NULL;
    if (sprite.presence == RPY_EITHER) return "it is not known whether its speaker is on stage";
    request asked = {.line = &(rpy_line){0}, .tag = tag, .alias = tag, .attributes = *attributes};
    RPY_PUSH(&self->game->draft.arena, asked.name, tag->name);
    BT_EACH (i, *attributes) RPY_PUSH(&self->game->draft.arena, asked.name, attributes->at[i]);
    show_sprite(self, &asked, image_for(self, &asked));
    return asked.fault;
}
