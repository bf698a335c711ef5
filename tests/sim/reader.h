/* The reader of a trial: the moves that it makes, and what it notices. */
#pragma once

#include "sim/sight.h"

#include "director/director.h"

enum { MOST_MOVES = 8, MOST_PAGES = 64 };

typedef enum {
    READ_ON, /* advances, chooses, answers, or with no story running begins one */
    BACK,
    FORWARD,
    PRESS,
    TOUCH, /* a button of a room, whose press is a step */
    TRANSLATE,
    SWITCH,
} move_kind;

typedef struct {
    move_kind kind;
    unsigned detail; /* which option, answer, node, button or scene */
} move;

/* What the reader has noticed since the game was opened. */
typedef struct {
    /* The story has loaded a save, or has set itself going. What follows then depends on the slots
     * or on the clock, so nothing more is compared. */
    bool astray;
    bool loading, skipping; /* because the reader asked */
    bool french;
    unsigned stops; /* new pages, questions, beginnings and ends */
    uint32_t page;  /* the last that was a stop */
    unsigned steps; /* back or forward, by the story's own doing too */
    bool saving;
    sim_sight
        left[MOST_PAGES]; /* how each page looked when the reader left it; zeroed if unknown */
} notes;

extern notes reader;

static inline const bt_director *director_of(const sim *self) {
    return self->glue.core->director;
}

static inline uint32_t page_number(const sim *self) {
    return director_of(self)->book.current;
}

void watch(sim *self, const glue_message *message);
bool is_at_rest(const sim *self);

move draw_move(sim *self, unsigned percent_back);
void make(sim *self, move next);
void read_on(sim *self, unsigned detail);
void speak(sim *self, bool french);

/* These wait until nothing more would happen, and return whether there is still anything to
 * compare. */
bool rest(sim *self);
bool play(sim *self, move next);
bool open_game(sim *self);
/* In a fresh core, with the same slots. */
bool reopen(sim *self);
