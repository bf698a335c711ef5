/* Finding a place is a small diff. For each position in the node, count how many of the saved
 * neighbours appear in order before it and after it; the best position keeps the most.
 *
 * If the words are not in their own node, other nodes are searched in the same way: those that hold
 * the nearest neighbours whose words occur only once in the story. */
#include "yarn/machine/place.h"

#include <math.h>
#include <string.h>

enum { MOST_BEFORE = 512, MOST_AFTER = 16, BUCKETS = 1024 };
/* Words of so many bytes are seldom written twice by chance. */
enum { DISTINCTIVE = 20 };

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
    bt_put(wire, "sb", "only", bt_program_only(program, statement->hash) != NULL);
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
    const bt_program *program;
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

static void turn_to(search *s, const bt_node *node) {
    s->statements = &s->program->statements.at[node->first];
    s->count = (int)(node->end - node->first);
}

static const bt_statement *search_title(search *s, const bt_title *title) {
    uint32_t size = 0;
    ordinal_of(title->first, &size);
    s->gap_score = s->best_score = -1;
    for (int thorough = 0; thorough < 2; thorough++) {
        uint32_t member = 0;
        for (const bt_node *node = title->first; node; node = node->next) {
            turn_to(s, node);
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

static bt_found find_in(search *s, const bt_title *title) {
    bt_found found = {.title = title, .statement = title ? search_title(s, title) : NULL};
    if (found.statement || !title) return found;
    found.previous = s->previous;
    found.line = line_before(s->program, s->previous, s->depth);
    return found;
}

/* Other nodes. */

/* The line or option that a saved neighbour can only be, or NULL. One with the saved words is none,
 * as the story then had those twice. */
static const bt_statement *landmark(const search *s, double hash) {
    const bt_statement *only =
        hash >= 0 && hash <= UINT32_MAX ? bt_program_only(s->program, (uint32_t)hash) : NULL;
    return only && only->id && !has_same_words(s, only) ? only : NULL;
}

/* The first two nodes that the landmarks of one side are in, going outwards. */
static void nearest_titles(const search *s, const side *saved, const bt_title *titles[2]) {
    for (int i = 0, count = 0; i < saved->count && count < 2; i++) {
        const bt_statement *found = landmark(s, saved->hashes[i]);
        if (found && found->node->title != titles[0]) titles[count++] = found->node->title;
    }
}

static bool is_among(const side *saved, const bt_statement *statement) {
    for (int i = 0; i < saved->count; i++)
        if (saved->hashes[i] == statement->hash) return true;
    return false;
}

/* Splitting a node leaves a new jump or detour in the gap, or nearly. */
static const bt_title *sequel(const search *s, const bt_statement *previous) {
    enum { NEARLY = 4 };
    for (uint32_t i = 1; previous && i <= NEARLY && previous->index + i < previous->node->end;
         i++) {
        const bt_statement *next = s->program->statements.at[previous->index + i];
        if (is_among(&s->after, next)) break;
        if (next->target) return bt_table_get(&s->program->titles_by_name, next->target);
    }
    return NULL;
}

/* 2 if the neighbours that still touch a statement on one side include a landmark, 1 if they are
 * only words that the story repeats, and 0 if none does. */
static int company(search *s, const bt_statement *statement, const side *saved, int step) {
    turn_to(s, statement->node);
    int run = unmoved(s, saved, (int)(statement->index - statement->node->first), step);
    for (int i = 0; i < run; i++)
        if (landmark(s, saved->hashes[i])) return 2;
    return run > 0;
}

/* How likely a statement is to be the saved one, in a way that can be compared between nodes. */
static int likelihood(search *s, const bt_statement *statement) {
    if (!statement) return 0;
    return 1 + has_same_words(s, statement) * 2 + company(s, statement, &s->before, -1) +
           company(s, statement, &s->after, 1);
}

/* The one statement that has the saved words, if they were the only such when they were saved. A
 * save that does not say so leaves it to their length, unless they lie in a copy of a passage. */
static const bt_statement *find_by_words(search *s, const bt_json *place) {
    const bt_statement *only =
        bt_program_only(s->program, bt_hash(s->text, strlen(s->text)) + s->kind);
    if (!only || !has_same_words(s, only) || s->kind == BT_IS_HEADER || s->kind >= BT_IS_ONCE)
        return NULL;
    int before = company(s, only, &s->before, -1), after = company(s, only, &s->after, 1);
    bool likely = !s->twin && strlen(s->text) >= DISTINCTIVE && before != 1 && after != 1;
    return bt_json_flag(place, "only", likely) ? only : NULL;
}

/* The saved words are followed out of their node by a landmark next to them, or by a jump that has
 * taken their place. If they are nowhere, the gap that they have left is where their neighbours
 * are. */
static void find_elsewhere(search *s, const bt_title *own, bt_found *found) {
    enum { BEFORE = 0, AFTER = 2, SEQUEL = 4, MOST_TITLES = 12, WITH_LANDMARK = 3 };
    const bt_title *titles[MOST_TITLES] = {[SEQUEL] = sequel(s, s->previous)};
    nearest_titles(s, &s->before, titles + BEFORE);
    nearest_titles(s, &s->after, titles + AFTER);
    int best = likelihood(s, found->statement);
    for (int i = BEFORE, count = SEQUEL + 1; i < count; i++) {
        if (!titles[i] || titles[i] == own) continue;
        bt_found other = find_in(s, titles[i]);
        /* The half that was split off may have been split again. */
        if ((i == BEFORE || i >= SEQUEL) && count < MOST_TITLES)
            titles[count++] = sequel(s, other.previous);
        int points = likelihood(s, other.statement);
        bool trusted = !own || i >= SEQUEL || (i == BEFORE && titles[i] == titles[AFTER]);
        if (!trusted && points < WITH_LANDMARK + (points && has_same_words(s, other.statement)))
            continue;
        bool has_gap = !best && (!found->title || i == BEFORE);
        if (points > best || has_gap) *found = other;
        if (points > best) best = points;
    }
}

/* Whether it was found untouched, with no search, or is the only one with the saved words. */
static bool is_sure(const search *s, const bt_statement *statement) {
    if (!statement || !has_same_words(s, statement)) return false;
    return s->gap_score < 0 || bt_program_only(s->program, statement->hash);
}

bool bt_place_is_untouched(const bt_program *program, const bt_json *place) {
    search s = {.program = program};
    if (!read_place(place, &s)) return false;
    const bt_title *own = bt_table_get(&program->titles_by_name, bt_json_text(place, "node"));
    const bt_statement *found = own && own->first ? search_title(&s, own) : NULL;
    return found && s.gap_score < 0 && (!s.id || bt_equal(found->id, s.id));
}

bool bt_place_find(const bt_program *program, const bt_json *place, bt_found *found) {
    search s = {.program = program};
    *found = (bt_found){0};
    if (!read_place(place, &s)) return false;
    const bt_title *own = bt_table_get(&program->titles_by_name, bt_json_text(place, "node"));
    if (own && !own->first) own = NULL;
    const bt_statement *known = s.id ? bt_table_get(&program->lines_by_id, s.id) : NULL;
    if (!known || known->kind != s.kind) {
        *found = find_in(&s, own);
        known = is_sure(&s, found->statement) ? found->statement : find_by_words(&s, place);
    }
    if (known)
        *found = (bt_found){.title = known->node->title, .statement = known};
    else
        find_elsewhere(&s, own, found);
    found->old = own;
    return true;
}
