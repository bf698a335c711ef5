#include "player/cinema/sheet.h"

#include "core/request.h"
#include "load/late.h"
#include "object/property.h"
#include "view/sheet.h"

#include <math.h>

#define KEY(name) BT_BIT(BT_KEY_##name)

/* What a sheet begins again for. */
typedef struct {
    bt_grid grid;
    double frame, fps;
    bool loops;
    bt_handle picture; /* 0 for a loop, which goes on through a change of look */
} run;

typedef struct {
    bt_thing thing; /* a tie of its object */
    run run;
} sheet;

/* A script may be between two keys that fit each other, so a fault is judged again at rest. */
typedef struct {
    bt_request request; /* a tie of its object */
    const bt_object *object;
} inquiry;

static double number_of(const bt_object *object, bt_key key) {
    return bt_json_number(object->data, bt_key_name(key), 0);
}

/* The first layer whose fault is yet to be reported, or NULL. */
static bt_resource *miscut_layer(const bt_object *object, bt_error *error) {
    const bt_json *frames = bt_object_value(object, BT_KEY_FRAMES);
    if (!frames || object->coming.count) return NULL;
    BT_EACH (i, object->layers) {
        bt_resource *layer = object->layers.at[i];
        if (layer->miscut) continue;
        if (!bt_sheet_check_grid(frames, layer->pixels, error) ||
            (i == 0 && !bt_sheet_check_frame(frames, number_of(object, BT_KEY_FRAME), error)))
            return layer;
    }
    return NULL;
}

static bool inquire(bt_core *core, void *request) {
    bt_error error = {0};
    bt_resource *layer = miscut_layer(((inquiry *)request)->object, &error);
    if (!layer) return bt_resolve(core, request, NULL);
    layer->miscut = true;
    bt_error_place(&error, layer->path, 0, 0);
    return bt_reject(core, request, &error);
}

static void look_for_faults(bt_core *core, bt_object *object) {
    bt_error error = {0};
    if (!miscut_layer(object, &error)) return;
    bt_error_clear(&error);
    inquiry *self = bt_request_new(core, sizeof *self, &object->actor.thing.ties, inquire, NULL);
    self->object = object;
}

static run run_of(const bt_object *object) {
    bt_grid grid = bt_sheet_grid(bt_object_value(object, BT_KEY_FRAMES));
    double frame = floor(number_of(object, BT_KEY_FRAME)), last = grid.columns * grid.rows - 1;
    bool loops = object->numbers[BT_KEY_LOOP] != 0;
    return (run){grid, frame < last ? frame : last, number_of(object, BT_KEY_FPS), loops,
                 loops ? 0 : bt_id(bt_object_image(object))};
}

static bool is_same(run a, run b) {
    return a.grid.columns == b.grid.columns && a.grid.rows == b.grid.rows && a.frame == b.frame &&
           a.fps == b.fps && a.loops == b.loops && a.picture == b.picture;
}

static sheet *sheet_of(const bt_object *object) {
    BT_EACH_INSIDE (sheet, tie, object->actor.thing.ties)
        if (tie->thing.kind == BT_SHEET) return tie;
    return NULL;
}

void bt_sheet_follow(bt_core *core, bt_object *object, uint64_t dirty) {
    assert(bt_late_is_here(core, BT_CINEMA));
    if (!(dirty & (KEY(FRAMES) | KEY(FRAME) | KEY(FPS) | KEY(LOOP) | KEY(FIT) | KEY(SRC) |
                   KEY(OVERLAYS) | KEY(ENABLED))))
        return;
    sheet *self = sheet_of(object);
    bool is_shown = object->layers.count && bt_object_is_on(object);
    /* The picture in view keeps its own frames until the next has come. */
    if (self && is_shown && object->coming.count) return;

    bool is_wanted = is_shown && bt_object_value(object, BT_KEY_FRAMES);
    run wanted = run_of(object);
    if (self && !(is_wanted && is_same(self->run, wanted))) {
        bt_thing_free(core, self);
        self = NULL;
    }
    if (!is_wanted) return;
    if (!self) self = bt_thing_new(core, sizeof *self, BT_SHEET, &object->actor.thing.ties, NULL);
    self->run = wanted;
    look_for_faults(core, object);
    double grid[] = {wanted.grid.columns, wanted.grid.rows};
    bt_emit_motion(core, core->paused, core->reduced_motion);
    bt_emit_sheet(core, bt_id(self), bt_id(object), BT_NUMBERS(grid), wanted.frame, wanted.fps,
                  wanted.loops, bt_object_text(object, BT_KEY_FIT));
}
