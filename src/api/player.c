/* The calls of butai/player.h. Each checks that it can be made, calls the core, and lets it run. */
#include "player/player.h"
#include "api/driver.h"
#include "api/value.h"
#include "director/director.h"
#include "player/rooms/hotspots.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#define FRAME (1000.0 / 60)
#define VOLUME "volume."

static void assert_callable(const butai_player *player) {
    assert(player && !player->rendering);
    (void)player;
}

static void assert_at_rest(const butai_player *player) {
    assert(player && !player->busy && !player->functions.running);
    (void)player;
}

static bool is_open(const butai_player *player, bt_error *error) {
    assert_callable(player);
    return player->opening == BT_OPEN ||
           bt_fail(error, BT_STATE, "the project is not open; wait for BUTAI_EFFECT_READY");
}

static bool can_move(const butai_player *player, bt_error *error) {
    if (!is_open(player, error)) return false;
    return (!player->busy && !player->functions.running) ||
           bt_fail(error, BT_STATE, "a function or a component is running; call once it returns");
}

/* Ends a call that returns a code. */
static butai_code outcome(butai_player *player, bt_error *error) {
    if (!player->functions.running) bt_driver_run(player);
    return bt_keep_error(&player->error, error);
}

/* Makes a call whose arguments have been written, and which has no reply. */
static butai_code command(butai_player *player, bt_call_code code) {
    bt_error error = {0};
    cJSON_Delete(bt_driver_call(player, code, &error));
    return outcome(player, &error);
}

/* The same for the reader's own doing, which ends a splash and shows that the game is in no loop.
 */
static butai_code gesture(butai_player *player, bt_call_code code) {
    bt_error error = {0};
    cJSON_Delete(bt_driver_call(player, code, &error));
    if (error.code) return outcome(player, &error);
    bt_put(&player->arguments, "[]");
    return command(player, BT_CALL_POKE);
}

/* Makes a call that takes time, whose arguments have been written. */
static butai_id request(butai_player *player, bt_call_code code, bt_pending_kind kind) {
    bt_error error = {0};
    bt_handle handle = can_move(player, &error) ? bt_driver_request(player, code, &error) : 0;
    if (!handle) {
        bt_wire_free(&player->arguments);
        bt_driver_report(player, BUTAI_EFFECT_ERROR, ++player->last_id, &error);
        return player->last_id;
    }
    butai_id id = bt_pending_add(player, handle, kind);
    bt_driver_run(player);
    return id;
}

static butai_id request_by_name(butai_player *player, bt_call_code code, const char *name) {
    assert(player && name);
    bt_put(&player->arguments, "[s]", name);
    return request(player, code, BT_PENDING_CALL);
}

butai_player *butai_player_new(const butai_player_options *options) {
    butai_player *player = bt_alloc(sizeof *player);
    butai_player_options *own = &player->options;
    if (options) *own = *options;
    assert(isfinite(own->date) && own->date >= 0);
    own->language = bt_arena_text(&player->arena, own->language);
    own->preferences = bt_arena_text(&player->arena, own->preferences);
    own->persistent = bt_arena_text(&player->arena, own->persistent);
    player->core = bt_host_new(own->components);
    player->plurals = (bt_plurals){own->plural_rules, own->user};
    player->slots = cJSON_CreateObject();
    player->wake = -1;
    player->error.shown = bt_public_error(&player->error.own);
    bt_opening_begin(player);
    bt_driver_run(player);
    return player;
}

void butai_player_free(butai_player *player) {
    if (!player) return;
    assert_at_rest(player);
    bt_host_free(player->core);
    while (player->effects.first) bt_queued_free(bt_list_take(&player->effects));
    bt_queued_free(player->taken);
    BT_FREE(player->pending);
    bt_functions_free(&player->functions);
    cJSON_Delete(player->slots);
    cJSON_Delete(player->remembered);
    bt_error_clear(&player->error.own);
    bt_arena_free(&player->arena);
    bt_arena_free(&player->stage_arena);
    bt_arena_free(&player->history_arena);
    free(player);
}

const butai_error *butai_player_error(const butai_player *player) {
    assert_callable(player);
    return &player->error.shown;
}

void butai_player_add_function(butai_player *player, const char *name, butai_function *function,
                               void *user) {
    assert(player && !player->supplied && name && function);
    bt_functions_add(&player->functions, name, function, user);
    bt_put(&player->arguments, "[s]", name);
    bt_driver_tell(player, BT_CALL_DEFINE_FUNCTION, NULL, 0);
}

butai_code butai_player_add_action(butai_player *player, const char *name) {
    assert_callable(player);
    assert(name);
    bt_put(&player->arguments, "[s]", name);
    return command(player, BT_CALL_DEFINE_ACTION);
}

