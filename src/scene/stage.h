/* The stage: the state of everything in this folder. */
#pragma once

#include "core/request.h"
#include "object/world.h"

/* What covers the stage during a fade. Its level runs from 0, open, to 1, closed. */
typedef struct {
    double from, to, began, ends;
    char color[8];
    bool moving;
} bt_curtain;

typedef enum { BT_SCRIPT_UNRUN, BT_SCRIPT_RUNNING, BT_SCRIPT_DONE } bt_script_state;

/* How the folders above this one hear of its scenes. */
typedef void bt_scene_news(bt_core *core, bt_scene *scene);
typedef struct {
    void (*opened)(bt_core *core); /* the project has been read */
    bt_scene_news *made;           /* it has no objects yet */
    bt_scene_news *shown;          /* it is the current one, and begins to fade in */
    bt_scene_news *running;        /* its onStart is over, and it is not quiet */
    bt_scene_news *mounted;        /* so is that of every scene in it */
} bt_stage_watcher;

typedef struct bt_stage {
    const bt_stage_watcher *watcher;
    bt_bundle project; /* its script, style and fonts */
    bt_script_state script;

    bt_handle switching, fallback, boot;
    uint32_t switches, redirects;
    bool skip_splash;

    char color[8]; /* behind every scene, as CSS has it: #0000 if it is transparent */
    bt_curtain curtain;
    double transition_ends; /* of a dissolve, a wipe or a slide; 0 while none runs */
    bt_handle still;        /* the request that holds the picture with no switch, or 0 */
    bool frozen;            /* a picture of the last scene is standing in for it */
    bool locked;
    double busy;          /* the progress that is shown, or -1 */
    bt_json *transitions; /* a map whose keys are their names */

    bt_list pins, guesses;
    bool save_data;

    double scheduled; /* when the glue's timer fires */
    bool framing;     /* the glue is asking for frames */
} bt_stage;

/* Whether the walk that mounts a scene is over. */
static inline bool bt_mounted(const bt_scene *scene) {
    return scene->phase == BT_RUNNING && !scene->walking.list;
}
