/* The page: it opens the game, and keeps what the effects tell it. */
#include "sim/sim.h"

#include "load/late.h"
#include "scene/stage.h"
#include "support/wire_text.h"

#include <math.h>
#include <string.h>

enum { SOUND_LENGTH = 300 };

static void clear(sim_peer *peer, bt_handle id) {
    free(peer->track); // NOLINT(clang-analyzer-unix.Malloc): it misses the assignment below
    free(peer->question);
    *peer = (sim_peer){.id = id, .pose = {0, 0, 0, 1}};
}

/* Of two handles in one slot, the greater is the newer. No handle has slot 0. */
sim_peer *sim_peer_of(sim *self, bt_handle id) {
    sim_page *page = &self->page;
    while (page->peers.count <= bt_slot_of(id)) BT_PUSH(page->peers, (sim_peer){0});
    sim_peer *peer = &page->peers.at[bt_slot_of(id)];
    if (peer->id > id) peer = page->peers.at;
    if (peer->id != id) clear(peer, id);
    return peer;
}

static void forget(sim *self, bt_handle id) {
    sim_peer *peer = sim_peer_of(self, id);
    if (peer->waiter) glue_hurry(&self->glue, peer->waiter);
    clear(peer, id);
}

static void play(sim *self, bt_handle id, const bt_json *arguments) {
    const bt_resource *audio =
        bt_find(self->glue.core, (bt_handle)bt_json_at(arguments, 1, 0), BT_RESOURCE);
    sim_remember(self, SIM_OTHER, id);
    sim_peer_of(self, id)->track =
        bt_format("%s %s", cJSON_GetArrayItem(arguments, 2)->valuestring, audio ? audio->path : "");
}

static void tune(sim *self, const glue_message *message) {
    sim_peer *peer = sim_peer_of(self, message->id);
    peer->gain = message->numbers[1];
    peer->loops = message->numbers[3] != 0;
    peer->loop_start = message->numbers[4];
    glue_cancel(&self->glue, peer->id);
    if (peer->loops) return;
    char handle[24];
    snprintf(handle, sizeof handle, "[" ID "]", peer->id);
    glue_later(&self->glue, SOUND_LENGTH, peer->id, BT_CALL_TRACK_ENDED, bt_copy(handle));
}

static void view(sim_peer *camera, const bt_json *matrix) {
    for (int i = 0; i < (int)BT_COUNT(camera->pose); i++)
        camera->pose[i] = bt_json_at(matrix, i, 0);
}

static void act(sim_peer *call, const bt_json *arguments) {
    const char *word =
        cJSON_GetStringValue(cJSON_GetArrayItem(cJSON_GetArrayItem(arguments, 2), 1));
    if (word) call->level = word[strlen(word) - 1];
    call->scene = (bt_handle)bt_json_at(arguments, 3, 0);
}

static void ask(sim_peer *question, bt_json *arguments) {
    cJSON_DeleteItemFromArray(arguments, 0);
    question->question = loose_text(arguments);
}

/* A shift of -0 is a shift of 0, but the two print differently. */
static void drop_signs_of_zero(bt_json *value) {
    if (cJSON_IsNumber(value)) value->valuedouble += 0.0;
    for (bt_json *item = value->child; item; item = item->next) drop_signs_of_zero(item);
}

static void animate(sim *self, const glue_message *message, bt_json *arguments) {
    sim_peer *object = sim_peer_of(self, (bt_handle)message->numbers[1]);
    *(message->code == BT_DO_SHEET ? &object->sheet : &object->endless) = message->id;
    for (int handles = 2; handles--;) cJSON_DeleteItemFromArray(arguments, 0);
    drop_signs_of_zero(arguments);
    char *text = loose_text(arguments);
    sim_peer_of(self, message->id)->played = bt_hash(text, strlen(text));
    free(text);
}

static void read_arguments(sim *self, const glue_message *message) {
    bt_json *arguments = wire_arguments(message->raw), *second = arguments->child->next;
    bt_handle id = message->id;
    switch (message->code) {
    case BT_DO_PLAY: play(self, id, arguments); break;
    case BT_DO_RESOLVE: self->page.shown = bt_equal(bt_json_text(second, "status"), "shown"); break;
    case BT_DO_PROPERTY: sim_peer_of(self, id)->hidden = cJSON_IsFalse(second->next); break;
    case BT_DO_VIEW: view(sim_peer_of(self, id), cJSON_GetArrayItem(arguments, 3)); break;
    case BT_DO_WAITING: self->page.waiting = cJSON_IsString(arguments->child); break;
    case BT_DO_ACT: act(sim_peer_of(self, id), arguments); break;
    case BT_DO_ANIMATE:
    case BT_DO_SHEET: animate(self, message, arguments); break;
    default: ask(sim_peer_of(self, id), arguments);
    }
    cJSON_Delete(arguments);
}

