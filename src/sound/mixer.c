#include "sound/mixer.h"

#include "object/property.h"

#include <math.h>

enum { CROSS_FADE = 600 };

/* An audio object's wish to be heard: a tie, so that it ends with the object. It outlasts a track
 * that is stopped or replaced, and takes up the same loop if that is played again. */
typedef struct {
    bt_thing thing;
    bt_link link; /* in the mixer's claims */
    const bt_object *object;
    const bt_channel *channel;
    bt_handle audio, track;
} claim;

bt_play_options bt_play_options_of(const bt_json *options, bool loop) {
    return (bt_play_options){.volume = bt_json_number(options, "volume", 1),
                             .fade = bt_json_number(options, "fade", -1),
                             .loop_start = bt_json_number(options, "loopStart", 0),
                             .loop = bt_json_flag(options, "loop", loop),
                             .queue = bt_json_flag(options, "queue", false)};
}

static void release_channel(bt_core *core, void *thing) {
    (void)core;
    free(((bt_channel *)thing)->name);
}

bt_channel *bt_channel_named(bt_core *core, const char *name) {
    BT_EACH_INSIDE (bt_channel, channel, core->mixer->channels)
        if (bt_equal(channel->name, name)) return channel;
    bt_channel *channel =
        bt_thing_new(core, sizeof *channel, BT_CHANNEL, &core->mixer->channels, release_channel);
    channel->name = bt_copy(name);
    channel->volume = channel->level = 1;
    if (core->mixer->muted) bt_channel_changed(core, channel);
    return channel;
}

double bt_channel_gain(const bt_core *core, const bt_channel *channel) {
    return core->mixer->muted || channel->muted ? 0 : channel->volume * channel->level;
}

void bt_channel_changed(bt_core *core, const bt_channel *channel) {
    bt_emit_channel(core, channel->name, bt_channel_gain(core, channel));
}

bt_track *bt_channel_track(const bt_channel *channel) {
    return bt_owner(channel->thing.ties.last);
}

static void release_track(bt_core *core, void *thing) {
    bt_track *track = thing;
    bt_resource_release(core, track->audio, true);
    cJSON_Delete(track->source);
}

void bt_track_stop(bt_core *core, bt_track *track, double fade) {
    if (track->begun) bt_emit_stop(core, bt_id(track), fade);
    bt_thing_free(core, track);
}

void bt_channel_stop(bt_core *core, bt_channel *channel, double fade) {
    BT_EACH_INSIDE (bt_track, track, channel->thing.ties) bt_track_stop(core, track, fade);
}

static bool overlaps(const bt_track *track) {
    return bt_channel_overlaps(track->channel->name);
}

static void tune(bt_core *core, const bt_track *track, double fade) {
    if (track->begun)
        bt_emit_tune(core, bt_id(track), track->volume, fade, track->loop, track->loop_start);
}

static void stop_replaced(bt_core *core, const bt_track *track, double fade) {
    while (!overlaps(track) && track->thing.link.previous)
        bt_track_stop(core, track->thing.link.previous->owner, fade);
}

/* The old track plays until the new one is here, so that a slow load is not a silence. */
static void begin_if_loaded(bt_core *core, bt_track *track) {
    if (track->begun || !bt_resource_settled(track->audio)) return;
    if (track->queued && track->thing.link.previous) return;
    bool failed = track->audio->state == BT_FAILED;
    if (failed && track->loop && track->audio->passing) return; /* it is asked for again */
    bool replaces = !overlaps(track) && track->thing.link.previous;
    double fade = track->fade >= 0 ? track->fade : replaces && track->loop ? CROSS_FADE : 0;
    stop_replaced(core, track, fade);
    if (failed) {
        bt_thing_free(core, track);
        return;
    }
    track->begun = true;
    bt_emit_play(core, bt_id(track), bt_id(track->audio), track->channel->name, track->loop);
    tune(core, track, fade);
}

/* The same. Gives the track, or NULL if that ended it. */
static bt_track *begin_or_end(bt_core *core, bt_track *track) {
    bt_handle handle = bt_id(track);
    begin_if_loaded(core, track);
    return bt_find(core, handle, BT_TRACK);
}

static void grant(claim *wish, bt_track *track) {
    wish->track = bt_id(track);
    track->claims++;
}

/* A loop is held by the objects that ask for that loop, and by none that asked for one round. */
static void grant_loop(const bt_core *core, bt_track *track) {
    BT_LIST_EACH (claim, wish, core->mixer->claims, link) {
        if (wish->channel != track->channel || wish->audio != bt_id(track->audio)) continue;
        bt_track *held = bt_find(core, wish->track, BT_TRACK);
        if (wish->object->numbers[BT_KEY_LOOP] != 0) {
            if (!held) grant(wish, track);
        } else if (held == track) {
            wish->track = 0;
            track->claims--;
        }
    }
}

static void finish_round(bt_core *core, bt_track *track) {
    if (!track->loop) return;
    track->loop = false;
    tune(core, track, 0);
}

