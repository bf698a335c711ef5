/* The functions upper(), lower(), capitalize() and length(). In a player they are BT_NUMERALS.
 *
 * Case is that of the Latin, Greek and Cyrillic alphabets, letter for letter and in no locale, so
 * that a story takes the same turns for every player. */
#pragma once

#include "yarn/builtins.h"
#include "yarn/value.h"

bt_value bt_call_on_letters(bt_builtin builtin, const bt_value *text);
