/* Runs a program.
 *
 *     bt_machine_start(machine, "Start", &error);
 *     bt_stop stop = bt_machine_next(machine, &error);
 *     while (stop == BT_STOP_CALL) stop = bt_machine_answer(machine, &value_from_the_host, &error);
 *
 * The machine never calls out. It stops, and is resumed. At a line, options or a command,
 * `machine->now.cues` holds what to show; text/render.h turns each cue into words. */
#pragma once

#include "yarn/program.h"

typedef enum {
    BT_STOP_END,     /* nothing is running; with `now.entering`, until its chapter is here */
    BT_STOP_LINE,    /* one cue */
    BT_STOP_OPTIONS, /* a cue for each, at least one enabled; bt_machine_choose() is due */
    BT_STOP_COMMAND, /* one cue; <<wait>> is a command like any other */
    BT_STOP_CALL,    /* bt_machine_call() says what to ask the host */
    BT_STOP_VALUE,   /* bt_machine_query() is done: see `machine->result` */
    BT_STOP_ERROR,
} bt_stop;

typedef enum {
    BT_RANDOM_BEST_LEAST_RECENT,
    BT_BEST_LEAST_RECENT,
    BT_BEST,
    BT_FIRST,
} bt_saliency;

/* A line, option or command with its values worked out: all that it takes to show it again, in
 * any locale, without running anything. A history is a list of copies of these. */
typedef struct {
    const bt_statement *statement;
    bt_value *values; /* owned; `statement->value_count` of them */
    bool enabled;
} bt_cue;

typedef BT_ARRAY(bt_cue) bt_cues;

bt_cue bt_cue_copy(const bt_cue *cue);
void bt_cue_free(bt_cue *cue);
void bt_cues_free(bt_cues *cues);

/* Where the story stands between two runs. With the slots, this is the whole state. */
typedef struct {
    bt_stop stop; /* END, LINE, OPTIONS or COMMAND; END also while nothing is shown yet */
    bt_cues cues;
    /* What comes next: the first of these that is set. With none, and no options, it has ended. */
    bool repeat;               /* the cues again, as after a load */
    const bt_title *entering;  /* a node that has been started */
    const bt_statement *again; /* a line or prompt, worked out afresh */
    const bt_statement *past;  /* whatever follows this */
    uint32_t detours;          /* how many are under way */
    uint32_t random;
} bt_moment;

typedef struct {
    bt_value value;  /* unset until it is first written */
    uint32_t epoch;  /* the journal's, when it last noted this slot */
    bool changed;    /* is in the machine's `changed` */
    bool persistent; /* given: no save holds it, and no reset, load or mark changes it */
    bool written;    /* is in its `written` */
} bt_slot;

typedef struct {
    uint32_t slot;
    bt_value value; /* the other one: the old while the change stands, the new once undone */
} bt_change;

typedef struct {
    bt_moment moment;
    uint32_t changes; /* how many had been made */
} bt_checkpoint;

/* See journal.h. Changes and marks are numbered from the first ever made. */
typedef struct {
    BT_ARRAY(bt_change) changes;
    BT_ARRAY(bt_checkpoint) marks;
    uint32_t first_change, first_mark; /* the numbers of the items at 0 */
    uint32_t oldest, current;          /* marks: the first not dropped; the last made or gone to */
    uint32_t applied;                  /* the number of the first change that does not stand */
    uint32_t epoch;
} bt_journal;

/* A run that is under way, or waiting for the host. A query may begin one inside another. */
typedef struct {
    const bt_instruction *code;   /* its own, which ends in a yield; NULL for the program's */
    uint32_t at;                  /* the next instruction */
    uint32_t stack, returns;      /* how high each was when it began */
    uint32_t random, steps, work; /* which a query puts back, so that looking changes nothing */
    bool query;
    bool rolls; /* a query that keeps the random numbers it draws */
} bt_run;

