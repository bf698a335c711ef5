#include "renpy/transitions.h"

#include "renpy/files.h"
#include "renpy/images.h"
#include "renpy/matrix.h"
#include "renpy/paint.h"
#include "renpy/pictures.h"

#include <math.h>
#include <string.h>

typedef struct {
    enum { UNKNOWN, NONE, BLENDS, MOVES, SHAKES, WAITS } kind;
    double seconds;
    const char *with;            /* Butai's transition; or the name of a mask that is drawn */
    const char *mask;            /* and its gradient */
    const bt_file *picture;      /* a mask of the game's */
    const char *enters, *leaves; /* a side: left, right, top or bottom */
    const char *easing, *fault;
} transition;

const char *rpy_place(rpy_game *game, const char *wanted, double x, double y) {
    if (x == round(game->size[0] / 2) && y == game->size[1]) return "center";
    const char *key =
        rpy_print(game, "at %s %s %s", wanted, rpy_number(game, x), rpy_number(game, y));
    const char *name = bt_table_get(&game->draft.keys, key);
    if (name) return name;
    bool is_taken = bt_is_among(wanted, "center offleft offright");
    name = rpy_unique(&game->draft.arena, &game->draft.names,
                      rpy_print(game, "%s%s", wanted, is_taken ? "_" : ""));
    bt_table_set(&game->draft.keys, key, (void *)name);
    cJSON_AddItemToObject(game->draft.places, name, cJSON_CreateDoubleArray((double[]){x, y}, 2));
    return name;
}

const char *rpy_prop(rpy_game *game, const char *id, bt_json *keys) {
    rpy_set_text(keys, "id", id);
    bt_json_set(keys, "enabled", cJSON_CreateFalse());
    if (rpy_is_first(game, rpy_print(game, "prop %s", id)))
        cJSON_AddItemToArray(game->draft.objects, keys);
    else
        cJSON_Delete(keys);
    return id;
}

static transition blending(const char *with, double seconds, const char *fault) {
    return (transition){BLENDS, seconds, with, .fault = fault};
}

static transition nearly(rpy_game *game, const char *name, const char *with, double seconds) {
    return blending(with, seconds,
                    rpy_print(game, "Butai has no '%s', so this is its %s", name, with));
}

#define LINEAR(way)                                                                                \
    "<linearGradient id=\"a\" " way                                                                \
    "><stop stop-color=\"#fff\"/><stop offset=\"1\"/></linearGradient>"

/* A mask shows the new picture first where it is white. */
static transition masking(const char *name, double seconds) {
    static const char *const masks[][2] = {
        {"wiperight", LINEAR("x1=\"0\" x2=\"1\"")},
        {"wipeleft", LINEAR("x1=\"1\" x2=\"0\"")},
        {"wipedown", LINEAR("x2=\"0\" y2=\"1\"")},
        {"wipeup", LINEAR("x2=\"0\" y1=\"1\"")},
        {"blinds", LINEAR("x2=\"0.05\" spreadMethod=\"repeat\"")},
        {"irisin", "<radialGradient id=\"a\" r=\"0.71\"><stop/><stop offset=\"1\" "
                   "stop-color=\"#fff\"/></radialGradient>"},
    };
    for (size_t i = 0; i < BT_COUNT(masks); i++)
        if (bt_equal(name, masks[i][0]))
            return (transition){BLENDS, seconds, name, .mask = masks[i][1]};
    return (transition){0};
}

static transition moving(const char *name) {
    const char *rest = name + strlen("move"), *easing = *name == 'e' ? "easeInOutSine" : "linear";
    if (!*rest) return (transition){MOVES, 0.5, .easing = easing};
    bool enters = bt_starts_with(rest, "in");
    const char *side = enters ? rest + 2 : bt_starts_with(rest, "out") ? rest + 3 : NULL;
    if (!bt_is_among(side, "left right top bottom")) return (transition){0};
    return (transition){MOVES, 0.5, .enters = enters ? side : NULL, .leaves = enters ? NULL : side,
                        .easing = easing};
}

