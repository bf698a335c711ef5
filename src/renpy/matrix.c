#include "renpy/matrix.h"

#include <math.h>
#include <string.h>

enum { DEEPEST = 16 };

typedef struct {
    rpy_game *game;
    bool has_keys;
    rpy_matrix matrix;
    uint32_t steps;
} reading;

static void add(reading *self, const char *type, const char *values) {
    if (self->matrix.filter)
        self->matrix.filter = rpy_print(self->game, "%s<feColorMatrix type=\"%s\" values=\"%s\"/>",
                                        self->matrix.filter, type, values);
}

static void add_number(reading *self, const char *type, double number) {
    if (isnan(number)) self->matrix.filter = NULL;
    add(self, type, rpy_number(self->game, number));
}

/* Each of red, green, blue and opacity is multiplied, and each colour then has `plus` added. */
static void scale(reading *self, const double by[4], double plus) {
    bool is_grey = by[0] == by[1] && by[1] == by[2] && by[0] >= 0 && by[3] == 1 && plus == 0;
    if (isnan(by[0] + by[1] + by[2] + by[3] + plus)) self->matrix.filter = NULL;
    if (is_grey && (self->has_keys || by[0] == 1)) {
        self->matrix.brightness *= by[0];
        return;
    }
    rpy_game *game = self->game;
    const char *more = rpy_number(game, plus);
    add(self, "matrix",
        rpy_print(game, "%s 0 0 0 %s 0 %s 0 0 %s 0 0 %s 0 %s 0 0 0 %s 0", rpy_number(game, by[0]),
                  more, rpy_number(game, by[1]), more, rpy_number(game, by[2]), more,
                  rpy_number(game, by[3])));
}

static void scale_evenly(reading *self, double by, double plus) {
    scale(self, (double[]){by, by, by, 1}, plus);
}

static void saturate(reading *self, double by) {
    if (by >= 0 && (self->has_keys || by == 1))
        self->matrix.saturation *= by;
    else
        add_number(self, "saturate", by);
}

static void tint(reading *self, const rpy_expr *given) {
    const char *color = rpy_fixed_color(self->game, given);
    double by[4] = {NAN, NAN, NAN, 1};
    size_t digits = color && color[4] ? 2 : 1;
    for (size_t i = 0; color && i < 3; i++) {
        const char *at = color + 1 + i * digits;
        by[i] = (double)strtol((char[]){at[0], at[digits - 1], 0}, NULL, 16) / 255;
    }
    scale(self, by, 0);
}

static double number_at(const reading *self, const rpy_expr *call, int position, double usual) {
    const rpy_expr *given = rpy_argument(call, position, position ? NULL : "value");
    return given ? rpy_fixed_number(self->game, given) : usual;
}

static void read_call(reading *self, const rpy_expr *call, const char *name) {
    double value = number_at(self, call, 0, 1);
    if (bt_equal(name, "TintMatrix")) {
        tint(self, rpy_argument(call, 0, "color"));
    } else if (bt_equal(name, "im.matrix.tint")) {
        scale(self, (double[]){value, number_at(self, call, 1, 1), number_at(self, call, 2, 1), 1},
              0);
    } else if (bt_is_among(name, "SaturationMatrix im.matrix.saturation")) {
        saturate(self, value);
    } else if (bt_is_among(name, "im.matrix.desaturate im.Grayscale")) {
        saturate(self, 0);
    } else if (bt_is_among(name, "SepiaMatrix im.Sepia")) {
        add_number(self, "saturate", 0);
        tint(self, *name == 'S' && call->items ? call->items : &(rpy_expr){RPY_STRING, "#ffeec2"});
    } else if (bt_is_among(name, "BrightnessMatrix im.matrix.brightness")) {
        scale_evenly(self, 1, value);
    } else if (bt_is_among(name, "ContrastMatrix im.matrix.contrast")) {
        scale_evenly(self, value, (1 - value) / 2);
    } else if (bt_is_among(name, "InvertMatrix im.matrix.invert")) {
        scale_evenly(self, 1 - 2 * value, value);
    } else if (bt_is_among(name, "OpacityMatrix im.matrix.opacity")) {
        scale(self, (double[]){1, 1, 1, value}, 0);
    } else if (bt_is_among(name, "HueMatrix im.matrix.hue")) {
        if (value != 0) add_number(self, "hueRotate", value);
    } else if (!bt_is_among(name, "IdentityMatrix im.matrix.identity")) {
        self->matrix.filter = NULL;
    }
}

static bool is_of_im(const rpy_game *game, const rpy_expr *expr) {
    while (rpy_is_operator(expr, "*")) expr = expr->left;
    const char *callee = rpy_callee(rpy_resolve(game, expr));
    return callee && bt_starts_with(callee, "im.");
}

/* Of a product, im's left side acts first, and otherwise the right. */
static void read_matrix(reading *self, const rpy_expr *expr) {
    expr = rpy_resolve(self->game, expr);
    if (++self->steps > DEEPEST) expr = NULL;
    if (expr && rpy_is_operator(expr, "*")) {
        bool is_in_order = is_of_im(self->game, expr);
        read_matrix(self, is_in_order ? expr->left : expr->right);
        read_matrix(self, is_in_order ? expr->right : expr->left);
    } else if (expr && rpy_callee(expr)) {
        read_call(self, expr, rpy_callee(expr));
    } else if (!rpy_is_name(expr, "None")) {
        self->matrix.filter = NULL;
    }
}

rpy_matrix rpy_matrix_of(rpy_game *game, const rpy_expr *expr, bool has_keys) {
    reading self = {game, has_keys, {1, 1, ""}};
    read_matrix(&self, expr);
    return self.matrix;
}
