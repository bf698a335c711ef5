/* Components that write what happens to them into the scene's object "log". */
#include <butai/component.h>

#include <math.h>
#include <stdio.h>

typedef struct {
    double speed, turns;
} probe;

static butai_object log_object;

static void note(const char *word) {
    static char trace[4096];
    static int length;
    length += snprintf(trace + length, sizeof trace - (size_t)length, "%s ", word);
    butai_object_set_text(log_object, "text", trace);
}

#define HOOK(name)                                                                                 \
    static void on_##name(void *state, butai_object object) {                                      \
        (void)state;                                                                               \
        log_object = butai_object_find(object, "log");                                             \
        note(#name);                                                                               \
    }
#define FRAME_HOOK(name)                                                                           \
    static void on_##name(void *state, butai_object object, double dt) {                           \
        (void)state, (void)object, (void)dt;                                                       \
        note(#name);                                                                               \
    }

HOOK(awake)
HOOK(added)
HOOK(start)
HOOK(level)
HOOK(removed)
FRAME_HOOK(fixed)
FRAME_HOOK(late)

static void on_update(void *state, butai_object object, double dt) {
    probe *self = state;
    self->turns++;
    butai_object_set_number(object, "x", butai_object_number(object, "x") + self->speed * dt);
    note("update");
}

static void blunder(void *state, butai_object object) {
    (void)state;
    log_object = butai_object_find(object, "log");
    if (!butai_object_set_number(object, "x", NAN)) note("refused");
    if (!butai_object_set_text(object, "colour", "red")) note("refused");
    if (!butai_object_exists(butai_object_add(object, "{"))) note("refused");
    butai_object_remove(object);
    if (!butai_object_exists(object)) note("gone");
}

static void mourn(void *state, butai_object object) {
    (void)state;
    if (!butai_object_set_number(butai_object_find(object, "nobody"), "x", 1)) note("refused");
}

static void trap(void *state, butai_object object, double dt) {
    (void)state, (void)object, (void)dt;
    __builtin_trap();
}

const butai_component_type *butai_components(void) {
    static const butai_field fields[] = {
        {"speed", offsetof(probe, speed), 10}, {"turns", offsetof(probe, turns), 0}, {0}};
    static const butai_component_type types[] = {
        {.name = "Probe",
         .size = sizeof(probe),
         .fields = fields,
         .on_awake = on_awake,
         .on_added = on_added,
         .on_start = on_start,
         .on_fixed_update = on_fixed,
         .on_update = on_update,
         .on_late_update = on_late,
         .on_level_was_loaded = on_level,
         .on_removed = on_removed},
        {.name = "Trap", .on_update = trap},
        {.name = "Clumsy", .on_start = blunder, .on_removed = mourn},
        {0},
    };
    return types;
}
