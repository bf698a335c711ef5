/* Properties that hold after any run of operations. A failure names its seed. */
#include "stage/trace.h"

#include "object/property.h"
#include "object/tree.h"
#include "support/wire_text.h"

enum { SEEDS = 60, OPERATIONS = 60, ROOT = -1 };

#define DO(code, ...) glue_callf(&page, BT_CALL_##code, __VA_ARGS__)
#define PICK(...) ((const char *[]){__VA_ARGS__})[draw(BT_COUNT(((const char *[]){__VA_ARGS__})))]

static uint32_t state;

static unsigned draw(unsigned bound) {
    state = state * 1664525 + 1013904223;
    return (state >> 12) % bound;
}

static bt_handle current(void) {
    return bt_id(page.core->world->current);
}

/* The model: a flat list, in which an object is in the scene if all above it are. */
typedef struct {
    bt_handle id;
    int parent;
    unsigned order;
    bool removed, flushed;
    bool flags[3]; /* enabled, persistent and dontSave, as the keys are ordered */
} node;

enum { ENABLED, PERSISTENT, DONT_SAVE };

static node nodes[OPERATIONS];
static int node_count;
static unsigned last_order;

static bool is_live(int at) {
    return at == ROOT || (!nodes[at].removed && is_live(nodes[at].parent));
}

static bool is_under(int at, int top) {
    return at == top || (at != ROOT && is_under(nodes[at].parent, top));
}

static bool all_the_way_up(int at, int flag, bool value) {
    return at == ROOT ||
           (nodes[at].flags[flag] == value && all_the_way_up(nodes[at].parent, flag, value));
}

static void place(int at, int parent) {
    nodes[at].parent = parent;
    nodes[at].order = ++last_order;
    nodes[at].removed = false;
}

/* Appends what is under `parent`, in document order. */
static void list_under(int parent, int *list, int *count) {
    for (unsigned order = 0; order <= last_order; order++) {
        for (int at = 0; at < node_count; at++) {
            if (nodes[at].order != order || nodes[at].parent != parent || nodes[at].removed)
                continue;
            list[(*count)++] = at;
            list_under(at, list, count);
        }
    }
}

static void clear_model(bool all) {
    int list[OPERATIONS], count = 0;
    list_under(ROOT, list, &count);
    for (int i = 0; i < count && !all; i++) {
        const node *one = &nodes[list[i]];
        if (one->flags[PERSISTENT] && one->parent != ROOT &&
            all_the_way_up(one->parent, PERSISTENT, false))
            place(list[i], ROOT);
    }
    for (int at = 0; at < node_count; at++)
        if (nodes[at].parent == ROOT && (all || !nodes[at].flags[PERSISTENT]))
            nodes[at].removed = true;
}

static void operate_on_both(void) {
    int at = node_count ? (int)draw((unsigned)node_count) : 0;
    int parent = (int)draw((unsigned)node_count + 1) - 1, flag = (int)draw(3);
    bt_handle id = nodes[at].id, parent_id = parent == ROOT ? 0 : nodes[parent].id;
    unsigned kind = node_count ? draw(20) : 0;
    if (kind < 7) {
        id = DO(ADD_OBJECT, ID ", {}, " ID ", false", current(), parent_id);
        if (!is_live(parent)) return;
        nodes[node_count] = (node){id, .flags[ENABLED] = true};
        place(node_count++, parent);
    } else if (kind < 11) {
        DO(ADD, ID ", " ID ", " ID, current(), id, parent_id);
        if (!nodes[at].flushed && is_live(parent) && !is_under(parent, at)) place(at, parent);
    } else if (kind < 13) {
        DO(REMOVE, ID, id);
        if (is_live(at)) place(at, ROOT), nodes[at].removed = true;
    } else if (kind < 18) {
        DO(SET, ID ", %d, %s", id, BT_KEY_ENABLED + flag, nodes[at].flags[flag] ? "false" : "true");
        nodes[at].flags[flag] ^= is_live(at);
    } else if (kind == 18) {
        DO(FLUSH, ID, current());
        for (at = 0; at < node_count; at++) nodes[at].flushed = !is_live(at);
    } else {
        DO(CLEAR, ID ", %s", current(), flag ? "false" : "true");
        clear_model(!flag);
    }
}

