#include "scene/route.h"

#include "load/definition.h"
#include "object/build.h"
#include "object/removal.h"
#include "object/tree.h"
#include "scene/level.h"
#include "scene/level_request.h"

#include <assert.h>

/* What that visit has built before is not built again. */
static void resume_visit(bt_core *core, bt_scene *scene, uint32_t visit) {
    scene->level = bt_visit_level(core, scene->route, visit);
    for (bt_object *object = bt_tree_first(scene); object; object = bt_tree_next(object, NULL)) {
        if (object->visit != visit) continue;
        object->origin = object->first_origin;
        object->first_origin = 0;
    }
}

/* Gathers the persistent objects of every visit before the present one. No hook runs. */
static void retrace(bt_core *core, bt_scene *scene) {
    for (uint32_t visit = 0;; visit++) {
        resume_visit(core, scene, visit);
        scene->retracing = visit != bt_visit_present(scene);
        if (!scene->retracing) return;
        if (bt_definition_usable(bt_level_of(scene))) bt_build_scene(core, scene);
        bt_remove_objects(core, scene, false);
        BT_EACH_INSIDE (bt_object, object, scene->removed) {
            if (object->actor.life != BT_UNMADE) continue;
            scene->removed_count--;
            bt_thing_free(core, object);
        }
        bt_visit_end(scene, visit);
        /* Among those with one id, what a later visit built came later. */
        for (bt_object *at = bt_tree_first(scene); at; at = bt_tree_next(at, NULL))
            if (at->first_origin && at->visit > visit) bt_tree_refile(core, at);
    }
}

static void rebuild_restored(bt_core *core, void *thing, int generation) {
    bt_scene *scene = thing;
    if (!scene->departure && scene->generation == generation) retrace(core, scene);
    bt_level_rebuild(core, scene, generation);
}

/* The objects of the visits that both routes begin with stay, as a script may be holding them. */
static void go_back(bt_core *core, bt_level_request *self) {
    bt_scene *scene = self->scene;
    const bt_json *route = self->route;
    uint32_t shared = 0;
    BT_JSON_EACH (entry, route) {
        if (!bt_json_equal(entry, cJSON_GetArrayItem(scene->route, (int)shared))) break;
        shared++;
    }
    bt_visit_end(scene, bt_visit_present(scene));
    for (bt_object *object = bt_tree_first(scene); object; object = bt_tree_next(object, NULL))
        if (object->first_origin && object->visit > shared) object->numbers[BT_KEY_PERSISTENT] = 0;
    bt_level_clear(core, scene, false);
    bt_level_set_route(core, scene, route);
    scene->quiet = true; /* so that the scenes in it begin no node */
    bt_then(core, rebuild_restored, scene, ++scene->generation);
}

bool bt_level_restore(bt_core *core, bt_scene *scene, const bt_json *route, bool at_start) {
    bt_level_request *self = bt_level_request_new(core, scene, 0);
    bt_request_hurry(core, self);
    if (bt_json_equal(route, scene->route)) return false;
    self->at_start = at_start;
    self->replace = go_back;
    self->route = bt_json_copy(route);
    bt_resource *level = bt_route_last_level(core, route);
    bt_bundle_open(core, &self->bundle, level ? level : scene->definition, BT_WHOLE);
    return true;
}

void bt_level_begin_with(bt_core *core, bt_scene *scene, const bt_json *route, bool at_start) {
    assert(!scene->count && scene->phase == BT_BUILT);
    bt_resource *level = bt_route_last_level(core, route);
    if (!level) return;
    bt_bundle *bundle = &scene->level_bundle;
    bt_bundle_open(core, bundle, level, BT_WHOLE);
    if (!bt_definition_usable(level) || !bt_level_fits(core, scene, bundle)) {
        bt_bundle_close(core, bundle);
        return;
    }
    bt_level_set_route(core, scene, route);
    retrace(core, scene);
    scene->level_at_start = at_start;
    scene->level_restored = true;
}