/* Effects. */

const butai_effect *butai_player_next(butai_player *player) {
    assert_at_rest(player);
    if (!player->effects.first) bt_driver_run(player); /* for what butai/object.h has changed */
    bt_queued_free(player->taken);
    player->taken = bt_list_take(&player->effects);
    return player->taken ? &player->taken->effect : NULL;
}

void butai_player_supply(butai_player *player, butai_id file, const void *bytes, size_t size) {
    assert_at_rest(player);
    bt_pending *pending = bt_pending_with_id(player, file);
    if (!pending || pending->kind == BT_PENDING_MEDIA) return;
    assert(pending->kind == BT_PENDING_FILE);
    bt_handle handle = pending->handle;
    const bt_resource *resource = bt_find(player->core, handle, BT_RESOURCE);
    if (bytes && (resource->media == BT_MEDIA_IMAGE || resource->media == BT_MEDIA_AUDIO))
        pending->kind = BT_PENDING_MEDIA;
    else
        bt_pending_remove(player, pending);

    player->supplied = true;
    if (bytes)
        bt_put(&player->arguments, "[hin]", handle, BT_OUTCOME_LOADED, (double)size);
    else
        bt_put(&player->arguments, "[hii]", handle, BT_OUTCOME_MISSING, 0);
    bt_driver_tell(player, BT_CALL_LOADED, bytes, size);
    bt_driver_run(player);
}

void butai_player_finish(butai_player *player, butai_id id, const char *failure) {
    assert_at_rest(player);
    bt_pending *pending = bt_pending_with_id(player, id);
    if (!pending) return;
    bt_pending ended = bt_pending_remove(player, pending);
    assert(ended.kind == BT_PENDING_TASK || ended.kind == BT_PENDING_SOUND);
    if (failure)
        bt_put(&player->arguments, "[hjis]", ended.handle, NULL, BT_SCRIPT, failure);
    else
        bt_put(&player->arguments, "[h]", ended.handle);
    bt_driver_tell(player, ended.kind == BT_PENDING_TASK ? BT_CALL_SETTLE : BT_CALL_TRACK_ENDED,
                   NULL, 0);
    bt_driver_run(player);
}

/* Time. */

void butai_player_tick(butai_player *player, double elapsed) {
    assert_at_rest(player);
    assert(isfinite(elapsed) && elapsed >= 0);
    player->now += elapsed;
    player->wake = -1; /* after a tick the core says again when it next needs one */
    bt_put(&player->arguments, "[]");
    bt_driver_tell(player, BT_CALL_TICK, NULL, 0);
    if (player->framing) bt_host_frame(player->core, player->now);
    bt_driver_run(player);
}

/* It is rounded up, as a browser's timer is, so that no tick falls short by a rounding error. */
double butai_player_delay(const butai_player *player) {
    assert_callable(player);
    if (player->wake < 0) return player->framing ? FRAME : -1;
    double delay = fmax(ceil(player->wake - player->now), 1);
    return player->framing ? fmin(delay, FRAME) : delay;
}

/* Scenes. */

const butai_project *butai_player_project(const butai_player *player) {
    assert_callable(player);
    return player->opening == BT_OPEN ? &player->project : NULL;
}

butai_id butai_player_start(butai_player *player) {
    assert_callable(player);
    bt_put(&player->arguments, "[]");
    return request(player, BT_CALL_START, BT_PENDING_CALL);
}

butai_id butai_player_switch_scene(butai_player *player, const char *scene) {
    return request_by_name(player, BT_CALL_SWITCH, scene);
}

butai_id butai_player_perform(butai_player *player, const char *actions) {
    return request_by_name(player, BT_CALL_PERFORM, actions);
}

static bool can_press(const bt_core *core, butai_object button, bt_error *error) {
    const bt_object *found =
        button.manager == core ? bt_find(core, button.handle, BT_OBJECT) : NULL;
    if (!found || !found->actor.active || !bt_has_trait(found, BT_PRESSABLE))
        return bt_fail(error, BT_INVALID, "that is no button that shows; take one from the stage");
    if (bt_hotspot_is_dormant(core, found))
        return bt_fail(error, BT_STATE, "that button is dormant; wait until the story explores");
    return !core->stage->locked ||
           bt_fail(error, BT_STATE, "a switch is under way; tick until the stage is not locked");
}

butai_code butai_player_press(butai_player *player, butai_object button) {
    bt_error error = {0};
    if (!can_move(player, &error) || !can_press(player->core, button, &error))
        return outcome(player, &error);
    bt_put(&player->arguments, "[h]", button.handle);
    return gesture(player, BT_CALL_CLICK);
}

/* The story. */

