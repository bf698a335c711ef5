/* An arrival: a scene that is loading, to be mounted inside or beside another once it is here. */
#pragma once

#include "scene/stage.h"

/* All zero is the stage. */
typedef struct {
    bt_scene *scene;  /* that the target is inside */
    bt_object *host;  /* that the target is, or is inside */
    uint32_t element; /* the glue's number for the target, if it is an element */
} bt_target;

typedef struct {
    bool persistent;
    bool by_game; /* it ends with the game in play */
    bool quiet;   /* its `dialogue` key is left alone */
} bt_attach_options;

typedef struct bt_arriving bt_arriving;

struct bt_arriving {
    bt_request request; /* a tie of its target, so that the target outlives it */
    bt_bundle bundle;
    bt_target target;
    bt_link link; /* in the `attachments` of the scene whose onStart waits for it */
    void (*mount)(bt_core *core, bt_arriving *arriving); /* which sets `scene` */
    bt_handle scene;

    /* Its maker may set these. */
    bool attached; /* it is not the scene of a `scene` object */
    bt_attach_options options;
    bool late;    /* it missed the deadline of its switch, and comes whenever it can */
    bool existed; /* `scene` is an earlier attachment, whose own hook may be the one asking */
};

/* It resolves to the scene's handle once that has started. If `awaited`, the onStart of the
 * target's scene waits for it. */
bt_arriving *bt_arriving_new(bt_core *core, bt_resource *definition, bt_target target, bool awaited,
                             void (*mount)(bt_core *, bt_arriving *));
/* NULL for any other kind of request. */
bt_arriving *bt_arriving_of(bt_request *request);
