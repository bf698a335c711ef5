#include "player/dialogue/chapters.h"

#include "director/flow.h"
#include "player/dialogue/rows.h"
#include "player/dialogue/state.h"
#include "yarn/chapters/read.h"
#include "yarn/walk.h"

#include <string.h>

/* Some minutes of reading. */
enum { STATEMENTS_AHEAD = 200 };

typedef enum { ABSENT, GUESSED, READ } progress;

typedef struct bt_chapters {
    bt_json *first; /* that file, until the program is made of it */
    bt_error error; /* why it could not be parsed */
    BT_ARRAY(progress) all;
    bt_handle awaited; /* the request that the story waits on */
    uint32_t entering; /* and its chapter */
    /* As of the last guesses. */
    const bt_statement *present;
    uint32_t definitions;
} bt_chapters;

static bt_chapters *chapters_of(const bt_core *core) {
    return bt_dialogue_of(core)->chapters;
}

char *bt_chapter_path(const char *first, uint32_t number) {
    const char *ending = strrchr(first, '.');
    return bt_format("%.*s-%u%s", (int)(ending - first), first, number, ending);
}

static bt_resource *file_of(bt_core *core, const char *first, uint32_t number) {
    char *path = bt_chapter_path(first, number);
    bt_resource *file = bt_resource_at(core, BT_MEDIA_TEXT, path);
    free(path);
    return file;
}

static bt_json *parse(const bt_resource *file, bt_error *error) {
    bt_json *json = bt_json_parse(file->path, file->text, error);
    if (json && bt_json_get(json, "words")) return json;
    cJSON_Delete(json);
    if (error->code != BT_LIMIT)
        bt_fail(error, BT_INVALID, "%s is damaged; upload the site again", file->path);
    return NULL;
}

static bt_resource *first_file(bt_core *core) {
    return bt_resource_at(core, BT_MEDIA_TEXT, bt_built_story(core));
}

unsigned bt_chapters_open(bt_core *core) {
    assert(bt_late_is_here(core, BT_CHAPTERS));
    bt_chapters *self = bt_dialogue_of(core)->chapters = bt_alloc(sizeof *self);
    self->first = parse(first_file(core), &self->error);
    BT_PUSH(self->all, READ);
    while (self->all.count < bt_json_number(self->first, "chapters", 0)) BT_PUSH(self->all, ABSENT);
    return (unsigned)bt_json_number(self->first, "code", 0);
}

bool bt_chapters_begin(bt_core *core, bt_error *error) {
    assert(bt_late_is_here(core, BT_CHAPTERS));
    bt_dialogue *dialogue = bt_dialogue_of(core);
    bt_chapters *self = dialogue->chapters;
    if (!self->first) bt_error_copy(error, &self->error);
    if (!self->first || !bt_need_room(error, bt_chapter_room(NULL, strlen(first_file(core)->text))))
        return false;
    bt_program *program = bt_program_read(self->first, dialogue->functions, error);
    if (!program) return false;
    bt_story_adopt(&dialogue->director.story, program, bt_dialogue_seed(dialogue));
    cJSON_Delete(self->first);
    self->first = NULL;
    return true;
}

void bt_chapters_free(bt_core *core) {
    assert(bt_late_is_here(core, BT_CHAPTERS));
    bt_chapters *self = chapters_of(core);
    cJSON_Delete(self->first);
    bt_error_clear(&self->error);
    BT_FREE(self->all);
    free(self);
}

/* Loading. */

typedef enum {
    FOR_CALLER,   /* who hears of a failure */
    FOR_LANGUAGE, /* the same, but the table is one that is not yet in use */
    FOR_STORY,    /* which ends on one */
    FOR_LATER,    /* a guess, whose failure is no news */
} purpose;

typedef struct {
    bt_request request;
    purpose purpose;
    bt_chapter_list numbers;
    const char *table; /* the path of the one whose rows come along, or NULL; borrowed */
    bt_bundle files;
} loading;

static const char *table_in_use(const bt_core *core) {
    if (!core->director->locale.strings) return NULL;
    return bt_json_text(bt_project_key(core, "locales"), bt_language_in_use(core));
}

static void open_files(bt_core *core, loading *self) {
    bt_resource *needs = bt_needs_new(core, "the story");
    BT_EACH (i, self->numbers) {
        uint32_t number = self->numbers.at[i];
        if (chapters_of(core)->all.at[number] != READ)
            BT_PUSH(needs->needs, (bt_need){file_of(core, bt_built_story(core), number), 0});
        if (self->table) BT_PUSH(needs->needs, (bt_need){file_of(core, self->table, number), 0});
    }
    bt_bundle files;
    bt_bundle_open(core, &files, needs, BT_OWN);
    bt_bundle_move(core, &self->files, &files);
    bt_resource_release(core, needs, true);
}

static bool read_chapter(bt_core *core, uint32_t number, const char *table, bt_error *error) {
    bt_director *d = core->director;
    bt_resource *file = file_of(core, bt_built_story(core), number);
    if (chapters_of(core)->all.at[number] == READ) return true;
    if (table && !bt_rows_add(core, file_of(core, table, number), &d->strings, error)) return false;
    bt_json *json = parse(file, error);
    bool fits = json && bt_need_room(error, bt_chapter_room(d->story.program, strlen(file->text)));
    if (fits) {
        bt_program_read_chapter(d->story.program, json);
        chapters_of(core)->all.at[number] = READ;
        free(file->text);
        file->text = NULL;
    }
    cJSON_Delete(json);
    return fits;
}

