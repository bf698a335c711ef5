/* An object's keys, read and written. */
#pragma once

#include "object/world.h"

/* Fails with `state` unless the object can be changed. Takes NULL, for a stale handle. */
bool bt_object_usable(const bt_object *object, bt_error *error);

/* The value that it has been given, which the caller frees; NULL for none. */
bt_json *bt_object_get(const bt_object *object, bt_key key);
/* A key that is kept as JSON, borrowed; NULL for none. */
const bt_json *bt_object_value(const bt_object *object, bt_key key);
const char *bt_object_text(const bt_object *object, bt_key key);

/* Whether the object could take this value. */
bool bt_object_check(const bt_object *object, bt_key key, const bt_json *value, bt_error *error);
/* Checks the value first, and changes nothing if it is bad. NULL restores the default. */
bool bt_object_set(bt_core *core, bt_object *object, bt_key key, const bt_json *value,
                   bt_error *error);
/* The quick way for a number or a flag. False if bt_object_set() has to look at it. */
bool bt_object_try_number(bt_core *core, bt_object *object, bt_key key, double value);

/* These two trust the value. */
void bt_object_put(bt_core *core, bt_object *object, bt_key key, const bt_json *value);
void bt_object_put_number(bt_core *core, bt_object *object, bt_key key, double value);
