/* Places: the names of where a sprite may stand. */
#pragma once

#include "player/action/act.h"

typedef enum { BT_IN_SCENE, BT_IN_VIEW, BT_OFF_LEFT, BT_OFF_RIGHT } bt_place_kind;

/* Where the middle of a sprite's bottom edge goes. */
typedef struct {
    bt_place_kind kind;
    double x, y; /* BT_IN_SCENE has both; BT_IN_VIEW has an x that is a share of the width */
} bt_place;

/* Looks in `own`, which is a scene's `places` or NULL; then in the project's; then among those that
 * are built in. */
bool bt_place_named(const bt_core *core, const bt_json *own, const char *name, bt_place *place,
                    bt_error *error);
/* The same in play, for an object; NULL stands for one that the action is about to make. A camera
 * is refused, as the places in view would move with it. */
bool bt_place_for(const bt_act *act, const bt_object *object, const char *name, bt_place *place);

/* The `x` and `y` that put an object there, at this scale. A place in view follows the main camera
 * to where that will come to rest. */
void bt_place_locate(bt_core *core, const bt_object *object, bt_place place, double scale,
                     double point[2]);
