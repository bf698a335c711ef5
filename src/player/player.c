#include "player/player.h"

#include "player/action/prefetch.h"
#include "player/dialogue.h"
#include "player/game.h"
#include "player/preferences.h"
#include "save/restore.h"
#include "save/store.h"

static void opened(bt_core *core) {
    bt_preferences_reset(core, NULL, false);
    bt_dialogue_open(core);
}

static void made(bt_core *core, bt_scene *scene) {
    if (!bt_restoring(core)) return;
    bt_restore_seed(core, scene);
    /* A load replaces the story as its scene is made, and the old one's action must end there. */
    bt_dialogue_wake(core);
}

/* A scene is shown without the code that reads its buttons, so their files may have to follow. */
typedef struct {
    bt_request request; /* a tie of the scene */
    bt_scene *scene;
} foresight;

static bool poll_foresight(bt_core *core, void *request) {
    if (!bt_late_is_here(core, BT_ACTING)) return false;
    bt_buttons_prefetch(core, ((foresight *)request)->scene);
    return bt_resolve(core, request, NULL);
}

static void foresee(bt_core *core, bt_scene *scene) {
    if (bt_late_is_here(core, BT_ACTING)) {
        bt_buttons_prefetch(core, scene);
    } else if (core->loader->wanted[BT_ACTING]) {
        foresight *self =
            bt_request_new(core, sizeof *self, &scene->actor.thing.ties, poll_foresight, NULL);
        self->scene = scene;
    }
}

static void shown(bt_core *core, bt_scene *scene) {
    foresee(core, scene);
    bt_game_scene_shown(core);
}

void bt_player_new(bt_core *core) {
    static const bt_stage_watcher watcher = {opened, made, shown, bt_dialogue_scene_running,
                                             bt_dialogue_scene_mounted};
    core->stage->watcher = &watcher;
    core->saver = bt_alloc(sizeof *core->saver);
    core->player = bt_alloc(sizeof *core->player);
    core->player->has_menu = true;
    core->player->early_variables = cJSON_CreateObject();
    bt_dialogue_new(core);
}

void bt_player_free(bt_core *core) {
    bt_player *player = core->player;
    bt_dialogue_free(core);
    bt_store_clear(core);
    bt_error_clear(&core->saver->script_error);
    cJSON_Delete(core->saver->page);
    free(core->saver);
    bt_things_free(core, &player->actions);
    cJSON_Delete(player->preferences);
    cJSON_Delete(player->chosen);
    cJSON_Delete(player->early_variables);
    free(player);
}
