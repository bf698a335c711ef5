/* Cameras: which one shows what, and from where. */
#pragma once

#include "object/world.h"

/* The enabled camera of least depth that has no target, or NULL. */
bt_object *bt_camera_main(const bt_scene *scene);
/* The camera that shows a root object on screen, or NULL. A camera that names the object's layer
 * comes before one that names no layers. */
bt_object *bt_camera_showing(const bt_object *root);
/* Whether a camera, on screen or with a target, draws a root object. */
bool bt_camera_sees(const bt_object *camera, const bt_object *root);
/* The enabled camera that draws after `previous` (NULL for the first), by ascending depth. */
bt_object *bt_camera_after(const bt_scene *scene, const bt_object *previous);

typedef struct {
    double viewport[4]; /* x, y, width and height */
    double matrix[6];   /* as in CSS, from the world into the viewport */
} bt_view;

typedef struct {
    double x, y, rotation, scale, anchor_x, anchor_y;
} bt_pose;

bt_view bt_camera_view(const bt_core *core, const bt_object *camera);
/* Where an object is drawn, with the parallax of `camera`, which may be NULL. */
bt_pose bt_camera_pose(const bt_object *camera, const bt_object *object);

/* An object's distance: its own `z` and that of its parents, up to a camera that carries it. */
double bt_object_distance(const bt_object *object);
