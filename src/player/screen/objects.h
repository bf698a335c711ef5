/* Takes the objects with expressions as they are built or changed, and binds them. */
#pragma once

#include "core/core.h"

/* Binds those that are new. Until the story can be compiled, it sets them aside. Returns whether it
 * has asked for the story. */
bool bt_objects_bind(bt_core *core);
/* Gives their keys the values that the watches have heard. Returns whether anything happened. */
bool bt_objects_apply(bt_core *core);
