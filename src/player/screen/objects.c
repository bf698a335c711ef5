#include "player/screen/objects.h"

#include "object/property.h"
#include "object/yielding.h"
#include "player/screen/bound.h"
#include "player/screen/state.h"
#include "player/screen/veil.h"
#include "time/timing.h"
#include "time/tween.h"

/* Once for each file that arrives. It is no error yet: a scene's script may still define a function
 * that the story calls. */
static void try_to_compile(bt_core *core, bt_screens *screens) {
    uint32_t attempt = core->loader->arrivals + 1;
    if (screens->attempt == attempt) return;
    screens->attempt = attempt;
    screens->insisted = false;
    bt_error ignored = {0};
    bt_dialogue_compile(core, &ignored);
    bt_error_clear(&ignored);
}

/* Braces alone do not ask for the story, or tell of its faults, as they may be only text. */
static bool insists(const bt_object *object) {
    return object->actor.scene->phase >= BT_STARTING &&
           (bt_object_value(object, BT_KEY_IF) || bt_object_value(object, BT_KEY_BIND));
}

static bool await_story(bt_core *core, bt_screens *screens) {
    BT_LIST_EACH (bt_object, object, core->world->binding, binding) {
        object->introduced = true;
        bt_list_append(&screens->stalled, &object->binding, object);
    }
    if (screens->insisted) return false;
    BT_LIST_EACH (bt_object, object, screens->stalled, binding) {
        if (!insists(object)) continue;
        screens->insisted = true;
        /* A scene that begins a node loads the story itself. */
        if (!bt_json_get(object->actor.scene->definition->json, "dialogue")) bt_dialogue_load(core);
        return true;
    }
    return false;
}

/* A scene that is attached, or a level, is in view as soon as it is built. */
static void introduce(bt_core *core, bt_object *object, const bt_scene **veiled) {
    bt_scene *scene = object->actor.scene;
    if (object->introduced) return;
    object->introduced = true;
    if (!scene->revealed || !object->origin) {
        bt_veil_object(core, object);
    } else if (scene != *veiled) {
        bt_veil_scene(core, scene);
        *veiled = scene;
    }
}

bool bt_objects_bind(bt_core *core) {
    bt_screens *screens = bt_screens_of(core);
    bt_list *queue = &core->world->binding;
    if (queue->first && !bt_dialogue_compiled(core)) try_to_compile(core, screens);
    if (!bt_dialogue_compiled(core)) return await_story(core, screens);
    BT_LIST_EACH (bt_object, object, screens->stalled, binding)
        bt_list_append(queue, &object->binding, object);

    const bt_scene *veiled = NULL;
    BT_LIST_EACH (bt_object, object, *queue, binding) {
        if (object->bound || object->presence != BT_LIVE || bt_object_may_yield(object)) continue;
        introduce(core, object, &veiled);
        bt_bound_begin(core, object);
    }
    return false;
}

/* A tween changes nothing until its first frame, but the next action already reads its goal. */
static void stop_new_tweens(bt_core *core) {
    for (const bt_link *at = core->timing->tweens.last; at; at = at->previous) {
        const bt_tween *tween = at->owner;
        if (tween->began >= 0 && tween->began < core->time) return;
        if (tween->object && tween->object->bound) bt_bound_stop_tweens(tween->object);
    }
}

bool bt_objects_apply(bt_core *core) {
    stop_new_tweens(core);
    bt_list *queue = &core->world->binding;
    if (!queue->first) return false;
    BT_LIST_EACH (bt_object, object, *queue, binding) {
        if (object->bound && !bt_bound_apply(core, object)) break;
        bt_list_remove(&object->binding);
    }
    return true;
}
