#include "player/game.h"

#include "load/definition.h"
#include "player/dialogue.h"
#include "save/sections.h"
#include "scene/attach.h"
#include "scene/switch.h"
#include "sound/mixer.h"

static bool is_current(const bt_core *core, const bt_json *name) {
    const bt_scene *current = core->world->current;
    return current && bt_equal(current->definition->name, cJSON_GetStringValue(name));
}

bool bt_at_title(const bt_core *core) {
    BT_JSON_EACH (splash, bt_project_key(core, "splash"))
        if (is_current(core, splash)) return true;
    return is_current(core, bt_project_key(core, "start"));
}

bool bt_in_game(const bt_core *core) {
    return bt_dialogue_is_running(core) || (core->world->current && !bt_at_title(core));
}

static void tell_modes(bt_core *core, void *thing, int detail) {
    (void)thing, (void)detail;
    bt_emit_modes(core, core->player->automatic, core->player->skipping);
}

void bt_modes_set(bt_core *core, bool automatic, bool skipping) {
    bt_player *player = core->player;
    if (automatic && !player->automatic) player->auto_by_game = bt_in_game(core);
    player->automatic = automatic;
    player->skipping = skipping;
    bt_then(core, tell_modes, NULL, 0);
    bt_dialogue_wake(core);
}

void bt_modes_end(bt_core *core) {
    bt_modes_set(core, core->player->automatic && !core->player->auto_by_game, false);
}

/* With a switch to come, the attached scenes go behind its fade. */
static void end_game(bt_core *core) {
    core->player->ended = false;
    bt_modes_end(core);
    bt_mixer_end_game(core, bt_switch_default_fade(core));
    bt_detach_game(core, !bt_switch_pending(core));
}

static bt_switch *switch_to(bt_core *core, const char *scene, bt_error *error) {
    bt_switch *request =
        bt_switch_to(core, bt_resource_named(core, BT_MEDIA_SCENE, scene), NULL, error);
    core->player->parting = bt_id(request);
    if (request) request->request.patient = true;
    return request;
}

static void reset_page(bt_core *core, void *thing, int detail) {
    (void)thing, (void)detail;
    bt_page_apply(core, NULL);
}

bool bt_game_reset(bt_core *core, bt_error *error) {
    bt_dialogue_leaving(core);
    if (!bt_dialogue_reset(core, error)) return false;
    bt_then(core, reset_page, NULL, 0); /* after the parting autosave has asked the page */
    return true;
}

bt_request *bt_game_new(bt_core *core, const char *scene, bt_error *error) {
    bt_switch *request = bt_game_reset(core, error) ? switch_to(core, scene, error) : NULL;
    if (!request) return NULL;
    end_game(core);
    return &request->request;
}

void bt_game_story_ended(bt_core *core) {
    const bt_json *end = bt_project_key(core, "end");
    if (!end) return;
    bt_error error = {0};
    if (!is_current(core, end) && !switch_to(core, end->valuestring, &error))
        bt_report(core, &error);
    if (bt_json_equal(end, bt_project_key(core, "start")))
        end_game(core);
    else
        core->player->ended = true;
}

void bt_game_scene_shown(bt_core *core) {
    if (core->player->ended && bt_at_title(core) && !bt_dialogue_is_running(core)) end_game(core);
}