static void expect_collection(const char *which, unsigned seed) {
    int list[OPERATIONS], count = 0;
    list_under(ROOT, list, &count);
    bt_json *expected = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        bool listed = bt_equal(which, "active")     ? all_the_way_up(list[i], ENABLED, true)
                      : bt_equal(which, "saveable") ? all_the_way_up(list[i], DONT_SAVE, false)
                      : bt_equal(which, "root")     ? nodes[list[i]].parent == ROOT
                                                    : true;
        if (listed) cJSON_AddItemToArray(expected, cJSON_CreateNumber((double)nodes[list[i]].id));
    }
    bt_json *actual = glue_ask(&page, BT_CALL_OBJECTS, ID ", '%s'", current(), which);
    REQUIRE(bt_json_equal(actual, expected), "seed %u: the %s objects differ", seed, which);
    REQUIRE(DO(COUNT, ID, current()) == (bt_handle)count, "seed %u: the count differs", seed);
    cJSON_Delete(actual);
    cJSON_Delete(expected);
}

TRACE(properties, the_collections_agree_with_a_simple_model) {
    static const char *const collections[] = {"all", "active", "root", "saveable"};
    open_project("");
    page.observe = NULL;
    page.run = NULL;
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        state = seed;
        node_count = 0;
        last_order = 0;
        DO(NEW_SCENE, " ");
        for (int i = 0; i < OPERATIONS; i++) {
            operate_on_both();
            glue_rest(&page);
            for (size_t j = 0; j < BT_COUNT(collections); j++)
                expect_collection(collections[j], seed);
        }
    }
}

static const bt_object *some_object(void) {
    const bt_scene *scene = page.core->world->current;
    const bt_object *object = bt_tree_first(scene);
    for (unsigned left = draw(scene->count + 1); left--;) object = bt_tree_next(object, NULL);
    return object;
}

static void change_the_scene(void) {
    static const struct {
        bt_key key;
        const char *values[3];
    } changes[] = {{BT_KEY_X, {"0", "1", "0.1"}},
                   {BT_KEY_WIDTH, {"40", "0", "null, true"}},
                   {BT_KEY_ID, {"'lamp'", "'other'", "null, true"}},
                   {BT_KEY_SRC, {"'lamp.png'", "'b.png'", "null, true"}},
                   {BT_KEY_ANCHOR, {"[0, 0]", "[0.5, 1]", "null, true"}},
                   {BT_KEY_ENABLED, {"true", "false", "true"}},
                   {BT_KEY_PERSISTENT, {"true", "false", "true"}},
                   {BT_KEY_DONT_SAVE, {"true", "false", "false"}}};
    const bt_object *object = some_object();
    bt_handle id = bt_id(object), other = bt_id(some_object());
    bt_handle component = object ? bt_id(bt_owner(object->components.first)) : 0;
    unsigned change = draw(BT_COUNT(changes));
    switch (draw(12)) {
    case 0:
    case 1:
        DO(ADD_OBJECT, ID ", %s, " ID ", false", current(),
           PICK("{'prefab': 'cart'}", "{'prefab': 'train', 'x': 0}", "{'id': 'lamp'}",
                "{'prefab': 'lamp'}", "{'type': 'Enemy', 'loot': ['key', {'gold': 0.3}]}"),
           id);
        break;
    case 2: DO(ADD, ID ", " ID ", " ID, current(), id, other); break;
    case 3: DO(ADD, ID ", " ID ", " ID, current(), id, object ? bt_id(object->parent) : 0); break;
    case 4: DO(REMOVE, ID, id); break;
    case 5: DO(REMOVE, ID, component); break;
    case 6: DO(COMPONENT, ID ", %s", component, PICK("true", "false")); break;
    case 7:
        DO(ADD_COMPONENT, ID ", %s", id, PICK("{'type': 'Spin'}", "{'type': 'Glow', 'hue': 2}"));
        break;
    default: DO(SET, ID ", %d, %s", id, changes[change].key, changes[change].values[draw(3)]);
    }
}

