/* The director reads a story out: it reveals lines, says when their actions are due, skips, and
 * keeps the pages to go back to. It knows nothing of the stage.
 *
 * It calls nobody. A move changes its state, and the player then takes notes from it until there
 * are no more (next.h). A note is worked out from the state when it is taken, so none can be stale,
 * whatever a listener did in between.
 *
 *   flow.c    from one stop of the machine to the next, and the reader's moves
 *   reveal.c  the time within a line          acting.c  the actions of a line or command
 *   book.c    the pages to go back to         view.c    cues in words
 *   box.c     which of them the box holds     next.c    the notes, in order
 *   borrowing.c  the actions that a translation has left out
 *   exploring.c  the wait of <<Explore>>, and the steps that buttons make
 */
#pragma once

#include "action/declaration.h"
#include "director/book.h"
#include "yarn/story.h"

typedef enum {
    /* These are announced when they fall due, and are given in this order. */
    BT_NOTE_CANCEL,  /* give up the running action */
    BT_NOTE_HUSH,    /* a line has gone, and so should its voice */
    BT_NOTE_ERROR,   /* see `error`; the story has stopped */
    BT_NOTE_WARNING, /* see `warning` */
    BT_NOTE_STOP_SKIPPING,
    BT_NOTE_RESTAGE, /* set the stage as the current page has it */
    BT_NOTE_HURRY,   /* end the running action's waits */
    BT_NOTE_CALL,    /* the machine waits for one of the host's functions */
    BT_NOTE_CHOICE,  /* the option `chosen` has been taken */
    BT_NOTE_MEASURE, /* bt_reveal_measure() is due for `line` */
    BT_NOTE_SHOW,    /* what is in view has changed */
    BT_NOTE_BOX,     /* only what the box holds beside the line has */
    BT_NOTE_HISTORY, /* it has changed, from the page `revised` on */
    BT_NOTE_PAGE,    /* a new page is in view */
    BT_NOTE_END,

    BT_NOTE_PLURAL,   /* answer `locale.question` */
    BT_NOTE_VARIABLE, /* it has been written */
    BT_NOTE_NODE,     /* the story has entered `node`, or come back to it */
    BT_NOTE_ACT,      /* begin it, and call bt_acting_end() when it is over */
    BT_NOTE_REVEAL,   /* see `reveal.told`, `reveal.complete` and `reveal.paused` */
    BT_NOTE_DUE,      /* it is time to advance */
    BT_NOTE_BREATHE,  /* let the browser draw before taking another */
    BT_NOTE_NONE,     /* nothing is due before `wake` */
} bt_note_kind;

typedef struct {
    bt_note_kind kind;
    const char *variable;    /* of VARIABLE */
    const bt_action *action; /* of ACT */
    bool hurried;            /* ACT is to take no time */
} bt_director_note;

typedef enum {
    BT_IDLE,
    BT_STEPPING, /* the machine is due to run */
    BT_CALLING,  /* it waits for one of the host's functions */
    BT_ARRIVING, /* it has given a line, which may turn out to have no text */
    BT_PASSING,  /* actions run with nothing shown */
    /* The rest show a page. */
    BT_READING,
    BT_CHOOSING,
    BT_EXPLORING, /* it waits, with nothing shown, for a button */
} bt_story_phase;

/* Why a page is in view. */
typedef enum { BT_BY_PLAY, BT_BY_BACK, BT_BY_FORWARD, BT_BY_LOAD, BT_BY_LOCALE } bt_showing_cause;

typedef struct {
    double text_speed; /* graphemes a second; 0 is instant */
    double auto_delay;
    bool automatic, skip, skip_unseen;
    bool hide_disabled;
    bool restaging; /* the story waits for the stage */
    bool switching; /* a scene is on its way, and the next action waits until that is built */
} bt_settings;

