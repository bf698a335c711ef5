/* Each of the core's effects is answered here, passed on to the program, or dropped as the
 * browser's own. The numbers of the fields are their places in core/effects.def. */
#include "api/driver.h"
#include "api/json_text.h"
#include "api/value.h"
#include "director/flow.h"
#include "load/definition.h"
#include "player/action/pages.h"

#include <assert.h>
#include <string.h>

static const bt_json *field(const bt_json *fields, int index) {
    return cJSON_GetArrayItem(fields, index);
}

static double number_at(const bt_json *fields, int index) {
    return bt_json_at(fields, index, 0);
}

/* 0 for a field that is no handle. */
static bt_handle handle_at(const bt_json *fields, int index) {
    double number = number_at(fields, index);
    return number > 0 && number < 0x1p53 ? (bt_handle)number : 0;
}

static bool flag_at(const bt_json *fields, int index) {
    return cJSON_IsTrue(field(fields, index));
}

static const char *text_at(const bt_json *fields, int index) {
    return cJSON_GetStringValue(field(fields, index));
}

static const char *keep_text(bt_queued *queued, const bt_json *fields, int index) {
    return bt_arena_text(&queued->arena, text_at(fields, index));
}

static bt_error error_at(const bt_json *fields, int index) {
    const bt_json *fault = field(fields, index);
    bt_error error = {.code = (bt_code)number_at(fault, 0),
                      .message = bt_copy(text_at(fault, 1)),
                      .file = bt_copy(text_at(fault, 2)),
                      .line = (uint32_t)number_at(fault, 3),
                      .column = (uint32_t)number_at(fault, 4)};
    return error;
}

static void tell_handle(butai_player *player, bt_call_code code, bt_handle handle) {
    bt_put(&player->arguments, "[h]", handle);
    bt_driver_tell(player, code, NULL, 0);
}

static void emit_name(butai_player *player, butai_effect_kind kind, butai_id id, const char *name) {
    bt_queued *queued = bt_driver_emit(player, kind, id);
    queued->effect.name = bt_arena_text(&queued->arena, name);
}

/* Requests. */

static void end_call(butai_player *player, bt_pending call, bool result, const bt_error *failure) {
    bt_error error = {0};
    if (failure->code)
        bt_error_copy(&error, failure);
    else if (call.kind == BT_PENDING_TURN && !result)
        bt_fail(&error, BT_STATE, "there is no page to go to in that direction");
    if (error.code)
        bt_driver_report(player, BUTAI_EFFECT_ERROR, call.id, &error);
    else
        bt_driver_emit(player, BUTAI_EFFECT_DONE, call.id);
}

static void end_request(butai_player *player, bt_handle request, bool result, bt_error error) {
    if (request == player->awaited) bt_opening_go_on(player, &error);
    for (bt_pending *call; (call = bt_pending_with_handle(player, request));)
        end_call(player, bt_pending_remove(player, call), result, &error);
    bt_error_clear(&error);
}

static void forget(butai_player *player, bt_handle handle) {
    bt_pending *found = bt_pending_with_handle(player, handle);
    if (!found) return;
    bt_pending gone = bt_pending_remove(player, found);
    assert(gone.kind != BT_PENDING_CALL &&
           gone.kind != BT_PENDING_TURN); /* those are settled first */
    if (gone.kind != BT_PENDING_SOUND) bt_driver_emit(player, BUTAI_EFFECT_CANCEL, gone.id);
}

static void report(butai_player *player, const bt_json *fields) {
    bool warning = bt_equal(text_at(fields, 0), "warning");
    bt_error error = error_at(fields, 1);
    bt_driver_report(player, warning ? BUTAI_EFFECT_WARNING : BUTAI_EFFECT_ERROR, 0, &error);
}

/* Files. */

static void emit_file(butai_player *player, butai_effect_kind kind, butai_id id, bt_media media,
                      const char *path) {
    bt_queued *queued = bt_driver_emit(player, kind, id);
    queued->effect.file.path = bt_arena_text(&queued->arena, path);
    if (media == BT_MEDIA_IMAGE) queued->effect.file.kind = BUTAI_FILE_PICTURE;
    if (media == BT_MEDIA_AUDIO) queued->effect.file.kind = BUTAI_FILE_SOUND;
}

