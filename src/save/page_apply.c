/* Applies the section "page", which page.c captures. A new game does so too, with no late code. */
#include "save/sections.h"

void bt_page_apply(bt_core *core, bt_json *saved) {
    cJSON_Delete(core->saver->page);
    core->saver->page = bt_json_copy(saved);
    bt_emit_load_states(core, saved);
}
