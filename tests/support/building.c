#include "support/building.h"

#include "check/built.h"
#include "support/require.h"

#include <string.h>

bt_json *build_story(const char *source, const char *table, const char *function) {
    bt_sources sources = {0};
    bt_error error = {0};
    bt_json *functions = cJSON_CreateStringArray(&function, 1), *tables = cJSON_CreateObject();
    if (table) bt_json_set(tables, "fr", cJSON_CreateStringArray(&table, 1));
    bt_sources_add(&sources, "main.yarn", (const uint8_t *)source, strlen(source));
    bt_program *program = bt_compile(&sources, functions, NULL, &error);
    REQUIRE(program, "%s", error.message);

    bt_wire wire = {0};
    bt_cutting cutting = {.size = 1, .probed = strstr(source, "has_any_content")};
    bt_built_put(&(bt_building){program, &sources, tables, cutting}, "", &wire);
    bt_json *built = bt_wire_to_json(&wire), *files = cJSON_CreateObject();
    BT_JSON_EACH (file, bt_json_get(built, "files")) {
        char *text = file->valuestring ? bt_copy(file->valuestring) : cJSON_PrintUnformatted(file);
        bt_json_set(files, file->string, cJSON_CreateString(text));
        free(text);
    }
    cJSON_Delete(built);
    cJSON_Delete(tables);
    cJSON_Delete(functions);
    bt_program_free(program);
    bt_sources_free(&sources);
    return files;
}
