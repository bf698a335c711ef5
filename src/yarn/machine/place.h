/* Names a statement so that it can be found again after the script is edited.
 *
 * A place is the statement's #line: id, its node's title, its text, whether any other has that
 * text, and hashes of its neighbours' text. Saves hold these, so bt_hash() and the order of
 * bt_statement_kind must never change. */
#pragma once

#include "yarn/program.h"

/* Writes a map. `reach` is how many earlier statements it remembers, at most 512. */
void bt_place_put(bt_wire *wire, const bt_program *program, const bt_statement *statement,
                  uint32_t reach);

typedef struct {
    const bt_title *title;         /* where it is, or was; NULL if nothing of that node is left */
    const bt_statement *statement; /* the same one, perhaps reworded; NULL if it has gone */
    /* If it has gone: the last statement before it that survives, and the nearest surviving line
     * that the player must have passed. Either may be NULL. */
    const bt_statement *previous, *line;
    const bt_title *old; /* the node that it was saved in, if that is still there */
} bt_found;

/* Whether the statement of a place is in its node with all of its neighbours, so that finding it
 * looks at no other. */
bool bt_place_is_untouched(const bt_program *program, const bt_json *place);
/* Returns false if `place` is not a place at all. */
bool bt_place_find(const bt_program *program, const bt_json *place, bt_found *found);
