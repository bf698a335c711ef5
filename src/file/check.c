#include "file/check.h"

#include "base/encoding.h"
#include "base/limits.h"
#include "base/suggest.h"
#include "file/path.h"
#include "file/scalar.h"
#include "file/template.h"

/* The forms of a map, which maps.def describes. */
enum { OPEN = 1 << 0, BY_TYPE = 1 << 1, READ_WHOLE = 1 << 2 };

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
    BT_PUSH(check->mentions,
            (bt_mention){node, media, named, check->music, check->conditional, check->depth});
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

static bool require(bt_check *check, const bt_json *map, const char *key) {
    if (bt_json_get(map, key)) return true;
    bt_fail(check->error, BT_INVALID, "has no '%s'; add it", key);
    return bt_check_blame(check, map);
}

static const bt_rule *rules_of(const bt_check *check, bt_shape shape) {
    assert(shape < BT_FIRST_SAVED_MAP || check->saved_rules);
    return shape < BT_FIRST_SAVED_MAP ? bt_rules(shape)
                                      : check->saved_rules[shape - BT_FIRST_SAVED_MAP];
}

static bool check_required(bt_check *check, const bt_json *map, bt_shape shape, uint32_t types) {
    for (const bt_rule *rule = rules_of(check, shape); rule->name; rule++)
        if (rule->required && rule->types & types && !require(check, map, rule->name)) return false;
    return true;
}

static const bt_rule *find_rule(const bt_rule *rules, uint32_t types, const char *name) {
    for (const bt_rule *rule = rules; rule->name; rule++)
        if (rule->types & types && bt_equal(rule->name, name)) return rule;
    return NULL;
}

/* Checks the members that `types` have rules for. Others are refused unless the map is `open`. */
static bool check_keys(bt_check *check, const bt_json *map, bt_shape shape, uint32_t types,
                       bool open) {
    const bt_rule *rules = rules_of(check, shape);
    bool seen[BT_MAX_RULES] = {0};
    if (cJSON_GetArraySize(map) > BT_MAX_KEYS) {
        bt_fail(check->error, BT_LIMIT, "more than 1,000 keys; gather them under one");
        return bt_check_blame(check, map);
    }
    BT_JSON_EACH (member, map) {
        const bt_rule *rule = find_rule(rules, types, member->string);
        if (!rule) {
            if (open || bt_equal(member->string, "$schema")) continue;
            return refuse_key(check, member, rules, types);
        }
        if (seen[rule - rules]) return refuse(check, member, "is given twice; remove one");
        seen[rule - rules] = true;
        /* In an override, null takes back what the prefab gave. */
        if (cJSON_IsNull(member) && check->overriding) continue;
        if (!check_any(check, member, rule->shape)) return false;
    }
    return true;
}

bool bt_check_canvas(double width, double height, bt_error *error) {
    if (width <= BT_MAX_CANVAS_SIDE && height <= BT_MAX_CANVAS_SIDE &&
        width * height <= BT_MAX_CANVAS_AREA)
        return true;
    return bt_fail(error, BT_LIMIT,
                   "the canvas is too large for browsers; keep width and height to 16384, and "
                   "their product to 4096 x 4096");
}

static void mention_if_picture(bt_check *check, const bt_json *value) {
    if (cJSON_IsString(value) && bt_path_media(value->valuestring) == BT_MEDIA_IMAGE)
        mention(check, value, BT_MEDIA_IMAGE, false);
}

/* An object that may be a video, or may be of the author's class of that name, with any fields. */
static bool check_yielding(bt_check *check, const bt_json *object) {
    const bt_json *captions = bt_json_get(object, "captions");
    mention_if_picture(check, bt_json_get(object, "poster"));
    if (cJSON_IsString(captions) && bt_ends_with(captions->valuestring, ".vtt"))
        mention(check, captions, BT_MEDIA_CAPTIONS, false);
    return check_keys(check, object, BT_IS_OBJECT, 1U << BT_TYPE_OWN, true);
}

