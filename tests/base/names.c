#include "base/suggest.h"
#include "base/table.h"

#include <criterion/criterion.h>

Test(table, it_agrees_with_an_array_after_any_run_of_sets_and_removals) {
    enum { KEYS = 300 };
    char *keys[KEYS];
    bool present[KEYS] = {0};
    bt_table table = {0};
    for (unsigned i = 0; i < KEYS; i++) keys[i] = bt_format("key%u", i);
    for (uint32_t step = 0, random = 1; step < 20000; step++) {
        random = random * 1664525 + 1013904223;
        uint32_t i = (random >> 8) % KEYS, other = (random >> 17) % KEYS;
        present[i] = random >> 31;
        if (present[i])
            bt_table_set(&table, keys[i], keys[i]);
        else
            bt_table_remove(&table, keys[i]);
        if (bt_table_get(&table, keys[other]) != (present[other] ? keys[other] : NULL))
            cr_assert_fail("step %u", step);
    }
    for (unsigned i = 0; i < KEYS; i++) free(keys[i]);
    bt_table_free(&table);
}

static const char *nearest(const char *wrong) {
    static const char *const known[] = {"width", "height", "Forest", "x"};
    bt_suggestion suggestion = {.wrong = wrong};
    for (size_t i = 0; i < BT_COUNT(known); i++) bt_suggest(&suggestion, known[i]);
    return suggestion.best ? suggestion.best : "nothing";
}

Test(suggest, a_typo_finds_its_name_and_a_stranger_finds_none) {
    cr_expect_str_eq(nearest("widht"), "width");
    cr_expect_str_eq(nearest("Forrest"), "Forest");
    cr_expect_str_eq(nearest("X"), "x");
    cr_expect_str_eq(nearest("colour"), "nothing");
}
