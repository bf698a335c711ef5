/* The commands that save and load. */
#include "show.h"

Test(save_and_load, work_as_commands_and_neither_runs_again) {
    show *s = show_begin(START("<<declare $n = 0>>\nOne\n<<set $n += 1>>\n<<Save here>>\n"
                               "<<set $n += 1>>\nTwo {$n}\n<<Load here>>\nNever"),
                         "");
    advance(s);
    EXPECT_NOTES(s, "One saved:here Two 2");
    advance(s);
    EXPECT_NOTES(s, "@a Two 2");
    show_free(s);
}
