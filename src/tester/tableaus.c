#include "tester/tableaus.h"

#include "api/json_text.h"

#include <string.h>

/* What a stage's state takes, as JSON, for each byte of its key. */
enum { SWELLING = 40 };

static int by_id(const void *left, const void *right) {
    return strcmp(bt_json_text(*(const bt_json *const *)left, "id"),
                  bt_json_text(*(const bt_json *const *)right, "id"));
}

/* A sprite that the story made is no button and holds none, so it only matters that it exists. */
static void write_objects(bt_text *key, const bt_json *objects) {
    BT_ARRAY(const bt_json *) sorted = {0};
    BT_JSON_EACH (object, objects)
        if (bt_json_get(object, "type") || bt_json_get(object, "enabled")) BT_PUSH(sorted, object);
    if (sorted.count) qsort(sorted.at, sorted.count, sizeof *sorted.at, by_id);
    BT_EACH (i, sorted) {
        const bt_json *object = sorted.at[i];
        bool shown = bt_json_flag(object, "enabled", true);
        bt_text_format(key, "%s%c\n", bt_json_text(object, "id"),
                       bt_json_get(object, "type") ? '*'
                       : shown                     ? '+'
                                                   : '-');
    }
    BT_FREE(sorted);
}

static bool is_a_look(const char *name) {
    static const char *const names[] = {"camera", "cameras", "fog", "ambient"};
    for (size_t i = 0; i < BT_COUNT(names); i++)
        if (bt_equal(name, names[i])) return true;
    return false;
}

static void write_scene(bt_text *key, const bt_json *scene) {
    bt_text_add_char(key, '{');
    BT_JSON_EACH (member, scene) {
        if (is_a_look(member->string)) continue;
        bt_text_format(key, "%s:", member->string);
        if (bt_equal(member->string, "objects")) {
            write_objects(key, member);
        } else if (cJSON_IsArray(member)) {
            BT_JSON_EACH (other, member) write_scene(key, other);
        } else {
            char *text = bt_json_print(member);
            bt_text_format(key, "%s,", text);
            free(text);
        }
    }
    bt_text_add_char(key, '}');
}

static bt_button read_button(bt_tester *t, const bt_stage_button *found) {
    bt_button button = {.action = bt_arena_text(&t->arena, found->action),
                        .file = bt_arena_text(&t->arena, found->file)};
    button.kind = bt_button_read(t->program, found->action, &button.slots);
    bt_scenery_add_text_reads(t->program, found->words, &button.slots);
    bt_backstage_list_conditions(found->object, &t->texts);
    BT_EACH (i, t->texts)
        button.unknown |= !bt_scenery_add_reads(t->program, t->texts.at[i], &button.slots);
    BT_EACH (i, t->buttons) {
        const bt_stage_button *other = &t->buttons.at[i];
        button.twin |=
            bt_equal(other->words, found->words) && !bt_equal(other->action, found->action);
    }
    return button;
}

static bt_tableau *add_tableau(bt_tester *t, bt_json *state) {
    bt_tableau *tableau = bt_arena_alloc(&t->arena, sizeof *tableau);
    *tableau = (bt_tableau){t->tableaus_by_key.count, state, .live = bt_bits_new(t)};
    bt_backstage_list_scenes(t->player, &t->texts);
    BT_EACH (i, t->texts) bt_liveness_add_scene(&t->liveness, t->texts.at[i], tableau->live);
    bt_backstage_list_buttons(t->player, &t->buttons);
    BT_EACH (i, t->buttons) {
        bt_button button = read_button(t, &t->buttons.at[i]);
        BT_PUSH(tableau->buttons, button);
    }
    return tableau;
}

const bt_tableau *bt_tableau_here(bt_tester *t) {
    bt_json *state = bt_backstage_stage(t->player);
    bt_text key = {0};
    write_scene(&key, bt_json_get(state, "stage"));
    bt_tableau *tableau = bt_table_get(&t->tableaus_by_key, key.at);
    if (tableau) {
        cJSON_Delete(state);
    } else {
        tableau = add_tableau(t, state);
        bt_table_set(&t->tableaus_by_key, bt_arena_text(&t->arena, key.at), tableau);
        t->memory += (size_t)key.count * SWELLING + 2 * sizeof(bt_button) * tableau->buttons.count;
    }
    BT_FREE(key);
    return tableau;
}

bool bt_tableau_can_interrupt(bt_tester *t) {
    bt_backstage_list_buttons(t->player, &t->buttons);
    BT_EACH (i, t->buttons) {
        const char *action = t->buttons.at[i].action;
        bt_button_kind *kind = bt_table_get(&t->button_kinds, action);
        if (!kind) {
            kind = bt_arena_alloc(&t->arena, sizeof *kind);
            *kind = bt_button_read(t->program, action, NULL);
            bt_table_set(&t->button_kinds, bt_arena_text(&t->arena, action), kind);
        }
        if (*kind == BT_BUTTON_MOVES) return true;
    }
    return false;
}

void bt_tableaus_free(bt_tester *t) {
    for (uint32_t i = 0; i < t->tableaus_by_key.capacity; i++) {
        if (!t->tableaus_by_key.slots[i].key) continue;
        bt_tableau *tableau = t->tableaus_by_key.slots[i].value;
        cJSON_Delete(tableau->state);
        BT_EACH (j, tableau->buttons) BT_FREE(tableau->buttons.at[j].slots);
        BT_FREE(tableau->buttons);
    }
    bt_table_free(&t->tableaus_by_key);
    bt_table_free(&t->button_kinds);
    BT_FREE(t->buttons);
    BT_FREE(t->texts);
}
