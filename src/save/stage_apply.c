/* Applies the section "stage", which stage.c captures. */
#include "object/instance.h"
#include "object/removal.h"
#include "object/tree.h"
#include "save/entry.h"
#include "save/stage.h"
#include "save/staging.h"
#include "scene/attach.h"

/* In version 1, only its target tells one attachment of a scene from another. */
static bool is_entry_of(const bt_json *entry, const bt_scene *scene) {
    return (!scene->attached ||
            bt_equal(bt_json_text(entry, "target"), bt_attachment_target(scene))) &&
           bt_entry_is_for(entry, scene);
}

static const bt_json *entry_of(const bt_core *core, const bt_json *stage, const bt_scene *scene) {
    if (scene == core->world->current) return stage;
    BT_JSON_EACH (entry, bt_json_get(stage, scene->attached ? "attached" : "nested"))
        if (is_entry_of(entry, scene)) return entry;
    return NULL;
}

/* One that has stayed may lie behind one that has had to come back. */
static void restack(bt_core *core, const bt_json *stage, bt_list *scenes) {
    const bt_scene *below = NULL;
    BT_JSON_EACH (entry, bt_json_get(stage, "attached")) {
        bool in_front = !below;
        BT_EACH_INSIDE (bt_scene, scene, *scenes) {
            in_front |= scene == below;
            if (!bt_attachment_is_saved(scene) || !is_entry_of(entry, scene)) continue;
            if (!in_front) {
                bt_thing_move(scene, scenes);
                bt_emit_raise(core, bt_id(scene));
            }
            below = scene;
            break;
        }
    }
}

static void apply_to(bt_core *core, bt_scene *scene, void *stage) {
    if (!scene->actor.thing.link.next) restack(core, stage, scene->actor.thing.link.list);
    if (scene->departure) return;
    const bt_json *entry = entry_of(core, stage, scene);
    if (!entry && bt_attachment_is_saved(scene)) {
        bt_scene_leave(core, scene);
        return;
    }
    scene->by_game = bt_json_flag(entry, "byGame", scene->by_game);
    bt_actor *actor = &scene->actor;
    actor->thing.persistent = bt_json_flag(entry, "persistent", actor->thing.persistent);
    bt_staging_apply(core, scene, entry);
    bt_each_nested(core, scene, apply_to, stage);
}

void bt_stage_apply(bt_core *core, bt_json *saved) {
    assert(bt_late_is_here(core, BT_OPENING));
    bt_things_free(core, &core->fleeting);
    bt_attach_cancel_game(core);
    bt_each_nested(core, NULL, apply_to, saved);
}

typedef struct {
    const bt_json *entry;
    bt_scene attached; /* as it would be in the host that is being tried */
    bt_target found;
} search;

static void find_host(bt_core *core, bt_scene *scene, void *context) {
    search *work = context;
    if (scene->departure) return;
    work->attached.parent = scene;
    for (bt_object *at = bt_tree_first(scene); at && !work->found.host;
         at = bt_tree_next(at, NULL)) {
        work->attached.host = at;
        if (is_entry_of(work->entry, &work->attached)) work->found = (bt_target){scene, at, 0};
    }
    bt_each_nested(core, scene, find_host, context);
}

bt_request *bt_stage_attach(bt_core *core, const bt_json *entry) {
    bt_resource *definition = bt_resource_named(core, BT_MEDIA_SCENE, bt_json_text(entry, "scene"));
    search work = {entry, {.definition = definition, .attached = true}, {0}};
    if (bt_json_get(entry, "target")) {
        bt_each_nested(core, NULL, find_host, &work);
        if (!work.found.host) return NULL;
    }
    /* Version 1 did not say who attached it. What the page attached is there already. */
    bt_attach_options options = {.persistent = bt_json_flag(entry, "persistent", true),
                                 .by_game = bt_json_flag(entry, "byGame", true),
                                 .quiet = true};
    return bt_attach(core, definition, work.found, options);
}
