/* Writes the Yarn of one script, and keeps count of what is carried over. */
#pragma once

#include "renpy/game.h"

/* A line that waits to see whether a `with` follows. */
typedef struct {
    enum { RPY_PLAIN, RPY_CUTS, RPY_ENTERS, RPY_CHANGES, RPY_LEAVES } kind;
    const char *text; /* but for a plain one, a command with no brackets and no duration */
    bool is_instant;  /* it needs no duration of 0 */
    double x;         /* of a sprite that enters or leaves */
    double seconds;   /* that it takes if no `with` follows */
} rpy_change;

enum { RPY_DEEPEST = 56 }; /* of blocks in Yarn that are the importer's own */

typedef struct {
    rpy_label *label;
    bt_text above, body; /* the first has comments alone */
    uint32_t depth;
    bool is_for_variables; /* it only declares them */
} rpy_node;

typedef struct {
    rpy_game *game;
    const char *file;
    BT_ARRAY(rpy_node *) nodes;
    rpy_node *node; /* NULL between two */
    bt_text loose;  /* the comments that have come there */
    bool is_live;   /* the story can go on from the last statement */
    rpy_stage stage;
    BT_ARRAY(rpy_change) changes;
    const rpy_line *line; /* the last of Python */
    const char *global;   /* the label that local ones belong to */
    const char *label;    /* the last of either kind, which begins a line's identifier */
    const char *spoken;   /* the statements that are translated with the next line */
    const rpy_speaker *last_speaker;
} rpy_writer;

void rpy_write(rpy_writer *self, const char *format, ...) BT_PRINTF(2, 3);
/* The author's comments on a line, and the gap above it. */
void rpy_write_comments(rpy_writer *self, const rpy_line *line);
/* One that changes the stage. */
void rpy_direct(rpy_writer *self, rpy_change change);
/* Writes the lines that wait. Each change that is left as it came takes no time. */
void rpy_flush(rpy_writer *self);
/* Writes a Hold before them. */
void rpy_hold(rpy_writer *self);
/* Goes so many levels further in. */
void rpy_indent(rpy_writer *self, int levels);

void rpy_begin_node(rpy_writer *self, rpy_label *label);
/* Gives the file's text, and frees the rest. */
const char *rpy_finish(rpy_writer *self);

/* Counts a statement, once. */
void rpy_count(rpy_game *game, rpy_line *line);
/* Reports one that does not do all that it did. Returns false if it has been already. */
bool rpy_report(rpy_game *game, rpy_line *line, const char *why);
/* The same, and it stays as a comment: without its block, or with that. `why` may be NULL, for
 * no fault. */
void rpy_leave_head(rpy_writer *self, rpy_line *line, const char *why);
void rpy_leave(rpy_writer *self, rpy_line *line, const char *why);
