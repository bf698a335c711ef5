/* The characters' `side` portraits, which take their looks from Show and from the tags of lines.
 * A module with no story has stand-ins for these. */
#pragma once

#include "player/action/act.h"

/* Adds the pictures that an action would give a portrait. */
void bt_portrait_needs(const bt_act *act, bt_resource *needs);
/* Gives it them. It comes before the Show changes the sprite. */
void bt_portrait_follow(const bt_act *act);
