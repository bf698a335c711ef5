/* A program around a butai_player, for tests. It uses the public header alone, serves files from a
 * list, and writes down the effects that it gets. */
#pragma once

#include <butai/player.h>

#include <criterion/criterion.h>

#define NODE(title, body) "title: " title "\n---\n" body "\n===\n"
#define OK(call) cr_assert_eq(call, BUTAI_OK, "%s", butai_player_error(player)->message)

extern butai_player *player;
/* Of the last effect that awaited an answer, and of the last SAVE, PREFERENCES and PERSISTENT. */
extern butai_id asked;
extern char saved[1 << 16], preferences[1 << 10], persistent[1 << 10];

/* Serves a file, in which ' stands for ". A later one hides an earlier. */
void serve(const char *path, const char *text);
/* Serves a project with more `keys`, whose scene `a` begins the node Start with this body. */
void serve_story(const char *keys, const char *body);

/* Answers a FILE from those that are served. */
void supply(butai_id id, const char *path);

/* Makes the player, in place of any other. `options` may be NULL. */
void create(const butai_player_options *options);
/* Takes every effect, with no time passing. */
void take(void);
/* Takes effects and ticks until the player only waits. */
void settle(void);
/* Opens the project, starts it and settles. Forgets the effects that came before READY. */
void start(void);
/* All of the above. */
void play(const char *keys, const char *body);

/* Settles, and expects these effects since the last time, with | between them. Files, fades, clears
 * and reveals are written down only after watch(). */
void expect(const char *effects);
void watch(butai_effect_kind kind);
/* Settles, and forgets the effects. */
void skip(void);

/* The object with this id on the stage, or NULL. */
const butai_item *item(const char *id);

void finish_playing(void);
