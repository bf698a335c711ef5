#include "sim/sight.h"

#include "load/late.h"
#include "object/instance.h"
#include "object/property.h"
#include "object/tree.h"
#include "player/dialogue/state.h"
#include "player/rooms/hotspots.h"
#include "scene/level.h"

#include <math.h>
#include <string.h>

enum { PAGES_OF_HISTORY = 3 };

/* Only a replay spells a sight out. */
typedef struct {
    sim *sim;
    sim_sight sight;
} eye;

static void mix(eye *self, uint64_t bits) {
    self->sight.hash = (self->sight.hash ^ self->sight.hash >> 29 ^ bits) * 0x9E3779B97F4A7C15 + 1;
}

static void begin(eye *self, const char *what) {
    mix(self, (uint64_t)*what);
    if (self->sim->verbose) fprintf(stderr, "\nsight %u: %s", self->sight.number, what);
}

static void see_text(eye *self, const char *name, const char *text) {
    mix(self, text ? bt_hash(text, strlen(text)) : 0);
    if (self->sim->verbose && text) fprintf(stderr, " %s=%s", name, text);
}

static void see_number(eye *self, const char *name, double number) {
    uint64_t bits = 1;
    if (!isnan(number)) memcpy(&bits, &(double){number + 0.0}, sizeof bits);
    mix(self, bits);
    if (self->sim->verbose && number != 0 && !isnan(number))
        fprintf(stderr, " %s=%.17g", name, number);
}

static void see_json(eye *self, const char *name, const bt_json *value) {
    if (bt_equal(name, "taken")) return; /* it is the player's, as the seen lines are */
    if (cJSON_IsNumber(value) || cJSON_IsBool(value))
        see_number(self, name, cJSON_IsTrue(value) ? 1 : value->valuedouble);
    else
        see_text(self, name, cJSON_GetStringValue(value));
    BT_JSON_EACH (item, value) see_json(self, item->string ? item->string : name, item);
}

static void see_object(eye *self, const bt_object *object) {
    const sim_peer *peer = sim_peer_of(self->sim, bt_id(object));
    begin(self, "  object");
    see_text(self, "type", bt_type_name(object->type));
    see_number(self, "level", object->parent ? object->depth : 0);
    for (bt_key key = 0; key < BT_NUMBER_KEYS; key++)
        see_number(self, bt_key_name(key), object->numbers[key]);
    for (bt_key key = BT_NUMBER_KEYS; key < BT_LIVE_KEYS; key++)
        see_json(self, bt_key_name(key), bt_object_value(object, key));
    BT_EACH (i, object->layers) see_text(self, "shows", object->layers.at[i]->path);
    see_text(self, "dimmed", object->dimmed ? "yes" : NULL);
    see_number(self, "hidden", peer->hidden);
    const bt_core *core = self->sim->glue.core;
    REQUIRE(!bt_late_is_here(core, BT_EXPRESSIONS) ||
                peer->dormant == bt_hotspot_is_dormant(core, object),
            "the page is wrong about whether " ID " is live", bt_id(object));
    for (size_t i = 0; i < BT_COUNT(peer->pose); i++) see_number(self, "pose", peer->pose[i]);
    see_number(self, "endless", sim_peer_of(self->sim, peer->endless)->played);
    see_number(self, "sheet", sim_peer_of(self->sim, peer->sheet)->played);
}

static void see_scene(bt_core *core, bt_scene *scene, void *context) {
    eye *self = context;
    const sim_peer *peer = sim_peer_of(self->sim, bt_id(scene));
    begin(self, scene->attached ? "attached scene" : "scene");
    see_text(self, "name", scene->definition->name);
    see_text(self, "level", bt_level_of(scene)->name);
    see_text(self, "in", scene->host ? bt_object_text(scene->host, BT_KEY_ID) : NULL);
    see_number(self, "persistent", scene->actor.thing.persistent);
    see_number(self, "payload", peer->payload);
    see_number(self, "stock", scene->actor.scripted ? peer->stock : 0);
    see_number(self, "fog", scene->fog.mode);
    see_object(self, scene->default_camera);
    for (const bt_object *at = bt_tree_first(scene); at; at = bt_tree_next(at, NULL))
        see_object(self, at);
    bt_each_nested(core, scene, see_scene, context);
}

