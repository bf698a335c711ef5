/* The objects of a scene or a prefab: their types, their buttons' actions and their `alt`. */
#pragma once

#include "check/definitions.h"

/* The definition is one that the parser has accepted. */
void bt_objects_check(bt_survey *survey, const bt_definition *definition);
