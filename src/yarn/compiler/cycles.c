/* Finds smart variables that are computed from themselves, by a search with its own stack. */
#include "yarn/compiler/compiler.h"

enum { UNSEEN, OPEN, DONE };

void bt_check_cycles(bt_compiler *c) {
    const bt_program *program = c->program;
    uint8_t *states = bt_alloc(program->variables.count);
    BT_ARRAY(uint32_t) path = {0}; /* the next instruction of each open declaration */
    BT_EACH (i, program->variables) {
        if (!program->variables.at[i]->smart || states[i]) continue;
        states[i] = OPEN;
        BT_PUSH(path, program->variables.at[i]->code);
        while (path.count) {
            const bt_instruction *at = &program->code.at[BT_LAST(path)++];
            if (at->op == BT_OP_YIELD) {
                states[at->variable->index] = DONE;
                path.count--;
            }
            if (at->op != BT_OP_LOAD || !at->variable->smart) continue;
            uint8_t *state = &states[at->variable->index];
            if (*state == OPEN)
                bt_refuse(c, &at->origin, "%s is computed from itself; break the loop here",
                          at->variable->name);
            if (*state != UNSEEN) continue;
            *state = OPEN;
            BT_PUSH(path, at->variable->code);
        }
    }
    BT_FREE(path);
    free(states);
}
