#include "scene/boot.h"

#include "file/color.h"
#include "file/path.h"
#include "load/definition.h"
#include "scene/switch.h"

typedef struct {
    bt_request request;
    bt_bundle bundle;
    const bt_json *project;
} opening;

static void write_project(bt_wire *wire, void *request) {
    bt_put(wire, "j", ((opening *)request)->project);
}

/* Moves the definitions of an inline project into the registry. */
static bool define_inline(bt_core *core, const char *key, bt_media media, bt_error *error) {
    BT_JSON_EACH (entry, bt_project_key(core, key))
        if (!bt_name_check(entry->string, error) ||
            !bt_define(core, bt_resource_named(core, media, entry->string), bt_json_copy(entry),
                       NULL, error))
            return false;
    bt_json_set(core->loader->project->json, key, NULL);
    return true;
}

static bool poll_opening(bt_core *core, void *request) {
    opening *self = request;
    bt_error *error = &self->bundle.error;
    bt_loader *loader = core->loader;
    if (!error->code && !bt_bundle_await(core, &self->bundle)) return false;
    if (error->code || !define_inline(core, "prefabs", BT_MEDIA_PREFAB, error) ||
        !define_inline(core, "scenes", BT_MEDIA_SCENE, error))
        return bt_reject(core, self, error);

    double size[2], color[3] = {0, 0, 0};
    const char *behind = bt_json_text(loader->project->json, "stageColor");
    if (!behind || bt_color_read(behind, color)) bt_color_write(color, core->stage->color);
    bt_definition_size(core, NULL, size);
    bt_emit_stage(core, size[0], size[1], core->stage->color,
                  bt_id(bt_definition_part(loader->project, BT_MEDIA_STYLE)));
    if (loader->budget < 0)
        loader->budget =
            bt_json_number(loader->project->json, "memoryBudget", BT_DEFAULT_MEMORY_BUDGET);
    bt_bundle_open(core, &core->stage->project, loader->project, BT_WHOLE);
    core->stage->watcher->opened(core);
    self->project = loader->project->json;
    return bt_resolve(core, self, write_project);
}

static void release_opening(bt_core *core, void *request) {
    bt_bundle_close(core, &((opening *)request)->bundle);
}

bt_request *bt_project_open(bt_core *core, const char *path, const bt_json *inline_project) {
    opening *self = bt_request_new(core, sizeof *self, &core->ties, poll_opening, release_opening);
    bt_resource *project = core->loader->project = bt_resource_at(core, BT_MEDIA_PROJECT, path);
    if (!inline_project ||
        bt_define(core, project, bt_json_copy(inline_project), NULL, &self->bundle.error))
        bt_bundle_open(core, &self->bundle, project, BT_SHALLOW);
    return &self->request;
}

bool bt_project_run(bt_core *core) {
    bt_stage *stage = core->stage;
    if (stage->script != BT_SCRIPT_UNRUN || !stage->project.root) return false;
    const bt_resource *script = bt_definition_part(stage->project.root, BT_MEDIA_SCRIPT);
    if (script && script->state != BT_READY) return false;
    stage->script = script ? BT_SCRIPT_RUNNING : BT_SCRIPT_DONE;
    if (script) bt_emit_project_script(core, bt_id(script));
    return true;
}

typedef struct {
    bt_request request;
    BT_ARRAY(bt_bundle) scenes; /* the splashes and then the start scene, all loading at once */
    uint32_t next;
    bt_json *first;    /* the options of the first switch, or NULL */
    uint32_t switches; /* the stage's count, as of the boot's own last switch */
    bt_handle switching;
    double shown_at; /* story time; negative until the splash has faded in */
} boot;

/* Whether the splash that was last asked for is over, or could not be shown. */
static bool splash_over(bt_core *core, boot *self) {
    const bt_scene *splash = core->world->current;
    bool shown = splash && splash->definition == self->scenes.at[self->next - 1].root;
    if (bt_switch_pending(core)) return core->stage->skip_splash = false;
    if (!shown) return !bt_find(core, self->switching, BT_REQUEST);
    if (core->stage->skip_splash) return true;
    if (core->stage->locked) return false;
    if (self->shown_at < 0) self->shown_at = core->time;
    return bt_story_due(core, self->shown_at + bt_json_number(splash->definition->json, "duration",
                                                              BT_DEFAULT_SPLASH_DURATION));
}

static bool poll_boot(bt_core *core, void *request) {
    boot *self = request;
    BT_EACH (i, self->scenes) bt_bundle_update(core, &self->scenes.at[i]);
    if (self->switches != core->stage->switches) return bt_resolve(core, self, NULL);
    if (self->next == self->scenes.count)
        return !bt_find(core, self->switching, BT_REQUEST) && bt_resolve(core, self, NULL);
    if (self->next && !splash_over(core, self)) return false;

    bt_error error = {0};
    const bt_json *options = self->next ? NULL : self->first;
    bt_switch *next = bt_switch_to(core, self->scenes.at[self->next++].root, options, &error);
    if (!next) return bt_reject(core, self, &error);
    /* A splash that fails is reported, and the story goes on without it. */
    if (self->next == self->scenes.count) self->request.awaited = bt_id(next);
    self->switching = bt_id(next);
    self->switches = core->stage->switches;
    self->shown_at = -1;
    return true;
}

static void release_boot(bt_core *core, void *request) {
    boot *self = request;
    BT_EACH (i, self->scenes) bt_bundle_close(core, &self->scenes.at[i]);
    BT_FREE(self->scenes);
    cJSON_Delete(self->first);
}

static void load(bt_core *core, boot *self, const char *name) {
    BT_PUSH(self->scenes, (bt_bundle){0});
    bt_bundle_open(core, &BT_LAST(self->scenes), bt_resource_named(core, BT_MEDIA_SCENE, name),
                   BT_WHOLE);
}

bt_request *bt_boot(bt_core *core, const bt_resource *instead, const bt_json *first) {
    boot *self = bt_find(core, core->stage->boot, BT_REQUEST);
    if (self && self->switches == core->stage->switches && !instead) return &self->request;
    if (self) bt_resolve(core, self, NULL);
    self = bt_request_new(core, sizeof *self, &core->ties, poll_boot, release_boot);
    self->switches = core->stage->switches;
    self->first = bt_json_copy(first);
    core->stage->boot = bt_id(self);
    BT_JSON_EACH (name, instead ? NULL : bt_project_key(core, "splash"))
        load(core, self, name->valuestring);
    load(core, self, instead ? instead->name : bt_project_key(core, "start")->valuestring);
    return &self->request;
}
