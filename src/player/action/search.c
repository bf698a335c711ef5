/* Finds the object that an action names. */
#include "base/suggest.h"
#include "load/late.h"
#include "object/instance.h"
#include "object/tree.h"
#include "player/action/act.h"

typedef struct {
    bt_suggestion id;
    bt_object *found;
} search;

static void search_scene(bt_core *core, bt_scene *scene, void *context) {
    search *work = context;
    if (!work->found && !scene->departure) work->found = bt_tree_find(scene, work->id.wrong);
    for (uint32_t i = 0; !work->found && i < scene->ids.capacity; i++)
        if (scene->ids.slots[i].key) bt_suggest(&work->id, scene->ids.slots[i].key);
    if (!work->found) bt_each_nested(core, scene, search_scene, context);
}

bt_object *bt_act_find(const bt_act *act, const char *id) {
    assert(bt_late_is_here(act->core, BT_ACTING));
    search work = {{.wrong = id}, NULL};
    if (act->scene) search_scene(act->core, act->scene, &work);
    if (!work.found) bt_each_nested(act->core, NULL, search_scene, &work);
    if (work.found) return work.found;
    bt_fail(act->error, BT_NOT_FOUND, "no object '%s'", id);
    bt_error_mend(act->error, &work.id, "Show it first, or give one that id");
    return NULL;
}
