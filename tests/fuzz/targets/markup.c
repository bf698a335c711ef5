/* Markup and actions: one text as a line, an option, a command and a button's `action`. */
#include "action/syntax.h"
#include "base/encoding.h"
#include "fuzz/story.h"

static void play(const char *before, const char *text, const char *after) {
    bt_text source = {0};
    bt_text_format(&source,
                   "title: Start\n---\n<<declare $name = \"[b]A, (B)\\\"\">>\n<<declare $n = 2>>\n"
                   "%s%s%s\n===\n",
                   before, text, after);
    fuzz_story_file(source.at, source.count);
    BT_FREE(source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bt_error error = {0};
    char *text = bt_decode("line", data, size, &error);
    if (text) {
        play("", text, "");
        play("-> ", text, "");
        play("<<", text, ">>");
        bt_action command;
        bt_action_read_command(text, &command, &error);
        bt_action_free(&command);
        bt_actions actions;
        if (bt_actions_read(text, &actions, &error) && actions.count) fuzz_stage_action(text);
        bt_actions_free(&actions);
    }
    free(text);
    bt_error_clear(&error);
    return 0;
}
