/* Two components: a Swarm adds fireflies to the scene, and each of those has a Wander. */
#include <butai/component.h>

#include <math.h>
#include <stdio.h>

typedef struct {
    double radius, speed, phase; /* from the scene file */
    double home_x, home_y;
} wander;

static void wander_start(void *state, butai_object object) {
    wander *self = state;
    self->home_x = butai_object_number(object, "x");
    self->home_y = butai_object_number(object, "y");
}

static void wander_update(void *state, butai_object object, double dt) {
    wander *self = state;
    self->phase += self->speed * dt;
    butai_object_set_number(object, "x", self->home_x + self->radius * sin(self->phase));
    butai_object_set_number(object, "y", self->home_y + self->radius * sin(self->phase * 1.7) / 2);
    butai_object_set_number(object, "opacity", 0.55 + 0.45 * sin(self->phase * 4));
}

static const butai_field wander_fields[] = {
    {"radius", offsetof(wander, radius), 120},
    {"speed", offsetof(wander, speed), 0.4},
    {"phase", offsetof(wander, phase), 0},
    {0},
};

typedef struct {
    double count;
} swarm;

static void swarm_start(void *state, butai_object object) {
    const swarm *self = state;
    char text[256];
    int added = 0;
    for (; added < self->count; added++) {
        /* A sunflower's spiral spreads them evenly. */
        double angle = added * 2.39996, reach = sqrt(added / self->count);
        snprintf(text, sizeof text,
                 "{\"class\": \"firefly\", \"x\": %.0f, \"y\": %.0f, \"dontSave\": true,"
                 " \"components\": [{\"type\": \"Wander\", \"phase\": %d}]}",
                 960 + 900 * reach * cos(angle), 560 + 400 * reach * sin(angle), added);
        if (!butai_object_exists(butai_object_add(object, text))) break;
    }
    snprintf(text, sizeof text, "%d fireflies, moved by C", added);
    butai_object_set_text(butai_object_find(object, "caption"), "text", text);
}

static const butai_field swarm_fields[] = {{"count", offsetof(swarm, count), 10}, {0}};

const butai_component_type *butai_components(void) {
    static const butai_component_type types[] = {
        {.name = "Wander",
         .size = sizeof(wander),
         .fields = wander_fields,
         .on_start = wander_start,
         .on_update = wander_update},
        {.name = "Swarm", .size = sizeof(swarm), .fields = swarm_fields, .on_start = swarm_start},
        {0},
    };
    return types;
}
