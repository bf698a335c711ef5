/* All that is known of a Ren'Py game while it is imported. import.h tells of the whole. */
#pragma once

#include "base/json.h"
#include "check/folder.h"
#include "renpy/lines.h"
#include "renpy/python.h"
#include "renpy/stage.h"

/* A label, or a node that stands for a point that Yarn cannot otherwise return to. */
typedef struct rpy_label {
    const char *title;
    const rpy_line *line;
    const rpy_expr *parameters;
    rpy_stage entry;
    BT_ARRAY(struct rpy_label *) leads_to, follows; /* by jumps */
    BT_ARRAY(struct rpy_label *) callers;
    struct rpy_variable *returned; /* where it leaves its value */
    bool is_called;                /* it may run inside a call */
    bool directs;                  /* it may change the stage before it returns */
} rpy_label;

typedef enum { RPY_UNTYPED, RPY_FLAG, RPY_AMOUNT, RPY_TEXT, RPY_COLLECTION } rpy_type;

typedef struct rpy_variable {
    const char *source, *name; /* Ren'Py's and Yarn's */
    rpy_type type;
    bool is_persistent;
    bool may_be_none;  /* it has been given None, which does not tell its type */
    bool has_default;  /* a statement of its own declares it */
    uint32_t declared; /* the last telling that did so */
    bool is_set;       /* else a collection is a list */
    rpy_words members; /* each is a flag of a set, and a count of a list */
} rpy_variable;

/* What `define`, `default`, `transform` or `screen` gave a name. */
typedef struct {
    rpy_line *line;
    const rpy_expr *value; /* or the parameters of a block */
    bool is_shown;         /* by `show screen` */
} rpy_definition;

typedef struct rpy_image {
    struct rpy_tag *tag;
    rpy_words attributes;
    rpy_definition definition; /* zeroed for one that is found by its file's name */
    /* As it is worked out on first use. */
    bool is_resolved, is_video;
    bt_file *file;
    const char *color;     /* in place of a file */
    double zoom[2];        /* negative to mirror */
    const rpy_pose *place; /* where it stands with no transform; NULL for the usual */
    const char *loss;  /* a small thing that its definition lacks, and no `show` need answer for */
    const char *fault; /* what is not carried over; with neither a file nor a colour, all is lost */
} rpy_image;

/* A file of the project: a copy of the game's file `source`, or else `text` or `json`. */
typedef struct {
    const char *path, *source, *text;
    bt_json *json;
} rpy_output;

/* One of Butai's groups of looks. */
typedef struct {
    const char *name;
    rpy_words words; /* "" may be the first */
} rpy_group;

typedef struct rpy_tag {
    const char *name;
    BT_ARRAY(rpy_image *) images;
    rpy_line *layered; /* its `layeredimage` */
    /* As the story uses it. */
    rpy_words used;
    bool is_sprite, is_scenery;
    bool is_asked_for, has_appeared; /* the second with a picture */
    uint32_t varying, varying_keys; /* a bit for each property and key that is ever not the usual */
    bool is_retouched;              /* a transform changes its picture, so it has no looks */
    struct rpy_speaker *speaker;    /* the first who has it as `image` */
    /* As it is then dressed. With no patterns, each Show has a path. */
    const char *id;
    BT_ARRAY(rpy_group) groups;
    rpy_words patterns;
    const char *side;
    bool has_lost_sides;
    BT_ARRAY(rpy_output) copies;
    bt_file *sample; /* a layer, for its size */
    double zoom;     /* of a layered image; 0 for none */
    const char *fault;
} rpy_tag;

typedef struct rpy_speaker {
    const char *name, *id;
    const rpy_line *line;
    const rpy_expr *call; /* of Character */
    rpy_tag *tag;
    rpy_variable *alias; /* holds their name, if the story changes that */
    bool is_cast;        /* they are one of the project's characters with a tag */
} rpy_speaker;

typedef struct {
    const char *name, *locale; /* the second is NULL if it has no tag */
    bt_table blocks;           /* of rpy_line, by Ren'Py's identifier */
    bt_table strings;          /* the `new` lines, by the `old` text */
    rpy_line *line;            /* its first */
    const rpy_expr *font;
    bt_text rows;
} rpy_language;

typedef struct {
    const bt_file *file;
    rpy_line *lines;
} rpy_script;

