/* The functions that a C program gives a story. */
#pragma once

#include "yarn/machine/machine.h"

#include <butai/story.h>

/* Zeroed when empty; released with bt_functions_free(). */
typedef struct {
    bt_table by_name;
    bt_arena arena;
    uint32_t running; /* how many calls are under way */
} bt_functions;

void bt_functions_add(bt_functions *functions, const char *name, butai_function *function,
                      void *user);
void bt_functions_free(bt_functions *functions);

/* The list that bt_compile() takes. The caller frees it. */
bt_json *bt_functions_names(const bt_functions *functions);
/* Gives the function's result for bt_value_clear(), or false and why it has none. */
bool bt_functions_call(bt_functions *functions, bt_function_call asked, bt_value *value,
                       bt_error *why);
/* Answers the machine for as long as it stops at calls, and gives the stop that follows. */
bt_stop bt_functions_answer(bt_functions *functions, bt_machine *machine, bt_stop stop,
                            bt_error *error);
/* Reads a variable, which may call the functions if it is smart. `*value` borrows from the machine,
 * and is left alone on failure. */
void bt_functions_get(bt_functions *functions, bt_machine *machine, const char *name,
                      butai_value *value, bt_error *error);
