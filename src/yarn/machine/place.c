/* Finding a place is a small diff. For each position in the node, count how many of the saved
 * neighbours appear in order before it and after it; the best position keeps the most. */
#include "yarn/machine/place.h"

#include <math.h>

enum { MOST_BEFORE = 512, MOST_AFTER = 16, BUCKETS = 1024 };

/* Which of its group a node is, and of how many. */
static uint32_t ordinal_of(const bt_node *node, uint32_t *size) {
    uint32_t ordinal = *size = 0;
    for (const bt_node *member = node->title->first; member; member = member->next, ++*size)
        if (member == node) ordinal = *size;
    return ordinal;
}

void bt_place_put(bt_wire *wire, const bt_program *program, const bt_statement *statement,
                  uint32_t reach) {
    const bt_node *node = statement->node;
    uint32_t at = statement->index, size = 0, ordinal = ordinal_of(node, &size);
    bt_put(wire, "{sssiss", "node", node->title->name, "kind", statement->kind, "text",
           statement->text);
    if (statement->tagged) bt_put(wire, "ss", "id", statement->id);
    bt_put(wire, "sbs[iiii]s[", "twin", statement->twin, "hints", ordinal, size, at - node->first,
           statement->depth, "before");
    for (uint32_t i = 1; i <= reach && i <= at - node->first; i++)
        bt_put(wire, "h", (uint64_t)program->statements.at[at - i]->hash);
    bt_put(wire, "]s[", "after");
    for (uint32_t i = 1; i <= reach && i <= MOST_AFTER && at + i < node->end; i++)
        bt_put(wire, "h", (uint64_t)program->statements.at[at + i]->hash);
    bt_put(wire, "]}");
}

typedef struct {
    double hashes[MOST_BEFORE]; /* the nearest first */
    int count;
} side;

typedef struct {
    const char *text, *id;
    bt_statement_kind kind;
    double member, members, index, depth;
    bool twin;
    side before, after;

    /* The node being searched. */
    bt_statement *const *statements;
    int count;
    bool same_member; /* it has the saved position in a group of the saved size */

    /* The best so far: a statement, and a gap where the statement would have been. */
    const bt_statement *best, *previous;
    double best_score, gap_score;
} search;

static bool read_side(const bt_json *list, side *out) {
    BT_JSON_EACH (hash, list) {
        if (!cJSON_IsNumber(hash) || out->count == MOST_BEFORE) return false;
        out->hashes[out->count++] = hash->valuedouble;
    }
    return cJSON_IsArray(list);
}

static bool read_place(const bt_json *place, search *s) {
    const bt_json *hints = bt_json_get(place, "hints");
    s->text = bt_json_text(place, "text");
    s->id = bt_json_text(place, "id");
    double kind = bt_json_number(place, "kind", -1);
    if (kind < 0 || kind > (int)BT_IS_OTHER) return false;
    s->kind = (bt_statement_kind)kind;
    s->twin = bt_json_flag(place, "twin", true);
    s->member = bt_json_at(hints, 0, 0);
    s->members = bt_json_at(hints, 1, 0);
    s->index = bt_json_at(hints, 2, 0);
    s->depth = bt_json_at(hints, 3, 0);
    return s->text && bt_json_text(place, "node") &&
           read_side(bt_json_get(place, "before"), &s->before) &&
           read_side(bt_json_get(place, "after"), &s->after);
}

/* How many neighbours stand just where they did, going from `at` by `step`. */
static int unmoved(const search *s, const side *saved, int at, int step) {
    int run = 0;
    for (at += step; run < saved->count && at >= 0 && at < s->count; at += step, run++)
        if (s->statements[at]->hash != saved->hashes[run]) break;
    return run;
}

/* For each gap between statements, the longest common subsequence of one side's neighbours and the
 * statements on that side of the gap. The caller frees it. */
static uint16_t *count_kept(const search *s, const side *saved, bool before) {
    uint16_t *kept = bt_alloc(((size_t)s->count + 1) * sizeof *kept), row[MOST_BEFORE + 1] = {0};
    for (int i = 0; i < s->count; i++) {
        double hash = s->statements[before ? i : s->count - 1 - i]->hash;
        uint16_t diagonal = 0;
        for (int j = 1; j <= saved->count; j++) {
            uint16_t above = row[j];
            if (hash == saved->hashes[saved->count - j])
                row[j] = diagonal + 1;
            else if (row[j - 1] > above)
                row[j] = row[j - 1];
            diagonal = above;
        }
        kept[before ? i + 1 : s->count - 1 - i] = row[saved->count];
    }
    return kept;
}

