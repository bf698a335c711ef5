#include "tester/move.h"

#include "tester/chance.h"
#include "tester/effects.h"
#include "tester/facts.h"
#include "tester/probe.h"
#include "tester/remarks.h"
#include "tester/stations.h"
#include "tester/tableaus.h"
#include "yarn/text/render.h"

/* After so many a play ends at a line, though no ways have joined. */
enum { MOST_LINES = 64 };

static const bt_button *button_of(const bt_station *from, uint32_t move) {
    return move < from->story_moves ? NULL : &from->tableau->buttons.at[move - from->story_moves];
}

static bool is_restart(const bt_station *from, uint32_t move) {
    return from->restarts && move + 1 == from->moves;
}

bool bt_move_exists(const bt_station *from, uint32_t move) {
    if (is_restart(from, move)) return true;
    const bt_button *button = button_of(from, move);
    if (!button) return from->stand.kind != BT_AT_OPTIONS || from->stand.cues.at[move].enabled;
    if (button->kind == BT_BUTTON_IS_HOTSPOT) return from->stand.kind == BT_AT_WAIT;
    return button->kind == BT_BUTTON_MOVES || from->stand.kind != BT_AT_LINE;
}

/* Going back. */

/* A page of the menu can be opened at any time, as if it were always on the stage. */
static void attach_pages(bt_tester *t) {
    BT_JSON_EACH (page, bt_json_get(t->testee.project, "menu")) {
        const char *name = bt_json_text(page, "scene");
        BT_EACH (i, t->scenery.scenes) {
            const bt_scene_notes *scene = &t->scenery.scenes.at[i];
            if (!scene->moves || !bt_equal(scene->source->name, name)) continue;
            char *action = bt_format("[AttachScene(\"%s\")]", name);
            butai_player_perform(t->player, action);
            free(action);
        }
    }
}

/* Returns whether the game then waits as it did there, or is about to run its code. */
static bool go_back(bt_tester *t, const bt_station *station) {
    bt_stand_kind kind = BT_AT_IDLE;
    bt_backstage_clear(t->player);
    bt_facts_impose(t, &t->facts);
    if (t->plays > 1 && (!t->staged || t->staged != station->tableau))
        bt_backstage_set_stage(t->player, station->tableau ? station->tableau->state : NULL);
    if (!bt_effects_settle(t, &kind)) return false;
    t->staged = station->tableau;
    if (station->stand.kind == BT_AT_START) attach_pages(t);
    bt_backstage_resume(t->player, &station->stand, &t->resumed);
    t->play.stack_due = true;
    if (station->stand.kind == BT_AT_CODE && !station->options) return true;
    return bt_effects_settle(t, &kind) || t->play.noting;
}

/* The decision. */

static char *label_of(const bt_cue *cue) {
    bt_line line = bt_render_source(cue);
    const bt_text *text = line.label ? &line.label->text : &line.text;
    char *label = bt_copy(text->at ? text->at : "");
    bt_line_free(&line);
    return label;
}

/* Whether an option other than `own` may be in view with these words. */
static bool is_an_option(const bt_tester *t, const char *text, const bt_cue *own) {
    const bt_cues *cues = &t->machine->now.cues;
    bool found = false;
    for (uint32_t i = 0; !found && t->machine->now.stop == BT_STOP_OPTIONS && i < cues->count;
         i++) {
        char *label = &cues->at[i] == own ? NULL : label_of(&cues->at[i]);
        found = bt_equal(label, text);
        free(label);
    }
    return found;
}

static void choose(bt_tester *t, uint32_t index) {
    const bt_cue *cue = &t->machine->now.cues.at[index];
    bt_leg *leg = t->play.leg;
    char *label = label_of(cue);
    leg->text = bt_arena_text(&t->arena, label);
    free(label);
    if (is_an_option(t, leg->text, cue)) leg->id = cue->statement->id;
    t->play.statement = cue->statement;
    bt_probe_reach(t, cue->statement);
    butai_player_choose(t->player, bt_backstage_option(t->player, index));
}

/* NULL unless it shows, and can be pressed. */
static const butai_item *live_item(bt_tester *t, uint32_t index) {
    bt_backstage_list_buttons(t->player, &t->buttons);
    if (t->buttons.count != t->play.from->tableau->buttons.count) {
        bt_remark_give_up(t, bt_site_of_play(t), "the stage of this button cannot be set again");
        return NULL;
    }
    const butai_stage *stage = butai_player_stage(t->player);
    for (size_t i = 0; i < stage->item_count; i++) {
        const butai_item *item = stage->items[i];
        if (item->object.handle == t->buttons.at[index].object.handle)
            return item->disabled || item->dormant ? NULL : item;
    }
    return NULL;
}