static bool fail(bt_core *core, loading *self, bt_error *error) {
    if (self->purpose < FOR_STORY) return bt_reject(core, self, error);
    bt_director *d = core->director;
    if (self->purpose == FOR_STORY && d->phase == BT_STEPPING) {
        bt_error_copy(&d->error, error);
        bt_flow_arrive(d, BT_STOP_ERROR);
    }
    bt_error_clear(error);
    return bt_resolve(core, self, NULL);
}

static bool poll(bt_core *core, void *request) {
    loading *self = request;
    if (self->purpose != FOR_LANGUAGE && self->table != table_in_use(core)) {
        self->table = table_in_use(core);
        open_files(core, self);
        return true;
    }
    bt_error error = {0};
    if (!bt_bundle_await_all(core, &self->files)) return false;
    if (self->files.error.code) bt_error_copy(&error, &self->files.error);
    for (uint32_t i = 0; i < self->numbers.count && !error.code; i++)
        read_chapter(core, self->numbers.at[i], self->table, &error);
    return error.code ? fail(core, self, &error) : bt_resolve(core, self, NULL);
}

static void release(bt_core *core, void *request) {
    loading *self = request;
    BT_FREE(self->numbers);
    bt_bundle_close(core, &self->files);
}

/* Takes `numbers`. NULL if there are none. */
static bt_request *load(bt_core *core, bt_list *owner, loading wanted) {
    if (!wanted.numbers.count) return NULL;
    loading *self = bt_request_new(core, sizeof *self, owner, poll, release);
    wanted.request = self->request;
    *self = wanted;
    if (!self->table) self->table = table_in_use(core);
    self->request.files = &self->files;
    self->request.patient = self->purpose == FOR_STORY;
    open_files(core, self);
    return &self->request;
}

static bt_request *load_one(bt_core *core, purpose why, uint32_t number) {
    loading wanted = {.purpose = why};
    BT_PUSH(wanted.numbers, number);
    return load(core, &core->ties, wanted);
}

bt_request *bt_chapters_load(bt_core *core, bt_list *owner, bt_chapter_list numbers) {
    assert(bt_late_is_here(core, BT_CHAPTERS));
    const bt_chapters *self = chapters_of(core);
    if (!numbers.count)
        BT_EACH (i, self->all)
            if (self->all.at[i] != READ) BT_PUSH(numbers, i);
    return load(core, owner, (loading){.purpose = FOR_CALLER, .numbers = numbers});
}

bt_request *bt_chapters_load_rows(bt_core *core, bt_list *owner, const char *table) {
    assert(bt_late_is_here(core, BT_CHAPTERS));
    const bt_chapters *self = chapters_of(core);
    loading wanted = {.purpose = FOR_LANGUAGE, .table = table};
    for (uint32_t i = 1; i < self->all.count; i++)
        if (self->all.at[i] == READ && !file_of(core, table, i)->text) BT_PUSH(wanted.numbers, i);
    return load(core, owner, wanted);
}

bool bt_chapters_add_rows(bt_core *core, const char *table, bt_strings *strings, bt_error *error) {
    assert(bt_late_is_here(core, BT_CHAPTERS));
    const bt_chapters *self = chapters_of(core);
    for (uint32_t i = 1; i < self->all.count; i++)
        if (self->all.at[i] == READ && !bt_rows_add(core, file_of(core, table, i), strings, error))
            return false;
    return true;
}

/* Following the story. */

static bool guess(bt_core *core, const char *node) {
    const bt_program *program = core->director->story.program;
    const bt_title *title = node ? bt_table_get(&program->titles_by_name, node) : NULL;
    progress *state = &chapters_of(core)->all.at[title ? title->chapter : 0];
    if (*state != ABSENT) return false;
    assert(title); /* as chapter 0 is always here */
    *state = GUESSED;
    return load_one(core, FOR_LATER, title->chapter);
}

/* Where its jumps lead, and the scenes that have been fetched. */
static bool guess_ahead(bt_core *core) {
    bt_chapters *self = chapters_of(core);
    const bt_machine *machine = core->director->story.machine;
    const bt_statement *present = machine->now.cues.count ? machine->now.cues.at->statement : NULL;
    bool begun = false;
    if (present && present != self->present) {
        bt_walk walk = {0};
        bt_walk_ahead(machine, STATEMENTS_AHEAD, &walk);
        BT_EACH (i, walk) begun |= guess(core, walk.at[i]->target);
        BT_FREE(walk);
    }
    self->present = present;
    if (self->definitions == core->loader->definitions) return begun;
    self->definitions = core->loader->definitions;
    BT_ARRAY(const char *) nodes = {0}; /* as a guess adds to the list of resources */
    BT_EACH_INSIDE (const bt_resource, scene, core->loader->others)
        if (scene->media == BT_MEDIA_SCENE) BT_PUSH(nodes, bt_json_text(scene->json, "dialogue"));
    BT_EACH (i, nodes) begun |= guess(core, nodes.at[i]);
    BT_FREE(nodes);
    return begun;
}

bool bt_chapters_follow(bt_core *core) {
    assert(bt_late_is_here(core, BT_CHAPTERS));
    bt_chapters *self = chapters_of(core);
    const bt_director *d = core->director;
    if (!d->story.machine) return false;
    const bt_title *title = d->phase == BT_STEPPING ? d->story.machine->now.entering : NULL;
    uint32_t number = title ? title->chapter : 0;
    bt_request *awaited = bt_find(core, self->awaited, BT_REQUEST);
    if (awaited && number != self->entering) return bt_resolve(core, awaited, NULL);
    if (awaited || !number) return guess_ahead(core);
    self->awaited = bt_id(load_one(core, FOR_STORY, self->entering = number));
    return true;
}
