/* Hotspots: the buttons with Detour or Resume, which are live only while the story explores.
 *
 * This folder is late code:
 *
 *   explore.c  the actions Explore, Detour and Resume      set.c  the action Set
 *   press.h    what makes the actions of one press one step
 */
#pragma once

#include "object/world.h"
#include "yarn/walk.h"

/* Whether it is a hotspot that is not live. */
bool bt_hotspot_is_dormant(const bt_core *core, const bt_object *button);
/* Tells the page whether a button is. */
void bt_hotspot_present(bt_core *core, const bt_object *button);
/* Tells it of them all, if the wait has begun or ended. */
void bt_hotspots_follow(bt_core *core);
/* With the core at rest: offers the keyboard's focus to a button, if that has lost its place. */
void bt_hotspots_focus(bt_core *core);
/* Adds the first statements of each node that a button's Detour leads to. */
void bt_hotspots_walk(bt_core *core, bt_walk *walk);
