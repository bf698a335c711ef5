/* Reads the wire as the glue does, so that tests can compare it with text. */
#pragma once

#include "base/wire.h"

/* The arguments of a message, as a JSON list that the caller frees. Its code is `message[0]`. */
bt_json *wire_arguments(const uint8_t *message);

/* Parses JSON that is written with ' for ", which reads better in a C string. */
bt_json *loose_json(const char *text);
/* Prints JSON the same way. The caller frees it. */
char *loose_text(const bt_json *value);
/* Exchanges ' and " in place. */
char *swap_quotes(char *text);
