/* A mutator for the targets that take JSON. Changing bytes mostly tests the parser, so half of the
 * time this changes the tree instead, with the keys that the schema knows. */
#include "fuzz/mutate.h"

#include "support/rules.h"

#include <string.h>

#define JSON(...) #__VA_ARGS__

// clang-format off
static const char samples[] = JSON([
    null, true, false, 0, 1, -1, 0.5, 20000, 1e308, "", "main", "other", "missing", "label", "sky",
    "a.png", "a.mp3", "music", "red", "linear", "hemisphere", "dissolve", "[SwitchScene(other)]",
    "image", "audio", "button", "scene", "camera", "canvas", "Enemy", "Spin", [], [1, 1], [0, 0, 9, 9],
    "video", "a.webm", "a.vtt", "[Video(a.webm|a.mp4, captions=a.vtt)]", ["a.webm", "a.mp4"],
    ["Spin"], ["a.ogg", "a.mp3"], {}, [{}], [{"prefab": "other"}], [{"type": "Spin", "speed": 1}]]);
// clang-format on

typedef BT_ARRAY(bt_json *) nodes;

static unsigned draw(unsigned *seed, unsigned bound) {
    *seed = *seed * 1664525 + 1013904223;
    return bound ? (*seed >> 12) % bound : 0;
}

static void gather(const bt_json *parent, nodes *all, nodes *parents) {
    BT_JSON_EACH (node, parent) {
        BT_PUSH(*all, node);
        if (cJSON_IsObject(node) || cJSON_IsArray(node)) BT_PUSH(*parents, node);
        gather(node, all, parents);
    }
}

static const char *draw_key(unsigned *seed) {
    unsigned shapes = draw(seed, 2) ? 1 : BT_SHAPES - BT_IS_OBJECT, count = 1;
    const bt_rule *rules = rules_of((bt_shape)(BT_IS_OBJECT + draw(seed, shapes)));
    while (rules[count].name) count++;
    return rules[draw(seed, count)].name;
}

static bt_json *draw_item(unsigned *seed, const bt_json *parent) {
    return cJSON_GetArrayItem(parent, (int)draw(seed, (unsigned)cJSON_GetArraySize(parent)));
}

/* Removes something from a list or a map, or adds a sample or a copy of another part. */
static void change(bt_json *root, unsigned *seed) {
    nodes all = {0}, parents = {0};
    BT_PUSH(all, root);
    BT_PUSH(parents, root);
    gather(root, &all, &parents);
    bt_json *parent = parents.at[draw(seed, parents.count)], *choices = cJSON_Parse(samples);
    if (parent->child && draw(seed, 5) == 0) {
        cJSON_Delete(cJSON_DetachItemViaPointer(parent, draw_item(seed, parent)));
    } else {
        const bt_json *model =
            draw(seed, 2) ? all.at[draw(seed, all.count)] : draw_item(seed, choices);
        bt_json *value = bt_json_copy(model);
        if (cJSON_IsArray(parent))
            cJSON_AddItemToArray(parent, value);
        else
            bt_json_set(parent, model->string ? model->string : draw_key(seed), value);
    }
    cJSON_Delete(choices);
    BT_FREE(all);
    BT_FREE(parents);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    bt_json *root = draw(&seed, 2) ? cJSON_ParseWithLength((const char *)data, size) : NULL;
    char *text = NULL;
    if (cJSON_IsObject(root)) {
        change(root, &seed);
        text = cJSON_PrintUnformatted(root);
    }
    size_t printed = text ? strlen(text) + 1 : 0;
    if (text && printed <= capacity)
        memcpy(data, text, printed), size = printed - 1;
    else
        size = LLVMFuzzerMutate(data, size, capacity);
    free(text);
    cJSON_Delete(root);
    return size;
}
