/* Checks and loads the section "story", which story.c writes. */
#include "director/flow.h"
#include "save/sections.h"
#include "save/story/renamed.h"
#include "yarn/machine/save.h"

/* A save that is imported is stored with the names that it came with. */
bool bt_story_verify(bt_core *core, const bt_json *saved, bt_error *error) {
    assert(bt_late_is_here(core, BT_OPENING));
    bt_machine *spare = bt_machine_new(core->director->story.program, 0);
    bt_error warning = {0};
    bt_json *story = bt_json_copy(saved);
    bt_renames_catch_up(core, story, story);
    bool fits = bt_machine_load(spare, story, &warning, error);
    cJSON_Delete(story);
    bt_error_clear(&warning);
    bt_machine_free(spare);
    return fits;
}

/* A save from before the project had a story has no such section. */
void bt_story_apply(bt_core *core, bt_json *saved) {
    assert(bt_late_is_here(core, BT_OPENING));
    bt_director *d = core->director;
    bt_machine *machine = d->story.machine;
    bt_error_clear(&d->warning);
    if (saved)
        bt_machine_load(machine, saved, &d->warning, &d->error);
    else
        bt_machine_reset(machine, machine->now.random, &d->error);
    if (core->saver->inherit) core->saver->inherit(core, bt_json_get(saved, "variables"));
    if (d->warning.code) bt_announce(d, BT_NOTE_WARNING);
    bt_flow_clear(d);
}
