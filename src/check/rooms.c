/* Which scenes are on the stage at an <<Explore>> is not known for sure, so this takes all that may
 * be. A wait is then reported only if no button of any of them can end it. */
#include "check/rooms.h"

#include "action/binding.h"
#include "check/code.h"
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

/* What a search knows of a vertex. */
enum {
    LOOKED_BACK = 1, /* a node that leads to the wait */
    PASSED = 2,      /* a node that has been a detour on the way there */
    IN_REACH = 4,    /* a scene that may be on the stage, or a node that a button may play */
};

typedef struct {
    bt_survey *survey;
    const bt_program *program;
    uint8_t *marks; /* by a vertex's index */
    BT_ARRAY(const bt_vertex *) in_reach;
} search;

/* Returns whether the mark is new. */
static bool mark(search *s, const bt_vertex *vertex, uint8_t what) {
    if (!vertex || s->marks[vertex->index] & what) return false;
    s->marks[vertex->index] |= what;
    return true;
}

static void reach(search *s, const bt_vertex *vertex) {
    if (mark(s, vertex, IN_REACH)) BT_PUSH(s->in_reach, vertex);
}

static void reach_every_scene(search *s) {
    const bt_graph *graph = &s->survey->graph;
    BT_EACH (i, graph->vertices)
        if (graph->vertices.at[i]->kind == BT_VERTEX_SCENE) reach(s, graph->vertices.at[i]);
}

static const bt_vertex *node_named(const search *s, const char *title) {
    return bt_graph_find(&s->survey->graph, BT_VERTEX_NODE, title);
}

/* Any scene that a node or its detours switch to. */
static void pass_through(search *s, const bt_vertex *node) {
    if (!mark(s, node, PASSED)) return;
    if (node->strays) reach_every_scene(s);
    for (const bt_edge *edge = node->edges; edge; edge = edge->next) {
        if (edge->to->kind == BT_VERTEX_SCENE) reach(s, edge->to);
        if (edge->kind == BT_EDGE_RETURNS) pass_through(s, edge->to);
    }
}

/* The scene that a statement switches to, or NULL. */
static const bt_vertex *switch_in(const search *s, const bt_statement *statement) {
    bt_actions actions = bt_literal_actions(statement);
    const bt_vertex *scene = switch_among(s->survey, &actions);
    bt_actions_free(&actions);
    return scene;
}

/* Takes the scenes that a node may have switched to before a statement. Returns whether it is sure
 * to have switched. */
static bool has_switched(search *s, const bt_statement *from) {
    if (node_named(s, from->node->title->name)->strays) reach_every_scene(s);
    for (uint32_t i = from->index; i-- > from->node->first;) {
        const bt_statement *earlier = s->program->statements.at[i];
        if (earlier->kind == BT_IS_DETOUR) pass_through(s, node_named(s, earlier->target));
        const bt_vertex *scene = switch_in(s, earlier);
        reach(s, scene);
        if (scene && !earlier->depth && earlier->kind == BT_IS_COMMAND) return true;
    }
    return false;
}

static bool leads_to(const bt_vertex *from, const bt_vertex *to) {
    for (const bt_edge *edge = from->edges; edge; edge = edge->next)
        if (edge->to == to) return true;
    return from->roams;
}

/* The same for every way from one node to another. */
static bool switches_between(search *s, const bt_vertex *from, const bt_vertex *to) {
    bt_walk walk = {0};
    bt_walk_title(s->program, bt_table_get(&s->program->titles_by_name, from->name), &walk);
    uint32_t ways = 0, sure = 0;
    BT_EACH (i, walk) {
        if (!bt_equal(walk.at[i]->target, to->name)) continue;
        ways++;
        sure += has_switched(s, walk.at[i]);
    }
    BT_FREE(walk);
    if (!ways || from->roams) pass_through(s, from);
    return ways && sure == ways && !from->roams;
}

/* Takes the scenes that may be on the stage as a node begins. */
static void look_back(search *s, const bt_vertex *node) {
    const bt_graph *graph = &s->survey->graph;
    BT_ARRAY(const bt_vertex *) queue = {0};
    BT_PUSH(queue, node);
    BT_EACH (i, queue) {
        if (queue.at[i]->entered) reach_every_scene(s);
        BT_EACH (j, graph->vertices) {
            const bt_vertex *from = graph->vertices.at[j];
            if (!leads_to(from, queue.at[i])) continue;
            if (from->kind == BT_VERTEX_SCENE)
                reach(s, from);
            else if (!switches_between(s, from, queue.at[i]) && mark(s, from, LOOKED_BACK))
                BT_PUSH(queue, from);
        }
    }
    BT_FREE(queue);
}

/* An attached scene outlasts switches, so it may have come from anywhere. The menu's pages are
 * always at hand. */
static void reach_lasting_scenes(search *s) {
    const bt_graph *graph = &s->survey->graph;
    BT_EACH (i, graph->vertices)
        for (const bt_edge *edge = graph->vertices.at[i]->edges; edge; edge = edge->next)
            if (edge->kind == BT_EDGE_HOLDS) reach(s, edge->to);
    BT_JSON_EACH (page, bt_json_get(s->survey->project->json, "menu"))
        reach(s, bt_graph_find(graph, BT_VERTEX_SCENE, bt_json_text(page, "scene")));
}

