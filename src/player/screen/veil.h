/* Keeps objects out of sight until the pictures that their expressions have chosen are there, or
 * for at most `loadTimeout`. A switch waits for the veils instead. They hide nothing else: what is
 * under one is active, so the state of a game does not depend on its network. */
#pragma once

#include "object/world.h"

/* Veils an object and its children, if they turn out to lack anything. */
void bt_veil_object(bt_core *core, bt_object *object);
/* The same for all that a scene's file has just built, which then appears as one. */
void bt_veil_scene(bt_core *core, bt_scene *scene);
/* Draws and lifts them, once every object has asked for its picture. Returns whether any moved. */
bool bt_veils_run(bt_core *core);