/* The way in which its pictures move ends its name. */
static transition sliding(rpy_game *game, const char *name, double seconds) {
    static const char *const kinds[][2] = {
        {"slideaway", "uncover"}, {"slide", "cover"}, {"push", "push"}};
    for (size_t i = 0; i < BT_COUNT(kinds); i++)
        if (bt_starts_with(name, kinds[i][0]) &&
            bt_is_among(name + strlen(kinds[i][0]), "left right up down"))
            return blending(rpy_print(game, "%s:%s", kinds[i][1], name + strlen(kinds[i][0])),
                            seconds, NULL);
    return (transition){0};
}

static transition named(rpy_game *game, const char *name, double seconds) {
    if (bt_equal(name, "None")) return (transition){NONE};
    if (bt_is_among(name, "dissolve fade")) return blending(name, 0.5, NULL);
    if (bt_is_among(name, "hpunch vpunch")) return (transition){SHAKES, 0.275};
    if (bt_starts_with(name, "move") || bt_starts_with(name, "ease")) return moving(name);

    if (bt_starts_with(name, "push") || bt_starts_with(name, "slide"))
        return sliding(game, name, seconds);
    if (bt_equal(name, "irisout")) return blending("iris", seconds, NULL);

    if (bt_is_among(name, "pixellate squares zoomin zoomout zoominout"))
        return nearly(game, name, "dissolve", 0.5);
    return masking(name, seconds);
}

static double seconds_in(const rpy_game *game, const rpy_expr *call, int position,
                         const char *keyword) {
    double seconds = rpy_fixed_number(game, rpy_argument(call, position, keyword));
    return seconds >= 0 ? seconds : 0.5;
}

/* Butai's fade has two like halves, and they take as long as Ren'Py's three parts. */
static transition fading(rpy_game *game, const rpy_expr *call) {
    const char *color = rpy_fixed_color(game, rpy_argument(call, -1, "color"));
    double whole = seconds_in(game, call, 0, "out_time") + seconds_in(game, call, 1, "hold_time") +
                   seconds_in(game, call, 2, "in_time");
    return blending(color ? color : "fade", whole / 2, NULL);
}

static transition called(rpy_game *game, const rpy_expr *call, const char *callee) {
    if (bt_equal(callee, "Pause")) return (transition){WAITS, seconds_in(game, call, 0, "delay")};
    if (bt_equal(callee, "Fade")) return fading(game, call);
    if (bt_equal(callee, "Dissolve"))
        return blending("dissolve", seconds_in(game, call, 0, "time"), NULL);
    if (call && bt_equal(callee, "MoveTransition"))
        return (transition){MOVES, seconds_in(game, call, 0, "delay"), .easing = "linear",
                            .fault = call->items && call->items->next ? "a move has only its time"
                                                                      : NULL};
    if (bt_is_among(callee, "CropMove PushMove")) {
        const char *mode = rpy_fixed_text(game, rpy_argument(call, 1, "mode"));
        transition found =
            named(game, mode ? mode : "slideright", seconds_in(game, call, 0, "time"));
        return found.kind == BLENDS ? found : nearly(game, callee, "dissolve", 0.5);
    }
    if (bt_equal(callee, "ImageDissolve")) {
        transition found = blending("dissolve", seconds_in(game, call, 1, "time"), NULL);
        rpy_image *mask = rpy_image_of(game, rpy_argument(call, 0, "image"));
        const rpy_expr inverse = {RPY_CALL, .left = &(rpy_expr){RPY_NAME, "InvertMatrix"}};
        if (rpy_is_name(rpy_argument(call, 3, "reverse"), "True"))
            rpy_filter(game, mask, rpy_matrix_of(game, &inverse, false).filter);
        found.picture = mask->file;
        if (!found.picture) found.fault = "its mask is not a file";
        return found;
    }
    if (bt_is_among(callee, "Pixellate AlphaDissolve MultipleTransition ComposeTransition Swing"))
        return nearly(game, callee, "dissolve", 0.5);
    return (transition){0};
}

