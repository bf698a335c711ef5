#include "player/action/prefetch.h"

#include "load/late.h"
#include "object/instance.h"
#include "object/property.h"
#include "object/tree.h"
#include "player/action/files.h"
#include "player/action/run.h"
#include "player/direction/cast.h"
#include "player/direction/pictures.h"
#include "scene/preload.h"

bool bt_action_bind(const bt_core *core, const bt_action *action, bt_binding *arguments) {
    const bt_declaration *declaration = action->of_tags ? bt_declaration_of(BT_ACTION_SHOW)
                                                        : bt_action_built_in(core, action->name);
    bt_error ignored = {0};
    bool bound = declaration && bt_bind(arguments, declaration, action, 0, &ignored);
    bt_error_clear(&ignored);
    return bound;
}

static void prefetch_code(bt_core *core, const bt_binding *arguments) {
    for (bt_part part = BT_BASICS; part <= BT_CINEMA; part++)
        if (bt_action_uses(arguments, part) && !bt_late_is_here(core, part))
            bt_guess(core, bt_late_code(core, part));
    if (bt_action_may_restore(bt_declaration_code(arguments->declaration)))
        bt_late_want(core, BT_OPENING);
    if (arguments->declaration == bt_declaration_of(BT_ACTION_ASK)) bt_late_want(core, BT_RARE);
    if (bt_action_is_of_rooms(arguments->declaration)) bt_late_want(core, BT_EXPRESSIONS);
}

static void prefetch_scene(bt_core *core, const bt_binding *arguments, bt_parameter_type type) {
    const char *name = bt_bound_of_type(arguments, type);
    if (name) bt_guess(core, bt_resource_named(core, BT_MEDIA_SCENE, name));
}

static void prefetch_sound(bt_core *core, const bt_binding *arguments) {
    bt_json *source = bt_action_sounds(arguments);
    if (!source) return;
    bt_resource *sound = bt_resource_of(core, BT_MEDIA_AUDIO, source);
    sound->music |= bt_equal(bt_bound_of_type(arguments, BT_TAKES_CHANNEL), "music");
    bt_guess(core, sound);
    cJSON_Delete(source);
}

static void prefetch_video(bt_core *core, const bt_binding *arguments) {
    bt_resource *video = bt_action_video(core, arguments);
    bt_resource *captions = bt_action_captions(core, arguments);
    if (video) bt_guess(core, video);
    if (captions) bt_guess(core, captions);
}

/* A sprite looks as the actions before this one leave it, or else as it does now. */
static const bt_json *look_before(const bt_core *core, const bt_forecast *forecast,
                                  const char *id) {
    const bt_json *look = bt_json_get(forecast->looks, id);
    if (look || forecast->cleared || !core->world->current) return look;
    const bt_object *sprite = bt_tree_find(core->world->current, id);
    return sprite ? bt_object_value(sprite, BT_KEY_LOOK) : NULL;
}

static void prefetch_layers(bt_core *core, bt_forecast *forecast, const bt_binding *arguments) {
    const bt_json *character =
        bt_character_named(core, bt_bound_of_type(arguments, BT_TAKES_SPRITE));
    const bt_json *before = character ? look_before(core, forecast, character->string) : NULL;
    bt_layers layers;
    bt_error ignored = {0};
    bt_action_layers(core, arguments, before, &layers, &ignored);
    bt_error_clear(&ignored);
    BT_JSON_EACH (path, layers.paths) {
        bt_resource *layer = bt_layer_resource(core, path);
        if (layer->media == BT_MEDIA_IMAGE || bt_predicts(core)) bt_guess(core, layer);
    }
    if (character && layers.look) {
        if (!forecast->looks) forecast->looks = cJSON_CreateObject();
        bt_json_set(forecast->looks, character->string, bt_json_copy(layers.look));
    }
    bt_layers_free(&layers);
}

void bt_action_prefetch(bt_core *core, bt_forecast *forecast, const bt_action *action) {
    bt_binding arguments;
    if (!bt_action_bind(core, action, &arguments)) return;
    if (bt_declaration_code(arguments.declaration) == BT_ACTION_CUT ||
        bt_bound_of_type(&arguments, BT_TAKES_NEXT_SCENE)) {
        cJSON_Delete(forecast->looks);
        *forecast = (bt_forecast){.cleared = true};
    }
    prefetch_code(core, &arguments);
    prefetch_layers(core, forecast, &arguments);
    const char *mask = bt_action_mask(&arguments);
    if (mask) bt_guess(core, bt_resource_at(core, BT_MEDIA_IMAGE, mask));
    if (!bt_predicts(core)) return;
    prefetch_scene(core, &arguments, BT_TAKES_SCENE);
    prefetch_scene(core, &arguments, BT_TAKES_NEXT_SCENE);
    prefetch_scene(core, &arguments, BT_TAKES_HELD_SCENE);
    prefetch_sound(core, &arguments);
    prefetch_video(core, &arguments);
}

static void prefetch_buttons(bt_core *core, bt_scene *scene, void *context) {
    for (bt_object *object = bt_tree_first(scene); object; object = bt_tree_next(object, NULL)) {
        bt_actions actions = bt_button_actions(object);
        BT_EACH (i, actions) {
            bt_binding arguments;
            if (!bt_action_bind(core, &actions.at[i], &arguments)) continue;
            prefetch_code(core, &arguments);
            if (!bt_predicts(core)) continue;
            prefetch_scene(core, &arguments, BT_TAKES_NEXT_SCENE);
            prefetch_scene(core, &arguments, BT_TAKES_HELD_SCENE);
        }
        bt_actions_free(&actions);
    }
    bt_each_nested(core, scene, prefetch_buttons, context);
}

void bt_buttons_prefetch(bt_core *core, bt_scene *scene) {
    assert(bt_late_is_here(core, BT_ACTING));
    prefetch_buttons(core, scene, NULL);
}
