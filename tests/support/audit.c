#include "support/audit.h"

#include "base/limits.h"
#include "core/request.h"
#include "object/actor.h"
#include "object/instance.h"
#include "object/property.h"
#include "object/tree.h"
#include "scene/stage.h"
#include "sound/mixer.h"
#include "support/glue.h"
#include "view/camera.h"
#include "view/image.h"
#include "view/light.h"

#include <math.h>

/* What the glue knows of one handle. */
struct audit_peer {
    bt_handle id;
    audit_peer *older; /* in the same slot, and not yet forgotten */
    bool promised, settled;
    bool playing, on_page, is_scene;
    uint16_t hooks; /* a bit for each that has run */
    bt_handle parent, image;
    uint32_t placed; /* when it was appended to that parent */
    double x;
};

static audit_peer **place_of(audit *self, bt_handle id) {
    while (self->peers.count <= bt_slot_of(id)) BT_PUSH(self->peers, NULL);
    audit_peer **at = &self->peers.at[bt_slot_of(id)];
    while (*at && (*at)->id != id) at = &(*at)->older;
    return at;
}

static audit_peer *peer_of(audit *self, bt_handle id) {
    audit_peer **at = place_of(self, id);
    if (!*at) *at = bt_alloc(sizeof **at);
    (*at)->id = id;
    return *at;
}

static audit_peer *shown(audit *self, double id) {
    audit_peer *peer = peer_of(self, (bt_handle)id);
    REQUIRE(peer->on_page, "an effect names %.0f, which is not on the page", id);
    return peer;
}

static bool had(const audit_peer *peer, bt_hook hook) {
    return peer->hooks >> hook & 1;
}

static void forget(audit *self, bt_handle id) {
    audit_peer **at = place_of(self, id), *peer = *at;
    if (!peer) return;
    REQUIRE(peer->settled || !peer->promised, "the promise " ID " was never settled", id);
    REQUIRE(had(peer, BT_ON_ENTER) == had(peer, BT_ON_EXIT), "scene " ID " had no onExit", id);
    REQUIRE(!had(peer, BT_ON_ADDED), ID " had no onRemoved", id);
    if (self->current == id) self->current = 0;
    self->on_page -= peer->on_page;
    self->playing -= peer->playing;
    *at = peer->older;
    free(peer);
}

static void note_promise(audit *self, const bt_core *core, bt_handle id) {
    const bt_request *request = bt_find(core, id, BT_REQUEST);
    audit_peer *peer = request && request->promised ? peer_of(self, id) : NULL;
    if (!peer || peer->promised) return;
    peer->promised = true;
    self->unsettled++;
}

static void settle(audit *self, bt_handle id) {
    audit_peer *peer = peer_of(self, id);
    REQUIRE(!peer->settled, "the promise " ID " was settled twice", id);
    peer->settled = true;
    self->unsettled -= peer->promised;
}

static audit_peer *create(audit *self, bt_handle id) {
    audit_peer *peer = peer_of(self, id);
    REQUIRE(!peer->on_page, ID " was made twice", id);
    peer->on_page = true;
    self->on_page++;
    return peer;
}

static void require_loaded(const bt_core *core, double id) {
    const bt_resource *resource = bt_find(core, (bt_handle)id, BT_RESOURCE);
    REQUIRE(resource && resource->state == BT_READY, "%.0f is used before it has loaded", id);
}

static void place(audit *self, audit_peer *peer, bt_handle parent) {
    peer->parent = parent;
    peer->placed = ++self->placements;
}

