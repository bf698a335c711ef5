#include "check/detours.h"

#include "check/story_notes.h"
#include "yarn/machine/wait.h"
#include "yarn/walk.h"

static bool is_played_by_button(const bt_graph *graph, const bt_title *title) {
    const bt_vertex *node = bt_graph_find(graph, BT_VERTEX_NODE, title->name);
    BT_EACH (i, graph->vertices) {
        const bt_vertex *from = graph->vertices.at[i];
        for (const bt_edge *edge = from->edges; edge; edge = edge->next)
            if (from->kind == BT_VERTEX_SCENE && edge->kind == BT_EDGE_RETURNS && edge->to == node)
                return true;
    }
    return false;
}

static bool is_return(const bt_program *program, const bt_statement *statement) {
    const bt_instruction *first = &program->code.at[statement->before];
    return first->op == BT_OP_RETURN && first->statement == statement &&
           statement->kind == BT_IS_OTHER;
}

static bool has_wait(const bt_walk *walk) {
    BT_EACH (i, *walk)
        if (bt_is_wait(walk->at[i])) return true;
    return false;
}

/* Whether jumps alone lead on from this one to a <<return>>, or back to its own node. A node with a
 * wait of its own is another room, and is not followed. */
static bool expects_to_return(const bt_program *program, const bt_statement *jump) {
    bt_table met = {0};
    BT_ARRAY(const char *) titles = {0};
    BT_PUSH(titles, jump->target);
    bool found = false;
    for (uint32_t i = 0; i < titles.count && !found; i++) {
        bt_title *title = bt_table_get(&program->titles_by_name, titles.at[i]);
        if (!title || bt_table_get(&met, title->name)) continue;
        bt_table_set(&met, title->name, title);
        bt_walk walk = {0};
        bt_walk_title(program, title, &walk);
        if (has_wait(&walk)) walk.count = 0;
        BT_EACH (j, walk) {
            const bt_statement *at = walk.at[j];
            found |= at == jump || is_return(program, at);
            if (at->kind == BT_IS_JUMP && at->target) BT_PUSH(titles, at->target);
        }
        BT_FREE(walk);
    }
    BT_FREE(titles);
    bt_table_free(&met);
    return found;
}

void bt_detours_check(bt_survey *survey) {
    const bt_program *program = survey->story->program;
    for (uint32_t i = 0; program && i < program->statements.count; i++) {
        const bt_statement *jump = program->statements.at[i];
        if (jump->kind != BT_IS_JUMP || !jump->target ||
            !is_played_by_button(&survey->graph, jump->node->title) ||
            !expects_to_return(program, jump))
            continue;
        bt_spot spot = bt_statement_spot(jump);
        bt_note(survey, BT_WARNING, &spot,
                "a jump forgets the way back to the <<Explore>>, so the story will end where it "
                "should return; write <<detour %s>>",
                jump->target);
    }
}
