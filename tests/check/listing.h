/* What a page would make of an edition's files, in words that no numbering shows through. */
#pragma once

#include "check/edition.h"

/* Every declaration, statement and instruction, by name, and every row of the table `fr`. The
 * caller frees it. */
char *listing_of(bt_edition *edition, const bt_json *functions);
