/* The whole stage as JSON, and back: the part of a save, and of a step back, that is not story.
 *
 *   { "scene": name, "definition": only for a scene that was made from code,
 *     "objects": [{ "id", ...the keys that the story changed }], "camera", "fog", "ambient",
 *     "nested":   [{ "scene", "objects", ... }]  those inside which the story changed something,
 *     "attached": [{ "scene", "target": an object's id, "persistent", "objects", ... }],
 *     "sounds":   [{ "channel", "src", "volume", "scenic": it ends with its scene }]  the loops }
 */
#pragma once

#include "scene/stage.h"

/* The caller frees it. */
bt_json *bt_stage_capture(bt_core *core);
/* NULL if a capture would be whole now. Between two scenes, or during a restaging, a request that
 * resolves when that is over. */
bt_request *bt_stage_await_capture(bt_core *core);

/* Checks a capture and loads all that it needs, and only then changes the stage: a failure changes
 * nothing. The current scene is kept if it is the captured one and not `fresh`; else this is a
 * switch with `options`, and no `dialogue` key begins a node. Resolves to true, or to false if
 * another switch overtook it. */
bt_request *bt_restage(bt_core *core, const bt_json *state, const bt_json *options, bool fresh,
                       bt_error *error);
