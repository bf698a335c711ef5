#include "host/host.h"

#include "load/late.h"
#include "load/queue.h"
#include "object/instance.h"
#include "object/property.h"
#include "player/cinema/animation.h"
#include "player/cinema/reel.h"
#include "player/cinema/sheet.h"
#include "player/dialogue.h"
#include "scene/boot.h"
#include "scene/mount.h"
#include "scene/preload.h"
#include "scene/switch.h"
#include "sound/mixer.h"
#include "time/frame.h"
#include "time/timing.h"
#include "view/picture.h"
#include "view/present.h"

#include <math.h>

bt_core *bt_host_new(const butai_component_type *natives) {
    bt_core *core = bt_alloc(sizeof *core);
    core->loader = bt_alloc(sizeof *core->loader);
    core->world = bt_alloc(sizeof *core->world);
    core->timing = bt_alloc(sizeof *core->timing);
    core->mixer = bt_alloc(sizeof *core->mixer);
    core->stage = bt_alloc(sizeof *core->stage);
    core->world->natives = natives;
    *core->stage = (bt_stage){.color = "#0000",
                              .curtain.color = "#000000",
                              .busy = -1,
                              .scheduled = INFINITY,
                              .transitions = cJSON_CreateObject()};
    bt_player_new(core);
    return core;
}

void bt_host_free(bt_core *core) {
    bt_stage *stage = core->stage;
    bt_list *owned[] = {&core->ties, &core->fleeting, &stage->pins, &stage->guesses,
                        &core->mixer->channels};
    for (size_t i = 0; i < BT_COUNT(owned); i++) bt_things_free(core, owned[i]);
    bt_world_free(core);
    bt_player_free(core);
    bt_bundle_close(core, &stage->project);
    bt_loader_free(core);
    cJSON_Delete(stage->transitions);
    free(stage);
    free(core->mixer);
    free(core->timing);
    BT_FREE(core->slots);
    BT_FREE(core->agenda);
    bt_wire_free(&core->effects);
    bt_wire_free(&core->events);
    free(core);
}

void bt_host_frame(bt_core *core, double now) {
    bt_set_clock(core, now);
    bt_frame(core);
}

static bool present_one(bt_core *core) {
    uint64_t dirty = 0;
    bt_object *object = bt_present_next(core, &dirty);
    if (!object) return false;
    bt_present(core, object, dirty);
    if (bt_has_trait(object, BT_PRESSABLE) && bt_object_value(object, BT_KEY_ACTION))
        bt_late_want(core, BT_ACTING);
    if (dirty & BT_BIT(BT_KEY_ACTION)) bt_dialogue_present_button(core, object);
    if (bt_has_trait(object, BT_SOUNDS)) bt_mixer_follow(core, object, dirty);
    if (dirty & (BT_BIT(BT_KEY_ANIMATION) | BT_BIT(BT_KEY_FRAMES))) object->animated = true;
    if (object->animated && bt_late_is_here(core, BT_CINEMA)) {
        bt_animation_follow(core, object, dirty);
        bt_sheet_follow(core, object, dirty);
    }
    return true;
}

/* Tells the glue when the core next wants to be called, if that has changed. */
static void schedule(bt_core *core) {
    bt_stage *stage = core->stage;
    bool framing = bt_frame_wanted(core);
    bt_timers_watch(core);
    if (framing == stage->framing &&
        (core->wake == stage->scheduled || fabs(core->wake - stage->scheduled) < 0.01))
        return;
    stage->framing = framing;
    stage->scheduled = core->wake;
    bt_emit_schedule(core, core->wake == INFINITY ? -1 : core->wake - core->now, framing);
}

/* Moves one long-running thing on. When none can, puts the house in order and returns false. */
static bool advance(bt_core *core) {
    core->wake = INFINITY;
    if (bt_project_run(core) || bt_dialogue_wait(core) || bt_requests_poll(core) ||
        bt_switch_settle(core) || bt_mounts_run(core) || bt_dialogue_run(core))
        return true;
    bt_guesses_run(core);
    if (bt_fonts_spare(core)) return true;
    bt_mixer_run(core, bt_switch_pending(core));
    if (core->world->filmed.first && bt_late_is_here(core, BT_CINEMA)) bt_reels_run(core);
    bt_queue_run(core);
    if (core->world->changed) bt_picture_paint_targets(core);
    schedule(core);
    return false;
}

const uint8_t *bt_host_pull(bt_core *core, int floor) {
    for (;;) {
        const uint8_t *message = bt_wire_take(&core->effects);
        if (message) return message;
        /* The page is brought up to date before each task, so that a hook sees its DOM. */
        if (present_one(core) || bt_agenda_step(core, floor < 0 ? 0 : (uint32_t)floor)) continue;
        if (floor != BT_AT_REST) return NULL;
        if ((message = bt_wire_take(&core->events))) return message;
        if (!advance(core) && !core->effects.bytes.count && !core->events.bytes.count) return NULL;
    }
}
