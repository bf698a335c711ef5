#include "fuzz/stage.h"

#include "object/property.h"
#include "object/tree.h"
#include "scene/stage.h"
#include "support/glue.h"
#include "support/wire_text.h"

#include <string.h>

#define JSON(...) #__VA_ARGS__

// clang-format off
static const char project[] = JSON({
    "start": "main", "fadeDuration": 20, "predict": true,
    "characters": {"mira": {"name": "Mira", "image": "images/mira {}.webp"}}});
static const char start_scene[] = JSON({"script": "main.js", "objects": [
    {"type": "image", "id": "sky", "src": "sky.webp"}, {"type": "canvas", "id": "map"},
    {"type": "button", "id": "go", "text": "Go"}, {"type": "scene", "scene": "compass"},
    {"prefab": "main", "id": "first"},
    {"prefab": "main", "x": 5, "components": [{"type": "Spin", "speed": 2}],
     "children": [{"id": "label", "opacity": 0.5}, {"part": 1, "removed": true}, {"id": "new"}]}]});
static const char other_scene[] = JSON({"objects": [{"type": "text", "id": "title", "text": "N"}]});
static const char other_prefab[] = JSON({"id": "crate", "components": ["Spin"], "children": [
    {"type": "text", "id": "label", "text": "Crate"}, {"type": "Enemy", "health": 3}]});
// clang-format on

typedef struct {
    glue glue;
    bt_media media; /* of the file that the input stands for, if there is one */
    const uint8_t *data;
    size_t size;
    bool troubled; /* an error has been reported */
} fuzz_stage;

static glue_answer serve(glue *self, bt_media media, const char *path) {
    const fuzz_stage *stage = (fuzz_stage *)self;
    if (strstr(path, "missing")) return (glue_answer){1, BT_OUTCOME_STATUS, 404, NULL, 0};
    if (media > BT_MEDIA_PREFAB) return (glue_answer){.delay = 1, .number = 1000};
    bool main = media == BT_MEDIA_PROJECT || bt_ends_with(path, "/main.json");
    if (main && stage->data && media == stage->media)
        return (glue_answer){.body = (const char *)stage->data, .size = stage->size};
    const char *body = media == BT_MEDIA_PROJECT  ? project
                       : media == BT_MEDIA_PREFAB ? other_prefab
                       : main                     ? start_scene
                                                  : other_scene;
    return (glue_answer){.body = body, .size = strlen(body)};
}

static glue_outcome run(glue *self, int code, bt_handle id, bt_hook hook) {
    if (code == BT_DO_REPORT) ((fuzz_stage *)self)->troubled = true;
    if (hook == BT_FUNCTION) {
        glue_callf(self, BT_CALL_REGISTER, ID ", 'Enemy', true", id);
        glue_callf(self, BT_CALL_REGISTER, ID ", 'Spin', false", id);
    }
    return (glue_outcome){0};
}

/* Shows the start scene, as far as that goes. False if the project is refused. */
static bool open_stage(fuzz_stage *stage) {
    glue *self = &stage->glue;
    *self = (glue){.serve = serve, .run = run, .frame_time = 100};
    glue_start(self, NULL);
    glue_callf(self, BT_CALL_OPEN, "'project.json', null, null, ['.ogg'], false");
    glue_pass(self, 10);
    if (!self->core->stage->project.root) return glue_stop(self), false;
    glue_callf(self, BT_CALL_DEFINE_TRANSITION, "'dissolve'");
    glue_call(self, BT_CALL_START, "[]");
    glue_pass(self, 2000);
    return true;
}

static bt_handle current(const glue *self) {
    return bt_id(self->core->world->current);
}

static bt_json *serialize(glue *self) {
    return glue_ask(self, BT_CALL_SERIALIZE, ID ", []", current(self));
}

static void require_same(const bt_json *before, const bt_json *after, const char *what) {
    REQUIRE(bt_json_equal(before, after), "%s differs after it was loaded:\n%s\n%s", what,
            loose_text(before), after ? loose_text(after) : "nothing");
}

