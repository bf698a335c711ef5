/* All that the player and the scripts can see of a game at rest: the words, the history, the
 * variables, each scene with its objects' keys, and the loops that play. It is read from the page
 * and from the objects themselves, and never from a capture, which is what is on trial. */
#pragma once

#include "sim/sim.h"

typedef struct {
    uint64_t hash;
    unsigned number; /* under which a replay prints it */
} sim_sight;

sim_sight sim_look(sim *sim);
/* Ends the run unless they are the same. `what` says which two they are. */
void sim_require_same(sim_sight expected, sim_sight found, const char *what);

/* Whether the stage has what a save cannot tell apart, as it knows a scene by its name and by the
 * id of its host: the current scene twice, one scene in two hosts of one id, or an attached scene
 * whose host's id is in another scene too. */
bool sim_has_namesakes(sim *self);
