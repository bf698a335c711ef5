#include "renpy/motion.h"

#include "number/easing.h"

#include <math.h>

rpy_pose rpy_default_pose(const rpy_game *game) {
    return (rpy_pose){{[RPY_XPOS] = game->size[0] / 2,
                       [RPY_YPOS] = game->size[1],
                       [RPY_XANCHOR] = 0.5,
                       [RPY_YANCHOR] = 1,
                       [RPY_XZOOM] = 1,
                       [RPY_YZOOM] = 1,
                       [RPY_ZOOM] = 1,
                       [RPY_ALPHA] = 1,
                       [RPY_BRIGHTNESS] = 1,
                       [RPY_SATURATION] = 1}};
}

rpy_pose rpy_pose_at(const rpy_motion *motion, double time) {
    rpy_pose pose = motion->first;
    BT_EACH (i, motion->segments) {
        const rpy_segment *segment = &motion->segments.at[i];
        if (time < segment->start) continue;
        double *value = &pose.of[segment->property];
        *value = segment->to;
        bt_easing easing;
        if (time >= segment->end || !bt_easing_read(segment->easing, &easing, &(bt_error){0}))
            continue;
        double share = bt_ease(easing, (time - segment->start) / (segment->end - segment->start));
        *value = segment->from + (segment->to - segment->from) * share;
    }
    return pose;
}

rpy_keys rpy_keys_of(const rpy_pose *pose, const double size[2]) {
    const double *of = pose->of;
    double scale = fabs(of[RPY_ZOOM] * of[RPY_YZOOM]);
    double width = size[0] * scale, height = size[1] * scale;
    double turns = of[RPY_ROTATE] / 360;
    /* Ren'Py turns a picture about its middle, and Butai about the middle of its foot. */
    double x = of[RPY_XPOS] + of[RPY_XOFFSET] + (0.5 - of[RPY_XANCHOR]) * width;
    double y = of[RPY_YPOS] + of[RPY_YOFFSET] + (0.5 - of[RPY_YANCHOR]) * height;
    x -= sin(turns * 2 * acos(-1)) * height / 2;
    y += cos(turns * 2 * acos(-1)) * height / 2;
    double flip = isnan(of[RPY_XZOOM]) ? NAN : of[RPY_XZOOM] < 0 ? 1 : 0;
    return (rpy_keys){{round(x), round(y), scale, of[RPY_ROTATE],
                       of[RPY_ALPHA] > 1   ? 1
                       : of[RPY_ALPHA] < 0 ? 0
                                           : of[RPY_ALPHA],
                       fabs(of[RPY_BLUR]) / 2, of[RPY_BRIGHTNESS], of[RPY_SATURATION], flip}};
}

double rpy_stretch_of(const rpy_motion *motion) {
    rpy_pose pose = rpy_pose_at(motion, motion->loops ? 0 : motion->length);
    double stretch = fabs(pose.of[RPY_XZOOM]) / pose.of[RPY_YZOOM];
    return isfinite(stretch) && stretch != 0 && fabs(stretch - 1) > 0.02 ? stretch : 1;
}
