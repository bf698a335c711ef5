#include "renpy/looks.h"

#include "renpy/files.h"
#include "renpy/images.h"

#include <string.h>

enum { MOST_LAYERS = 64 };

/* One that begins with a digit may be taken for a duration. */
static const char *word_for(bt_arena *arena, const char *attribute) {
    return rpy_format(arena, "%s%s", bt_is_digit(*attribute) ? "_" : "", attribute);
}

static const rpy_group *group_with(const rpy_tag *tag, const char *word) {
    BT_EACH (i, tag->groups)
        if (rpy_has_word(&tag->groups.at[i].words, word)) return &tag->groups.at[i];
    return NULL;
}

static bool has_group(const rpy_tag *tag, const char *name) {
    for (uint32_t i = 0; tag->groups.at && i < tag->groups.count; i++)
        if (bt_equal(tag->groups.at[i].name, name)) return true;
    return false;
}

const char *rpy_look_word(rpy_game *game, const rpy_tag *tag, const char *attribute) {
    bool is_removed = *attribute == '-';
    const char *word = word_for(&game->draft.arena, attribute + is_removed);
    return group_with(tag, word) ? rpy_print(game, "%s%s", is_removed ? "-" : "", word) : NULL;
}

static void add_copy(rpy_game *game, rpy_tag *tag, const char *path, const bt_file *file) {
    RPY_PUSH(&game->arena, tag->copies,
             (rpy_output){bt_arena_text(&game->arena, path), .source = file->path});
}

/* A path with each group's name, in braces, where it has that group's word. NULL if it lacks one.
 */
static const char *pattern_of(rpy_game *game, const char *path, const rpy_words *words,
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

/* Images whose attributes come in every combination. */

typedef BT_ARRAY(rpy_image *) image_list;

static bool is_plain(const rpy_image *image) {
    return image->file && !image->is_video && image->zoom[0] == 1 && image->zoom[1] == 1;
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
            const rpy_group *holder = group_with(tag, words.at[j]);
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
        BT_EACH (j, words) fits = fits && group_with(tag, words.at[j]) == &tag->groups.at[j];
        const char *own =
            fits ? pattern_of(game, images.at[i]->file->path, &words, tag->groups.at) : NULL;
        if (!own || (pattern && !bt_equal(own, pattern))) return NULL;
        pattern = own;
    }
    if (images.count != combinations) return NULL;
    BT_EACH (i, images) add_copy(game, tag, images.at[i]->file->path, images.at[i]->file);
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
    add_copy(game, tag, tag->side, bare->file);
}

/* Layered images. */

/* The pictures of one group, or the one that is always there. */
typedef struct {
    rpy_game *game;
    rpy_tag *tag;
    const char *group, *prefix; /* the second begins the names of its images */
    const char *usual;          /* its default */
    rpy_words words;
    BT_ARRAY(bt_file *) files;
} layer;

static void refuse(layer *self, const char *fault) {
    if (!self->tag->fault) self->tag->fault = bt_arena_text(&self->game->arena, fault);
}

static void add_picture(layer *self, const char *attribute, const rpy_image *image) {
    bt_arena *arena = &self->game->arena;
    if (!image || !is_plain(image)) {
        refuse(self, rpy_print(self->game, "its layer '%s' is not a plain picture", attribute));
    } else if (!rpy_has_word(&self->words, word_for(arena, attribute))) {
        RPY_PUSH(arena, self->words, word_for(arena, attribute));
        RPY_PUSH(arena, self->files, image->file);
    }
}

