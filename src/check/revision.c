#include "check/revision.h"

#include "check/built.h"
#include "check/definitions.h"
#include "check/keywords.h"
#include "check/story.h"
#include "check/story_notes.h"
#include "check/wings.h"
#include "file/path.h"
#include "player/dialogue/code.h"
#include "yarn/compiler/revise.h"

/* A change to one of these cannot stop the game, so it waits for the next survey. */
static bool is_only_shown(const char *path) {
    bt_media media = bt_path_media(path);
    return media == BT_MEDIA_IMAGE || media == BT_MEDIA_AUDIO || bt_path_is_video(path) ||
           bt_ends_with(path, ".css");
}

void bt_revision_edit(bt_revision *self, bt_folder *folder, const char *path, const uint8_t *bytes,
                      size_t size) {
    self->is_beyond |= !bt_table_get(&folder->by_path, path);
    if (self->is_beyond || is_only_shown(path)) return;
    bt_file *file = bt_folder_list(folder, path);
    bt_folder_give(folder, path, bytes, size);
    bt_table_set(&self->edited, file->path, file);
    self->is_beyond |= !file->text;
    self->probes |= bt_file_probes(file);
}

/* Those of the story's files that have been edited, in its order. */
static bt_sources edited_sources(bt_revision *self, bt_survey *survey) {
    const bt_sources *all = &survey->story->sources;
    bt_sources edited = {0};
    if (cJSON_IsObject(bt_json_get(survey->project->json, "story"))) return edited; /* no files */
    BT_EACH (i, all->files) {
        const bt_file *file = bt_table_get(&self->edited, all->files.at[i].file);
        if (!file) continue;
        bt_keywords_add_source(survey, &edited, file->path, file->text);
        self->code |= bt_code_of_yarn(file->text);
    }
    return edited;
}

/* Checks each file that is a scene, and counts them. */
static uint32_t check_scenes(const bt_revision *self, bt_survey *survey) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < self->edited.capacity; i++) {
        const bt_entry *entry = &self->edited.slots[i];
        count += entry->key && bt_definitions_check_edited(survey, entry->value);
    }
    return count;
}

static bool is_among(const bt_finding *error, const bt_finding *others, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (bt_equal(others[i].message, error->message) && bt_equal(others[i].file, error->file))
            return true;
    return false;
}

/* Lines move as the author types, so an error is known by its file and its words. The findings up
 * to `count` are the survey's own, and the rest are new. */
static bool has_same_errors(const bt_revision *self, const bt_survey *survey, uint32_t count) {
    const bt_finding *all = survey->findings.at;
    BT_EACH (i, survey->findings) {
        if (all[i].severity != BT_ERROR) continue;
        if (i >= count && !is_among(&all[i], all, count)) return false;
        bool is_edited = i < count && bt_table_get(&self->edited, all[i].file);
        if (is_edited && !is_among(&all[i], all + count, survey->findings.count - count))
            return false;
    }
    return true;
}

bool bt_revision_check(bt_revision *self, bt_survey *survey) {
    if (self->is_beyond || !survey->project || survey->partial) return false;
    uint32_t count = survey->findings.count;
    bt_sources sources = edited_sources(self, survey);
    bt_program *program = sources.files.count ? bt_revise(survey->story->program, &sources) : NULL;
    if (program) BT_PUSH(self->programs, program);

    bt_wings_open(survey);
    if (program) bt_story_check_revision(survey, program);
    uint32_t checked = (program ? sources.files.count : 0) + check_scenes(self, survey);
    bt_wings_close(survey);

    bool passes = checked == self->edited.count && has_same_errors(self, survey, count);
    if (passes) self->program = program;
    survey->findings.count = count;
    bt_sources_free(&sources);
    return passes;
}

void bt_revision_free(bt_revision *self) {
    BT_EACH (i, self->programs) bt_program_free(self->programs.at[i]);
    BT_FREE(self->programs);
    bt_table_free(&self->edited);
    *self = (bt_revision){0};
}