typedef struct {
    const rpy_line *line;
    const char *why;
} rpy_left;

/* The project, as one telling of the story writes it. */
typedef struct {
    bt_arena arena;
    BT_ARRAY(rpy_output) files;
    bt_table paths;
    bt_json *places, *animations, *objects; /* the last are those of the story's scene */
    bt_table keys;                          /* of ids, rows and names that are to come once */
    bt_table names;                         /* of places and animations */
    bt_text rules;                          /* of the theme, for the tags that Butai lacks */
    bt_text stage_rules;                    /* for the texts that are shown */
    bt_json *fonts;                         /* that those name */
    bool has_voices;
    uint32_t statements;
    BT_ARRAY(rpy_left) left;
} rpy_draft;

/* A table of things by name, and the same in the order in which they came. */
#define RPY_REGISTER(type)                                                                         \
    struct {                                                                                       \
        bt_table by_name;                                                                          \
        BT_ARRAY(type *) all;                                                                      \
    }

typedef struct {
    bt_arena arena; /* of all but the draft */
    bt_folder *folder;
    bt_table files; /* by their paths in small letters */
    BT_ARRAY(rpy_script) scripts;
    bt_table defined, transforms, screens; /* of rpy_definition */
    bt_table images, sounds;               /* of rpy_image, and of the files in audio/ */
    bt_table paintings, filters;           /* each once, by its text */
    bt_table titles, ids;                  /* those that are taken, of nodes and of the cast */
    RPY_REGISTER(rpy_label) labels;
    RPY_REGISTER(rpy_variable) variables;
    RPY_REGISTER(rpy_tag) tags;
    RPY_REGISTER(rpy_speaker) speakers;
    RPY_REGISTER(rpy_language) languages;
    BT_ARRAY(rpy_label *) loose; /* the author's labels that only a computed name can lead to */
    rpy_words blocks;            /* the game's own statements that hold script */
    rpy_words looping;           /* channels */
    double size[2];
    rpy_variable *returned; /* what `_return` means at this point: there is one for each type */
    bool has_nvl, has_computed_call, has_zorder, shows_layer;
    const char *doubt;     /* why an expression of this statement may not mean what it did */
    uint32_t depth, parts; /* of the images that are being worked out */
    uint32_t telling;      /* from 1 */
    bool has_learnt;       /* this one has found what an earlier part of it would have used */
    rpy_draft draft;
    bt_error error; /* the first fault of syntax */
} rpy_game;

/* Makes a zeroed `item`, and enters it under a name. */
#define RPY_ENTER(game, place, name, item)                                                         \
    ((item) = bt_arena_alloc(&(game)->arena, sizeof *(item)),                                      \
     bt_table_set(&(place).by_name, bt_arena_text(&(game)->arena, name), item),                    \
     RPY_PUSH(&(game)->arena, (place).all, item))

/* Formats a text that lasts for this telling. */
#define rpy_print(game, ...) rpy_format(&(game)->draft.arena, __VA_ARGS__)
const char *rpy_number(rpy_game *game, double number);
const char *rpy_seconds(rpy_game *game, double seconds);
rpy_scan rpy_scan_of(rpy_game *game, const char *text);

/* Notes a fault of syntax, which ends the import. */
void rpy_refuse(rpy_game *game, const rpy_line *line, const char *message);

/* `wanted`, or that with a number, so that it differs from all that are `taken` in more than case.
 */
const char *rpy_unique(bt_arena *arena, bt_table *taken, const char *wanted);
/* True the first time in a telling that it is asked of a key. */
bool rpy_is_first(rpy_game *game, const char *key);

/* What a name has been defined as, through any other names; else the expression itself. */
const rpy_expr *rpy_resolve(const rpy_game *game, const rpy_expr *expr);
const rpy_expr *rpy_setting(const rpy_game *game, const char *name);
/* These read what needs no variable: NULL and NAN if it does. */
const char *rpy_fixed_text(const rpy_game *game, const rpy_expr *expr);
double rpy_fixed_number(const rpy_game *game, const rpy_expr *expr);
/* As Butai writes one, with no opacity; NULL if it is none. */
const char *rpy_fixed_color(rpy_game *game, const rpy_expr *expr);

void rpy_draft_clear(rpy_draft *draft);
void rpy_game_free(rpy_game *game);
