/* Which scenes are on the stage at an <<Explore>> is not known for sure, so this takes all that may
 * be. A wait is then reported only if no button of any of them can end it. */
#include "check/rooms.h"

#include "action/binding.h"
#include "check/code.h"
#include "check/links.h"
#include "check/story_notes.h"
#include "yarn/machine/wait.h"
#include "yarn/walk.h"

bool bt_rooms_allow(const bt_action_site *site, const bt_action *action, bt_error *error) {
    const bt_declaration *declaration = bt_declaration_named(action->name);
    const char *fault = NULL;
    switch (bt_declaration_code(declaration)) {
    case BT_ACTION_EXPLORE:
        if (!site->statement || site->statement->kind != BT_IS_COMMAND)
            fault = BT_EXPLORE_IS_A_COMMAND;
        break;
    case BT_ACTION_DETOUR: fault = site->statement ? BT_DETOUR_IS_FOR_BUTTONS : NULL; break;
    case BT_ACTION_SET:
        if (!action->raw) fault = BT_SET_TAKES_YARN;
        if (site->statement) fault = BT_SET_IS_FOR_BUTTONS;
        break;
    default: break;
    }
    return !fault || bt_fail(error, BT_INVALID, "%s: %s", declaration->name, fault);
}

static bool is_built_in(const bt_survey *survey, const bt_action *action, bt_action_code code) {
    return bt_declaration_named(action->name) == bt_declaration_of(code) &&
           bt_code_defines_action(survey, action->name) < BT_LIKELY_DEFINED;
}

static uint32_t count_of(const bt_survey *survey, const bt_actions *actions, bt_action_code code) {
    uint32_t count = 0;
    BT_EACH (i, *actions) count += is_built_in(survey, &actions->at[i], code);
    return count;
}

/* The scene that the last of these actions to switch leads to, or NULL. */
static const bt_vertex *switch_among(const bt_survey *survey, const bt_actions *actions) {
    const bt_vertex *scene = NULL;
    BT_EACH (i, *actions) {
        bt_binding arguments;
        bt_error ignored = {0};
        if (is_built_in(survey, &actions->at[i], BT_ACTION_SWITCH_SCENE) &&
            bt_bind(&arguments, bt_declaration_of(BT_ACTION_SWITCH_SCENE), &actions->at[i], 0,
                    &ignored))
            scene =
                bt_graph_find(&survey->graph, BT_VERTEX_SCENE, bt_bound_text(&arguments, "name"));
        bt_error_clear(&ignored);
    }
    return scene;
}

void bt_rooms_check_button(bt_survey *survey, const bt_action_site *site,
                           const bt_actions *actions) {
    uint32_t count =
        count_of(survey, actions, BT_ACTION_DETOUR) + count_of(survey, actions, BT_ACTION_RESUME);
    bool moves_story = count || count_of(survey, actions, BT_ACTION_JUMP) ||
                       count_of(survey, actions, BT_ACTION_NEW_GAME);
    const bt_vertex *next = moves_story ? NULL : switch_among(survey, actions);
    if (next && site->from) BT_PUSH(survey->doors, (bt_door){site->from, next});
    if (!site->spot) return;
    if (count && !survey->first_hotspot.file) survey->first_hotspot = *site->spot;
    if (count > 1)
        bt_note(survey, BT_ERROR, site->spot,
                "only a button's first Detour or Resume finds the story waiting; keep one, and "
                "write <<detour Node>> or <<Resume>> in its node");
}

/* A link of `stage` says that whatever scenes may be on the stage at its end may be so at its
 * start. Its first points are the vertices themselves, and these kinds follow. */
enum {
    PASSED = 1, /* by vertex: during a node and its detours */
    BEGUN,      /* by vertex: as a node begins */
    BY_VERTEX,
};

