#include "check/loops.h"

#include "action/binding.h"
#include "check/actions.h"
#include "check/code.h"
#include "check/definitions.h"
#include "check/story_notes.h"

/* Where a scene or a node goes before the player can do anything. */
typedef struct {
    const bt_vertex *to;    /* NULL if it stays, or may */
    const bt_statement *by; /* NULL for a scene's `dialogue` */
    uint32_t walk;          /* the first walk that came here, from 1 */
} opening;

/* Whether the node is sure to go on after this action. If not, `to` may be where it goes. */
static bool passes_action(bt_survey *survey, const bt_action *action, const bt_vertex **to) {
    const bt_declaration *declaration = bt_declaration_named(action->name);
    if (!declaration || bt_code_defines_action(survey, action->name) == BT_DEFINED) return false;
    bt_binding arguments;
    bt_error error = {0};
    bool bound = bt_bind(&arguments, declaration, action, BT_COMPUTED, &error);
    bt_error_clear(&error);
    if (!bound) return false;
    *to = bt_graph_find(&survey->graph, BT_VERTEX_SCENE,
                        bt_bound_of_type(&arguments, BT_TAKES_NEXT_SCENE));
    if (!*to)
        *to = bt_graph_find(&survey->graph, BT_VERTEX_NODE,
                            bt_bound_of_type(&arguments, BT_TAKES_NODE));
    bt_action_code code = bt_declaration_code(declaration);
    return declaration->manner != BT_ONCE && declaration->manner != BT_LEAVES &&
           code != BT_ACTION_ASK && code != BT_ACTION_WAIT && code != BT_ACTION_VIDEO &&
           code != BT_ACTION_PAUSE && code != BT_ACTION_EXPLORE;
}

static bool passes(bt_survey *survey, const bt_statement *statement, const bt_vertex **to) {
    if (statement->depth) return false;
    if (statement->kind == BT_IS_OTHER) {
        bt_op op = survey->story->program->code.at[statement->before].op;
        return op != BT_OP_STOP && op != BT_OP_RETURN;
    }
    if (statement->kind == BT_IS_JUMP)
        *to = bt_graph_find(&survey->graph, BT_VERTEX_NODE, statement->target);
    if (statement->kind != BT_IS_COMMAND && statement->kind != BT_IS_LINE) return false;

    bt_line line = bt_render_statement(statement, BT_UNKNOWN_VALUE);
    bool goes_on = statement->kind == BT_IS_COMMAND || !line.text.count;
    for (uint32_t i = 0; goes_on && i < line.spans.count; i++) {
        const bt_action *action = &line.spans.at[i].action;
        if (action->name) goes_on = passes_action(survey, action, to);
    }
    bt_line_free(&line);
    return goes_on;
}

static opening opening_of(bt_survey *survey, const bt_node *node) {
    opening found = {0};
    for (uint32_t i = node->first + 1; i < node->end; i++) {
        found.by = survey->story->program->statements.at[i];
        if (!passes(survey, found.by, &found.to)) break;
    }
    return found;
}

/* A loop of jumps alone is the story's own affair: Yarn allows it, and play stops it. */
static void note_loop(bt_survey *survey, const opening *openings, const bt_vertex *first) {
    const bt_vertex *at = first;
    do {
        const opening *step = &openings[at->index];
        at = step->to;
        if (at->kind != BT_VERTEX_SCENE) continue;
        bt_spot spot = bt_statement_spot(step->by);
        bt_note(survey, BT_ERROR, &spot,
                "the 'dialogue' of the scene '%s' leads straight back to this action, for ever; "
                "remove the action, or that scene's 'dialogue'",
                at->name);
    } while (at != first);
}

void bt_loops_check(bt_survey *survey) {
    const bt_program *program = survey->story->program;
    if (!program) return;
    opening *openings =
        bt_arena_alloc(&survey->arena, survey->graph.vertices.count * sizeof *openings);
    BT_EACH (i, program->titles) {
        const bt_title *title = program->titles.at[i];
        if (title->first && !title->first->grouped)
            openings[bt_graph_find(&survey->graph, BT_VERTEX_NODE, title->name)->index] =
                opening_of(survey, title->first);
    }
    BT_EACH (i, survey->definitions) {
        const bt_definition *scene = survey->definitions.at[i];
        if (scene->vertex)
            openings[scene->vertex->index].to = bt_graph_find(
                &survey->graph, BT_VERTEX_NODE, bt_json_text(scene->json, "dialogue"));
    }
    BT_EACH (i, survey->graph.vertices) {
        const bt_vertex *at = survey->graph.vertices.at[i];
        for (; at && !openings[at->index].walk; at = openings[at->index].to)
            openings[at->index].walk = i + 1;
        if (at && openings[at->index].walk == i + 1) note_loop(survey, openings, at);
    }
}
