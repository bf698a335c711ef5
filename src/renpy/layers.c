#include "renpy/layers.h"

#include "renpy/files.h"
#include "renpy/groups.h"
#include "renpy/images.h"
#include "renpy/paint.h"
#include "renpy/pictures.h"

#include <math.h>
#include <string.h>

enum { MOST_LAYERS = 64 };

#define ONE_AT_A_TIME "a group has one attribute at a time, and no transform or condition"

static bool has_group(const rpy_tag *tag, const char *name) {
    for (uint32_t i = 0; tag->groups.at && i < tag->groups.count; i++)
        if (bt_equal(tag->groups.at[i].name, name)) return true;
    return false;
}

typedef struct {
    const rpy_image *image;
    double place[2];
} picture;

/* The pictures of one group, or the one that is always there. */
typedef struct {
    rpy_game *game;
    rpy_tag *tag;
    const char *group, *prefix; /* the second begins the names of its images */
    const char *usual;          /* its default */
    rpy_words words;
    double place[2];            /* of the group */
    BT_ARRAY(picture) pictures; /* for each of the words */
    BT_ARRAY(bt_file *) files;  /* the same, once all are of one size */
} layer;

static void refuse(layer *self, const char *fault) {
    if (!self->tag->fault) self->tag->fault = bt_arena_text(&self->game->arena, fault);
}

/* Takes a property that moves by pixels, such as `pos (10, 20)`. Returns false if none is next. */
static bool read_place(rpy_game *game, rpy_scan *scan, double place[2]) {
    rpy_scan ahead = *scan;
    const char *name = rpy_name(&ahead);
    const rpy_expr *value =
        bt_is_among(name, "pos xpos ypos offset xoffset yoffset") ? rpy_operand(&ahead) : NULL;
    rpy_motion motion = {game, game->size};
    if (!value || value->has_point || (value->items && value->items->has_point) ||
        !rpy_apply_property(&motion, name, value) || motion.fault)
        return false;
    for (int axis = 0; axis < 2; axis++)
        place[axis] += motion.first.of[RPY_XPOS + axis] + motion.first.of[RPY_XOFFSET + axis];
    *scan = ahead;
    return true;
}

static void add_picture(layer *self, const char *attribute, const rpy_image *image,
                        const double place[2]) {
    bt_arena *arena = &self->game->arena;
    if (!image || !rpy_has_picture(image) || image->is_video || image->fault) {
        refuse(self, rpy_print(self->game, "its layer '%s' is not a plain picture", attribute));
    } else if (!rpy_has_word(&self->words, rpy_word_for(arena, attribute))) {
        RPY_PUSH(arena, self->words, rpy_word_for(arena, attribute));
        RPY_PUSH(arena, self->pictures, (picture){image, {place[0], place[1]}});
    }
}

/* What follows `attribute NAME` or `always`, on its line and in its block. */
static void read_picture(layer *self, const char *attribute, rpy_scan scan, const rpy_line *block) {
    rpy_game *game = self->game;
    const char *name = rpy_print(game, "%s%s", self->prefix, attribute);
    const rpy_image *image = rpy_resolved(game, bt_table_get(&game->images, name));
    double place[] = {self->place[0], self->place[1]};
    bool is_null = false, is_default = !*attribute;
    for (;; scan = rpy_scan_of(game, block->text), block = block->next) {
        while (!rpy_is_head_done(&scan)) {
            if (read_place(game, &scan, place)) continue;
            const rpy_expr *expr = rpy_operand(&scan);
            is_default |= rpy_is_name(expr, "default");
            is_null |= rpy_is_name(expr, "null") || bt_equal(rpy_callee(expr), "Null");
            if (expr && (expr->kind == RPY_STRING || expr->kind == RPY_CALL)) {
                image = rpy_image_of(game, expr);
            } else if (!expr || expr->kind != RPY_NAME ||
                       !bt_is_among(expr->text, "default null image")) {
                refuse(self, "a layer has no transform or condition of its own");
                return;
            }
        }
        if (!block) break;
    }
    if (is_default && !is_null) self->usual = rpy_word_for(&game->arena, attribute);
    if (is_null)
        image = rpy_image_of(game, &(rpy_expr){RPY_CALL, .left = &(rpy_expr){RPY_NAME, "Null"}});
    if ((is_default && !is_null) || rpy_has_word(&self->tag->used, attribute))
        add_picture(self, attribute, image, place);
}

