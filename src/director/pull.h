/* Moves the story on as far as its next note. */
#pragma once

#include "director/director.h"

/* Writes one note as a list, its code first: SLEEP if there is nothing to do yet. */
void bt_pull(bt_director *director, bt_wire *wire);
