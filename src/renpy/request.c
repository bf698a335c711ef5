#include "renpy/request.h"

#include "renpy/atl.h"
#include "renpy/files.h"
#include "renpy/images.h"
#include "renpy/pictures.h"

#include <math.h>

static void read_clauses(rpy_game *game, rpy_scan *scan, rpy_request *self) {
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

rpy_request rpy_read_request(rpy_game *game, rpy_line *line, rpy_scan *scan) {
    rpy_request self = {.line = line};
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

rpy_image *rpy_image_for(rpy_writer *self, const rpy_request *asked) {
    if (asked->expression) return rpy_image_of(self->game, asked->expression);
    const rpy_sprite *sprite = rpy_stage_find(&self->stage, asked->alias);
    const rpy_image *shown = sprite && sprite->presence == RPY_SHOWN ? sprite->image : NULL;
    rpy_image *image =
        bt_table_get(&self->game->images, rpy_spaced(&self->game->draft.arena, &asked->name));
    return rpy_resolved(self->game,
                        image ? image : rpy_choose_image(asked->tag, &asked->attributes, shown));
}

void rpy_apply_transforms(rpy_motion *motion, const rpy_request *asked) {
    BT_EACH (i, asked->transforms) rpy_apply_transform(motion, asked->transforms.at[i]);
    rpy_apply_block(motion, asked->line->block);
}
