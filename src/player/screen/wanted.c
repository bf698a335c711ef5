#include "player/screen/wanted.h"

#include "base/suggest.h"

/* Unset for what no value of Yarn can be: a list or a map. */
static bt_value_kind kind_of(bt_shape shape) {
    switch (shape) {
#define BT_RANGE(name, ...) case BT_IS_##name:
#include "file/declared.inc"
    case BT_IS_FRAMES: return BT_NUMBER;
    case BT_IS_FLAG: return BT_BOOL;
#define BT_WORD_FROM(name, ...) case BT_IS_##name:
#define BT_MENTION(name, ...) case BT_IS_##name:
#include "file/declared.inc"
    case BT_IS_TEXT:
    case BT_IS_LAYER:
    case BT_IS_PATH:
    case BT_IS_COLOR:
    case BT_IS_CHANNEL:
    case BT_IS_SOURCE: return BT_STRING;
    default: return BT_UNSET;
    }
}

/* A value must never run as an action. The others say which object it is, and how it is saved. */
static bool is_settled_by_author(bt_key key) {
    return key >= BT_LIVE_KEYS || key == BT_KEY_ACTION || key == BT_KEY_ID ||
           key == BT_KEY_PERSISTENT || key == BT_KEY_DONT_SAVE;
}

static bool refuse_unknown(bt_type type, const char *name, bt_error *error) {
    bt_suggestion suggestion = {.wrong = name};
    for (bt_key key = 0; key < BT_LIVE_KEYS; key++)
        if (bt_type_takes(type, key)) bt_suggest(&suggestion, bt_key_name(key));
    bt_fail(error, BT_INVALID, "'%s' is not a key of this type of object", name);
    return bt_error_mend(error, &suggestion, "remove it");
}

bool bt_wanted_by_key(bt_type type, const char *name, bt_wanted *wanted, bt_error *error) {
    bt_key key = bt_key_named(name, type);
    *wanted = (bt_wanted){.who = name};
    if (key == BT_KEYS) return refuse_unknown(type, name, error);
    if (key == BT_KEY_TEXT || key == BT_KEY_ALT) return true;
    wanted->kind = kind_of(bt_key_shape(key));
    return (wanted->kind && !is_settled_by_author(key)) ||
           bt_fail(error, BT_INVALID,
                   "'%s' cannot be bound; make an object for each value, and give each an 'if'",
                   name);
}