void audit_message(audit *self, const bt_core *core, const glue_message *message) {
    const double *numbers = message->numbers;
    bt_handle id = message->id;
    switch (message->code) {
    case GLUE_REPLY: note_promise(self, core, id); break;
    case BT_DO_RESOLVE:
    case BT_DO_REJECT: settle(self, id); break;
    case BT_DO_FORGET: forget(self, id); break;
    case BT_DO_LOCK: self->locked = id; break;
    case BT_DO_CURTAIN: self->curtain = numbers[2]; break;
    case BT_DO_SCENE: create(self, id)->is_scene = true; break;
    case BT_DO_MOUNT:
        shown(self, numbers[0]);
        if (numbers[1] != 0) shown(self, numbers[1]);
        if (numbers[2] == 0) break;
        REQUIRE(!self->current || self->current == id, "two current scenes are on the page");
        self->current = id;
        break;
    case BT_DO_OBJECT:
        shown(self, numbers[1]);
        forget(self, (bt_handle)numbers[3]);
        create(self, id);
        break;
    case BT_DO_PLACE: place(self, shown(self, numbers[0]), shown(self, numbers[1])->id); break;
    case BT_DO_UNPLACE: place(self, shown(self, numbers[0]), 0); break;
    case BT_DO_POSE: shown(self, numbers[0])->x = numbers[1]; break;
    case BT_DO_IMAGE:
        shown(self, numbers[0])->image = (bt_handle)numbers[1];
        if (numbers[1] != 0) require_loaded(core, numbers[1]);
        break;
    case BT_DO_OVERLAY:
        shown(self, numbers[0]);
        if (numbers[2] != 0) require_loaded(core, numbers[2]);
        break;
    case BT_DO_MASK: require_loaded(core, numbers[1]); break;
    case BT_DO_FILM:
        if (numbers[5] != 0) require_loaded(core, numbers[5]);
        if (numbers[6] != 0) require_loaded(core, numbers[6]);
        REQUIRE(numbers[2] == 0 || !(core->paused || core->hidden), ID " plays in a pause", id);
        break;
    case BT_DO_SCREEN: require_loaded(core, numbers[1]); break;
    case BT_DO_PLAY:
        require_loaded(core, numbers[1]);
        REQUIRE(!peer_of(self, id)->playing, "the track " ID " was begun twice", id);
        self->playing += peer_of(self, id)->playing = true;
        break;
    case BT_DO_ANIMATE:
    case BT_DO_SHEET: shown(self, numbers[1]); break;
    case BT_DO_TUNE:
    case BT_DO_STOP: REQUIRE(peer_of(self, id)->playing, ID " is not playing", id); break;
    case BT_DO_REVEAL:
    case BT_DO_FREEZE:
    case BT_DO_PROPERTY:
    case BT_DO_LIGHT:
    case BT_DO_VIEW:
    case BT_DO_PAINT: shown(self, numbers[0]); break;
    default: break;
    }
}

static bool is_due_to_scene(const audit_peer *peer, bt_hook hook) {
    switch (hook) {
    case BT_FUNCTION: return !peer->hooks;
    case BT_ON_AWAKE: return had(peer, BT_FUNCTION) && !had(peer, hook);
    case BT_ON_ENTER: return had(peer, BT_ON_AWAKE) && !had(peer, hook);
    case BT_ON_RESTART: return !had(peer, BT_ON_EXIT);
    case BT_ON_CLEAR: return had(peer, BT_ON_AWAKE);
    case BT_ON_START:
    case BT_ON_EXIT: return had(peer, BT_ON_ENTER) && !had(peer, BT_ON_EXIT);
    default: return had(peer, BT_ON_START) && !had(peer, BT_ON_EXIT);
    }
}

static bool is_due_to_object(const audit_peer *peer, bt_hook hook) {
    switch (hook) {
    case BT_CONSTRUCTOR: return !peer->hooks;
    case BT_ON_AWAKE: return had(peer, BT_CONSTRUCTOR) && !had(peer, hook);
    case BT_ON_ADDED: return had(peer, BT_ON_AWAKE) && !had(peer, hook);
    case BT_ON_START: return had(peer, BT_ON_ADDED) && !had(peer, hook);
    case BT_ON_LEVEL_WAS_LOADED:
    case BT_ON_REMOVED: return had(peer, BT_ON_ADDED);
    default: return had(peer, BT_ON_START);
    }
}

void audit_hook(audit *self, const bt_core *core, bt_handle id, bt_hook hook) {
    const bt_actor *actor = bt_find(core, id, BT_ANY);
    REQUIRE(actor, "%s of " ID ", which has gone", bt_hook_name(hook), id);
    if (actor->thing.kind == BT_COMPONENT && !actor->scripted) return; /* it is written in C */
    audit_peer *peer = peer_of(self, id);
    REQUIRE(actor->thing.kind == BT_SCENE ? is_due_to_scene(peer, hook)
                                          : is_due_to_object(peer, hook),
            "%s of " ID " came out of order", bt_hook_name(hook), id);
    peer->hooks |= 1 << hook;
    /* It may be added again. */
    if (hook == BT_ON_REMOVED) peer->hooks &= ~(1 << BT_ON_ADDED | 1 << BT_ON_START);
}

