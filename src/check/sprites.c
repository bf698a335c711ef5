/* It follows every branch of the story's code, whatever its condition, with a bit for each object
 * that may be on the stage there. So an object whose bit is clear is sure to be missing. */
#include "check/sprites.h"

#include "check/code.h"
#include "check/links.h"
#include "check/story_notes.h"
#include "check/wings.h"
#include "player/direction/cast.h"

#include <string.h>

typedef uint64_t bits;
enum { AT_ONCE = 64 };

static void add(bt_survey *survey, const bt_action_site *site, bt_staging_kind kind,
                const char *id) {
    const bt_json *character = bt_survey_character(survey, id);
    if (id && (bt_table_get(&survey->placed_ids, id) || bt_code_has(survey, id))) return;
    id = character ? character->string : bt_arena_text(&survey->arena, id);
    /* A button may be pressed at any time. */
    if (!site->statement && kind == BT_MAKES && id) bt_table_set(&survey->placed_ids, id, survey);
    if (site->statement)
        BT_PUSH(survey->story->stagings, (bt_staging){kind, id, site->statement, *site->spot});
}

static void need(bt_survey *survey, const bt_action_site *site, const char *id) {
    if (id && !strchr(id, BT_COMPUTED) && !bt_equal(id, "camera"))
        add(survey, site, BT_NEEDS_OBJECT, id);
}

void bt_sprites_note_unknown(bt_survey *survey, const bt_action_site *site) {
    add(survey, site, BT_MAKES, NULL);
}

static void note_show(bt_survey *survey, const bt_action_site *site, const char *id,
                      bool has_picture) {
    if (strchr(id, BT_COMPUTED))
        bt_sprites_note_unknown(survey, site);
    else if (has_picture)
        add(survey, site, BT_MAKES, id);
    else if (!bt_json_get(bt_survey_character(survey, id), "side"))
        add(survey, site, BT_NEEDS_PICTURE, id);
}

void bt_sprites_note(bt_survey *survey, const bt_action_site *site, const bt_binding *arguments,
                     bool has_picture) {
    const char *object = bt_bound_of_type(arguments, BT_TAKES_OBJECT);
    bt_action_code code = bt_declaration_code(arguments->declaration);
    /* To hide a character who is not there, or to stand behind one, is no fault. */
    bool is_excused =
        (code == BT_ACTION_HIDE || code == BT_ACTION_SHOW) && bt_survey_character(survey, object);
    if (!is_excused) need(survey, site, object);
    if (code == BT_ACTION_SWITCH_SCENE || code == BT_ACTION_CUT) add(survey, site, BT_CLEARS, NULL);
    if (code == BT_ACTION_EXPLORE) bt_sprites_note_unknown(survey, site);
    if (code == BT_ACTION_SHOW)
        note_show(survey, site, bt_bound_text(arguments, "id"), has_picture);
    if (bt_bound_of_type(arguments, BT_TAKES_BACKDROP)) add(survey, site, BT_MAKES, "background");
}

/* Its points are the instructions, and then one for the returns of each node's vertex. */
typedef struct {
    bt_survey *survey;
    const bt_program *program;
    bt_links links;
    uint32_t *first_staging; /* by statement: 1 more than its index, or 0 */
    bool *is_open;           /* by point: the story may begin there, on any stage */
    bool *is_reached;
    bool never_clears; /* the story may be staged in an attached scene, which outlasts switches */
    bt_table numbers;  /* of the ids that are in question */
    uint32_t batch;    /* the number of the id that has the lowest bit */
} flow;

static const bt_vertex *vertex_of(const flow *f, const bt_title *title) {
    return bt_graph_find(&f->survey->graph, BT_VERTEX_NODE, title->name);
}

static uint32_t returns_of(const flow *f, const bt_title *title) {
    return f->program->code.count + vertex_of(f, title)->index;
}

