#include "player/dialogue/sightings.h"

#include "load/definition.h"
#include "load/late.h"
#include "player/dialogue/seen.h"
#include "player/dialogue/state.h"
#include "player/direction/cast.h"
#include "player/screen/watch.h"
#include "sound/mixer.h"

/* Any scene of a project with a story may ask for it, and so may a later release. The URL of what a
 * script has made is no file's name. */
static void store_file(bt_core *core, const char *path) {
    if (bt_starts_with(path, "data:") || bt_starts_with(path, "blob:")) return;
    if (!bt_project_key(core, "story") && !bt_project_key(core, "gallery")) return;
    if (!bt_seen_store(core, path) && bt_dialogue_of(core)->screens) bt_watches_stir_outside(core);
}

static void store_files(bt_core *core, const bt_json *paths) {
    BT_JSON_EACH (path, paths) store_file(core, path->valuestring);
}

static bool is_in_view(const bt_object *object) {
    for (const bt_object *at = object; at; at = at->parent)
        if (at->numbers[BT_KEY_OPACITY] <= 0) return false;
    return object->actor.active && object->actor.scene->revealed;
}

/* A track counts before its file has come, or Skip would outrun it; and in each of its formats. */
static void listen(bt_core *core, const bt_channel *channel) {
    BT_EACH_INSIDE (const bt_track, track, channel->thing.ties) {
        if (track->queued && !track->begun) continue;
        store_file(core, track->audio->path);
        store_files(core, track->source);
    }
}

/* A page has its `cast` once it has been shown. */
static void look_at_portrait(bt_core *core) {
    const bt_director *d = core->director;
    const bt_page *page = d->phase == BT_READING ? bt_book_page(&d->book, d->book.current) : NULL;
    const bt_json *character =
        page && page->framing.cast ? bt_character_speaking(core, page->speaker) : NULL;
    if (!character) return;
    bt_json *layers = bt_portrait_layers(character, bt_json_get(page->framing.cast, "look"));
    store_files(core, layers);
    cJSON_Delete(layers);
}

void bt_sightings_note(bt_core *core) {
    assert(bt_late_is_here(core, BT_OPENING));
    look_at_portrait(core);
    BT_LIST_EACH (bt_object, object, core->world->unseen, unseen) {
        if (object->layers.count && !is_in_view(object)) continue;
        BT_EACH (i, object->layers) store_file(core, object->layers.at[i]->path);
        bt_list_remove(&object->unseen);
    }
    BT_EACH_INSIDE (const bt_channel, channel, core->mixer->channels)
        if (!bt_equal(channel->name, "voice")) listen(core, channel);
}
