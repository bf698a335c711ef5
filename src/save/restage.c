#include "save/restage.h"

#include "load/definition.h"
#include "object/instance.h"
#include "object/property.h"
#include "object/tree.h"
#include "save/staging.h"
#include "scene/attach.h"
#include "scene/snapshot.h"
#include "sound/mixer.h"

static bt_json *add_map(bt_json *state, const char *key) {
    bt_json *list = bt_json_get(state, key), *map = cJSON_CreateObject();
    cJSON_AddItemToArray(list ? list : bt_json_set(state, key, cJSON_CreateArray()), map);
    return map;
}

static void put_text(bt_json *map, const char *key, const char *text) {
    if (text) bt_json_set(map, key, cJSON_CreateString(text));
}

static const char *target_of(const bt_scene *scene) {
    return scene->host ? bt_object_text(scene->host, BT_KEY_ID) : NULL;
}

/* A scene in an element belongs to the page, and one in an unnamed object to a script. */
static bool is_restaged(const bt_scene *scene) {
    return scene->attached && !scene->departure && !scene->element &&
           (!scene->host || target_of(scene));
}

static void capture_scene(bt_core *core, bt_scene *scene, void *state) {
    bt_json *entry = is_restaged(scene)                                 ? add_map(state, "attached")
                     : !scene->attached && scene->host && scene->staged ? add_map(state, "nested")
                                                                        : NULL;
    if (scene == core->world->current) entry = state;
    if (entry) {
        put_text(entry, "scene", scene->definition->name);
        if (!scene->definition->key)
            bt_json_set(entry, "definition", bt_json_copy(scene->definition->json));
        if (scene->attached) put_text(entry, "target", target_of(scene));
        if (scene->attached)
            bt_json_set(entry, "persistent", cJSON_CreateBool(scene->actor.thing.persistent));
        bt_staging_capture(scene, entry);
    }
    bt_each_nested(core, scene, capture_scene, state);
}

bt_json *bt_stage_capture(bt_core *core) {
    bt_json *state = cJSON_CreateObject();
    bt_each_nested(core, NULL, capture_scene, state);
    BT_EACH_INSIDE (bt_channel, channel, core->mixer->channels) {
        BT_EACH_INSIDE (bt_track, track, channel->thing.ties) {
            if (!track->loop || (track->thing.link.next && !bt_equal(channel->name, "sound")))
                continue;
            bt_json *entry = add_map(state, "sounds");
            put_text(entry, "channel", channel->name);
            bt_json_set(entry, "src", bt_json_copy(track->source));
            bt_json_set(entry, "volume", cJSON_CreateNumber(track->volume));
            if (track->from_object) bt_json_set(entry, "scenic", cJSON_CreateTrue());
        }
    }
    return state;
}

typedef enum { CHECKING, SWITCHING, ATTACHING } restage_step;

typedef struct {
    bt_request request;
    restage_step step;
    bt_json *state, *options;
    bt_bundle needs;
    bt_resource *definition; /* held; NULL for an empty stage */
    bool fresh, done;
    uint32_t switches;
    bt_handle attachment; /* if that fails, it is reported and the rest goes on */
    const bt_json *attaching;
} restage;

static bool matches(const bt_json *entry, const bt_scene *scene) {
    return bt_equal(bt_json_text(entry, "scene"), scene->definition->name) &&
           (!scene->attached || bt_equal(bt_json_text(entry, "target"), target_of(scene)));
}

static const bt_json *entry_of(const bt_core *core, const bt_json *state, const bt_scene *scene) {
    if (scene == core->world->current) return state;
    BT_JSON_EACH (entry, bt_json_get(state, scene->attached ? "attached" : "nested"))
        if (matches(entry, scene)) return entry;
    return NULL;
}

static void apply_to(bt_core *core, bt_scene *scene, void *state) {
    const bt_json *entry = entry_of(core, state, scene);
    if (!entry && is_restaged(scene)) {
        bt_scene_leave(core, scene);
    } else if (!scene->departure) {
        bt_staging_apply(core, scene, entry);
        bt_each_nested(core, scene, apply_to, state);
    }
}

static void prepare(bt_core *core, bt_handle preparer) {
    const restage *self = bt_find(core, preparer, BT_REQUEST);
    if (self) bt_each_nested(core, NULL, apply_to, self->state);
}

static void apply_sounds(bt_core *core, const bt_json *sounds) {
    BT_EACH_INSIDE (bt_channel, channel, core->mixer->channels) {
        bool kept = false;
        BT_JSON_EACH (entry, sounds)
            kept |= bt_equal(bt_json_text(entry, "channel"), channel->name);
        if (!kept) bt_channel_stop(core, channel, 0);
    }
    BT_JSON_EACH (entry, sounds)
        bt_mixer_restore(core, bt_json_text(entry, "channel"), bt_json_get(entry, "src"),
                         bt_json_number(entry, "volume", 1), bt_json_flag(entry, "scenic", false));
}

static void write_done(bt_wire *wire, void *request) {
    bt_put(wire, "b", ((restage *)request)->done);
}

