/* The usual backward flow, over a graph of the instructions and the scenes. A scene is two
 * vertices: entering it, which may begin its node, and staying on it. One more stands for any node.
 */
#include "tester/liveness.h"

#include "action/binding.h"
#include "yarn/text/render.h"

#include <string.h>

/* What is live at a vertex is live at `from` too. Those of a vertex are a list, which ends at 0. */
typedef struct {
    uint32_t from, next;
} edge;

typedef struct {
    bt_liveness *found;
    const bt_program *program;
    const bt_relevance *relevance;
    BT_ARRAY(edge) edges;
    uint32_t *first_edge;
    bool *is_used;     /* by instruction: it stores a value that may be read */
    uint32_t any_node; /* the last vertex */
    bt_indices reads;
} graph;

static bt_bits *live_at(const bt_liveness *liveness, uint32_t vertex) {
    return liveness->live + (size_t)vertex * liveness->words;
}

static uint32_t entering(const bt_scenery *scenery, uint32_t scene) {
    return scenery->program->code.count + 2 * scene;
}

static uint32_t staying(const bt_scenery *scenery, uint32_t scene) {
    return entering(scenery, scene) + 1;
}

static void lead(graph *g, uint32_t from, uint32_t to) {
    BT_PUSH(g->edges, (edge){from, g->first_edge[to]});
    g->first_edge[to] = g->edges.count - 1;
}

static bool is_computed(const char *name) {
    return !name || strchr(name, *BT_UNKNOWN_VALUE);
}

static void lead_to_node(graph *g, uint32_t from, const char *name) {
    if (is_computed(name)) {
        lead(g, from, g->any_node);
        return;
    }
    const bt_title *title = bt_table_get(&g->program->titles_by_name, name);
    if (title && title->first) lead(g, from, title->entry);
}

static void lead_to_scene(graph *g, uint32_t from, const char *name) {
    const bt_scenery *scenery = g->found->scenery;
    BT_EACH (i, scenery->scenes)
        if (is_computed(name) || bt_equal(name, scenery->scenes.at[i].source->name))
            lead(g, from, entering(scenery, i));
}

static void lead_by_action(graph *g, uint32_t from, const bt_action *action) {
    if (is_computed(action->name)) {
        lead_to_node(g, from, NULL);
        lead_to_scene(g, from, NULL);
    }
    const bt_declaration *declaration = bt_declaration_named(action->name);
    bt_binding arguments;
    bt_error error = {0};
    bool is_bound =
        declaration && bt_bind(&arguments, declaration, action, *BT_UNKNOWN_VALUE, &error);
    bt_error_clear(&error);
    if (!is_bound) return;
    const char *node = bt_bound_of_type(&arguments, BT_TAKES_NODE);
    const char *scene = bt_bound_of_type(&arguments, BT_TAKES_NEXT_SCENE);
    if (!scene) scene = bt_bound_of_type(&arguments, BT_TAKES_HELD_SCENE);
    if (node) lead_to_node(g, from, node);
    /* Nothing is live across a new game but what always is. */
    if (scene && declaration != bt_declaration_of(BT_ACTION_NEW_GAME))
        lead_to_scene(g, from, scene);
}

static void lead_by_actions(graph *g, uint32_t from, const bt_statement *statement) {
    bt_actions actions = bt_code_actions(statement);
    BT_EACH (i, actions) lead_by_action(g, from, &actions.at[i]);
    bt_actions_free(&actions);
}

/* Whoever reads a count of a group reads them all. */
static void add_read(graph *g, uint32_t vertex, uint32_t slot) {
    uint32_t number = g->relevance->numbers[slot];
    bt_bits *live = live_at(g->found, vertex);
    for (; number != BT_UNTRACKED && !bt_bits_have(live, number);
         number = g->relevance->tracked.at[number].next_member)
        bt_bits_add(live, number);
}

static void lead_to_probes(graph *g, uint32_t from, const bt_instruction *name) {
    BT_EACH (i, g->program->titles) {
        const bt_title *title = g->program->titles.at[i];
        if (title->probe &&
            (name->op != BT_OP_CONSTANT || bt_equal(name->value->text, title->name)))
            lead(g, from, title->probe);
    }
}

static void add_reads(graph *g, uint32_t vertex, const bt_instruction *at) {
    g->reads.count = 0;
    bt_code_add_reads(g->program, at, &g->reads);
    BT_EACH (i, g->reads) add_read(g, vertex, g->reads.at[i]);
}

/* What such an expression reads is live only if its variable then is: see flow(). */
static bool is_only_stored(const graph *g, const bt_instruction *at) {
    const bt_instruction *taker = bt_code_taker(at);
    return taker->op == BT_OP_STORE && !bt_code_may_fail_before(taker) &&
           g->relevance->numbers[taker->variable->index] >= g->relevance->persistent;
}

