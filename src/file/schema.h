/* What project, scene and prefab files may hold: the C side of this folder's .def files. */
#pragma once

#include "base/json.h"

#include <assert.h>

enum {
#define BT_CONSTANT(name, value) name = (value),
#include "file/declared.inc"
    BT_MAX_KEYS = 1000, /* of an object or a component, where each is looked up among the others */
    BT_MAX_CANVAS_SIDE = 16384,
    BT_MAX_CANVAS_AREA = 4096 * 4096
};

typedef enum {
#define BT_TYPE(name, ...) BT_TYPE_##name,
#include "file/declared.inc"
    BT_TYPES
} bt_type;

/* What sets types apart. Code asks for a trait, so that a new type is only a row of keys.def. */
typedef enum {
    BT_VIEWS = 1 << 0,      /* it is a camera of its scene, and its children are fixed to it */
    BT_SOUNDS = 1 << 1,     /* its `src` is a sound, which the mixer plays while it is active */
    BT_NESTS = 1 << 2,      /* it holds the scene that its `scene` names */
    BT_DRAWABLE = 1 << 3,   /* it has pixels of its own, as many as its size says */
    BT_PRESSABLE = 1 << 4,  /* a press runs its `action` */
    BT_REGISTERED = 1 << 5, /* a script's class makes it, and takes any key that is not built in */
    BT_BACKDROP = 1 << 6,   /* it can be a scene's background */
    BT_UNSEEN = 1 << 7,     /* it shows nothing itself */
    BT_UNLIT = 1 << 8,      /* fog and ambient light leave its picture alone */
    BT_NEEDS_ALT = 1 << 9,  /* with a picture and no words, it should have an `alt` */
    BT_FILMED = 1 << 10,    /* its `src` is a video, unless it has a picture's ending */
    BT_YIELDS = 1 << 11,    /* a class of the same name outranks it: see object/yielding.h */
} bt_trait;

/* The keys of objects, sorted by kind. Each count includes the kinds before it, and the constant
 * after it makes the next kind begin there. */
typedef enum {
#define BT_NUMBER_KEY(name, ...) BT_KEY_##name,
#include "file/declared.inc"
    BT_TWEENABLE_KEYS,
    BT_LAST_TWEENABLE_KEY = BT_TWEENABLE_KEYS - 1,
#define BT_FLAG_KEY(name, ...) BT_KEY_##name,
#include "file/declared.inc"
    BT_NUMBER_KEYS, /* kept as numbers */
    BT_LAST_NUMBER_KEY = BT_NUMBER_KEYS - 1,
#define BT_JSON_KEY(name, ...) BT_KEY_##name,
#include "file/declared.inc"
    BT_LIVE_KEYS, /* can be changed */
    BT_LAST_LIVE_KEY = BT_LIVE_KEYS - 1,
#define BT_FIXED_KEY(name, ...) BT_KEY_##name,
#include "file/declared.inc"
    BT_VALUE_KEYS, /* kept by the object */
    BT_LAST_VALUE_KEY = BT_VALUE_KEYS - 1,
#define BT_TREE_KEY(name, ...) BT_KEY_##name,
#include "file/declared.inc"
    BT_KEYS
} bt_key;

typedef enum {
#define BT_MEDIA(name, text) BT_MEDIA_##name,
#define BT_OUTCOME(name)
#include "file/media.def"
#undef BT_MEDIA
#undef BT_OUTCOME
} bt_media;

typedef enum {
#define BT_SHAPE(name, ...) BT_IS_##name,
#include "file/declared.inc"
    /* From here on, the maps with keys of their own. */
    BT_IS_OBJECT,
#define BT_MAP(name, ...) BT_IS_##name,
#include "file/declared.inc"
    BT_SHAPES,
    BT_FIRST_SAVED_MAP = BT_IS_STAGE
} bt_shape;

/* A key that a map may have. A table of them ends with a NULL name. */
typedef struct {
    const char *name;
    uint8_t shape; /* a bt_shape */
    bool required;
    uint16_t types; /* for an object's key, a bit for each bt_type that takes it */
} bt_rule;

enum { BT_ANY_TYPE = UINT16_MAX, BT_MAX_RULES = 96 /* in one table */ };

static_assert(BT_SHAPES <= UINT8_MAX, "widen bt_rule.shape");
static_assert(BT_TYPE_OWN == BT_TYPES - 1, "loops over the built-in types end at BT_TYPE_OWN");
static_assert(BT_TYPES <= 16, "widen bt_rule.types");
static_assert(BT_IS_AMBIENT == BT_IS_FOG + 1,
              "loops over a scene's lights go from one to the other");

/* The keys of a map of this shape. Those of BT_IS_OBJECT are indexed by bt_key. */
const bt_rule *bt_rules(bt_shape shape);
/* Those of the maps from BT_FIRST_SAVED_MAP on. They stand apart so that they load with the code
 * that opens a save. */
const bt_rule *const *bt_saved_rules(void);

const char *bt_key_name(bt_key key);
bt_shape bt_key_shape(bt_key key);
bool bt_key_is_flag(bt_key key);
/* The default of a key that is kept as a number; NaN for none. */
double bt_key_default(bt_key key);
/* The key of that name which the type takes, or BT_KEYS. */
bt_key bt_key_named(const char *name, bt_type type);

const char *bt_type_name(bt_type type);
/* BT_TYPE_OWN for any name that is not built in, and a group for NULL. */
bt_type bt_type_named(const char *name);
bool bt_type_takes(bt_type type, bt_key key);
/* A bit for each bt_trait that it has. */
uint16_t bt_type_traits(bt_type type);

const char *bt_media_name(bt_media media);

/* The words of a BT_WORD_FROM shape, ending in NULL. NULL for any other shape. */
const char *const *bt_modes(bt_shape shape);
/* Where `name` stands in such a list, or -1. */
int bt_index_of(const char *const *names, const char *name);