enum {
    EVERY_SCENE,
    LASTING, /* the attached scenes, which outlast switches, and the menu's pages */
    ROAMING, /* at a computed jump */
    BEFORE,  /* and on, by statement: just before it */
};

typedef struct {
    bt_survey *survey;
    const bt_graph *graph;
    const bt_program *program;
    bt_links stage;
    bool *has_dialogue; /* by vertex */
} search;

static uint32_t point_of(const search *s, uint32_t kind, const bt_vertex *vertex) {
    return kind * s->graph->vertices.count + vertex->index;
}

static uint32_t point(const search *s, uint32_t which) {
    return BY_VERTEX * s->graph->vertices.count + which;
}

static const bt_vertex *node_named(const search *s, const char *title) {
    return bt_graph_find(s->graph, BT_VERTEX_NODE, title);
}

/* The scene that a statement switches to, or NULL. */
static const bt_vertex *switch_in(const search *s, const bt_statement *statement) {
    bt_actions actions = bt_literal_actions(statement);
    const bt_vertex *scene = switch_among(s->survey, &actions);
    bt_actions_free(&actions);
    return scene;
}

/* `jumped_from` has, by vertex, the last node that was seen to jump or detour there. */
static void link_statement(search *s, const bt_statement *at, const bt_vertex **jumped_from) {
    const bt_vertex *node = node_named(s, at->node->title->name), *to = node_named(s, at->target);
    uint32_t before = point(s, BEFORE + at->index), after = before + 1;
    if (at->kind == BT_IS_HEADER) bt_links_add(&s->stage, before, point_of(s, BEGUN, node));
    if (node->strays) bt_links_add(&s->stage, before, point(s, EVERY_SCENE));
    if (to) bt_links_add(&s->stage, point_of(s, BEGUN, to), before);
    if (to) jumped_from[to->index] = node;
    if (at->index + 1 == at->node->end) return;

    const bt_vertex *scene = switch_in(s, at);
    if (scene) bt_links_add(&s->stage, after, scene->index);
    if (to && at->kind == BT_IS_DETOUR) bt_links_add(&s->stage, after, point_of(s, PASSED, to));
    bool is_sure = scene && !at->depth && at->kind == BT_IS_COMMAND;
    if (!is_sure) bt_links_add(&s->stage, after, before);
}

/* The story may leave a vertex at any moment. */
static void link_leaving(search *s, uint32_t arrival, const bt_vertex *from) {
    if (from->kind == BT_VERTEX_SCENE) {
        bt_links_add(&s->stage, arrival, from->index);
        return;
    }
    bt_links_add(&s->stage, arrival, point_of(s, PASSED, from));
    bt_links_add(&s->stage, arrival, point_of(s, BEGUN, from));
}

static void link_node(search *s, const bt_vertex *node, const bt_vertex **jumped_from) {
    uint32_t passed = point_of(s, PASSED, node), begun = point_of(s, BEGUN, node);
    bt_walk walk = {0};
    bt_walk_title(s->program, bt_table_get(&s->program->titles_by_name, node->name), &walk);
    BT_EACH (i, walk) link_statement(s, walk.at[i], jumped_from);
    BT_FREE(walk);
    bt_links_add(&s->stage, begun, point(s, node->entered ? EVERY_SCENE : ROAMING));
    if (node->strays) bt_links_add(&s->stage, passed, point(s, EVERY_SCENE));
    for (const bt_edge *edge = node->edges; edge; edge = edge->next) {
        if (edge->to->kind == BT_VERTEX_SCENE) bt_links_add(&s->stage, passed, edge->to->index);
        if (edge->kind == BT_EDGE_RETURNS)
            bt_links_add(&s->stage, passed, point_of(s, PASSED, edge->to));
    }
}