static void add_instruction(graph *g, uint32_t i, const char *end_scene) {
    const bt_instruction *at = &g->program->code.at[i];
    const bt_statement *statement = at->statement;
    if (g->relevance->matters[i] && !is_only_stored(g, at)) add_reads(g, i, at);
    if (bt_code_calls(at, BT_FN_HAS_ANY_CONTENT)) lead_to_probes(g, i, at - 1);
    switch (at->op) {
    case BT_OP_YIELD: return;
    case BT_OP_SKIP:
    case BT_OP_BRANCH: lead(g, i, at->target); return;
    case BT_OP_RETURN:
    case BT_OP_STOP:
        if (end_scene) lead_to_scene(g, i, end_scene);
        return;
    case BT_OP_ENTER:
        lead_to_node(g, i, statement->target);
        if (statement->kind == BT_IS_JUMP) return;
        break;
    case BT_OP_LOAD:
        if (at->variable->smart) lead(g, i, at->variable->code);
        break;
    case BT_OP_GUARD: lead(g, i, statement->before); break;
    case BT_OP_UNLESS: lead(g, i, at->target); break;
    case BT_OP_SHOW: lead_by_actions(g, i, statement); break;
    case BT_OP_OPTION:
        lead(g, i, statement->after);
        lead_by_actions(g, statement->after, statement);
        break;
    case BT_OP_CANDIDATE:
        lead(g, i, statement->kind == BT_IS_HEADER ? statement->after : statement->before);
        break;
    default: break;
    }
    lead(g, i, i + 1);
}

static void add_scene(graph *g, const bt_scene_notes *scene) {
    uint32_t enter = entering(g->found->scenery, scene->index);
    uint32_t stay = staying(g->found->scenery, scene->index);
    const char *node = bt_json_text(scene->source->json, "dialogue");
    lead(g, enter, stay);
    if (node) lead_to_node(g, enter, node);
    BT_EACH (i, scene->inside) lead_to_scene(g, stay, scene->inside.at[i]);
    BT_EACH (i, scene->actions) lead_by_action(g, stay, &scene->actions.at[i]);
    BT_EACH (i, scene->uses) {
        const bt_scene_use *use = &scene->uses.at[i];
        if (use->decides || use->given)
            BT_EACH (j, use->expression->reads.slots)
                add_read(g, stay, use->expression->reads.slots.at[j]);
    }
}

/* Returns whether that added anything. */
static bool flow(graph *g, uint32_t from, uint32_t to) {
    const bt_instruction *at = from < g->program->code.count ? &g->program->code.at[from] : NULL;
    uint32_t stored =
        at && at->op == BT_OP_STORE ? g->relevance->numbers[at->variable->index] : BT_UNTRACKED;
    bt_bits *earlier = live_at(g->found, from), *later = live_at(g->found, to), news = 0;
    if (stored != BT_UNTRACKED && bt_bits_have(later, stored) && !g->is_used[from]) {
        news = g->is_used[from] = true;
        while (bt_code_computes(--at)) add_reads(g, from, at);
    }
    for (uint32_t i = 0; i < g->found->words; i++) {
        bt_bits added = later[i] & ~earlier[i];
        if (i == stored / 64) added &= ~((bt_bits)1 << stored % 64);
        earlier[i] |= added;
        news |= added;
    }
    return news;
}

static void settle(graph *g) {
    bool *settled = bt_alloc(g->any_node + 1);
    for (bool again = true; again;) {
        again = false;
        for (uint32_t to = g->any_node + 1; to--;) {
            if (settled[to]) continue;
            settled[to] = true;
            for (uint32_t i = g->first_edge[to]; i; i = g->edges.at[i].next) {
                uint32_t from = g->edges.at[i].from;
                if (!flow(g, from, to)) continue;
                settled[from] = false;
                again = true;
            }
        }
    }
    free(settled);
}

void bt_liveness_find(bt_liveness *found, const bt_scenery *scenery, const bt_relevance *relevance,
                      const bt_json *project) {
    const bt_program *program = scenery->program;
    graph g = {found, program, relevance, .any_node = entering(scenery, scenery->scenes.count)};
    *found = (bt_liveness){.scenery = scenery, .words = relevance->tracked.count / 64 + 1};
    found->live = bt_alloc(((size_t)g.any_node + 1) * found->words * sizeof *found->live);
    g.first_edge = bt_alloc(((size_t)g.any_node + 1) * sizeof *g.first_edge);
    g.is_used = bt_alloc(program->code.count + 1);
    BT_PUSH(g.edges, (edge){0});
    const char *end_scene = bt_json_text(project, "end");
    BT_EACH (i, program->code) add_instruction(&g, i, end_scene);
    BT_EACH (i, scenery->scenes) add_scene(&g, &scenery->scenes.at[i]);
    BT_EACH (i, program->titles) lead_to_node(&g, g.any_node, program->titles.at[i]->name);
    settle(&g);
    BT_FREE(g.edges);
    BT_FREE(g.reads);
    free(g.first_edge);
    free(g.is_used);
}

void bt_liveness_free(bt_liveness *liveness) {
    free(liveness->live);
}

void bt_liveness_add_code(const bt_liveness *liveness, uint32_t at, bt_bits *bits) {
    for (uint32_t i = 0; i < liveness->words; i++) bits[i] |= live_at(liveness, at)[i];
}

void bt_liveness_add_scene(const bt_liveness *liveness, const char *name, bt_bits *bits) {
    BT_EACH (i, liveness->scenery->scenes)
        if (bt_equal(name, liveness->scenery->scenes.at[i].source->name))
            bt_liveness_add_code(liveness, staying(liveness->scenery, i), bits);
}
