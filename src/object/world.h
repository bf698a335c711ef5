/* The world: scene instances, their objects, and the objects' components. */
#pragma once

#include "core/agenda.h"
#include "load/bundle.h"

#include <butai/component.h>

typedef enum {
#define BT_HOOK(name, text) BT_##name,
#include "core/hooks.def"
#undef BT_HOOK
} bt_hook;

enum { BT_FRAME_HOOKS = BT_ON_LATE_UPDATE + 1 };

typedef struct bt_scene bt_scene;
typedef struct bt_object bt_object;

/* The last start-up hook that an object or a component has had. */
typedef enum { BT_UNMADE, BT_MADE, BT_AWAKE, BT_ADDED, BT_STARTED, BT_RETIRED } bt_life;

/* What scenes, objects and components share: they have hooks. */
typedef struct {
    bt_thing thing;
    bt_scene *scene;
    bt_life life;
    bool scripted;                  /* JavaScript has hooks for it */
    bool active;                    /* it and everything around it is enabled, and in the scene */
    uint8_t frame_hooks;            /* a bit for each that it has */
    uint16_t reported;              /* a bit for each hook that has thrown */
    uint32_t seats[BT_FRAME_HOOKS]; /* its place in each roster, plus one */
    bt_link queued;                 /* waiting to start, or for its seats */
} bt_actor;

typedef enum { BT_LIVE, BT_LEAVING, BT_REMOVED } bt_presence;

/* What the page has yet to be told: a bit for each bt_key, and these. */
enum { BT_DIRTY_PLACE = BT_LIVE_KEYS, BT_DIRTY_LIGHT, BT_DIRTY_DISSOLVE, BT_DIRTY_BITS };
#define BT_BIT(index) ((uint64_t)1 << (index))

static_assert(BT_DIRTY_BITS <= 64, "bt_object.dirty has no bit for another key that can change");
static_assert(BT_VALUE_KEYS <= 64, "bt_object.given has no bit for another key");

struct bt_object {
    bt_actor actor; /* owned by its parent's children, or by a list of its scene */
    bt_type type;
    uint16_t traits; /* its type's, at hand for the frame */
    bt_presence presence;
    bt_object *parent;
    uint32_t depth; /* counting the objects of the scenes around it */
    bt_list children, components, scenes;

    double numbers[BT_NUMBER_KEYS];
    bt_json *data;     /* every other key, and a registered type's own values */
    bt_json *defaults; /* what its onAwake set */
    uint64_t given;    /* a bit for each key that its definition gave */
    bool waking;       /* its onAwake is running */
    bool innate;       /* made by its parent's onAwake, and so never saved */
    int part;          /* which of the prefab's children it is, or -1 */
    uint32_t origin;   /* which of its scene file's objects it is, from 1, or 0 */
    /* Once it has outlasted the level that built it: its `origin` there, and which of the scene's
     * visits that was (scene/level.c). */
    uint32_t first_origin, visit;
    bt_handle class_id;

    uint64_t dirty, deferred; /* the second waits for a late part */
    uint64_t withheld;        /* see yielding.h */
    bt_link dirty_link, named, pooled, awaiting, deferring, filmed, unseen;
    bt_resources layers, coming; /* of its picture: shown, and to be shown once all are decoded */
    bool dimmed;                 /* for another character, who speaks */
    bool animated;       /* it has had an `animation` or `frames`, or was given to Animate */
    bt_handle placed_in; /* the camera that shows a root */
    bool lit;            /* the page is filtering its image */
    float dissolve; /* milliseconds over which its next change is shown; negative passes through
                       black */
    double shake[2];

    /* Its expressions: see player/screen. */
    bool expressive;         /* it has an `if`, a `bind` or a text that may have values */
    bool absent;             /* its `if` is not known to be true */
    bool veiled;             /* it is hidden until some pictures have come */
    bool introduced;         /* it has been bound before, or has been in view without that */
    uint32_t unknown_values; /* those that have yet to be worked out once */
    bt_json *filled;         /* its `text` and `alt` as they are read, where they have values */
    struct bt_bound *bound;
    bt_link binding;
};

/* Whether it has any of these bt_traits. */
static inline bool bt_has_trait(const bt_object *object, unsigned traits) {
    return object->traits & traits;
}

/* Whether its own `enabled` and `if` let it be seen. */
static inline bool bt_object_is_on(const bt_object *object) {
    return object->numbers[BT_KEY_ENABLED] != 0 && !object->absent;
}

/* Whether no `if` of its own or of its parents keeps it away. True for NULL. */
static inline bool bt_object_is_there(const bt_object *object) {
    while (object && !object->absent) object = object->parent;
    return !object;
}

/* The lowest layer of the picture that it shows, or NULL. */
static inline const bt_resource *bt_object_image(const bt_object *object) {
    return object->layers.count ? object->layers.at[0] : NULL;
}

