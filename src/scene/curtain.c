#include "scene/curtain.h"

#include "base/suggest.h"
#include "file/color.h"

#include <math.h>
#include <string.h>

bool bt_transition_read(const bt_core *core, const bt_json *value, bt_transition *transition,
                        bt_error *error) {
    const char *name = cJSON_IsString(value) ? value->valuestring : bt_json_text(value, "type");
    const char *given = bt_json_text(value, "color");
    double color[3];
    bool defined = name && bt_json_get(core->stage->transitions, name);
    bool is_color = name && !defined && bt_color_read(name, color);
    bool fades = !name || is_color || bt_equal(name, "fade");
    memcpy(transition->color, core->stage->color, sizeof transition->color);
    if ((given && bt_color_read(given, color)) || is_color)
        bt_color_write(color, transition->color);
    /* A dissolve moves nothing, so it is the one that stays for those who want less motion. */
    transition->name =
        defined && (!core->reduced_motion || bt_equal(name, "dissolve")) ? name : NULL;
    if (defined || fades) return true;

    bt_suggestion suggestion = {.wrong = name};
    bt_suggest(&suggestion, "fade");
    BT_JSON_EACH (known, core->stage->transitions) bt_suggest(&suggestion, known->string);
    bt_fail(error, BT_INVALID, "transition: unknown '%s'", name);
    return bt_error_mend(error, &suggestion,
                         "use fade, dissolve, wipe, slide, iris, flash or a colour, or define it "
                         "with defineTransition()");
}

static double level(const bt_core *core) {
    const bt_curtain *curtain = &core->stage->curtain;
    if (core->now >= curtain->ends) return curtain->to;
    double t = (core->now - curtain->began) / (curtain->ends - curtain->began);
    return curtain->from + (curtain->to - curtain->from) * t;
}

void bt_curtain_move(bt_core *core, double to, double duration, const char *color) {
    bt_curtain *curtain = &core->stage->curtain;
    double from = level(core), time = fabs(to - from) * duration;
    bool recolored = to > 0 && !bt_equal(color, curtain->color);
    if (to == curtain->to && !recolored && core->now + time > curtain->ends - 1) return;
    if (recolored) memcpy(curtain->color, color, sizeof curtain->color);
    curtain->from = from;
    curtain->to = to;
    curtain->began = core->now;
    curtain->ends = core->now + time;
    curtain->moving = time > 0;
    bt_emit_curtain(core, curtain->color, from, to, time);
}

bool bt_curtain_still(bt_core *core) {
    bt_stage *stage = core->stage;
    bt_curtain *curtain = &stage->curtain;
    /* The page's animation may be a frame behind, so each is ended outright. */
    if (curtain->moving && bt_due(core, curtain->ends)) {
        curtain->moving = false;
        bt_emit_curtain(core, curtain->color, curtain->to, curtain->to, 0);
    }
    if (stage->transition_ends > 0 && bt_due(core, stage->transition_ends))
        bt_curtain_thaw(core, NULL, NULL, 0);
    return !curtain->moving && stage->transition_ends == 0;
}

void bt_curtain_freeze(bt_core *core, const bt_scene *scene) {
    if (core->stage->frozen) return;
    core->stage->frozen = true;
    core->stage->transition_ends = 0;
    bt_emit_freeze(core, bt_id(scene));
}

void bt_curtain_thaw(bt_core *core, const bt_scene *scene, const char *transition,
                     double duration) {
    bt_stage *stage = core->stage;
    if (!stage->frozen && stage->transition_ends == 0) return;
    bool runs = stage->frozen && transition && duration > 0;
    stage->frozen = false;
    stage->transition_ends = runs ? core->now + duration : 0;
    bt_emit_transition(core, bt_id(scene), runs ? transition : NULL, duration);
}

void bt_stage_lock(bt_core *core, bool locked) {
    if (core->stage->locked != locked) bt_emit_lock(core, locked);
    core->stage->locked = locked;
}

void bt_stage_busy(bt_core *core, double progress) {
    if (core->stage->busy != progress) bt_emit_busy(core, progress);
    core->stage->busy = progress;
}