/* All that the saveable objects hold, in order, with no regard for where it came from. */
static void describe(bt_json *all, const bt_scene *scene) {
    for (const bt_object *at = bt_tree_first(scene); at; at = bt_tree_next(at, NULL)) {
        if (!bt_object_saveable(at)) continue;
        bt_json *entry = bt_json_copy(at->data);
        bt_json_set(entry, "prefab", NULL);
        bt_json_set(entry, "depth", cJSON_CreateNumber(at->depth));
        for (bt_key key = 0; key < BT_NUMBER_KEYS; key++)
            if (key != BT_KEY_DEPTH) bt_json_set(entry, bt_key_name(key), bt_object_get(at, key));
        cJSON_AddItemToArray(all, entry);
        BT_EACH_INSIDE (const bt_component, component, at->components) {
            cJSON_AddItemToArray(all, bt_json_copy(component->values));
            cJSON_AddItemToArray(all, cJSON_CreateBool(component->enabled));
        }
    }
}

static void expect_round_trip(unsigned seed) {
    bt_json *before = cJSON_CreateArray(), *after = cJSON_CreateArray();
    bt_json *file = glue_ask(&page, BT_CALL_SERIALIZE, ID ", []", current());
    describe(before, page.core->world->current);
    glue_call_with(&page, BT_CALL_SWITCH, file, "");
    pass(0);
    cr_assert_str_eq(page.core->world->current->definition->name, "untitled", "seed %u", seed);
    bt_json *again = glue_ask(&page, BT_CALL_SERIALIZE, ID ", []", current());
    describe(after, page.core->world->current);

    char *text = loose_text(file), *text_again = loose_text(again);
    cr_assert_str_eq(text, text_again, "seed %u:\n%s\n%s", seed, text, text_again);
    cr_assert(bt_json_equal(before, after), "seed %u lost something in %s", seed, text);
    free(text), free(text_again);
    cJSON_Delete(file), cJSON_Delete(again), cJSON_Delete(before), cJSON_Delete(after);
}

static glue_outcome register_classes(glue *self, int code, bt_handle id, bt_hook hook) {
    if (code != BT_DO_HOOK || hook != BT_FUNCTION) return (glue_outcome){0};
    glue_callf(self, BT_CALL_REGISTER, ID ", 'Enemy', true", id);
    glue_callf(self, BT_CALL_REGISTER, ID ", 'Spin', false", id);
    glue_callf(self, BT_CALL_REGISTER, ID ", 'Glow', false", id);
    return (glue_outcome){0};
}

TRACE(properties, a_serialised_scene_loads_as_it_was_and_serialises_to_the_same_text) {
    serve("prefabs/lamp.json", "{'type': 'image', 'src': 'lamp.png', 'children': [{'x': 1}]}");
    serve(
        "prefabs/cart.json",
        "{'width': 40, 'components': [{'type': 'Spin', 'speed': 1}, 'Glow', 'Spin'], 'children': "
        "[{'prefab': 'lamp', 'id': 'lamp'}, {'type': 'Enemy', 'health': 3}, {'dontSave': true}]}");
    serve("prefabs/train.json",
          "{'x': 1, 'children': [{'prefab': 'cart', 'children': [{'id': "
          "'lamp', 'removed': true}, {'id': 'other'}]}, {'prefab': 'cart'}]}");
    scripted("a", "'objects': [{'prefab': 'train'}, {'prefab': 'cart'}]");
    open_project("");
    page.observe = NULL;
    page.run = register_classes;
    for (unsigned seed = 0; seed < 5 * SEEDS; seed++) {
        state = seed;
        CALL(SWITCH, "'a'");
        for (unsigned left = seed % OPERATIONS; left--;) change_the_scene();
        expect_round_trip(seed);
    }
}
