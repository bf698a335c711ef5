/* Rooms: the buttons of a story that explores, and the reader's presses on them. */
#include "sim/sim.h"

#include "director/director.h"
#include "object/instance.h"
#include "object/property.h"
#include "object/tree.h"
#include "player/rooms/hotspots.h"

enum { MOST_FOUND = 16 };

static const char *assignment(sim *self) {
    return SIM_PICK(self, "[Set($n, $n + 1)]", "[Set($flag, not $flag)][Set($n, luck($n))]",
                    "[Set($n, dice(3))]", "[Set($flag, $rich)]",
                    "[Set($name, string($n))][Set($n, 6 / ($n - 2))]");
}

/* Its id tells its kind: a `way` moves the story at once, a `thing` begins with a Set, and a `door`
 * changes the stage. */
static void write_button(bt_text *text, const char *kind, const char *first, const char *second) {
    bt_text_format(text, "{'type':'button','id':'%s','action':'%s%s'},", kind, first, second);
}

void sim_write_room(sim *self, bt_text *text) {
    for (unsigned left = sim_draw(self, 3); left--;)
        write_button(text, "way", sim_chance(self, 30) ? assignment(self) : "",
                     SIM_PICK(self, "[Detour(Spot)]", "[Detour(Spot)]", "[Detour(Aside)]",
                              "[Detour(N2)]", "[Resume]"));
    write_button(text, "thing", assignment(self),
                 SIM_PICK(self, "", "", "[Show(mira, smile)]", "[Stock]", "[Jump(N1)]"));
    write_button(text, "door",
                 SIM_PICK(self, "[SwitchScene(s1)]", "[SwitchScene(s2)]", "[AttachScene(s3)]",
                          "[DetachScene(s3)]", "[Background(red)]", "[Camera(40, 0, 2)]"),
                 sim_chance(self, 30) ? assignment(self) : "");
}

typedef struct {
    const char *kind;
    const bt_object *buttons[MOST_FOUND];
    unsigned count;
} search;

static void find_buttons(bt_core *core, bt_scene *scene, void *context) {
    search *found = context;
    for (const bt_object *at = bt_tree_first(scene); at; at = bt_tree_next(at, NULL))
        if (bt_equal(bt_object_text(at, BT_KEY_ID), found->kind) && found->count < MOST_FOUND)
            found->buttons[found->count++] = at;
    bt_each_nested(core, scene, find_buttons, context);
}

bool sim_press_in_room(sim *self, const char *kind, unsigned detail) {
    bt_core *core = self->glue.core;
    search found = {.kind = kind};
    if (core->world->current) find_buttons(core, core->world->current, &found);
    if (!found.count) return false;
    CALL(CLICK, ID, bt_id(found.buttons[detail % found.count]));
    return true;
}

bool sim_is_exploring(const sim *self) {
    return self->glue.core->director->phase == BT_EXPLORING;
}

void sim_leave_wait(sim *self, unsigned detail) {
    if (detail % 4 == 0 || !sim_press_in_room(self, "way", detail / 4))
        CALL(PERFORM, "'[Resume]', false");
}