static void link_instruction(flow *f, uint32_t index) {
    const bt_instruction *at = &f->program->code.at[index];
    const bt_statement *statement = at->statement;
    bool goes_on = at->op != BT_OP_SKIP && at->op != BT_OP_BRANCH && at->op < BT_OP_ENTER;
    if (goes_on && index + 1 < f->program->code.count) bt_links_add(&f->links, index, index + 1);
    if (at->op == BT_OP_SKIP || at->op == BT_OP_BRANCH || at->op == BT_OP_UNLESS)
        bt_links_add(&f->links, index, at->target);
    if (at->op == BT_OP_OPTION) bt_links_add(&f->links, index, statement->after);
    if (at->op == BT_OP_CANDIDATE)
        bt_links_add(&f->links, index,
                     statement->kind == BT_IS_HEADER ? statement->after : statement->before);
    if (at->op == BT_OP_RETURN && statement)
        bt_links_add(&f->links, index, returns_of(f, statement->node->title));
    if (at->op != BT_OP_ENTER) return;

    const bt_title *title =
        statement->target ? bt_table_get(&f->program->titles_by_name, statement->target) : NULL;
    if (title) bt_links_add(&f->links, index, title->entry);
    if (statement->kind != BT_IS_DETOUR) return;
    if (title) bt_links_add(&f->links, returns_of(f, title), index + 1);
    if (title && title->first->grouped) bt_links_add(&f->links, index, index + 1);
    f->is_open[index + 1] |= !title;
}

/* Only a scene's `dialogue` is sure to begin a node on a bare stage. */
static void find_beginnings(flow *f) {
    const bt_graph *graph = &f->survey->graph;
    bool *is_held = bt_alloc(graph->vertices.count * sizeof *is_held), roams = false;
    BT_EACH (i, graph->vertices) {
        roams |= graph->vertices.at[i]->roams;
        for (const bt_edge *edge = graph->vertices.at[i]->edges; edge; edge = edge->next)
            is_held[edge->to->index] |= edge->kind == BT_EDGE_HOLDS;
    }
    BT_EACH (i, f->survey->definitions) {
        const bt_definition *scene = f->survey->definitions.at[i];
        const char *node = scene->vertex ? bt_json_text(scene->json, "dialogue") : NULL;
        const bt_title *title = node ? bt_table_get(&f->program->titles_by_name, node) : NULL;
        if (!title) continue;
        f->is_reached[title->entry] = true;
        f->is_open[title->entry] |= is_held[scene->vertex->index];
        f->never_clears |= is_held[scene->vertex->index];
    }
    BT_EACH (i, f->program->titles) {
        const bt_title *title = f->program->titles.at[i];
        const bt_vertex *node = vertex_of(f, title);
        if (node) f->is_open[title->entry] |= roams || node->entered || node->is_called;
    }
    for (uint32_t i = 0; i < f->links.points; i++) f->is_reached[i] |= f->is_open[i];
    bt_links_spread(&f->links, BT_FORWARD, f->is_reached);
    free(is_held);
}

/* 0 for an id that is not of this batch. */
static bits bit_of(const flow *f, const char *id) {
    const uint32_t *number = bt_table_get(&f->numbers, id);
    return number && *number - f->batch < AT_ONCE ? (bits)1 << (*number - f->batch) : 0;
}

static void refuse(bt_survey *survey, const bt_staging *staging) {
    bt_severity severity = bt_code_is_present(survey) ? BT_WARNING : BT_ERROR;
    bt_note(survey, severity, &staging->spot,
            staging->kind == BT_NEEDS_PICTURE
                ? "'%s' has no picture yet; add a word or a path"
                : "'%s' is not on the stage here; Show it first, after any Cut or SwitchScene",
            staging->id);
}

