#include "player/dialogue/ahead.h"

#include "load/definition.h"
#include "player/action/prefetch.h"
#include "player/dialogue/state.h"
#include "yarn/walk.h"

enum { STATEMENTS_AHEAD = 48 };

void bt_prefetch_ahead(bt_core *core) {
    bt_dialogue *dialogue = bt_dialogue_of(core);
    const bt_machine *machine = dialogue->director.story.machine;
    const bt_statement *present = machine->now.cues.count ? machine->now.cues.at->statement : NULL;
    bt_walk walk = {0};
    if (present && cJSON_IsTrue(bt_project_key(core, "predict"))) {
        BT_PUSH(walk, present); /* it may end in a switch */
        bt_walk_ahead(machine, STATEMENTS_AHEAD, &walk);
    } else if (present && present->node != dialogue->guessed) {
        bt_walk_title(machine->program, present->node->title, &walk);
    }
    dialogue->guessed = present ? present->node : NULL;

    BT_EACH (i, walk) {
        bt_actions actions = bt_literal_actions(walk.at[i]);
        BT_EACH (j, actions) bt_action_prefetch(core, &actions.at[j]);
        bt_actions_free(&actions);
    }
    BT_FREE(walk);
}
