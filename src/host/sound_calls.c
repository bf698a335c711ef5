/* Calls about sound. */
#include "file/scalar.h"
#include "host/calls.h"
#include "sound/mixer.h"

static bt_channel *channel_in(bt_core *core, bt_call *call) {
    const char *name = bt_arg_text(call, 0);
    if (name && *name) return bt_channel_named(core, name);
    bt_fail(&call->error, BT_INVALID, "audio: name a channel first, such as 'music' or 'sound'");
    return NULL;
}

void bt_call_play(bt_core *core, bt_call *call) {
    const bt_channel *channel = channel_in(core, call);
    const bt_json *source = cJSON_GetArrayItem(call->list, 1), *options = call->arguments[2];
    if (!channel || !bt_check_argument("audio.play", source, BT_IS_TRACK, &call->error) ||
        !bt_check_argument("audio.play", options, BT_IS_SOUND_OPTIONS, &call->error))
        return;
    bt_play(core, channel->name, source,
            bt_play_options_of(options, bt_equal(channel->name, "music")));
}

void bt_call_stop(bt_core *core, bt_call *call) {
    bt_channel *channel = channel_in(core, call);
    if (channel &&
        bt_check_argument("audio.stop", call->arguments[1], BT_IS_SOUND_OPTIONS, &call->error))
        bt_channel_stop(core, channel, bt_json_number(call->arguments[1], "fade", 0));
}

void bt_call_channel(bt_core *core, bt_call *call) {
    bt_channel *channel = channel_in(core, call);
    const bt_json *changes = call->arguments[1];
    if (!channel) return;
    BT_JSON_EACH (change, changes) {
        if (bt_check_scalar(change, bt_equal(change->string, "muted") ? BT_IS_FLAG : BT_IS_FRACTION,
                            &call->error))
            continue;
        bt_error_place(&call->error, change->string, 0, 0);
        return;
    }
    channel->volume = bt_json_number(changes, "volume", channel->volume);
    channel->level = bt_json_number(changes, "level", channel->level);
    channel->muted = bt_json_flag(changes, "muted", channel->muted);
    if (changes) bt_channel_changed(core, channel);
    const bt_track *track = bt_channel_track(channel);
    bt_put(call->reply, "{snsnsbss}", "volume", channel->volume, "level", channel->level, "muted",
           channel->muted, "playing", track ? track->audio->path : NULL);
}

void bt_call_mute(bt_core *core, bt_call *call) {
    bt_mixer *mixer = core->mixer;
    if (call->arguments[0]) {
        mixer->muted = bt_arg_flag(call, 0);
        BT_EACH_INSIDE (bt_channel, channel, mixer->channels) bt_channel_changed(core, channel);
    }
    bt_put_flag(call->reply, mixer->muted);
}
