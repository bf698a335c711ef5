/* Chooses among the lines or nodes of a group whose conditions hold. */
#include "yarn/machine/state.h"

/* Above 0 if `a` is more salient than `b`, and 0 if they tie. */
static double compare(const bt_machine *machine, const bt_statement *a, const bt_statement *b) {
    if (machine->saliency == BT_FIRST) return 0;
    double fresher = bt_counter(machine, b->counter) - bt_counter(machine, a->counter);
    if (machine->saliency != BT_BEST && fresher != 0) return fresher;
    return (double)a->complexity - b->complexity;
}

const bt_statement *bt_select(bt_machine *machine) {
    const bt_statement *best = NULL;
    uint32_t ties = 0;
    BT_EACH (i, machine->candidates) {
        const bt_statement *candidate = machine->candidates.at[i];
        double lead = best ? compare(machine, candidate, best) : 1;
        if (lead > 0) {
            best = candidate;
            ties = 1;
        } else if (lead == 0 && machine->saliency == BT_RANDOM_BEST_LEAST_RECENT) {
            /* The nth that ties wins one time in n, which gives each the same chance. */
            ties++;
            if (bt_random(machine) * ties < 1) best = candidate;
        }
    }
    machine->candidates.count = 0;
    return best;
}
