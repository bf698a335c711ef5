/* The simulator: one seed is a storm and then a trial, each on a random project with a story.
 *
 * The storm makes random calls, from outside and from within hooks. Loads are slow, fail and
 * overtake each other; hooks throw and hang; the clock jumps; memory runs out. Then the faults
 * stop, and all must come to rest. The trial plays the same story in two ways that must show
 * the same. The audit (support/audit.h) watches every step of both. */
#pragma once

#include "action/declaration.h"
#include "support/glue.h"

enum { SIM_SCENES = 5, SIM_PREFABS = 2, SIM_NODES = 3, SIM_KNOWN = 16 };
/* A trial switches among the first so many scenes, and nests and attaches the rest. */
enum { SIM_PLACES = 3 };

/* What a run keeps handles of, to make calls on. Many of them will have gone stale. */
typedef enum { SIM_SCENE, SIM_OBJECT, SIM_COMPONENT, SIM_OTHER, SIM_KINDS } sim_kind;

/* How often each fault strikes, in percent. Each seed has its own, and most are 0. */
typedef struct {
    unsigned slow, failing, broken_files, throwing, hanging, calling_back, jumping, starving;
} sim_faults;

/* What the page, or a script, has of one handle. */
typedef struct {
    bt_handle id;
    double pose[6]; /* an object's, or the matrix of a camera's view */
    bool hidden, dormant;
    unsigned payload, stock; /* a scene's; the second is its script's state */
    char *track;             /* its channel and its file */
    double gain, loop_start;
    bt_handle endless, sheet; /* the last that an object was given */
    uint32_t played;          /* a hash of what one of those plays */
    bool loops;
    char *question;   /* an Ask that is open, in words */
    bt_handle scene;  /* of a call of the author's action */
    char level;       /* the digit of the scene that it names, if it does */
    bt_handle waiter; /* the call that awaits this request */
} sim_peer;

typedef struct {
    BT_ARRAY(sim_peer) peers; /* by slot */
    bool automatic, skipping;
    bool waiting;          /* the player has been told that the game waits for a file */
    bt_handle last_switch; /* which has a payload */
    bool shown;            /* that switch has ended well */
} sim_page;

/* How often each fault of an outage strikes a request, in percent. */
typedef struct {
    unsigned busy, dropped, hanging, slow, storage;
} sim_outage;

/* What storage has of the player. It outlasts the page. */
typedef struct {
    bool listed;             /* `$plays` is persistent */
    unsigned version, plays; /* of its record; 0 while there is none */
    bool earned;
} sim_lasting;

typedef struct sim sim;
struct sim {
    glue glue;
    bool verbose;
    uint64_t random;
    bool calm; /* a trial: the user's code changes nothing that a save leaves out */
    bool has_rooms, has_screens;
    sim_faults faults;
    const sim_outage *outage; /* NULL but while a trial is in one */
    int calls_left;           /* for hooks, which could otherwise call each other for ever */
    uint64_t muted;           /* a bit for each kind of call that this seed leaves out */
    bool favoured[BT_ACTIONS];
    bt_text project, scenes[SIM_SCENES], prefabs[SIM_PREFABS], story, table;
    bt_json *built_files; /* what a build makes of the project, its story and its table */
    bool built;           /* the server has those */
    unsigned lines;
    bt_handle known[SIM_KINDS][SIM_KNOWN];
    uint32_t known_count[SIM_KINDS];
    bt_handle subject; /* whose hook is running */
    sim_page page;
    sim_lasting lasting;
    /* Sees each message after the page has. May be NULL. */
    void (*watch)(sim *self, const glue_message *message);
};

#define CALL(code, ...) glue_callf(&self->glue, BT_CALL_##code, __VA_ARGS__)

/* random.c. The first gives a number below `bound`. */
unsigned sim_draw_from(uint64_t *random, unsigned bound);
unsigned sim_draw(sim *self, unsigned bound);
bool sim_chance(sim *self, unsigned percent);
#define SIM_PICK(self, ...)                                                                        \
    ((const char *[]){__VA_ARGS__})[sim_draw(self, BT_COUNT(((const char *[]){__VA_ARGS__})))]

/* files.c: the project, and the server that has it. */
void sim_write_files(sim *self);
void sim_free_files(sim *self);
/* Appends an object, with ' for ", that may nest the scenes and prefabs from those numbers on. */
void sim_write_object(sim *self, bt_text *text, unsigned scene, unsigned prefab, int levels);
glue_answer sim_serve(glue *server, bt_media media, const char *path);

/* story.c: the story and its string table. */
void sim_write_story(sim *self);

/* actions.c: any action, from its declaration. */
typedef enum { SIM_IN_BUTTON, SIM_IN_LINE, SIM_IN_COMMAND } sim_place;
/* Chooses those that this seed mostly uses. */
void sim_favour_actions(sim *self);
void sim_write_action(sim *self, bt_text *text, sim_place place);

/* rooms.c */
/* Appends the buttons of a room, each with a comma. */
void sim_write_room(sim *self, bt_text *text);
/* Presses a "way", a "thing" or a "door" of the current scene. Returns whether it has one. */
bool sim_press_in_room(sim *self, const char *kind, unsigned detail);
bool sim_is_exploring(const sim *self);
/* By a Detour or a Resume. */
void sim_leave_wait(sim *self, unsigned detail);

/* lasting.c */
/* Appends the project's keys, each after a comma. */
void sim_write_lasting(sim *self, bt_text *project);
/* Gives a new page what is stored. */
void sim_recall(sim *self);
/* Hears a REMEMBER or a NOTIFY. */
void sim_remember_player(sim *self, const glue_message *message);
/* With the core at rest. */
void sim_require_stored(const sim *self);

/* screens.c. The first appends keys to an object, and the second objects to a list. */
void sim_write_bindings(sim *self, bt_text *text);
void sim_write_screen(sim *self, bt_text *text);
/* Every bound key equals its expression. The core is at rest. */
void sim_require_bindings(sim *self);

/* page.c: the page that the game is opened in. If that fails, it must still be closed. */
bool sim_open(sim *self);
void sim_close(sim *self);
/* Makes one if there is none. Valid until the next is asked for. */
sim_peer *sim_peer_of(sim *self, bt_handle id);
/* A long wait has few frames, which keeps a run short. */
void sim_pass(sim *self, double milliseconds);
/* Answers an open Ask. Returns whether there was one. */
bool sim_answer(sim *self, unsigned number);

/* author.c: the project's own actions and function, and its scripts' state. */
void sim_define(sim *self);
glue_outcome sim_act(sim *self, bt_handle call);
bt_json *sim_function(glue *runtime, const char *name, const bt_json *arguments);
bt_json *sim_save_script(glue *runtime, bt_handle id);

/* user.c: the calls and the hooks. */
void sim_remember(sim *self, sim_kind kind, bt_handle id);
void sim_call(sim *self);
/* From within the user's code, as often as that fault strikes. */
void sim_call_back(sim *self);
glue_outcome sim_run(glue *runtime, int code, bt_handle id, bt_hook hook);
const butai_component_type *sim_natives(void);

/* outage.c: the trial under failing loads and storage. */
bool sim_try_outages(sim *self);
/* What the server makes of a good answer during an outage. */
glue_answer sim_spoil(sim *self, glue_answer answer);
/* With `retry` the browser says so, as when it is online again. Harmless if there is none. */
void sim_end_outage(sim *self, bool retry);

void sim_storm(sim *self);
void sim_trial(sim *self);
