/* The section "story": the machine, as yarn/machine/save.h describes it, and `renamed`. */
#include "director/director.h"
#include "load/definition.h"
#include "save/sections.h"
#include "save/story/renamed.h"
#include "yarn/machine/save.h"

bt_json *bt_story_capture(bt_core *core) {
    bt_wire wire = {0};
    bt_machine_save(core->director->story.machine, &wire);
    bt_json *story = bt_wire_to_json(&wire);
    bt_json_set(story, "renamed", bt_renames_followed(bt_project_key(core, "renamed")));
    return story;
}
