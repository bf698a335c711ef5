#include "file/check.h"

#include "base/encoding.h"
#include "base/limits.h"
#include "base/suggest.h"
#include "file/path.h"
#include "file/scalar.h"

static bool check_any(bt_check *check, const bt_json *value, bt_shape shape);

bool bt_check_blame(bt_check *check, const bt_json *node) {
    bt_text path = {0};
    check->culprit = node;
    bt_json_path(&path, check->root, node);
    if (path.count)
        bt_fail(check->error, check->error->code, "%s: %s", path.at, check->error->message);
    BT_FREE(path);
    uint32_t line = 0, column = 0;
    if (check->text)
        bt_position(check->text, bt_json_locate(check->text, check->root, node), &line, &column);
    return bt_error_place(check->error, check->file, line, column);
}

static bool refuse(bt_check *check, const bt_json *node, const char *message) {
    bt_fail(check->error, BT_INVALID, "%s", message);
    return bt_check_blame(check, node);
}

static bool mention(bt_check *check, const bt_json *node, bt_media media, bool named) {
    BT_PUSH(check->mentions, (bt_mention){node, media, named, check->music, check->depth});
    return true;
}

/* Checks every item of a list, or every member of a map. */
static bool check_items(bt_check *check, const bt_json *parent, bt_shape shape) {
    BT_JSON_EACH (item, parent)
        if (!check_any(check, item, shape)) return false;
    return true;
}

static bool check_list(bt_check *check, const bt_json *list, bt_shape shape) {
    if (!cJSON_IsArray(list)) return refuse(check, list, "must be a list; put [ and ] around it");
    return check_items(check, list, shape);
}

static bool check_tuple(bt_check *check, const bt_json *list, int count, bt_shape shape,
                        const char *mend) {
    if (!cJSON_IsArray(list) || cJSON_GetArraySize(list) != count) return refuse(check, list, mend);
    return check_items(check, list, shape);
}

static bool is_map(bt_check *check, const bt_json *value) {
    return cJSON_IsObject(value) ||
           refuse(check, value, "must be an object; write its keys between { and }");
}

static bool refuse_key(bt_check *check, const bt_json *member, const bt_rule *rules,
                       uint32_t types) {
    bt_suggestion suggestion = {.wrong = member->string};
    bt_text known = {0};
    for (; rules->name; rules++) {
        if (!(rules->types & types)) continue;
        bt_suggest(&suggestion, rules->name);
        bt_text_format(&known, "%s%s", known.count ? ", " : "the keys here are ", rules->name);
    }
    bt_fail(check->error, BT_INVALID, "unknown key '%s'", member->string);
    bt_error_mend(check->error, &suggestion, known.at);
    BT_FREE(known);
    return bt_check_blame(check, member);
}

/* Checks the members that `types` have rules for. Others are refused unless the map is `open`. */
static bool check_keys(bt_check *check, const bt_json *map, bt_shape shape, uint32_t types,
                       bool open) {
    const bt_rule *rules = bt_rules(shape);
    uint64_t seen = 0;
    if (cJSON_GetArraySize(map) > BT_MAX_KEYS) {
        bt_fail(check->error, BT_LIMIT, "more than 1,000 keys; gather them under one");
        return bt_check_blame(check, map);
    }
    BT_JSON_EACH (member, map) {
        const bt_rule *rule = rules;
        while (rule->name && !(rule->types & types && bt_equal(rule->name, member->string))) rule++;
        if (!rule->name) {
            if (open || bt_equal(member->string, "$schema")) continue;
            return refuse_key(check, member, rules, types);
        }
        uint64_t bit = (uint64_t)1 << (rule - rules);
        if (seen & bit) return refuse(check, member, "is given twice; remove one");
        seen |= bit;
        /* In an override, null takes back what the prefab gave. */
        if (cJSON_IsNull(member) && check->overriding) continue;
        if (!check_any(check, member, rule->shape)) return false;
    }
    return true;
}

static bool require(bt_check *check, const bt_json *map, const char *key) {
    if (bt_json_get(map, key)) return true;
    bt_fail(check->error, BT_INVALID, "has no '%s'; add it", key);
    return bt_check_blame(check, map);
}

bool bt_check_canvas(double width, double height, bt_error *error) {
    if (width <= BT_MAX_CANVAS_SIDE && height <= BT_MAX_CANVAS_SIDE &&
        width * height <= BT_MAX_CANVAS_AREA)
        return true;
    return bt_fail(error, BT_LIMIT,
                   "the canvas is too large for browsers; keep width and height to 16384, and "
                   "their product to 4096 x 4096");
}

