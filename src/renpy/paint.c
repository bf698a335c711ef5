#include "renpy/paint.h"

#include "renpy/files.h"
#include "renpy/md5.h"

#include <math.h>
#include <string.h>

enum { LONGEST = 1 << 15 }; /* of elements, which may hold each other many times over */

void rpy_measure(rpy_game *game, const rpy_image *image, double size[2]) {
    const double *pixels = rpy_size_of(game, image->file);
    for (int axis = 0; axis < 2; axis++) size[axis] = pixels[axis] * fabs(image->zoom[axis]);
}

static const char *extent_of(rpy_game *game, const double size[2]) {
    return rpy_print(game, "width=\"%s\" height=\"%s\"", rpy_number(game, size[0]),
                     rpy_number(game, size[1]));
}

static const char *unzoomed(rpy_game *game, const rpy_image *image) {
    const char *extent = extent_of(game, rpy_size_of(game, image->file));
    if (!image->file) return rpy_print(game, "<rect %s fill=\"%s\"/>", extent, image->color);
    if (rpy_is_painted(game, image->file))
        return rpy_print(game, "<svg %s>\n%s</svg>", extent, image->file->text);
    return rpy_print(game, "<image %s href=\"" RPY_EMBEDDED "%s" RPY_EMBEDDED "\"/>", extent,
                     image->file->path);
}

const char *rpy_elements_of(rpy_game *game, const rpy_image *image, double x, double y) {
    if ((!image->file && !image->color) || image->is_video) return "";
    const double *zoom = image->zoom;
    if (x == 0 && y == 0 && zoom[0] == 1 && zoom[1] == 1)
        return rpy_print(game, "%s\n", unzoomed(game, image));
    double size[2];
    rpy_measure(game, image, size);
    return rpy_print(game, "<g transform=\"translate(%s %s) scale(%s %s)\">%s</g>\n",
                     rpy_number(game, x + (zoom[0] < 0 ? size[0] : 0)),
                     rpy_number(game, y + (zoom[1] < 0 ? size[1] : 0)), rpy_number(game, zoom[0]),
                     rpy_number(game, zoom[1]), unzoomed(game, image));
}

static bt_file *file_for(rpy_game *game, const char *name, const double size[2],
                         const char *elements) {
    const char *key = rpy_print(game, "%s %s %s", name, extent_of(game, size), elements);
    bt_file *file = bt_table_get(&game->paintings, key);
    if (file) return file;
    const char *plain = rpy_replace(&game->draft.arena, name, "/\\:*?\"<>|{}#\n", '_');
    const char *stem =
        rpy_unique(&game->arena, &game->ids, rpy_print(game, "images/made/%s", plain));
    file = bt_arena_alloc(&game->arena, sizeof *file);
    *file = (bt_file){.path = bt_arena_text(&game->arena, rpy_print(game, "%s.svg", stem)),
                      .state = BT_FILE_GIVEN,
                      .text = bt_arena_text(&game->arena, elements),
                      .pixels = {size[0], size[1]}};
    bt_table_set(&game->paintings, bt_arena_text(&game->arena, key), file);
    return file;
}

void rpy_paint(rpy_game *game, rpy_image *image, const char *name, const double size[2],
               const char *elements) {
    double whole[] = {round(size[0]), round(size[1])};
    if (image->is_video)
        image->fault = "a video is played as it is";
    else if (!(whole[0] >= 1 && whole[1] >= 1 && whole[0] * whole[1] < 1e9))
        image->fault = "a picture's size must be plain numbers";
    else if (strlen(elements) > LONGEST)
        image->fault = "a picture is made of too many others";
    else {
        image->file = file_for(game, name, whole, elements);
        image->color = NULL;
        image->zoom[0] = image->zoom[1] = 1;
    }
}

static const char *name_of(rpy_game *game, const rpy_image *image) {
    return image->file ? rpy_stem(&game->draft.arena, image->file->path) : "color";
}

void rpy_crop(rpy_game *game, rpy_image *image, const double box[4]) {
    if (!image->file && !image->color) return;
    rpy_paint(game, image, name_of(game, image),
              isfinite(box[0] + box[1]) ? box + 2 : (double[2]){0},
              rpy_elements_of(game, image, -box[0], -box[1]));
}

void rpy_filter(rpy_game *game, rpy_image *image, const char *filter) {
    if (!*filter || (!image->file && !image->color)) return;
    char id[RPY_DIGEST + 1];
    rpy_digest(filter, id);
    double size[2];
    rpy_measure(game, image, size);
    rpy_paint(game, image, name_of(game, image), size,
              rpy_print(game,
                        "<filter id=\"f%s\" color-interpolation-filters=\"sRGB\">%s</filter>\n"
                        "<g filter=\"url(#f%s)\">\n%s</g>\n",
                        id, filter, id, rpy_elements_of(game, image, 0, 0)));
}

void rpy_flatten(rpy_game *game, rpy_image *image) {
    double box[4] = {0};
    rpy_measure(game, image, box + 2);
    if (image->zoom[0] != 1 || image->zoom[1] != 1) rpy_crop(game, image, box);
}

void rpy_rename(rpy_game *game, rpy_image *image, const char *name) {
    if (image->file && rpy_is_painted(game, image->file))
        image->file = file_for(game, name, image->file->pixels, image->file->text);
}

const char *rpy_in_turn(rpy_game *game, const char *elements, double start, double end,
                        double length) {
    return rpy_print(game,
                     "<g visibility=\"%s\"><animate attributeName=\"visibility\" "
                     "values=\"hidden;visible;hidden\" keyTimes=\"0;%s;%s\" dur=\"%s\" "
                     "calcMode=\"discrete\" repeatCount=\"indefinite\"/>\n%s</g>\n",
                     start == 0 ? "visible" : "hidden", rpy_number(game, start / length),
                     rpy_number(game, end / length), rpy_seconds(game, length), elements);
}
