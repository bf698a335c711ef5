#include "director/ahead.h"

#include "yarn/walk.h"

enum { STATEMENTS_AHEAD = 48 };

void bt_ahead_put(bt_director *d, bt_wire *wire) {
    const bt_machine *machine = d->story.machine;
    const bt_node *node = machine->now.cues.count ? machine->now.cues.at->statement->node : NULL;
    bt_walk walk = {0};
    if (d->settings.predict && node) {
        BT_PUSH(walk, machine->now.cues.at->statement); /* it may end in a switch */
        bt_walk_ahead(machine, STATEMENTS_AHEAD, &walk);
    } else if (node && node != d->guessed) {
        bt_walk_title(machine->program, node->title, &walk);
    }
    d->guessed = node;

    bt_put(wire, "[");
    BT_EACH (i, walk) {
        bt_actions actions = bt_literal_actions(walk.at[i]);
        BT_EACH (j, actions) {
            bt_json *words = bt_action_words(&actions.at[j]);
            bt_put_json(wire, words);
            cJSON_Delete(words);
        }
        bt_actions_free(&actions);
    }
    bt_put(wire, "]");
    BT_FREE(walk);
}