static bool is_for_program(const butai_player *player, bt_media media) {
    if (media == BT_MEDIA_IMAGE || media == BT_MEDIA_AUDIO) return player->options.media;
    return media <= BT_MEDIA_PREFAB || media == BT_MEDIA_TEXT;
}

static void fetch(butai_player *player, const bt_json *fields) {
    bt_handle resource = handle_at(fields, 0);
    bt_media media = (bt_media)number_at(fields, 1);
    const char *path = text_at(fields, 2);
    /* A built story's code is taken on trust, which is safe only inside WebAssembly. */
    bool is_built = bt_ends_with(path, BT_BUILT_STORY);
    if (is_for_program(player, media) && !is_built) {
        butai_id id = bt_pending_add(player, resource, BT_PENDING_FILE);
        emit_file(player, BUTAI_EFFECT_FILE, id, media, path);
        return;
    }
    if (media == BT_MEDIA_SCRIPT) {
        bt_error warning = {0};
        bt_fail(&warning, BT_SCRIPT, "JavaScript runs only in a browser, so this is left out");
        bt_error_place(&warning, path, 0, 0);
        bt_driver_report(player, BUTAI_EFFECT_WARNING, 0, &warning);
    }
    bt_put(&player->arguments, "[hi]", resource, is_built ? BT_OUTCOME_MISSING : BT_OUTCOME_LOADED);
    bt_driver_tell(player, BT_CALL_LOADED, NULL, 0);
}

static void unload(butai_player *player, bt_handle handle) {
    bt_pending *found = bt_pending_with_handle(player, handle);
    const bt_resource *resource = bt_find(player->core, handle, BT_RESOURCE);
    if (found && found->kind == BT_PENDING_MEDIA)
        emit_file(player, BUTAI_EFFECT_RELEASE, bt_pending_remove(player, found).id,
                  resource->media, resource->path);
    else
        forget(player, handle);
}

/* The stage. */

static void fade(butai_player *player, const bt_json *fields) {
    bt_queued *queued = bt_driver_emit(player, BUTAI_EFFECT_FADE, 0);
    queued->effect.fade = (butai_fade){keep_text(queued, fields, 0), number_at(fields, 1),
                                       number_at(fields, 2), number_at(fields, 3)};
}

static void reveal_scene(butai_player *player, bt_handle scene) {
    const bt_scene *current = player->core->world->current;
    if (scene == bt_id(current))
        emit_name(player, BUTAI_EFFECT_SCENE, 0, current->definition->name);
}

/* Sound. */

static void play(butai_player *player, const bt_json *fields) {
    bt_handle track = handle_at(fields, 0);
    bool loop = flag_at(fields, 3);
    if (!player->options.media) return;
    const bt_resource *audio = bt_find(player->core, handle_at(fields, 1), BT_RESOURCE);
    bt_queued *queued =
        bt_driver_emit(player, BUTAI_EFFECT_PLAY, bt_pending_add(player, track, BT_PENDING_SOUND));
    queued->effect.sound = (butai_sound){.path = bt_arena_text(&queued->arena, audio->path),
                                         .channel = keep_text(queued, fields, 2),
                                         .loop = loop};
}

static void change_sound(butai_player *player, butai_effect_kind kind, bt_handle track,
                         butai_sound sound) {
    const bt_pending *playing = bt_pending_with_handle(player, track);
    if (playing) bt_driver_emit(player, kind, playing->id)->effect.sound = sound;
}

static void tune(butai_player *player, const bt_json *fields) {
    /* Auto waits for a voice, and a queued track for the one before it. */
    if (!player->options.media && !flag_at(fields, 3))
        tell_handle(player, BT_CALL_TRACK_ENDED, handle_at(fields, 0));
    change_sound(player, BUTAI_EFFECT_TUNE, handle_at(fields, 0),
                 (butai_sound){.volume = number_at(fields, 1),
                               .fade = number_at(fields, 2),
                               .loop = flag_at(fields, 3),
                               .loop_start = number_at(fields, 4)});
}

static void stop(butai_player *player, const bt_json *fields) {
    change_sound(player, BUTAI_EFFECT_STOP, handle_at(fields, 0),
                 (butai_sound){.fade = number_at(fields, 1)});
}

