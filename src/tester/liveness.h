/* Which of the tracked slots may yet be read before they are written, from each instruction and on
 * each scene. Two states that differ only in the others have the same future. The persistent
 * ones are always live, whatever this says. */
#pragma once

#include "tester/relevance.h"

/* A bit for each tracked slot, in `words` words. */
typedef uint64_t bt_bits;

typedef struct {
    const bt_scenery *scenery;
    uint32_t words;
    bt_bits *live; /* for each instruction, and then twice for each scene */
} bt_liveness;

void bt_liveness_find(bt_liveness *found, const bt_scenery *scenery, const bt_relevance *relevance,
                      const bt_json *project);
void bt_liveness_free(bt_liveness *liveness);

/* Adds what is live from an instruction until its node returns. */
void bt_liveness_add_code(const bt_liveness *liveness, uint32_t at, bt_bits *bits);
/* Adds what is live because a scene is on the stage. */
void bt_liveness_add_scene(const bt_liveness *liveness, const char *name, bt_bits *bits);

static inline bool bt_bits_have(const bt_bits *bits, uint32_t number) {
    return bits[number / 64] >> number % 64 & 1;
}

static inline void bt_bits_add(bt_bits *bits, uint32_t number) {
    bits[number / 64] |= (bt_bits)1 << number % 64;
}
