#include "player/dialogue/seen.h"

#include "file/path.h"
#include "load/definition.h"
#include "load/late.h"
#include "player/dialogue/state.h"
#include "player/screen/watch.h"
#include "save/story/renamed.h"
#include "sound/mixer.h"

#include <string.h>

bool bt_dialogue_see(bt_core *core, const char *id) {
    bt_dialogue *self = bt_dialogue_of(core);
    if (bt_table_get(&self->seen, id)) return true;
    bt_table_set(&self->seen, bt_arena_copy(&self->seen_ids, id, strlen(id)), self);
    return false;
}

bool bt_seen_store(bt_core *core, const char *id) {
    bool seen = bt_dialogue_see(core, id);
    if (!seen) bt_emit_store_seen(core, id);
    return seen;
}

static void tell_screens(bt_core *core) {
    if (bt_dialogue_of(core)->screens) bt_watches_stir_outside(core);
}

/* Under the id that it was stored with, and each that a renaming has given it since. */
static void recall_id(bt_core *core, const char *stored) {
    /* One who has read before may well continue. */
    if (bt_starts_with(stored, "line:")) bt_late_want(core, BT_OPENING);
    for (char *id = bt_copy(stored), *next; id; id = next) {
        next = bt_dialogue_see(core, id) ? NULL : bt_renamed_id(core, id);
        free(id);
    }
}

void bt_seen_recall(bt_core *core, const bt_json *stored) {
    BT_JSON_EACH (item, stored) {
        if (cJSON_IsString(item))
            recall_id(core, item->valuestring);
        else
            cJSON_AddItemToArray(bt_dialogue_of(core)->records, bt_json_copy(item));
    }
    tell_screens(core);
}

bool bt_seen_has_file(const void *core, const char *path) {
    char *clean = bt_path_clean(path);
    bool seen = bt_table_get(&bt_dialogue_of(core)->seen, clean);
    free(clean);
    return seen;
}

/* Any scene of a project with a story may ask for it, and so may a later release. The URL of what a
 * script has made is no file's name. */
static void store_file(bt_core *core, const char *path) {
    if (bt_starts_with(path, "data:") || bt_starts_with(path, "blob:")) return;
    if (!bt_project_key(core, "story") && !bt_project_key(core, "gallery")) return;
    if (!bt_seen_store(core, path)) tell_screens(core);
}

void bt_seen_store_files(bt_core *core, const bt_json *paths) {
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
        bt_seen_store_files(core, track->source);
    }
}

void bt_seen_look_around(bt_core *core) {
    BT_LIST_EACH (bt_object, object, core->world->unseen, unseen) {
        if (object->layers.count && !is_in_view(object)) continue;
        BT_EACH (i, object->layers) store_file(core, object->layers.at[i]->path);
        bt_list_remove(&object->unseen);
    }
    BT_EACH_INSIDE (const bt_channel, channel, core->mixer->channels)
        if (!bt_equal(channel->name, "voice")) listen(core, channel);
}
