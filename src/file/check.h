/* Holds JSON to the schema, and lists what it needs loaded.
 *
 * Files, definitions made in code, options and single properties all pass through here, so what
 * lies beyond it trusts every value's shape. */
#pragma once

#include "file/schema.h"

/* Something that a value names. */
typedef struct {
    const bt_json *node; /* the name or path; a list of sounds to choose from; a font's map */
    bt_media media;      /* LATE for any value that needs the cinema */
    bool named;          /* `node` names a scene or a prefab, which is built with this one */
    bool music;          /* a sound that is streamed, whatever its length */
    bool conditional;    /* it lies under an `if` */
    uint32_t depth;      /* of the object that holds it */
} bt_mention;

typedef struct {
    /* Given. */
    const char *file; /* or the call, for a value that came from code */
    const char *text; /* the file's text, which gives lines and columns; may be NULL */
    bt_type type;     /* for a lone property, the type of its object */
    bool expanded;    /* its prefabs have been applied, so that nothing in it is an override */
    bool unyielding;  /* no class has the name of a type with the trait BT_YIELDS */
    bool defining;    /* it is a definition, whose texts are marked: see template.h */
    const bt_rule *const *saved_rules; /* for a saved state: bt_saved_rules() */
    bt_error *error;

    /* Found. `mentions` point into the JSON, and the caller frees the array. */
    BT_ARRAY(bt_mention) mentions;
    uint32_t objects, height;
    bool laid_out;          /* an object has a key that waits for butai-layout.js */
    bool bound;             /* an object has an `if` or a `bind` */
    bool templated;         /* a text has been marked */
    const bt_json *culprit; /* what a failure was blamed on */

    /* The walk's own. */
    const bt_json *root;
    uint32_t depth;
    bool overriding, music, conditional;
} bt_check;

/* Fails on the first fault, with the place and the mend. Changes no value in `value`. */
bool bt_check_value(bt_check *check, const bt_json *value, bt_shape shape);
/* Checks a value from code, for which NULL is fine. `what` begins the message. */
bool bt_check_argument(const char *what, const bt_json *value, bt_shape shape, bt_error *error);

/* Puts the file, the line and the key of `node` before the message of check->error. */
bool bt_check_blame(bt_check *check, const bt_json *node);

/* Fails with `limit` for a canvas that some browser would leave blank. */
bool bt_check_canvas(double width, double height, bt_error *error);
