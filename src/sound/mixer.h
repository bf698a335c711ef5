/* Channels and tracks.
 *
 * A channel plays one track, and a new one cross-fades with the old; only on `sound` do short
 * tracks overlap. A queued track waits until those before it have ended, and none of those loops,
 * so the loops that a channel will be left with are known at once.
 *
 * An audio object's loop belongs to every object that asks for it, whichever began
 * it, so a save need not say whose it is. It is left an orphan when the last of them goes, and
 * plays on if the next scene asks for the same one. */
#pragma once

#include "object/world.h"

typedef struct {
    bt_thing thing; /* its tracks are its ties */
    char *name;
    double volume; /* the author's */
    double level;  /* the player's preference */
    bool muted;
} bt_channel;

typedef struct {
    bt_thing thing;
    bt_channel *channel;
    bt_resource *audio;
    bt_json *source; /* as it was asked for: a path, or a list of them */
    double volume, fade, loop_start;
    bool loop, queued, begun;
    bool from_object;
    bool by_game;    /* a game in play began it, and it ends with that game */
    uint32_t claims; /* how many audio objects it plays for */
    bt_handle scene; /* stands in for the object of a restored loop, until one asks for it */
} bt_track;

typedef struct bt_mixer {
    bt_list channels, claims;
    bool muted;         /* every channel is, whatever its own `muted` */
    double orphan_fade; /* over which the orphans of the last switch end */
} bt_mixer;

typedef struct {
    double volume;
    double fade; /* negative for the default: a cross-fade if it replaces music, else none */
    double loop_start;
    bool loop, queue, by_game;
} bt_play_options;

/* Whether a new track on the channel of that name plays beside the others, and not in their place.
 */
static inline bool bt_channel_overlaps(const char *name) {
    return bt_equal(name, "sound");
}

/* From the checked options of `audio.play()`, or a saved loop. `loop` holds unless they say. */
bt_play_options bt_play_options_of(const bt_json *options, bool loop);

/* Made on first use. */
bt_channel *bt_channel_named(bt_core *core, const char *name);
double bt_channel_gain(const bt_core *core, const bt_channel *channel);
/* Tells the page its gain, after a change to its fields. */
void bt_channel_changed(bt_core *core, const bt_channel *channel);
/* Its newest track, or NULL. */
bt_track *bt_channel_track(const bt_channel *channel);

/* Plays a checked source once it has loaded. A looping track that is playing is left to play. */
bt_track *bt_play(bt_core *core, const char *channel, const bt_json *source,
                  bt_play_options options);
/* Plays a loop from a capture. One that is `scenic` ends with the objects that ask for it, or if
 * none does with the current scene. One that is still queued keeps its turn. The track is NULL if
 * its file has failed. */
bt_track *bt_mixer_restore(bt_core *core, const char *channel, const bt_json *source,
                           bt_play_options options, bool scenic);
/* Leaves the tracks that a game began as orphans, which end over `fade`. */
void bt_mixer_end_game(bt_core *core, double fade);
bool bt_track_is_orphan(const bt_core *core, const bt_track *track);
void bt_track_stop(bt_core *core, bt_track *track, double fade);
void bt_channel_stop(bt_core *core, bt_channel *channel, double fade);

/* Makes an audio object's track agree with its keys. */
void bt_mixer_follow(bt_core *core, bt_object *object, uint64_t dirty);
/* Begins the tracks that have loaded and, unless a switch is still to say what plays next, ends
 * the orphans. */
void bt_mixer_run(bt_core *core, bool keep_orphans);
