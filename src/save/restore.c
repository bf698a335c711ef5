#include "save/restore.h"

#include "load/definition.h"
#include "save/sections.h"
#include "save/stage.h"
#include "save/update.h"
#include "scene/attach.h"
#include "scene/from_code.h"
#include "scene/mount.h"
#include "scene/switch.h"

typedef enum {
    LOADING,   /* all that the state names */
    MENDING,   /* where some of that has gone; it then loads again */
    SWITCHING, /* to a new instance of its scene, whose building applies the first turn */
    FIRST,     /* or, in a scene that stays, that turn a section at a time */
    ATTACHING,
    LAST,
} step;

typedef struct {
    bt_request request;
    step step;
    bt_json *state;
    bt_purpose purpose;
    bt_bundle needs;
    bt_resource *definition;   /* held; NULL for an empty stage */
    bool committed;            /* the first turn has begun */
    uint32_t switches;         /* the stage's count, as of its own switch */
    const bt_section *section; /* the next to apply */
    const bt_json *attaching;  /* the next entry to attach */
    bt_handle attachment;      /* if that fails, it is reported and the rest goes on */
} restoring;

bool bt_restore_is_waiting(const bt_core *core) {
    assert(bt_late_is_here(core, BT_OPENING));
    const restoring *self = (restoring *)bt_restoring(core);
    return self->step == LOADING && self->needs.patient;
}

void bt_restore_seed(bt_core *core, bt_scene *scene) {
    assert(bt_late_is_here(core, BT_OPENING));
    restoring *self = (restoring *)bt_restoring(core);
    if (self->switches != core->stage->switches) return;
    if (self->step == SWITCHING && !scene->parent && scene->definition == self->definition)
        self->committed = true;
    for (const bt_section *section = bt_sections(); self->committed && section->name; section++)
        if (section->seed && section->purposes & self->purpose)
            section->seed(core, bt_json_get(self->state, section->name), scene);
}

static void prepare(bt_core *core, bt_handle preparer) {
    restoring *self = bt_find(core, preparer, BT_REQUEST);
    if (self) bt_state_apply(core, self->state, self->purpose, BT_TURN_FIRST);
}

static bool can_stay(const bt_core *core, const restoring *self) {
    return self->purpose == BT_FOR_STEP && bt_step_keeps_scene(core, self->state, self->definition);
}

static bool begin_switch(bt_core *core, restoring *self) {
    bt_error error = {0};
    bt_json *options = cJSON_CreateObject();
    if (self->purpose == BT_FOR_STEP) bt_json_set(options, "fadeDuration", cJSON_CreateNumber(0));
    bt_switch_abandon(core); /* so that an equal switch of someone else's is not shared */
    bt_switch *request = bt_switch_to(core, self->definition, options, &error);
    cJSON_Delete(options);
    if (!request) return bt_reject(core, self, &error);
    request->quiet = true;
    request->prepare = prepare;
    request->preparer = bt_id(self);
    self->request.awaited = bt_id(request);
    self->switches = core->stage->switches;
    self->step = SWITCHING;
    return true;
}

/* Gives the scene's definition, held; NULL for an empty stage, or with an error. */
static bt_resource *hold_scene(bt_core *core, const bt_json *stage, bt_error *error) {
    const char *name = bt_json_text(stage, "scene");
    const bt_json *own = bt_json_get(stage, "definition");
    if (!name) return NULL;
    if (own) return bt_scene_define(core, name, bt_json_copy(own), error);
    return bt_resource_hold(core, bt_resource_named(core, BT_MEDIA_SCENE, name), true);
}

/* An update may have taken away a file that a state names, which is no error to show. */
static void make_optional(bt_core *core, const bt_json *state, const bt_resource *needs) {
    BT_EACH (i, needs->needs) needs->needs.at[i].resource->optional = true;
    BT_JSON_EACH (sound, bt_json_get(state, "sounds"))
        bt_resource_of(core, BT_MEDIA_AUDIO, bt_json_get(sound, "src"))->optional = true;
}

/* Checks a state, holds its scene, and opens a bundle of all that it names. */
static bool gather(bt_core *core, const bt_json *state, bt_purpose purpose, bt_bundle *bundle,
                   bt_resource **definition, bt_error *error) {
    bt_resource *needs = bt_needs_new(core, "the stage");
    if (bt_state_check(core, state, purpose, needs, error))
        *definition = hold_scene(core, bt_json_get(state, "stage"), error);
    if (*definition) BT_PUSH(needs->needs, (bt_need){*definition, 1});
    if (!error->code) {
        make_optional(core, state, needs);
        bt_bundle_open(core, bundle, needs, BT_WHOLE);
    }
    bt_resource_release(core, needs, true);
    return !error->code;
}

