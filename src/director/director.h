/* The director plays a story on a stage: it reveals lines, fires their actions, skips, goes back
 * and decides when to save.
 *
 * Like the scene core it calls nobody. An order from the glue changes its state, and the glue then
 * pulls notes until there are no more (director.def). A note is worked out from the state when it
 * is pulled, so none can be stale, whatever a listener did in between.
 *
 *   flow.c    from one stop of the machine to the next, and the player's moves
 *   reveal.c  the time within a line          acting.c  the actions of a line or command
 *   book.c    the pages to go back to         view.c    words for the glue
 *   ahead.c   what to preload                 pull.c    the notes, in order
 *   autosave.c  when to save
 */
#pragma once

#include "director/book.h"
#include "yarn/story.h"

typedef enum {
#define BT_ORDER(name, signature) BT_ORDER_##name,
#define BT_NOTE(name, signature)
#include "director/director.def"
#undef BT_ORDER
#undef BT_NOTE
} bt_order;

typedef enum {
#define BT_ORDER(name, signature)
#define BT_NOTE(name, signature) BT_NOTE_##name,
#include "director/director.def"
#undef BT_ORDER
#undef BT_NOTE
} bt_note;

typedef enum {
    BT_IDLE,
    BT_STEPPING, /* the machine is due to run */
    BT_CALLING,  /* it waits for one of the host's functions */
    BT_ARRIVING, /* it has given a line, which may turn out to have no text */
    BT_PASSING,  /* actions run with nothing shown */
    BT_READING,
    BT_CHOOSING,
} bt_story_phase;

typedef struct {
    double text_speed; /* graphemes a second; 0 is instant */
    double auto_delay;
    bool automatic, skip, skip_unseen, autosave, predict;
    bool held;      /* the clock stops */
    bool restaging; /* the story waits for the stage */
} bt_settings;

/* Lengths are in UTF-16 units. */
typedef struct {
    BT_ARRAY(uint32_t) ends; /* of the line's graphemes */
    uint32_t count;          /* how many of those are shown */
    uint32_t told;           /* the length that the glue shows */
    double at;               /* when the next one is due; once complete, since when */
    bool seen, complete;
    bool hurried; /* the player has asked for the rest at once */
    bool eager;   /* and then for the next line, while an action was still running */
} bt_reveal;

enum { BT_ALL_ACTIONS = INT32_MAX };

typedef struct {
    uint32_t left;  /* how many of the cue's actions have yet to begin */
    uint32_t token; /* of the last that did */
    bool busy, repeatable;
    double began;
    uint32_t instant; /* how many since the last page took no time */
} bt_acting;

/* Zeroed when new; released with bt_director_free(). */
typedef struct {
    bt_story story;
    bt_settings settings;
    bt_story_phase phase;
    uint32_t news; /* a bit for each note that is due */
    bt_error error, warning;

    bt_cue cue;   /* the line, command or chosen option whose actions these are */
    bt_line line; /* the cue in words; has no text until it is rendered */
    bt_reveal reveal;
    bt_acting acting;
    bt_book book;
    bool follows; /* nothing but commands has come since the last line */
    bool resumed; /* the next page comes from a save */
    bool begun;   /* there has been a page, or a load, since the title screen */
    bool at_title, switched;
    const bt_node *guessed;

    bt_strings strings;
    bt_locale locale;
    bool asking; /* the order under way needs `locale.question` answered */

    double now, time; /* real and story time, in milliseconds */
    double wake;      /* the story time of the next thing to do */
} bt_director;

/* Carries out a call of story.def, or the order whose code is `~code`. */
void bt_director_call(bt_director *director, int code, double now, bt_call *call);
void bt_director_free(bt_director *director);

static inline void bt_announce(bt_director *director, bt_note note) {
    director->news |= 1U << note;
}

/* Whether a story time has come. If it has not, the director asks to be woken then. */
static inline bool bt_has_come(bt_director *director, double time) {
    if (time > director->time && time < director->wake) director->wake = time;
    return time <= director->time;
}
