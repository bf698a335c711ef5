/* From opening the project to the end of the test. */
#include "tester/tester.h"

#include "api/json_text.h"
#include "tester/effects.h"
#include "tester/facts.h"
#include "tester/move.h"
#include "tester/probe.h"
#include "tester/remarks.h"
#include "tester/report.h"
#include "tester/sample.h"
#include "tester/search.h"
#include "tester/stations.h"
#include "tester/tableaus.h"
#include "tester/traps.h"
#include "tester/unreached.h"

/* A moment's effort; and all that a search is worth once it is known to leave states out. */
enum { MOMENT = 200000, STEP = 10, MOST_IN_VAIN = 40000000 };
enum { MOST_MEMORY = 300 << 20, MOST_WITH_SAMPLE = 450 << 20 }; /* beside that of the sets */

/* Without the keys that only cost time here: none of them decides what happens. */
static char *project_text(const bt_json *project) {
    static const char *const left_out[] = {"autosave", "predict", "locales",
                                           "gallery",  "voice",   "renamed"};
    bt_json *copy = bt_json_copy(project);
    for (size_t i = 0; i < BT_COUNT(left_out); i++) bt_json_set(copy, left_out[i], NULL);
    char *text = bt_json_print(copy);
    cJSON_Delete(copy);
    return text;
}

static void stand_in_for(bt_tester *t, const bt_actions *actions, bt_table *known) {
    BT_EACH (i, *actions) {
        const char *name = actions->at[i].name;
        if (bt_table_get(known, name)) continue;
        bt_table_set(known, bt_arena_text(&t->arena, name), t);
        if (bt_action_is_replay(name) || t->testee.defines_action(t->testee.context, name))
            butai_player_add_action(t->player, name);
    }
}

static void stand_in_for_actions(bt_tester *t) {
    bt_table known = {0};
    BT_EACH (i, t->scenery.scenes) stand_in_for(t, &t->scenery.scenes.at[i].actions, &known);
    BT_EACH (i, t->program->statements) {
        bt_actions actions = bt_code_actions(t->program->statements.at[i]);
        stand_in_for(t, &actions, &known);
        bt_actions_free(&actions);
    }
    bt_table_free(&known);
}

static void doubt_if_named(bt_tester *t, const char *name, const bt_origin *origin) {
    if (t->scripted || !origin->at || !t->testee.quotes(t->testee.context, name)) return;
    t->scripted = true;
    bt_remark_add(t, BT_REMARK_DOUBT, bt_site_of(origin),
                  "your code names %s, and does not run here", name);
}

/* The page around a stage may begin a node or set a variable, with no script in the project. */
static void look_for_code(bt_tester *t) {
    BT_EACH (i, t->program->titles) {
        const bt_title *title = t->program->titles.at[i];
        if (title->first)
            doubt_if_named(t, title->name, &t->program->statements.at[title->first->first]->origin);
    }
    BT_EACH (i, t->relevance.tracked) {
        const bt_variable *variable = t->relevance.tracked.at[i].variable;
        if (variable) doubt_if_named(t, variable->name, &variable->origin);
    }
}

bt_tester *bt_tester_new(const bt_testee *testee, bt_error *error) {
    bt_tester *t = bt_alloc(sizeof *t);
    t->testee = *testee;
    t->project = project_text(testee->project);
    t->play.over = true;
    bt_diagram_open(&t->diagram);
    t->player = butai_player_new(&(butai_player_options){.media = true});
    BT_EACH (i, testee->functions)
        butai_player_add_function(t->player, testee->functions.at[i], bt_effects_function, t);
    bt_effects_perform(t);
    if (!t->open) {
        bt_error_copy(error, &t->failure);
        bt_tester_free(t);
        return NULL;
    }
    t->machine = bt_backstage_machine(t->player);
    t->program = t->machine->program;
    bt_scenery_read(&t->scenery, &t->testee, t->program);
    bt_relevance_find(&t->relevance, &t->scenery, testee->project);
    bt_liveness_find(&t->liveness, &t->scenery, &t->relevance, testee->project);
    stand_in_for_actions(t);
    look_for_code(t);
    bt_facts_open(t);
    bt_stations_open(t);
    bt_probe_attach(t);
    bt_search_begin(t);
    return t;
}

void bt_tester_free(bt_tester *t) {
    if (!t) return;
    bt_search_free(t);
    bt_moves_free(t);
    bt_stations_free(t);
    bt_tableaus_free(t);
    bt_remarks_free(t);
    bt_facts_free(t);
    bt_liveness_free(&t->liveness);
    bt_relevance_free(&t->relevance);
    bt_scenery_free(&t->scenery);
    bt_diagram_free(&t->diagram);
    butai_player_free(t->player);
    BT_FREE(t->trail);
    bt_error_clear(&t->failure);
    bt_arena_free(&t->arena);
    free(t->project);
    free(t);
}

static void finish(bt_tester *t) {
    bt_unreached_find(t);
    t->phase = BT_FINISHED;
}

/* `lacking` is what it has run out of, or NULL. */
static void end_search(bt_tester *t, const char *lacking) {
    if (lacking)
        bt_remark_add(t, BT_REMARK_DOUBT, (bt_site){"project.json", 1, 1},
                      "the search ran out of %s after %u decisions", lacking, t->depth);
    bt_diagram_unbind(&t->diagram);
    if (lacking || t->wants_sample)
        bt_sample_begin(t);
    else
        finish(t);
}

/* A script may be a way out of anywhere. */
static void search(bt_tester *t, double seconds) {
    if (t->diagram.full || t->memory > MOST_MEMORY) {
        end_search(t, "memory");
    } else if (seconds >= BT_SEARCH_SECONDS) {
        end_search(t, "time");
    } else if (t->unbounded && bt_tester_effort(t) > MOST_IN_VAIN) {
        end_search(t, NULL);
    } else if (!bt_search_step(t)) {
        if (!t->scripted) bt_traps_find(t);
        end_search(t, t->diagram.full ? "memory" : NULL);
    }
}

bool bt_tester_work(bt_tester *t, double seconds) {
    uint64_t until = bt_tester_effort(t) + MOMENT;
    for (; t->phase != BT_FINISHED && bt_tester_effort(t) < until; until -= STEP) {
        if (t->phase == BT_SEARCHING)
            search(t, seconds);
        else if (seconds >= BT_TEST_SECONDS || t->memory > MOST_WITH_SAMPLE || !bt_sample_step(t))
            finish(t);
    }
    return t->phase != BT_FINISHED;
}

void bt_tester_put_progress(const bt_tester *t, bt_wire *wire) {
    bt_put(wire, "{sbsbsisisi}", "more", t->phase != BT_FINISHED, "sampling",
           t->phase == BT_SAMPLING, "decisions", (int)t->depth, "reached", (int)t->lines_reached,
           "total", (int)t->lines);
}

void bt_tester_put_report(bt_tester *t, bt_wire *wire) {
    assert(t->phase == BT_FINISHED);
    bt_report_put(t, wire);
}
