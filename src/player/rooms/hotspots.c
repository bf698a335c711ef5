#include "player/rooms/hotspots.h"

#include "load/late.h"
#include "object/instance.h"
#include "object/tree.h"
#include "player/action/prefetch.h"
#include "player/action/run.h"
#include "player/dialogue/restage.h"
#include "player/dialogue/state.h"

enum { STATEMENTS_AHEAD = 16 };

/* What decides whether a hotspot is live. KNOWN keeps it from being 0. */
enum { KNOWN = 1, EXPLORING = 2, OWN_DETOUR = 4, OWN_RESUME = 8 };

typedef void button_visitor(bt_core *core, const bt_object *button, void *context);

typedef struct {
    button_visitor *visit;
    void *context;
} tour;

static void tour_scene(bt_core *core, bt_scene *scene, void *context) {
    const tour *self = context;
    if (scene->departure) return;
    for (const bt_object *at = bt_tree_first(scene); at; at = bt_tree_next(at, NULL))
        if (bt_has_trait(at, BT_PRESSABLE)) self->visit(core, at, self->context);
    bt_each_nested(core, scene, tour_scene, context);
}

/* Those of the current scene come first. */
static void each_button(bt_core *core, button_visitor *visit, void *context) {
    tour self = {visit, context};
    bt_scene *current = core->world->current;
    if (current) tour_scene(core, current, &self);
    BT_EACH_INSIDE (bt_scene, scene, core->world->scenes)
        if (scene != current) tour_scene(core, scene, &self);
}

static bool is_hotspot(const bt_core *core, const bt_object *button) {
    bt_actions actions = bt_button_actions(button);
    bool found = bt_actions_include(core, &actions, 0, BT_ACTION_DETOUR) ||
                 bt_actions_include(core, &actions, 0, BT_ACTION_RESUME);
    bt_actions_free(&actions);
    return found;
}

static bool is_exploring(const bt_core *core) {
    return core->director->phase == BT_EXPLORING;
}

bool bt_hotspot_is_dormant(const bt_core *core, const bt_object *button) {
    assert(bt_late_is_here(core, BT_EXPRESSIONS));
    return !is_exploring(core) && is_hotspot(core, button);
}

void bt_hotspot_present(bt_core *core, const bt_object *button) {
    assert(bt_late_is_here(core, BT_EXPRESSIONS));
    bt_emit_dormant(core, bt_id(button), bt_hotspot_is_dormant(core, button));
}

static void present(bt_core *core, const bt_object *button, void *all) {
    if (*(bool *)all || is_hotspot(core, button)) bt_hotspot_present(core, button);
}

void bt_hotspots_follow(bt_core *core) {
    assert(bt_late_is_here(core, BT_EXPRESSIONS));
    bt_rooms *self = &bt_dialogue_of(core)->rooms;
    unsigned now = KNOWN | (is_exploring(core) ? EXPLORING : 0) |
                   (bt_action_own(core, "Detour") ? OWN_DETOUR : 0) |
                   (bt_action_own(core, "Resume") ? OWN_RESUME : 0);
    if (now == self->told) return;
    bool all = self->told && (now ^ self->told) & (OWN_DETOUR | OWN_RESUME);
    /* Or the keys would go with the hotspot that has them. */
    if (self->told & EXPLORING && !(now & EXPLORING)) bt_emit_focus(core, 0);
    self->told = now;
    self->focus_due = true;
    each_button(core, present, &all);
}

static void find_first(bt_core *core, const bt_object *button, void *first) {
    (void)core;
    const bt_object **found = first;
    if (!*found && bt_button_is_enabled(button)) *found = button;
}

void bt_hotspots_focus(bt_core *core) {
    bt_rooms *self = &bt_dialogue_of(core)->rooms;
    if (!is_exploring(core)) return;
    if (core->stage->locked || bt_is_restaging(core)) {
        self->focus_due = true;
        return;
    }
    const bt_object *button = bt_find(core, self->focus, BT_OBJECT);
    if (!bt_button_is_enabled(button)) button = NULL;
    if (!self->focus_due && (button || !self->focus)) return;
    /* One that goes under a key press gives way to no other, which a second press would meet. */
    if (!button && self->focus_due) each_button(core, find_first, (void *)&button);
    self->focus = bt_id(button);
    self->focus_due = false;
    bt_emit_focus(core, self->focus);
}

static void walk_detours(bt_core *core, const bt_object *button, void *walk) {
    const bt_program *program = core->director->story.program;
    bt_actions actions = button->actor.active ? bt_button_actions(button) : (bt_actions){0};
    BT_EACH (i, actions) {
        bt_binding arguments;
        if (!bt_action_bind(core, &actions.at[i], &arguments) ||
            bt_declaration_code(arguments.declaration) != BT_ACTION_DETOUR)
            continue;
        const bt_title *title =
            bt_table_get(&program->titles_by_name, bt_bound_text(&arguments, "node"));
        if (title && title->first)
            bt_walk_ahead(&(bt_machine){.program = program, .now.entering = title},
                          STATEMENTS_AHEAD, walk);
    }
    bt_actions_free(&actions);
}

void bt_hotspots_walk(bt_core *core, bt_walk *walk) {
    assert(bt_late_is_here(core, BT_EXPRESSIONS));
    each_button(core, walk_detours, walk);
}
