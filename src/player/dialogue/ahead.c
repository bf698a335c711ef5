#include "player/dialogue/ahead.h"

#include "load/definition.h"
#include "load/late.h"
#include "player/action/prefetch.h"
#include "player/dialogue/portraits.h"
#include "player/dialogue/state.h"
#include "player/direction/cast.h"
#include "player/rooms/hotspots.h"
#include "scene/preload.h"
#include "yarn/walk.h"

enum { STATEMENTS_AHEAD = 48 };

static void prefetch_action(bt_core *core, bt_forecast *forecast, const bt_action *action) {
    bt_binding arguments;
    if (!bt_action_bind(core, action, &arguments)) return;
    if (arguments.declaration == bt_declaration_of(BT_ACTION_BOX)) bt_emit_needs_pages(core);
    if (!action->of_tags || arguments.look[0]) bt_action_prefetch(core, forecast, action);
    if (bt_late_is_here(core, BT_RARE)) bt_portrait_prefetch(core, forecast, &arguments);
}

static void prefetch_tags(bt_core *core, bt_forecast *forecast, const bt_statement *statement) {
    if (statement->kind != BT_IS_LINE) return;
    bt_line line = bt_render_statement(statement, BT_UNKNOWN_VALUE);
    bt_action show = bt_look_of_tags(core, line.speaker, statement->tags);
    if (show.name) prefetch_action(core, forecast, &show);
    bt_action_free(&show);
    bt_line_free(&line);
}

static void prefetch(bt_core *core, bt_forecast *forecast, const bt_statement *statement) {
    prefetch_tags(core, forecast, statement);
    bt_actions actions = bt_literal_actions(statement);
    BT_EACH (i, actions) prefetch_action(core, forecast, &actions.at[i]);
    bt_actions_free(&actions);
}

void bt_prefetch_ahead(bt_core *core) {
    bt_dialogue *dialogue = bt_dialogue_of(core);
    const bt_machine *machine = dialogue->director.story.machine;
    const bt_statement *present = machine->now.cues.count ? machine->now.cues.at->statement : NULL;
    bt_walk walk = {0};
    if (present && cJSON_IsTrue(bt_project_key(core, "predict"))) {
        BT_PUSH(walk, present); /* it may end in a switch */
        bt_walk_ahead(machine, STATEMENTS_AHEAD, &walk);
        if (dialogue->director.phase == BT_EXPLORING && bt_late_is_here(core, BT_EXPRESSIONS))
            bt_hotspots_walk(core, &walk);
    } else if (present && present->node != dialogue->guessed) {
        bt_walk_title(machine->program, present->node->title, &walk);
    }
    dialogue->guessed = present ? present->node : NULL;

    bt_forecast forecast = {0};
    if (walk.count) bt_guesses_doubt(core);
    BT_EACH (i, walk) prefetch(core, &forecast, walk.at[i]);
    bt_guesses_drop_doubted(core);
    cJSON_Delete(forecast.looks);
    BT_FREE(walk);
}
