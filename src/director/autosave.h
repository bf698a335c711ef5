/* When to save to the slot `auto`. A title screen must never take the place of the last game. */
#pragma once

#include "director/director.h"

/* A page has just been added. */
void bt_autosave_at_page(bt_director *director, bool choice);
/* A scene has started. `title` is whether it is the project's start, end or splash. */
void bt_autosave_at_scene(bt_director *director, bool title);
void bt_autosave_at_hiding(bt_director *director);
