/* Adds the files that are shown and played to seen.h's set.
 *
 * It is in BT_OPENING, which every story has fetched as it begins. A project with a gallery, and a
 * story that calls seen(), wait for that part. In any other, a picture that has come and gone
 * before the part is here is missed. */
#pragma once

#include "core/core.h"

/* Stores the pictures that have come into view, and the tracks that play. */
void bt_sightings_note(bt_core *core);
