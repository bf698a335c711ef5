#include "renpy/atl.h"

#include "renpy/matrix.h"

#include <math.h>
#include <string.h>

enum { MOST_STEPS = 300, DEEPEST = 12 };

/* Where a block has got to. */
typedef struct {
    rpy_motion *motion;
    double time;
    const rpy_expr *parameters, *call; /* of the transform that it is in */
    uint32_t depth;
} cursor;

/* How the properties of one statement get to their values. */
typedef struct {
    double seconds;
    const char *easing;
} warp;

static void lose(rpy_motion *motion, const char *fault) {
    if (!motion->fault) motion->fault = fault;
}

static const rpy_expr *bound(const cursor *self, const rpy_expr *expr) {
    int position = 0;
    for (const rpy_expr *one = self->parameters ? self->parameters->items : NULL; one && expr;
         one = one->next, position++) {
        const char *name = one->keyword ? one->keyword : one->text;
        if (!rpy_is_name(expr, name)) continue;
        const rpy_expr *given = rpy_argument(self->call, position, name);
        return rpy_resolve(self->motion->game, given ? given : one);
    }
    return rpy_resolve(self->motion->game, expr);
}

static double number_of(const cursor *self, const rpy_expr *expr) {
    if (rpy_is_operator(expr, "-") && !expr->right)
        return -rpy_fixed_number(self->motion->game, bound(self, expr->left));
    return rpy_fixed_number(self->motion->game, bound(self, expr));
}

static bool has_point(const cursor *self, const rpy_expr *expr) {
    expr = bound(self, expr);
    if (expr && expr->kind == RPY_UNARY) expr = bound(self, expr->left);
    return expr && (expr->has_point || (expr->kind == RPY_BINARY &&
                                        (expr->left->has_point || expr->right->has_point)));
}

static void set(cursor *self, warp how, rpy_property property, double value) {
    rpy_motion *motion = self->motion;
    if (!isfinite(value)) {
        lose(motion, "a transform's values must be plain numbers");
    } else if (self->time == 0 && how.seconds == 0) {
        motion->first.of[property] = value;
    } else if (motion->steps++ < MOST_STEPS) {
        double from = rpy_pose_at(motion, self->time).of[property];
        motion->has_guessed |= isnan(from);
        if (isnan(from))
            from = motion->first.of[property] = rpy_default_pose(motion->game).of[property];
        RPY_PUSH(
            &motion->game->draft.arena, motion->segments,
            (rpy_segment){property, self->time, self->time + how.seconds, from, value, how.easing});
    }
}

/* With a `fit` and no size, it is the screen that it fits. */
static void fit_box(cursor *self, warp how) {
    const rpy_motion *motion = self->motion;
    const double *box = motion->box[0] + motion->box[1] == 0 ? motion->game->size : motion->box;
    double zoom[2];
    for (int axis = 0; axis < 2; axis++)
        zoom[axis] = box[axis] == 0 ? NAN : box[axis] / motion->size[axis];
    double even = bt_is_among(motion->fit, "cover scale-up") ? fmax(zoom[0], zoom[1])
                                                             : fmin(zoom[0], zoom[1]);
    if (bt_equal(motion->fit, "scale-down")) even = fmin(even, 1);
    if (bt_equal(motion->fit, "scale-up")) even = fmax(even, 1);
    for (unsigned axis = 0; axis < 2; axis++) {
        if (motion->fit && !bt_equal(motion->fit, "fill")) zoom[axis] = even;
        if (box[axis] != 0 || !isnan(zoom[axis])) set(self, how, RPY_XZOOM + axis, zoom[axis]);
    }
}

static void set_matrix(cursor *self, warp how, const rpy_expr *value) {
    rpy_motion *motion = self->motion;
    rpy_game *game = motion->game;
    rpy_matrix matrix = rpy_matrix_of(game, motion->matrix = bound(self, value), true);
    if (!matrix.filter) {
        motion->matrix = NULL;
        lose(motion, "its matrix cannot be read");
        return;
    }
    set(self, how, RPY_BRIGHTNESS, matrix.brightness);
    set(self, how, RPY_SATURATION, matrix.saturation);
    const char *filter = bt_table_get(&game->filters, matrix.filter);
    if (!filter && *matrix.filter) {
        filter = bt_arena_text(&game->arena, matrix.filter);
        bt_table_set(&game->filters, filter, (void *)filter);
    }
    if (filter != motion->filter && self->time + how.seconds > 0)
        lose(motion, "a tint comes at once");
    motion->filter = filter;
}

