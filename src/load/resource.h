/* The registry: every file that has been named, whether or not it has been loaded.
 *
 * A resource loads while something holds it. Definitions stay once they have loaded; images and
 * sounds that nothing holds are released, oldest first, when they pass the memory budget. */
#pragma once

#include "base/table.h"
#include "core/thing.h"
#include "file/check.h"

typedef enum {
#define BT_MEDIA(name, text)
#define BT_OUTCOME(name) BT_OUTCOME_##name,
#include "file/media.def"
#undef BT_MEDIA
#undef BT_OUTCOME
} bt_outcome;

typedef enum { BT_ABSENT, BT_QUEUED, BT_FETCHING, BT_READY, BT_FAILED } bt_load_state;

typedef struct bt_resource bt_resource;
typedef BT_ARRAY(bt_resource *) bt_resources;

/* An edge from a definition to what it uses. */
typedef struct {
    bt_resource *resource;
    uint32_t depth; /* of the object that places a scene or prefab; 0 if it is only loaded */
} bt_need;

struct bt_resource {
    bt_thing thing; /* owned by the loader's list for its state */
    char *key;      /* in the registry; NULL for a definition that has no place there */
    char *path;
    char *name; /* of a scene or a prefab */
    bt_media media;
    bt_load_state state;
    bt_error error;
    uint32_t holders, urgent_holders;

    /* See queue.h. While there are `setbacks`, `error` is the last of them. */
    uint32_t attempts, setbacks;
    bool passing;      /* its failure may pass, so it is tried again for as long as it is needed */
    bool quiet;        /* such a failure has been reported, or is told as a wait of the story's */
    bool optional;     /* a save or a line does without it: that it is not there is not reported */
    bool lacking;      /* it was optional, and has been found not to be there */
    double not_before; /* when a retry is due */
    double asked_at;   /* when this fetch began */
    double received;   /* how much of it has come, from 0 to 1 */

    double size;      /* in memory, once decoded */
    double pixels[2]; /* a picture's width and height; 0 until the glue has told them */
    bool music;
    bool spared; /* a font of another language, which counts as loaded and is not */
    bool miscut; /* it has been reported as a sheet that its frames do not fit */
    char *text;  /* of a story's file or a string table */

    /* A definition, or a font's descriptor. */
    bt_json *json;
    BT_ARRAY(bt_need) needs;
    uint32_t objects, height; /* its own, without what it places */

    /* The marks of the bundle walk. */
    uint32_t member_mark, walk_mark;
    bool on_path;
    double weight;
    uint32_t reach;
};

/* The parts of late.h. */
typedef enum {
    BT_ACTING,  /* the running of actions, which only butai.wasm lacks */
    BT_BASICS,  /* saves and player/direction, which only butai.wasm lacks */
    BT_CINEMA,  /* player/cinema and web/cinema, which every page lacks; it brings the basics */
    BT_LAYOUT,  /* web/layout, which has no C */
    BT_OPENING, /* opening a save, and restoring from it or from a step back */
    BT_LASTING, /* player/lasting */
    /* These are the story's. */
    BT_NUMERALS, /* Yarn's format() and number() */
    BT_RARE, /* Yarn's enums, groups and shadow lines, and its compiler's messages; Ask; portraits,
                `dim`, and values in names */
    BT_TABLES,      /* reading a string table */
    BT_EXPRESSIONS, /* expressions outside the story's files, and what uses them */
    BT_CHAPTERS,    /* reading a built story */
    BT_PARTS
} bt_part;

typedef struct bt_loader {
    bt_table registry;
    bt_list loading; /* queued and fetching, oldest first */
    bt_list unused;  /* decoded media that nothing holds, least recently used first */
    bt_list failed, others;
    bt_resource *project;
    bt_resource *late[BT_PARTS]; /* NULL for one that was here from the start */
    bool wanted[BT_PARTS];       /* it is held for good */
    bt_json *unplayable;         /* the endings of the files that this browser cannot play */
    double timeout, budget, decoded;
    double heard_at;      /* when any fetch last got some bytes */
    double largest;       /* the most memory that one file has taken */
    uint32_t definitions; /* changes whenever one arrives or is replaced */
    uint32_t arrivals;    /* changes whenever any load ends */
    uint32_t mark;
} bt_loader;

/* The entry for a path, made if there is none. The registry owns it. */
bt_resource *bt_resource_at(bt_core *core, bt_media media, const char *path);
/* The entry for a scene or a prefab, whose name has passed bt_name_check(). */
bt_resource *bt_resource_named(bt_core *core, bt_media media, const char *name);
/* The entry for a path, or for the first of a list that the browser can play. */
bt_resource *bt_resource_of(bt_core *core, bt_media media, const bt_json *source);
/* A scene outside the registry. It is freed when its last holder lets go. */
bt_resource *bt_resource_private(bt_core *core, const char *name);

/* Loads it if it is absent, and keeps it until bt_resource_release() with the same `urgent`. What
 * is not urgent loads only while nothing else does. Both take NULL. */
bt_resource *bt_resource_hold(bt_core *core, bt_resource *resource, bool urgent);
void bt_resource_release(bt_core *core, bt_resource *resource, bool urgent);
/* Releases each, as urgent, and empties the list. */
void bt_resources_release(bt_core *core, bt_resources *resources);
/* Has a file that failed tried afresh, and its next failure reported. */
void bt_resource_forgive(bt_core *core, bt_resource *resource);

/* Moves it to a state, and to the loader's list for that state. */
void bt_resource_enter(bt_core *core, bt_resource *resource, bt_load_state state);

static inline bool bt_resource_settled(const bt_resource *resource) {
    return resource->state >= BT_READY;
}

void bt_loader_free(bt_core *core);