static void let_go(bt_core *core, restoring *self) {
    bt_bundle_close(core, &self->needs);
    bt_resource_release(core, self->definition, true);
    self->definition = NULL;
}

static bool mending(bt_core *core, restoring *self) {
    if (bt_request_waits(core, self)) return false;
    bt_error error = {0};
    let_go(core, self);
    self->step = LOADING;
    return gather(core, self->state, self->purpose, &self->needs, &self->definition, &error) ||
           bt_reject(core, self, &error);
}

static bool loading(bt_core *core, restoring *self) {
    if (bt_state_mend(core, &self->request, self->state, self->purpose, self->needs.root)) {
        self->step = MENDING;
        return true;
    }
    if (!bt_bundle_await(core, &self->needs)) return false;
    core->saver->due = NULL;
    if (self->needs.error.code) return bt_reject(core, self, &self->needs.error);
    self->attaching = bt_json_first(bt_json_get(bt_json_get(self->state, "stage"), "attached"));
    if (self->definition && !can_stay(core, self)) return begin_switch(core, self);
    if (!self->definition) {
        bt_switch_abandon(core);
        bt_clear_stage(core, false);
        self->switches = core->stage->switches;
    }
    self->step = FIRST;
    return true;
}

/* No hook is waited for: a scene's onStart may be waiting for the player. */
static bool switching(bt_core *core, restoring *self) {
    if (bt_switch_pending(core)) return false;
    self->request.awaited = 0;
    self->step = ATTACHING;
    return true;
}

/* One at a time, so that the hooks of one have run before the next. False once all are done. */
static bool apply_next(bt_core *core, restoring *self, bt_turn turn) {
    if (!self->section->name) return false;
    bt_section_apply(core, self->section++, self->state, self->purpose, turn);
    return true;
}

static bool attaching(bt_core *core, restoring *self) {
    if (bt_attach_loading(bt_find(core, self->attachment, BT_REQUEST))) return false;
    if (self->attaching) {
        self->attachment = bt_id(bt_stage_attach(core, self->attaching));
        self->attaching = self->attaching->next;
    } else {
        self->section = bt_sections();
        self->step = LAST;
    }
    return true;
}

/* A step that is overtaken has nobody to tell. */
static bool give_way(bt_core *core, restoring *self) {
    if (self->committed || self->purpose == BT_FOR_STEP) return bt_resolve(core, self, NULL);
    bt_error error = {0};
    bt_fail(&error, BT_STATE, "a later switch or load overtook this load");
    return bt_reject(core, self, &error);
}

static bool poll(bt_core *core, void *request) {
    restoring *self = request;
    if (self->request.settled) { /* its switch failed */
        bt_thing_free(core, self);
        return true;
    }
    if (self->switches != core->stage->switches) return give_way(core, self);
    switch (self->step) {
    case LOADING: return loading(core, self);
    case MENDING: return mending(core, self);
    case SWITCHING: return switching(core, self);
    case FIRST:
        self->committed = true;
        if (!apply_next(core, self, BT_TURN_FIRST)) self->step = ATTACHING;
        return true;
    case ATTACHING: return attaching(core, self);
    default:
        /* The story goes on only once the scripts have their state, unless a hook is pending. */
        return apply_next(core, self, BT_TURN_LAST) || bt_mounts_run(core) ||
               bt_resolve(core, self, NULL);
    }
}

static void release(bt_core *core, void *request) {
    restoring *self = request;
    if (core->saver->due == self->state) core->saver->due = NULL;
    cJSON_Delete(self->state);
    let_go(core, self);
}

bt_request *bt_restore(bt_core *core, bt_json *state, bt_purpose purpose, bt_error *error) {
    assert(bt_late_is_here(core, BT_OPENING));
    if (purpose == BT_FOR_SAVE) bt_state_rename(core, state);
    bt_bundle needs;
    bt_resource *definition = NULL;
    if (!gather(core, state, purpose, &needs, &definition, error)) {
        cJSON_Delete(state);
        return NULL;
    }
    if (bt_restoring(core)) give_way(core, (restoring *)bt_restoring(core));

    restoring *self = bt_request_new(core, sizeof *self, &core->ties, poll, release);
    core->saver->restoring = bt_id(self);
    core->saver->due = purpose == BT_FOR_STEP ? state : NULL;
    self->request.files = &self->needs;
    self->state = state;
    self->purpose = purpose;
    self->needs = needs;
    self->definition = definition;
    self->switches = core->stage->switches;
    self->section = bt_sections();
    return &self->request;
}