butai_code butai_player_advance(butai_player *player) {
    bt_error error = {0};
    if (!can_move(player, &error)) return outcome(player, &error);
    bt_put(&player->arguments, "[]");
    return gesture(player, BT_CALL_ADVANCE);
}

butai_code butai_player_choose(butai_player *player, size_t index) {
    bt_error error = {0};
    if (!can_move(player, &error)) return outcome(player, &error);
    bt_put(&player->arguments, "[n]", (double)index);
    return gesture(player, BT_CALL_CHOOSE);
}

/* Writes the last of a call's arguments, and then `closing`. Drops them all on failure. */
static bool put_value(butai_player *player, butai_value given, const char *closing,
                      bt_error *error) {
    bt_value value = {0};
    if (bt_value_from_public(given, &value, error) && !(value.kind && isfinite(value.number)))
        bt_fail(error, BT_INVALID, "give a string, a finite number or a bool");
    if (error->code) {
        bt_wire_free(&player->arguments);
    } else {
        bt_value_put(&player->arguments, &value);
        bt_put(&player->arguments, closing);
    }
    bt_value_clear(&value);
    return !error->code;
}

butai_code butai_player_answer(butai_player *player, butai_id ask, butai_value value) {
    bt_error error = {0};
    bt_pending *pending = can_move(player, &error) ? bt_pending_with_id(player, ask) : NULL;
    if (!pending) return outcome(player, &error);
    assert(pending->kind == BT_PENDING_ASK);
    bt_put(&player->arguments, "[h", pending->handle);
    if (put_value(player, value, "]", &error))
        cJSON_Delete(bt_driver_call(player, BT_CALL_ANSWER_ASK, &error));
    if (!error.code) bt_pending_remove(player, pending);
    return outcome(player, &error);
}

static butai_id turn(butai_player *player, bool forward) {
    assert_callable(player);
    bt_put(&player->arguments, "[b]", forward);
    return request(player, BT_CALL_TURN, BT_PENDING_TURN);
}

butai_id butai_player_back(butai_player *player) {
    return turn(player, false);
}

butai_id butai_player_forward(butai_player *player) {
    return turn(player, true);
}

butai_code butai_player_get(butai_player *player, const char *name, butai_value *value) {
    assert(name && value);
    bt_error error = {0};
    if (is_open(player, &error))
        bt_functions_get(&player->functions, player->core->director->story.machine, name, value,
                         &error);
    return bt_keep_error(&player->error, &error);
}

butai_code butai_player_set(butai_player *player, const char *name, butai_value value) {
    assert(name);
    bt_error error = {0};
    if (!is_open(player, &error)) return outcome(player, &error);
    bt_put(&player->arguments, "[s", name);
    if (!put_value(player, value, "]", &error)) return outcome(player, &error);
    return command(player, BT_CALL_SET_VARIABLE);
}

/* Preferences. The core keeps the volumes as one map, by channel. */

butai_code butai_player_preference(butai_player *player, const char *name, butai_value *value) {
    assert(name && value);
    bt_error error = {0};
    if (!can_move(player, &error)) return outcome(player, &error);
    const bt_json *all = player->core->player->preferences;
    bt_value found =
        bt_value_of(bt_starts_with(name, VOLUME)
                        ? bt_json_get(bt_json_get(all, "volume"), name + strlen(VOLUME))
                        : bt_json_get(all, name));
    if (found.kind)
        *value = bt_public_value(&found);
    else
        bt_fail(&error, BT_NOT_FOUND, "no preference '%s'; butai/player.h lists them", name);
    return bt_keep_error(&player->error, &error);
}

butai_code butai_player_prefer(butai_player *player, const char *name, butai_value value) {
    assert(name);
    bt_error error = {0};
    if (!can_move(player, &error)) return outcome(player, &error);
    bool volume = bt_starts_with(name, VOLUME);
    if (volume)
        bt_put(&player->arguments, "[s{s", "volume", name + strlen(VOLUME));
    else
        bt_put(&player->arguments, "[s", name);
    if (!put_value(player, value, volume ? "}]" : "]", &error)) return outcome(player, &error);
    return command(player, BT_CALL_PREFER);
}

/* Saves. */

butai_id butai_player_save(butai_player *player, const char *slot) {
    return request_by_name(player, BT_CALL_SAVE, slot);
}

butai_code butai_player_put_save(butai_player *player, const char *slot, const char *json,
                                 size_t size) {
    assert(slot && json);
    bt_error error = {0};
    if (can_move(player, &error)) bt_saves_put(player, slot, json, size, &error);
    return outcome(player, &error);
}

butai_id butai_player_load(butai_player *player, const char *slot) {
    return request_by_name(player, BT_CALL_LOAD, slot);
}
