/* The chapters of a built story that a save needs: those of the nodes that it names. But if an
 * update has touched any of its places, or may have taken away one of its scenes, then finding the
 * way on means searching the whole story. */
#include "player/dialogue/chapters.h"
#include "player/dialogue/state.h"
#include "save/story/renamed.h"
#include "yarn/machine/place.h"

typedef struct {
    const bt_core *core;
    bt_chapter_list lacking;
    bool touched;
} reach;

static void note_place(reach *self, const bt_json *place, const char *node) {
    const bt_program *program = self->core->director->story.program;
    const bt_title *title = bt_table_get(&program->titles_by_name, node);
    if (!title || !title->chapter) {
        self->touched = self->touched || !bt_place_is_untouched(program, place);
        return;
    }
    BT_EACH (i, self->lacking)
        if (self->lacking.at[i] == title->chapter) return;
    BT_PUSH(self->lacking, title->chapter);
}

static bool is_known_scene(const bt_core *core, const char *name) {
    return bt_json_get(bt_project_key(core, "pictures"), name) ||
           bt_json_get(bt_project_key(core, "scenes"), name);
}

static void note(reach *self, const bt_json *value) {
    const char *node = bt_json_text(value, "node"), *scene = bt_json_text(value, "scene");
    if (node) note_place(self, value, node);
    if (scene && !is_known_scene(self->core, scene)) self->touched = true;
    BT_JSON_EACH (part, value) note(self, part);
}

static bool has_renames_due(const bt_core *core, const bt_json *save) {
    bt_json *marks = bt_renames_followed(bt_project_key(core, "renamed"));
    bool due = marks && !bt_json_equal(marks, bt_json_get(bt_json_get(save, "story"), "renamed"));
    cJSON_Delete(marks);
    return due;
}

bt_request *bt_dialogue_load_for(bt_core *core, bt_list *owner, const bt_json *save) {
    assert(bt_late_is_here(core, BT_OPENING));
    if (!bt_dialogue_of(core)->chapters) return NULL;
    reach self = {.core = core, .touched = has_renames_due(core, save)};
    note(&self, save);
    if (self.touched) BT_FREE(self.lacking);
    return self.touched || self.lacking.count ? bt_chapters_load(core, owner, self.lacking) : NULL;
}
