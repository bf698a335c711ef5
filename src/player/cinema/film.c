#include "player/cinema/film.h"

#include "sound/mixer.h"

static bool is_same(const bt_film *a, const bt_film *b) {
    return a->video == b->video && a->poster == b->poster && a->captions == b->captions &&
           a->shown == b->shown && a->loop == b->loop && a->playing == b->playing &&
           a->gain == b->gain;
}

void bt_film_tell(bt_core *core, bt_handle id, bt_film wanted, bt_film *told) {
    wanted.playing &= !core->paused && !core->hidden;
    wanted.gain *= bt_channel_gain(core, bt_channel_named(core, "music"));
    if (is_same(&wanted, told)) return;
    *told = wanted;
    if (wanted.video)
        bt_emit_film(core, id, wanted.shown, wanted.playing, wanted.loop, wanted.gain,
                     wanted.poster, wanted.captions);
}