/* What may be on the stage after a point. With `is_final`, notes what is missed there. */
static bits pass(const flow *f, uint32_t point, bits present, bool is_final) {
    const bt_instruction *at = point < f->program->code.count ? &f->program->code.at[point] : NULL;
    if (!at || (at->op != BT_OP_SHOW && at->op != BT_OP_OPTION)) return present;
    const bt_story_notes *story = f->survey->story;
    bits before = present;
    for (uint32_t i = f->first_staging[at->statement->index] - 1;
         i < story->stagings.count && story->stagings.at[i].statement == at->statement; i++) {
        const bt_staging *staging = &story->stagings.at[i];
        bits bit = staging->id ? bit_of(f, staging->id) : ~(bits)0;
        if (staging->kind == BT_MAKES)
            present |= bit;
        else if (staging->kind == BT_CLEARS)
            present = f->never_clears ? present : 0;
        else if (is_final && bit & ~present)
            refuse(f->survey, staging);
    }
    return at->op == BT_OP_OPTION ? present | before : present; /* another may be chosen */
}

static void check_batch(const flow *f) {
    uint32_t points = f->links.points;
    bits *present = bt_alloc(points * sizeof *present);
    BT_ARRAY(uint32_t) changed = {0};
    for (uint32_t i = points; i--;) {
        if (f->is_open[i]) present[i] = ~(bits)0;
        if (f->is_reached[i]) BT_PUSH(changed, i);
    }
    while (changed.count) {
        uint32_t point = BT_POP(changed);
        bits after = pass(f, point, present[point], false);
        const bt_arrow *arrows = f->links.arrows.at;
        for (uint32_t i = f->links.first[BT_FORWARD][point]; i; i = arrows[i].next[BT_FORWARD]) {
            uint32_t to = arrows[i].to[BT_FORWARD];
            if (after & ~present[to]) BT_PUSH(changed, to);
            present[to] |= after;
        }
    }
    for (uint32_t i = 0; i < points; i++)
        if (f->is_reached[i]) pass(f, i, present[i], true);
    BT_FREE(changed);
    free(present);
}

/* Most needs follow their Show in one node, with nothing between that clears the stage. Those are
 * taken as met, and only the ids of the others get a number. */
static void number_ids(flow *f) {
    bt_survey *survey = f->survey;
    bt_table made = {0};
    BT_EACH (i, survey->story->stagings) {
        const bt_staging *staging = &survey->story->stagings.at[i];
        if (staging->kind == BT_CLEARS ||
            (i && staging[-1].statement->node != staging->statement->node))
            bt_table_free(&made);
        const char *id = staging->id;
        if (!id) continue;
        if (staging->kind == BT_MAKES) bt_table_set(&made, id, survey);
        if (bt_table_get(&made, id) || bt_table_get(&f->numbers, id) ||
            bt_table_get(&survey->placed_ids, id) || !bt_table_get(&survey->object_ids, id))
            continue;
        uint32_t *number = bt_arena_alloc(&survey->arena, sizeof *number);
        *number = f->numbers.count;
        bt_table_set(&f->numbers, id, number);
    }
    bt_table_free(&made);
}

void bt_sprites_check(bt_survey *survey) {
    flow f = {.survey = survey, .program = survey->story->program};
    if (f.program && !survey->partial) number_ids(&f);
    if (!f.numbers.count) return;
    f.links = bt_links_new(f.program->code.count + survey->graph.vertices.count);
    f.is_open = bt_arena_alloc(&survey->arena, f.links.points * sizeof(bool));
    f.is_reached = bt_arena_alloc(&survey->arena, f.links.points * sizeof(bool));
    f.first_staging =
        bt_arena_alloc(&survey->arena, f.program->statements.count * sizeof(uint32_t));
    for (uint32_t i = survey->story->stagings.count; i; i--)
        f.first_staging[survey->story->stagings.at[i - 1].statement->index] = i;
    BT_EACH (i, f.program->code) link_instruction(&f, i);
    find_beginnings(&f);
    for (; f.batch < f.numbers.count; f.batch += AT_ONCE) check_batch(&f);
    bt_links_free(&f.links);
    bt_table_free(&f.numbers);
}
