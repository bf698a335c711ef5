/* The stand-in for web/dialogue and web/save: what the page does for the player and the story. */
#include "api/json_text.h"
#include "support/glue.h"
#include "support/require.h"
#include "support/wire_text.h"

/* A list of arguments that begins with a handle. */
static char *handle_and(bt_handle id, const char *rest) {
    char number[24];
    snprintf(number, sizeof number, ID, id);
    return bt_format("[%s,%s]", number, rest);
}

static void settle(glue *self, bt_handle id, double delay, const char *value) {
    glue_later(self, delay, id, BT_CALL_SETTLE, handle_and(id, value));
}

static void call_now(glue *self, bt_call_code code, char *arguments) {
    glue_call(self, code, arguments);
    free(arguments);
}

static void save_script(glue *self, bt_handle scene) {
    bt_json *saved = self->save_script ? self->save_script(self, scene) : NULL;
    char *text = saved ? bt_json_print(saved) : bt_copy("null");
    call_now(self, BT_CALL_SCRIPT_SAVED, handle_and(scene, text));
    free(text);
    cJSON_Delete(saved);
}

static void call_function(glue *self, const bt_json *name) {
    bt_json *result = self->function ? self->function(self, name->valuestring, name->next) : NULL;
    if (result)
        glue_call_with(self, BT_CALL_ANSWER, result, "");
    else
        glue_callf(self, BT_CALL_REFUSE, "'Error: no', 0");
    cJSON_Delete(result);
}

static void measure(glue *self, const char *text) {
    bt_text ends = {0};
    uint32_t units = 0;
    bt_text_add(&ends, "", 0);
    for (const uint8_t *at = (const uint8_t *)text; *at; at++) {
        if ((*at & 0xC0) == 0x80) continue;
        units += *at >= 0xF0 ? 2 : 1;
        bt_text_format(&ends, ends.count ? ",%u" : "%u", units);
    }
    call_now(self, BT_CALL_MEASURED, bt_format("[[%s]]", ends.at));
    BT_FREE(ends);
}

static void store_save(glue *self, bt_handle id, const bt_json *save, const bt_json *summary) {
    bt_json *slot = bt_json_set(self->slots, bt_json_text(summary, "slot"), cJSON_CreateObject());
    char *text = bt_json_print(save);
    bt_json_set(slot, "text", cJSON_CreateString(text));
    bt_json_set(slot, "summary", bt_json_copy(summary));
    free(text);
    settle(self, id, self->storage_delay, "null");
}

static void keep_autosave(glue *self, const char *copy) {
    const bt_json *autosave = bt_json_get(self->slots, "auto");
    if (!autosave) return;
    bt_json *kept = bt_json_set(self->slots, copy, bt_json_copy(autosave));
    bt_json_set(bt_json_get(kept, "summary"), "slot", cJSON_CreateString(copy));
    bt_json_set(bt_json_get(kept, "summary"), "earlier", cJSON_CreateTrue());
}

char *glue_save_file(const char *text) {
    bt_json *string = cJSON_CreateString(text), *parsed = cJSON_Parse(text);
    char *quoted = bt_json_print(string);
    char *file = bt_format("{%s%s%s\"text\":%s}", parsed ? "\"save\":" : "", parsed ? text : "",
                           parsed ? "," : "", quoted);
    free(quoted);
    cJSON_Delete(string);
    cJSON_Delete(parsed);
    return file;
}

static void read_save(glue *self, bt_handle id, const char *slot) {
    const char *text = bt_json_text(bt_json_get(self->slots, slot), "text");
    char *file = text ? glue_save_file(text) : NULL;
    settle(self, id, self->storage_delay, file ? file : "null");
    free(file);
}

static void list_saves(glue *self, bt_handle id) {
    bt_json *summaries = cJSON_CreateArray();
    BT_JSON_EACH (slot, self->slots)
        cJSON_AddItemToArray(summaries, bt_json_copy(bt_json_get(slot, "summary")));
    char *text = bt_json_print(summaries);
    settle(self, id, self->storage_delay, text);
    free(text);
    cJSON_Delete(summaries);
}

static void show(glue *self, bt_json *arguments) {
    cJSON_Delete(self->line);
    cJSON_Delete(self->options);
    self->line = cJSON_DetachItemFromArray(arguments, 0);
    self->options = cJSON_DetachItemFromArray(arguments, 0);
    self->complete = false;
}

static void fill_box(glue *self, const glue_message *message, bt_json *arguments) {
    bt_json *entries = cJSON_CreateArray(), *added = cJSON_GetArrayItem(arguments, 3);
    for (int i = (int)message->numbers[1]; i < (int)message->numbers[2]; i++) {
        REQUIRE(i < cJSON_GetArraySize(self->entries), "the box keeps an entry that it lacks");
        cJSON_AddItemToArray(entries, bt_json_copy(cJSON_GetArrayItem(self->entries, i)));
    }
    while (added->child) cJSON_AddItemToArray(entries, cJSON_DetachItemFromArray(added, 0));
    cJSON_Delete(self->entries);
    self->entries = entries;
    (void)snprintf(self->box, sizeof self->box, "%s", arguments->child->valuestring);
}

