/* The code that chooses among the nodes of one title, and that tells whether any can run. */
#include "yarn/compiler/compiler.h"

void bt_emit_group(bt_compiler *c, bt_title *title) {
    bt_statement **statements = c->program->statements.at;
    title->entry = c->program->code.count;
    for (const bt_node *node = title->first; node; node = node->next) {
        bt_emit(c, BT_OP_GUARD, statements[node->first]);
        bt_emit(c, BT_OP_CANDIDATE, statements[node->first]);
    }
    bt_emit(c, BT_OP_SELECT, NULL);
    bt_emit(c, BT_OP_RETURN, NULL);

    title->probe = c->program->code.count;
    for (const bt_node *node = title->first; node; node = node->next) {
        bt_emit(c, BT_OP_GUARD, statements[node->first]);
        if (node != title->first) bt_emit(c, BT_OP_OR, NULL);
    }
    bt_emit(c, BT_OP_YIELD, NULL);
}