static bool check_object(bt_check *check, const bt_json *object) {
    if (check->depth == BT_MAX_NESTING) {
        bt_fail(check->error, BT_LIMIT, "nested more than 64 levels deep; flatten it");
        return bt_check_blame(check, object);
    }
    bt_type outer_type = check->type;
    bool outer_overriding = check->overriding;
    const char *type = bt_json_text(object, "type");
    check->overriding |= !check->expanded && bt_json_get(object, "prefab");
    /* An override's type is its prefab's, so it is checked again once the two are merged. */
    bool untyped = !type && check->overriding;
    check->type = untyped ? BT_TYPE_OWN : bt_type_named(type);
    check->music = bt_equal(bt_json_text(object, "channel"), "music");
    check->objects += !untyped;
    if (++check->depth > check->height) check->height = check->depth;

    bool fine =
        check_keys(check, object, BT_IS_OBJECT, 1U << check->type, check->type == BT_TYPE_OWN);
    if (fine && check->type == BT_TYPE_SCENE && !check->overriding)
        fine = require(check, object, "scene");
    if (fine && check->type == BT_TYPE_CANVAS &&
        !bt_check_canvas(bt_json_number(object, "width", 1), bt_json_number(object, "height", 1),
                         check->error))
        fine = bt_check_blame(check, object);

    check->depth--;
    check->type = outer_type;
    check->overriding = outer_overriding;
    return fine;
}

static bool check_source(bt_check *check, const bt_json *source) {
    bool choice = cJSON_IsArray(source) && source->child &&
                  (check->type == BT_TYPE_AUDIO || check->overriding);
    if (!(choice ? check_items(check, source, BT_IS_PATH) : check_any(check, source, BT_IS_PATH)))
        return false;
    bool sound =
        choice || check->type == BT_TYPE_AUDIO ||
        (check->type == BT_TYPE_OWN && bt_path_media(source->valuestring) == BT_MEDIA_AUDIO);
    return mention(check, source, sound ? BT_MEDIA_AUDIO : BT_MEDIA_IMAGE, false);
}

static bool check_asset(bt_check *check, const bt_json *asset) {
    check->music = false;
    if (cJSON_IsArray(asset) && asset->child)
        return check_items(check, asset, BT_IS_PATH) &&
               mention(check, asset, BT_MEDIA_AUDIO, false);
    return check_any(check, asset, BT_IS_PATH) &&
           mention(check, asset, bt_path_media(asset->valuestring), false);
}

static bool check_components(bt_check *check, const bt_json *list) {
    if (cJSON_GetArraySize(list) <= BT_MAX_COMPONENTS)
        return check_list(check, list, BT_IS_COMPONENT);
    bt_fail(check->error, BT_LIMIT, "more than 64 components; spread them over child objects");
    return bt_check_blame(check, list);
}

/* What the story changed in objects of any type, each named by its id. */
static bool check_changes(bt_check *check, const bt_json *list) {
    if (!check_list(check, list, BT_IS_MAP)) return false;
    check->overriding = true;
    check->type = BT_TYPE_IMAGE;
    BT_JSON_EACH (entry, list)
        if (!check_keys(check, entry, BT_IS_OBJECT, UINT16_MAX, false) ||
            !require(check, entry, "id") || !check_any(check, bt_json_get(entry, "id"), BT_IS_TEXT))
            return false;
    check->overriding = false;
    return true;
}

/* A fog from code may be a change to the one that the scene has, which bt_light_check() knows. */
static bool check_fog(bt_check *check, const bt_json *fog) {
    const bt_json *end = bt_json_get(fog, "end");
    if (fog == check->root && !(end && bt_json_get(fog, "start"))) return true;
    return bt_json_number(fog, "end", BT_FOG_END) > bt_json_number(fog, "start", 0) ||
           refuse(check, end ? end : fog,
                  "the fog's 'end' must be past its 'start'; make it larger");
}

static bool check_map(bt_check *check, const bt_json *map, bt_shape shape) {
    /* A component and a transition may be given by name alone. */
    if (cJSON_IsString(map) && (shape == BT_IS_COMPONENT || shape == BT_IS_TRANSITION)) return true;
    if (!is_map(check, map)) return false;
    /* A newer file has keys that are unknown here, and its version says why. */
    const bt_json *version =
        shape == BT_IS_PROJECT || shape == BT_IS_SCENE ? bt_json_get(map, "version") : NULL;
    if (version && !check_any(check, version, BT_IS_VERSION)) return false;
    if (shape == BT_IS_OBJECT) return check_object(check, map);
    if (!check_keys(check, map, shape, 1, shape == BT_IS_COMPONENT)) return false;
    switch (shape) {
    case BT_IS_COMPONENT: return require(check, map, "type");
    case BT_IS_PROJECT: return require(check, map, "start");
    case BT_IS_FONT:
        return require(check, map, "family") && require(check, map, "src") &&
               mention(check, map, BT_MEDIA_FONT, false);
    case BT_IS_STAGING: return require(check, map, "scene");
    case BT_IS_SOUND: return require(check, map, "channel") && require(check, map, "src");
    case BT_IS_LEVEL: return require(check, map, "scene") && require(check, map, "level");
    case BT_IS_SCRIPT_STATE: return require(check, map, "scene");
    case BT_IS_FOG: return check_fog(check, map);
    default: return true;
    }
}

