/* The story itself: loading it, and its variables. */
#include "director/flow.h"
#include "load/definition.h"
#include "player/action/run.h"
#include "player/dialogue/casting.h"
#include "player/dialogue/chapters.h"
#include "player/dialogue/code.h"
#include "player/dialogue/restage.h"
#include "player/dialogue/seen.h"
#include "player/dialogue/sources.h"
#include "player/dialogue/state.h"
#include "player/direction/cast.h"
#include "player/lasting/lasting.h"
#include "player/rooms/set.h"
#include "player/screen/screens.h"
#include "save/restore.h"
#include "yarn/machine/journal.h"

#include <string.h>

static const bt_declaration *built_in(const void *core, const char *name) {
    return bt_action_built_in(core, name);
}

static bt_action of_tags(const void *core, const char *speaker, const char *tags) {
    return bt_look_of_tags(core, speaker, tags);
}

void bt_dialogue_new(bt_core *core) {
    bt_dialogue *self = core->player->dialogue = bt_alloc(sizeof *self);
    self->director.acting = (bt_acting){.built_in = built_in, .of_tags = of_tags, .context = core};
    self->director.seen = &self->seen;
    self->functions = cJSON_CreateArray();
    self->records = cJSON_CreateArray();
    self->recalled_ids = cJSON_CreateArray();
    core->director = &self->director;
}

void bt_dialogue_free(bt_core *core) {
    bt_dialogue *self = bt_dialogue_of(core);
    if (self->screens) bt_screens_free(core);
    if (self->chapters) bt_chapters_free(core);
    bt_director_free(&self->director);
    cJSON_Delete(self->functions);
    cJSON_Delete(self->options);
    cJSON_Delete(core->saver->kept);
    cJSON_Delete(self->records);
    cJSON_Delete(self->recalled_ids);
    cJSON_Delete(self->portraits);
    bt_table_free(&self->seen);
    bt_arena_free(&self->seen_ids);
    BT_FREE(self->voice.ahead);
    BT_FREE(self->icons.in_view);
    BT_FREE(self->icons.ahead);
    free(self->locale);
    free(self);
}

void bt_dialogue_need_code(bt_core *core, bt_part part) {
    if (bt_late_is_here(core, part)) return;
    BT_PUSH(bt_story_resource(core)->needs, (bt_need){bt_late_code(core, part), 0});
    core->loader->definitions++;
}

/* An inline project has the files' text in place of their paths. */
void bt_dialogue_open(bt_core *core) {
    const bt_json *files = bt_project_key(core, "story");
    bt_resource *story = bt_story_resource(core);
    BT_JSON_EACH (path, cJSON_IsArray(files) ? files : NULL)
        BT_PUSH(story->needs, (bt_need){bt_resource_at(core, BT_MEDIA_TEXT, path->valuestring), 0});
    bt_dialogue_of(core)->unsearched = true;
    if (bt_built_story(core)) bt_dialogue_need_code(core, BT_CHAPTERS);
    const bt_json *gallery = bt_project_key(core, "gallery");
    if (gallery || bt_project_key(core, "persistent")) bt_dialogue_need_code(core, BT_LASTING);
    if (bt_json_get(gallery, "achievements")) bt_dialogue_need_code(core, BT_EXPRESSIONS);
    if (bt_cast_needs_code(core) || bt_project_key(core, "renamed"))
        bt_dialogue_need_code(core, BT_RARE);
    /* No line will ask for it. Such a game has sightings to note, or is likely to begin with a
     * load. */
    if (!files && (gallery || cJSON_IsTrue(bt_project_key(core, "autosave"))))
        bt_late_want(core, BT_OPENING);
}

bt_director *bt_director_of(bt_core *core) {
    const bt_player *player = core->player;
    bt_director *d = core->director;
    d->now = core->now;
    d->time = core->time;
    bt_director_configure(
        d, (bt_settings){.text_speed = bt_json_number(player->preferences, "textSpeed", 0),
                         .auto_delay = bt_json_number(player->preferences, "autoDelay", 0),
                         .skip_unseen = bt_json_flag(player->preferences, "skipUnseen", false),
                         .hide_disabled = cJSON_IsTrue(bt_project_key(core, "hideDisabled")),
                         .automatic = player->automatic,
                         .skip = player->skipping,
                         .restaging = bt_is_restaging(core),
                         .switching = bt_scene_is_coming(core)});
    return d;
}

bool bt_dialogue_is_running(const bt_core *core) {
    return core->director->phase != BT_IDLE;
}

bool bt_dialogue_is_calling(const bt_core *core) {
    return bt_dialogue_compiled(core) && core->director->story.machine->runs.count;
}

bool bt_dialogue_is_held_up(const bt_core *core) {
    return bt_dialogue_of(core)->held_up;
}

uint32_t bt_dialogue_seed(bt_dialogue *self) {
    self->entropy = bt_hash((const char *)&self->entropy, sizeof self->entropy);
    return (uint32_t)bt_json_number(self->options, "seed", self->entropy);
}

static void forget_early(bt_player *player) {
    cJSON_Delete(player->early_variables);
    player->early_variables = cJSON_CreateObject();
}

/* It waits until the story is first needed, so that the scripts have defined their functions. */
static bool compile(bt_core *core, bt_error *error) {
    if (!(bt_dialogue_of(core)->chapters ? bt_chapters_begin(core, error)
                                         : bt_sources_compile(core, error)))
        return false;
    const bt_resource *story = bt_story_resource(core);
    BT_EACH (i, story->needs) {
        free(story->needs.at[i].resource->text); /* the program has its own copy */
        story->needs.at[i].resource->text = NULL;
    }
    bt_machine *machine = core->director->story.machine;
    machine->has_seen = bt_seen_has_file;
    machine->context = core;
    if (bt_late_is_here(core, BT_LASTING)) bt_lasting_follow(core, NULL);
    BT_JSON_EACH (value, core->player->early_variables) {
        bt_error unfit = {0};
        bt_value early = bt_value_of(value);
        if (!bt_machine_set(machine, value->string, &early, &unfit)) bt_report(core, &unfit);
    }
    forget_early(core->player);
    return true;
}

