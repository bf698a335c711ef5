/* What the files of this folder share. */
#pragma once

#include "core/thing.h"
#include "player/dialogue/state.h"

/* Made once the story has compiled and this part is here; a tie of the manager. */
typedef struct bt_lasting {
    bt_thing thing;
    bt_json *kept;   /* the record in force of each persistent variable that has one, by its name */
    bt_json *strays; /* a list of the records of no persistent variable of this release */
    bool watching;   /* the achievements, which are its ties */
} bt_lasting;

static inline bt_lasting *bt_lasting_of(const bt_core *core) {
    return bt_dialogue_of(core)->lasting;
}
