/* A string table: read, and then some of its texts shown in place of a story's lines. */
#include "fuzz/story.h"

static const char source[] = "title: Start\n---\nMira: {1} of {\"[b]\"} #line:a\n"
                             "-> Go {2} #line:b\nThere #line:c\n===\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const ids[] = {"line:a", "line:b", "line:c"};
    bt_director director = {0};
    fuzz_story_start(&director, source, sizeof source - 1);
    fuzz_story_translate(&director, data, size);

    /* Whatever its ids are, the table's first three texts are made those of this story. */
    bt_table *table = &director.strings.by_id, ours = {0};
    for (uint32_t i = 0; i < table->capacity && ours.count < BT_COUNT(ids); i++)
        if (table->slots[i].key) bt_table_set(&ours, ids[ours.count], table->slots[i].value);
    bt_table_free(table);
    *table = ours;
    fuzz_story_play(&director, 5);
    bt_director_free(&director);
    return 0;
}
