/* The survey under the sanitizers. What it says is tested beside this file, and in tests/node. */
#include "check/first_frame.h"
#include "check/missed.h"
#include "check/recordings.h"
#include "check/run.h"
#include "check/strings.h"

#include <criterion/criterion.h>
#include <string.h>

static const char *const files[][2] = {
    {"project.json",
     "{\"start\":\"a\",\"splash\":[\"b\"],\"story\":[\"m.yarn\"],\"locales\":{\"fr\":\"fr.csv\"},"
     "\"voice\":\"{id}.css|{locale}/{id}.ogg\","
     "\"scenes\":{\"b\":{\"dialogue\":\"S\",\"script\":\"a.js\",\"style\":\"a.css\"}},"
     "\"renamed\":{\"scenes\":{\"x\":\"y\",\"y\":\"a\"},\"nodes\":{\"U\":\"T\"},"
     "\"variables\":{\"$m\":\"$n\"},\"files\":{\"n.png\":\"m a.png\"}},"
     "\"characters\":{\"m\":{\"name\":\"M\",\"image\":\"m {}.png\"}}}"},
    {"scenes/a.json",
     "{\"transition\":\"red\",\"fonts\":[{\"family\":\"F\",\"src\":\"m a.png\"}],\"objects\":["
     "{\"prefab\":\"p\",\"children\":[{\"id\":\"c\",\"text\":\"No\"}]},{\"type\":\"scene\","
     "\"scene\":\"b\"},{\"type\":\"Own\",\"components\":[\"Own\"],\"src\":\"m a.png\"}]}"},
    {"prefabs/p.json", "{\"children\":[{\"type\":\"button\",\"id\":\"c\",\"text\":\"Go\","
                       "\"action\":\"[Jump(T)][Hide(c)][Play(music, a.js|a.css)]\"}]}"},
    {"m.yarn",
     "title: S\n---\nM: Hi {f()} [Show(m, a)] #line:a\n-> Go // on\n  <<jump T>>\n"
     "<<Show {\"m\"} a>>\n===\ntitle: T\n---\n<<Own>>\n<<set $n = 1>>\n[Ask($n, Who)]Bye.\n===\n"},
    {"fr.csv", "sep=;\nid;text;source\nline:a;\"{0} [Show(m, a)]\";Old\ntext:Go;'=1;;note\n"},
    {"a.js", "import b from './x/../b.js'; /* a */ f(/[/]/, `${a}`); m.defineAction('Own', f);"
             "m.switchScene(\"a\"); // b"},
    {"b.js", "import('./a.js')"},
    {"a.css", "a { background: url( 'm%20a.png' ), url(m%20a.png?1) } /* b */"},
    {"m a.png", ""}};

/* What web/cli/script.ts reads in a.js. */
static const char *const script = "{\"words\":[\"f\",\"Own\"],\"strings\":[\"a\"],\"calls\":["
                                  "{\"callee\":\"import\",\"argument\":\"./x/../b.js\"},"
                                  "{\"callee\":\"defineAction\",\"argument\":\"Own\"},"
                                  "{\"callee\":\"switchScene\",\"argument\":\"a\"}]}";

static bt_folder folder_with(size_t changed, const char *text) {
    bt_folder folder = {0};
    for (size_t i = 0; i < BT_COUNT(files); i++) {
        const char *given = i == changed ? text : files[i][1];
        bt_file_text(bt_folder_list(&folder, files[i][0]));
        bt_folder_give(&folder, files[i][0], (const uint8_t *)given, strlen(given));
    }
    bt_folder_get(&folder, "a.js")->script = cJSON_Parse(script);
    return folder;
}

/* As the earlier build, and as the later one, beside the sound project. */
static void compare_builds(bt_survey *survey, bt_wire *wire) {
    bt_folder folder = folder_with(0, files[0][1]);
    bt_survey sound;
    bt_survey_run(&sound, &folder, NULL);
    bt_missed_put(&(bt_builds){survey, &sound, NULL}, wire);
    bt_missed_put(&(bt_builds){&sound, survey, NULL}, wire);
    bt_survey_free(&sound);
    bt_folder_free(&folder);
}

/* Runs every tool, with `text` in place of one file's. Returns the number of errors. */
static uint32_t errors_with(size_t changed, const char *text) {
    bt_folder folder = folder_with(changed, text);
    bt_survey survey;
    bt_wire wire = {0};
    bt_error error = {0};
    bt_survey_run(&survey, &folder, NULL);
    bt_findings_put(&survey, &wire);
    bt_graph_put(&survey.graph, &wire);
    bt_first_frame_put(&survey, &wire);
    bt_recordings_put(&survey, &wire);
    compare_builds(&survey, &wire);
    uint32_t errors = 0;
    BT_EACH (i, survey.findings) errors += survey.findings.at[i].severity == BT_ERROR;
    for (int i = 0; i < 2; i++)
        cr_assert(bt_strings_plan(&survey, i ? "fr" : "de", &wire, &error) || errors,
                  "no error says why there are no strings: %s", text);
    bt_error_clear(&error);
    bt_wire_free(&wire);
    bt_survey_free(&survey);
    bt_folder_free(&folder);
    return errors;
}

Test(survey, a_sound_project_has_no_errors) {
    cr_assert_eq(errors_with(0, files[0][1]), 0);
}

Test(survey, a_definition_that_is_cut_short_anywhere_is_an_error) {
    for (size_t i = 0; i < BT_COUNT(files); i++)
        for (size_t length = 0; length < strlen(files[i][1]); length++) {
            char *text = bt_copy_span(files[i][1], length);
            cr_assert(errors_with(i, text) || !bt_ends_with(files[i][0], ".json"), "%s", text);
            free(text);
        }
}

Test(survey, no_slip_of_one_character_upsets_it) {
    uint32_t found = 0;
    for (size_t i = 0; i < BT_COUNT(files); i++)
        for (size_t at = 0; files[i][1][at]; at++)
            for (const char *slip = "x\\/\" "; *slip; slip++) {
                char *text = bt_copy(files[i][1]);
                text[at] = *slip;
                found += errors_with(i, text) > 0;
                free(text);
            }
    cr_assert_gt(found, 1000);
}
