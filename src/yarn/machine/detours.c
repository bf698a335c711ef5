#include "yarn/machine/detours.h"

#include "yarn/machine/state.h"
#include "yarn/machine/wait.h"

/* How many new detours may lie between a node and the lines that were cut out of it. */
enum { MOST_NEW = 8 };

/* A button chose the node of a detour from a wait, so that is the one that the save was in. */
static bool leads_to(const bt_statement *from, const bt_title *title, const bt_title *old) {
    if (bt_is_wait(from)) return title == old;
    return from->kind == BT_IS_DETOUR && (!from->target || bt_equal(from->target, title->name));
}

/* The detour to a node from `old`; else the story's one way into it, if that is a detour. */
static const bt_statement *way_into(const bt_program *program, const bt_title *title,
                                    const bt_title *old) {
    const bt_statement *way = NULL;
    uint32_t count = 0;
    BT_EACH (i, program->statements) {
        const bt_statement *from = program->statements.at[i];
        if (!bt_equal(from->target, title->name)) continue;
        way = from->kind == BT_IS_DETOUR ? from : NULL;
        count = from->node->title == old ? 1 : count + 1;
        if (from->node->title == old) break;
    }
    return count == 1 ? way : NULL;
}

static bool lead(bt_machine *machine, const bt_title *title, const bt_title *old, int depth) {
    uint32_t *count = &machine->now.detours;
    if (*count && leads_to(bt_detour(machine, *count - 1), title, old)) return false;
    for (uint32_t level = *count; level--;) {
        if (bt_detour(machine, level)->node->title != title) continue;
        *count = level;
        return true;
    }
    const bt_statement *way =
        title != old && depth < MOST_NEW ? way_into(machine->program, title, old) : NULL;
    if (!way) return false;
    bool dropped = lead(machine, way->node->title, old, depth + 1);
    if (*count < BT_MAX_DETOURS) bt_push_detour(machine, way);
    return dropped;
}

bool bt_detours_lead_to(bt_machine *machine, const bt_title *title, const bt_title *old) {
    return lead(machine, title, old, 0);
}
