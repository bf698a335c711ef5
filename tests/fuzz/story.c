#include "fuzz/story.h"

#include "director/save.h"
#include "support/require.h"
#include "support/wire_text.h"

#include <string.h>

enum { PAGES = 20, NOTES_A_PAGE = 20 };

/* Returns the reply, or NULL for a refusal. */
static bt_json *send(bt_director *director, int code, const char *arguments, const void *file,
                     size_t size) {
    bt_wire wire = {0};
    bt_call call = {.reply = &wire, .bytes = file, .size = size};
    if (bt_call_open(&call, arguments)) bt_director_call(director, code, 0, &call);
    const uint8_t *message = bt_call_close(&call);
    bt_json *reply = *message ? NULL : wire_arguments(message);
    bt_wire_free(&wire);
    return reply;
}

static bool call(bt_director *director, int code, const char *arguments, bt_json **result) {
    bt_json *reply = send(director, code, arguments, NULL, 0), *items = bt_json_first(reply);
    if (code < 0 && bt_json_at(items, 0, BT_REPLY_DONE) == BT_REPLY_PLURAL) {
        const char *category = bt_json_at(items, 1, 0) == 1 ? "[\"one\"]" : "[\"other\"]";
        cJSON_Delete(reply);
        call(director, ~BT_ORDER_CATEGORY, category, NULL);
        return call(director, code, arguments, result);
    }
    if (result) *result = cJSON_DetachItemFromArray(items, 1);
    cJSON_Delete(reply);
    return reply != NULL;
}

static bool order(bt_director *director, bt_order code, const char *format, uint32_t number) {
    char arguments[64];
    snprintf(arguments, sizeof arguments, format, number);
    return call(director, ~(int)code, arguments, NULL);
}

void fuzz_story_translate(bt_director *director, const void *table, size_t size) {
    cJSON_Delete(send(director, ~BT_ORDER_TRANSLATE, "[\"fr.csv\"]", table, size));
}

bool fuzz_story_start(bt_director *director, const void *source, size_t size) {
    cJSON_Delete(send(director, BT_STORY_ADD_SOURCE, "[\"main.yarn\"]", source, size));
    call(director, ~BT_ORDER_CONFIGURE, "[{\"predict\": true, \"autosave\": true}]", NULL);
    if (!call(director, BT_STORY_COMPILE, "[[\"roll\"], null, null, 1]", NULL)) {
        call(director, BT_STORY_DIAGNOSTICS, "[]", NULL);
        return false;
    }
    const bt_program *program = director->story.program;
    REQUIRE(program, "a story compiled to nothing");
    char *arguments =
        bt_format("[\"{}\", \"%s\"]", program->titles.count ? program->titles.at[0]->name : "");
    bool started = call(director, ~BT_ORDER_START, arguments, NULL);
    free(arguments);
    return started;
}

/* Does what a note asks. Returns false once the story waits for the reader. */
static bool take_note(bt_director *director) {
    bt_json *note = NULL;
    call(director, ~BT_ORDER_PULL, "[]", &note);
    int code = (int)bt_json_at(note, 0, BT_NOTE_SLEEP);
    const char *text = bt_json_text(cJSON_GetArrayItem(note, 1), "text");
    if (code == BT_NOTE_CALL) call(director, BT_STORY_ANSWER, "[3]", NULL);
    if (code == BT_NOTE_ACT)
        order(director, BT_ORDER_ACTED, "[%u]", (uint32_t)bt_json_at(note, 1, 0));
    if (code == BT_NOTE_SHOW && text)
        order(director, BT_ORDER_MEASURED, "[[%u]]", (uint32_t)strlen(text));
    cJSON_Delete(note);
    return code != BT_NOTE_SLEEP;
}

bt_json *fuzz_story_save(bt_director *director) {
    bt_json *save = NULL;
    call(director, ~BT_ORDER_SAVE, "[\"game\"]", &save);
    if (!save) return NULL;
    /* What the glue would add. */
    bt_json_set(save, "stage", cJSON_CreateObject());
    bt_json_set(save, "scripts", cJSON_CreateArray());
    return save;
}

bool fuzz_story_load(bt_director *director, bt_json *save) {
    if (!cJSON_IsObject(save)) return false;
    bt_json_set(save, "checksum", cJSON_CreateNumber(bt_save_checksum("")));
    char *text = cJSON_PrintUnformatted(save),
         *arguments = bt_format("[%s, \"\", \"game\", true]", text);
    bool fits = call(director, ~BT_ORDER_CHECK, arguments, NULL);
    REQUIRE(!fits || call(director, ~BT_ORDER_LOAD, arguments, NULL),
            "a save passed its check and did not load: %s", text);
    free(text);
    free(arguments);
    return fits;
}

static void save_and_load(bt_director *director) {
    bt_json *save = fuzz_story_save(director);
    REQUIRE(!save || fuzz_story_load(director, save), "a story refused its own save: %s",
            loose_text(save));
    cJSON_Delete(save);
}

void fuzz_story_play(bt_director *director, unsigned pages) {
    for (uint32_t page = 0; page < pages; page++) {
        for (int notes = 0; notes < NOTES_A_PAGE && take_note(director);) notes++;
        order(director, BT_ORDER_HISTORY, "[%u]", page / 2);
        if (director->phase == BT_IDLE) return;
        if (page % 7 == 6)
            order(director, BT_ORDER_TURN, "[\"{}\", false]", 0);
        else if (page % 7 == 3)
            save_and_load(director);
        else if (director->phase == BT_CHOOSING)
            order(director, BT_ORDER_CHOOSE, "[\"{}\", %u]",
                  page % director->story.machine->now.cues.count);
        else
            order(director, BT_ORDER_ADVANCE, "[\"{}\"]", 0);
    }
}

void fuzz_story_file(const void *source, size_t size) {
    bt_director director = {0};
    if (fuzz_story_start(&director, source, size)) fuzz_story_play(&director, PAGES);
    bt_director_free(&director);
}
