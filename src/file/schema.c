#include "file/schema.h"

#include <math.h>

#define ANY 0xFFFF
#define OF(type) (1 << BT_TYPE_##type)
#define RULE(name, shape)                                                                          \
    { name, BT_IS_##shape, ANY }

static const bt_rule object[] = {
#define BT_TYPE(name, text)
#define BT_KEY(name, text, shape, types, otherwise) {text, BT_IS_##shape, types},
#include "file/keys.def"
#undef BT_KEY
    {0}};

static const float defaults[] = {
#define BT_KEY(name, text, shape, types, otherwise) otherwise,
#include "file/keys.def"
#undef BT_KEY
#undef BT_TYPE
};

static const char *const types[] = {
#define BT_TYPE(name, text) text,
#define BT_KEY(name, text, shape, types, otherwise)
#include "file/keys.def"
    NULL};

static const char *const media_names[] = {
#define BT_MEDIA(name, text) text,
#define BT_OUTCOME(name)
#include "file/media.def"
};

static const bt_rule project[] = {RULE("version", VERSION),
                                  RULE("id", TEXT),
                                  RULE("title", TEXT),
                                  RULE("size", SIZE),
                                  RULE("splash", NAMES),
                                  RULE("start", NAME),
                                  RULE("end", NAME),
                                  RULE("fadeDuration", NON_NEGATIVE),
                                  RULE("transition", TRANSITION),
                                  RULE("script", SCRIPT),
                                  RULE("style", STYLE),
                                  RULE("wasm", PATH),
                                  RULE("fonts", FONTS),
                                  RULE("story", STORY),
                                  RULE("characters", CHARACTERS),
                                  RULE("locale", TEXT),
                                  RULE("locales", PATHS),
                                  RULE("preferences", PREFERENCES),
                                  RULE("autosave", FLAG),
                                  RULE("predict", FLAG),
                                  RULE("memoryBudget", NON_NEGATIVE),
                                  RULE("pictures", PICTURES),
                                  RULE("base", TEXT),
                                  RULE("scenes", MAP),
                                  RULE("prefabs", MAP),
                                  {0}};

static const bt_rule scene[] = {RULE("version", VERSION),
                                RULE("script", SCRIPT),
                                RULE("style", STYLE),
                                RULE("dialogue", NODE),
                                RULE("fonts", FONTS),
                                RULE("assets", ASSETS),
                                RULE("size", SIZE),
                                RULE("duration", NON_NEGATIVE),
                                RULE("transition", TRANSITION),
                                RULE("fog", FOG),
                                RULE("ambient", AMBIENT),
                                RULE("objects", OBJECTS),
                                {0}};

static const bt_rule component[] = {
    RULE("type", TEXT), RULE("enabled", FLAG), RULE("removed", FLAG), {0}};
static const bt_rule font[] = {
    RULE("family", TEXT), RULE("src", PATH), RULE("weight", LAYER), RULE("style", TEXT), {0}};
static const bt_rule fog[] = {RULE("mode", FOG_MODE),        RULE("color", COLOR),
                              RULE("density", NON_NEGATIVE), RULE("start", NUMBER),
                              RULE("end", NUMBER),           {0}};
static const bt_rule ambient[] = {RULE("mode", AMBIENT_MODE),
                                  RULE("color", COLOR),
                                  RULE("skyColor", COLOR),
                                  RULE("groundColor", COLOR),
                                  {0}};
static const bt_rule transition[] = {RULE("type", TEXT), RULE("color", COLOR), {0}};
static const bt_rule character[] = {
    RULE("name", TEXT), RULE("color", COLOR), RULE("image", PATH), {0}};
static const bt_rule preferences[] = {
    RULE("textSpeed", NON_NEGATIVE), RULE("autoDelay", NON_NEGATIVE),
    RULE("skipUnseen", FLAG),        RULE("locale", TEXT),
    RULE("volume", VOLUMES),         {0}};

static const bt_rule create_options[] = {
    RULE("loadTimeout", NON_NEGATIVE), RULE("memoryBudget", NON_NEGATIVE), {0}};
static const bt_rule switch_options[] = {RULE("fadeDuration", NON_NEGATIVE),
                                         RULE("transition", TRANSITION),
                                         RULE("payload", ANYTHING),
                                         {0}};
static const bt_rule tween_options[] = {
    RULE("duration", NON_NEGATIVE), RULE("easing", TEXT), RULE("persistent", FLAG), {0}};
static const bt_rule sound_options[] = {
    RULE("loop", FLAG), RULE("volume", FRACTION), RULE("fade", NON_NEGATIVE), {0}};

#define STAGING                                                                                    \
    RULE("objects", CHANGES), RULE("camera", VIEW), RULE("cameras", VIEWS), RULE("fog", FOG),      \
        RULE("ambient", AMBIENT)
static const bt_rule stage[] = {
    RULE("scene", NAME),        RULE("definition", MAP), STAGING, RULE("nested", STAGINGS),
    RULE("attached", STAGINGS), RULE("sounds", SOUNDS),  {0}};
static const bt_rule staging[] = {RULE("scene", NESTED),
                                  RULE("target", TEXT),
                                  RULE("persistent", FLAG),
                                  RULE("byGame", FLAG),
                                  STAGING,
                                  {0}};
static const bt_rule view[] = {RULE("id", TEXT),
                               RULE("index", NON_NEGATIVE),
                               RULE("x", NUMBER),
                               RULE("y", NUMBER),
                               RULE("zoom", POSITIVE),
                               RULE("rotation", NUMBER),
                               {0}};
static const bt_rule sound[] = {RULE("channel", TEXT),    RULE("src", TRACK),
                                RULE("volume", FRACTION), RULE("scenic", FLAG),
                                RULE("byGame", FLAG),     {0}};
static const bt_rule level[] = {RULE("scene", TEXT), RULE("level", NESTED), {0}};
static const bt_rule script_state[] = {
    RULE("scene", TEXT), RULE("payload", ANYTHING), RULE("state", ANYTHING), {0}};

const bt_rule *bt_rules(bt_shape shape) {
    static const bt_rule *const tables[] = {
        object,        component,     project,   scene,       font,           fog,
        ambient,       transition,    character, preferences, create_options, switch_options,
        tween_options, sound_options, stage,     staging,     view,           sound,
        level,         script_state};
    return tables[shape - BT_IS_OBJECT];
}

const char *bt_key_name(bt_key key) {
    return object[key].name;
}

double bt_key_default(bt_key key) {
    return defaults[key];
}

bt_key bt_key_named(const char *name, bt_type type) {
    bt_key key = 0;
    while (key < BT_KEYS && !(object[key].types >> type & 1 && bt_equal(object[key].name, name)))
        key++;
    return key;
}

const char *bt_type_name(bt_type type) {
    return types[type];
}

bt_type bt_type_named(const char *name) {
    int index = name ? bt_index_of(types, name) : BT_TYPE_GROUP;
    return index < 0 ? BT_TYPE_OWN : (bt_type)index;
}

const char *bt_media_name(bt_media media) {
    return media_names[media];
}

const char *const *bt_modes(bt_shape shape) {
    static const char *const fogs[] = {"off", "linear", "exponential", "exponentialSquared", NULL};
    static const char *const ambients[] = {"uniform", "hemisphere", NULL};
    return shape == BT_IS_FOG_MODE ? fogs : ambients;
}

int bt_index_of(const char *const *names, const char *name) {
    for (int i = 0; names[i]; i++)
        if (bt_equal(names[i], name)) return i;
    return -1;
}
