/* The section "scripts": [{ "scene", "payload", "state" }], where the state is what onSave gave.
 *
 * Both live in JavaScript. So the scripts are asked first, each scene keeps its answer, and a
 * capture reads those. */
#pragma once

#include "save/sections.h"

/* Puts the questions on the agenda, and the page's too. A task that is added next finds them
 * answered. */
void bt_scripts_ask(bt_core *core);
/* The glue's answer: a map of `payload` and `state`, which is copied; and why onSave failed, or
 * NULL. */
void bt_script_answered(bt_core *core, bt_scene *scene, const bt_json *answer, const char *reason,
                        uint32_t cause);
/* Whether every script that was last asked gave its state. If not, takes the first failure. */
bool bt_scripts_answered(bt_core *core, bt_error *error);

/* Takes `state`, which may be NULL, as the last that a scene's script gave or was given. */
void bt_script_keep(bt_scene *scene, bt_json *state);
