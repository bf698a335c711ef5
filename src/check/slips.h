/* Faults in an object's keys whose likely cause the player's parser has no room to tell. */
#pragma once

#include "check/survey.h"

/* The parser stops at its first fault, but passes over the key "$schema". Giving a faulty member
 * that key lets it go on to the next, with every place in the file as it was. */
void bt_set_aside(bt_json *member);

/* Rewords the fault that `definition->check` has just found, if it is an expression outside `bind`
 * or a key of another type. The object's other keys of that type are set aside. */
void bt_slip_explain(bt_definition *definition);
