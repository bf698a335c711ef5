/* What the files of this folder share. Start at tester.h. */
#pragma once

#include "tester/backstage.h"
#include "tester/liveness.h"
#include "tester/states.h"

typedef struct bt_station bt_station;

typedef struct {
    const char *action, *file;
    bt_button_kind kind;
    bool twin;        /* another on its stage has the same words */
    bool unknown;     /* a function of the host's decides whether it shows */
    bt_indices slots; /* those that decide that, and those that it sets */
} bt_button;

/* The stages that differ only in how they look. */
typedef struct {
    uint32_t number;
    bt_json *state; /* of the first that was met */
    bt_bits *live;
    BT_ARRAY(bt_button) buttons;
} bt_tableau;

/* The random number at `offset` in a leg must lie from `low` up to `high`. */
typedef struct {
    uint32_t offset;
    bool anew; /* that is counted from a new game in the leg */
    double low, high;
} bt_draw;

/* One way that a move goes. */
typedef struct {
    const struct bt_move_rule *rule;
    bt_station *to; /* NULL if it is followed no further */
    bt_shift shift;
    bool escapes; /* the story ends or fails on it, or may where it is not followed */

    /* The decision. `text` is NULL for none, and the others unless it does not tell which. */
    const char *text, *id, *action;
    BT_ARRAY(bt_value) answers; /* to each Ask */
    bool answers_matter;
    const char *guess; /* the first of the host's functions whose answer it made up, or NULL */

    uint32_t lines, half_words;
    BT_ARRAY(bt_draw) draws;
    uint32_t numbers; /* how many random ones it uses, since any new game */
    bool anew;
} bt_leg;

/* What a move does from every state of which its guard holds. With no legs, it cannot be made. */
typedef struct bt_move_rule {
    bt_station *from;
    bt_terms guard;
    BT_ARRAY(bt_leg *) legs;
} bt_move_rule;

typedef BT_ARRAY(bt_move_rule *) bt_move_rules;
typedef BT_ARRAY(const bt_leg *) bt_legs;

struct bt_station {
    bt_stand stand;
    const bt_tableau *tableau; /* NULL at the start */
    bt_bits *live;
    /* At the code of a list of options, how many there are; else 0. Each is worked out by its own
     * move, so that twenty conditions do not make a million stations. */
    uint32_t options;
    bool restarts;
    uint32_t story_moves, moves; /* the story's, then the buttons', and then any restart */

    /* For the search. */
    uint64_t order;
    bt_move_rules *rules; /* of each move */
    bt_legs ways_in;
    bt_indices visits;
    bt_states reached;
    bt_states due, later; /* to be visited at this depth, and at the next */
    /* For traps.c. */
    bt_states free; /* those with a way out */
    bool marked;
};

typedef BT_ARRAY(bt_station *) bt_stations;

/* States that the search first came to after so many decisions. */
typedef struct {
    bt_station *station;
    bt_states states;
    uint32_t depth;
} bt_visit;

typedef enum {
    BT_REMARK_ERROR,
    BT_REMARK_WARNING,
    BT_REMARK_ENDING, /* its message is the title of its node */
    BT_REMARK_DOUBT,  /* why the test is not exhaustive */
    BT_REMARK_GAP,    /* lines that it then did not come to */
} bt_remark_kind;

typedef struct {
    bt_remark_kind kind;
    bt_site site;
    const char *message;
    /* The way there, if a play comes to it: to `state` in a visit, or else by `trail`. */
    uint32_t visit, decisions;
    bt_states state;
    bt_legs trail;
    const bt_leg *leg; /* and then this, which may be NULL */
} bt_remark;

typedef struct {
    uint32_t taken, count;
} bt_branching;

/* The play that is under way: a move, from one state, one way. */
typedef struct {
    bt_station *from;
    uint32_t move;
    bt_leg *leg;
    bool noting;      /* it has begun, and is not still being put back in its station */
    bool over;        /* the story goes no further in it, though effects may be left to take */
    bool halted;      /* the machine has been stopped, by an error that is no part of the game */
    bool has_shown;   /* a line */
    bool stack_due;   /* the station's values have yet to be pushed */
    uint32_t forks;   /* how many of the `branchings` it has passed */
    uint32_t breadth; /* about how many plays it would take to cover what it has read and drawn */
    uint32_t steps, commands;
    const bt_instruction *last;    /* that the machine ran */
    const bt_statement *statement; /* the last that the story showed, jumped from or ended at */
    const bt_button *button;
} bt_playing;

typedef enum { BT_SEARCHING, BT_SAMPLING, BT_FINISHED } bt_test_phase;

struct bt_tester {
    bt_testee testee;
    butai_player *player;
    bt_machine *machine;
    const bt_program *program;
    bt_arena arena;
    char *project;    /* the text that the player gets */
    bt_error failure; /* before the project has opened */
    bool open, scripted;

    bt_scenery scenery;
    bt_relevance relevance;
    bt_liveness liveness;
    bool *joins;       /* by instruction: more than one way may lead to it */
    uint32_t *prompts; /* by instruction: the `options` of a station there */

    /* facts.c */
    struct bt_known_values *values; /* by tracked slot */
    uint32_t *before;               /* the same: its value as the play began */
    bt_bits *read, *written;        /* by the rule so far, and by the play */
    bt_facts facts;

    /* stations.c */
    bt_table stations_by_key, tableaus_by_key, button_kinds;
    bt_stations stations;
    const bt_tableau *staged; /* the one that the player has, if that is known */
    bt_stage_buttons buttons;
    bt_borrowed_texts texts;
    size_t memory; /* that these and the rules take, roughly */

    /* move.c */
    bt_playing play;
    bt_statement resumed;
    BT_ARRAY(bt_branching) branchings;
    bt_move_rules rules;
    uint32_t plays;
    bt_table missing; /* by path: the bt_site where a file that is not there was first asked for */
    bool *reached, *offered; /* by statement; a header is reached once its node is entered */
    uint32_t lines, lines_reached;

    /* search.c */
    bt_test_phase phase;
    bt_diagram diagram;
    BT_ARRAY(bt_visit) visits;
    bt_stations queue; /* a heap of those that are due, by their `order` */
    bt_stations next_queue;
    uint32_t depth;
    uint32_t move;         /* of the last visit, that is being made */
    bt_states state;       /* the one that is being played from */
    bt_states unexplained; /* those that no rule of that move applies to yet */
    bool unbounded;        /* some states have been left out, as there may be no end to them */
    bool wants_sample;

    /* sample.c */
    uint32_t random;
    bt_legs trail;
    uint32_t last_news; /* the count of plays when something new was last found */

    bt_table remarks_by_key;
    BT_ARRAY(bt_remark *) remarks;
    bool doubted;
};

/* Whether it is the reloading of the page, which leaves only what is persistent. */
static inline bool bt_leg_restarts(const bt_leg *leg) {
    return leg->to && leg->to->stand.kind == BT_AT_START;
}

/* A measure of the work so far that is the same on any machine. Ten million take about a second. */
static inline uint64_t bt_tester_effort(const bt_tester *t) {
    return t->diagram.work + (uint64_t)t->plays * 1000;
}

static inline bt_bits *bt_bits_new(bt_tester *t) {
    return bt_arena_alloc(&t->arena, t->liveness.words * sizeof(bt_bits));
}
