/* The pages that have been read: the history, and the places to go back to. */
#pragma once

#include "yarn/machine/machine.h"

enum { BT_PAGES = 2048 };

/* The stage's state as the wire has it, which is a fraction of its size as JSON. */
typedef struct {
    uint32_t users, size;
    uint8_t bytes[];
} bt_packed;

/* In the order of the action's words. */
typedef enum { BT_BOX_DEFAULT, BT_BOX_NVL, BT_BOX_CHAT } bt_box;

/* How a page is shown. */
typedef struct {
    bt_box box;
    bool opens; /* the box is emptied for it */
    uint32_t
        sequence;  /* its place in the whole game, from 1; a load keeps this, unlike its number */
    bt_json *cast; /* owned: the player's note of how its speaker was named and looked; or NULL */
} bt_framing;

/* Empty if `last` is less than `first`. */
typedef struct {
    uint32_t first, last;
} bt_page_range;

/* A line, or a choice. The wait of <<Explore>> is a choice with no options. */
typedef struct {
    bt_cue cue;     /* the line, or the option once it is chosen; may have no statement */
    bt_json *saved; /* the words of a page that came with a save; else NULL */
    bool choice;
    bool follows;    /* the page before stays in view with its options */
    bool extends;    /* it goes on from the line before */
    bool superseded; /* the next page is a copy of it: see exploring.h */
    char *speaker;   /* as the source has them, or the line that it extends; may be NULL */
    bt_framing framing;

    /* How the reader left it. While `stage` is NULL there is no going back to it. */
    bt_packed *stage; /* shared with the page before, if that has the same */
    uint32_t mark, actions_left;
} bt_page;

/* Zeroed when empty. Pages are numbered from 1, and only the last BT_PAGES are kept. */
typedef struct {
    bt_page *ring;
    uint32_t size; /* of the ring */
    uint32_t dropped, current, last;
    bool changed;        /* a variable has been set since the current page was turned to */
    uint32_t unfinished; /* a page that a press is still changing, and so is no step; or 0 */
} bt_book;

/* NULL if there is no such page. */
bt_page *bt_book_page(const bt_book *book, uint32_t number);
/* The last page up to this one that is not superseded. There may be no such page. */
uint32_t bt_book_standing(const bt_book *book, uint32_t number);
/* Adds a page after the current one, in place of those ahead, and makes it current. It is empty but
 * for `framing`, which it takes, and whose `sequence` it raises past that of the page before. */
bt_page *bt_book_add(bt_book *book, bt_machine *machine, bt_framing framing);
/* Forgets the pages ahead. */
void bt_book_cut(bt_book *book);
/* Notes the machine's state, and a copy of `stage`, on a page after which none has been sealed.
 * With no `stage` the page keeps the one that it has. */
void bt_book_seal(bt_book *book, uint32_t number, bt_machine *machine, const bt_json *stage);
/* There is no going back to it from now on. */
void bt_book_unseal(bt_book *book, uint32_t number);
/* The stage of a sealed page, which the caller frees. */
bt_json *bt_page_stage(const bt_page *page);
void bt_book_free(bt_book *book);
