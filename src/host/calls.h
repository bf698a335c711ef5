/* The handlers of calls.def, and how they read their arguments. */
#pragma once

#include "core/request.h"
#include "host/host.h"

#define BT_CALL(name, function, signature) void bt_call_##function(bt_core *core, bt_call *call);
#include "host/calls.def"
#undef BT_CALL

/* The thing that an argument names, or NULL. */
void *bt_arg_thing(const bt_core *core, const bt_call *call, int index, bt_kind kind);
/* These fail the call and return NULL unless the argument can be used. */
bt_scene *bt_arg_scene(const bt_core *core, bt_call *call, int index);
bt_object *bt_arg_object(const bt_core *core, bt_call *call, int index);
bt_resource *bt_arg_definition(bt_core *core, bt_call *call, int index, const char *caller);

/* Replies with a thing's handle, or with 0 for NULL. */
void bt_reply_id(bt_call *call, const void *thing);
/* Replies with a request's handle, and notes that JavaScript will wait for it. Takes NULL. */
void bt_reply_promise(bt_call *call, void *request);
/* Replies with JSON, and frees it. */
void bt_reply_json(bt_call *call, bt_json *value);

/* Takes in the scripts' own values, as a list of [handle, values], before a scene is serialised. */
void bt_take_values(const bt_core *core, const bt_json *list);