static void link_stage(search *s) {
    const bt_vertex **jumped_from = bt_arena_pointers(&s->survey->arena, s->graph->vertices.count);
    BT_EACH (i, s->graph->vertices) {
        const bt_vertex *at = s->graph->vertices.at[i];
        if (at->kind == BT_VERTEX_SCENE)
            bt_links_add(&s->stage, point(s, EVERY_SCENE), i);
        else
            link_node(s, at, jumped_from);
        if (at->roams) link_leaving(s, point(s, ROAMING), at);
        for (const bt_edge *edge = at->edges; edge; edge = edge->next) {
            const bt_vertex *to = edge->to;
            if (edge->kind == BT_EDGE_HOLDS) bt_links_add(&s->stage, point(s, LASTING), to->index);
            if (to->kind == BT_VERTEX_NODE && jumped_from[to->index] != at)
                link_leaving(s, point_of(s, BEGUN, to), at);
        }
    }
    BT_JSON_EACH (page, bt_json_get(s->survey->project->json, "menu")) {
        const bt_vertex *scene =
            bt_graph_find(s->graph, BT_VERTEX_SCENE, bt_json_text(page, "scene"));
        if (scene) bt_links_add(&s->stage, point(s, LASTING), scene->index);
    }
}

/* Marks the points from which some button leads out of a wait. A scene's edge to a node that is no
 * detour may be its `dialogue`, so a Jump is `ends_wait`. */
static void find_ways_out(const search *s, bool *has_way) {
    bt_links presses = bt_links_new(s->graph->vertices.count);
    BT_EACH (i, s->graph->vertices) {
        const bt_vertex *at = s->graph->vertices.at[i];
        has_way[i] = at->ends_wait || at->strays || at->roams;
        for (const bt_edge *edge = at->edges; edge; edge = edge->next) {
            has_way[i] |= s->has_dialogue[edge->to->index];
            if (edge->to->kind == BT_VERTEX_SCENE || edge->kind == BT_EDGE_RETURNS)
                bt_links_add(&presses, i, edge->to->index);
        }
    }
    bt_links_spread(&presses, BT_BACKWARD, has_way);
    bt_links_free(&presses);
    bt_links_spread(&s->stage, BT_BACKWARD, has_way);
}

/* The one scene that a Detour's node leaves the player waiting in. NULL if that is in doubt. */
static const bt_vertex *room_after(const bt_vertex *node) {
    const bt_vertex *room = NULL;
    if (node->ends_wait || node->strays || node->roams) return NULL;
    for (const bt_edge *edge = node->edges; edge; edge = edge->next) {
        if (edge->kind == BT_EDGE_HOLDS) continue;
        if (edge->to->kind == BT_VERTEX_NODE || (room && room != edge->to)) return NULL;
        room = edge->to;
    }
    return room;
}

typedef BT_ARRAY(bt_door) doors;

/* The project's `end` is meant to have no way on. */
static void add_door(search *s, doors *all, bt_door door) {
    const char *end = bt_json_text(s->survey->project->json, "end");
    if (!door.to || s->has_dialogue[door.to->index] ||
        door.to == bt_graph_find(s->graph, BT_VERTEX_SCENE, end))
        return;
    BT_PUSH(*all, door);
    bt_links_add(&s->stage, door.from->index, door.to->index);
}

/* Marks, by their vertices, the scenes that a player can walk into from the points `in_reach`. */
static void find_rooms(search *s, bool *in_reach, bool *entered) {
    doors all = {0};
    BT_EACH (i, s->survey->doors) add_door(s, &all, s->survey->doors.at[i]);
    BT_EACH (i, s->graph->vertices)
        for (const bt_edge *edge = s->graph->vertices.at[i]->edges; edge; edge = edge->next)
            if (edge->kind == BT_EDGE_RETURNS)
                add_door(s, &all, (bt_door){s->graph->vertices.at[i], room_after(edge->to)});
    bt_links_spread(&s->stage, BT_FORWARD, in_reach);
    BT_EACH (i, all) entered[all.at[i].to->index] |= in_reach[all.at[i].from->index];
    BT_FREE(all);
}

