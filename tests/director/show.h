/* Stands in for the glue: gives the director its orders on a fake clock, and writes down its notes.
 */
#pragma once

#include "director/director.h"
#include "yarn/play.h"

typedef struct {
    bt_director director;
    double now, wake;
    bt_json *settings, *seen;
    char *stage;    /* the last action that was begun, which is all that this stage remembers */
    char *view;     /* "Hello", "Hello[a,b]", or "" */
    uint32_t token; /* of an action that is held, else 0 */
    bool holds;     /* actions last until finish_action() */
    bool reveals;   /* the typewriter is written down too */
    bt_text log, said;
    bt_error error;
} show;

/* Compiles. The host has twice(n). `settings` are loose JSON; text is instant unless they say. */
show *show_new(const char *source, const char *settings);
/* The same, begun at Start. */
show *show_begin(const char *source, const char *settings);
void show_free(show *s);

/* Gives an order with a list of arguments in loose JSON, and takes the notes. The caller frees the
 * result. On a failure it is NULL, and `s->error` is set. */
bt_json *ask(show *s, bt_order order, const char *arguments);
void tell(show *s, bt_order order, const char *arguments);
/* An order that takes the stage and one more argument. Returns whether its result is true. */
bool move(show *s, bt_order order, const char *argument);
void advance(show *s);
void configure(show *s, const char *settings);
void set_variable(show *s, const char *arguments);
void translate(show *s, const char *csv);
void pass_time(show *s, double milliseconds);
void finish_action(show *s);

/* What has been noted since it was last asked, joined by spaces: "line", "[options]", "<action>",
 * "<<action while skipping>>", and the names of the others. Valid until the next. */
const char *notes(show *s);
#define EXPECT_NOTES(s, expected) cr_expect_str_eq(notes(s), expected)
/* The history's texts, joined by "|". Valid until the next. */
const char *history(show *s);

/* A save as the glue completes it, and its stage. The caller frees it. */
bt_json *take_save(show *s);
/* Checks and loads. False, with `s->error`, if it is refused. */
bool load_save(show *s, const bt_json *save);
/* A new show of `source`, loaded from a save of `from`. */
show *resume(show *from, const char *source);