static const char *words_of(const butai_item *item) {
    if (item->text && *item->text) return item->text;
    if (item->alt && *item->alt) return item->alt;
    return item->id ? item->id : "";
}

static bool press(bt_tester *t, const bt_button *button) {
    bt_playing *play = &t->play;
    play->button = button;
    BT_EACH (i, button->slots) bt_facts_read(t, button->slots.at[i]);
    if (button->unknown) {
        t->scripted = true;
        bt_remark_add(t, BT_REMARK_DOUBT, bt_site_of_play(t),
                      "whether this button shows depends on seen(), or on a function of yours");
    }
    const butai_item *item = live_item(t, play->move - play->from->story_moves);
    if (!item) return false;
    bt_leg *leg = play->leg;
    leg->text = bt_arena_text(&t->arena, words_of(item));
    bool is_on_page = false;
    BT_JSON_EACH (page, bt_json_get(t->testee.project, "menu"))
        is_on_page |= bt_equal(bt_json_text(page, "scene"), item->scene->name);
    if (button->twin || is_on_page || !*leg->text || play->from->stand.kind == BT_AT_LINE ||
        is_an_option(t, leg->text, NULL))
        leg->action = button->action;
    play->noting = true;
    return butai_player_press(t->player, item->object) == BUTAI_OK;
}

/* Returns whether the move can be made. */
static bool decide(bt_tester *t) {
    bt_playing *play = &t->play;
    const bt_button *button = button_of(play->from, play->move);
    bt_stand_kind kind = play->from->stand.kind;
    if (button) return press(t, button);
    if (play->noting) return true; /* the options were all closed, and the story has gone on */
    if (play->from->options && t->machine->now.stop != BT_STOP_OPTIONS) return false;
    play->noting = true;
    if (kind == BT_AT_START) {
        butai_player_start(t->player);
    } else if (kind == BT_AT_LINE) {
        play->statement = play->from->stand.cues.at->statement;
        butai_player_advance(t->player);
    } else if (kind == BT_AT_OPTIONS || play->from->options) {
        choose(t, play->move);
    }
    return true;
}

/* Reading on. */

static bool stops_at_line(bt_tester *t) {
    if (bt_backstage_goes_on(t->player)) return false;
    return t->play.leg->lines >= MOST_LINES || bt_tableau_can_interrupt(t);
}

static void read_on(bt_tester *t) {
    for (bt_stand_kind kind; bt_effects_settle(t, &kind);) {
        if (bt_backstage_has_failed(t->player))
            t->play.leg->escapes = t->play.over = true;
        else if (kind != BT_AT_LINE || stops_at_line(t))
            bt_station_arrive(t, kind);
        else
            butai_player_advance(t->player);
    }
}

/* It is the same from every state, and needs no playing. */
static void restart(bt_tester *t, bt_leg *leg) {
    leg->text = "(start again)";
    leg->to = t->stations.at[0];
    leg->shift = bt_facts_restart(t, leg->rule->from);
    leg->anew = true;
}

static void play_leg(bt_tester *t, bt_move_rule *rule, uint32_t move) {
    bt_leg *leg = bt_alloc(sizeof *leg);
    leg->rule = rule;
    BT_PUSH(rule->legs, leg);
    t->play = (bt_playing){rule->from, move, leg, .breadth = 1};
    t->plays++;
    if (is_restart(rule->from, move)) {
        restart(t, leg);
    } else if (go_back(t, rule->from) && decide(t)) {
        read_on(t);
        if (!leg->to) t->staged = NULL;
    }
    t->play.over = true;
    t->play.noting = false;
    t->memory += sizeof *leg;
}

bt_move_rule *bt_move_play(bt_tester *t, bt_station *from, uint32_t move) {
    bt_move_rule *rule = bt_arena_alloc(&t->arena, sizeof *rule);
    rule->from = from;
    BT_PUSH(t->rules, rule);
    t->memory += 4 * sizeof *rule;
    bt_states_facts(&t->diagram, t->state, &t->facts);
    do {
        play_leg(t, rule, move);
    } while (bt_chance_go_on(t));
    rule->guard = bt_facts_take_guard(t);
    return rule;
}

void bt_moves_free(bt_tester *t) {
    BT_EACH (i, t->rules) {
        bt_move_rule *rule = t->rules.at[i];
        BT_EACH (j, rule->legs) {
            bt_leg *leg = rule->legs.at[j];
            BT_EACH (k, leg->answers) bt_value_clear(&leg->answers.at[k]);
            BT_FREE(leg->answers);
            BT_FREE(leg->draws);
            free(leg);
        }
        BT_FREE(rule->legs);
    }
    BT_FREE(t->rules);
    BT_FREE(t->branchings);
    bt_table_free(&t->missing);
}
