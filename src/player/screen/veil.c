#include "player/screen/veil.h"

#include "object/tree.h"

typedef struct {
    bt_thing thing; /* a tie of the object */
    bt_object *object;
    bt_link link; /* in the world's */
    bool whole_scene;
    double deadline;
} veil;

/* Returns whether that was a change. */
static bool draw(bt_core *core, bt_object *object, bool drawn) {
    if (object->veiled == drawn) return false;
    object->veiled = drawn;
    bt_object_touch(core, object, BT_BIT(BT_KEY_ENABLED));
    return true;
}

static void release(bt_core *core, void *thing) {
    veil *self = thing;
    bt_list_remove(&self->link);
    draw(core, self->object, false);
}

static veil *veil_of(bt_core *core, bt_object *object) {
    BT_EACH_INSIDE (bt_thing, tie, object->actor.thing.ties)
        if (tie->release == release) return (veil *)tie;
    veil *self = bt_thing_new(core, sizeof *self, BT_BINDING, &object->actor.thing.ties, release);
    self->object = object;
    self->deadline = core->now + core->loader->timeout;
    bt_list_append(&core->world->veils, &self->link, self);
    return self;
}

void bt_veil_object(bt_core *core, bt_object *object) {
    veil_of(core, object);
}

void bt_veil_scene(bt_core *core, bt_scene *scene) {
    BT_EACH_INSIDE (bt_object, root, scene->roots)
        if (root->origin && root->numbers[BT_KEY_PERSISTENT] == 0)
            veil_of(core, root)->whole_scene = true;
}

/* Any other picture has been waited for with its scene. */
static bool depends_on_expression(const bt_object *object) {
    while (object && !object->expressive) object = object->parent;
    return object;
}

static bool lacks_picture(const bt_object *object) {
    BT_EACH (i, object->coming)
        if (!bt_resource_settled(object->coming.at[i])) return depends_on_expression(object);
    return false;
}

/* Of an object and its children, or with NULL of the whole scene. */
static bool lacks_anything(const bt_scene *scene, const bt_object *top) {
    for (const bt_object *at = top ? top : bt_tree_first(scene); at; at = bt_tree_next(at, top))
        if (at->unknown_values || lacks_picture(at)) return true;
    return false;
}

bool bt_veils_run(bt_core *core) {
    bool moved = false, scene_lacks = false;
    const bt_scene *searched = NULL;
    BT_LIST_EACH (veil, self, core->world->veils, link) {
        const bt_scene *scene = self->object->actor.scene;
        if (self->whole_scene && scene != searched) {
            searched = scene;
            scene_lacks = lacks_anything(scene, NULL);
        }
        bool lacks = self->whole_scene ? scene_lacks : lacks_anything(scene, self->object);
        if (lacks && !bt_due(core, self->deadline)) {
            moved |= draw(core, self->object, scene->revealed);
        } else {
            bt_thing_free(core, self);
            moved = true;
        }
    }
    return moved;
}