/* Lengths are in UTF-16 units. */
typedef struct {
    BT_ARRAY(uint32_t) ends; /* of the line's graphemes */
    uint32_t count;          /* how many of those are shown */
    uint32_t told;           /* the length that was last noted */
    double at;               /* when the next one is due; once complete, since when */
    double spoken_at;        /* given: when a voice was last speaking */
    bool seen, complete, paused;
    bool hurried; /* the reader has asked for the rest at once */
    bool eager;   /* and then for the next line, while an action was still running */
} bt_reveal;

enum { BT_ALL_ACTIONS = INT32_MAX };

typedef struct {
    /* Given: the built-in action that a name stands for, or NULL. */
    const bt_declaration *(*built_in)(const void *context, const char *name);
    /* Given: the action that a line's tags stand for, which may be zeroed. */
    bt_action (*of_tags)(const void *context, const char *speaker, const char *tags);
    const void *context;

    uint32_t left; /* how many of the cue's actions have yet to begin */
    bool busy;
    bt_manner manner; /* of the last that did */
    double began;
    uint32_t instant; /* how many since the last page took no time */
    uint32_t passed;  /* how many cues have ended since the last page or action */
} bt_acting;

/* Zeroed when new, but for what `acting` is given; released with bt_director_free(). */
typedef struct bt_director {
    bt_story story;
    bt_settings settings;
    bt_story_phase phase;
    uint32_t news; /* a bit for each note that is announced */
    bt_error error, warning;

    bt_cue cue;   /* the line, command or chosen option whose actions these are */
    bt_line line; /* the cue in words; has no text until it is rendered */
    bt_reveal reveal;
    bt_acting acting;
    bt_book book;
    bt_framing coming;   /* of the next page; its `box` is always the present one */
    bt_page_range boxed; /* the earlier pages that the box was last said to hold; zeroed if void */
    bool follows;        /* nothing but commands has come since the last line */
    const char *due;     /* borrowed: the node that a scene waits to begin, for a save to keep */
    bool resumed;        /* it has been loaded, and no page has been noted since */
    bt_showing_cause cause;
    const bt_title *node; /* the last that was noted; NULL if the next is news in any case */
    uint32_t chosen, revised;

    const bt_table *seen; /* given: the ids of the lines ever read and the options ever taken */
    double history_limit; /* given: how many entries a save keeps, or 0 for the usual */
    bt_strings strings;
    bt_locale locale;

    double now, time; /* given: real and story time, in milliseconds */
    double wake;      /* the story time of the next thing to do */
} bt_director;

void bt_director_configure(bt_director *director, bt_settings settings);
/* Reads in the words of a string table, which it takes, or with NULL in those of the source. */
void bt_director_translate(bt_director *director, bt_strings *strings);
void bt_director_free(bt_director *director);

/* Whether a line or options are in view, or the wait of <<Explore>>. */
static inline bool bt_shows_page(const bt_director *director) {
    return director->phase >= BT_READING;
}

/* Whether an action is running that a save would do again. */
static inline bool bt_acting_would_repeat(const bt_director *director) {
    return director->acting.busy && director->acting.manner != BT_ONCE;
}

/* Whether the reader's click is being waited for, by the action Pause. */
static inline bool bt_is_paused(const bt_director *director) {
    return director->acting.busy && director->acting.manner == BT_PAUSES;
}

/* How many actions a save or a page must come back to. */
static inline uint32_t bt_acting_unfinished(const bt_director *director) {
    return director->acting.left + bt_acting_would_repeat(director);
}

static inline void bt_announce(bt_director *director, bt_note_kind note) {
    director->news |= 1U << note;
}

static inline void bt_withdraw(bt_director *director, bt_note_kind note) {
    director->news &= ~(1U << note);
}

static inline bool bt_is_announced(const bt_director *director, bt_note_kind note) {
    return director->news >> note & 1;
}

/* Announces a change to the history, from a page on; with 0, to all of it. */
void bt_history_revise(bt_director *director, uint32_t number);
