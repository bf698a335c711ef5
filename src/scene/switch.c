#include "scene/switch.h"

#include "base/limits.h"
#include "load/definition.h"
#include "object/build.h"
#include "object/instance.h"
#include "object/removal.h"
#include "scene/attach.h"
#include "scene/curtain.h"
#include "scene/mount.h"
#include "scene/preload.h"
#include "sound/mixer.h"

enum {
    PROGRESS_AFTER = 400,  /* a wait on black that is longer than this shows progress */
    REDIRECT_WITHIN = 100, /* a scene that is left this soon, half mounted, only redirected */
};

static bt_switch *under_way(const bt_core *core) {
    return bt_find(core, core->stage->switching, BT_REQUEST);
}

double bt_switch_default_fade(const bt_core *core) {
    return bt_json_number(core->loader->project->json, "fadeDuration", BT_DEFAULT_FADE_DURATION);
}

/* The call's, else the scene's once that has arrived, else the project's. */
static bool transition_of(const bt_core *core, const bt_switch *self, const bt_resource *definition,
                          bt_transition *transition, bt_error *error) {
    const bt_json *chosen = bt_json_get(self->options, "transition");
    if (!chosen) chosen = bt_json_get(definition->json, "transition");
    if (!chosen) chosen = bt_project_key(core, "transition");
    return bt_transition_read(core, chosen, transition, error);
}

/* The same, where an unknown name is refused elsewhere, or may yet be defined. */
static bt_transition look_of(const bt_core *core, const bt_switch *self,
                             const bt_resource *definition) {
    bt_transition transition;
    bt_error ignored = {0};
    transition_of(core, self, definition, &transition, &ignored);
    bt_error_clear(&ignored);
    return transition;
}

static void write_result(bt_wire *wire, void *request) {
    const bt_switch *self = request;
    bt_put(wire, "{ss", "status", self->shown ? "shown" : "superseded");
    bt_bundle_put(wire, self->shown ? self->shown : &(bt_bundle){0});
    bt_put(wire, "}");
}

static void show_progress(bt_core *core, bt_switch *self, bool on_black) {
    if (!on_black)
        self->waiting_since = core->now;
    else if (bt_due(core, self->waiting_since + PROGRESS_AFTER))
        bt_stage_busy(core, self->bundle.root
                                ? (double)self->bundle.settled / self->bundle.members.count
                                : 1);
}

/* With no script to register them, a type or a component that is unknown now will stay so. */
static bool check_names(const bt_core *core, const bt_bundle *bundle, bt_error *error) {
    const bt_json *json = bundle->root->json;
    bt_check check = {.file = bundle->root->path, .root = json, .error = error};
    return bt_json_get(json, "script") ||
           bt_build_check_names(core, NULL, &check, bt_json_get(json, "objects"));
}

static bool blame_transition(const bt_core *core, bt_switch *self) {
    if (bt_json_get(self->options, "transition"))
        return bt_error_prefix(&self->error, self->restores ? "restoreScene" : "switchScene");
    const bt_resource *file = self->bundle.root;
    if (!bt_json_get(file->json, "transition")) file = core->loader->project;
    return bt_error_place(&self->error, file->path, 0, 0);
}

/* Everything that could still stop the switch, asked while the old scene is untouched. */
static bool can_commit(const bt_core *core, bt_switch *self) {
    bt_transition transition;
    const bt_scene *old = core->world->current;
    double freed = !old ? 0 : old->bundle.weight > old->count ? old->bundle.weight : old->count;
    double growth = self->bundle.weight - freed;
    if (self->bundle.error.code) return bt_error_copy(&self->error, &self->bundle.error), false;
    if (!check_names(core, &self->bundle, &self->error)) return false;
    if (!transition_of(core, self, self->bundle.root, &transition, &self->error))
        return blame_transition(core, self);
    return bt_build_has_room(core, growth > 0 ? growth : 0, 0, &self->error) ||
           bt_error_place(&self->error, self->bundle.root->path, 0, 0);
}

/* With no old scene to fade back to, the switch that this one superseded goes on after all. */
static bool turn_back(bt_core *core, bt_switch *self) {
    bt_stage *stage = core->stage;
    bt_switch *fallback = bt_find(core, stage->fallback, BT_REQUEST);
    bt_bundle_close(core, &self->bundle);
    self->step = BT_FADING_BACK;
    if (!fallback) return true;
    stage->switching = stage->fallback;
    stage->fallback = 0;
    return bt_reject(core, self, &self->error);
}

