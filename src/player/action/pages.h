/* The pages of the player's menu, as Menu(page) names them. A page's menu knows its own, so this is
 * for a C program and for `butai check`. */
#pragma once

#include "base/json.h"

/* The page that `name` means in any letter case, as the menu spells it. A scene of the `project`'s
 * "menu" outranks a page of Butai's. Borrowed; NULL, with `error`, if there is none. */
const char *bt_menu_page(const bt_json *project, const char *name, bt_error *error);
