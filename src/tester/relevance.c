#include "tester/relevance.h"

#include <math.h>

/* A count that is compared with a greater number than this is not worth a cap. */
enum { MOST_CAP = 1000000 };

typedef struct {
    const bt_program *program;
    bt_relevance *found;
    uint32_t *caps; /* by slot; 0 while it is not known to be relevant */
    bt_indices reads;
    bool grown;
} analysis;

/* How far a read tells one count from another. */
static uint32_t cap_of(const bt_instruction *at) {
    if (at->op == BT_OP_FRESH || bt_code_calls(at, BT_FN_VISITED)) return 1;
    bool is_compared = bt_code_calls(at, BT_FN_VISITED_COUNT) && at[1].op == BT_OP_CONSTANT &&
                       at[2].op >= BT_OP_EQUAL && at[2].op <= BT_OP_AT_LEAST;
    double bound = is_compared ? fabs(at[1].value->number) : INFINITY;
    return bound < MOST_CAP ? (uint32_t)ceil(bound) + 1 : BT_UNCAPPED;
}

static void heed(analysis *a, const bt_instruction *at) {
    a->reads.count = 0;
    bt_code_add_reads(a->program, at, &a->reads);
    BT_EACH (i, a->reads) {
        uint32_t *cap = &a->caps[a->reads.at[i]];
        a->grown |= !*cap;
        if (cap_of(at) > *cap) *cap = cap_of(at);
    }
}

static bool decides(const analysis *a, const bt_instruction *taker) {
    if (bt_code_may_fail_before(taker)) return true;
    switch (taker->op) {
    case BT_OP_YIELD: return !taker->variable || a->caps[taker->variable->index];
    case BT_OP_STORE: return a->caps[taker->variable->index];
    case BT_OP_SHOW: return bt_code_acts_on_values(taker->statement);
    case BT_OP_DROP: return false;
    default: return true;
    }
}

static void heed_code(analysis *a, bool is_first_pass) {
    const bt_instruction *code = a->program->code.at;
    for (uint32_t i = a->program->code.count; --i;) {
        const bt_instruction *taker = &code[i];
        while (bt_code_computes(&code[i - 1])) i--;
        bool may_change = taker->op == BT_OP_STORE || taker->op == BT_OP_YIELD;
        if (a->found->matters[i] || !(is_first_pass || may_change)) continue;
        if (!decides(a, taker)) continue;
        for (const bt_instruction *at = &code[i]; at <= taker; at++) {
            a->found->matters[at - code] = true;
            heed(a, at);
        }
    }
}

static void heed_scene(analysis *a, const bt_scene_notes *scene) {
    BT_EACH (i, scene->uses) {
        const bt_scene_use *use = &scene->uses.at[i];
        if (use->decides || (use->given && a->caps[use->given->index]))
            BT_EACH (j, use->expression->code) heed(a, &use->expression->code.at[j]);
    }
}

static void track(analysis *a, uint32_t slot) {
    bt_relevance *found = a->found;
    const bt_variable *variable =
        slot < a->program->variables.count ? a->program->variables.at[slot] : NULL;
    if (!a->caps[slot] || found->numbers[slot] != BT_UNTRACKED || (variable && variable->smart))
        return;
    uint32_t number = found->numbers[slot] = found->tracked.count;
    BT_PUSH(found->tracked,
            (bt_tracked){slot, variable, .cap = a->caps[slot], .next_member = number});
}

static void track_persistent(analysis *a, const bt_json *names) {
    BT_JSON_EACH (name, names) {
        const bt_variable *variable =
            bt_table_get(&a->program->variables_by_name, name->valuestring);
        if (variable) track(a, variable->index);
    }
    a->found->persistent = a->found->tracked.count;
}

/* A set of states is smallest when the slots that depend on each other lie together, as those that
 * are used near each other tend to. All depend on which game it is, so the persistent come first.
 */
static void track_all(analysis *a, const bt_json *project) {
    const bt_program *program = a->program;
    for (uint32_t i = 0; i < a->found->slot_count; i++) a->found->numbers[i] = BT_UNTRACKED;
    track_persistent(a, bt_json_get(project, "persistent"));
    BT_EACH (i, program->code) {
        const bt_instruction *at = &program->code.at[i];
        if (at->op == BT_OP_STORE || at->op == BT_OP_LOAD) track(a, at->variable->index);
        if (at->op == BT_OP_FRESH || at->op == BT_OP_CANDIDATE)
            track(a, bt_code_count_slot(program, at->statement->counter));
        if (at->op == BT_OP_RETURN && at->statement)
            track(a, bt_code_count_slot(program, at->statement->node->title->counter));
    }
    for (uint32_t i = 0; i < a->found->slot_count; i++) track(a, i);
}

static bt_tracked *count_of(const analysis *a, const bt_statement *statement) {
    uint32_t number = a->found->numbers[bt_code_count_slot(a->program, statement->counter)];
    return number == BT_UNTRACKED ? NULL : &a->found->tracked.at[number];
}

/* A group inside a member of another is deeper, and is closed before that one goes on. */
static void ring_groups(analysis *a) {
    BT_ARRAY(bt_tracked *) open = {0};
    BT_EACH (i, a->program->code) {
        const bt_instruction *at = &a->program->code.at[i];
        if (at->op == BT_OP_FRESH && count_of(a, at->statement))
            count_of(a, at->statement)->once = true;
        if (at->op == BT_OP_CANDIDATE) {
            count_of(a, at->statement)->member = at->statement;
            BT_PUSH(open, count_of(a, at->statement));
        }
        if (at->op != BT_OP_SELECT || !open.count) continue;
        bt_tracked *last = BT_POP(open);
        while (open.count && BT_LAST(open)->member->depth == last->member->depth) {
            bt_tracked *other = BT_POP(open);
            uint32_t own = other->next_member;
            other->next_member = last->next_member;
            last->next_member = own;
        }
    }
    BT_FREE(open);
}

void bt_relevance_find(bt_relevance *found, const bt_scenery *scenery, const bt_json *project) {
    const bt_program *program = scenery->program;
    found->slot_count = bt_code_count_slot(program, program->counters + 1);
    found->numbers = bt_alloc(found->slot_count * sizeof *found->numbers);
    found->matters = bt_alloc(program->code.count + 1);
    analysis a = {program, found, .caps = bt_alloc(found->slot_count * sizeof *a.caps)};
    heed_code(&a, true);
    do {
        a.grown = false;
        BT_EACH (i, scenery->scenes) heed_scene(&a, &scenery->scenes.at[i]);
        heed_code(&a, false);
    } while (a.grown);
    track_all(&a, project);
    ring_groups(&a);
    free(a.caps);
    BT_FREE(a.reads);
}

void bt_relevance_free(bt_relevance *relevance) {
    BT_FREE(relevance->tracked);
    free(relevance->numbers);
    free(relevance->matters);
}
