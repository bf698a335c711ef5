/* The section "sounds": [{ "channel", "src", "volume", "loopStart", "scenic", "byGame" }] for each
 * loop, even one that is still queued. One that is scenic ends with its scene. */
#include "save/sections.h"
#include "sound/mixer.h"

static bt_json *entry_of(const bt_track *track) {
    bt_json *entry = cJSON_CreateObject();
    bt_json_set(entry, "channel", cJSON_CreateString(track->channel->name));
    bt_json_set(entry, "src", bt_json_copy(track->source));
    bt_json_set(entry, "volume", cJSON_CreateNumber(track->volume));
    if (track->loop_start > 0)
        bt_json_set(entry, "loopStart", cJSON_CreateNumber(track->loop_start));
    bt_json_set(entry, "scenic", cJSON_CreateBool(track->from_object));
    bt_json_set(entry, "byGame", cJSON_CreateBool(track->by_game));
    return entry;
}

bt_json *bt_sounds_capture(bt_core *core) {
    assert(bt_late_is_here(core, BT_BASICS));
    bt_json *list = cJSON_CreateArray();
    BT_EACH_INSIDE (bt_channel, channel, core->mixer->channels)
        BT_EACH_INSIDE (bt_track, track, channel->thing.ties) {
            bool replaced = track->thing.link.next && !bt_channel_overlaps(channel->name);
            if (track->loop && !replaced && !bt_track_is_orphan(core, track))
                cJSON_AddItemToArray(list, entry_of(track));
        }
    return list;
}
