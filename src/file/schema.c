#include "file/schema.h"

#include <math.h>

/* The column of keys.def that says which types take a key. */
#define OF(type) (1 << BT_TYPE_##type)
#define ANY BT_ANY_TYPE
#define BUILT_IN (ANY & ~OF(OWN))

/* The column that says what holds unless a key is given, as a flag and as a number. */
#define NEEDED_IF_REQUIRED true
#define NEEDED_IF_OPTIONAL false
#define NEEDED_IF_DEFAULT(...) false
#define NEEDED_IF_ELSE(words) false
#define NUMBER_IF_REQUIRED NAN
#define NUMBER_IF_OPTIONAL NAN
#define NUMBER_IF_DEFAULT(number) number
#define NUMBER_IF_ELSE(words) NAN

static const bt_rule rules_of_OBJECT[BT_KEYS + 1] = {
#define BT_KEY(name, text, shape, types, effects, otherwise, description)                          \
    [BT_KEY_##name] = {text, BT_IS_##shape, NEEDED_IF_##otherwise, types},
#include "file/declared.inc"
};

/* clang-format off */
#define BT_MAP(name, ...) static const bt_rule rules_of_##name[] = {
#define BT_MEMBER(text, shape, otherwise, description) {text, BT_IS_##shape, NEEDED_IF_##otherwise, ANY},
#define BT_END_MAP() {0}};
#include "file/declared.inc"
/* clang-format on */

static_assert(BT_COUNT(rules_of_OBJECT) <= BT_MAX_RULES, "raise BT_MAX_RULES");
#define BT_MAP(name, ...)                                                                          \
    static_assert(BT_COUNT(rules_of_##name) <= BT_MAX_RULES, "raise BT_MAX_RULES");
#include "file/declared.inc"

#define BT_WORD_FROM(name, ...) static const char *const words_of_##name[] = {__VA_ARGS__, NULL};
#include "file/declared.inc"

static const char *const type_names[] = {
#define BT_TYPE(name, text, ...) text,
#include "file/declared.inc"
    NULL};

const bt_rule *bt_rules(bt_shape shape) {
    static const bt_rule *const tables[] = {
        rules_of_OBJECT,
#define BT_MAP(name, ...) rules_of_##name,
#define BT_SAVED_MAP(name)
#include "file/declared.inc"
    };
    static_assert(BT_COUNT(tables) == BT_FIRST_SAVED_MAP - BT_IS_OBJECT, "saved.def comes last");
    assert(shape >= BT_IS_OBJECT && shape < BT_FIRST_SAVED_MAP);
    return tables[shape - BT_IS_OBJECT];
}

const bt_rule *const *bt_saved_rules(void) {
    static const bt_rule *const tables[] = {
#define BT_SAVED_MAP(name) rules_of_##name,
#include "file/declared.inc"
    };
    return tables;
}

const char *bt_key_name(bt_key key) {
    assert(key < BT_KEYS);
    return rules_of_OBJECT[key].name;
}

bt_shape bt_key_shape(bt_key key) {
    assert(key < BT_KEYS);
    return rules_of_OBJECT[key].shape;
}

bool bt_key_is_flag(bt_key key) {
    return key >= BT_TWEENABLE_KEYS && key < BT_NUMBER_KEYS;
}

double bt_key_default(bt_key key) {
    static const double defaults[BT_NUMBER_KEYS] = {
#define BT_NUMBER_KEY(name, text, shape, types, effects, otherwise, description)                   \
    [BT_KEY_##name] = NUMBER_IF_##otherwise,
#define BT_FLAG_KEY BT_NUMBER_KEY
#include "file/declared.inc"
    };
    assert(key < BT_NUMBER_KEYS);
    return defaults[key];
}

bt_key bt_key_named(const char *name, bt_type type) {
    for (bt_key key = 0; key < BT_KEYS; key++)
        if (bt_type_takes(type, key) && bt_equal(bt_key_name(key), name)) return key;
    return BT_KEYS;
}

const char *bt_type_name(bt_type type) {
    assert(type < BT_TYPES);
    return type_names[type];
}

bt_type bt_type_named(const char *name) {
    int index = name ? bt_index_of(type_names, name) : BT_TYPE_GROUP;
    return index < 0 ? BT_TYPE_OWN : (bt_type)index;
}

bool bt_type_takes(bt_type type, bt_key key) {
    assert(type < BT_TYPES && key < BT_KEYS);
    return rules_of_OBJECT[key].types & (1U << type);
}

uint16_t bt_type_traits(bt_type type) {
    static const uint16_t traits[] = {
#define BT_TYPE(name, text, its_traits, ...) its_traits,
#include "file/declared.inc"
    };
    assert(type < BT_TYPES);
    return traits[type];
}

const char *bt_media_name(bt_media media) {
    static const char *const names[] = {
#define BT_MEDIA(name, text) text,
#define BT_OUTCOME(name)
#include "file/media.def"
    };
    return names[media];
}

const char *const *bt_modes(bt_shape shape) {
#define BT_WORD_FROM(name, ...)                                                                    \
    if (shape == BT_IS_##name) return words_of_##name;
#include "file/declared.inc"
    return NULL;
}

int bt_index_of(const char *const *names, const char *name) {
    for (int i = 0; names[i]; i++)
        if (bt_equal(names[i], name)) return i;
    return -1;
}
