/* Python's expressions as Yarn's, and the variables that they use.
 *
 * A variable has the type of the first value that tells one, and None is that type's nothing:
 * false, 0 or "". A list of texts is a count for each text that is ever put in it, and a set a
 * flag. */
#pragma once

#include "renpy/game.h"

typedef struct {
    const char *yarn; /* NULL if Yarn cannot say it */
    rpy_type type;    /* RPY_UNTYPED for None */
    int tightness;
} rpy_value;

rpy_value rpy_value_of(rpy_game *game, const rpy_expr *expr);
/* Whether Python takes it for true. */
rpy_value rpy_truth_of(rpy_game *game, const rpy_expr *expr);
const char *rpy_nothing(rpy_type type);
/* Why an expression has no value. */
const char *rpy_value_fault(rpy_game *game, const rpy_expr *expr);

/* It is made if need be, with no type. */
rpy_variable *rpy_variable_named(rpy_game *game, const char *name);
/* Gives it a type, unless it has one. Returns whether a value of that type fits it. */
bool rpy_give_type(rpy_game *game, rpy_variable *variable, rpy_type type);
/* The variable for a text in a collection; NULL if it is no collection, or is full. */
rpy_variable *rpy_member(rpy_game *game, rpy_variable *collection, const char *text);
