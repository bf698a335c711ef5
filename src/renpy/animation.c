#include "renpy/animation.h"

#include "renpy/transitions.h"

#include <math.h>

enum { MOST_KEYFRAMES = 100, A_SECOND = 12 };

static const char *const key_names[] = {"x",       "y",    "scale",      "rotation",
                                        "opacity", "blur", "brightness", "saturation"};

static bool differs(const rpy_keys *before, const rpy_keys *after, rpy_key key) {
    return !isnan(after->of[key]) && before->of[key] != after->of[key];
}

const char *rpy_put_keys(rpy_game *game, const rpy_keys *before, const rpy_keys *after,
                         const char *place) {
    bt_text text = {0};
    const double *of = after->of;
    bool is_placed = place && !isnan(of[RPY_X] + of[RPY_Y]);
    if (is_placed && (differs(before, after, RPY_X) || differs(before, after, RPY_Y)))
        bt_text_format(&text, " at=%s", rpy_place(game, place, of[RPY_X], of[RPY_Y]));
    for (rpy_key key = is_placed ? RPY_SCALE : RPY_X; key < RPY_FLIP; key++)
        if (differs(before, after, key))
            bt_text_format(&text, " %s=%s", key_names[key], rpy_number(game, of[key]));
    if (differs(before, after, RPY_FLIP))
        bt_text_format(&text, " flip=%s", of[RPY_FLIP] != 0 ? "true" : "false");
    return rpy_settle(&game->draft.arena, &text);
}

static rpy_keys keys_at(const rpy_motion *motion, double time) {
    rpy_pose pose = rpy_pose_at(motion, time);
    rpy_keys keys = rpy_keys_of(&pose, motion->size);
    keys.of[RPY_SCALE] *= motion->zoom;
    return keys;
}

uint32_t rpy_even_steps(const rpy_motion *motion) {
    const rpy_segment *first = motion->segments.at;
    double step = first->end - first->start;
    BT_EACH (i, motion->segments) {
        const rpy_segment *one = &motion->segments.at[i];
        if (!(step > 0) || fabs(one->end - one->start - step) > 1e-6 ||
            fabs(remainder(one->start, step)) > 1e-6 || !bt_equal(one->easing, first->easing) ||
            one->property == RPY_ROTATE)
            return 0;
    }
    double steps = round(motion->length / step);
    return fabs(steps * step - motion->length) < 1e-6 && steps < MOST_KEYFRAMES ? (uint32_t)steps
                                                                                : 0;
}

/* Its place, turn and blur are added to the sprite's own, and the others multiply. */
static bt_json *keyframe_of(const rpy_keys *base, const rpy_keys *keys) {
    bt_json *frame = cJSON_CreateObject();
    for (rpy_key key = 0; key < RPY_FLIP; key++) {
        bool multiplies = key == RPY_SCALE || key == RPY_OPACITY || key >= RPY_BRIGHTENED;
        double value = multiplies ? keys->of[key] / base->of[key] : keys->of[key] - base->of[key];
        value = round(1000 * value) / 1000;
        if (key == RPY_OPACITY) value = fmin(value, 1);
        if (key == RPY_BLURRED) value = fmax(value, 0);
        if (isfinite(value) && value != multiplies)
            bt_json_set(frame, key_names[key], cJSON_CreateNumber(value));
    }
    return frame;
}

static const char *add_animation(const rpy_motion *motion, const rpy_keys *base,
                                 const char *wanted) {
    rpy_game *game = motion->game;
    uint32_t even = rpy_even_steps(motion);
    uint32_t steps =
        even ? even : (uint32_t)fmin(MOST_KEYFRAMES - 1, ceil(motion->length * A_SECOND) + 7);
    bt_json *animation = cJSON_CreateObject();
    bt_json *frames = bt_json_set(animation, "keyframes", cJSON_CreateArray());
    for (uint32_t i = 0; i <= steps; i++) {
        rpy_keys keys = keys_at(motion, motion->length * i / steps);
        cJSON_AddItemToArray(frames, keyframe_of(base, &keys));
    }
    bt_json_set(animation, "duration", cJSON_CreateNumber(fmax(1, round(1000 * motion->length))));
    bt_json_set(animation, "easing",
                cJSON_CreateString(even ? motion->segments.at->easing : "linear"));
    if (motion->loops) bt_json_set(animation, "repeat", cJSON_CreateTrue());

    char *key = cJSON_PrintUnformatted(animation);
    const char *name = bt_table_get(&game->draft.keys, key);
    if (name) {
        cJSON_Delete(animation);
    } else {
        name = rpy_unique(&game->draft.arena, &game->draft.names,
                          bt_equal(wanted, "none") ? "none_" : wanted);
        bt_table_set(&game->draft.keys, bt_arena_text(&game->draft.arena, key), (void *)name);
        cJSON_AddItemToObject(game->draft.animations, name, animation);
    }
    free(key);
    return name;
}

static rpy_keys without(rpy_keys keys, uint32_t kept) {
    for (rpy_key key = 0; key < RPY_KEYS; key++)
        if (kept >> key & 1) keys.of[key] = NAN;
    return keys;
}

rpy_movement rpy_movement_of(const rpy_motion *motion, const char *id, const char *name,
                             uint32_t kept) {
    rpy_game *game = motion->game;
    rpy_keys first = keys_at(motion, 0), last = keys_at(motion, motion->length);
    if (!motion->segments.count || !(motion->length > 0))
        return (rpy_movement){without(last, kept), without(last, kept)};
    const char *fault =
        differs(&first, &last, RPY_FLIP) ? "a sprite cannot turn over as it moves" : NULL;
    last.of[RPY_FLIP] = first.of[RPY_FLIP];
    if (!motion->loops &&
        (rpy_even_steps(motion) == 1 || last.of[RPY_OPACITY] * last.of[RPY_SCALE] == 0)) {
        first = without(first, kept), last = without(last, kept);
        const char *keys = rpy_put_keys(game, &first, &last, NULL);
        if (rpy_even_steps(motion) != 1) fault = "a sprite goes out of sight in one step";
        const char *command =
            rpy_print(game, "Tween %s %s%s easing=%s", id, rpy_seconds(game, motion->length), keys,
                      motion->segments.at->easing);
        return (rpy_movement){first, last, *keys ? command : NULL, fault};
    }
    rpy_keys base = motion->loops ? first : last;
    if (motion->loops) base.of[RPY_OPACITY] = 1;
    if (base.of[RPY_SCALE] == 0) base.of[RPY_SCALE] = 1;
    return (rpy_movement){without(base, kept), without(base, kept),
                          rpy_print(game, "Animate %s %s", id, add_animation(motion, &base, name)),
                          fault};
}
