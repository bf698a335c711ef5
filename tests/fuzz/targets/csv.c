/* A string table: read, and then each of its texts shown in place of a line's. */
#include "fuzz/story.h"

enum { MOST_SHOWN = 4 };

static const char source[] = "title: Start\n---\nMira: {1} of {\"[b]\"} #line:a\n===\n";

static void show(const char *text) {
    bt_strings one = {0};
    bt_table_set(&one.by_id, "line:a", (void *)text);
    bt_story story = {0};
    fuzz_story_compile(&story, source, sizeof source - 1);
    story.locale.strings = &one;
    fuzz_story_play(&story);
    bt_story_free(&story);
    bt_table_free(&one.by_id);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bt_strings strings = {0};
    bt_error error = {0};
    bt_strings_read(&strings, "fr.csv", data, size, &error);
    for (uint32_t i = 0, shown = 0; i < strings.by_id.capacity && shown < MOST_SHOWN; i++)
        if (strings.by_id.slots[i].key) show(strings.by_id.slots[i].value), shown++;
    bt_strings_free(&strings);
    bt_error_clear(&error);
    return 0;
}