static bt_track *start(bt_core *core, const char *name, const bt_json *source,
                       bt_play_options options, bool retry) {
    bt_channel *channel = bt_channel_named(core, name);
    bt_resource *audio = bt_resource_of(core, BT_MEDIA_AUDIO, source);
    bool music = bt_equal(name, "music");
    bt_track *track = NULL;
    BT_EACH_INSIDE (bt_track, other, channel->thing.ties) {
        if (options.queue) {
            finish_round(core, other);
        } else if (other->audio == audio && (music || (other->loop && options.loop))) {
            track = other;
        } else if (!other->begun && !overlaps(other)) {
            bt_track_stop(core, other, 0);
            if (track) track->by_game = true; /* as a new one, had the other replaced it in time */
        }
    }
    if (!track) {
        track = bt_thing_new(core, sizeof *track, BT_TRACK, &channel->thing.ties, release_track);
        track->channel = channel;
        track->by_game = true; /* until the page, or a title's button, asks for it */
        track->source = bt_json_copy(source);
        audio->music |= music;
        if (retry) bt_resource_forgive(core, audio);
        track->audio = bt_resource_hold(core, audio, true);
    }
    if (options.loop) grant_loop(core, track);
    bool changed = track->volume != options.volume || track->loop != options.loop ||
                   track->loop_start != options.loop_start;
    track->loop_start = options.loop_start;
    track->volume = options.volume;
    track->fade = options.fade;
    track->loop = options.loop;
    if (changed) tune(core, track, options.fade >= 0 ? options.fade : CROSS_FADE);
    return track;
}

bt_track *bt_play(bt_core *core, const char *channel, const bt_json *source,
                  bt_play_options options) {
    bt_track *track = start(core, channel, source, options, true);
    track->by_game &= options.by_game;
    track->from_object = false;
    track->queued = options.queue;
    return begin_or_end(core, track);
}

static claim *claim_of(const bt_object *object) {
    BT_EACH_INSIDE (claim, tie, object->actor.thing.ties)
        if (tie->thing.kind == BT_CLAIM) return tie;
    return NULL;
}

static void release_claim(bt_core *core, void *thing) {
    claim *wish = thing;
    bt_track *track = bt_find(core, wish->track, BT_TRACK);
    if (track) track->claims--;
    bt_list_remove(&wish->link);
}

static void lay_claim(bt_core *core, bt_track *track, bt_object *object) {
    claim *wish =
        bt_thing_new(core, sizeof *wish, BT_CLAIM, &object->actor.thing.ties, release_claim);
    bt_list_append(&core->mixer->claims, &wish->link, wish);
    wish->object = object;
    wish->channel = track->channel;
    wish->audio = bt_id(track->audio);
    grant(wish, track);
    track->from_object = true;
    track->queued = false;
    track->scene = 0;
}

bt_track *bt_mixer_restore(bt_core *core, const char *channel, const bt_json *source,
                           bt_play_options options, bool scenic) {
    bt_track *track = start(core, channel, source, options, true);
    track->scene = track->claims ? 0 : bt_id(core->world->current);
    track->from_object = scenic;
    return begin_or_end(core, track);
}

void bt_mixer_end_game(bt_core *core, double fade) {
    core->mixer->orphan_fade = fade;
    BT_EACH_INSIDE (bt_channel, channel, core->mixer->channels)
        BT_EACH_INSIDE (bt_track, track, channel->thing.ties) {
            if (!track->by_game || track->from_object) continue;
            track->from_object = true;
            track->scene = 0;
            track->fade = -1;
        }
}

static bool is_awaited(const bt_track *track) {
    const bt_track *next = bt_owner(track->thing.link.next);
    return next && next->queued;
}

void bt_mixer_follow(bt_core *core, bt_object *object, uint64_t dirty) {
    const bt_json *source = bt_object_value(object, BT_KEY_SRC);
    bool audible = source && object->actor.active && object->actor.scene->revealed;
    claim *held = claim_of(object);
    if (held && (!audible || dirty & (BT_BIT(BT_KEY_SRC) | BT_BIT(BT_KEY_CHANNEL)))) {
        bt_thing_free(core, held);
        held = NULL;
    }
    double fade = object->numbers[BT_KEY_FADE];
    bt_play_options options = {object->numbers[BT_KEY_VOLUME], isnan(fade) ? -1 : fade,
                               .loop = object->numbers[BT_KEY_LOOP] != 0};
    bt_track *track = held ? bt_find(core, held->track, BT_TRACK) : NULL;
    if (track && dirty & (BT_BIT(BT_KEY_VOLUME) | BT_BIT(BT_KEY_LOOP))) {
        track->volume = options.volume;
        track->loop = options.loop && !is_awaited(track);
        tune(core, track, 0);
    }
    if (held || !audible) return;

    const char *channel = bt_object_text(object, BT_KEY_CHANNEL);
    track = start(core, channel ? channel : "sound", source, options, false);
    lay_claim(core, track, object);
    begin_if_loaded(core, track);
}

bool bt_track_is_orphan(const bt_core *core, const bt_track *track) {
    return track->from_object && !track->claims && !bt_find(core, track->scene, BT_SCENE);
}

void bt_mixer_run(bt_core *core, bool keep_orphans) {
    BT_EACH_INSIDE (bt_channel, channel, core->mixer->channels) {
        BT_EACH_INSIDE (bt_track, track, channel->thing.ties) {
            bool lasting = track->loop || bt_equal(channel->name, "music");
            if (!bt_track_is_orphan(core, track) || (keep_orphans && lasting)) {
                begin_if_loaded(core, track);
                continue;
            }
            double fade = track->fade;
            if (fade < 0) fade = lasting ? core->mixer->orphan_fade : 0;
            /* What is left playing must not depend on whether its file had come yet. */
            stop_replaced(core, track, fade);
            bt_track_stop(core, track, fade);
        }
    }
    if (!keep_orphans) core->mixer->orphan_fade = 0;
}