static void read_group(layer *self, rpy_scan *scan, const rpy_line *block) {
    rpy_game *game = self->game;
    self->group = rpy_word(scan);
    if (self->group) self->prefix = rpy_print(game, "%s%s_", self->prefix, self->group);
    bool is_auto = false;
    while (!rpy_is_head_done(scan) && !self->tag->fault) {
        const char *variant =
            rpy_keyword(scan, "variant") ? rpy_fixed_text(game, rpy_operand(scan)) : NULL;
        if (variant)
            self->prefix = rpy_print(game, "%s%s_", self->prefix, variant);
        else if (rpy_keyword(scan, "auto"))
            is_auto = true;
        else if (!read_place(game, scan, self->place))
            refuse(self, ONE_AT_A_TIME);
    }
    for (const rpy_line *line = block; line; line = line->next) {
        rpy_scan inner = rpy_scan_of(game, line->text);
        const char *attribute = rpy_keyword(&inner, "attribute") ? rpy_word(&inner) : NULL;
        if (attribute)
            read_picture(self, attribute, inner, line->block);
        else if (!bt_equal(line->text, "pass") && !read_place(game, &inner, self->place))
            refuse(self, ONE_AT_A_TIME);
    }
    for (uint32_t i = 0; is_auto && i < self->tag->used.count; i++) {
        const char *attribute = self->tag->used.at[i];
        rpy_image *image =
            bt_table_get(&game->images, rpy_print(game, "%s%s", self->prefix, attribute));
        if (image) add_picture(self, attribute, rpy_resolved(game, image), self->place);
    }
}

/* Two layers may follow one group, if each has all of its words. */
static const rpy_group *group_for(layer *self) {
    rpy_tag *tag = self->tag;
    bt_arena *arena = &self->game->arena;
    const rpy_group *known = rpy_group_with(tag, self->words.at[0]);
    bool fits = !known || known->words.count == self->words.count + !*known->words.at[0];
    BT_EACH (i, self->words) fits = fits && rpy_group_with(tag, self->words.at[i]) == known;
    if (!fits)
        refuse(self,
               rpy_print(self->game, "two groups share '%s', but not all else", self->words.at[0]));
    if (known) return known;
    rpy_group group = {.name = rpy_format(arena, "%s", self->group)};
    if (has_group(tag, self->group))
        group.name = rpy_format(arena, "%s%u", self->group, tag->groups.count);
    RPY_PUSH(arena, group.words, self->usual ? self->usual : "");
    BT_EACH (i, self->words)
        if (!bt_equal(self->words.at[i], self->usual))
            RPY_PUSH(arena, group.words, self->words.at[i]);
    RPY_PUSH(arena, tag->groups, group);
    return &BT_LAST(tag->groups);
}

static void widen(const layer *self, double whole[2]) {
    BT_EACH (i, self->pictures) {
        double size[2];
        rpy_measure(self->game, self->pictures.at[i].image, size);
        for (int axis = 0; axis < 2; axis++)
            whole[axis] = fmax(whole[axis], self->pictures.at[i].place[axis] + size[axis]);
    }
}

static bool fills(rpy_game *game, const picture *one, const double whole[2]) {
    const rpy_image *image = one->image;
    const double *size = rpy_size_of(game, image->file);
    return image->file && !rpy_is_painted(game, image->file) && image->zoom[0] == 1 &&
           image->zoom[1] == 1 && one->place[0] == 0 && one->place[1] == 0 && size[0] == whole[0] &&
           size[1] == whole[1];
}

/* Butai's layers are all of one size. One pattern has one ending, so all of a layer are painted, or
 * none. */
