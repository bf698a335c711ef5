/* The files that an action needs, as the types of its parameters tell. */
#pragma once

#include "action/binding.h"
#include "object/world.h"

/* The path of the picture that it shows, which the caller frees; NULL if it shows none. */
char *bt_action_picture(const bt_core *core, const bt_binding *arguments);
/* Its sounds as a list to choose from, which the caller frees; NULL if it plays none. */
bt_json *bt_action_sounds(const bt_binding *arguments);