static bool needs_are_here(bt_core *core) {
    const bt_resource *story = bt_story_resource(core);
    BT_EACH (i, story->needs)
        if (story->needs.at[i].resource->state != BT_READY) return false;
    return true;
}

void bt_dialogue_find_code(bt_core *core) {
    bt_dialogue *self = bt_dialogue_of(core);
    if (!self->unsearched || !needs_are_here(core)) return;
    self->unsearched = false;
    unsigned code = bt_built_story(core) ? bt_chapters_open(core) : bt_sources_code(core);
    if (bt_project_key(core, "gallery")) code |= 1U << BT_OPENING;
    if (!core->player->has_menu) code &= ~(1U << BT_CINEMA);
    for (bt_part part = 0; part < BT_PARTS; part++)
        if (code >> part & 1) bt_dialogue_need_code(core, part);
    if (code & BT_ASKS) bt_late_want(core, BT_RARE);
}

static bool files_are_here(bt_core *core) {
    bt_dialogue_find_code(core);
    return needs_are_here(core) && bt_story_resource(core)->state == BT_READY;
}

bool bt_dialogue_compile(bt_core *core, bt_error *error) {
    return bt_dialogue_compiled(core) || (files_are_here(core) && compile(core, error));
}

typedef struct {
    bt_request request;
    bt_bundle files;
} loading;

static bool poll(bt_core *core, void *request) {
    loading *self = request;
    bt_bundle *files = &self->files;
    bt_bundle_await_all(core, files);
    /* A browser cannot list one. */
    if (files->error.file && !strchr(files->error.file, '.'))
        bt_error_prefix(&files->error, "a folder needs a build; or list its Yarn files there");
    if (!files->error.code && bt_dialogue_compile(core, &files->error))
        return bt_resolve(core, self, NULL);
    return files->error.code && bt_reject(core, self, &files->error);
}

static void release(bt_core *core, void *request) {
    bt_bundle_close(core, &((loading *)request)->files);
}

bt_request *bt_dialogue_load(bt_core *core) {
    bt_error error = {0};
    if (bt_dialogue_compile(core, &error)) return NULL;
    if (!bt_project_key(core, "story") && compile(core, &error)) return NULL;
    loading *self = bt_request_new(core, sizeof *self, &core->ties, poll, release);
    if (!error.code) bt_bundle_open(core, &self->files, bt_story_resource(core), BT_WHOLE);
    self->files.error = error;
    self->request.files = &self->files;
    return &self->request;
}

typedef struct {
    bt_request request;
    bt_error error;
} booting;

static bool poll_booting(bt_core *core, void *request) {
    booting *self = request;
    if (bt_request_waits(core, self)) return false;
    if (!self->error.code && bt_dialogue_of(core)->called_for)
        bt_dialogue_compile(core, &self->error);
    if (!self->error.code && bt_dialogue_of(core)->speechless) {
        self->request.awaited = bt_id(bt_late_load(core, &self->request.thing.ties, BT_RARE));
        if (self->request.awaited) return true;
    }
    return self->error.code ? bt_reject(core, self, &self->error) : bt_resolve(core, self, NULL);
}

static void release_booting(bt_core *core, void *request) {
    (void)core;
    bt_error_clear(&((booting *)request)->error);
}

bt_request *bt_dialogue_after_boot(bt_core *core, bt_request *boot) {
    BT_LIST_EACH (bt_request, other, core->requests, queued)
        if (other->poll == poll_booting && other->awaited == bt_id(boot)) return other;
    booting *self = bt_request_new(core, sizeof *self, &core->ties, poll_booting, release_booting);
    self->request.awaited = bt_id(boot);
    self->request.inherited = &self->error;
    return &self->request;
}

bool bt_dialogue_set(bt_core *core, const char *name, const bt_json *json, bt_error *error) {
    if (!bt_dialogue_compiled(core)) {
        bt_json_set(core->player->early_variables, name,
                    json ? bt_json_copy(json) : cJSON_CreateNull());
        return true;
    }
    bt_value value = bt_value_of(json);
    return bt_dialogue_assign(core, name, &value, error);
}

bool bt_dialogue_assign(bt_core *core, const char *name, const bt_value *value, bt_error *error) {
    bt_director *d = core->director;
    const bt_variable *variable = bt_program_variable(d->story.program, name, error);
    if (!variable || !bt_variable_accepts(variable, value, error)) return false;
    if (bt_value_same(bt_machine_get(d->story.machine, variable), value)) return true;
    bt_machine_set(d->story.machine, name, value, error);
    d->book.changed = true;
    bt_book_cut(&d->book);
    bt_dialogue_wake(core);
    return true;
}

bool bt_dialogue_reset(bt_core *core, bt_error *error) {
    bt_dialogue *self = bt_dialogue_of(core);
    forget_early(core->player);
    if (!bt_dialogue_compiled(core)) return true;
    if (!bt_machine_reset(self->director.story.machine, bt_dialogue_seed(self), error))
        return false;
    if (core->saver->kept) bt_set_again(core);
    self->left_switching = self->director.acting.busy;
    bt_flow_clear(bt_director_of(core));
    cJSON_Delete(self->portraits);
    self->portraits = NULL;
    self->begun = false;
    self->guessed = NULL;
    bt_dialogue_wake(core);
    return true;
}