static void pad(layer *self, const double whole[2]) {
    rpy_game *game = self->game;
    bool are_whole = true;
    BT_EACH (i, self->pictures) are_whole &= fills(game, &self->pictures.at[i], whole);
    BT_EACH (i, self->pictures) {
        const picture *one = &self->pictures.at[i];
        rpy_image padded = *one->image;
        if (!are_whole)
            rpy_paint(game, &padded, rpy_print(game, "%s%s", self->prefix, self->words.at[i]),
                      whole, rpy_elements_of(game, one->image, one->place[0], one->place[1]));
        if (padded.fault) refuse(self, padded.fault);
        RPY_PUSH(&game->arena, self->files, padded.file);
    }
}

/* Files that no pattern describes are copied to names that one does. */
static void add_layer(layer *self) {
    rpy_game *game = self->game;
    rpy_tag *tag = self->tag;
    if (!self->words.count || tag->fault) return;
    const rpy_group *group = self->group ? group_for(self) : NULL;
    const char *pattern = NULL;
    BT_EACH (i, self->files) {
        const char *own = rpy_pattern_of(game, self->files.at[i]->path,
                                         &(rpy_words){&self->words.at[i], group != NULL, 0}, group);
        pattern = !i || bt_equal(own, pattern) ? own : NULL;
        if (!tag->sample) tag->sample = self->files.at[i];
    }
    const char *start = rpy_print(game, "images/%s/%u ", tag->id, tag->patterns.count + 1);
    const char *ending = strrchr(self->files.at[0]->path, '.');
    if (!ending) ending = ".png";
    BT_EACH (i, self->files)
        rpy_add_copy(game, tag,
                     pattern ? self->files.at[i]->path
                             : rpy_print(game, "%s%s%s", start, self->words.at[i], ending),
                     self->files.at[i]);
    if (!pattern)
        pattern = group ? rpy_print(game, "%s{%s}%s", start, group->name, ending)
                        : rpy_print(game, "%s%s", start, ending);
    RPY_PUSH(&game->arena, tag->patterns, bt_arena_text(&game->arena, pattern));
}

/* `zoom 0.5`, or `at` a transform that only zooms. */
static bool read_zoom(rpy_game *game, rpy_tag *tag, rpy_scan *scan) {
    rpy_pose usual = rpy_default_pose(game);
    rpy_motion motion = {game, game->size, usual};
    if (rpy_keyword(scan, "zoom"))
        rpy_apply_property(&motion, "zoom", rpy_operand(scan));
    else if (rpy_keyword(scan, "at"))
        rpy_apply_transform(&motion, rpy_operand(scan));
    else
        return false;
    bool only_zooms = !motion.fault && !motion.segments.count && !motion.matrix;
    for (rpy_property at = 0; at < RPY_PROPERTIES; at++)
        only_zooms &= at == RPY_ZOOM || motion.first.of[at] == usual.of[at];
    tag->zoom = motion.first.of[RPY_ZOOM];
    return only_zooms && rpy_is_done(scan);
}

void rpy_dress_in_layers(rpy_game *game, rpy_tag *tag) {
    BT_ARRAY(layer) layers = {0};
    double whole[2] = {0};
    tag->sample = NULL;
    for (const rpy_line *line = tag->layered->block; line; line = line->next) {
        layer self = {game, tag, .prefix = rpy_print(game, "%s_", tag->name)};
        rpy_scan scan = rpy_scan_of(game, line->text);
        if (rpy_keyword(&scan, "always"))
            read_picture(&self, "", scan, line->block);
        else if (rpy_keyword(&scan, "group"))
            read_group(&self, &scan, line->block);
        else if (rpy_keyword(&scan, "attribute") && (self.group = rpy_word(&scan)))
            read_picture(&self, self.group, scan, line->block);
        else if (!read_zoom(game, tag, &scan))
            refuse(&self, "a layered image has layers and a zoom, and no conditions");
        if (layers.count == MOST_LAYERS) refuse(&self, "it has too many layers");
        if (tag->fault) break;
        widen(&self, whole);
        BT_PUSH(layers, self);
    }
    for (uint32_t i = 0; i < layers.count && !tag->fault; i++) {
        pad(&layers.at[i], whole);
        add_layer(&layers.at[i]);
    }
    BT_FREE(layers);
    if (tag->fault) tag->patterns.count = tag->groups.count = tag->copies.count = 0;
}
