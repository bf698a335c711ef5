/* The project's own code: the actions Level(scene) and Stock, the function luck(), and the state of
 * each scene's script, which is its stock. The page counts all the stock as its own state. */
#include "sim/sim.h"

#include <math.h>

void sim_define(sim *self) {
    CALL(DEFINE_TRANSITION, "'wipe'");
    CALL(DEFINE_TRANSITION, "'dissolve'");
    CALL(DEFINE_ACTION, "'Level'");
    CALL(DEFINE_ACTION, "'Stock'");
    CALL(DEFINE_FUNCTION, "'luck'");
    self->glue.states = cJSON_CreateObject();
    bt_json_set(self->glue.states, "stock", cJSON_CreateNumber(0));
}

glue_outcome sim_act(sim *self, bt_handle call) {
    sim_peer action = *sim_peer_of(self, call);
    if (!action.level) {
        sim_peer_of(self, action.scene)->stock++;
        bt_json *total = self->glue.states->child;
        assert(total);
        cJSON_SetNumberValue(total, total->valuedouble + 1);
        return (glue_outcome){.pending = sim_draw(self, 2) * 80};
    }
    /* A level that a script asks for has a deadline, so no request for it may be left hanging. */
    sim_end_outage(self, false);
    CALL(RETRY, " ");
    bt_handle request = CALL(LOAD_LEVEL, ID ", 's%c'", action.scene, action.level);
    if (!bt_find(self->glue.core, request, BT_REQUEST)) return (glue_outcome){0};
    sim_peer_of(self, request)->waiter = call;
    return (glue_outcome){.pending = INFINITY};
}

bt_json *sim_function(glue *runtime, const char *name, const bt_json *arguments) {
    (void)name;
    sim *self = (sim *)runtime;
    sim_call_back(self);
    if (sim_chance(self, self->faults.throwing)) return NULL;
    return cJSON_CreateNumber(fmod(bt_json_at(arguments, 0, 0) * 3 + 1, 7));
}

bt_json *sim_save_script(glue *runtime, bt_handle id) {
    sim *self = (sim *)runtime;
    sim_call_back(self);
    const bt_scene *scene = bt_find(runtime->core, id, BT_SCENE);
    const sim_peer *peer = sim_peer_of(self, id);
    bt_json *saved = cJSON_CreateObject();
    if (peer->payload) bt_json_set(saved, "payload", cJSON_CreateNumber(peer->payload));
    if (scene && scene->actor.scripted)
        bt_json_set(saved, "state", cJSON_CreateNumber(peer->stock));
    return saved;
}
