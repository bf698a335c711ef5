#include "game.h"

#include "api/driver.h"
#include "api/value.h"
#include "director/director.h"
#include "object/property.h"

#include <criterion/criterion.h>
#include <string.h>

enum { MOST_BUTTONS = 16, MOST_LINES = 300 };

static void note(game *self, event happened) {
    BT_PUSH(self->events, happened);
}

static void probe(void *context, const bt_instruction *at) {
    game *self = context;
    const bt_cues *cues = &self->machine->now.cues;
    if (at->op == BT_OP_SHOW && at->statement->kind == BT_IS_LINE)
        self->shown[at->statement->index] = true;
    if (at->op >= BT_OP_ENTER && at->statement) self->exit = at->statement;
    if (at->op != BT_OP_PROMPT) return;
    BT_EACH (i, *cues)
        if (cues->at[i].enabled) return;
    note(self, (event){CLOSED, at->origin.line});
}

static void supply(game *self, const butai_effect *effect) {
    files file = self->files;
    while (*file && !bt_equal(*file, effect->file.path)) file += 2;
    butai_player_supply(self->player, effect->id, *file ? file[1] : NULL,
                        *file ? strlen(file[1]) : 0);
}

static void answer(game *self, const butai_effect *effect) {
    while (self->answers && !bt_json_get(self->answers, "answer"))
        self->answers = self->answers->next;
    bt_value given = bt_value_of(bt_json_get(self->answers, "answer"));
    if (self->answers) self->answers = self->answers->next;
    butai_player_answer(self->player, effect->id,
                        given.kind ? bt_public_value(&given) : effect->ask.value);
}

static void perform(game *self, const butai_effect *effect) {
    switch (effect->kind) {
    case BUTAI_EFFECT_FILE: supply(self, effect); break;
    case BUTAI_EFFECT_ASK: answer(self, effect); break;
    case BUTAI_EFFECT_LINE: self->lines++; break;
    case BUTAI_EFFECT_ERROR: note(self, (event){ERRED, effect->error->line}); break;
    case BUTAI_EFFECT_END: note(self, (event){ENDED, self->exit->origin.line}); break;
    default: break;
    }
}

void game_settle(game *self) {
    for (;;) {
        for (const butai_effect *effect; (effect = butai_player_next(self->player));)
            perform(self, effect);
        if (butai_player_delay(self->player) < 0) break;
        butai_player_tick(self->player, 10000);
    }
    bt_story_phase phase = self->player->core->director->phase;
    self->waiting = phase == BT_READING     ? AT_LINE
                    : phase == BT_CHOOSING  ? AT_OPTIONS
                    : phase == BT_EXPLORING ? AT_WAIT
                                            : AT_REST;
}

void game_open(game *self, files project, uint32_t seed, butai_function *dice, void *user) {
    *self = (game){.files = project, .player = butai_player_new(NULL)};
    if (dice) butai_player_add_function(self->player, "dice", dice, user);
    if (seed) {
        bt_put(&self->player->arguments, "[{sn}n]", "seed", (double)seed, 0.0);
        bt_driver_tell(self->player, BT_CALL_STORY_OPTIONS, NULL, 0);
    }
    game_settle(self);
    cr_assert(butai_player_project(self->player), "the project does not open");
    self->machine = self->player->core->director->story.machine;
    self->machine->probe = probe;
    self->machine->context = self;
    self->shown = bt_alloc(self->machine->program->statements.count);
}

void game_close(game *self) {
    butai_player_free(self->player);
    BT_FREE(self->events);
    free(self->shown);
}

void game_save(game *self, const char *slot) {
    bt_book *book = &self->player->core->director->book;
    for (uint32_t page = book->dropped + 1; page < book->current; page++)
        bt_book_unseal(book, page);
    self->player->core->director->history_limit = 1;
    butai_player_save(self->player, slot);
    game_settle(self);
}

void game_choose(game *self, uint32_t index) {
    self->shown[self->machine->now.cues.at[index].statement->index] = true;
    cr_assert_eq(butai_player_choose(self->player, index), BUTAI_OK);
}

const butai_item *const *game_buttons(game *self) {
    static const butai_item *buttons[MOST_BUTTONS + 1];
    const butai_stage *stage = butai_player_stage(self->player);
    size_t count = 0;
    for (size_t i = 0; i < stage->item_count && count < MOST_BUTTONS; i++) {
        const butai_item *item = stage->items[i];
        if (bt_equal(item->type, "button") && !item->disabled && !item->dormant)
            buttons[count++] = item;
    }
    buttons[count] = NULL;
    return buttons;
}

bool game_had(const game *self, event wanted) {
    BT_EACH (i, self->events)
        if (self->events.at[i].kind == wanted.kind && self->events.at[i].line == wanted.line)
            return true;
    return false;
}

/* Replaying. */

static void read_until(game *self, uint32_t lines) {
    while (self->waiting == AT_LINE && self->lines < lines) {
        butai_player_advance(self->player);
        game_settle(self);
    }
}

static bool choose_by_text(game *self, const char *text, const char *id) {
    const bt_cues *cues = &self->machine->now.cues;
    for (uint32_t i = 0; self->waiting == AT_OPTIONS && i < cues->count; i++) {
        bt_line line = bt_render_source(&cues->at[i]);
        bool fits = cues->at[i].enabled && bt_equal(line.text.at, text) &&
                    (!id || bt_equal(cues->at[i].statement->id, id));
        bt_line_free(&line);
        if (!fits) continue;
        game_choose(self, i);
        return true;
    }
    return false;
}

static bool press_by_text(game *self, const char *text, const char *action) {
    for (const butai_item *const *button = game_buttons(self); *button; button++) {
        const bt_object *object = bt_find(self->player->core, (*button)->object.handle, BT_OBJECT);
        if (bt_equal((*button)->text, text) &&
            (!action || bt_equal(bt_object_text(object, BT_KEY_ACTION), action)))
            return butai_player_press(self->player, (*button)->object) == BUTAI_OK;
    }
    return false;
}

void game_replay(game *self, files project, const bt_json *finding) {
    const bt_json *path = bt_json_get(finding, bt_json_get(finding, "at") ? "at" : "path");
    game_open(self, project, (uint32_t)bt_json_number(path->child, "seed", 0), NULL, NULL);
    self->answers = path->child;
    butai_player_start(self->player);
    game_settle(self);
    BT_JSON_EACH (entry, path) {
        const char *text = entry->valuestring ? entry->valuestring : bt_json_text(entry, "text");
        const char *action = bt_json_text(entry, "action");
        if (!text) continue;
        read_until(self, (uint32_t)bt_json_number(entry, "after", MOST_LINES));
        self->events.count = self->lines = 0;
        cr_assert((!action && choose_by_text(self, text, bt_json_text(entry, "id"))) ||
                      press_by_text(self, text, action),
                  "nothing here is called '%s'", text);
        game_settle(self);
    }
    read_until(self, MOST_LINES);
}
