#include "player/direction/places.h"

#include "base/suggest.h"
#include "file/path.h"
#include "load/definition.h"
#include "object/property.h"
#include "time/tween.h"
#include "view/camera.h"
#include "view/sheet.h"

#include <math.h>

static const struct {
    const char *name;
    bt_place place;
} built_in[] = {
    {"farleft", {BT_IN_VIEW, 0.1, 0}},  {"left", {BT_IN_VIEW, 0.25, 0}},
    {"center", {BT_IN_VIEW, 0.5, 0}},   {"right", {BT_IN_VIEW, 0.75, 0}},
    {"farright", {BT_IN_VIEW, 0.9, 0}}, {"offleft", {BT_OFF_LEFT, 0, 0}},
    {"offright", {BT_OFF_RIGHT, 1, 0}},
};

bool bt_place_named(const bt_core *core, const bt_json *own, const char *name, bt_place *place,
                    bt_error *error) {
    bt_suggestion suggestion = {.wrong = name};
    const bt_json *maps[] = {own, bt_project_key(core, "places")};
    for (size_t i = 0; i < BT_COUNT(maps); i++)
        BT_JSON_EACH (point, maps[i]) {
            *place = (bt_place){BT_IN_SCENE, bt_json_at(point, 0, 0), bt_json_at(point, 1, 0)};
            if (bt_equal_folded(point->string, name)) return true;
            bt_suggest(&suggestion, point->string);
        }
    for (size_t i = 0; i < BT_COUNT(built_in); i++) {
        *place = built_in[i].place;
        if (bt_equal_folded(built_in[i].name, name)) return true;
        bt_suggest(&suggestion, built_in[i].name);
    }
    bt_fail(error, BT_INVALID, "no place '%s'", name);
    return bt_error_mend(error, &suggestion,
                         "use farleft, left, center, right, farright, offleft or offright, or add "
                         "it to 'places'");
}

bool bt_place_for(const bt_act *act, const bt_object *object, const char *name, bt_place *place) {
    if (object && bt_has_trait(object, BT_VIEWS))
        return bt_fail(act->error, BT_INVALID, "a camera stands at no place; give x and y");
    const bt_scene *scene = object ? object->actor.scene : act->scene;
    const bt_json *own = scene->level ? bt_json_get(scene->level->json, "places") : NULL;
    if (!own) own = bt_json_get(scene->definition->json, "places");
    return bt_place_named(act->core, own, name, place, act->error);
}

static double at_rest(const bt_object *camera, bt_key key) {
    return camera ? bt_tweens_goal(&camera->actor.thing, &camera->numbers[key])
                  : bt_key_default(key);
}

/* As it is given, or else as its picture or one frame of that has it. A side that cannot be known
 * is 0. */
static void measure(bt_core *core, const bt_object *object, double size[2]) {
    const bt_json *source = bt_object_value(object, BT_KEY_SRC);
    const bt_resource *picture =
        source ? bt_resource_of(core, bt_source_media(object->type, source), source) : NULL;
    double own[2] = {picture ? picture->pixels[0] : 0, picture ? picture->pixels[1] : 0};
    bt_grid grid = bt_sheet_grid(bt_object_value(object, BT_KEY_FRAMES));
    own[0] /= grid.columns;
    own[1] /= grid.rows;
    double given[2] = {object->numbers[BT_KEY_WIDTH], object->numbers[BT_KEY_HEIGHT]};
    for (int i = 0; i < 2; i++) {
        bool follows = !isnan(given[1 - i]) && own[1 - i] > 0;
        size[i] = !isnan(given[i]) ? given[i] : own[i] * (follows ? given[1 - i] / own[1 - i] : 1);
    }
}

void bt_place_locate(bt_core *core, const bt_object *object, bt_place place, double scale,
                     double point[2]) {
    const bt_scene *scene = object->actor.scene;
    const bt_object *camera = bt_camera_main(scene);
    double stage[2], size[2];
    bt_definition_size(core, scene->definition, stage);
    measure(core, object, size);
    point[0] = place.x;
    point[1] = place.y;
    if (place.kind != BT_IN_SCENE) {
        point[0] = at_rest(camera, BT_KEY_X) + stage[0] * place.x;
        point[1] = at_rest(camera, BT_KEY_Y) + stage[1];
    }
    if (place.kind == BT_OFF_LEFT || place.kind == BT_OFF_RIGHT) {
        double zoom = at_rest(camera, BT_KEY_ZOOM);
        double margin = zoom < 1 ? stage[0] * (1 / zoom - 1) / 2 : 0;
        double reach = margin + (size[0] > 0 ? size[0] : stage[0]) * fabs(scale) / 2;
        point[0] += place.kind == BT_OFF_LEFT ? -reach : reach;
    }
    const bt_json *anchor = bt_object_value(object, BT_KEY_ANCHOR);
    point[0] += (bt_json_at(anchor, 0, 0) - 0.5) * size[0] * scale;
    point[1] += (bt_json_at(anchor, 1, 0) - 1) * size[1] * scale;
}
