/* Reads a program without running it, for preloading and for tools.
 *
 * A walk gives statements, and program.h says what each holds. A node's jumps and detours are
 * those of kind BT_IS_JUMP and BT_IS_DETOUR, with their `target`. A string table is every line and
 * option in `program->statements` that is not `shadowed`, with its `id`, `origin` and `text`. */
#pragma once

#include "action/syntax.h"
#include "yarn/machine/machine.h"

/* The walks append to one. Release it with BT_FREE(). */
typedef BT_ARRAY(const bt_statement *) bt_walk;

/* Every statement of a node, or of each node in a group. */
void bt_walk_title(const bt_program *program, const bt_title *title, bt_walk *walk);
/* At most `limit` statements that the story may reach next, the nearer first: down every branch,
 * through jumps and detours that name their node, and back from the detours under way. */
void bt_walk_ahead(const bt_machine *machine, uint32_t limit, bt_walk *walk);

/* The actions in a line or option, or the one that a command is, leaving out any that holds a
 * {value}. Released with bt_actions_free(). */
bt_actions bt_literal_actions(const bt_statement *statement);