/* A share of the picture if it has a point, and else pixels. */
static void set_crop(cursor *self, warp how, const rpy_expr *box) {
    rpy_motion *motion = self->motion;
    for (int i = 0; i < 4; i++) {
        const rpy_expr *side = rpy_argument(box, i, NULL);
        motion->crop[i] = number_of(self, side) * (has_point(self, side) ? motion->size[i % 2] : 1);
    }
    if (self->time + how.seconds > 0) lose(motion, "a crop does not move");
}

/* `name` has no x or y before it. */
static bool set_on_axis(cursor *self, warp how, const char *name, unsigned axis,
                        const rpy_expr *value) {
    if (!bt_is_among(name, "pos anchor align center offset zoom size")) return false;
    double number = number_of(self, value), screen = self->motion->game->size[axis];
    bool is_share = has_point(self, value) || bt_equal(name, "align");
    if (bt_is_among(name, "pos align center"))
        set(self, how, RPY_XPOS + axis, is_share ? number * screen : number);
    if (bt_is_among(name, "anchor align"))
        set(self, how, RPY_XANCHOR + axis,
            is_share || number == 0 ? number : number / self->motion->size[axis]);
    if (bt_equal(name, "size")) {
        self->motion->box[axis] = is_share ? number * screen : number;
        fit_box(self, how);
    }
    if (bt_equal(name, "center")) set(self, how, RPY_XANCHOR + axis, 0.5);
    if (bt_is_among(name, "offset zoom"))
        set(self, how, (*name == 'o' ? RPY_XOFFSET : RPY_XZOOM) + axis, number);
    return true;
}

static bool set_named(cursor *self, warp how, const char *name, const rpy_expr *value) {
    static const char *const plain[] = {"zoom", "alpha", "rotate", "blur"};
    for (unsigned i = 0; i < BT_COUNT(plain); i++)
        if (bt_equal(name, plain[i]))
            return set(self, how, RPY_ZOOM + i, number_of(self, value)), true;
    if (bt_is_among(name,
                    "subpixel nearest transform_anchor rotate_pad perspective mesh crop_relative"))
        return true;
    if (bt_equal(name, "matrixcolor")) return set_matrix(self, how, value), true;
    if (bt_equal(name, "fit")) {
        self->motion->fit = rpy_fixed_text(self->motion->game, bound(self, value));
        return fit_box(self, how), true;
    }
    if (strchr("xy", *name) && set_on_axis(self, how, name + 1, *name == 'y', value)) return true;
    const rpy_expr *pair = bound(self, value);
    if (!pair || pair->kind != RPY_LIST) return false;
    if (bt_equal(name, "crop")) return set_crop(self, how, pair), true;
    if (bt_equal(name, "maxsize")) self->motion->fit = "contain", name += strlen("max");
    if (bt_is_among(name, "xycenter xysize")) name += 2;
    return set_on_axis(self, how, name, 0, rpy_argument(pair, 0, NULL)) &&
           set_on_axis(self, how, name, 1, rpy_argument(pair, 1, NULL));
}

bool rpy_apply_property(rpy_motion *motion, const char *name, const rpy_expr *value) {
    return set_named(&(cursor){.motion = motion}, (warp){0}, name, value);
}

static bool set_built_in(cursor *self, warp how, const char *name) {
    static const struct {
        const char *names;
        double x, x_anchor, y;
    } places[] = {
        {"left", 0, 0, 1},           {"center default", 0.5, 0.5, 1},
        {"right", 1, 1, 1},          {"topleft reset", 0, 0, 0},
        {"top", 0.5, 0.5, 0},        {"topright", 1, 1, 0},
        {"offscreenleft", 0, 1, 1},  {"truecenter", 0.5, 0.5, 0.5},
        {"offscreenright", 1, 0, 1},
    };
    const rpy_game *game = self->motion->game;
    for (size_t i = 0; i < BT_COUNT(places); i++) {
        if (!bt_is_among(name, places[i].names)) continue;
        for (rpy_property at = RPY_XOFFSET;
             bt_is_among(name, "default reset") && at < RPY_PROPERTIES; at++)
            set(self, how, at, rpy_default_pose(game).of[at]);
        set(self, how, RPY_XPOS, places[i].x * game->size[0]);
        set(self, how, RPY_YPOS, places[i].y * game->size[1]);
        set(self, how, RPY_XANCHOR, places[i].x_anchor);
        set(self, how, RPY_YANCHOR, places[i].y);
        return true;
    }
    return false;
}

