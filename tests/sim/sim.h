/* The simulator: one seed is one run of the scene core, under faults.
 *
 * It makes random calls, from outside and from within hooks, on a random project. Loads are slow,
 * fail and overtake each other; hooks throw and hang; the clock jumps; memory runs out. The audit
 * (support/audit.h) watches every step. Then the faults stop, and a switch must succeed. */
#pragma once

#include "support/glue.h"

enum { SIM_SCENES = 5, SIM_PREFABS = 2, SIM_KNOWN = 16 };

/* What a run keeps handles of, to make calls on. Many of them will have gone stale. */
typedef enum { SIM_SCENE, SIM_OBJECT, SIM_COMPONENT, SIM_OTHER, SIM_KINDS } sim_kind;

/* How often each fault strikes, in percent. Each seed has its own, and most are 0. */
typedef struct {
    unsigned slow, failing, broken_files, throwing, hanging, calling_back, jumping, starving;
} sim_faults;

typedef struct {
    glue glue;
    uint64_t random;
    sim_faults faults;
    int calls_left; /* for hooks, which could otherwise call each other for ever */
    uint64_t muted; /* a bit for each kind of call that this seed leaves out */
    bt_text project, scenes[SIM_SCENES], prefabs[SIM_PREFABS];
    bt_handle known[SIM_KINDS][SIM_KNOWN];
    uint32_t known_count[SIM_KINDS];
    bt_handle subject; /* whose hook is running */
    bt_handle last_switch;
    bool shown;
} sim;

/* A number below `bound`. */
unsigned sim_draw(sim *self, unsigned bound);
bool sim_chance(sim *self, unsigned percent);
#define SIM_PICK(self, ...)                                                                        \
    ((const char *[]){__VA_ARGS__})[sim_draw(self, BT_COUNT(((const char *[]){__VA_ARGS__})))]

/* files.c: the project, and the server that has it. */
void sim_write_files(sim *self);
void sim_free_files(sim *self);
/* Appends an object, with ' for ", that may nest the scenes and prefabs from those numbers on. */
void sim_write_object(sim *self, bt_text *text, unsigned scene, unsigned prefab, int levels);
glue_answer sim_serve(glue *server, bt_media media, const char *path);

/* user.c: the calls and the hooks. */
void sim_remember(sim *self, sim_kind kind, bt_handle id);
void sim_call(sim *self);
glue_outcome sim_run(glue *runtime, int code, bt_handle id, bt_hook hook);
const butai_component_type *sim_natives(void);
