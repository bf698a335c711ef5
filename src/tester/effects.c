#include "tester/effects.h"

#include "api/value.h"
#include "tester/chance.h"
#include "tester/facts.h"
#include "tester/remarks.h"

#include <string.h>

/* A tick is long, so that a fade takes one. So many of them are more than any game waits. */
enum { TICK = 60000, MOST_TICKS = 10000 };

static void supply(bt_tester *t, const butai_effect *effect) {
    const char *path = effect->file.path;
    bool is_text = effect->file.kind == BUTAI_FILE_TEXT;
    const char *text = bt_equal(path, "project.json")
                           ? t->project
                           : t->testee.read(t->testee.context, path, is_text);
    if (!text && t->play.noting && !bt_table_get(&t->missing, path)) {
        bt_site *site = bt_arena_alloc(&t->arena, sizeof *site);
        *site = bt_site_of_play(t);
        bt_table_set(&t->missing, bt_arena_text(&t->arena, path), site);
    }
    butai_player_supply(t->player, effect->id, text, text ? strlen(text) : 0);
}

/* Whether it is about a name that the project's own code may have defined, had it run. */
static bool is_for_want_of_code(const bt_tester *t, const butai_error *error) {
    const char *fault = strstr(error->reason, "unknown ");
    if (!fault) fault = strstr(error->reason, "no object ");
    const char *open = fault ? strchr(fault, '\'') : NULL;
    const char *close = open ? strchr(open + 1, '\'') : NULL;
    if (!close) return false;
    char *name = bt_copy_span(open + 1, (size_t)(close - open - 1));
    bool defined = t->testee.has_word(t->testee.context, name);
    free(name);
    return defined;
}

static bool is_the_buttons(const bt_tester *t, const butai_error *error) {
    const bt_button *button = t->play.button;
    return button && !error->file && bt_starts_with(error->message, button->file);
}

/* A file that a node names is fetched ahead, as that begins. Any other is as it is needed. */
static bt_site site_of_file(const bt_tester *t, const char *path) {
    const bt_node *node = t->play.statement ? t->play.statement->node : &(bt_node){0};
    for (uint32_t i = node->first; i < node->end; i++) {
        const bt_statement *statement = t->program->statements.at[i];
        if (strstr(statement->text, path)) return bt_site_of(&statement->origin);
    }
    const bt_site *asked = bt_table_get(&t->missing, path);
    return asked ? *asked : bt_site_of_play(t);
}

static bt_site site_of(const bt_tester *t, const butai_error *error) {
    const bt_button *button = t->play.button;
    if (error->file && error->line) return (bt_site){error->file, error->line, error->column};
    if (is_the_buttons(t, error)) return bt_scenery_site(&t->scenery, button->file, button->action);
    return error->file ? site_of_file(t, error->file) : bt_site_of_play(t);
}

/* Without the place, where the remark has that. */
static const char *message_of(const bt_tester *t, const butai_error *error) {
    if (is_the_buttons(t, error))
        return error->message + strlen(t->play.button->file) + strlen(": ");
    return error->line ? error->reason : error->message;
}

static void report(bt_tester *t, bt_remark_kind kind, const butai_error *error) {
    if (t->play.halted && error->code == BUTAI_LIMIT) return;
    if (kind == BT_REMARK_WARNING && error->code == BUTAI_SCRIPT) {
        t->scripted = true;
        bt_remark_add(t, BT_REMARK_DOUBT, (bt_site){error->file, 1, 1},
                      "a script does not run here, and may move the story");
    } else if (!t->open && kind == BT_REMARK_ERROR) {
        bt_fail(&t->failure, (bt_code)error->code, "%s", error->reason);
        if (error->file) bt_error_place(&t->failure, error->file, error->line, error->column);
    } else if (t->play.noting && !is_for_want_of_code(t, error)) {
        bt_remark_on_play(t, kind, site_of(t, error), message_of(t, error));
    }
}

