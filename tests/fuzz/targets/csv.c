/* A string table: read, and then some of its texts shown in place of a story's lines. */
#include "director/director.h"
#include "fuzz/story.h"

static const char source[] = "title: Start\n---\nMira: {1} of {\"[b]\"} #line:a\n"
                             "-> Go {2} #line:b\nThere #line:c\n===\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const ids[] = {"line:a", "line:b", "line:c"};
    fuzz_stage stage = {.story = {source, sizeof source - 1}, .table = {data, size}};
    fuzz_stage_open(&stage);
    glue_callf(&stage.glue, BT_CALL_PREFER, "'locale', 'fr'");
    glue_pass(&stage.glue, 1);

    /* Whatever its ids are, the table's first three texts are made those of this story. */
    bt_table *table = &stage.glue.core->director->strings.by_id, ours = {0};
    for (uint32_t i = 0; i < table->capacity && ours.count < BT_COUNT(ids); i++)
        if (table->slots[i].key) bt_table_set(&ours, ids[ours.count], table->slots[i].value);
    bt_table_free(table);
    *table = ours;
    REQUIRE(fuzz_story_start(&stage), "the story does not compile");
    fuzz_story_play(&stage, 5);
    fuzz_stage_close(&stage);
    return 0;
}
