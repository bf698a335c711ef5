/* What the tester needs of a player that butai/player.h does not give: to see where the game
 * stands, and to put it there again. No other file of this folder reaches into the core. */
#pragma once

#include "yarn/machine/machine.h"

#include <butai/player.h>

/* Where the story stands, but for its variables and counts. */
typedef enum {
    BT_AT_START, /* nothing has begun */
    BT_AT_CODE,  /* the machine is about to run an instruction */
    BT_AT_LINE,
    BT_AT_OPTIONS,
    BT_AT_WAIT, /* of <<Explore>> */
    BT_AT_IDLE, /* it is not running */
} bt_stand_kind;

typedef struct {
    bt_stand_kind kind;
    uint32_t at;              /* the instruction */
    BT_ARRAY(bt_value) stack; /* and the values that wait for it */
    bt_cues cues;             /* what is in view */
    uint32_t actions_left;    /* of a line */
    BT_ARRAY(const bt_statement *) detours;
    bool begun, ended; /* a story has; they decide what the next new game keeps */
    bt_json *kept;     /* the values from Set that it would, or NULL */
} bt_stand;

void bt_stand_free(bt_stand *stand);

/* A button on the stage, whether or not it shows. It borrows from that. */
typedef struct {
    butai_object object;
    const char *action;
    const char *words; /* as written: its text, else its alt, else its id, else "" */
    const char *file;  /* of its scene */
} bt_stage_button;

typedef BT_ARRAY(bt_stage_button) bt_stage_buttons;
typedef BT_ARRAY(const char *) bt_borrowed_texts;

bt_machine *bt_backstage_machine(const butai_player *player);

/* Whether no switch, action or load is under way. */
bool bt_backstage_is_still(const butai_player *player);
/* Whether the story waits for the player, or is not running; and if so, at what. */
bool bt_backstage_waits(const butai_player *player, bt_stand_kind *kind);
/* Whether the action Pause waits for a click, or a line goes on with none. */
bool bt_backstage_is_paused(const butai_player *player);
bool bt_backstage_goes_on(const butai_player *player);
/* Whether an error has stopped the story since it was last cleared. */
bool bt_backstage_has_failed(const butai_player *player);
/* The index that butai_player_choose() takes for one of the machine's enabled cues. */
size_t bt_backstage_option(const butai_player *player, uint32_t cue);

/* Each replaces what its list held. They are in the same order whenever the stage is the same. */
void bt_backstage_list_scenes(const butai_player *player, bt_borrowed_texts *names);
void bt_backstage_list_buttons(const butai_player *player, bt_stage_buttons *buttons);
/* The expressions that decide whether a button can be pressed. */
void bt_backstage_list_conditions(butai_object button, bt_borrowed_texts *sources);

/* The caller frees these. BT_AT_CODE is for the machine's probe to ask. */
bt_stand bt_backstage_stand(const butai_player *player, bt_stand_kind kind);
bt_json *bt_backstage_stage(const butai_player *player);

/* Going back is these three in order, with the player's effects performed between them. */

/* Stops the story, and forgets its history. */
void bt_backstage_clear(butai_player *player);
/* `stage` is NULL for an empty one. */
void bt_backstage_set_stage(butai_player *player, const bt_json *stage);
/* The `stand` must last until the story has moved, and its `stack` is the probe's to push. */
void bt_backstage_resume(butai_player *player, const bt_stand *stand, bt_statement *scratch);