/* A scene that was shown without an error loads again from what it serialises to, unchanged. */
static void reload(fuzz_stage *stage) {
    glue *self = &stage->glue;
    bt_json *before = stage->troubled ? NULL : serialize(self);
    if (!before) return;
    glue_call_with(self, BT_CALL_SWITCH, before, ", {\"fadeDuration\": 0}");
    glue_pass(self, 100);
    bt_json *after = serialize(self);
    if (!stage->troubled) require_same(before, after, "a serialised scene");
    cJSON_Delete(before);
    cJSON_Delete(after);
}

static void click_buttons(glue *self) {
    bt_json *objects = glue_ask(self, BT_CALL_OBJECTS, ID ", 'all'", current(self));
    int left = 8;
    BT_JSON_EACH (id, objects) {
        const bt_object *object = bt_find(self->core, (bt_handle)id->valuedouble, BT_OBJECT);
        if (!object || object->type != BT_TYPE_BUTTON || left-- <= 0) continue;
        glue_callf(self, BT_CALL_CLICK, ID, bt_id(object));
        glue_pass(self, 200);
    }
    cJSON_Delete(objects);
}

/* Whatever is captured passes the check that a save's stage must pass. */
static void restage(glue *self) {
    bt_json *state = glue_ask(self, BT_CALL_CAPTURE, " ");
    REQUIRE(glue_call_with(self, BT_CALL_RESTAGE, state, ", null, true"),
            "a capture was refused: %s", loose_text(state));
    glue_pass(self, 200);
    cJSON_Delete(state);
}

static void close_stage(fuzz_stage *stage) {
    glue *self = &stage->glue;
    if (current(self)) {
        glue_callf(self, BT_CALL_DRAW, "true");
        glue_callf(self, BT_CALL_RESTART, ID ", false", current(self));
        glue_pass(self, 10);
        reload(stage);
        click_buttons(self);
        restage(self);
    }
    glue_callf(self, BT_CALL_CLEAR_STAGE, "true");
    glue_rest(self);
    glue_stop(self);
}

void fuzz_stage_file(bt_media media, const uint8_t *data, size_t size) {
    fuzz_stage stage = {.media = media, .data = data, .size = size};
    if (open_stage(&stage)) close_stage(&stage);
}

void fuzz_stage_action(const char *text) {
    fuzz_stage stage = {0};
    open_stage(&stage);
    bt_core *core = stage.glue.core;
    bt_object *button = bt_tree_find(core->world->current, "go");
    bt_json *action = cJSON_CreateString(text);
    bt_object_put(core, button, BT_KEY_ACTION, action);
    cJSON_Delete(action);
    close_stage(&stage);
}

void fuzz_stage_restage(const bt_json *state) {
    fuzz_stage stage = {0};
    open_stage(&stage);
    glue_call_with(&stage.glue, BT_CALL_RESTAGE, state, ", null, false");
    glue_pass(&stage.glue, 200);
    close_stage(&stage);
}

bt_json *fuzz_stage_capture(unsigned actions) {
    static const char *const story[] = {
        "'Show', 'mira', 'smile'",   "'Play', 'music', 'a.ogg|a.mp3'",
        "'Move', 'title', '1', '2'", "'AttachScene', 'hud', 'go'",
        "'Background', 'red'",       "'Hide', 'map'",
        "'AttachScene', 'hud'",      "'SwitchScene', 'other'"};
    fuzz_stage stage = {0};
    open_stage(&stage);
    for (unsigned i = 0; i < actions % (BT_COUNT(story) + 1); i++) {
        glue_callf(&stage.glue, BT_CALL_ACT, "[%s], true", story[i]);
        glue_pass(&stage.glue, 100);
    }
    if (actions % 5 == 4) reload(&stage); /* so that the scene is one that was made from code */
    bt_json *state = glue_ask(&stage.glue, BT_CALL_CAPTURE, " ");
    close_stage(&stage);
    return state;
}
