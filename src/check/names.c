#include "check/names.h"

#include <string.h>

enum { LONGEST_SHORTENED = 128, MOST_COMPARED = 10000 };

static bool is_listed(const char *word, size_t length, const char *list) {
    for (const char *at = list; *at; at += strcspn(at, " "), at += *at == ' ')
        if (strcspn(at, " ") == length && strncmp(at, word, length) == 0) return true;
    return false;
}

bool bt_is_among(const char *word, const char *list) {
    return word && is_listed(word, strlen(word), list);
}

bool bt_token_is_among(bt_token word, const char *list) {
    return is_listed(word.at, (size_t)(word.end - word.at), list);
}

char *bt_make_lower(char *text) {
    for (char *at = text; *at; at++) *at = bt_lower(*at);
    return text;
}

static size_t character_size(const char *at) {
    size_t size = *at != '\0';
    while (size && !bt_begins_character(at[size])) size++;
    return size;
}

/* Makes `key` of a name in small letters, without the character at `gap`, which may be its end. */
static const char *key_of(bt_text *key, const char *name, const char *gap) {
    key->count = 0;
    bt_text_format(key, "%.*s%s", (int)(gap - name), name, gap + character_size(gap));
    BT_EACH (i, *key) key->at[i] = bt_lower(key->at[i]);
    return key->at;
}

static const char *first_gap(const char *name) {
    size_t length = strlen(name);
    return length > LONGEST_SHORTENED ? name + length : name;
}

static void index_the_rest(bt_names *names) {
    bt_text key = {0};
    while (names->indexed < names->all.count) {
        const char *name = names->all.at[names->indexed++];
        for (const char *gap = first_gap(name);; gap += character_size(gap)) {
            bt_table *table = *gap ? &names->shortened : &names->whole;
            if (!bt_table_get(table, key_of(&key, name, gap)))
                bt_table_set(table, bt_arena_text(&names->keys, key.at), (void *)name);
            if (!*gap) break;
        }
    }
    BT_FREE(key);
}

void bt_names_add(bt_names *names, const char *name) {
    BT_PUSH(names->all, name);
}

void bt_names_free(bt_names *names) {
    BT_FREE(names->all);
    bt_table_free(&names->whole);
    bt_table_free(&names->shortened);
    bt_arena_free(&names->keys);
    *names = (bt_names){0};
}

const char *bt_names_folded(bt_names *names, const char *wrong) {
    index_the_rest(names);
    bt_text key = {0};
    const char *name = bt_table_get(&names->whole, key_of(&key, wrong, wrong + strlen(wrong)));
    BT_FREE(key);
    return name;
}

/* Two names that are one edit apart are the same once each has lost a character at most. */
static void each_near(bt_names *names, bt_suggestion *suggestion,
                      void (*offer)(bt_suggestion *, const char *known)) {
    index_the_rest(names);
    bt_text key = {0};
    for (const char *gap = first_gap(suggestion->wrong);; gap += character_size(gap)) {
        key_of(&key, suggestion->wrong, gap);
        const char *near[] = {bt_table_get(&names->whole, key.at),
                              bt_table_get(&names->shortened, key.at)};
        for (size_t i = 0; i < BT_COUNT(near); i++)
            if (near[i]) offer(suggestion, near[i]);
        if (!*gap) break;
    }
    BT_FREE(key);
}

bt_suggestion bt_names_suggest(bt_names *names, const char *wrong) {
    bt_suggestion suggestion = {.wrong = wrong};
    if (names->compared >= MOST_COMPARED) {
        each_near(names, &suggestion, bt_suggest);
        return suggestion;
    }
    names->compared += names->all.count;
    BT_EACH (i, names->all) bt_suggest(&suggestion, names->all.at[i]);
    return suggestion;
}

/* Of an alphabet. In Chinese, Japanese and Korean one character makes another word. */
static bool is_letter(const char *at) {
    uint8_t lead = (uint8_t)bt_lower(*at);
    return (lead >= 'a' && lead <= 'z') || (lead >= 0xC3 && lead <= 0xE1);
}

static bool is_same_character(const char *a, const char *b) {
    size_t size = character_size(a);
    return size == 1 ? bt_lower(*a) == bt_lower(*b) : size && !strncmp(a, b, size);
}

static uint32_t letters_in(const char *text) {
    uint32_t count = 0;
    for (; *text; text++) count += is_letter(text);
    return count;
}

static bool is_slip(const char *wrong, const char *known) {
    const char *a = wrong, *b = known, *before = "";
    for (; is_same_character(a, b); a += character_size(a), b += character_size(b)) before = a;
    if (!*a && !*b) return true;
    const char *after_a = a + character_size(a), *after_b = b + character_size(b);
    bool swapped =
        is_same_character(a, after_b) && is_same_character(after_a, b) &&
        bt_equal_folded(after_a + character_size(after_a), after_b + character_size(after_b));
    if (swapped) return is_letter(a) && is_letter(b) && letters_in(known) >= 3;
    if (letters_in(known) < 4 || !is_letter(before)) return false;

    bool added = is_letter(a) && bt_equal_folded(after_a, b);
    if (added && is_same_character(a, before)) return true;
    bool dropped = is_letter(b) && bt_equal_folded(a, after_b);
    bool changed = is_letter(a) && is_letter(b) && bt_equal_folded(after_a, after_b);
    /* Relatives differ at the end of a word. */
    return (added && is_letter(after_a)) || ((dropped || changed) && is_letter(after_b));
}

static void offer_slip(bt_suggestion *suggestion, const char *known) {
    if (!suggestion->best && !bt_equal(suggestion->wrong, known) &&
        is_slip(suggestion->wrong, known))
        suggestion->best = known;
}

const char *bt_names_mistyped(bt_names *names, const char *name) {
    bt_suggestion suggestion = {.wrong = name};
    each_near(names, &suggestion, offer_slip);
    return suggestion.best;
}