static void run_block(cursor *self, warp how, const rpy_line *block);

static void run_keywords(cursor *self, warp how, const rpy_expr *call) {
    RPY_EACH_ITEM (item, call)
        if (item->keyword && !bt_equal(item->keyword, "child") &&
            !set_named(self, how, item->keyword, item))
            lose(self->motion,
                 rpy_print(self->motion->game, "Butai has no property '%s'", item->keyword));
}

static void run_transform(cursor *self, warp how, const rpy_expr *expr) {
    rpy_game *game = self->motion->game;
    expr = bound(self, expr);
    const char *name = expr && expr->kind == RPY_NAME ? expr->text : rpy_callee(expr);
    const rpy_definition *own = name ? bt_table_get(&game->transforms, name) : NULL;
    if (own) {
        cursor inner = {self->motion, self->time, own->value, expr, self->depth};
        run_block(&inner, how, own->line->block);
        self->time = inner.time;
    } else if (expr && bt_is_among(rpy_callee(expr), "Transform Position")) {
        run_keywords(self, how, expr);
    } else if (!set_built_in(self, how, name)) {
        lose(self->motion, name ? rpy_print(game, "Butai has no transform '%s'", name)
                                : "a transform cannot change its picture");
    }
}

/* Ren'Py's easein is the one that starts fast. NULL if it is no warper. */
static const char *easing_of(rpy_game *game, const char *warper) {
    if (bt_is_among(warper, "linear pause")) return "linear";
    if (!warper || !bt_starts_with(warper, "ease")) return NULL;
    size_t length = strcspn(warper, "_");
    const char *ends = length == 4 ? "InOut" : length == 6 ? "Out" : "In";
    const char *family = warper[length] ? warper + length + 1 : "sine";
    if (!bt_is_among(family, "sine quad cubic quart quint expo circ back elastic bounce"))
        return NULL;
    return rpy_print(game, "ease%s%c%s", ends, *family - 'a' + 'A', family + 1);
}

/* Properties and transforms, perhaps after a warper and a time; or a time alone. */
static void run_properties(cursor *self, warp outer, const rpy_line *line) {
    rpy_game *game = self->motion->game;
    rpy_scan scan = rpy_scan_of(game, line->text), ahead = scan;
    warp how = {.easing = easing_of(game, rpy_name(&ahead))};
    rpy_scan alone = scan;
    double pause = number_of(self, rpy_operand(&alone));
    if (how.easing) how.seconds = number_of(self, rpy_operand(&ahead)), scan = ahead;
    if (!how.easing && pause >= 0 && rpy_is_done(&alone))
        how = (warp){pause, "linear"}, scan = alone;
    bool is_timed = how.easing;
    if (!is_timed) how = outer;
    if (!(how.seconds >= 0)) how.seconds = 0, lose(self->motion, "a time must be a plain number");
    while (!rpy_is_head_done(&scan)) {
        ahead = scan;
        const char *name = rpy_name(&ahead);
        const rpy_expr *value = name ? rpy_operand(&ahead) : NULL;
        if (value && set_named(self, how, name, value)) {
            scan = ahead;
            continue;
        }
        if (value && value->kind <= RPY_LIST && value->kind != RPY_NAME &&
            !bt_table_get(&game->transforms, name)) {
            lose(self->motion, rpy_print(game, "Butai has no property '%s'", name));
            scan = ahead;
            continue;
        }
        if (!(value = rpy_operand(&scan))) {
            lose(self->motion, "Butai has no such step of a transform");
            break;
        }
        run_transform(self, how, value);
    }
    run_block(self, how, line->block);
    if (is_timed) self->time += how.seconds;
}

/* Butai dissolves a sprite out, which is all that most do as they are hidden. */
static void run_leaving(const cursor *self, const rpy_line *block) {
    rpy_motion *motion = self->motion;
    rpy_motion own = {motion->game, motion->size, rpy_default_pose(motion->game),
                      .steps = motion->steps};
    cursor inner = {&own, 0, self->parameters, self->call, self->depth};
    run_block(&inner, (warp){0}, block);
    bool fades = !own.fault && rpy_pose_at(&own, inner.time).of[RPY_ALPHA] == 0;
    BT_EACH (i, own.segments) fades &= own.segments.at[i].property == RPY_ALPHA;
    if (!fades) lose(motion, "a sprite only fades as it is hidden");
    motion->leaving = inner.time;
    motion->steps = own.steps;
}