typedef struct {
    const bt_program *program;
    bt_saliency saliency; /* may be changed at any time */
    bt_moment now;        /* read only */
    bt_value result;      /* of the last query; the machine owns it */
    /* Given: answers seen(path), which is false without it. */
    bool (*has_seen)(const void *context, const char *path);
    /* Given, or NULL: hears of each instruction before it runs. It is for `butai test`. */
    void (*probe)(void *context, const bt_instruction *at);
    void *context;
    /* Each slot below `watched` is noted here when it is written, for whoever takes it out. */
    uint32_t watched;
    BT_ARRAY(uint32_t) written;
    /* The nodes that jumps and detours have entered, for whoever takes them out. Only the first
     * few of a loop are noted. */
    BT_ARRAY(const bt_title *) entered;

    /* The rest is private. */
    BT_ARRAY(bt_slot) slots; /* the variables, then the counters, then the detours under way */
    BT_ARRAY(uint32_t) changed;
    bt_journal journal;
    BT_ARRAY(bt_run) runs;
    BT_ARRAY(bt_value) stack;
    BT_ARRAY(uint32_t) returns; /* from smart variables and `when` headers */
    BT_ARRAY(const bt_statement *) candidates;
    uint32_t steps, work; /* since the last line or options */
} bt_machine;

/* Borrows `program`. The same seed and the same answers give the same story. */
bt_machine *bt_machine_new(const bt_program *program, uint32_t seed);
/* Harmless on NULL. */
void bt_machine_free(bt_machine *machine);

/* While the machine waits for an answer, the functions that move it fail with `state`; variables
 * can still be read, queried and set. This is that check. */
bool bt_machine_is_free(const bt_machine *machine, bt_error *error);

/* A new game: forgets variables, counts, the place and every mark. */
bool bt_machine_reset(bt_machine *machine, uint32_t seed, bt_error *error);
/* Leaves whatever was running and gets ready to run a node. Keeps variables and counts. Fails
 * with `not-found`, changing nothing. */
bool bt_machine_start(bt_machine *machine, const char *title, bt_error *error);

/* Whether it is about to enter a title whose chapter has yet to be read. */
static inline bool bt_machine_lacks_chapter(const bt_machine *machine) {
    return machine->now.entering && machine->now.entering->chapter;
}

/* Runs to the next stop. At options it gives them again until one is chosen. An error, which
 * names its Yarn line, ends the dialogue: `limit` after a million steps with no line or options,
 * however many commands came between. */
bt_stop bt_machine_next(bt_machine *machine, bt_error *error);
/* Takes an enabled option, by its index among all the cues. Then call bt_machine_next(). */
bool bt_machine_choose(bt_machine *machine, uint32_t index, bt_error *error);
/* Fails as that does for a wrong index, among `count` options. */
bool bt_refuse_option(bt_error *error, uint32_t count);

/* What a BT_STOP_CALL asks. Borrowed until the machine is next used. */
typedef struct {
    const char *name;
    const bt_value *arguments;
    uint32_t count;
} bt_function_call;

bt_function_call bt_machine_call(const bt_machine *machine);
/* Copies the function's result, unset if it gave none, and runs on. Fails with `script` if that
 * is not of the type the story uses it as. */
bt_stop bt_machine_answer(bt_machine *machine, const bt_value *value, bt_error *error);
/* The function threw. Gives BT_STOP_ERROR with `script`, `reason` and the Yarn line. */
bt_stop bt_machine_refuse(bt_machine *machine, const char *reason, bt_error *error);

/* Reads any variable. A smart one may stop at calls on the way to BT_STOP_VALUE. It leaves the
 * story where it is, even on an error. */
bt_stop bt_machine_query(bt_machine *machine, const bt_variable *variable, bt_error *error);
/* Begins a run, given its `code` or `at`, `query` and `rolls`. */
bt_stop bt_machine_run(bt_machine *machine, bt_run run, bt_error *error);
/* Borrows the value of a variable that is not smart. */
const bt_value *bt_machine_get(const bt_machine *machine, const bt_variable *variable);
/* Copies `value`. Fails with `not-found` or `invalid`. */
bool bt_machine_set(bt_machine *machine, const char *name, const bt_value *value, bt_error *error);
/* A variable that the story, the host, a rollback, a reset or a load has written since it was last
 * taken; NULL when there are no more. */
const bt_variable *bt_machine_take_changed(bt_machine *machine);
