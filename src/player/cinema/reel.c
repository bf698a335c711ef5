#include "player/cinema/reel.h"

#include "load/late.h"
#include "object/property.h"
#include "object/tree.h"
#include "player/cinema/film.h"
#include "player/cinema/screening.h"
#include "view/image.h"

/* A tie of its object. */
typedef struct {
    bt_thing thing;
    bt_resource *poster, *captions;
    bt_handle stand_in; /* the poster that the object shows for want of its video */
    bt_film told;
} reel;

static void release(bt_core *core, void *thing) {
    reel *self = thing;
    bt_resource_release(core, self->poster, true);
    bt_resource_release(core, self->captions, true);
}

static reel *reel_of(bt_core *core, bt_object *object) {
    bt_list *ties = &object->actor.thing.ties;
    BT_EACH_INSIDE (reel, tie, *ties)
        if (tie->thing.kind == BT_REEL) return tie;
    return bt_thing_new(core, sizeof(reel), BT_REEL, ties, release);
}

/* Holds the file that a key names. Gives its handle once it has loaded, and until then 0. */
static bt_handle hold(bt_core *core, bt_resource **held, const bt_object *object, bt_key key,
                      bt_media media) {
    const char *path = bt_object_text(object, key);
    bt_resource *file = path ? bt_resource_at(core, media, path) : NULL;
    if (file != *held) {
        bt_resource_release(core, *held, true);
        *held = bt_resource_hold(core, file, true);
    }
    return file && file->state == BT_READY ? bt_id(file) : 0;
}

/* The video then replaces it, as it would any picture. */
static void show_poster(bt_core *core, reel *self, bt_object *object) {
    bt_handle shown = bt_id(bt_object_image(object));
    if (shown != self->stand_in && shown) return;
    self->stand_in = bt_id(self->poster);
    if (shown == self->stand_in) return;
    bt_resources_release(core, &object->layers);
    BT_PUSH(object->layers, bt_resource_hold(core, self->poster, true));
    bt_emit_image(core, bt_id(object), self->stand_in);
    bt_object_touch(core, object, BT_BIT(BT_DIRTY_LIGHT));
}

static void run(bt_core *core, bt_object *object, bool covered) {
    reel *self = reel_of(core, object);
    const bt_resource *picture = bt_object_image(object);
    bt_film film = {.video = picture && picture->media == BT_MEDIA_VIDEO ? bt_id(picture) : 0};
    bool is_gone = object->presence == BT_REMOVED || !bt_object_is_there(object);
    if (is_gone || !(film.video || bt_image_is_video(object))) {
        bt_list_remove(&object->filmed);
        bt_thing_free(core, self);
        return;
    }
    film.poster = hold(core, &self->poster, object, BT_KEY_POSTER, BT_MEDIA_IMAGE);
    film.captions = hold(core, &self->captions, object, BT_KEY_CAPTIONS, BT_MEDIA_CAPTIONS);
    if (film.poster && !film.video) show_poster(core, self, object);
    film.shown = object->actor.active;
    film.playing = film.shown && object->actor.scene->revealed && !covered;
    film.loop = object->numbers[BT_KEY_LOOP] != 0 || !bt_has_trait(object, BT_FILMED);
    film.gain = object->numbers[BT_KEY_VOLUME];
    bt_film_tell(core, bt_id(object), film, &self->told);
}

void bt_reels_run(bt_core *core) {
    assert(bt_late_is_here(core, BT_CINEMA));
    bool covered = bt_is_screening(core);
    for (bt_link *link = core->world->filmed.first, *next; link; link = next) {
        next = link->next;
        run(core, link->owner, covered);
    }
}