static bool check_typed_keys(bt_check *check, const bt_json *object) {
    uint32_t type = 1U << check->type, traits = bt_type_traits(check->type);
    if (traits & BT_YIELDS && !check->unyielding) return check_yielding(check, object);
    if (!check_keys(check, object, BT_IS_OBJECT, type, traits & BT_REGISTERED)) return false;
    if (!check->overriding && !check_required(check, object, BT_IS_OBJECT, type)) return false;
    if (!(traits & BT_DRAWABLE)) return true;
    double width = bt_json_number(object, "width", 1), height = bt_json_number(object, "height", 1);
    return bt_check_canvas(width, height, check->error) || bt_check_blame(check, object);
}

/* An override's type is not known here, and its keys may as well be the fields of a class. */
static void note_layout(bt_check *check, const bt_json *object, bool untyped) {
    if (!untyped && check->type == BT_TYPE_OWN) return;
    for (bt_key key = BT_KEY_LAYOUT; key <= BT_KEY_HOVER; key++)
        check->laid_out |= bt_json_get(object, bt_key_name(key)) != NULL;
    if (untyped) mention_if_picture(check, bt_json_get(object, "hover"));
}

static void note_template(bt_check *check, bt_json *text) {
    if (!check->defining || !bt_looks_like_template(text)) return;
    bt_mark_template(text);
    check->templated = true;
}

static void note_expressions(bt_check *check, const bt_json *object) {
    bool has_if = bt_json_get(object, "if");
    check->conditional |= has_if;
    check->bound |= has_if || bt_json_get(object, "bind");
    note_template(check, bt_json_get(object, "text"));
    note_template(check, bt_json_get(object, "alt"));
}

static bool check_object(bt_check *check, const bt_json *object) {
    if (check->depth == BT_MAX_NESTING) {
        bt_fail(check->error, BT_LIMIT, "nested more than 64 levels deep; flatten it");
        return bt_check_blame(check, object);
    }
    bt_type outer_type = check->type;
    bool outer_overriding = check->overriding, outer_conditional = check->conditional;
    const char *type = bt_json_text(object, "type");
    check->overriding |= !check->expanded && bt_json_get(object, "prefab");
    /* An override's type is its prefab's, so it is checked again once the two are merged. */
    bool untyped = !type && check->overriding;
    check->type = untyped ? BT_TYPE_OWN : bt_type_named(type);
    check->music = bt_equal(bt_json_text(object, "channel"), "music");
    if (!untyped) check->objects++;
    check->depth++;
    if (check->depth > check->height) check->height = check->depth;

    note_layout(check, object, untyped);
    if (untyped || check->type != BT_TYPE_OWN) note_expressions(check, object);
    bool fine = check_typed_keys(check, object);

    check->depth--;
    check->type = outer_type;
    check->overriding = outer_overriding;
    check->conditional = outer_conditional;
    return fine;
}

static bool is_choice(const bt_json *value) {
    return cJSON_IsArray(value) && value->child;
}

/* A path, or a list of which the browser plays the first that it can. */
static bool check_track(bt_check *check, const bt_json *track) {
    if (is_choice(track)) return check_items(check, track, BT_IS_PATH);
    return check_any(check, track, BT_IS_PATH);
}

/* What a track that has passed its check is loaded as. */
static bt_media media_of(const bt_json *track) {
    return is_choice(track) ? BT_MEDIA_AUDIO : bt_path_media(track->valuestring);
}

static bool check_source(bt_check *check, const bt_json *source) {
    uint32_t traits = bt_type_traits(check->type);
    bool may_choose = traits & BT_SOUNDS || check->overriding;
    if (!check_any(check, source, may_choose || traits & BT_BACKDROP ? BT_IS_TRACK : BT_IS_PATH))
        return false;
    /* An override's type is not known here, and its WebM may as well be a sound. */
    bool untyped = check->overriding && bt_path_media(bt_source_path(source)) == BT_MEDIA_DATA;
    bt_type type = untyped && traits & BT_REGISTERED ? BT_TYPE_IMAGE : check->type;
    if (bt_source_media(type, source) == BT_MEDIA_VIDEO)
        return mention(check, source, BT_MEDIA_VIDEO, false) &&
               mention(check, source, BT_MEDIA_LATE, false);
    if (!may_choose && !check_any(check, source, BT_IS_PATH)) return false;
    bool sound = traits & BT_SOUNDS || is_choice(source) ||
                 (traits & BT_REGISTERED && media_of(source) == BT_MEDIA_AUDIO);
    return mention(check, source, sound ? BT_MEDIA_AUDIO : BT_MEDIA_IMAGE, false);
}

