/* The actions on sound. */
#include "player/action/act.h"
#include "player/action/files.h"
#include "sound/mixer.h"

bool bt_run_play(const bt_act *act) {
    const char *channel = bt_act_text(act, "channel");
    bool loop = bt_equal(channel, "music");
    bt_json *source = bt_action_sounds(&act->arguments);
    bool fine = bt_check_argument("path", source, BT_IS_TRACK, act->error);
    if (fine && (loop || !act->sequence->skipping))
        bt_play(
            act->core, channel, source,
            (bt_play_options){1, bt_act_duration(act, "fade", -1), loop, act->sequence->by_game});
    else if (fine && !bt_channel_overlaps(channel))
        /* A sound that is skipped still ends the loop that it would have replaced. */
        bt_channel_stop(act->core, bt_channel_named(act->core, channel), 0);
    cJSON_Delete(source);
    return fine;
}

bool bt_run_stop(const bt_act *act) {
    bt_channel_stop(act->core, bt_channel_named(act->core, bt_act_text(act, "channel")),
                    bt_act_duration(act, "fade", 0));
    return true;
}
