#include "renpy/order.h"

#include "renpy/files.h"

#include <math.h>

const rpy_tag *rpy_lowest_above(const rpy_stage *stage, const rpy_sprite *sprite) {
    const rpy_sprite *lowest = NULL;
    for (const rpy_sprite *at = stage->sprites; at < stage->sprites + stage->count; at++)
        if (at->tag != sprite->tag && at->presence != RPY_HIDDEN && at->zorder > sprite->zorder &&
            (!lowest || at->zorder < lowest->zorder))
            lowest = at;
    return lowest ? lowest->tag : NULL;
}

/* Each goes just behind it, so the lowest goes first. */
const char *rpy_raise(rpy_writer *self, const rpy_sprite *sprite) {
    const rpy_stage *stage = &self->stage;
    bool is_sure = !stage->is_open, is_done[RPY_MOST_SPRITES] = {0};
    for (;;) {
        const rpy_sprite *next = NULL;
        for (uint32_t i = 0; i < stage->count; i++) {
            const rpy_sprite *at = &stage->sprites[i];
            if (is_done[i] || at->tag == sprite->tag || at->presence == RPY_HIDDEN ||
                at->zorder > sprite->zorder)
                continue;
            if (at->presence == RPY_EITHER || isnan(at->zorder))
                is_sure = false;
            else if (!next || at->zorder < next->zorder)
                next = at;
        }
        if (!next) return is_sure ? NULL : "it is not known who else is on stage, to go behind it";
        is_done[next - stage->sprites] = true;
        rpy_direct(self, (rpy_change){RPY_CUTS, rpy_print(self->game, "Show %s behind=%s",
                                                          rpy_id_of(self->game, next->tag),
                                                          rpy_id_of(self->game, sprite->tag))});
    }
}
