#include "player/direction/needs.h"

#include "load/late.h"
#include "object/property.h"
#include "player/action/files.h"
#include "player/cinema/screening.h"
#include "player/dialogue/portraits.h"
#include "player/direction/pictures.h"
#include "player/direction/subject.h"

static void need(bt_resource *needs, bt_resource *file) {
    BT_PUSH(needs->needs, (bt_need){file, 0});
}

static void need_layers(const bt_act *act, bt_resource *needs) {
    const char *id = bt_bound_of_type(&act->arguments, BT_TAKES_SPRITE);
    const bt_object *sprite = id ? bt_act_subject_if_any(act, id) : NULL;
    if (act->of_tags && (!sprite || !act->arguments.look[0])) return;
    bt_layers layers;
    bt_action_layers(act->core, &act->arguments,
                     sprite ? bt_object_value(sprite, BT_KEY_LOOK) : NULL, &layers, act->error);
    bt_error_clear(act->error);
    BT_JSON_EACH (path, layers.paths) {
        bt_resource *layer = bt_layer_resource(act->core, path);
        need(needs, layer);
        if (layer->media == BT_MEDIA_VIDEO) need(needs, bt_late_code(act->core, BT_CINEMA));
    }
    bt_layers_free(&layers);
}

static void need_video(const bt_act *act, bt_resource *needs) {
    bt_resource *video = bt_action_video(act->core, &act->arguments);
    if (!video || bt_skips_videos(act->core, act->sequence)) return;
    bt_resource *captions = bt_action_captions(act->core, &act->arguments);
    need(needs, video);
    if (captions) need(needs, captions);
}

void bt_action_needs(const bt_act *act, bt_resource *needs) {
    assert(bt_late_is_here(act->core, BT_BASICS));
    need_layers(act, needs);
    if (bt_late_is_here(act->core, BT_RARE)) bt_portrait_needs(act, needs);
    const char *mask = act->sequence->skipping ? NULL : bt_action_mask(&act->arguments);
    if (mask) need(needs, bt_resource_at(act->core, BT_MEDIA_IMAGE, mask));
    need_video(act, needs);
}
