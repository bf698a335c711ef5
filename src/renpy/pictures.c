#include "renpy/pictures.h"

#include "renpy/files.h"
#include "renpy/images.h"
#include "renpy/matrix.h"
#include "renpy/paint.h"

#include <math.h>
#include <string.h>

enum { DEEPEST = 8, MOST_PARTS = 60 };

static void take(rpy_game *game, rpy_image *image, const rpy_expr *expr);

static void lose(rpy_game *game, rpy_image *image, const char *fault) {
    if (fault && !image->fault) image->fault = bt_arena_text(&game->arena, fault);
}

static void take_text(rpy_game *game, rpy_image *image, const char *text) {
    bt_arena *arena = &game->draft.arena;
    rpy_words name = rpy_split(arena, text);
    rpy_image *other = bt_table_get(&game->images, rpy_spaced(arena, &name));
    bool is_color = *text == '#' && rpy_fixed_color(game, &(rpy_expr){RPY_STRING, .text = text});
    if (is_color) {
        image->color = bt_arena_text(&game->arena, text);
    } else if (other && other != image && game->depth < DEEPEST) {
        rpy_resolved(game, other);
        image->file = other->file, image->color = other->color, image->is_video = other->is_video;
        image->fault = other->fault;
        image->place = other->place;
        memcpy(image->zoom, other->zoom, sizeof image->zoom);
    } else if (!(image->file = rpy_find_file(game, text))) {
        image->fault = rpy_format(&game->arena, "there is no file '%s'", text);
    }
}

static void tint(rpy_game *game, rpy_image *image, const rpy_expr *matrix) {
    const char *filter = rpy_matrix_of(game, matrix, false).filter;
    if (filter) rpy_filter(game, image, filter);
    lose(game, image, filter ? NULL : "its matrix cannot be read");
}

static void tint_by(rpy_game *game, rpy_image *image, const char *matrix, double number) {
    tint(game, image,
         &(rpy_expr){RPY_CALL, .left = &(rpy_expr){RPY_NAME, matrix},
                     .items = &(rpy_expr){RPY_NUMBER, .number = number}});
}

static void blur(rpy_game *game, rpy_image *image, double deviation) {
    if (deviation > 0)
        rpy_filter(
            game, image,
            rpy_print(game, "<feGaussianBlur stdDeviation=\"%s\"/>", rpy_number(game, deviation)));
}

/* All that stands still becomes part of an image. */
static void take_motion(rpy_image *image, const rpy_motion *motion) {
    rpy_game *game = motion->game;
    rpy_pose usual = rpy_default_pose(game);
    const double *of = motion->first.of;
    if (motion->crop[2] > 0) rpy_crop(game, image, motion->crop);
    tint(game, image, motion->matrix ? motion->matrix : &(rpy_expr){RPY_NAME, "None"});
    tint_by(game, image, "OpacityMatrix", of[RPY_ALPHA]);
    blur(game, image, of[RPY_BLUR] / 2);
    for (int axis = 0; axis < 2; axis++) image->zoom[axis] *= of[RPY_XZOOM + axis] * of[RPY_ZOOM];
    for (rpy_property at = RPY_XPOS; at <= RPY_YOFFSET; at++)
        if (of[at] != usual.of[at])
            image->place = memcpy(bt_arena_alloc(&game->arena, sizeof usual), of, sizeof usual);
    lose(game, image, motion->fault);
    if (motion->length > 0 || of[RPY_ROTATE] != 0)
        lose(game, image, "an image does not move or turn; its sprite may");
}

static rpy_motion motion_for(rpy_game *game, const rpy_image *image) {
    double *size = bt_arena_alloc(&game->draft.arena, 2 * sizeof *size);
    rpy_measure(game, image, size);
    return (rpy_motion){.game = game, .size = size, .first = rpy_default_pose(game)};
}

static void zoom_to(rpy_game *game, rpy_image *image, const rpy_expr *call, bool is_size) {
    const double *size = rpy_size_of(game, image->file);
    const rpy_expr *across = rpy_argument(call, 1, "width"),
                   *down = rpy_argument(call, 2, "height");
    for (int axis = 0; axis < 2; axis++) {
        double number = rpy_fixed_number(game, axis && down ? down : across);
        if (number > 0) image->zoom[axis] *= is_size ? number / size[axis] : number;
    }
}

/* One that is to be part of `whole`. */
static rpy_image *part_of(rpy_game *game, rpy_image *whole, const rpy_expr *expr) {
    rpy_image *part = rpy_image_of(game, expr);
    lose(game, whole, part->is_video ? "a video is played as it is" : part->fault);
    return part;
}

static void read_numbers(const rpy_game *game, const rpy_expr *item, double *numbers, int count) {
    const rpy_expr *list = rpy_resolve(game, item);
    if (list && list->kind == RPY_LIST) item = list->items;
    for (int i = 0; i < count; i++, item = item ? item->next : NULL)
        numbers[i] = rpy_fixed_number(game, item);
}