/* What follows `attribute NAME` or `always`, on its line and in its block. */
static void read_picture(layer *self, const char *attribute, rpy_scan scan, const rpy_line *block) {
    rpy_game *game = self->game;
    const char *name = rpy_print(game, "%s%s", self->prefix, attribute);
    const rpy_image *image = rpy_resolved(game, bt_table_get(&game->images, name));
    bool is_null = false, is_default = !*attribute;
    for (;; scan = rpy_scan_of(game, block->text), block = block->next) {
        while (!rpy_is_head_done(&scan)) {
            const rpy_expr *expr = rpy_operand(&scan);
            is_default |= rpy_is_name(expr, "default");
            is_null |= rpy_is_name(expr, "null") || bt_equal(rpy_callee(expr), "Null");
            if (expr && (expr->kind == RPY_STRING || expr->kind == RPY_CALL)) {
                image = rpy_image_of(game, expr);
            } else if (!expr || expr->kind != RPY_NAME ||
                       !bt_is_among(expr->text, "default null image")) {
                refuse(self, "a layer has no place, transform or condition of its own");
                return;
            }
        }
        if (!block) break;
    }
    if (is_default && !is_null) self->usual = word_for(&game->arena, attribute);
    if (is_null ? !is_default && rpy_has_word(&self->tag->used, attribute)
                : is_default || rpy_has_word(&self->tag->used, attribute))
        add_picture(self, attribute, is_null ? NULL : image);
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
        else
            refuse(self, "a group has one attribute at a time, and no place or condition");
    }
    for (const rpy_line *line = block; line; line = line->next) {
        rpy_scan inner = rpy_scan_of(game, line->text);
        const char *attribute = rpy_keyword(&inner, "attribute") ? rpy_word(&inner) : NULL;
        if (attribute)
            read_picture(self, attribute, inner, line->block);
        else if (!bt_equal(line->text, "pass"))
            refuse(self, "a group has one attribute at a time, and no place or condition");
    }
    for (uint32_t i = 0; is_auto && i < self->tag->used.count; i++) {
        const char *attribute = self->tag->used.at[i];
        rpy_image *image =
            bt_table_get(&game->images, rpy_print(game, "%s%s", self->prefix, attribute));
        if (image) add_picture(self, attribute, rpy_resolved(game, image));
    }
}

/* Two layers may follow one group, if each has all of its words. */
static const rpy_group *group_for(layer *self) {
    rpy_tag *tag = self->tag;
    bt_arena *arena = &self->game->arena;
    const rpy_group *known = group_with(tag, self->words.at[0]);
    bool fits = !known || known->words.count == self->words.count + !*known->words.at[0];
    BT_EACH (i, self->words) fits = fits && group_with(tag, self->words.at[i]) == known;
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

/* Files that no pattern describes are copied to names that one does. */
static void add_layer(layer *self) {
    rpy_game *game = self->game;
    rpy_tag *tag = self->tag;
    if (!self->words.count || tag->fault) return;
    const rpy_group *group = self->group ? group_for(self) : NULL;
    const char *pattern = NULL;
    BT_EACH (i, self->files) {
        const char *own = pattern_of(game, self->files.at[i]->path,
                                     &(rpy_words){&self->words.at[i], group != NULL, 0}, group);
        pattern = !i || bt_equal(own, pattern) ? own : NULL;
        if (!tag->sample) tag->sample = self->files.at[i];
        const double *size = rpy_size_of(game, self->files.at[i]),
                     *usual = rpy_size_of(game, tag->sample);
        if (size[0] != usual[0] || size[1] != usual[1]) refuse(self, "its layers differ in size");
    }
    const char *start = rpy_print(game, "images/%s/%u ", tag->id, tag->patterns.count + 1);
    const char *ending = strrchr(self->files.at[0]->path, '.');
    if (!ending) ending = ".png";
    BT_EACH (i, self->files)
        add_copy(game, tag,
                 pattern ? self->files.at[i]->path
                         : rpy_print(game, "%s%s%s", start, self->words.at[i], ending),
                 self->files.at[i]);
    if (!pattern)
        pattern = group ? rpy_print(game, "%s{%s}%s", start, group->name, ending)
                        : rpy_print(game, "%s%s", start, ending);
    RPY_PUSH(&game->arena, tag->patterns, bt_arena_text(&game->arena, pattern));
}

static void dress_in_layers(rpy_game *game, rpy_tag *tag) {
    for (const rpy_line *line = tag->layered->block; line; line = line->next) {
        layer self = {game, tag, .prefix = rpy_print(game, "%s_", tag->name)};
        rpy_scan scan = rpy_scan_of(game, line->text);
        if (rpy_keyword(&scan, "always"))
            read_picture(&self, "", scan, line->block);
        else if (rpy_keyword(&scan, "group"))
            read_group(&self, &scan, line->block);
        else if (rpy_keyword(&scan, "attribute") && (self.group = rpy_word(&scan)))
            read_picture(&self, self.group, scan, line->block);
        else
            refuse(&self, "a layered image has layers alone, with no conditions or transforms");
        if (tag->patterns.count == MOST_LAYERS) refuse(&self, "it has too many layers");
        add_layer(&self);
    }
    if (tag->fault) tag->patterns.count = tag->groups.count = tag->copies.count = 0;
}

void rpy_dress(rpy_game *game, rpy_tag *tag) {
    if (tag->layered && tag->is_sprite)
        dress_in_layers(game, tag);
    else if (!tag->is_scenery)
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
