/* The exports of a module that plays. The last four are what a frame calls once an object or more
 * often, so they pass plain numbers. */
#include "host/host.h"
#include "load/late.h"
#include "object/property.h"
#include "wasm/exports.h"

#include <math.h>

static bt_core *core;

__attribute__((constructor)) static void initialise(void) {
    core = bt_host_new(butai_components());
    bt_late_expect(core, BT_CINEMA);
    bt_late_expect(core, BT_LAYOUT);
    if (!core->director) return;
    bt_late_expect(core, BT_OPENING);
    bt_late_expect(core, BT_LASTING);
    bt_late_expect(core, BT_NUMERALS);
    bt_late_expect(core, BT_RARE);
    bt_late_expect(core, BT_TABLES);
    bt_late_expect(core, BT_EXPRESSIONS);
#ifndef BT_LEAN /* whose story is always a built one */
    bt_late_expect(core, BT_CHAPTERS);
#endif
}

void bt_module_call(int code, double now, bt_call *call) {
    bt_host_call(core, code, now, call);
}

BT_EXPORT(depth) uint32_t bt_export_depth(void) {
    return bt_agenda_depth(core);
}

BT_EXPORT(pull) const uint8_t *bt_export_pull(int floor) {
    return bt_host_pull(core, floor);
}

BT_EXPORT(frame) void bt_export_frame(double now) {
    bt_host_frame(core, now);
}

/* The slots of the scripts that are due a frame's hook; 0 for one that is not. */
BT_EXPORT(roster) const uint32_t *bt_export_roster(bt_hook hook) {
    return core->world->scripted[hook].due.at;
}

/* NaN sends the glue to the GET call, which can say more. */
BT_EXPORT(get) double bt_export_get(double handle, bt_key key) {
    const bt_object *object = bt_find(core, (bt_handle)handle, BT_OBJECT);
    return object ? object->numbers[key] : NAN;
}

/* False sends the glue to the SET call. */
BT_EXPORT(set) bool bt_export_set(double handle, bt_key key, double value) {
    return bt_object_try_number(core, bt_find(core, (bt_handle)handle, BT_OBJECT), key, value);
}