/* A size, and then a point and a picture for each part. */
static void take_composite(rpy_game *game, rpy_image *image, const rpy_expr *call) {
    double size[2], point[2];
    const char *elements = "";
    read_numbers(game, call->items, size, 2);
    for (const rpy_expr *at = call->items ? call->items->next : NULL; at && at->next;
         at = at->next->next) {
        const rpy_image *part = part_of(game, image, at->next);
        read_numbers(game, at, point, 2);
        if (isnan(size[0])) rpy_measure(game, part, size);
        if (isnan(point[0] + point[1]))
            lose(game, image, "a part's place must be plain numbers");
        else
            elements =
                rpy_print(game, "%s%s", elements, rpy_elements_of(game, part, point[0], point[1]));
    }
    if (*elements) rpy_paint(game, image, "composite", size, elements);
    lose(game, image, *elements ? NULL : "it is made of no pictures");
}

/* One that changes its first argument, or for Crop its second. */
static void take_changed(rpy_game *game, rpy_image *image, const rpy_expr *call,
                         const char *callee) {
    bool is_crop = bt_ends_with(callee, "Crop"), has_box_first = is_crop && *callee != 'i';
    const rpy_expr *second = rpy_argument(call, 1, NULL);
    take(game, image, rpy_argument(call, has_box_first, "child"));
    double box[4];
    read_numbers(game, has_box_first ? call->items : second, box, 4);
    if (is_crop) rpy_crop(game, image, box);
    if (bt_ends_with(callee, "Scale")) zoom_to(game, image, call, bt_equal(callee, "im.Scale"));
    if (bt_equal(callee, "im.Flip")) {
        image->zoom[0] *= rpy_is_name(rpy_argument(call, 1, "horizontal"), "True") ? -1 : 1;
        image->zoom[1] *= rpy_is_name(rpy_argument(call, 2, "vertical"), "True") ? -1 : 1;
    }
    if (bt_is_among(callee, "im.Grayscale im.Sepia")) tint(game, image, call);
    if (bt_equal(callee, "im.MatrixColor")) tint(game, image, second);
    if (bt_equal(callee, "im.Alpha")) tint_by(game, image, "OpacityMatrix", box[0]);
    if (bt_equal(callee, "im.Blur")) blur(game, image, box[0]);
    rpy_motion motion = motion_for(game, image);
    if (bt_is_among(callee, "Transform Image Solid")) rpy_apply_keywords(&motion, call);
    for (; second && bt_equal(callee, "At"); second = second->next)
        rpy_apply_transform(&motion, second);
    take_motion(image, &motion);
}

static void take(rpy_game *game, rpy_image *image, const rpy_expr *expr) {
    expr = rpy_resolve(game, expr);
    const char *callee = rpy_callee(expr);
    if (!game->depth++) game->parts = 0;
    if (game->depth > DEEPEST || game->parts++ > MOST_PARTS) {
        lose(game, image, "a picture is made of too many others");
    } else if (expr && expr->kind == RPY_STRING) {
        take_text(game, image, expr->text);
    } else if (!expr || !callee) {
        lose(game, image, "an image is a file or a colour, or is made of those");
    } else if (bt_equal(callee, "Movie")) {
        const char *name = rpy_fixed_text(game, rpy_argument(expr, -1, "play"));
        take_text(game, image, name ? name : "");
        image->is_video = true;
    } else if (bt_equal(callee, "Null")) {
        rpy_paint(game, image, "nothing", (double[]){1, 1}, "");
    } else if (bt_is_among(callee, "Composite LiveComposite im.Composite")) {
        take_composite(game, image, expr);
    } else if (bt_is_among(callee, "Solid Image Transform At Crop LiveCrop im.Image im.Scale "
                                   "im.FactorScale im.Flip im.Crop im.Grayscale im.Sepia "
                                   "im.MatrixColor im.Alpha im.Blur")) {
        take_changed(game, image, expr, callee);
    } else {
        lose(game, image, rpy_print(game, "Butai has no %s()", callee));
    }
    game->depth--;
}

/* Blocks of ATL. */

/* NULL unless the line is a picture, and nothing else. */
static const rpy_expr *picture_in(rpy_game *game, const rpy_line *line) {
    rpy_scan scan = rpy_scan_of(game, line->text);
    const rpy_expr *expr = rpy_operand(&scan);
    bool is_one =
        expr && (expr->kind == RPY_STRING ||
                 (expr->kind == RPY_CALL &&
                  !bt_table_get(&game->transforms, rpy_callee(expr) ? rpy_callee(expr) : "")));
    return is_one && rpy_is_done(&scan) ? expr : NULL;
}

/* Of a line that only waits; else NAN. */
static double pause_in(rpy_game *game, const rpy_line *line) {
    rpy_scan scan = rpy_scan_of(game, line->text);
    rpy_keyword(&scan, "pause");
    double seconds = rpy_fixed_number(game, rpy_operand(&scan));
    return rpy_is_done(&scan) && seconds >= 0 ? seconds : NAN;
}