static void set_channel(butai_player *player, const bt_json *fields) {
    if (!player->options.media) return;
    bt_queued *queued = bt_driver_emit(player, BUTAI_EFFECT_CHANNEL, 0);
    queued->effect.sound =
        (butai_sound){.channel = keep_text(queued, fields, 0), .volume = number_at(fields, 1)};
}

/* The player and the story. */

static void store_preferences(butai_player *player, const bt_json *chosen) {
    if (!cJSON_IsObject(chosen)) return;
    bt_queued *queued = bt_driver_emit(player, BUTAI_EFFECT_PREFERENCES, 0);
    queued->effect.json = bt_json_print_into(&queued->arena, chosen);
}

static void open_menu(butai_player *player, bt_handle question, const char *name) {
    bt_error error = {0};
    const char *page =
        name ? bt_menu_page(player->core->loader->project->json, name, &error) : NULL;
    if (error.code) {
        bt_error_prefix(&error, "Menu");
        bt_put(&player->arguments, "[hjis]", question, NULL, error.code, error.message);
        bt_driver_tell(player, BT_CALL_SETTLE, NULL, 0);
        bt_error_clear(&error);
    } else if (player->options.menu) {
        emit_name(player, BUTAI_EFFECT_MENU, bt_pending_add(player, question, BT_PENDING_TASK),
                  page);
    } else {
        tell_handle(player, BT_CALL_SETTLE, question);
    }
}

static void act(butai_player *player, const bt_json *fields) {
    const bt_json *words = field(fields, 2);
    butai_id id = bt_pending_add(player, handle_at(fields, 0), BT_PENDING_TASK);
    bt_queued *queued = bt_driver_emit(player, BUTAI_EFFECT_ACTION, id);
    const char **texts = bt_arena_pointers(&queued->arena, (size_t)cJSON_GetArraySize(words));
    size_t count = 0;
    BT_JSON_EACH (word, words) texts[count++] = bt_arena_text(&queued->arena, word->valuestring);
    butai_action *action = bt_arena_alloc(&queued->arena, sizeof *action);
    *action = (butai_action){.name = texts[0], .arguments = texts + 1, .argument_count = count - 1};
    queued->effect.act = (butai_act){action, flag_at(fields, 4)};
}

/* An action waits among the events, by when the story may have moved on from it. */
static void act_if_wanted(butai_player *player, const bt_json *fields) {
    if (bt_find(player->core, handle_at(fields, 0), BT_REQUEST)) act(player, fields);
}

static void ask(butai_player *player, const bt_json *fields) {
    butai_id id = bt_pending_add(player, handle_at(fields, 0), BT_PENDING_ASK);
    bt_queued *queued = bt_driver_emit(player, BUTAI_EFFECT_ASK, id);
    bt_value value = bt_value_of(field(fields, 3));
    value.text = bt_arena_text(&queued->arena, value.text);
    queued->effect.ask = (butai_ask){keep_text(queued, fields, 1), keep_text(queued, fields, 2),
                                     bt_public_value(&value)};
}

static void answer_expression(butai_player *player, const bt_machine *machine) {
    bt_value value = {0};
    bt_error why = {0};
    bool answered = bt_functions_call(&player->functions, bt_machine_call(machine), &value, &why);
    bt_put(&player->arguments, "[");
    if (answered)
        bt_value_put(&player->arguments, &value);
    else
        bt_put_text(&player->arguments, why.message);
    bt_put(&player->arguments, "]");
    bt_driver_tell(player, answered ? BT_CALL_ANSWER : BT_CALL_REFUSE, NULL, 0);
    bt_value_clear(&value);
    bt_error_clear(&why);
}

/* For the story, or else for an expression of a scene or a button. */
static void call_function(butai_player *player) {
    bt_director *d = player->core->director;
    if (d->phase != BT_CALLING) {
        answer_expression(player, d->story.machine);
        return;
    }
    bt_flow_arrive(
        d, bt_functions_answer(&player->functions, d->story.machine, BT_STOP_CALL, &d->error));
}

static void schedule(butai_player *player, double delay, bool frames) {
    player->wake = delay < 0 ? -1 : player->now + delay;
    player->framing = frames;
}

