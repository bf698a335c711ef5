/* A record: one value that a persistent variable has had, as it is stored among the seen lines.
 *
 *     [name, version, kind, value, renamings]        ["$endings", 3, "number", 2, []]
 *
 * The whole list is its key in storage, and so holds only numbers, texts and lists. A record never
 * changes: a new value is a new record, of the next version, which replaces the old one. So tabs
 * need no lock. Should two records of one variable be left, every reader picks the same one.
 *
 * `renamings` are the entries of `renamed.variables` that its name has already been through. */
#pragma once

#include "core/core.h"
#include "yarn/program.h"

/* The caller frees it. `earlier` is the record that it replaces, or NULL. */
bt_json *bt_record_new(const bt_core *core, const bt_variable *variable, const bt_value *value,
                       const bt_json *earlier);
/* Whether it has that shape. The functions below take only one that has. */
bool bt_record_is_sound(const bt_json *record);

/* The name that its variable has in this release. Borrowed. */
const char *bt_record_name(const bt_core *core, const bt_json *record);
/* Borrows its text. Unset if the variable cannot hold it. */
bt_value bt_record_value(const bt_json *record, const bt_variable *variable);
/* The later version wins, and of two made at once the greater value. It is a total order, and the
 * same in every release. */
bool bt_record_outranks(const bt_json *record, const bt_json *other);

/* The value of the case of that name in the variable's enum, borrowed; else unset. */
bt_value bt_case_value(const bt_variable *variable, const char *name);