static bool is_choice(const rpy_line *line) {
    return line->block && rpy_keyword(&(rpy_scan){.at = line->text}, "choice");
}

/* Passes the pauses that begin at a line, and gives their sum. Of a choice among some, it takes the
 * mean. */
static double take_pauses(rpy_game *game, const rpy_line **line, bool *has_choice) {
    const rpy_line *at = *line;
    double sum = 0;
    while (at->next && !picture_in(game, at)) {
        if (!is_choice(at)) {
            sum += pause_in(game, at);
            at = at->next;
            continue;
        }
        double total = 0, count = 0;
        for (; at->next && is_choice(at); at = at->next, count++)
            total += at->block->next ? NAN : pause_in(game, at->block);
        sum += total / count;
        *has_choice = true;
    }
    *line = at;
    return sum;
}

/* Of pictures and pauses that go round for ever; else 0. */
static double length_of_round(rpy_game *game, const rpy_line *line) {
    double length = 0;
    while (line->next) {
        if (picture_in(game, line)) line = line->next;
        length += take_pauses(game, &line, &(bool){false});
    }
    return bt_equal(line->text, "repeat") && length > 0 ? length : 0;
}

static void take_round(rpy_game *game, rpy_image *image, const rpy_line *line, double length) {
    const char *elements = "";
    double size[2] = {0}, time = 0;
    bool has_choice = false;
    while (line->next && game->parts <= MOST_PARTS) {
        const rpy_image *frame = part_of(game, image, picture_in(game, line));
        double start = time;
        line = line->next;
        time += take_pauses(game, &line, &has_choice);
        if (size[0] == 0) rpy_measure(game, frame, size);
        elements =
            rpy_print(game, "%s%s", elements,
                      rpy_in_turn(game, rpy_elements_of(game, frame, 0, 0), start, time, length));
    }
    if (has_choice) image->loss = "a choice of pauses is their mean";
    if (!image->fault) rpy_paint(game, image, "frames", size, elements);
}

/* Of any other animation, the first picture stays. */
static void take_block(rpy_game *game, rpy_image *image, const rpy_line *block) {
    const rpy_line *first = block;
    while (first->next && !picture_in(game, first)) first = first->next;
    double length = length_of_round(game, first);
    if (length > 0) take_round(game, image, first, length);
    bool goes_round = rpy_has_picture(image);
    rpy_scan scan = rpy_scan_of(game, (picture_in(game, first) ? first : block)->text);
    if (!goes_round) take(game, image, rpy_operand(&scan));
    rpy_motion motion = motion_for(game, image);
    if (picture_in(game, first)) rpy_apply_lines(&motion, block, first);
    if (!goes_round) rpy_apply_block(&motion, picture_in(game, first) ? first->next : block->next);
    take_motion(image, &motion);
}

rpy_image *rpy_resolved(rpy_game *game, rpy_image *image) {
    if (!image || image->is_resolved) return image;
    image->is_resolved = true;
    image->zoom[0] = image->zoom[1] = 1;
    const rpy_line *line = image->definition.line;
    if (!line) return image;
    image->file = NULL, image->color = NULL;
    if (!game->depth++) game->parts = 0;
    if (line->block)
        take_block(game, image, line->block);
    else
        take(game, image, image->definition.value);
    game->depth--;
    bool is_stretched = image->file && fabs(fabs(image->zoom[0]) / image->zoom[1] - 1) > 0.02;
    double size[2];
    rpy_measure(game, image, size);
    bool covers = fabs(size[0] - game->size[0]) < 3 && fabs(size[1] - game->size[1]) < 3;
    if ((is_stretched || image->color) && !covers) rpy_flatten(game, image);
    const char *words = rpy_spaced(&game->draft.arena, &image->attributes);
    rpy_rename(game, image, rpy_print(game, "%s%s%s", image->tag->name, *words ? " " : "", words));
    return image;
}

rpy_image *rpy_image_of(rpy_game *game, const rpy_expr *expr) {
    rpy_image *image = bt_arena_alloc(&game->draft.arena, sizeof *image);
    *image = (rpy_image){.is_resolved = true, .zoom = {1, 1}};
    take(game, image, expr);
    return image;
}

const rpy_image *rpy_retouched(rpy_game *game, const rpy_image *image, const rpy_motion *motion,
                               bool may_stretch) {
    double stretch = may_stretch ? rpy_stretch_of(motion) : 1;
    if (!rpy_has_picture(image) || (!motion->filter && stretch == 1)) return image;
    rpy_image *copy = memcpy(bt_arena_alloc(&game->draft.arena, sizeof *copy), image, sizeof *copy);
    copy->zoom[0] *= fabs(stretch);
    if (stretch < 0) copy->zoom[1] *= -1;
    if (stretch != 1) rpy_flatten(game, copy);
    rpy_filter(game, copy, motion->filter ? motion->filter : "");
    return copy;
}
