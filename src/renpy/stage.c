#include "renpy/stage.h"

#include <math.h>
#include <stddef.h>

void rpy_stage_forget(rpy_stage *stage, rpy_box box, bool is_reached) {
    stage->is_reached = is_reached;
    stage->is_open = true;
    stage->box = box;
    stage->backdrop = NULL;
    stage->count = 0;
    stage->has_view = stage->is_bare = false;
    stage->has_layer = true;
}

rpy_sprite rpy_unknown_sprite(const struct rpy_tag *tag) {
    rpy_sprite sprite = {.tag = tag, .presence = RPY_EITHER, .zorder = NAN};
    for (int i = 0; i < RPY_PROPERTIES; i++) sprite.pose.of[i] = NAN;
    for (int i = 0; i < RPY_KEYS; i++) sprite.keys.of[i] = NAN;
    return sprite;
}

const rpy_sprite *rpy_stage_find(const rpy_stage *stage, const struct rpy_tag *tag) {
    for (uint32_t i = 0; i < stage->count; i++)
        if (stage->sprites[i].tag == tag) return &stage->sprites[i];
    return NULL;
}

void rpy_stage_put(rpy_stage *stage, const rpy_sprite *sprite) {
    const rpy_sprite *known = rpy_stage_find(stage, sprite->tag);
    if (known)
        stage->sprites[known - stage->sprites] = *sprite;
    else if (stage->count < RPY_MOST_SPRITES)
        stage->sprites[stage->count++] = *sprite;
    else
        stage->is_open = true;
}

static bool join_numbers(double *into, const double *other, int count) {
    bool changed = false;
    for (int i = 0; i < count; i++) {
        if (isnan(into[i]) || into[i] == other[i]) continue;
        into[i] = NAN;
        changed = true;
    }
    return changed;
}

static bool join_sprites(rpy_sprite *into, const rpy_sprite *other) {
    rpy_sprite before = *into;
    /* One that is hidden has no order. */
    if (into->presence == RPY_HIDDEN) {
        into->zorder = other->zorder;
    } else if (other->presence != RPY_HIDDEN && into->zorder != other->zorder) {
        into->zorder = NAN;
    }
    into->knows_filter &= other->knows_filter && into->filter == other->filter;
    if (!into->knows_filter) into->filter = NULL;
    into->leaving = fmin(into->leaving, other->leaving);
    if (into->image != other->image) into->image = NULL;
    if (into->presence != other->presence) into->presence = RPY_EITHER;
    into->is_animated |= other->is_animated;
    bool changed = join_numbers(into->pose.of, other->pose.of, RPY_PROPERTIES);
    changed |= join_numbers(into->keys.of, other->keys.of, RPY_KEYS);
    changed |= isnan(into->zorder) != isnan(before.zorder) && before.presence != RPY_HIDDEN;
    return changed || into->knows_filter != before.knows_filter ||
           into->leaving != before.leaving || into->image != before.image ||
           into->presence != before.presence || into->is_animated != before.is_animated;
}

/* What stands for a sprite on a stage that does not list it. */
static rpy_sprite unlisted(const rpy_stage *stage, const struct rpy_tag *tag) {
    rpy_sprite sprite = rpy_unknown_sprite(tag);
    if (!stage->is_open) sprite.presence = RPY_HIDDEN;
    sprite.knows_filter = !stage->is_open;
    return sprite;
}

bool rpy_stage_join(rpy_stage *into, const rpy_stage *other) {
    if (!other->is_reached) return false;
    if (!into->is_reached) return *into = *other, true;
    bool changed = false, was_open = into->is_open;
    for (uint32_t i = 0; i < into->count; i++) {
        rpy_sprite none = unlisted(other, into->sprites[i].tag);
        const rpy_sprite *same = rpy_stage_find(other, none.tag);
        changed |= join_sprites(&into->sprites[i], same ? same : &none);
    }
    for (uint32_t i = 0; i < other->count && !into->is_open; i++) {
        if (rpy_stage_find(into, other->sprites[i].tag)) continue;
        rpy_sprite added = unlisted(into, other->sprites[i].tag);
        join_sprites(&added, &other->sprites[i]);
        rpy_stage_put(into, &added);
        changed = true;
    }
    into->is_open |= other->is_open;
    bool keeps_view = other->has_view;
    for (int i = 0; i < RPY_PROPERTIES; i++) keeps_view &= into->view.of[i] == other->view.of[i];
    if (into->has_view && !keeps_view) into->has_view = false, changed = true;
    if (into->is_bare && !other->is_bare) into->is_bare = false, changed = true;
    if (!into->has_layer && other->has_layer) into->has_layer = changed = true;
    if (into->box && into->box != other->box) into->box = RPY_ANY_BOX, changed = true;
    if (into->backdrop && into->backdrop != other->backdrop) into->backdrop = NULL, changed = true;
    return changed || into->is_open != was_open;
}