static bool check_asset(bt_check *check, const bt_json *asset) {
    check->music = false;
    return check_track(check, asset) && mention(check, asset, media_of(asset), false);
}

/* The paths of the files, or their texts by name. */
static bool check_story(bt_check *check, const bt_json *story) {
    if (cJSON_IsObject(story)) return check_items(check, story, BT_IS_TEXT);
    return check_list(check, story, BT_IS_PATH);
}

/* view/sheet.h judges the numbers, beside the picture's size. */
static bool check_frames(bt_check *check, const bt_json *frames) {
    return (cJSON_IsArray(frames)
                ? check_tuple(check, frames, 2, BT_IS_POSITIVE, "must be [columns, rows]")
                : check_any(check, frames, BT_IS_POSITIVE)) &&
           mention(check, frames, BT_MEDIA_LATE, false);
}

static bool check_polygon(bt_check *check, const bt_json *points) {
    if (cJSON_GetArraySize(points) < 3)
        return refuse(check, points,
                      "must be three points or more, such as [[0, 0], [9, 0], [0, 9]]");
    return check_list(check, points, BT_IS_PAIR);
}

static bool check_repeat(bt_check *check, const bt_json *repeat) {
    return check_any(check, repeat, cJSON_IsNumber(repeat) ? BT_IS_POSITIVE : BT_IS_FLAG);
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
        if (!check_keys(check, entry, BT_IS_OBJECT, BT_ANY_TYPE, false) ||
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
    static const uint8_t forms[BT_SHAPES] = {
#define BT_MAP(name, type_name, form, description) [BT_IS_##name] = (form),
#include "file/declared.inc"
    };
    if (cJSON_IsString(map) && forms[shape] & BY_TYPE) return true;
    if (!is_map(check, map)) return false;
    /* A newer file has keys that are unknown here, and its version says why. */
    const bt_json *version = bt_json_get(map, "version");
    bool versioned = version && find_rule(rules_of(check, shape), BT_ANY_TYPE, "version");
    if (versioned && !check_any(check, version, BT_IS_VERSION)) return false;

    if (!check_keys(check, map, shape, BT_ANY_TYPE, forms[shape] & OPEN) ||
        !check_required(check, map, shape, BT_ANY_TYPE))
        return false;
    if (shape == BT_IS_FONT) return mention(check, map, BT_MEDIA_FONT, false);
    return shape != BT_IS_FOG || check_fog(check, map);
}

static bool check_mention(bt_check *check, const bt_json *text, bt_shape shape, bt_media media) {
    return check_any(check, text, shape) && mention(check, text, media, shape == BT_IS_NAME);
}

static bool check_map_of(bt_check *check, const bt_json *map, bt_shape shape) {
    return is_map(check, map) && check_items(check, map, shape);
}

static bool check_any(bt_check *check, const bt_json *value, bt_shape shape) {
    switch (shape) {
        /* clang-format off */
#define BT_MENTION(name, text, media) \
    case BT_IS_##name: return check_mention(check, value, BT_IS_##text, BT_MEDIA_##media);
#define BT_TUPLE_OF(name, item, count, mend, type_name) \
    case BT_IS_##name: return check_tuple(check, value, count, BT_IS_##item, mend);
#define BT_LIST_OF(name, item) case BT_IS_##name: return check_list(check, value, BT_IS_##item);
#define BT_MAP_OF(name, item) case BT_IS_##name: return check_map_of(check, value, BT_IS_##item);
#define BT_FILES_OF(name, item) case BT_IS_##name: return is_map(check, value);
#define BT_SPECIAL(name, function, ...) case BT_IS_##name: return function(check, value);
#include "file/declared.inc"
        /* clang-format on */
    case BT_IS_OBJECT: return is_map(check, value) && check_object(check, value);
    default:
        if (shape > BT_IS_OBJECT) return check_map(check, value, shape);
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