static bool fading_out(bt_core *core, bt_switch *self) {
    bt_progress(core, &self->bundle);
    if (self->bundle.patient) self->deadline = core->now + core->loader->timeout;
    bool coded = bt_bundle_await_code(core, &self->bundle);
    /* The project's script may define the transition, and must run before the first scene. */
    if (coded && !self->bundle.error.code && core->stage->script != BT_SCRIPT_DONE)
        coded = core->stage->script == BT_SCRIPT_RUNNING && bt_due(core, self->deadline);
    if (coded && !can_commit(core, self)) return turn_back(core, self);

    const bt_scene *old = core->world->current;
    bt_transition transition = look_of(core, self, self->bundle.root);
    bool visible = (old && old->revealed) || core->stage->frozen;
    if (self->duration > 0)
        bt_curtain_move(core, visible && transition.name ? 0 : 1, visible ? self->duration : 0,
                        transition.color);
    bool faded = bt_curtain_still(core) || self->duration == 0;
    show_progress(core, self, faded);
    if (!coded || !faded) return false;

    if (old && old->revealed && transition.name && self->duration > 0) bt_curtain_freeze(core, old);
    core->mixer->orphan_fade = self->duration;
    self->step = BT_EXITING;
    bt_clear_stage(core, false);
    return true;
}

/* Steps 3 and 4 are on the agenda, which is empty again by the time that this is polled. */
static bool leaving(bt_core *core, bt_switch *self) {
    bt_thing_free(core, bt_find(core, core->stage->fallback, BT_REQUEST));
    self->step = BT_LOADING;
    return true;
}

static bool loading(bt_core *core, bt_switch *self) {
    bt_progress(core, &self->bundle);
    /* A nested scene that fails now is reported when it is attached, and holds nothing up. */
    if (!bt_bundle_await(core, &self->bundle)) return show_progress(core, self, true), false;

    bt_scene *scene = bt_mount(core, &self->bundle, NULL, NULL, bt_id(self));
    core->world->current = scene;
    scene->restored = self->restores;
    scene->quiet = self->quiet || self->restores;
    if (self->prepare) self->prepare(core, self->preparer);
    self->scene = bt_id(scene);
    self->built_at = core->now;
    self->step = BT_ADDING;
    return true;
}

static bool adding(bt_core *core, bt_switch *self, bt_scene *scene) {
    bt_mount_on_stage(core, scene);
    bt_emit_await_fonts(core, bt_id(scene));
    self->step = BT_TYPESETTING;
    return true;
}

static void announce(bt_core *core, bt_scene *scene, const char *from) {
    bt_preload_shown(core, scene);
    core->stage->watcher->shown(core, scene);
    bt_wire value = {0};
    bt_put(&value, "{ssss}", "from", from, "to", scene->definition->name);
    bt_emit_event(core, "switch", &value);
    bt_wire_free(&value);
}

/* The objects of a scene that is coming are the newest. Those in view may lack their code for good.
 */
static bool is_binding(const bt_core *core) {
    const bt_object *newest = bt_owner(core->world->binding.last);
    return newest && !newest->actor.scene->revealed;
}

static bool typesetting(bt_core *core, bt_switch *self, bt_scene *scene) {
    bool is_whole = self->fonts_ready && !is_binding(core) && !core->world->veils.first;
    if (!is_whole && !bt_due(core, self->deadline)) return show_progress(core, self, true), false;
    bt_mount_reveal(core, scene);
    bt_curtain_thaw(core, scene, look_of(core, self, scene->definition).name, self->duration);
    bt_curtain_move(core, 0, self->duration, NULL);
    self->built_at = core->now;
    self->step = BT_FADING_IN;
    announce(core, scene, self->from);
    return true;
}

static bool fading_in(bt_core *core, bt_switch *self, bt_scene *scene) {
    if (!bt_curtain_still(core) || !bt_mounted(scene)) return false;
    bt_stage_lock(core, false);
    self->shown = &scene->bundle;
    return bt_resolve(core, self, write_result);
}

static bool fading_back(bt_core *core, bt_switch *self) {
    bt_curtain_move(core, 0, core->world->current ? self->duration : 0, NULL);
    if (!bt_curtain_still(core)) return false;
    bt_stage_lock(core, false);
    return bt_reject(core, self, &self->error);
}

static bool poll(bt_core *core, void *request) {
    bt_switch *self = request;
    if (self != under_way(core)) return false;
    bt_scene *scene = bt_find(core, self->scene, BT_SCENE);
    if (self->scene && !scene) return bt_resolve(core, self, write_result); /* it was removed */
    switch (self->step) {
    case BT_FADING_OUT: return fading_out(core, self);
    case BT_EXITING: return leaving(core, self);
    case BT_LOADING: return loading(core, self);
    case BT_ADDING: return adding(core, self, scene);
    case BT_TYPESETTING: return typesetting(core, self, scene);
    case BT_FADING_IN: return fading_in(core, self, scene);
    default: return fading_back(core, self);
    }
}