/* Chinese and Japanese have no spaces, and about two characters to a word. */
static void read_line(bt_leg *leg, const char *text) {
    leg->lines++;
    for (bool in_word = false; *text; text++) {
        if (!bt_begins_character(*text)) continue;
        bool is_ideograph = (uint8_t)*text >= 0xE3 && (uint8_t)*text <= 0xE9;
        bool is_letter = !is_ideograph && !bt_is_space(*text);
        leg->half_words += is_ideograph ? 1 : is_letter && !in_word ? 2 : 0;
        in_word = is_letter;
    }
}

static void ask(bt_tester *t, const butai_effect *effect) {
    const bt_variable *variable =
        bt_table_get(&t->program->variables_by_name, effect->ask.variable);
    bt_value answer = *bt_machine_get(t->machine, variable);
    if (t->play.noting) {
        bt_leg *leg = t->play.leg;
        if (t->relevance.numbers[variable->index] != BT_UNTRACKED) {
            bt_remark_add(t, BT_REMARK_DOUBT, bt_site_of_play(t),
                          "a player can give %s any value here, so a few are tried",
                          variable->name);
            bt_facts_notice_reset(t);
            bt_facts_read(t, variable->index);
            answer = bt_chance_guess_answer(t, variable);
            leg->escapes = leg->answers_matter = true;
        }
        BT_PUSH(leg->answers, bt_value_copy(&answer));
    }
    /* An enum takes only its cases. */
    if (butai_player_answer(t->player, effect->id, bt_public_value(&answer)) == BUTAI_OK) return;
    butai_player_answer(t->player, effect->id, effect->ask.value);
}

static void act(bt_tester *t, const butai_effect *effect) {
    const char *name = effect->act.action->name;
    if (t->play.noting && t->testee.defines_action(t->testee.context, name)) {
        t->scripted = true;
        bt_remark_add(t, BT_REMARK_DOUBT, bt_site_of_play(t),
                      "the action %s does not run here, and may move the story", name);
    }
    butai_player_finish(t->player, effect->id, NULL);
}

static void end(bt_tester *t) {
    const bt_statement *last = t->play.statement;
    t->play.leg->escapes = true;
    if (last)
        bt_remark_on_play(t, BT_REMARK_ENDING, bt_site_of(&last->origin), last->node->title->name);
}

static void perform(bt_tester *t, const butai_effect *effect) {
    switch (effect->kind) {
    case BUTAI_EFFECT_FILE: supply(t, effect); break;
    case BUTAI_EFFECT_READY: t->open = true; break;
    case BUTAI_EFFECT_ERROR: report(t, BT_REMARK_ERROR, effect->error); break;
    case BUTAI_EFFECT_WARNING: report(t, BT_REMARK_WARNING, effect->error); break;
    case BUTAI_EFFECT_ASK: ask(t, effect); break;
    case BUTAI_EFFECT_ACTION: act(t, effect); break;
    case BUTAI_EFFECT_LINE:
        if (t->play.noting) read_line(t->play.leg, effect->page.line->text);
        break;
    case BUTAI_EFFECT_END:
        if (t->play.noting) end(t);
        break;
    case BUTAI_EFFECT_PLAY:
        if (!effect->sound.loop) butai_player_finish(t->player, effect->id, NULL);
        break;
    default: break;
    }
}

void bt_effects_perform(bt_tester *t) {
    for (const butai_effect *effect; (effect = butai_player_next(t->player));) perform(t, effect);
}

bool bt_effects_settle(bt_tester *t, bt_stand_kind *kind) {
    for (uint32_t ticks = 0; ticks < MOST_TICKS; ticks++) {
        bt_effects_perform(t);
        if (t->play.over) return false;
        if (bt_backstage_is_still(t->player) && bt_backstage_waits(t->player, kind)) return true;
        if (bt_backstage_is_paused(t->player))
            butai_player_advance(t->player);
        else
            butai_player_tick(t->player, TICK);
    }
    bt_remark_give_up(t, bt_site_of_play(t), "the game never comes to rest here");
    return false;
}

bool bt_effects_function(void *tester, const butai_value *arguments, size_t count,
                         butai_value *result) {
    (void)arguments, (void)count;
    bt_tester *t = tester;
    bt_value guess = bt_chance_guess_result(t, t->play.last);
    *result = bt_public_value(&guess);
    return true;
}
