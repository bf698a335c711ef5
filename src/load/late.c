#include "load/late.h"

#include <math.h>

const char *bt_late_file(bt_part part) {
    static const char *const files[BT_PARTS] = {
        [BT_ACTING] = "butai-actions.js",          [BT_BASICS] = "butai-late.js",
        [BT_CINEMA] = "butai-cinema.js",           [BT_LAYOUT] = "butai-layout.js",
        [BT_OPENING] = "butai-story-load.js",      [BT_NUMERALS] = "butai-story-numerals.js",
        [BT_TABLES] = "butai-story-tables.js",     [BT_EXPRESSIONS] = "butai-story-screens.js",
        [BT_LASTING] = "butai-story-lasting.js",   [BT_RARE] = "butai-story-rare.js",
        [BT_CHAPTERS] = "butai-story-chapters.js",
    };
    return files[part];
}

static bt_resource *entry(bt_core *core, bt_part part) {
    return bt_resource_at(core, BT_MEDIA_LATE, bt_late_file(part));
}

void bt_late_expect(bt_core *core, bt_part part) {
    core->loader->late[part] = entry(core, part);
}

void bt_late_expect_with(bt_core *core, bt_part part, bt_part other) {
    core->loader->late[part] = core->loader->late[other];
}

bool bt_late_is_here(const bt_core *core, bt_part part) {
    return !core->loader->late[part] || core->loader->late[part]->state == BT_READY;
}

bt_resource *bt_late_code(bt_core *core, bt_part part) {
    if (core->loader->late[part]) return core->loader->late[part];
    bt_resource *code = entry(core, part);
    bt_resource_enter(core, code, BT_READY);
    return code;
}

void bt_late_want(bt_core *core, bt_part part) {
    if (bt_late_is_here(core, part) || core->loader->wanted[part]) return;
    core->loader->wanted[part] = true;
    bt_resource_hold(core, core->loader->late[part], true);
}

bool bt_late_await(bt_core *core, bt_part part, bt_bundle *wait) {
    if (bt_late_is_here(core, part)) return true;
    if (!wait->root) bt_bundle_open(core, wait, bt_late_code(core, part), BT_SHALLOW);
    wait->deadline = INFINITY;
    return bt_bundle_await(core, wait);
}

typedef struct {
    bt_request request;
    bt_part part;
    bt_bundle code;
} loading;

static bool poll(bt_core *core, void *request) {
    loading *self = request;
    if (!bt_late_await(core, self->part, &self->code)) return false;
    if (self->code.error.code) return bt_reject(core, self, &self->code.error);
    return bt_resolve(core, self, NULL);
}

static void release(bt_core *core, void *request) {
    bt_bundle_close(core, &((loading *)request)->code);
}

bt_request *bt_late_load(bt_core *core, bt_list *owner, bt_part part) {
    if (bt_late_is_here(core, part)) return NULL;
    loading *self = bt_request_new(core, sizeof *self, owner, poll, release);
    self->part = part;
    self->request.files = &self->code;
    bt_late_await(core, part, &self->code);
    return &self->request;
}
