/* The places where a game can stand, each kept once. */
#pragma once

#include "tester/state.h"

/* Makes the first, which is before the start. */
void bt_stations_open(bt_tester *t);
void bt_stations_free(bt_tester *t);

/* Ends the play where the player stands now. */
void bt_station_arrive(bt_tester *t, bt_stand_kind kind);

/* Where it is in the story. The story must be running there. */
const bt_origin *bt_station_origin(const bt_tester *t, const bt_station *station);
