#include "check/detours.h"

#include "check/links.h"
#include "check/story_notes.h"
#include "yarn/machine/wait.h"

/* Each is by the index of a node's vertex. */
typedef struct {
    bool *is_played; /* by a button's Detour */
    bool *waits;     /* it is another room, and is not followed */
    bool *returns;   /* jumps alone lead from it to a <<return>> */
    uint32_t *circles;
} nodes;

static uint32_t index_of(const bt_survey *survey, const char *title) {
    return bt_graph_find(&survey->graph, BT_VERTEX_NODE, title)->index;
}

static bool is_return(const bt_program *program, const bt_statement *statement) {
    const bt_instruction *first = &program->code.at[statement->before];
    return first->op == BT_OP_RETURN && first->statement == statement &&
           statement->kind == BT_IS_OTHER;
}

static bool is_plain_jump(const bt_statement *statement) {
    return statement->kind == BT_IS_JUMP && statement->target;
}

static nodes nodes_of(bt_survey *survey, const bt_program *program) {
    const bt_graph *graph = &survey->graph;
    size_t size = graph->vertices.count * sizeof(bool);
    nodes all = {.is_played = bt_arena_alloc(&survey->arena, size),
                 .waits = bt_arena_alloc(&survey->arena, size),
                 .returns = bt_arena_alloc(&survey->arena, size)};
    BT_EACH (i, graph->vertices)
        for (const bt_edge *edge = graph->vertices.at[i]->edges; edge; edge = edge->next)
            all.is_played[edge->to->index] |=
                graph->vertices.at[i]->kind == BT_VERTEX_SCENE && edge->kind == BT_EDGE_RETURNS;
    BT_EACH (i, program->statements)
        if (bt_is_wait(program->statements.at[i]))
            all.waits[index_of(survey, program->statements.at[i]->node->title->name)] = true;

    bt_links jumps = bt_links_new(graph->vertices.count);
    BT_EACH (i, program->statements) {
        const bt_statement *at = program->statements.at[i];
        uint32_t node = index_of(survey, at->node->title->name);
        if (all.waits[node]) continue;
        all.returns[node] |= is_return(program, at);
        if (is_plain_jump(at)) bt_links_add(&jumps, node, index_of(survey, at->target));
    }
    bt_links_spread(&jumps, BT_BACKWARD, all.returns);
    all.circles = bt_links_circles(&jumps);
    bt_links_free(&jumps);
    return all;
}

void bt_detours_check(bt_survey *survey) {
    const bt_program *program = survey->story->program;
    if (!program) return;
    nodes all = nodes_of(survey, program);
    BT_EACH (i, program->statements) {
        const bt_statement *jump = program->statements.at[i];
        if (!is_plain_jump(jump)) continue;
        uint32_t from = index_of(survey, jump->node->title->name),
                 to = index_of(survey, jump->target);
        bool comes_back = !all.waits[from] && all.circles[from] == all.circles[to];
        if (!all.is_played[from] || !(all.returns[to] || comes_back)) continue;
        bt_spot spot = bt_statement_spot(jump);
        bt_note(survey, BT_WARNING, &spot,
                "a jump forgets the way back to the <<Explore>>, so the story will end where it "
                "should return; write <<detour %s>>",
                jump->target);
    }
    free(all.circles);
}
