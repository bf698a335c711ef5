/* What is known to be on the stage at a point of the story, whichever way the player came.
 *
 * A `show` says less than its effect: it keeps the place and the attributes of what is there, and
 * Butai remembers of a hidden sprite what Ren'Py forgets. Each number here is NAN if unknown. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Ren'Py's transform properties. Positions are in pixels, and anchors are shares. */
typedef enum {
    RPY_XPOS,
    RPY_YPOS,
    RPY_XANCHOR,
    RPY_YANCHOR,
    RPY_XOFFSET,
    RPY_YOFFSET,
    RPY_XZOOM,
    RPY_YZOOM,
    RPY_ZOOM,
    RPY_ALPHA,
    RPY_ROTATE,
    RPY_BLUR,
    RPY_BRIGHTNESS, /* these two are of its matrixcolor */
    RPY_SATURATION,
    RPY_PROPERTIES
} rpy_property;
typedef struct {
    double of[RPY_PROPERTIES];
} rpy_pose;

/* Butai's keys. */
typedef enum {
    RPY_X,
    RPY_Y,
    RPY_SCALE,
    RPY_ROTATION,
    RPY_OPACITY,
    RPY_BLURRED,
    RPY_BRIGHTENED,
    RPY_SATURATED,
    RPY_FLIP,
    RPY_KEYS
} rpy_key;
typedef struct {
    double of[RPY_KEYS];
} rpy_keys;

typedef enum { RPY_SHOWN, RPY_HIDDEN, RPY_EITHER } rpy_presence;

typedef struct {
    const struct rpy_tag *tag;
    const struct rpy_image *image; /* NULL if unknown */
    rpy_presence presence;
    bool is_animated;   /* may be */
    const char *filter; /* the rest of its matrixcolor; NULL for none, or if unknown */
    bool knows_filter;
    double zorder;
    double leaving; /* the seconds of its `on hide` */
    rpy_pose pose;
    rpy_keys keys;
} rpy_sprite;

typedef enum { RPY_ANY_BOX, RPY_DEFAULT_BOX, RPY_NVL_BOX } rpy_box;

enum { RPY_MOST_SPRITES = 10 };

/* Zeroed, it is of a point that no way has led to yet. */
typedef struct {
    bool is_reached;
    bool is_open; /* there may be other sprites than these */
    rpy_box box;
    const struct rpy_tag *backdrop; /* NULL if none, or unknown */
    bool is_bare;                   /* it is known to have none */
    bool has_view;                  /* that is known */
    bool has_layer;                 /* it may be of `show layer` */
    rpy_pose view;                  /* of the whole stage */
    uint32_t count;
    rpy_sprite sprites[RPY_MOST_SPRITES];
} rpy_stage;

/* Leaves nothing else known. */
void rpy_stage_forget(rpy_stage *stage, rpy_box box, bool is_reached);
/* Keeps in `into` only what holds for both. Returns whether that is a change. */
bool rpy_stage_join(rpy_stage *into, const rpy_stage *other);

/* NULL if it is not among the sprites. */
const rpy_sprite *rpy_stage_find(const rpy_stage *stage, const struct rpy_tag *tag);
void rpy_stage_put(rpy_stage *stage, const rpy_sprite *sprite);
rpy_sprite rpy_unknown_sprite(const struct rpy_tag *tag);
