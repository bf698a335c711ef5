/* The section "steps": how the last pages of the history were left, so that Back works after a
 * load.
 *
 * It is a list, the newest first, with one item for each of those pages: null if there is no going
 * back to it, and else { "story", "follows", "actionsLeft" } and the sections of a step. Each holds
 * only how it differs from the one before it in the list, and the first how its story differs from
 * the save's. */
#include "save/entry.h"
#include "save/story/dialogue.h"
#include "scene/switch.h"
#include "yarn/machine/journal.h"
#include "yarn/machine/save.h"

/* `later` has the sections of the step after this one, and is given this one's. */
static bt_json *capture_step(const bt_director *d, const bt_page *page, uint32_t later_mark,
                             bt_json *later) {
    bt_wire wire = {0};
    bt_put(&wire, "{sbsis", "follows", page->follows, "actionsLeft", page->actions_left, "story");
    bt_machine_save_earlier(d->story.machine, page->mark, later_mark, &wire);
    bt_put(&wire, "}");
    bt_json *step = bt_wire_to_json(&wire), *stage = bt_page_stage(page);
    BT_JSON_EACH (section, stage) {
        if (bt_json_equal(section, bt_json_get(later, section->string))) continue;
        bt_json_set(step, section->string, bt_json_copy(section));
        bt_json_set(later, section->string, bt_json_copy(section));
    }
    cJSON_Delete(stage);
    return step;
}

bt_json *bt_steps_capture(bt_core *core) {
    const bt_director *d = core->director;
    bt_page_range pages = bt_saved_pages(d);
    bt_json *steps = cJSON_CreateArray(), *later = cJSON_CreateObject();
    uint32_t later_mark = BT_PRESENT, count = 0;
    for (uint32_t number = pages.last; number >= pages.first && count < BT_SAVED_STEPS; number--) {
        if (!bt_page_is_saved(d, number)) continue;
        const bt_page *page = bt_book_page(&d->book, number);
        count++;
        cJSON_AddItemToArray(steps, page->stage ? capture_step(d, page, later_mark, later)
                                                : cJSON_CreateNull());
        if (page->stage) later_mark = page->mark;
    }
    cJSON_Delete(later);
    return steps;
}

bool bt_step_keeps_scene(const bt_core *core, const bt_json *state, const bt_resource *definition) {
    const bt_scene *current = core->world->current;
    return current && !bt_switch_pending(core) &&
           bt_equal(current->definition->name, definition->name) &&
           bt_json_equal(current->definition->json, definition->json) &&
           bt_json_equal(
               bt_json_get(current->script_state, "payload"),
               bt_json_get(bt_entry_find(bt_json_get(state, "scripts"), current), "payload"));
}
