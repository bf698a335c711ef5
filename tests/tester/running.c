#include "check/run.h"
#include "check/testing.h"
#include "game.h"
#include "tester/state.h"

#include <criterion/criterion.h>
#include <string.h>

bt_json *test_project(files project, double seconds, bool **reached) {
    bt_folder folder = {0};
    for (files file = project; *file; file += 2) {
        bt_file_text(bt_folder_list(&folder, file[0]));
        bt_folder_give(&folder, file[0], (const uint8_t *)file[1], strlen(file[1]));
        /* A script is given as the command line would have parsed it. */
        bt_file *given = bt_folder_get(&folder, file[0]);
        if (bt_ends_with(given->path, ".js")) given->script = cJSON_Parse(given->text);
    }
    bt_survey survey;
    bt_survey_run(&survey, &folder, NULL);
    bt_testing testing = {0};
    bt_error error = {0};
    cr_assert(bt_testing_begin(&testing, &survey, &error), "%s", error.message);
    while (bt_tester_work(testing.tester, seconds)) continue;
    bt_wire wire = {0};
    bt_tester_put_report(testing.tester, &wire);
    if (reached) {
        size_t size = testing.tester->program->statements.count;
        *reached = memcpy(bt_alloc(size), testing.tester->reached, size);
    }
    bt_testing_free(&testing);
    bt_survey_free(&survey);
    bt_folder_free(&folder);
    return bt_wire_to_json(&wire);
}
