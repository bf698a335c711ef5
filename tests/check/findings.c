#include "findings.h"

#include "check/media.h"
#include "check/run.h"

#include <string.h>

static char *with_double_quotes(char *json) {
    for (char *at = json; (at = strchr(at, '\''));) *at = '"';
    return json;
}

static bt_file *add(bt_folder *folder, const char *path, const char *given) {
    if (bt_table_get(&folder->by_path, path)) return NULL;
    char *text = bt_copy(given);
    if (bt_ends_with(path, ".json")) with_double_quotes(text);
    bt_file *file = bt_folder_list(folder, path);
    bt_folder_give(folder, path, (const uint8_t *)text, strlen(text));
    file->defect = bt_media_defect(path, (const uint8_t *)text, strlen(text));
    free(text);
    return file;
}

bt_folder folder_of(const sample *project) {
    bt_folder folder = {0};
    for (const char *const *file = project->files; *file; file += 2) add(&folder, file[0], file[1]);
    char *keys = bt_format("{'start': 'a', 'story': %s%s%s}",
                           project->story ? project->story : "['main.yarn']",
                           project->keys ? ", " : "", project->keys ? project->keys : "");
    add(&folder, "project.json", keys);
    free(keys);
    add(&folder, "scenes/a.json", "{'dialogue': 'Start'}");
    add(&folder, "scenes/b.json", "{}");
    if (project->yarn) add(&folder, "main.yarn", project->yarn);
    if (!project->script) return folder;
    char *script = with_double_quotes(bt_copy(project->script));
    add(&folder, "page.js", "")->script = cJSON_Parse(script);
    free(script);
    return folder;
}

void expect_findings(sample project, const char *const *expected) {
    bt_folder folder = folder_of(&project);
    bt_survey survey;
    bt_wire sorted = {0};
    bt_survey_run(&survey, &folder, NULL);
    bt_findings_put(&survey, &sorted);
    BT_EACH (i, survey.findings) {
        const bt_finding *it = &survey.findings.at[i];
        bool is_main = bt_equal(it->file, "main.yarn");
        char *found =
            bt_format("%s%s%u:%u: %s: %s", is_main ? "" : it->file, is_main ? "" : ":", it->line,
                      it->column, it->severity == BT_ERROR ? "error" : "warning", it->message);
        cr_expect(*expected && bt_starts_with(found, *expected), "found %s\nand not %s\nin %s",
                  found, *expected ? *expected : "nothing", project.yarn ? project.yarn : "");
        expected += *expected != NULL;
        free(found);
    }
    cr_expect_null(*expected, "did not find %s", *expected);
    bt_wire_free(&sorted);
    bt_survey_free(&survey);
    bt_folder_free(&folder);
}
