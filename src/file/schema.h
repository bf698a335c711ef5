/* What project, scene and prefab files may hold. */
#pragma once

#include "base/json.h"

typedef enum {
#define BT_TYPE(name, text) BT_TYPE_##name,
#define BT_KEY(name, text, shape, types, otherwise)
#include "file/keys.def"
#undef BT_TYPE
#undef BT_KEY
} bt_type;

typedef enum {
#define BT_TYPE(name, text)
#define BT_KEY(name, text, shape, types, otherwise) BT_KEY_##name,
#include "file/keys.def"
#undef BT_TYPE
#undef BT_KEY
    BT_KEYS,
    BT_NUMBER_KEYS = BT_KEY_ID,  /* the keys before this one are kept as numbers */
    BT_LIVE_KEYS = BT_KEY_SCENE, /* and those before this one can be changed */
} bt_key;

typedef enum {
#define BT_MEDIA(name, text) BT_MEDIA_##name,
#define BT_OUTCOME(name)
#include "file/media.def"
#undef BT_MEDIA
#undef BT_OUTCOME
} bt_media;

typedef enum {
    BT_IS_NUMBER,
    BT_IS_POSITIVE,
    BT_IS_NON_NEGATIVE,
    BT_IS_FRACTION,
    BT_IS_VERSION,
    BT_IS_FLAG,
    BT_IS_TEXT,
    BT_IS_COLOR,
    BT_IS_ACTION,
    BT_IS_LAYER,
    BT_IS_PATH,
    BT_IS_NAME,
    BT_IS_FOG_MODE,
    BT_IS_AMBIENT_MODE,
    BT_IS_ANYTHING,
    BT_IS_TRACK, /* a path, or a list of them */
    /* Text that names something to be loaded with the file. */
    BT_IS_SCRIPT,
    BT_IS_STYLE,
    BT_IS_ASSET,
    BT_IS_NODE,
    BT_IS_NESTED,
    BT_IS_PREFAB,
    BT_IS_SOURCE,
    /* Lists. */
    BT_IS_PAIR,
    BT_IS_SIZE,
    BT_IS_RECTANGLE,
    BT_IS_LAYERS,
    BT_IS_FILES,
    BT_IS_NAMES,
    BT_IS_ASSETS,
    BT_IS_FONTS,
    BT_IS_OBJECTS,
    BT_IS_COMPONENTS,
    BT_IS_STORY,
    BT_IS_CHANGES,
    BT_IS_STAGINGS,
    BT_IS_VIEWS,
    BT_IS_SOUNDS,
    BT_IS_LEVELS,
    BT_IS_SCRIPT_STATES,
    /* Maps from any key to one shape. */
    BT_IS_CHARACTERS,
    BT_IS_PATHS,
    BT_IS_PICTURES,
    BT_IS_VOLUMES,
    BT_IS_MAP,
    /* Maps with keys of their own. */
    BT_IS_OBJECT,
    BT_IS_COMPONENT,
    BT_IS_PROJECT,
    BT_IS_SCENE,
    BT_IS_FONT,
    BT_IS_FOG,
    BT_IS_AMBIENT,
    BT_IS_TRANSITION,
    BT_IS_CHARACTER,
    BT_IS_PREFERENCES,
    /* The options of calls. */
    BT_IS_CREATE_OPTIONS,
    BT_IS_SWITCH_OPTIONS,
    BT_IS_TWEEN_OPTIONS,
    BT_IS_SOUND_OPTIONS,
    /* The parts of a captured stage. */
    BT_IS_STAGE,
    BT_IS_STAGING,
    BT_IS_VIEW,
    BT_IS_SOUND,
    BT_IS_LEVEL,
    BT_IS_SCRIPT_STATE,
} bt_shape;

/* A key that a map may have. A table of them ends with a NULL name. */
typedef struct {
    const char *name;
    uint8_t shape;  /* a bt_shape */
    uint16_t types; /* for an object's key, a bit for each bt_type that takes it */
} bt_rule;

enum {
    BT_FORMAT_VERSION = 1,
    BT_FOG_END = 1000,
    BT_MAX_COMPONENTS = 64,
    BT_MAX_KEYS = 1000, /* of an object or a component, where each is looked up among the others */
    BT_MAX_CANVAS_SIDE = 16384,
    BT_MAX_CANVAS_AREA = 4096 * 4096
};

/* The keys of a map of this shape. Those of BT_IS_OBJECT are indexed by bt_key. */
const bt_rule *bt_rules(bt_shape shape);
const char *bt_key_name(bt_key key);
/* The default of a key that is kept as a number; NaN for none. */
double bt_key_default(bt_key key);
/* The key of that name which the type takes, or BT_KEYS. */
bt_key bt_key_named(const char *name, bt_type type);

const char *bt_type_name(bt_type type);
/* BT_TYPE_OWN for any name that is not built in, and a group for NULL. */
bt_type bt_type_named(const char *name);
const char *bt_media_name(bt_media media);

/* The modes of fog and of ambient light, each list ending in NULL. */
const char *const *bt_modes(bt_shape shape);
/* Where `name` stands in such a list, or -1. */
int bt_index_of(const char *const *names, const char *name);