/* Siblings are on the page in their order, under their parent or, for roots, a camera. */
static void check_order(audit *self, const bt_list *siblings) {
    const audit_peer *before = NULL;
    BT_EACH_INSIDE (const bt_object, object, *siblings) {
        const audit_peer *peer = peer_of(self, bt_id(object));
        REQUIRE(peer->parent, "the object " ID " is not on the page", peer->id);
        if (object->type == BT_TYPE_CAMERA) continue;
        const bt_object *holder = object->parent ? object->parent : bt_camera_showing(object);
        REQUIRE(peer->parent == (holder ? bt_id(holder) : bt_id(object->actor.scene)),
                "the object " ID " has another parent on the page", peer->id);
        REQUIRE(!before || before->parent != peer->parent || before->placed < peer->placed,
                "the object " ID " is out of order on the page", peer->id);
        before = peer;
    }
}

/* The core sends only what it thinks has changed, so this works the pose out afresh. */
static void check_pose(const audit_peer *peer, const bt_object *object) {
    double x = object->numbers[BT_KEY_X];
    if (object->numbers[BT_KEY_Z] != 0) {
        const bt_object *root = object;
        while (root->parent && root->type != BT_TYPE_CAMERA) root = root->parent;
        x = bt_camera_pose(root->type == BT_TYPE_CAMERA ? NULL : bt_camera_showing(root), object).x;
    }
    REQUIRE(peer->x == x || isnan(x), ID " is in the wrong place on the page", peer->id);
}

static void check_object(audit *self, const bt_object *object) {
    const audit_peer *peer = peer_of(self, bt_id(object));
    const bt_actor *around = object->parent ? &object->parent->actor : &object->actor.scene->actor;
    const char *id = bt_object_text(object, BT_KEY_ID);
    REQUIRE(object->presence == BT_LIVE, ID " is in the tree, but removed", peer->id);
    REQUIRE(object->depth <= BT_MAX_NESTING, ID " is %u levels deep", peer->id, object->depth);
    REQUIRE(object->actor.active ==
                (around->active && object->numbers[BT_KEY_ENABLED] != 0 && !object->absent),
            ID " is wrong about being active", peer->id);
    REQUIRE(!id || bt_tree_find(object->actor.scene, id), "'%s' cannot be found", id);
    REQUIRE(peer->image == bt_id(bt_object_image(object)), ID " shows the wrong image", peer->id);
    REQUIRE(!object->coming.count || !bt_image_has_come(object),
            ID " has yet to show an image that has loaded", peer->id);
    REQUIRE(object->lit == bt_light_reaches(object), ID " is wrongly lit", peer->id);
    if (object->type != BT_TYPE_CAMERA) check_pose(peer, object);
    check_order(self, &object->children);
}

typedef struct {
    audit *audit;
    uint32_t live;
} census;

static void check_scene(bt_core *core, bt_scene *scene, void *context) {
    census *work = context;
    REQUIRE(!scene->departure, "scene " ID " is half gone", bt_id(scene));
    uint32_t count = 0;
    for (bt_object *at = bt_tree_first(scene); at; at = bt_tree_next(at, NULL), count++)
        check_object(work->audit, at);
    REQUIRE(count == scene->count, "a scene counts %u of its %u objects", scene->count, count);
    check_order(work->audit, &scene->roots);
    work->live += count + 1;
    bt_each_nested(core, scene, check_scene, context);
}

void audit_rest(audit *self, bt_core *core) {
    census work = {self, 0};
    bt_each_nested(core, NULL, check_scene, &work);
    REQUIRE(work.live == core->world->live, "the world counts %u of its %u objects and scenes",
            core->world->live, work.live);
    /* An action's fade is left open to the click that ends it. */
    REQUIRE(self->locked || self->curtain == 0 || bt_find(core, core->stage->still, BT_REQUEST),
            "the stage takes input behind the curtain");
    BT_EACH_INSIDE (const bt_channel, channel, core->mixer->channels) {
        int playing = 0;
        BT_EACH_INSIDE (const bt_track, track, channel->thing.ties) playing += track->begun;
        REQUIRE(playing < 2 || bt_equal(channel->name, "sound"), "two tracks play on %s",
                channel->name);
    }
    REQUIRE(!self->current || self->current == bt_id(core->world->current),
            "the page shows a scene that is not the current one");
}

bool audit_is_scene(audit *self, bt_handle id) {
    const audit_peer *peer = *place_of(self, id);
    return peer && peer->is_scene;
}

void audit_free(audit *self) {
    BT_EACH (i, self->peers) {
        for (audit_peer *peer = self->peers.at[i], *older; peer; peer = older) {
            older = peer->older;
            free(peer);
        }
    }
    BT_FREE(self->peers);
}
