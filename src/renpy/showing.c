#include "renpy/showing.h"

#include "renpy/camera.h"
#include "renpy/files.h"
#include "renpy/images.h"
#include "renpy/matrix.h"
#include "renpy/pictures.h"
#include "renpy/sprites.h"
#include "renpy/transitions.h"
#include "renpy/words.h"

#include <math.h>

/* The picture, if it stands still and just covers the screen; else NULL. */
static const rpy_image *as_backdrop(rpy_game *game, const rpy_request *asked,
                                    const rpy_image *image) {
    if (!rpy_has_picture(image)) return NULL;
    const double *pixels = rpy_size_of(game, image->file);
    double size[] = {pixels[0] * image->zoom[0], pixels[1] * image->zoom[1]};
    rpy_motion motion = {game, size, rpy_default_pose(game)};
    rpy_apply_transforms(&motion, asked);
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

static void show_words(rpy_writer *self, rpy_request *asked) {
    rpy_motion motion = {self->game, self->game->size, rpy_words_pose(self->game)};
    rpy_apply_transforms(&motion, asked);
    const char *fault = rpy_show_words(self, asked->expression->text, &motion);
    if (!asked->fault) asked->fault = fault;
}

static bool is_words(const rpy_request *asked) {
    return asked->expression && asked->expression->kind == RPY_STRING &&
           bt_equal(asked->name.at[0], "text");
}

static void finish(rpy_writer *self, const rpy_request *asked) {
    rpy_leave(self, asked->line, asked->fault);
    if (asked->has_with) rpy_tell_with(self, asked->line, asked->with);
}

static rpy_request begin(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    rpy_request asked = rpy_read_request(self->game, line, scan);
    if (asked.has_with) rpy_flush(self);
    if (asked.tag) rpy_use_attributes(self->game, asked.tag, &asked.attributes);
    return asked;
}

void rpy_tell_scene(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    rpy_request asked = begin(self, line, scan);
    if (!asked.tag && asked.fault) {
        finish(self, &asked);
        return;
    }
    self->stage.is_open = false;
    self->stage.backdrop = NULL;
    self->stage.is_bare = !asked.tag;
    self->stage.count = 0;
    const rpy_image *image = asked.tag ? rpy_image_for(self, &asked) : NULL;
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
        rpy_show_sprite(self, &asked, image);
    }
    finish(self, &asked);
}

/* Whether a tag is that of the backdrop. Where nothing is known, it is if it ever is. */
static bool is_behind_all(const rpy_writer *self, const rpy_tag *tag) {
    if (self->stage.backdrop) return self->stage.backdrop == tag;
    for (uint32_t i = 0; i < self->stage.count && self->stage.is_bare; i++)
        if (self->stage.sprites[i].presence == RPY_SHOWN) return false;
    return tag->is_scenery && !rpy_stage_find(&self->stage, tag) && !bt_equal(tag->name, "black");
}

void rpy_tell_show(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    rpy_request asked = begin(self, line, scan);
    if (!asked.tag) {
        rpy_refuse(self->game, line, "show what? Add the name of an image");
        return;
    }
    const rpy_image *image = is_words(&asked) ? NULL : rpy_image_for(self, &asked);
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
        rpy_show_sprite(self, &asked, image);
    finish(self, &asked);
}

void rpy_tell_hide(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    rpy_game *game = self->game;
    rpy_request asked = rpy_read_request(game, line, scan);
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
        rpy_sprite sprite = rpy_sprite_before(self, asked.tag);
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
