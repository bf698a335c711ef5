/* The characters' `side` portraits, which take their looks from Show and from the tags of lines.
 * They are BT_RARE, which casting.c has a cast with any wait for. A module with no story has
 * stand-ins for the first two. */
#pragma once

#include "director/book.h"
#include "player/action/act.h"
#include "player/action/prefetch.h"

/* Adds the pictures that an action would give a portrait. */
void bt_portrait_needs(const bt_act *act, bt_resource *needs);
/* Gives it them. It comes before the Show changes the sprite. */
void bt_portrait_follow(const bt_act *act);
/* Guesses at the pictures of a Show that is ahead. */
void bt_portrait_prefetch(bt_core *core, const bt_forecast *forecast, const bt_binding *show);
/* The paths of a speaker's layers, which the caller frees. */
bt_json *bt_portrait_of_page(const bt_core *core, const bt_json *character, const bt_page *page);
/* The section "portraits"; NULL for a cast with none. */
bt_json *bt_portraits_save(const bt_core *core);
