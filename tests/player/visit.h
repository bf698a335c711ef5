/* A player's visits to a game: shows that share one browser's storage, as its tabs do. */
#pragma once

#include "show.h"
#include "support/wire_text.h"

#define START(body) NODE("Start", body)

/* A show that has been given what is stored, and stores what it is told to. It has not started. */
show *visit_new(const char *source, const char *keys);
/* The same, started. */
show *visit(const char *source, const char *keys);
/* Gives an open show all that is stored, as the news of another tab does. */
void hear_storage(show *s);

/* The stored keys that are records, as JSON with ' for ". */
const char *stored_records(void);
bool is_stored(const char *id);
unsigned stored_count(void);
void store_key(const char *json);
void clear_storage(void);

/* A variable's value as JSON, with ' for ". */
const char *value_of(show *s, const char *name);
/* The texts of the notices since it was last asked, joined by "|". */
const char *notices(void);
/* Makes the call EXTRAS. Gives what it resolves to, which the caller frees, or NULL. */
bt_json *extras(show *s, const char *what, const bt_json *file);
