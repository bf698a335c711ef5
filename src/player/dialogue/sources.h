/* A story that comes as Yarn files, which are compiled here. */
#pragma once

#include "core/core.h"

/* What bt_code_of_yarn() finds in them all. */
unsigned bt_sources_code(bt_core *core);
/* Gives the director its program. False with no error if it must first wait for more code. */
bool bt_sources_compile(bt_core *core, bt_error *error);