/* The share of their pairs of letters that two texts have in common. */
static double likeness(const char *a, const char *b) {
    uint16_t pairs[BUCKETS] = {0};
    double shared = 0, total = 1;
    for (; *a; a++, total++) pairs[bt_hash(a, 2) % BUCKETS]++;
    for (; *b; b++, total++) {
        uint16_t *left = &pairs[bt_hash(b, 2) % BUCKETS];
        if (*left) --*left, shared += 2;
    }
    return shared / total;
}

static bool has_same_words(const search *s, const bt_statement *statement) {
    return statement->kind == s->kind && bt_equal(statement->text, s->text);
}

/* A point for each neighbour kept and one for the same words, or less for a rewording, which
 * must therefore fit without displacing a neighbour. The smallest terms only break ties. */
static double score(const search *s, int at, int kept, bool fits) {
    const bt_statement *statement = s->statements[at];
    if (statement->kind != s->kind) return -1;
    bool same = has_same_words(s, statement);
    if (same && !s->twin && !statement->twin) return INFINITY;
    if (!same && (!fits || (s->id && statement->tagged))) return -1;
    if (statement->kind == BT_IS_HEADER && !kept && !s->same_member) return -1;

    int before = unmoved(s, &s->before, at, -1), after = unmoved(s, &s->after, at, 1);
    double words = same ? 1 : likeness(s->text, statement->text) * 0.8;
    bool in_place = (before || !s->before.count) && (s->after.count ? after : at + 1 == s->count);
    if (words < 0.4 && !in_place) return -1;
    return kept + words + (before + after) * 1e-4 +
           (1 + s->same_member) * 1e-5 / (1 + fabs(at - s->index));
}

static void search_node(search *s) {
    uint16_t *before = count_kept(s, &s->before, true), *after = count_kept(s, &s->after, false);
    for (int gap = 0; gap <= s->count; gap++) {
        if (before[gap] + after[gap] <= s->gap_score) continue;
        s->gap_score = before[gap] + after[gap];
        s->previous = before[gap] ? s->statements[gap - 1] : NULL;
    }
    for (int at = 0; at < s->count; at++) {
        int kept = before[at] + after[at + 1];
        double points = score(s, at, kept, kept >= s->gap_score);
        if (points <= s->best_score) continue;
        s->best_score = points;
        s->best = s->statements[at];
    }
    free(before);
    free(after);
}

/* The usual case, in which nothing nearby was edited, needs no search. */
static const bt_statement *untouched(const search *s) {
    if (!s->same_member || !(s->index >= 0 && s->index < s->count)) return NULL;
    int at = (int)s->index;
    bool same = has_same_words(s, s->statements[at]) &&
                unmoved(s, &s->before, at, -1) == s->before.count &&
                unmoved(s, &s->after, at, 1) == s->after.count;
    return same ? s->statements[at] : NULL;
}

static const bt_statement *search_title(search *s, const bt_program *program,
                                        const bt_title *title) {
    uint32_t size = 0;
    ordinal_of(title->first, &size);
    s->gap_score = s->best_score = -1;
    for (int thorough = 0; thorough < 2; thorough++) {
        uint32_t member = 0;
        for (const bt_node *node = title->first; node; node = node->next) {
            s->statements = &program->statements.at[node->first];
            s->count = (int)(node->end - node->first);
            s->same_member = member++ == s->member && size == s->members;
            if (thorough)
                search_node(s);
            else if (untouched(s))
                return untouched(s);
        }
    }
    return s->best_score >= s->gap_score ? s->best : NULL;
}

/* Passes over other branches, and over lines that may not have been shown. */
static const bt_statement *line_before(const bt_program *program, const bt_statement *from,
                                       double depth) {
    for (; from && from->kind != BT_IS_HEADER; from = program->statements.at[from->index - 1]) {
        if (from->depth > depth) continue;
        depth = from->depth;
        if (from->kind == BT_IS_LINE && !from->counter && !from->complexity) return from;
    }
    return NULL;
}

bool bt_place_find(const bt_program *program, const bt_json *place, bt_found *found) {
    search s = {0};
    *found = (bt_found){0};
    if (!read_place(place, &s)) return false;
    const bt_statement *tagged = s.id ? bt_table_get(&program->lines_by_id, s.id) : NULL;
    if (tagged && tagged->kind == s.kind) {
        *found = (bt_found){.title = tagged->node->title, .statement = tagged};
        return true;
    }
    const bt_title *title = bt_table_get(&program->titles_by_name, bt_json_text(place, "node"));
    if (!title || !title->first) return true;
    found->title = title;
    found->statement = search_title(&s, program, title);
    if (found->statement) return true;
    found->previous = s.previous;
    found->line = line_before(program, s.previous, s.depth);
    return true;
}
