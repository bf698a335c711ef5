/* Applies the section "sounds", which sounds.c captures. */
#include "save/sections.h"
#include "sound/mixer.h"

static bool is_saved(const bt_json *saved, const bt_track *track) {
    BT_JSON_EACH (entry, saved)
        if (bt_equal(bt_json_text(entry, "channel"), track->channel->name) &&
            (!bt_channel_overlaps(track->channel->name) ||
             (track->loop && bt_json_equal(bt_json_get(entry, "src"), track->source))))
            return true;
    return false;
}

/* A track that a saved loop replaces plays until that has loaded, so it is not stopped here. */
void bt_sounds_apply(bt_core *core, bt_json *saved) {
    assert(bt_late_is_here(core, BT_OPENING));
    BT_EACH_INSIDE (bt_channel, channel, core->mixer->channels)
        BT_EACH_INSIDE (bt_track, track, channel->thing.ties)
            if (!is_saved(saved, track)) bt_track_stop(core, track, 0);
    BT_JSON_EACH (entry, saved) {
        bt_track *track =
            bt_mixer_restore(core, bt_json_text(entry, "channel"), bt_json_get(entry, "src"),
                             bt_play_options_of(entry, true), bt_json_flag(entry, "scenic", false));
        if (track) track->by_game = bt_json_flag(entry, "byGame", track->by_game);
    }
}