static void run_event(cursor *self, warp how, rpy_scan *scan, const rpy_line *block) {
    bool is_due = false;
    do {
        const char *event = rpy_name(scan);
        is_due |=
            bt_is_among(event, self->motion->replaces ? "start replace" : "start show appear");
        if (bt_equal(event, "hide"))
            run_leaving(self, block);
        else if (!bt_is_among(event, "start show appear replace"))
            lose(self->motion, "a transform plays as it is shown or hidden, and at no other event");
    } while (rpy_take(scan, ","));
    if (is_due) run_block(self, how, block);
}

static void run_repeat(cursor *self, rpy_scan *scan, const rpy_line *block, const rpy_line *end,
                       double began);

static void run_lines(cursor *self, warp how, const rpy_line *block, const rpy_line *end) {
    rpy_motion *motion = self->motion;
    double began = self->time, forked = NAN;
    for (const rpy_line *line = block; line != end && motion->steps++ < MOST_STEPS;
         line = line->next) {
        rpy_scan scan = rpy_scan_of(motion->game, line->text);
        bool is_parallel = rpy_keyword(&scan, "parallel");
        forked = !is_parallel ? NAN : isnan(forked) ? self->time : forked;
        if (is_parallel) {
            cursor branch = *self;
            branch.time = forked;
            run_block(&branch, how, line->block);
            self->time = fmax(self->time, branch.time);
        } else if (rpy_keyword(&scan, "repeat")) {
            run_repeat(self, &scan, block, line, began);
        } else if (rpy_keyword(&scan, "block")) {
            run_block(self, how, line->block);
        } else if (rpy_keyword(&scan, "on")) {
            run_event(self, how, &scan, line->block);
        } else if (rpy_keyword(&scan, "choice") || rpy_keyword(&scan, "contains")) {
            lose(motion, "Butai has no such step of a transform");
        } else if (!rpy_keyword(&scan, "pass") && !rpy_keyword(&scan, "animation")) {
            run_properties(self, how, line);
        }
    }
    if (motion->steps >= MOST_STEPS) lose(motion, "the transform has too many steps");
}

static void run_repeat(cursor *self, rpy_scan *scan, const rpy_line *block, const rpy_line *end,
                       double began) {
    rpy_motion *motion = self->motion;
    if (rpy_is_done(scan)) {
        if (began > 0 || (motion->loops && motion->length != self->time))
            lose(motion, "an animation repeats as a whole");
        motion->loops = true;
        motion->length = fmax(motion->length, self->time);
        return;
    }
    double rounds = number_of(self, rpy_operand(scan));
    cursor again = *self;
    for (uint32_t i = 1; ++again.depth < DEEPEST && i < rounds && motion->steps++ < MOST_STEPS;
         i++) {
        run_lines(&again, (warp){0}, block, end);
        again.depth--;
    }
    self->time = again.time;
}

static void run_block(cursor *self, warp how, const rpy_line *block) {
    if (block && ++self->depth < DEEPEST)
        run_lines(self, how, block, NULL);
    else if (block)
        lose(self->motion, "the transform has too many steps");
    self->depth -= block != NULL;
}

void rpy_apply_transform(rpy_motion *motion, const rpy_expr *transform) {
    cursor self = {.motion = motion};
    run_transform(&self, (warp){0}, transform);
    motion->length = fmax(motion->length, self.time);
}

void rpy_apply_block(rpy_motion *motion, const rpy_line *block) {
    cursor self = {.motion = motion};
    run_block(&self, (warp){0}, block);
    motion->length = fmax(motion->length, self.time);
}

void rpy_apply_lines(rpy_motion *motion, const rpy_line *first, const rpy_line *end) {
    cursor self = {.motion = motion};
    run_lines(&self, (warp){0}, first, end);
    motion->length = fmax(motion->length, self.time);
}

void rpy_apply_keywords(rpy_motion *motion, const rpy_expr *call) {
    run_keywords(&(cursor){.motion = motion}, (warp){0}, call);
}
