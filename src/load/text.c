#include "load/text.h"

#include "load/bundle.h"

typedef struct {
    bt_request request;
    bt_bundle bundle;
} reading;

static void write_handle(bt_wire *wire, void *request) {
    bt_put(wire, "h", bt_id(((reading *)request)->bundle.root));
}

static bool poll(bt_core *core, void *request) {
    reading *self = request;
    const bt_resource *file = self->bundle.root;
    if (!bt_resource_settled(file)) return false;
    if (file->state == BT_READY) return bt_resolve(core, self, write_handle);
    bt_error_copy(&self->bundle.error, &file->error);
    return bt_reject(core, self, &self->bundle.error);
}

static void release(bt_core *core, void *request) {
    bt_bundle_close(core, &((reading *)request)->bundle);
}

bt_request *bt_load_text(bt_core *core, const char *path) {
    reading *self = bt_request_new(core, sizeof *self, &core->ties, poll, release);
    bt_bundle_open(core, &self->bundle, bt_resource_at(core, BT_MEDIA_TEXT, path), BT_SHALLOW);
    return &self->request;
}
