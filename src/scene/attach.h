/* Scenes beside the current one: over the stage, in an object, or in any element of the page. */
#pragma once

#include "scene/arrival.h"

/* Loads and mounts a scene, and resolves to its handle once it has started. A scene that is already
 * attached to that target is not attached twice. */
bt_request *bt_attach(bt_core *core, bt_resource *definition, bt_target target,
                      bt_attach_options options);
/* Whether such a request, which may be NULL, has yet to build its scene. */
bool bt_attach_loading(const bt_request *request);

/* Detaches a scene from one target, or with NULL from all, even if it is still loading. */
void bt_detach(bt_core *core, const bt_resource *definition, const bt_target *target);
/* Detaches those that are not persistent, or all. */
void bt_detach_all(bt_core *core, bool all);
/* Detaches those that a game attached: now, or with the scene that the next switch removes. */
void bt_detach_game(bt_core *core, bool now);
/* Gives up the attachments that a game in play asked for, and that are still loading. */
void bt_attach_cancel_game(bt_core *core);
