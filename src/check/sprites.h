/* Actions on an object that only a Show or a Background makes, where none can have made it. */
#pragma once

#include "action/binding.h"
#include "check/actions.h"

/* Notes what a built-in action makes, needs and clears away. `has_picture` if it names one. */
void bt_sprites_note(bt_survey *survey, const bt_action_site *site, const bt_binding *arguments,
                     bool has_picture);
/* Notes an action that may make anything: the author's, or a computed one. */
void bt_sprites_note_unknown(bt_survey *survey, const bt_action_site *site);
/* Once every action has been noted. */
void bt_sprites_check(bt_survey *survey);