/* The current scene lies under the attached ones, whenever it came. */
static void see_stage(eye *self) {
    bt_core *core = self->sim->glue.core;
    if (core->world->current) see_scene(core, core->world->current, self);
    BT_EACH_INSIDE (bt_scene, scene, core->world->scenes)
        if (scene != core->world->current) see_scene(core, scene, self);
}

static bool is_buttons_question(const bt_core *core, const sim_peer *peer) {
    BT_LIST_EACH (const bt_request, request, core->requests, queued)
        if (peer->question && request->awaited == peer->id)
            return bt_id(request) != bt_dialogue_of(core)->sequence;
    return false;
}

bool sim_is_asking(const sim *self, bool button) {
    BT_EACH (i, self->page.peers) {
        const sim_peer *peer = &self->page.peers.at[i];
        if (peer->question && is_buttons_question(self->glue.core, peer) == button) return true;
    }
    return false;
}

/* These have no order. */
static void see_loops_and_questions(eye *self) {
    uint64_t before = self->sight.hash, sum = 0;
    BT_EACH (i, self->sim->page.peers) {
        const sim_peer *peer = &self->sim->page.peers.at[i];
        if (!peer->loops && !peer->question) continue;
        self->sight.hash = 0;
        begin(self, peer->loops ? "loop" : "question");
        see_text(self, "of", peer->loops ? peer->track : peer->question);
        see_number(self, "gain", peer->gain);
        see_number(self, "from", peer->loop_start);
        if (is_buttons_question(self->sim->glue.core, peer))
            self->sight.buttons += self->sight.hash;
        else
            sum += self->sight.hash;
    }
    self->sight.hash = before;
    mix(self, sum);
}

static void see_history(eye *self) {
    glue *runtime = &self->sim->glue;
    uint32_t count = runtime->core->director->book.current;
    const bt_json *first = bt_json_first(runtime->transcript), *told = first ? first->prev : NULL;
    begin(self, "history");
    for (unsigned seen = 0; count && seen < PAGES_OF_HISTORY;) {
        bt_json *entry = glue_ask(runtime, BT_CALL_HISTORY, "%u", count - 1);
        if (cJSON_IsNull(entry)) glue_rest(runtime); /* it has asked for a plural */
        if (!cJSON_IsNull(entry)) count--;
        if (cJSON_IsObject(entry)) {
            see_json(self, "entry", entry);
            REQUIRE(bt_json_equal(entry, told), "the page was told of another history");
            told = told == first ? NULL : told->prev;
            seen++;
        }
        cJSON_Delete(entry);
    }
    REQUIRE(count || !told, "the page was told of more history than there is");
}

static void see_variables(eye *self) {
    static const char *const names[] = {"$n", "$flag", "$name"};
    const bt_story *story = &self->sim->glue.core->director->story;
    begin(self, "variables");
    for (size_t i = 0; story->machine && i < BT_COUNT(names); i++) {
        const bt_variable *variable = bt_table_get(&story->program->variables_by_name, names[i]);
        bt_wire wire = {0};
        bt_value_put(&wire, bt_machine_get(story->machine, variable));
        bt_json *value = bt_wire_to_json(&wire);
        see_json(self, names[i], value);
        cJSON_Delete(value);
    }
}

sim_sight sim_look(sim *sim) {
    static unsigned sights;
    eye self = {sim, {.number = ++sights}};
    const glue *runtime = &sim->glue;
    sim->glue.log = false;
    see_history(&self);
    sim->glue.log = sim->verbose;
    begin(&self, "words");
    see_json(&self, "line", runtime->line);
    see_json(&self, "options", runtime->options);
    see_text(&self, "box", *runtime->box ? runtime->box : "default");
    BT_JSON_EACH (entry, runtime->entries)
        if (!cJSON_IsNull(entry)) see_json(&self, "boxed", entry);
    see_number(&self, "paused", bt_is_paused(runtime->core->director));
    see_number(&self, "exploring", sim_is_exploring(sim));
    sim_require_bindings(sim);
    see_variables(&self);
    see_json(&self, "page", runtime->states);
    sim_require_stored(sim);
    see_stage(&self);
    see_loops_and_questions(&self);
    if (sim->verbose) fputc('\n', stderr);
    return self.sight;
}

sim_sight sim_restored(sim_sight sight) {
    sight.buttons = 0;
    return sight;
}

void sim_require_same(sim_sight expected, sim_sight found, const char *what) {
    REQUIRE(expected.hash == found.hash && expected.buttons == found.buttons,
            "%s: sight %u is not sight %u", what, found.number, expected.number);
}