static bool check_any(bt_check *check, const bt_json *value, bt_shape shape) {
    switch (shape) {
    case BT_IS_SCRIPT:
        return check_any(check, value, BT_IS_PATH) && mention(check, value, BT_MEDIA_SCRIPT, false);
    case BT_IS_STYLE:
        return check_any(check, value, BT_IS_PATH) && mention(check, value, BT_MEDIA_STYLE, false);
    case BT_IS_NODE:
        return check_any(check, value, BT_IS_TEXT) && mention(check, value, BT_MEDIA_STORY, false);
    case BT_IS_NESTED:
        return check_any(check, value, BT_IS_NAME) && mention(check, value, BT_MEDIA_SCENE, true);
    case BT_IS_PREFAB:
        return check_any(check, value, BT_IS_NAME) && mention(check, value, BT_MEDIA_PREFAB, true);
    case BT_IS_ASSET: return check_asset(check, value);
    case BT_IS_SOURCE: return check_source(check, value);

    case BT_IS_PAIR:
        return check_tuple(check, value, 2, BT_IS_NUMBER, "must be two numbers, such as [0.5, 1]");
    case BT_IS_SIZE:
        return check_tuple(check, value, 2, BT_IS_POSITIVE,
                           "must be a width and a height, such as [1920, 1080]");
    case BT_IS_RECTANGLE:
        return check_tuple(check, value, 4, BT_IS_NON_NEGATIVE, "must be [x, y, width, height]");
    case BT_IS_LAYERS: return check_list(check, value, BT_IS_LAYER);
    case BT_IS_FILES: return check_list(check, value, BT_IS_PATH);
    case BT_IS_NAMES: return check_list(check, value, BT_IS_NAME);
    case BT_IS_ASSETS: return check_list(check, value, BT_IS_ASSET);
    case BT_IS_FONTS: return check_list(check, value, BT_IS_FONT);
    case BT_IS_OBJECTS: return check_list(check, value, BT_IS_OBJECT);
    case BT_IS_COMPONENTS: return check_components(check, value);
    case BT_IS_CHANGES: return check_changes(check, value);
    case BT_IS_STAGINGS: return check_list(check, value, BT_IS_STAGING);
    case BT_IS_SOUNDS: return check_list(check, value, BT_IS_SOUND);
    case BT_IS_VIEWS: return check_list(check, value, BT_IS_VIEW);
    case BT_IS_LEVELS: return check_list(check, value, BT_IS_LEVEL);
    case BT_IS_SCRIPT_STATES: return check_list(check, value, BT_IS_SCRIPT_STATE);
    case BT_IS_TRACK:
        return cJSON_IsArray(value) && value->child ? check_items(check, value, BT_IS_PATH)
                                                    : check_any(check, value, BT_IS_PATH);
    case BT_IS_STORY:
        return cJSON_IsObject(value) ? check_items(check, value, BT_IS_TEXT)
                                     : check_list(check, value, BT_IS_PATH);

    case BT_IS_CHARACTERS:
        return is_map(check, value) && check_items(check, value, BT_IS_CHARACTER);
    case BT_IS_PATHS: return is_map(check, value) && check_items(check, value, BT_IS_PATH);
    case BT_IS_PICTURES: return is_map(check, value) && check_items(check, value, BT_IS_FILES);
    case BT_IS_VOLUMES: return is_map(check, value) && check_items(check, value, BT_IS_FRACTION);
    case BT_IS_MAP: return is_map(check, value);
    default:
        if (shape >= BT_IS_OBJECT) return check_map(check, value, shape);
        return bt_check_scalar(value, shape, check->error) || bt_check_blame(check, value);
    }
}

bool bt_check_value(bt_check *check, const bt_json *value, bt_shape shape) {
    check->root = value;
    return check_any(check, value, shape);
}

bool bt_check_argument(const char *what, const bt_json *value, bt_shape shape, bt_error *error) {
    bt_check check = {.file = what, .error = error};
    bool fine = !value || bt_check_value(&check, value, shape);
    BT_FREE(check.mentions);
    return fine;
}
