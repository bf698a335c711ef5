/* The story on the stage: what the files of this folder share.
 *
 *   story.c     loading it, and its variables       code.c  the late code that it uses
 *   sources.c   compiling its Yarn files            chapters.c  or reading a built one
 *   resuming.c  the chapters that a save needs
 *   notes.c     doing what the director says        moves.c  the reader's moves
 *   ask.c       the action Ask                      language.c  string tables
 *   autosave.c  when to save                        ahead.c  what to preload
 *   autoslots.c which autosaves to keep             dim.c  who is lit
 *   waiting.c   waiting for files                   voice.c, recordings.c  the lines' voices
 *   showing.c   telling what is in view             reading.c  the actions on the box
 *   speakers.c  who speaks                          casting.c  the way to the next two and dim.c
 *   names.c     the values in their names           portraits.c  their faces
 *   restage.c   the stage after a step back         rooms.c  the way to player/rooms
 *   seen.c      what the player has ever met        sightings.c  the files among that
 *   updated.c   and what `renamed` has made of it
 *   markup.c    what a tag's value may be           icons.c  the pictures in lines
 */
#pragma once

#include "director/director.h"
#include "player/dialogue.h"
#include "player/dialogue/icons.h"
#include "player/dialogue/rooms.h"
#include "player/dialogue/voice.h"
#include "player/dialogue/waiting.h"

typedef struct bt_dialogue {
    bt_director director;

    /* For compiling. */
    bt_json *functions; /* a list of the names of the host's */
    bt_json *options;   /* `variables`, `saliency`, and a `seed` for every game alike */
    bool called_for;    /* a scene has asked for one of its nodes */
    bool unsearched;    /* its files have yet to be searched for calls of late code */
    bool speechless;    /* it has failed to compile, and the messages that say why were not here */
    uint32_t entropy;   /* seeds each game that has no such option */

    struct bt_chapters *chapters; /* NULL unless it is a built one, whose first file is here */

    bool pumping;          /* the task that takes the director's notes is on the agenda */
    double resume_at;      /* the real time until which it lets the browser draw */
    double together_until; /* a scene that starts before then does so with the last one */
    bt_handle sequence;    /* of the running action */
    uint32_t redirects;    /* nodes in a row that were left by entering a scene with a node */
    bool left_switching;   /* the last ended in a switch: by NewGame, or to the `end` scene */
    bool held_up;          /* as bt_dialogue_is_held_up() */

    bt_handle early_step; /* the request of a step back that waits for its code */

    struct bt_screens *screens; /* NULL until it is first used: see player/screen */
    bt_waiting waiting;
    bt_icons icons;
    bt_rooms rooms;
    bt_voice voice;
    bool reading_aloud; /* the browser's voice is */
    bool speaking;      /* that or the channel `voice` was, when the last note was taken */

    bt_table seen; /* see seen.h */
    bt_arena seen_ids;
    bt_json *recalled_ids; /* a list of those that updated.c has yet to follow */
    bt_json *records; /* a list of those from the glue that player/lasting has yet to take in */
    struct bt_lasting *lasting; /* NULL until that has begun */
    const bt_node *guessed;
    const bt_json *speaker; /* the character whose line is in view, if the project has `dim` */
    bt_json *portraits;     /* the look of each, by its character's id; NULL until one has shown */

    /* For autosave. */
    bool begun; /* there has been a page, or a load, since the title screen */
    bool at_title;

    char *locale;       /* the one in use; NULL until the first has been chosen */
    bool recalled;      /* the player's own is known */
    const char *coming; /* the one that `changing` is for, or NULL */
    bt_handle changing; /* the request for another */
} bt_dialogue;

static inline bt_dialogue *bt_dialogue_of(const bt_core *core) {
    return core->player->dialogue;
}

static inline bool bt_dialogue_compiled(const bt_core *core) {
    return core->director->story.machine != NULL;
}

/* The director, with its clock and its settings brought up to date. */
bt_director *bt_director_of(bt_core *core);

/* A new game's. */
uint32_t bt_dialogue_seed(bt_dialogue *self);
/* Has whatever waits for the story wait for a late part too. */
void bt_dialogue_need_code(bt_core *core, bt_part part);
/* Once the story's files are here, adds to them the late code that they call. Whatever waits for
 * the story then waits for that too. */
void bt_dialogue_find_code(bt_core *core);
/* Compiles the story if its files are here. Returns whether it is compiled; `error` says if that is
 * because it failed. */
bool bt_dialogue_compile(bt_core *core, bt_error *error);
/* Sets a variable for the host or the player, which ends the way forward. */
bool bt_dialogue_set(bt_core *core, const char *name, const bt_json *value, bt_error *error);
/* The same, once the story is compiled. */
bool bt_dialogue_assign(bt_core *core, const char *name, const bt_value *value, bt_error *error);

/* Asks the host for the function that the machine has stopped at. */
void bt_dialogue_call_function(bt_core *core);

/* Completes the reveal, else moves on. These two fail with `state` or `invalid`. */
bool bt_dialogue_advance(bt_core *core, bt_error *error);
bool bt_dialogue_choose(bt_core *core, uint32_t index, bt_error *error);
/* The player's answer to a request of bt_dialogue_ask(). Harmless on any other, and on NULL. */
bool bt_dialogue_answer(bt_core *core, bt_request *question, const bt_json *value, bt_error *error);

const char *bt_language_in_use(const bt_core *core);
/* The row of the string table whose id is `kind`, such as "text:", and then these words; else the
 * words themselves. Borrowed. */
const char *bt_translated(const bt_core *core, const char *kind, const char *words);
/* Asks the glue the director's `locale.question`. */
void bt_language_ask_plural(bt_core *core);