static bool *new_marks(const search *s) {
    return bt_arena_alloc(&s->survey->arena, s->stage.points * sizeof(bool));
}

static void check_dead_ends(search *s, bool *in_reach, const bool *has_way) {
    bool *entered = new_marks(s);
    find_rooms(s, in_reach, entered);
    BT_EACH (i, s->survey->definitions) {
        const bt_definition *room = s->survey->definitions.at[i];
        if (!room->vertex || !entered[room->vertex->index] || has_way[room->vertex->index])
            continue;
        bt_spot spot = {.file = room->file->path,
                        .text = room->file->text,
                        .root = room->root,
                        .node = room->json};
        bt_note(s->survey, BT_WARNING, &spot,
                "a player who comes to '%s' during an <<Explore>> has no way on; give it a button "
                "with [Resume], or with a SwitchScene that leads back",
                room->name);
    }
}

static void check_waits(search *s) {
    bool *has_way = new_marks(s), *in_reach = new_marks(s);
    find_ways_out(s, has_way);
    if (has_way[point(s, LASTING)]) return;
    BT_EACH (i, s->program->statements) {
        const bt_statement *wait = s->program->statements.at[i];
        if (!bt_is_wait(wait) || !node_named(s, wait->node->title->name)->reached) continue;
        if (has_way[point(s, BEFORE + i)]) {
            in_reach[point(s, BEFORE + i)] = in_reach[point(s, LASTING)] = true;
            continue;
        }
        bt_spot spot = bt_statement_spot(wait);
        bt_note(s->survey, bt_code_is_present(s->survey) ? BT_WARNING : BT_ERROR, &spot,
                "no button can end this <<Explore>>; give its scene one with [Resume], or with a "
                "Detour to a node that jumps");
    }
    check_dead_ends(s, in_reach, has_way);
}

static bool has_wait(const bt_program *program) {
    for (uint32_t i = 0; program && i < program->statements.count; i++)
        if (bt_is_wait(program->statements.at[i])) return true;
    return false;
}

static void check_hotspots_can_wake(bt_survey *survey, const bt_program *program) {
    if (!survey->first_hotspot.file || bt_code_has(survey, "Explore") || has_wait(program)) return;
    bt_note(survey, BT_WARNING, &survey->first_hotspot,
            "no button with Detour or Resume can ever be pressed, as the story has no <<Explore>>; "
            "write one where it should wait for them");
}

static void note_exits(bt_survey *survey, const bt_program *program) {
    BT_EACH (i, program->code) {
        const bt_instruction *at = &program->code.at[i];
        bool stops = at->op == BT_OP_STOP && at->statement; /* the code begins with a bare one */
        if (!stops && !(at->op == BT_OP_ENTER && at->statement->kind == BT_IS_JUMP)) continue;
        const char *title = at->statement->node->title->name;
        bt_graph_find(&survey->graph, BT_VERTEX_NODE, title)->ends_wait = true;
    }
}

void bt_rooms_check(bt_survey *survey) {
    const bt_program *program = survey->story->program;
    if (!survey->partial) check_hotspots_can_wake(survey, program);
    if (!has_wait(program) || survey->partial || bt_code_has(survey, "Resume") ||
        bt_code_defines_action(survey, "Explore") >= BT_LIKELY_DEFINED)
        return;
    note_exits(survey, program);
    search s = {.survey = survey, .graph = &survey->graph, .program = program};
    s.stage = bt_links_new(point(&s, BEFORE + program->statements.count));
    s.has_dialogue = new_marks(&s);
    BT_EACH (i, survey->definitions) {
        const bt_definition *scene = survey->definitions.at[i];
        if (scene->vertex)
            s.has_dialogue[scene->vertex->index] |= !!bt_json_get(scene->json, "dialogue");
    }
    link_stage(&s);
    check_waits(&s);
    bt_links_free(&s.stage);
}