static void observe(glue *runtime, const glue_message *message) {
    sim *self = (sim *)runtime;
    sim_page *page = &self->page;
    const double *numbers = message->numbers;
    bt_handle id = message->id;
    switch (message->code) {
    case BT_DO_FORGET: forget(self, id); break;
    case BT_DO_SCENE:
        sim_remember(self, SIM_SCENE, id);
        sim_peer_of(self, id)->payload =
            page->last_switch && (bt_handle)numbers[5] == page->last_switch;
        break;
    case BT_DO_OBJECT: sim_remember(self, SIM_OBJECT, id); break;
    case BT_DO_POSE: memcpy(sim_peer_of(self, id)->pose, numbers + 1, sizeof(double[6])); break;
    case BT_DO_PROPERTY:
        if (numbers[1] == BT_KEY_ENABLED) read_arguments(self, message);
        break;
    case BT_DO_DORMANT: sim_peer_of(self, id)->dormant = numbers[1] != 0; break;
    case BT_DO_REMEMBER:
    case BT_DO_NOTIFY: sim_remember_player(self, message); break;
    case BT_DO_TUNE: tune(self, message); break;
    case BT_DO_STOP: sim_peer_of(self, id)->loops = false; break;
    case BT_DO_PAYLOAD: sim_peer_of(self, id)->payload = (unsigned)numbers[1]; break;
    case BT_DO_LOAD_SCRIPT: sim_peer_of(self, id)->stock = (unsigned)numbers[1]; break;
    case BT_DO_MODES:
        page->automatic = numbers[0] != 0;
        page->skipping = numbers[1] != 0;
        break;
    case BT_DO_RESOLVE:
        if (id == page->last_switch) read_arguments(self, message);
        break;
    case BT_DO_ANIMATE:
        if (isinf(numbers[4])) read_arguments(self, message);
        break;
    case BT_DO_SHEET:
    case BT_DO_PLAY:
    case BT_DO_VIEW:
    case BT_DO_WAITING:
    case BT_DO_ACT:
    case BT_DO_ASK: read_arguments(self, message); break;
    default: break;
    }
    if (self->watch) self->watch(self, message);
}

void sim_pass(sim *self, double milliseconds) {
    self->glue.frame_time = fmax(16, milliseconds / 6);
    glue_pass(&self->glue, milliseconds);
}

bool sim_answer(sim *self, unsigned number) {
    BT_EACH (i, self->page.peers) {
        const sim_peer *peer = &self->page.peers.at[i];
        if (!peer->question) continue;
        if (strstr(peer->question, "$name"))
            CALL(ANSWER_ASK, ID ", 'Bo%u'", peer->id, number);
        else
            CALL(ANSWER_ASK, ID ", %u", peer->id, number);
        return true;
    }
    return false;
}

bool sim_open(sim *self) {
    glue *runtime = &self->glue;
    *runtime = (glue){.serve = sim_serve,
                      .run = sim_run,
                      .observe = observe,
                      .save_script = sim_save_script,
                      .function = sim_function,
                      .storage_delay = 20,
                      .video_length = 900,
                      .log = self->verbose};
    glue_start(runtime, sim_natives());
    bt_late_expect(runtime->core, BT_OPENING);
    bt_late_expect(runtime->core, BT_RARE);
    bt_late_expect(runtime->core, BT_TABLES);
    bt_late_expect(runtime->core, BT_EXPRESSIONS);
    bt_late_expect(runtime->core, BT_LASTING);
    bt_late_expect(runtime->core, BT_CHAPTERS);
    CALL(OPEN, "'project.json', null, null, [], false");
    for (int i = 0; runtime->audit.unsettled; i++) {
        REQUIRE(i < 20, "opening the project never ended");
        sim_pass(self, i ? 1000 : 50);
    }
    if (!runtime->core->stage->project.root) return false;
    CALL(RECALL, "null, ['en'], false, true");
    CALL(STORY_OPTIONS, "{'seed': %u}, 0", self->lines);
    sim_define(self);
    sim_recall(self);
    return true;
}

void sim_close(sim *self) {
    glue_stop(&self->glue);
    BT_EACH (i, self->page.peers) clear(&self->page.peers.at[i], 0);
    BT_FREE(self->page.peers);
    self->page = (sim_page){0};
}
