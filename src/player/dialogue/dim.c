#include "player/dialogue/dim.h"

#include "director/box.h"
#include "load/definition.h"
#include "load/late.h"
#include "object/tree.h"
#include "player/dialogue/state.h"
#include "player/direction/cast.h"

/* By the source's speaker, as a translation may call them otherwise. */
void bt_dim_listen(bt_core *core) {
    assert(bt_late_is_here(core, BT_RARE));
    const bt_page *page = bt_book_page(&core->director->book, bt_box_line(core->director));
    bt_dialogue_of(core)->speaker = page ? bt_character_speaking(core, page->speaker) : NULL;
}

void bt_dim_follow(bt_core *core) {
    assert(bt_late_is_here(core, BT_RARE));
    const bt_json *level = bt_project_key(core, "dim"), *speaker = bt_dialogue_of(core)->speaker;
    const bt_scene *scene = core->world->current;
    if (!level || !scene) return;
    const bt_object *speaking = speaker ? bt_tree_find(scene, speaker->string) : NULL;
    bool is_on_stage = speaking && speaking->numbers[BT_KEY_ENABLED] != 0;
    BT_JSON_EACH (character, bt_project_key(core, "characters")) {
        bt_object *object = bt_tree_find(scene, character->string);
        bool dimmed = is_on_stage && character != speaker;
        if (!object || object->dimmed == dimmed) continue;
        object->dimmed = dimmed;
        core->world->changed = true;
        bt_emit_dim(core, bt_id(object), dimmed ? level->valuedouble : 1);
    }
}
