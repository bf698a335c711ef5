/* A component that uses every hook and every call, and writes what it finds into the object "log".
 */
#include <butai/component.h>
#include <butai/object.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool move_by(butai_object object, double step);

enum { LOG_SIZE = 512 };

typedef struct {
    double step;
    double moves;
    char *words;
    butai_object log;
} tally;

/* Adds a word, unless it is there already. */
static void note(tally *self, const char *word) {
    if (strstr(self->words, word)) return;
    size_t length = strlen(self->words);
    snprintf(self->words + length, LOG_SIZE - length, "%s ", word);
    butai_object_set_text(self->log, "text", self->words);
}

static void on_awake(void *state, butai_object object) {
    tally *self = state;
    self->words = calloc(LOG_SIZE, 1);
    self->log = butai_object_find(object, "log");
    note(self, "awake");
}

static void on_added(void *state, butai_object object) {
    if (butai_object_number(object, "enabled") == 1) note(state, "added");
}

static void on_start(void *state, butai_object object) {
    note(state, "start");
    butai_object spark = butai_object_add(object, "{\"type\": \"text\", \"id\": \"spark\"}");
    if (butai_object_set_text(spark, "text", "灯り")) note(state, "made");
    butai_object brief = butai_object_add(object, "{\"id\": \"brief\"}");
    butai_object_remove(brief);
    if (!butai_object_exists(brief)) note(state, "gone");
    if (isnan(butai_object_number(butai_object_find(object, "nobody"), "x"))) note(state, "nobody");
    if (!butai_object_set_number(object, "no such key", 1)) note(state, "refused");
}

static void on_level_was_loaded(void *state, butai_object object) {
    if (butai_object_exists(object)) note(state, "level");
}

static void on_fixed_update(void *state, butai_object object, double dt) {
    if (butai_object_exists(object) && fabs(dt - 1.0 / 60) < 1e-6) note(state, "fixed");
}

static void on_update(void *state, butai_object object, double dt) {
    tally *self = state;
    if (dt <= 0 || self->moves >= 3 || !strstr(self->words, "fixed")) return;
    if (move_by(object, self->step)) self->moves++;
    note(self, "update");
}

static void on_late_update(void *state, butai_object object, double dt) {
    if (dt > 0 && butai_object_number(object, "x") > 0) note(state, "late");
}

static void on_removed(void *state, butai_object object) {
    (void)object;
    tally *self = state;
    note(self, "removed");
    free(self->words);
}

const butai_component_type *butai_components(void) {
    static const butai_field fields[] = {
        {"step", offsetof(tally, step), 2},
        {.name = "moves", .offset = offsetof(tally, moves), .initial = 0},
        {0},
    };
    static const butai_component_type types[] = {
        {.name = "Tally",
         .size = sizeof(tally),
         .fields = fields,
         .on_awake = on_awake,
         .on_added = on_added,
         .on_start = on_start,
         .on_fixed_update = on_fixed_update,
         .on_update = on_update,
         .on_late_update = on_late_update,
         .on_level_was_loaded = on_level_was_loaded,
         .on_removed = on_removed},
        {0},
    };
    return types;
}