static void script_done(butai_player *player) {
    bt_put(&player->arguments, "[]");
    bt_driver_tell(player, BT_CALL_PROJECT_SCRIPT_DONE, NULL, 0);
}

/* SAVE_SCRIPT gets no answer, which leaves a scene with the state that it was loaded with. */
void bt_driver_perform(butai_player *player, bt_effect code, const bt_json *fields) {
    bt_handle id = handle_at(fields, 0);
    switch (code) {
    case BT_DO_FORGET: forget(player, id); break;
    case BT_DO_RESOLVE: end_request(player, id, flag_at(fields, 1), (bt_error){0}); break;
    case BT_DO_REJECT: end_request(player, id, false, error_at(fields, 1)); break;
    case BT_DO_SCHEDULE: schedule(player, number_at(fields, 0), flag_at(fields, 1)); break;
    case BT_DO_REPORT:
    case BT_DO_STORY_REPORT: report(player, fields); break;

    case BT_DO_FETCH: fetch(player, fields); break;
    case BT_DO_UNLOAD: unload(player, id); break;
    case BT_DO_PROJECT_SCRIPT: script_done(player); break;
    case BT_DO_AWAIT_FONTS: tell_handle(player, BT_CALL_FONTS_READY, id); break;
    case BT_DO_CURTAIN: fade(player, fields); break;
    case BT_DO_REVEAL: reveal_scene(player, id); break;

    case BT_DO_PLAY: play(player, fields); break;
    case BT_DO_TUNE: tune(player, fields); break;
    case BT_DO_STOP: stop(player, fields); break;
    case BT_DO_CHANNEL: set_channel(player, fields); break;

    case BT_DO_PREFERENCES: store_preferences(player, field(fields, 1)); break;
    case BT_DO_LANGUAGE: emit_name(player, BUTAI_EFFECT_LANGUAGE, 0, text_at(fields, 0)); break;
    case BT_DO_FETCH_WORDS:
    case BT_DO_CONTROL: tell_handle(player, BT_CALL_SETTLE, id); break;
    case BT_DO_MENU: open_menu(player, id, text_at(fields, 1)); break;
    case BT_DO_NOTIFY: emit_name(player, BUTAI_EFFECT_NOTIFY, 0, text_at(fields, 0)); break;
    case BT_DO_ACT: act_if_wanted(player, fields); break;

    case BT_DO_SCREEN:      /* a program plays no video, so it is over at once */
    case BT_DO_AWAIT_PAINT: /* the program takes the line's effect before the save's */
    case BT_DO_DRAW_THUMBNAIL:
        bt_put(&player->arguments, "[h]", id);
        bt_driver_tell(player, BT_CALL_SETTLE, NULL, 0);
        break;
    case BT_DO_DESCRIBE_SAVE: bt_saves_describe(player, id); break;
    case BT_DO_STORE_SAVE:
        bt_saves_store(player, id, bt_json_text(field(fields, 2), "slot"), field(fields, 1));
        break;
    case BT_DO_STORE_SEEN: bt_remembering_see(player, field(fields, 0)); break;
    case BT_DO_REMEMBER: bt_remembering_replace(player, field(fields, 0), field(fields, 1)); break;
    case BT_DO_READ_SAVE: bt_saves_read(player, id, text_at(fields, 1)); break;
    case BT_DO_LIST_SAVES: bt_saves_list(player, id); break;

    case BT_DO_FUNCTION: call_function(player); break;
    case BT_DO_PLURAL: bt_pages_answer_plural(player); break;
    case BT_DO_MEASURE: bt_pages_measure(player, text_at(fields, 0)); break;
    case BT_DO_SHOW:
        bt_pages_show(player, cJSON_IsObject(fields->child) ? fields->child : NULL);
        break;
    case BT_DO_TYPEWRITER:
        bt_pages_reveal(player, (uint32_t)number_at(fields, 0), flag_at(fields, 1),
                        flag_at(fields, 2));
        break;
    case BT_DO_ASK: ask(player, fields); break;
    case BT_DO_END: bt_driver_emit(player, BUTAI_EFFECT_END, 0); break;
    default: break;
    }
}
