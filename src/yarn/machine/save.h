/* The machine's state as JSON that outlives edits to the script.
 *
 *     { version, random, variables: { $name: value }, visits: { Title: count },
 *       counts: [{ place, count }], detours: [place], cues: [{ place, inputs, enabled, values }],
 *       entering?: Title, again?: place, past?: place }
 *
 * A place is as place.h describes. A case of an enum is saved as { case: name }, a text of the
 * player's as { typed: text }, and a number that JSON cannot hold as { over: 1, 0 or -1 }, meaning
 * that over zero. Nothing depends on the locale. A cue with no `inputs` keeps its values, whatever
 * its expressions now are. */
#pragma once

#include "yarn/machine/machine.h"

/* Writes one map. Not while the machine waits for an answer. */
void bt_machine_save(const bt_machine *machine, bt_wire *wire);

/* Checks the whole of `save`, and only then replaces the state and drops every mark. To check a
 * save without loading it, load it into a new machine.
 *
 * Next call bt_machine_next(). It gives the saved line or options again, with the same values
 * unless their expressions were edited. After a save at a command it goes on from there: the
 * command is still in `now.cues`, for a caller that had not finished it, but is not given twice.
 *
 * If the saved line has gone, the nearest earlier one is shown, and the story then goes on from
 * where the lost line was, so that no command or <<set>> between them runs again. That, or a
 * variable whose type has changed and that starts afresh, sets `warning`, which the caller clears.
 *
 * Fails with `invalid` for a damaged or newer save, and `not-found` if neither its line nor any
 * of that line's neighbours is left. */
bool bt_machine_load(bt_machine *machine, const bt_json *save, bt_error *warning, bt_error *error);

/* Fails with `not-found`, in a player's words, for a save whose node or scene has gone. */
bool bt_save_is_stranded(bt_error *error, const char *what, const char *name);

enum { BT_PRESENT = INT32_MAX };

/* Writes the state at a mark behind the present, as it differs from that at a `later` mark or at
 * BT_PRESENT. It is a save with no version, and with only the variables and counts that differ; a
 * variable that had no value yet is null. */
void bt_machine_save_earlier(const bt_machine *machine, uint32_t mark, uint32_t later,
                             bt_wire *wire);
/* A new machine in such a state, given one in the later state. `exact` tells whether it stands at
 * just the line or options that were saved. If not, it is good only for loading one still earlier.
 */
bt_machine *bt_machine_load_earlier(const bt_machine *later, const bt_json *saved, bool *exact);

/* One value, as a save has it. What is loaded borrows its text, and is unset if it is damaged. */
void bt_value_save(bt_wire *wire, const bt_value *value);
bt_value bt_value_load(const bt_json *json);

/* For a history. Writes one map. */
void bt_cue_save(const bt_program *program, const bt_cue *cue, bt_wire *wire);
/* Gives a cue for bt_cue_free(). False if it is damaged, its line has gone, or the line now has
 * other words around other values: keep the rendered words beside it for that case. */
bool bt_cue_load(const bt_program *program, const bt_json *saved, bt_cue *cue);

enum { BT_STORY_SAVE_VERSION = 1 };
