#include "check/testing.h"

#include "check/code.h"
#include "check/story_notes.h"
#include "load/resource.h"

/* The survey has read each text that a player can ask for. */
static const char *read_file(void *context, const char *path, bool is_text) {
    const bt_survey *survey = context;
    const bt_file *file = bt_folder_get(survey->folder, path);
    if (is_text) return file ? file->text : NULL;
    return file || bt_is_remote(path) ? "" : NULL;
}

static bool defines_action(void *survey, const char *name) {
    return bt_code_defines_action(survey, name) >= BT_LIKELY_DEFINED;
}

static bool has_word(void *survey, const char *word) {
    return bt_code_has(survey, word);
}

static bool quotes(void *survey, const char *word) {
    return bt_code_quotes(survey, word);
}

bool bt_testing_begin(bt_testing *self, bt_survey *survey, bt_error *error) {
    if (!survey->project) return bt_fail(error, BT_INVALID, "project.json cannot be read");
    self->testee = (bt_testee){.project = survey->project->resource->json,
                               .context = survey,
                               .read = read_file,
                               .defines_action = defines_action,
                               .has_word = has_word,
                               .quotes = quotes};
    BT_EACH (i, survey->definitions) {
        const bt_definition *it = survey->definitions.at[i];
        if (it->name && it->json)
            BT_PUSH(self->testee.scenes, (bt_scene_source){it->name, it->file->path, it->file->text,
                                                           it->root, it->json});
    }
    const bt_program *program = survey->story->program;
    for (uint32_t i = 0; program && i < program->functions.capacity; i++) {
        const bt_entry *entry = &program->functions.slots[i];
        if (entry->key && !((const bt_function *)entry->value)->signature)
            BT_PUSH(self->testee.functions, entry->key);
    }
    self->tester = bt_tester_new(&self->testee, error);
    if (!self->tester) bt_testing_free(self);
    return self->tester;
}

void bt_testing_work(bt_testing *self, bt_survey *survey, double seconds, bt_wire *reply,
                     bt_error *error) {
    if (!self->tester && !bt_testing_begin(self, survey, error)) return;
    bt_tester_work(self->tester, seconds);
    bt_tester_put_progress(self->tester, reply);
}

void bt_testing_free(bt_testing *self) {
    bt_tester_free(self->tester);
    BT_FREE(self->testee.scenes);
    BT_FREE(self->testee.functions);
    *self = (bt_testing){0};
}
