#include "expecting.h"

#include <string.h>

bt_json *imported(const char *script) {
    bt_error error = {0};
    bt_json *answer = import_script((const uint8_t *)script, strlen(script), &error);
    cr_assert(answer, "%s", error.message);
    return answer;
}

const char *text_of(const bt_json *answer, const char *path) {
    return bt_json_text(imported_file(answer, path), "text");
}

void expect(const char *script, const char *yarn, int left) {
    bt_json *answer = imported(script);
    const char *story = text_of(answer, "story/script.yarn");
    cr_expect(strstr(story, yarn), "wanted:\n%s\ngot:\n%s", yarn, story);
    cr_expect_eq(cJSON_GetArraySize(bt_json_get(answer, "left")), left, "%s", story);
    cJSON_Delete(answer);
}

void expect_in_project(const char *script, const char *json) {
    bt_json *answer = imported(script);
    char *project =
        cJSON_PrintUnformatted(bt_json_get(imported_file(answer, "project.json"), "json"));
    for (char *at = project; (at = strchr(at, '"'));) *at = '\'';
    cr_expect(strstr(project, json), "wanted %s in %s", json, project);
    free(project);
    cJSON_Delete(answer);
}

void expect_in_file(const char *script, const char *path, const char *part) {
    bt_json *answer = imported(script);
    const char *text = text_of(answer, path);
    cr_expect(text && strstr(text, part), "wanted %s in %s:\n%s", part, path,
              text ? text : text_of(answer, "story/script.yarn"));
    cJSON_Delete(answer);
}