static transition read_transition(rpy_game *game, const rpy_expr *expr) {
    expr = rpy_resolve(game, expr);
    if (expr && expr->kind == RPY_NAME) return named(game, expr->text, 1);
    return called(game, expr, rpy_callee(expr));
}

const char *rpy_transition_fault(rpy_game *game, const rpy_expr *expr, bool *is_one) {
    transition found = read_transition(game, expr);
    *is_one = found.kind > NONE;
    return found.fault;
}

bool rpy_blends(rpy_game *game, const rpy_line *with) {
    rpy_scan scan = rpy_scan_of(game, with->text + strlen("with"));
    transition how = read_transition(game, rpy_operand(&scan));
    return how.kind == BLENDS && how.seconds > 0;
}

static const char *with_of(rpy_game *game, const transition *how) {
    if (how->picture) return rpy_print(game, "mask:%s", rpy_copy(game, how->picture));
    if (!how->mask) return how->with;
    const char *elements =
        rpy_print(game, "%s\n<rect width=\"1\" height=\"1\" fill=\"url(#a)\"/>\n", how->mask);
    return rpy_print(game, "mask:%s", rpy_draw(game, how->with, elements));
}

static void settle(rpy_writer *self, rpy_change *change, const char *more) {
    *change = (rpy_change){.text = rpy_print(self->game, "<<%s %s>>", change->text, more)};
}

/* The transition goes on the last change, and a Hold keeps the others out of sight until then. */
static void blend(rpy_writer *self, const transition *how) {
    rpy_game *game = self->game;
    uint32_t count = 0, last = 0;
    BT_EACH (i, self->changes)
        if (self->changes.at[i].kind) count++, last = i;
    if (!count) {
        last = self->changes.count;
        const char *id = rpy_prop(game, "nothing", cJSON_CreateObject());
        rpy_direct(self, (rpy_change){RPY_LEAVES, rpy_print(game, "Hide %s", id)});
    }
    settle(self, &self->changes.at[last],
           rpy_print(game, "with=%s %s", rpy_quote(game, with_of(game, how)),
                     rpy_seconds(game, how->seconds)));
    if (count > 1) rpy_hold(self);
}

static const char *place_beyond(rpy_game *game, const char *side, const rpy_change *change) {
    if (bt_is_among(side, "left right")) return rpy_print(game, "off%s", side);
    double x = isnan(change->x) ? game->size[0] / 2 : change->x;
    return *side == 't' ? rpy_place(game, "above", x, 0)
                        : rpy_place(game, "below", x, 2 * game->size[1]);
}

static void move(rpy_writer *self, const transition *how) {
    rpy_game *game = self->game;
    bool has_waited = false;
    for (uint32_t i = self->changes.count; i--;) {
        rpy_change *change = &self->changes.at[i];
        const char *more = change->kind == RPY_CHANGES ? "" : NULL;
        if (change->kind == RPY_ENTERS && how->enters)
            more = rpy_print(game, "from=%s ", place_beyond(game, how->enters, change));
        if (more) more = rpy_print(game, "%seasing=%s", more, how->easing);
        if (change->kind == RPY_LEAVES && how->leaves)
            more = rpy_print(game, "to=%s", place_beyond(game, how->leaves, change));
        if (!more) continue;
        settle(self, change,
               rpy_print(game, "%s %s%s", more, rpy_seconds(game, how->seconds),
                         has_waited ? "" : " wait=true"));
        has_waited = true;
    }
}

void rpy_tell_with(rpy_writer *self, rpy_line *line, const rpy_expr *expr) {
    transition how = read_transition(self->game, expr);
    rpy_leave_head(self, line, how.kind ? how.fault : "Butai has no such transition");
    if (how.kind == BLENDS && how.seconds > 0) blend(self, &how);
    if (how.kind == MOVES) move(self, &how);
    rpy_flush(self);
    const char *time = rpy_seconds(self->game, how.seconds);
    if (how.kind == SHAKES) rpy_write(self, "<<Shake %s>>", time);
    if (how.kind >= SHAKES) rpy_write(self, "<<Wait %s>>", time);
}