typedef struct {
    bt_actor actor; /* owned by its object */
    bt_object *object;
    bt_json *values; /* with its "type" */
    bt_handle class_id;
    const butai_component_type *native;
    void *state;
    bool enabled, innate;
    bool removed; /* it is freed once its onRemoved has run */
} bt_component;

typedef struct {
    int mode; /* an index into bt_modes() */
    double color[3], density, start, end;
} bt_fog;

typedef struct {
    int mode;
    double color[3], sky[3], ground[3];
} bt_ambient;

/* The last stage of mounting that a scene has begun. */
typedef enum {
    BT_BUILT,
    BT_SCRIPTED,
    BT_POPULATED,
    BT_WOKEN,
    BT_ENTERED,
    BT_STARTING,
    BT_RUNNING,
} bt_phase;

/* The last stage of leaving that it has begun. */
typedef enum { BT_STAYING, BT_UNLOADING, BT_EXITED, BT_EMPTIED, BT_CLEARED } bt_departure;

struct bt_scene {
    bt_actor actor;   /* owned by its host object, by its parent, or by the world */
    bt_scene *parent; /* the scene that it sits inside */
    bt_object *host;
    bt_resource *definition, *level; /* held by the bundles, or by the parent's */
    bt_bundle bundle, level_bundle;
    uint32_t element; /* the glue's number for the page element that it is attached to, or 0 */
    bool attached, restored, quiet; /* `quiet` leaves its `dialogue` key alone */

    bt_phase phase;
    bt_departure departure;
    bool revealed, announced;
    uint32_t ticket; /* of the awaited hook that was last called */
    bool awaiting;   /* that hook's promise is pending */
    bt_hook awaited;
    double warn_at;
    bt_link walking;         /* in its parent's two lists below, or in the world's */
    bt_list asleep, awake;   /* nested scenes that the walk has yet to wake, and to start */
    bt_link attachment_link; /* in its parent's `attachments` */
    bt_list attachments;     /* what is being attached inside it, which its onStart waits for */
    bt_list in_elements;     /* scenes attached to elements inside it */

    int generation; /* counts its restarts and levels */
    bt_list roots, removed, spare;
    uint32_t count, removed_count;
    bt_table ids, pools;
    bt_list classes;

    BT_ARRAY(bt_object *) cameras; /* the declared ones */
    bt_object *default_camera;
    bt_fog fog;
    bt_ambient ambient;
    bool reframed, relit, deep; /* its cameras changed; its light changed; an object has a `z` */
    bt_link dirty_link;

    /* What the saved state needs of it. */
    bt_json *staged;       /* what the story has changed in it */
    bt_handle nameless;    /* the backdrop that some of those are on, if it has no id of its own */
    bt_json *script_state; /* its payload and its script's state, as last asked for or as loaded */
    bt_json *route;        /* the levels that it has been through: see scene/level.h */
    uint32_t carried;      /* a hash of the objects that it took out of the last of those */
    bool by_game;          /* a game in play attached it, and it ends with that game */
    bool script_loading;   /* that state came from a save, and is due before its onEnter */
    bool level_at_start;   /* its own start-up loaded its level */
    bool retracing;        /* an earlier visit of its route is being built, for what outlasts it */
    bool level_restored;   /* it was built with a saved level, which its start-up leaves alone */
};

/* Who gets one of the frame's hooks, in the order in which they started. */
typedef struct {
    BT_ARRAY(bt_actor *) members; /* NULL where one has left */
    BT_ARRAY(uint32_t) due;       /* each member's slot, or 0 while it is not active */
    uint32_t active, vacant;
} bt_roster;

typedef struct bt_world {
    bt_list scenes; /* those inside no other */
    bt_scene *current;
    uint32_t live; /* objects and scenes */
    bt_list walking;

    bt_list unstarted, arrivals;
    bt_roster scripted[BT_FRAME_HOOKS], native[BT_FRAME_HOOKS];

    bt_list dirty, dirty_scenes, awaiting, deferring;
    bt_list unseen;  /* the objects whose picture has changed, and has yet to be in view */
    bt_list filmed;  /* the objects whose `src` is a video, or has just been one */
    bt_list binding; /* the objects with expressions that are new, or have changed */
    bt_list veils;   /* see player/screen/veil.h */
    uint32_t arrivals_seen;
    bool painting; /* some camera may have a target */
    bool changed;  /* since such cameras last painted */

    bt_table classes;       /* the latest of each name, whichever scene registered it */
    bt_list shared_classes; /* the manager's own */
    bt_list old_classes;
    const butai_component_type *natives;
    bt_list on_load, on_unload;
    int callbacks; /* ever made */
} bt_world;

/* A manager.onSceneLoad() or onSceneUnload() callback, in a list of ascending order. */
typedef struct {
    bt_thing thing;
    double order;
    int serial; /* names it to a task, whose one handle is the scene's */
} bt_callback;
