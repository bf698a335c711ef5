#include "view/image.h"

#include "file/path.h"
#include "object/property.h"

bool bt_image_is_video(const bt_object *object) {
    const bt_json *source = bt_object_value(object, BT_KEY_SRC);
    return source && bt_source_media(object->type, source) == BT_MEDIA_VIDEO;
}

static void hold_layer(bt_core *core, bt_resources *layers, bt_media media, const bt_json *source) {
    BT_PUSH(*layers, bt_resource_hold(core, bt_resource_of(core, media, source), true));
}

static bt_resources hold_wanted(bt_core *core, const bt_object *object) {
    bt_resources layers = {0};
    const bt_json *source = bt_object_value(object, BT_KEY_SRC);
    if (!source || object->presence == BT_REMOVED || !bt_object_is_there(object)) return layers;
    hold_layer(core, &layers, bt_source_media(object->type, source), source);
    if (bt_type_takes(object->type, BT_KEY_OVERLAYS))
        BT_JSON_EACH (overlay, bt_object_value(object, BT_KEY_OVERLAYS))
            hold_layer(core, &layers, BT_MEDIA_IMAGE, overlay);
    return layers;
}

bool bt_image_has_come(const bt_object *object) {
    BT_EACH (i, object->coming)
        if (object->coming.at[i]->state != BT_READY) return false;
    return true;
}

static bt_resource *layer_at(const bt_resources *layers, uint32_t index) {
    return index < layers->count ? layers->at[index] : NULL;
}

bool bt_image_change(bt_core *core, bt_object *object) {
    bt_resources wanted = hold_wanted(core, object);
    bt_resources_release(core, &object->coming);
    object->coming = wanted;
    bt_list_remove(&object->awaiting);
    if (!bt_image_has_come(object)) {
        bt_list_append(&core->world->awaiting, &object->awaiting, object);
        return false;
    }
    bool changed = false;
    for (uint32_t i = 0; i < wanted.count || i < object->layers.count; i++) {
        if (layer_at(&wanted, i) == layer_at(&object->layers, i)) continue;
        changed = true;
        if (i == 0)
            bt_emit_image(core, bt_id(object), bt_id(layer_at(&wanted, i)));
        else
            bt_emit_overlay(core, bt_id(object), i, bt_id(layer_at(&wanted, i)));
    }
    bt_resources_release(core, &object->layers);
    object->layers = wanted;
    object->coming = (bt_resources){0};
    return changed;
}