static bool checking(bt_core *core, restage *self) {
    if (!bt_bundle_await(core, &self->needs)) return false;
    if (self->needs.error.code) return bt_reject(core, self, &self->needs.error);
    const bt_scene *current = core->world->current;
    self->step = SWITCHING;
    if (!self->definition) {
        bt_switch_abandon(core);
        bt_clear_stage(core, false);
    } else if (self->fresh || !current || bt_switch_pending(core) ||
               !matches(self->state, current) ||
               !bt_json_equal(current->definition->json, self->definition->json)) {
        bt_error error = {0};
        bt_switch_abandon(core); /* so that an equal switch of someone else's is not shared */
        bt_switch *request = bt_switch_to(core, self->definition, self->options, &error);
        if (!request) return bt_reject(core, self, &error);
        request->quiet = true;
        request->prepare = prepare;
        request->preparer = bt_id(self);
        self->request.awaited = bt_id(request);
    }
    self->switches = core->stage->switches;
    return true;
}

typedef struct {
    const char *id;
    bt_object *found;
} search;

static void find_target(bt_core *core, bt_scene *scene, void *context) {
    search *work = context;
    if (!work->found) work->found = bt_tree_find(scene, work->id);
    bt_each_nested(core, scene, find_target, context);
}

static void attach(bt_core *core, restage *self, const bt_json *entry) {
    search target = {bt_json_text(entry, "target"), NULL};
    bt_each_nested(core, NULL, find_target, &target);
    if (target.id && !target.found) return;
    bt_resource *definition = bt_resource_named(core, BT_MEDIA_SCENE, bt_json_text(entry, "scene"));
    bt_request *request =
        bt_attach(core, definition,
                  (bt_target){target.found ? target.found->actor.scene : NULL, target.found, 0},
                  bt_json_flag(entry, "persistent", true));
    bt_attach_quietly(request);
    self->attachment = bt_id(request);
}

static bool poll(bt_core *core, void *request) {
    restage *self = request;
    if (self->request.settled) return bt_thing_free(core, self), true;
    if (self->switches != core->stage->switches) return bt_resolve(core, self, write_done);
    if (self->step == CHECKING) return checking(core, self);
    /* No hook is waited for: a scene's onStart may be waiting for the player. */
    if (self->step == SWITCHING && self->request.awaited && bt_switch_pending(core)) return false;
    if (self->step == ATTACHING && bt_attach_loading(bt_find(core, self->attachment, BT_REQUEST)))
        return false;

    self->attaching = self->step == SWITCHING ? bt_json_first(bt_json_get(self->state, "attached"))
                                              : self->attaching->next;
    if (self->step == SWITCHING) apply_sounds(core, bt_json_get(self->state, "sounds"));
    self->step = ATTACHING;
    self->request.awaited = 0;
    if (self->attaching) return attach(core, self, self->attaching), true;
    bt_each_nested(core, NULL, apply_to, self->state);
    self->done = true;
    return bt_resolve(core, self, write_done);
}

static void release(bt_core *core, void *request) {
    restage *self = request;
    cJSON_Delete(self->state);
    cJSON_Delete(self->options);
    bt_bundle_close(core, &self->needs);
    bt_resource_release(core, self->definition, true);
}

bt_request *bt_restage(bt_core *core, const bt_json *state, const bt_json *options, bool fresh,
                       bt_error *error) {
    if (!bt_check_argument("the stage", state, BT_IS_STAGE, error) ||
        !bt_check_argument("switchScene", options, BT_IS_SWITCH_OPTIONS, error))
        return NULL;
    const char *name = bt_json_text(state, "scene");
    const bt_json *own = name ? bt_json_get(state, "definition") : NULL;
    bt_resource *definition =
        own ? bt_scene_define(core, name, bt_json_copy(own), error)
            : bt_resource_hold(core, name ? bt_resource_named(core, BT_MEDIA_SCENE, name) : NULL,
                               true);
    if (own && !definition) return NULL;

    BT_LIST_EACH (bt_request, older, core->requests, queued)
        if (older->poll == poll) bt_resolve(core, older, write_done);
    restage *self = bt_request_new(core, sizeof *self, &core->ties, poll, release);
    self->state = bt_json_copy(state);
    self->options = bt_json_copy(options);
    self->definition = definition;
    self->fresh = fresh;
    self->switches = core->stage->switches;
    bt_bundle_open(core, &self->needs,
                   bt_define_needs(core, "the stage", state, BT_IS_STAGE, definition), BT_WHOLE);
    return &self->request;
}

static bool in_flux(const bt_core *core) {
    BT_LIST_EACH (const bt_request, request, core->requests, queued)
        if (request->poll == poll) return true;
    return core->stage->locked && !core->world->current;
}

static bool poll_flux(bt_core *core, void *request) {
    return !in_flux(core) && bt_resolve(core, request, NULL);
}

bt_request *bt_stage_await_capture(bt_core *core) {
    if (!in_flux(core)) return NULL;
    return bt_request_new(core, sizeof(bt_request), &core->ties, poll_flux, NULL);
}
