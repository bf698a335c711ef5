#include "renpy/unknowns.h"

#include <math.h>

#define BIT(at) (1U << (at))

static const uint32_t zooms = BIT(RPY_YZOOM) | BIT(RPY_ZOOM);

/* Where the transform leaves a sprite's place on one axis alone, so is the key. */
static void settle_axis(rpy_unknowns *self, const rpy_motion *motion, const rpy_pose *before,
                        unsigned axis) {
    rpy_pose last = rpy_pose_at(motion, motion->length);
    uint32_t others = BIT(RPY_XANCHOR + axis) | BIT(RPY_XOFFSET + axis);
    bool is_by_foot = last.of[RPY_XANCHOR + axis] == (axis ? 1 : 0.5);
    if (self->properties & BIT(RPY_XPOS + axis)) {
        self->keys |= BIT(RPY_X + axis);
        self->matter |= islessgreater(last.of[RPY_XOFFSET + axis], before->of[RPY_XOFFSET + axis]);
        bool is_resized = last.of[RPY_ZOOM] != before->of[RPY_ZOOM] && !(self->properties & zooms);
        self->matter |= is_resized && (self->properties & others || !is_by_foot);
    } else {
        self->matter |= self->properties & others || (self->properties & zooms && !is_by_foot);
    }
}

rpy_unknowns rpy_assume_usual(rpy_motion *motion, const rpy_sprite *before) {
    static const uint32_t keys[RPY_PROPERTIES] = {[RPY_XZOOM] = BIT(RPY_FLIP),
                                                  [RPY_YZOOM] = BIT(RPY_SCALE),
                                                  [RPY_ZOOM] = BIT(RPY_SCALE),
                                                  [RPY_ALPHA] = BIT(RPY_OPACITY),
                                                  [RPY_ROTATE] = BIT(RPY_ROTATION),
                                                  [RPY_BLUR] = BIT(RPY_BLURRED),
                                                  [RPY_BRIGHTNESS] = BIT(RPY_BRIGHTENED),
                                                  [RPY_SATURATION] = BIT(RPY_SATURATED)};
    rpy_pose usual = rpy_default_pose(motion->game);
    rpy_unknowns self = {.matter = motion->has_guessed};
    for (rpy_property at = 0; at < RPY_PROPERTIES; at++) {
        if (!isnan(motion->first.of[at])) continue;
        motion->first.of[at] = usual.of[at];
        self.properties |= BIT(at);
        self.keys |= keys[at];
    }
    /* One who may be hidden begins afresh in Ren'Py, and as she was in Butai. */
    if (before->presence != RPY_SHOWN) return (rpy_unknowns){.matter = self.properties != 0};
    for (unsigned axis = 0; axis < 2; axis++) settle_axis(&self, motion, &before->pose, axis);
    return self;
}
