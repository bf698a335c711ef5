#include "sim/sim.h"

/* SplitMix64. */
unsigned sim_draw_from(uint64_t *random, unsigned bound) {
    uint64_t bits = *random += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return (unsigned)((bits ^ bits >> 31) % bound);
}

unsigned sim_draw(sim *self, unsigned bound) {
    return sim_draw_from(&self->random, bound);
}

bool sim_chance(sim *self, unsigned percent) {
    return percent && sim_draw(self, 100) < percent;
}