static const bt_definition *definition_of(const bt_survey *survey, const bt_vertex *scene) {
    BT_EACH (i, survey->definitions)
        if (survey->definitions.at[i]->vertex == scene) return survey->definitions.at[i];
    return NULL;
}

static bool has_dialogue(const bt_survey *survey, const bt_vertex *scene) {
    const bt_definition *definition = definition_of(survey, scene);
    return definition && bt_json_get(definition->json, "dialogue");
}

/* A scene's edge to a node that is no detour may be its `dialogue`, so a Jump is `ends_wait`. */
static bool finds_way_out(search *s) {
    BT_EACH (i, s->in_reach) {
        const bt_vertex *at = s->in_reach.at[i];
        if (at->ends_wait || at->strays || at->roams) return true;
        for (const bt_edge *edge = at->edges; edge; edge = edge->next) {
            bool to_scene = edge->to->kind == BT_VERTEX_SCENE;
            if (to_scene && has_dialogue(s->survey, edge->to)) return true;
            if (to_scene || edge->kind == BT_EDGE_RETURNS) reach(s, edge->to);
        }
    }
    return false;
}

static search search_begin(bt_survey *survey) {
    search s = {.survey = survey,
                .program = survey->story->program,
                .marks = bt_alloc(survey->graph.vertices.count)};
    reach_lasting_scenes(&s);
    return s;
}

/* With the scenes that may be on the stage as a wait begins. */
static search search_from(bt_survey *survey, const bt_statement *wait) {
    search s = search_begin(survey);
    if (!has_switched(&s, wait)) look_back(&s, node_named(&s, wait->node->title->name));
    return s;
}

static void search_free(search *s) {
    BT_FREE(s->in_reach);
    free(s->marks);
}

static bool can_be_ended(bt_survey *survey, const bt_statement *wait) {
    search s = search_from(survey, wait);
    bool found = finds_way_out(&s);
    search_free(&s);
    return found;
}

static bool can_be_left(bt_survey *survey, const bt_vertex *room) {
    search s = search_begin(survey);
    reach(&s, room);
    bool found = finds_way_out(&s);
    search_free(&s);
    return found;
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

/* The project's `end` is meant to have no way on. */
static void enter(search *s, const bt_vertex *room, bool *entered) {
    const char *end = bt_json_text(s->survey->project->json, "end");
    if (!room || has_dialogue(s->survey, room) ||
        room == bt_graph_find(&s->survey->graph, BT_VERTEX_SCENE, end))
        return;
    entered[room->index] = true;
    reach(s, room);
}

/* Marks, by their vertices, the scenes that a player can walk into while this wait goes on. */
static void find_rooms(bt_survey *survey, const bt_statement *wait, bool *entered) {
    search s = search_from(survey, wait);
    BT_EACH (i, s.in_reach) {
        const bt_vertex *at = s.in_reach.at[i];
        BT_EACH (j, survey->doors)
            if (survey->doors.at[j].from == at) enter(&s, survey->doors.at[j].to, entered);
        for (const bt_edge *edge = at->edges; edge; edge = edge->next)
            if (edge->kind == BT_EDGE_RETURNS) enter(&s, room_after(edge->to), entered);
    }
    search_free(&s);
}

static void check_dead_ends(bt_survey *survey, const bool *entered) {
    BT_EACH (i, survey->definitions) {
        const bt_definition *room = survey->definitions.at[i];
        if (!room->vertex || !entered[room->vertex->index] || can_be_left(survey, room->vertex))
            continue;
        bt_spot spot = {.file = room->file->path,
                        .text = room->file->text,
                        .root = room->root,
                        .node = room->json};
        bt_note(survey, BT_WARNING, &spot,
                "a player who comes to '%s' during an <<Explore>> has no way on; give it a button "
                "with [Resume], or with a SwitchScene that leads back",
                room->name);
    }
}

static void check_hotspots_can_wake(bt_survey *survey, const bt_program *program) {
    if (!survey->first_hotspot.file || bt_code_has(survey, "Explore")) return;
    for (uint32_t i = 0; program && i < program->statements.count; i++)
        if (bt_is_wait(program->statements.at[i])) return;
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
    if (!program || survey->partial || bt_code_has(survey, "Resume") ||
        bt_code_defines_action(survey, "Explore") >= BT_LIKELY_DEFINED)
        return;
    note_exits(survey, program);
    bool has_scripts = bt_code_words(survey)->count > 0;
    bool *entered = bt_alloc(survey->graph.vertices.count * sizeof *entered);
    BT_EACH (i, program->statements) {
        const bt_statement *wait = program->statements.at[i];
        if (!bt_is_wait(wait) ||
            !bt_graph_find(&survey->graph, BT_VERTEX_NODE, wait->node->title->name)->reached)
            continue;
        if (can_be_ended(survey, wait)) {
            find_rooms(survey, wait, entered);
            continue;
        }
        bt_spot spot = bt_statement_spot(wait);
        bt_note(survey, has_scripts ? BT_WARNING : BT_ERROR, &spot,
                "no button can end this <<Explore>>; give its scene one with [Resume], or with a "
                "Detour to a node that jumps");
    }
    check_dead_ends(survey, entered);
    free(entered);
}
