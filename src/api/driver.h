/* A butai_player is glue: it makes the calls of host/calls.def and performs core/effects.def, as
 * web/runtime does for a browser. This is what its files share, and the way to the calls that
 * butai/player.h leaves out.
 *
 *   player.c   the public calls               driver.c   calling the core, and queueing effects
 *   opening.c  from creation to READY         perform.c  what each of the core's effects becomes
 *   pages.c    lines and the history          stage.c    what to draw
 *   saves.c    the slots                      remembering.c  what outlasts a game
 */
#pragma once

#include "api/error.h"
#include "api/functions.h"
#include "api/plural.h"
#include "host/host.h"

#include <butai/player.h>

/* What a butai_id stands for. */
typedef enum {
    BT_PENDING_CALL,
    BT_PENDING_TURN, /* a call whose result says whether there was a page to go to */
    BT_PENDING_FILE,
    BT_PENDING_MEDIA, /* a picture or a sound that the program has loaded */
    BT_PENDING_ASK,
    BT_PENDING_TASK, /* an ACTION or a MENU */
    BT_PENDING_SOUND,
} bt_pending_kind;

typedef struct {
    butai_id id;
    bt_handle handle; /* the core's; identical requests share one */
    bt_pending_kind kind;
} bt_pending;

/* An effect for the program, and all that it points to. */
typedef struct {
    butai_effect effect;
    bt_arena arena;
    bt_link link;
} bt_queued;

/* The steps of opening, in order. */
typedef enum {
    BT_READING_PROJECT,
    BT_READING_LANGUAGE,
    BT_READING_STORY,
    BT_OPEN,
    BT_UNOPENABLE,
} bt_opening;

struct butai_player {
    bt_core *core;
    butai_player_options options; /* with its texts in `arena` */
    bt_arena arena;
    bt_functions functions;
    bt_plurals plurals;
    bt_json *slots;      /* saves, by name */
    bt_json *remembered; /* the list of the option `persistent`; NULL without that */

    bt_opening opening;
    bt_handle awaited; /* the request that this step of opening waits for */
    bool supplied;
    butai_project project;

    double now, wake; /* `wake` is negative if the core has no timer */
    bool framing;
    bool busy;      /* the core is running, so any call comes from a function or a component */
    bool rendering; /* so any call comes from the plural rules */

    bt_wire arguments; /* of the next call */
    bt_list effects;   /* of bt_queued */
    BT_ARRAY(bt_pending) pending;
    butai_id last_id;

    /* What the program has been lent. */
    bt_kept_error error;
    bt_queued *taken;
    bt_arena stage_arena, history_arena;
};

/* Makes a call, whose list of arguments has been written to `player->arguments`. Gives its reply,
 * which the caller frees, or NULL if it has none or fails. */
bt_json *bt_driver_call(butai_player *player, bt_call_code code, bt_error *error);
/* The same for a call that reports something, and cannot fail. `bytes` may be NULL. */
void bt_driver_tell(butai_player *player, bt_call_code code, const void *bytes, size_t size);
/* The same for a call that replies with a handle. 0 if it has none or fails. */
bt_handle bt_driver_request(butai_player *player, bt_call_code code, bt_error *error);
/* Performs the core's effects until it is at rest. Does nothing while it is busy. */
void bt_driver_run(butai_player *player);

/* Queues an effect, for the caller to fill in. */
bt_queued *bt_driver_emit(butai_player *player, butai_effect_kind kind, butai_id id);
/* Queues an ERROR or a WARNING, and clears `error`. */
void bt_driver_report(butai_player *player, butai_effect_kind kind, butai_id id, bt_error *error);
void bt_queued_free(bt_queued *queued);

/* Gives the program a new id for one of the core's handles. */
butai_id bt_pending_add(butai_player *player, bt_handle handle, bt_pending_kind kind);
/* Each is NULL if there is none, and else lasts until one is added or removed. */
bt_pending *bt_pending_with_id(const butai_player *player, butai_id id);
bt_pending *bt_pending_with_handle(const butai_player *player, bt_handle handle);
bt_pending bt_pending_remove(butai_player *player, bt_pending *pending);

/* opening.c */
void bt_opening_begin(butai_player *player);
/* The awaited request has ended, with `error` if that is set. Clears it. */
void bt_opening_go_on(butai_player *player, bt_error *error);

/* perform.c: `fields` is the list of the effect's. */
void bt_driver_perform(butai_player *player, bt_effect code, const bt_json *fields);

/* pages.c */
void bt_pages_show(butai_player *player, const bt_json *line);
void bt_pages_measure(butai_player *player, const char *text);
void bt_pages_reveal(butai_player *player, uint32_t units, bool complete, bool paused);
void bt_pages_answer_plural(butai_player *player);

/* remembering.c: the last two perform STORE_SEEN and REMEMBER. */
void bt_remembering_open(butai_player *player);
void bt_remembering_see(butai_player *player, const bt_json *id);
void bt_remembering_replace(butai_player *player, const bt_json *added, const bt_json *replaced);

/* saves.c: each of the first four answers a question of the core's. */
void bt_saves_describe(butai_player *player, bt_handle question);
void bt_saves_store(butai_player *player, bt_handle question, const char *slot,
                    const bt_json *save);
void bt_saves_read(butai_player *player, bt_handle question, const char *slot);
void bt_saves_list(butai_player *player, bt_handle question);
bool bt_saves_put(butai_player *player, const char *slot, const char *json, size_t size,
                  bt_error *error);
