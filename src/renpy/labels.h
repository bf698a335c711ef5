/* Labels as nodes, and the ways between them. */
#pragma once

#include "renpy/writer.h"

/* Those that Ren'Py itself goes to, besides `start`. */
#define RPY_SPECIAL_LABELS "splashscreen before_main_menu main_menu after_load quit after_warp"

/* The whole name of one that may be local. */
const char *rpy_label_name(rpy_game *game, const char *global, const char *name);
/* The label of a name, made if need be. Its title is like `title`, and unlike any other. */
rpy_label *rpy_label_made(rpy_game *game, const char *name, const char *title);
/* A node that stands for a point at a line, such as its "end". */
rpy_label *rpy_label_at(rpy_writer *self, const rpy_line *line, const char *point);
/* One of the author's; NULL if there is none. */
rpy_label *rpy_label_named(rpy_writer *self, const char *name);

/* Begins its node, and leads there if the story is live. */
void rpy_enter_label(rpy_writer *self, rpy_label *label);
/* With no label, these go to the title that `computed` works out. */
void rpy_jump(rpy_writer *self, rpy_label *label, const char *computed);
void rpy_call(rpy_writer *self, rpy_label *label, const char *computed);
void rpy_end_flow(rpy_writer *self, const char *command);

/* Spreads `is_called` and `directs` along the ways that the first telling has found. */
void rpy_trace_calls(rpy_game *game);
