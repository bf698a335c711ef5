/* For compiling a small program that is to join a story which is already compiled. */
#pragma once

#include "yarn/compiler/compiler.h"

/* Before parsing: gives it the story's functions and enums. */
void bt_borrow_definitions(bt_compiler *c, const bt_program *story);

/* Before the types are checked. With no kind, it is a value that nothing is known of. */
void bt_declare_as(bt_compiler *c, bt_variable *variable, bt_value_kind kind,
                   const bt_enum *enumeration);

/* After they are: a host's function has one type of result, which the story may have settled. */
void bt_check_results(bt_compiler *c, const bt_program *story);
