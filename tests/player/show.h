/* Plays a story on the whole core, on a fake clock, and writes down what the page is told.
 *
 * The project starts in the scene `a`, which begins the node Start; `b`, `c` and `hud` are empty.
 * Every picture and sound is there, and fades and text take no time. The host has the function
 * twice(n), and the actions Do, Pay, Slow and Level(name). Slow, and any with the argument
 * `slowly`, lasts until finish_action(). JSON is written with ' for ". */
#pragma once

#include "director/director.h"
#include "support/glue.h"
#include "yarn/play.h"

typedef struct {
    glue page;               /* first, so that its callbacks find the rest */
    bt_json *files;          /* by path */
    bt_handle slow;          /* the action that is being held, or 0 */
    bool reveals;            /* the typewriter is written down too */
    bool nodes;              /* and "#Node" */
    bool fetches;            /* and so are the requests */
    bool transitions;        /* and "freeze", "thaw", "wipe:500", "#000000>1:500" and "dissolves" */
    bt_json *script_state;   /* what every scripted scene's onSave gives, and its onLoad got */
    const char *first_level; /* every scripted scene's onStart loads it */
    const char *broken;      /* the path that is answered with `fault` */
    glue_answer fault;
    unsigned refused;   /* how many requests have met it */
    bt_handle rejected; /* the last request that was */
    double progress;    /* of the story's wait */
    char *wait;         /* and its last note */
    bt_text log, said;
} show;

/* Opens a project with these further keys, and shows nothing yet. */
show *show_new(const char *source, const char *keys);
/* The same, started. */
show *show_begin(const char *source, const char *keys);
void show_free(show *s);
/* Adds or replaces a file, as it is, or as JSON if its name says so. NULL makes it a 404. */
void show_serve(show *s, const char *path, const char *body);

/* Answers one path with a fault, until the next call. A fault that is only a delay still gives the
 * file. */
void show_break(show *s, const char *path, const glue_answer *fault);

/* Makes a call, and lets the core come to rest. */
#define TELL(s, code, arguments) tell(s, BT_CALL_##code, arguments)
void tell(show *s, bt_call_code code, const char *arguments);
void advance(show *s);
/* Reads one line, or takes an option that `seed` draws. */
void step(show *s, uint32_t *seed);
/* Goes back or forward. Returns whether there was a page. */
bool turn(show *s, bool forward);
void press(show *s, const char *button);
void pass_time(show *s, double milliseconds);
void finish_action(show *s);

/* What has been noted since it was last asked, joined by spaces: "line", "[option,!disabled]",
 * "<action>", "<<action while skipping>>", "cancel", "@scene", "saved:slot", "ask:$name", "menu",
 * "notify:text", "control:what", "video:path", "end", "wait:path(cause)", "waited", and the message
 * of each failure. These texts are valid until the next is asked for. */
const char *notes(show *s);
#define EXPECT_NOTES(s, expected) cr_expect_str_eq(notes(s), expected)
/* The line and the options in view, as the notes have them. */
const char *view(show *s);
/* The history's texts, joined by "|". */
const char *history(show *s);
/* The attached scenes, the channels that play and the modes: "hud music auto". */
const char *ongoing(show *s);
/* A key of an object of the current scene; NaN if there is no such object. */
double number_of(show *s, const char *id, bt_key key);

/* Saves, and gives the slot's JSON, which the caller frees. */
char *export_save(show *s);
void import_save(show *s, const char *slot, const char *text);
/* A new show of `source`, with the same files and keys, loaded from a save of `from`. */
show *resume(show *from, const char *source);