/* As a page that hears `story:history` does. */
static void revise_transcript(glue *self, double from, unsigned index) {
    if (!self->transcript) self->transcript = cJSON_CreateArray();
    bt_json *entries = self->transcript;
    while (entries->child && bt_json_number(entries->child->prev, "sequence", 0) >= from)
        cJSON_Delete(cJSON_DetachItemViaPointer(entries, entries->child->prev));
    for (bt_json *entry; (entry = glue_ask(self, BT_CALL_HISTORY, "%u", index));) {
        if (cJSON_IsNull(entry))
            glue_call(self, BT_CALL_PLACE, "[]"); /* which runs the plural's question */
        else
            index++;
        if (cJSON_IsObject(entry))
            cJSON_AddItemToArray(entries, entry);
        else
            cJSON_Delete(entry);
    }
}

static void save_states(glue *self) {
    if (self->states) glue_call_with(self, BT_CALL_STATES_SAVED, self->states, "");
}

/* A name that is missing is reset to 0. */
static void load_states(glue *self, const bt_json *loaded) {
    BT_JSON_EACH (state, self->states)
        cJSON_SetNumberValue(state, bt_json_number(loaded, state->string, 0));
}

static void perform(glue *self, const glue_message *message, bt_json *arguments) {
    const bt_json *first = arguments->child;
    bt_handle id = message->id;
    switch (message->code) {
    case BT_DO_FUNCTION: call_function(self, first); break;
    case BT_DO_MEASURE: measure(self, first->valuestring); break;
    case BT_DO_SHOW: show(self, arguments); break;
    case BT_DO_LOAD_STATES: load_states(self, first); break;
    case BT_DO_BOX: fill_box(self, message, arguments); break;
    case BT_DO_PORTRAIT:
        if (cJSON_IsObject(bt_json_get(self->line, "character")))
            bt_json_set(bt_json_get(self->line, "character"), "side", bt_json_copy(first));
        break;
    case BT_DO_STORE_SAVE: store_save(self, id, first->next, first->next->next); break;
    case BT_DO_KEEP_AUTOSAVE: keep_autosave(self, first->valuestring); break;
    default: read_save(self, id, first->next->valuestring);
    }
}

void glue_perform_for_player(glue *self, const glue_message *message) {
    bt_handle id = message->id;
    switch (message->code) {
    case BT_DO_FORGET:
        if (id == self->question) self->question = 0;
        if (id == self->screen) self->screen = 0;
        break;
    case BT_DO_ASK: self->question = id; break;
    case BT_DO_TYPEWRITER: self->complete = message->numbers[1] != 0; break;
    case BT_DO_SAVE_SCRIPT: save_script(self, id); break;
    case BT_DO_SAVE_STATES: save_states(self); break;
    case BT_DO_HISTORY:
        revise_transcript(self, message->numbers[0], (unsigned)message->numbers[1]);
        break;
    case BT_DO_SCREEN: settle(self, self->screen = id, self->video_length, "null"); break;
    case BT_DO_FETCH_WORDS: glue_callf(self, BT_CALL_SETTLE, ID ", null", id); break;
    case BT_DO_CONTROL:
    case BT_DO_MENU: settle(self, id, 0, "null"); break;
    case BT_DO_AWAIT_PAINT: settle(self, id, self->paint_delay, "null"); break;
    case BT_DO_DRAW_THUMBNAIL:
        settle(self, id, self->thumbnail_delay, self->thumbnail_delay > 0 ? "true" : "false");
        break;
    case BT_DO_LIST_SAVES: list_saves(self, id); break;
    case BT_DO_PLURAL:
        glue_callf(self, BT_CALL_CATEGORY, "'%s'", message->numbers[0] == 1 ? "one" : "other");
        break;
    case BT_DO_DESCRIBE_SAVE:
        glue_callf(self, BT_CALL_SETTLE, ID ", {'time': %.0f, 'thumbnail': null}", id, self->now);
        break;
    case BT_DO_FUNCTION:
    case BT_DO_MEASURE:
    case BT_DO_SHOW:
    case BT_DO_BOX:
    case BT_DO_LOAD_STATES:
    case BT_DO_PORTRAIT:
    case BT_DO_STORE_SAVE:
    case BT_DO_KEEP_AUTOSAVE:
    case BT_DO_READ_SAVE: {
        bt_json *arguments = wire_arguments(message->raw);
        perform(self, message, arguments);
        cJSON_Delete(arguments);
        break;
    }
    default: break;
    }
}
