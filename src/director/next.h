/* Moves the story on as far as its next note. */
#pragma once

#include "director/director.h"

/* What the note points to is valid until the director is next used. */
bt_director_note bt_director_next(bt_director *director);
