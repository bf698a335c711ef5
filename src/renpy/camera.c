#include "renpy/camera.h"

#include "renpy/animation.h"

#include <math.h>

/* A layer lies with its corner at the screen's. */
static rpy_pose at_rest(const rpy_game *game) {
    rpy_pose pose = rpy_default_pose(game);
    pose.of[RPY_XPOS] = pose.of[RPY_YPOS] = pose.of[RPY_XANCHOR] = pose.of[RPY_YANCHOR] = 0;
    return pose;
}

/* The camera moves against the layer, and zooms about the middle of the screen. */
static const char *keys_of(rpy_game *game, const rpy_pose *pose) {
    const double *of = pose->of;
    double zoom = fmax(0.01, of[RPY_ZOOM] * of[RPY_YZOOM]), place[2];
    for (int axis = 0; axis < 2; axis++) {
        double middle = of[RPY_XPOS + axis] + of[RPY_XOFFSET + axis] +
                        (0.5 - of[RPY_XANCHOR + axis]) * game->size[axis] * zoom;
        place[axis] = round((game->size[axis] / 2 - middle) / zoom);
    }
    return rpy_print(game, "x=%s y=%s zoom=%s blur=%s brightness=%s saturation=%s",
                     rpy_number(game, place[0]), rpy_number(game, place[1]), rpy_number(game, zoom),
                     rpy_number(game, fabs(of[RPY_BLUR]) / 2), rpy_number(game, of[RPY_BRIGHTNESS]),
                     rpy_number(game, of[RPY_SATURATION]));
}

static const char *fault_of(const rpy_motion *motion, const rpy_pose *last) {
    if (motion->fault) return motion->fault;
    if (motion->loops || (motion->segments.count && rpy_even_steps(motion) != 1))
        return "a camera moves in one step; see the action Animate";
    const double *of = last->of;
    bool is_plain = of[RPY_ROTATE] == 0 && of[RPY_ALPHA] == 1 && of[RPY_XZOOM] == of[RPY_YZOOM];
    return is_plain && !motion->filter ? NULL : "a camera pans, zooms, blurs and dims";
}

static void cut_to(rpy_writer *self, const rpy_pose *pose) {
    rpy_write(self, "<<Tween camera 0 %s>>", keys_of(self->game, pose));
}

static void tell(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    rpy_game *game = self->game;
    rpy_scan ahead = *scan;
    const char *layer = rpy_name(&ahead);
    if (bt_equal(layer, "master")) {
        *scan = ahead;
    } else if (layer && !bt_equal(layer, "at")) {
        rpy_leave(self, line, "Butai's sprites are on one layer");
        return;
    }
    bool is_reset = rpy_is_done(scan) && !line->block;
    bool is_known = self->stage.has_view && !is_reset;
    rpy_motion motion = {game, game->size, is_known ? self->stage.view : at_rest(game), .zoom = 1};
    if (rpy_keyword(scan, "at")) do
            rpy_apply_transform(&motion, rpy_operand(scan));
        while (rpy_take(scan, ","));
    rpy_apply_block(&motion, line->block);
    rpy_pose last = rpy_pose_at(&motion, motion.loops ? 0 : motion.length);
    rpy_leave(self, line, fault_of(&motion, &last));
    bool moves = motion.segments.count && !motion.loops;
    cut_to(self, moves ? &motion.first : &last);
    if (moves)
        rpy_write(self, "<<Tween camera %s %s easing=%s>>", rpy_seconds(game, motion.length),
                  keys_of(game, &last), motion.segments.at->easing);
    self->stage.has_view = true;
    self->stage.view = last;
    self->node->label->directs = true;
}

void rpy_tell_camera(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    tell(self, line, scan);
}

void rpy_tell_layer(rpy_writer *self, rpy_line *line, rpy_scan *scan) {
    self->game->has_learnt |= !self->game->shows_layer;
    self->game->shows_layer = self->stage.has_layer = true;
    tell(self, line, scan);
}

void rpy_clear_layer(rpy_writer *self) {
    if (!self->stage.has_layer || !self->game->shows_layer) return;
    self->stage.view = at_rest(self->game);
    self->stage.has_view = true;
    self->stage.has_layer = false;
    cut_to(self, &self->stage.view);
}
