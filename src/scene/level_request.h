/* What level.c shares with route.c. */
#pragma once

#include "scene/stage.h"

typedef struct bt_level_request {
    bt_request request; /* a tie of the scene */
    bt_scene *scene;
    bt_bundle bundle;
    uint32_t redirects;
    bool at_start;
    bt_json *route; /* the one that it brings back, if any */
    /* Once the bundle has loaded: clears the scene, and puts its rebuilding on the agenda. */
    void (*replace)(bt_core *core, struct bt_level_request *self);
} bt_level_request;

/* It takes the place of the one under way. Until its bundle is opened, it only resolves. */
bt_level_request *bt_level_request_new(bt_core *core, bt_scene *scene, uint32_t redirects);
/* Whether the level of an open bundle can take the place of the scene's objects. */
bool bt_level_fits(const bt_core *core, const bt_scene *scene, bt_bundle *bundle);
/* A task for a scene. `generation` tells whether a hook has since begun another restart or level,
 * which then wins. */
void bt_level_rebuild(bt_core *core, void *thing, int generation);

/* A scene's own definition is its visit 0, and those of its route count from 1. */
uint32_t bt_visit_present(const bt_scene *scene);
bt_resource *bt_visit_level(bt_core *core, const bt_json *route, uint32_t visit);
bt_resource *bt_route_last_level(bt_core *core, const bt_json *route);
/* Notes which visit built each object. Returns whether this one has left the scene with other
 * objects of a file than the last did, or with the same in another order. */
bool bt_visit_end(bt_scene *scene, uint32_t visit);
