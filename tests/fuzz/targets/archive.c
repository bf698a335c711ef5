/* All of a player's data, with its checksums made right: it is imported, and the story reads on.
 * What the game then exports, it must take again. */
#include "player/lasting/archive.h"
#include "api/json_text.h"
#include "base/encoding.h"
#include "fuzz/story.h"
#include "save/file.h"
#include "support/wire_text.h"

static const char project[] =
    "{'id': 'game', 'start': 'a', 'story': ['a.yarn'], 'autosave': true, "
    "'persistent': ['$end', '$plays', '$name', '$mood'], "
    "'renamed': {'variables': {'$old': '$plays'}, 'files': {'a.png': 'b.png'}}, "
    "'gallery': {'pictures': ['b.png'], 'music': [{'title': 'A', 'src': 'a.ogg'}], "
    "'achievements': [{'title': 'End', 'if': '$end'}]}}";
static const char source[] =
    "title: Start\n---\n<<enum Mood>>\n<<case Calm>>\n<<case Sly>>\n<<endenum>>\n"
    "<<declare $mood = Mood.Calm>>\n<<declare $name = \"\">>\n<<declare $plays = 0>>\n"
    "<<declare $end = false>>\n{$name} {$plays} {$mood} {seen(\"b.png\")}\n"
    "<<set $plays += 1>>\nTwo\n<<set $end = not $end>>\n<<jump Start>>\n===\n";

static bt_json *exported;
static void (*observe_stage)(glue *, const glue_message *);

static void observe(glue *self, const glue_message *message) {
    observe_stage(self, message);
    if (message->code != BT_DO_RESOLVE) return;
    bt_json *arguments = wire_arguments(message->raw);
    if (bt_json_get(arguments->child->next, "format"))
        exported = cJSON_DetachItemFromArray(arguments, 1);
    cJSON_Delete(arguments);
}

/* Gives the fault, if any. */
static const bt_json *ask(fuzz_stage *stage, const char *what, const bt_json *file) {
    char *text = file ? bt_json_print(file) : bt_copy("null");
    char *arguments = bt_format("[\"%s\",%s]", what, text);
    bt_handle request = glue_call(&stage->glue, BT_CALL_EXTRAS, arguments);
    free(arguments);
    free(text);
    return request ? fuzz_stage_await(stage, request) : stage->faults;
}

static bt_json *files_of_game(void) {
    bt_json *files = cJSON_CreateObject();
    swap_quotes(bt_json_set(files, "project.json", cJSON_CreateString(project))->valuestring);
    bt_json_set(files, "scenes/a.json", cJSON_CreateString("{\"dialogue\": \"Start\"}"));
    bt_json_set(files, "a.yarn", cJSON_CreateString(source));
    return files;
}

static void try_archive(bt_json *archive) {
    bt_json *files = files_of_game();
    fuzz_stage stage = {.files = files};
    REQUIRE(fuzz_stage_open(&stage), "the game does not open");
    observe_stage = stage.glue.observe;
    stage.glue.observe = observe;
    BT_JSON_EACH (entry, bt_json_get(archive, "saves"))
        if (cJSON_IsObject(bt_json_get(entry, "save")))
            bt_save_seal(stage.glue.core, bt_json_get(entry, "save"));
    bt_archive_seal(stage.glue.core, archive);
    if (!ask(&stage, "import", archive)) {
        fuzz_story_play(&stage, 3);
        REQUIRE(!ask(&stage, "gallery", NULL), "the gallery does not open");
        REQUIRE(!ask(&stage, "export", NULL) && exported, "the export failed");
        REQUIRE(!ask(&stage, "import", exported), "the game refuses its own export");
    }
    cJSON_Delete(exported);
    exported = NULL;
    fuzz_stage_close(&stage);
    cJSON_Delete(files);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bt_error error = {0};
    char *text = bt_decode("archive", data, size, &error);
    bt_json *archive = text ? bt_json_parse("archive", text, &error) : NULL;
    if (cJSON_IsObject(archive)) try_archive(archive);
    cJSON_Delete(archive);
    free(text);
    bt_error_clear(&error);
    return 0;
}
