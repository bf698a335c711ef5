#include "player/action/prefetch.h"

#include "object/instance.h"
#include "object/tree.h"
#include "player/action/files.h"
#include "player/action/run.h"
#include "scene/preload.h"

/* False for an action that is the author's, or is wrong. */
static bool bind(const bt_core *core, const bt_action *action, bt_binding *arguments) {
    const bt_declaration *declaration = bt_action_built_in(core, action->name);
    bt_error ignored = {0};
    bool bound = declaration && bt_bind(arguments, declaration, action, 0, &ignored);
    bt_error_clear(&ignored);
    return bound;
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

void bt_action_prefetch(bt_core *core, const bt_action *action) {
    bt_binding arguments;
    if (!bind(core, action, &arguments)) return;
    char *picture = bt_action_picture(core, &arguments);
    if (picture) bt_guess(core, bt_resource_at(core, BT_MEDIA_IMAGE, picture));
    free(picture);
    if (!bt_predicts(core)) return;
    prefetch_scene(core, &arguments, BT_TAKES_SCENE);
    prefetch_scene(core, &arguments, BT_TAKES_NEXT_SCENE);
    prefetch_scene(core, &arguments, BT_TAKES_HELD_SCENE);
    prefetch_sound(core, &arguments);
}

static void prefetch_buttons(bt_core *core, bt_scene *scene, void *context) {
    for (bt_object *object = bt_tree_first(scene); object; object = bt_tree_next(object, NULL)) {
        bt_actions actions = bt_button_actions(object);
        BT_EACH (i, actions) {
            bt_binding arguments;
            if (!bind(core, &actions.at[i], &arguments)) continue;
            prefetch_scene(core, &arguments, BT_TAKES_NEXT_SCENE);
            prefetch_scene(core, &arguments, BT_TAKES_HELD_SCENE);
        }
        bt_actions_free(&actions);
    }
    bt_each_nested(core, scene, prefetch_buttons, context);
}

void bt_buttons_prefetch(bt_core *core, bt_scene *scene) {
    if (bt_predicts(core)) prefetch_buttons(core, scene, NULL);
}
