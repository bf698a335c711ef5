/* What cameras see, as lists for the glue to paint on a canvas (Picture in web/wasm/values.ts). */
#pragma once

#include "object/world.h"

/* Puts the list of what is on the stage: the current scene, then those attached to the stage. */
void bt_picture_put_stage(bt_wire *wire, bt_core *core);
/* Whether any scene has a camera that is enabled. */
bool bt_picture_any_camera(const bt_core *core);
/* Paints each camera that has a target. */
void bt_picture_paint_targets(bt_core *core);
