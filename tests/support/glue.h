/* A stand-in for web/runtime: it drives the core on a fake clock, with no browser.
 *
 * Whoever uses it plays the server and the user's code. Every message also passes through the
 * audit (audit.h), so each test, simulated run and fuzzed file is held to the same invariants. */
#pragma once

#include "host/host.h"
#include "support/audit.h"

#include <inttypes.h>

/* printf's conversion for a handle. */
#define ID "%" PRIu64

/* The codes of a call's reply, beside those of bt_effect. */
enum { GLUE_REPLY = 254, GLUE_REFUSAL };

/* A message, with the numbers and flags among its arguments read out. */
typedef struct glue_message {
    int code;
    const uint8_t *raw; /* for wire_arguments(); valid until the core is next called */
    double numbers[BT_MAX_ARGUMENTS];
    bt_handle id; /* the first of them */
} glue_message;

/* The size of every picture. */
enum { PICTURE_WIDTH = 200, PICTURE_HEIGHT = 400 };

/* How the server answers one fetch. */
typedef struct {
    double delay; /* INFINITY for never */
    bt_outcome outcome;
    double number;    /* the HTTP status, or the size in memory */
    const char *body; /* of a definition; it must outlive the fetch */
    size_t size;
} glue_answer;

/* How the user's code ends. Zeroed, it returns. */
typedef struct {
    bool throws;
    double pending; /* it returns a promise, which settles so many milliseconds later */
} glue_outcome;

/* A call that the glue will make: the end of a fetch, or of a promise. */
typedef struct {
    double due;
    bt_handle id;
    bt_call_code code;
    char *arguments; /* owned */
    const char *body;
    size_t size;
} glue_errand;

typedef struct glue glue;
struct glue {
    /* Given. Any of the functions may be NULL. */
    glue_answer (*serve)(glue *self, bt_media media, const char *path);
    /* Runs a step. One that is a hook of any kind, a frame's too, comes as BT_DO_HOOK. */
    glue_outcome (*run)(glue *self, int code, bt_handle id, bt_hook hook);
    /* Sees each message and reply before it is performed. It must not call the core. */
    void (*observe)(glue *self, const glue_message *message);
    /* The `payload` and `state` of a scene's script, as a map that is then freed, or NULL. */
    bt_json *(*save_script)(glue *self, bt_handle scene);
    /* The result of one of the host's functions, which is then freed. NULL throws. */
    bt_json *(*function)(glue *self, const char *name, const bt_json *arguments);
    double frame_time, font_delay, storage_delay, paint_delay;
    double thumbnail_delay; /* with none, the thumbnail never changes */
    double video_length;    /* of each that covers the stage */
    bool log;               /* prints every call and message */

    bt_core *core;
    audit audit;
    double now, timer, next_frame; /* INFINITY for a timer or a frame that is not wanted */
    bool in_core;                  /* a function of the core is on top of the stack */
    int nesting;
    BT_ARRAY(glue_errand) errands;
    bt_wire reply;

    /* What the page has of the player. */
    bt_json *slots;          /* by name: { "text": the save's JSON, "summary" } */
    bt_json *line, *options; /* as SHOW last gave them; NULL until then */
    bt_json *entries;        /* what the box holds before that line */
    bt_json *transcript;     /* the history, as HISTORY has told it; NULL until then */
    bt_json *states;         /* given, or NULL: a number for each defineState(), by its name */
    char box[8];             /* its mode; empty until it is first told */
    bool complete;           /* the typewriter has finished the line */
    bt_handle screen;        /* of the video that covers the stage, or 0 */
    bt_handle question;      /* of an Ask that is open, or 0 */
};

/* Such as "FETCH" and "SWITCH". */
const char *glue_effect_name(int code);
const char *glue_call_name(bt_call_code code);

/* Makes the core. `self` holds what is given, and is otherwise zeroed. */
void glue_start(glue *self, const butai_component_type *natives);
void glue_stop(glue *self);

/* Makes a call, whose `arguments` are a JSON list, and runs its effects and hooks. Returns the
 * number that it replied with, or 0 if it was refused. */
bt_handle glue_call(glue *self, bt_call_code code, const char *arguments);
/* The same, with the arguments printed without their brackets, and with ' for ". */
bt_handle glue_callf(glue *self, bt_call_code code, const char *format, ...) BT_PRINTF(3, 4);
/* A call that changes nothing. Returns its value, which the caller frees, or NULL. */
bt_json *glue_ask(glue *self, bt_call_code code, const char *format, ...) BT_PRINTF(3, 4);
/* A call whose first argument is a value, and whose others are `rest`, such as ", true". */
bt_handle glue_call_with(glue *self, bt_call_code code, const bt_json *value, const char *rest);

/* Lets the core move on, as it does once none of the user's code is on the stack. */
void glue_rest(glue *self);
/* Lets time pass, with each errand, timer and frame in its turn. */
void glue_pass(glue *self, double milliseconds);
/* Makes a call so many milliseconds from now. Takes `arguments`, a JSON list. `id` is the thing
 * that it concerns. */
glue_errand *glue_later(glue *self, double delay, bt_handle id, bt_call_code code, char *arguments);
/* Drops the errands of a thing. */
void glue_cancel(glue *self, bt_handle id);
/* Makes the errands of a thing, or with 0 all of them, due now. */
void glue_hurry(glue *self, bt_handle id);

/* glue_player.c: performs an effect of the player or the story. A grapheme is a code point, and the
 * plural rules are English. */
void glue_perform_for_player(glue *self, const glue_message *message);
/* A save's JSON as IMPORT and READ_SAVE give it to the core: { save, text }. The caller frees it.
 */
char *glue_save_file(const char *text);