static void release(bt_core *core, void *request) {
    bt_switch *self = request;
    bt_bundle_close(core, &self->bundle);
    cJSON_Delete(self->options);
    bt_error_clear(&self->error);
    free(self->from);
}

static void supersede(bt_core *core, bt_switch *old) {
    if (old->step == BT_FADING_BACK) {
        bt_reject(core, old, &old->error);
    } else if (old->step == BT_EXITING || old->step == BT_LOADING) {
        bt_thing_free(core, bt_find(core, core->stage->fallback, BT_REQUEST));
        bt_resolve_early(core, old, write_result);
        core->stage->fallback = bt_id(old);
    } else {
        bt_resolve(core, old, write_result);
    }
}

bool bt_may_redirect(uint32_t in_a_row, bt_error *error) {
    return in_a_row <= BT_MAX_REDIRECTS ||
           bt_fail(error, BT_LIMIT,
                   "more than 100 redirects in a row; some scenes switch to each other as they are "
                   "entered, so let one of them stay");
}

static bool count_redirect(bt_core *core, const bt_switch *old, bt_error *error) {
    bt_stage *stage = core->stage;
    const bt_scene *scene = old ? bt_find(core, old->scene, BT_SCENE) : NULL;
    /* One that is asked for while another leaves, by its onExit, counts as part of the same run. */
    bool redirect =
        old && (old->step == BT_EXITING || (scene && core->now - old->built_at < REDIRECT_WITHIN));
    if (!redirect && (!old || old->step != BT_FADING_OUT)) stage->redirects = 0;
    return !redirect || bt_may_redirect(++stage->redirects, error);
}

bt_switch *bt_switch_to(bt_core *core, bt_resource *definition, const bt_json *options,
                        bt_error *error) {
    if (!bt_check_argument("switchScene", options, BT_IS_SWITCH_OPTIONS, error)) return NULL;
    bt_switch *old = under_way(core);
    /* Once its scene is built, a hook of that scene may be asking, and must not wait for itself. */
    if (old && old->bundle.root == definition && !old->request.settled && !old->quiet &&
        bt_json_equal(old->options, options))
        return old;
    if (!count_redirect(core, old, error)) return NULL;

    bt_switch *self = bt_request_new(core, sizeof *self, &core->ties, poll, release);
    const bt_scene *current = core->world->current;
    self->from = bt_copy(current ? current->definition->name : old ? old->from : NULL);
    self->options = bt_json_copy(options);
    self->duration = bt_json_number(options, "fadeDuration", bt_switch_default_fade(core));
    self->waiting_since = core->now;
    bt_bundle_open(core, &self->bundle, definition, BT_WHOLE);
    self->request.files = &self->bundle;
    self->deadline = self->bundle.deadline;
    if (old) supersede(core, old);
    core->stage->switching = bt_id(self);
    core->stage->switches++;
    bt_stage_lock(core, true);
    return self;
}

void bt_switch_abandon(bt_core *core) {
    bt_switch *old = under_way(core);
    if (old) supersede(core, old);
    bt_thing_free(core, bt_find(core, core->stage->fallback, BT_REQUEST));
    core->stage->switching = 0;
    core->stage->switches++;
}

void bt_switch_fonts_ready(bt_core *core, bt_handle scene) {
    bt_switch *self = under_way(core);
    if (self && self->scene == scene) self->fonts_ready = true;
}

bool bt_switch_pending(const bt_core *core) {
    const bt_switch *self = under_way(core);
    return self && self->step < BT_FADING_IN;
}

bool bt_switch_settle(bt_core *core) {
    if (bt_switch_pending(core)) return false;
    bt_scene *current = core->world->current;
    bt_stage_busy(core, -1);
    if (!bt_find(core, core->stage->still, BT_REQUEST)) {
        if (core->stage->frozen) bt_curtain_thaw(core, NULL, NULL, 0);
        if (core->stage->curtain.to > 0)
            bt_curtain_move(core, 0, bt_switch_default_fade(core), NULL);
    }
    if (bt_curtain_still(core)) bt_stage_lock(core, false);
    if (!current || current->revealed) return false;
    /* Its own switch was superseded after it was built, by one that then failed. */
    bt_mount_on_stage(core, current);
    bt_mount_reveal(core, current);
    announce(core, current, NULL);
    return true;
}

void bt_clear_stage(bt_core *core, bool all) {
    if (core->world->current) bt_scene_leave(core, core->world->current);
    bt_detach_all(core, all);
}
