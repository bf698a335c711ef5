/* Plays a whole project: scenes, story, saves and languages. Calls go in, and effects come out.
 * It has no I/O, clock or globals: it asks you for files, and its time passes when you tick it.
 *
 * This program reads out the project in the working folder, and takes every first option. Its start
 * scene must have a `dialogue`; for a title with buttons, see butai_player_press().
 *
 *     #include <butai/player.h>
 *     #include <stdio.h>
 *
 *     static void supply(butai_player *player, butai_id id, const char *path) {
 *         static char bytes[1 << 20];
 *         FILE *file = fopen(path, "rb");
 *         size_t size = file ? fread(bytes, 1, sizeof bytes, file) : 0;
 *         butai_player_supply(player, id, file ? bytes : NULL, size);
 *         if (file) fclose(file);
 *     }
 *
 *     static bool perform(butai_player *player, const butai_effect *effect) {
 *         switch (effect->kind) {
 *         case BUTAI_EFFECT_FILE: supply(player, effect->id, effect->file.path); break;
 *         case BUTAI_EFFECT_READY: butai_player_start(player); break;
 *         case BUTAI_EFFECT_LINE: puts(effect->page.line->text); break;
 *         case BUTAI_EFFECT_REVEAL:
 *             if (effect->reveal.complete) butai_player_advance(player);
 *             break;
 *         case BUTAI_EFFECT_OPTIONS: butai_player_choose(player, 0); break;
 *         case BUTAI_EFFECT_ERROR: puts(effect->error->message); return false;
 *         case BUTAI_EFFECT_END: return false;
 *         default: break;
 *         }
 *         return true;
 *     }
 *
 *     int main(void) {
 *         butai_player *player = butai_player_new(NULL);
 *         for (bool playing = true; playing;) {
 *             const butai_effect *effect = butai_player_next(player);
 *             if (effect) playing = perform(player, effect);
 *             else if (butai_player_delay(player) < 0) playing = false;
 *             else butai_player_tick(player, butai_player_delay(player));
 *         }
 *         butai_player_free(player);
 *     }
 *
 * OWNERSHIP. The player copies what you pass, but for `user` pointers and `components`. It owns
 * what it gives you, for as long as each function says: free nothing but the player. All text is
 * UTF-8, files too.
 *
 * GROWTH. Later releases may add kinds of effect, which you may pass over, and members at the end
 * of any struct, which is why each list is of pointers.
 *
 * FAILURE. A call that returns a butai_code fails with one other than BUTAI_OK, and has then
 * changed nothing; butai_player_error() tells more. A call that returns a butai_id takes time, and
 * ends in exactly one DONE or ERROR effect with that id. Beside the codes that each names:
 *
 *   BUTAI_STATE   from any call below butai_player_project() until READY; and, but for get and
 *                 set, from inside one of your functions or components
 *   BUTAI_LIMIT   for a text over 16 MiB, or work that there is no memory for. If a small
 *                 allocation fails, the program traps
 *
 * MISTAKES. These assert, and are undefined under NDEBUG: a NULL that no comment allows; a time
 * that is negative or not finite; an id that no effect gave, or that is for another call; adding a
 * function after the first file; freeing, ticking, supplying, finishing or taking an effect inside
 * one of your functions or components; and any call from the plural rules. An id that has been
 * answered or cancelled is no mistake: the call does nothing.
 *
 * JAVASCRIPT does not run here. Each script gives one WARNING, and its scene plays without it. What
 * it would have defined is unknown, and an ERROR where it is used, unless you give the same name to
 * a function, an action, a component or a transition. What its onSave() put in a save is kept for
 * as long as its scene stays. Style sheets and fonts are not asked for.
 *
 * VIDEO is not asked for, and the action Video ends at once. To play one yourself, add an action of
 * that name.
 *
 * THREADS. Use a player from one thread at a time. cJSON keeps one global, so let only one thread
 * be inside any player at a time. */
#ifndef BUTAI_PLAYER_H
#define BUTAI_PLAYER_H

#include <butai/component.h>
#include <butai/story.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct butai_player butai_player;

/* Ties an effect to its answer, or a call to its outcome. Never 0, and never used twice. */
typedef uint64_t butai_id;

/* Name the members when initialising it. Each may be left zero. */
typedef struct butai_player_options {
    uint32_t seed;        /* the same seed, calls and answers give the same game */
    double date;          /* the present, in milliseconds since 1970, for the time of each save */
    const char *language; /* the reader's, such as "pt-BR"; the project's nearest is used */
    const char *preferences; /* the JSON of the last PREFERENCES effect; what is wrong is ignored */
    bool typewriter;         /* you reveal lines by degrees; else `textSpeed` begins at 0 */
    bool media;              /* you load pictures and play sounds; else no effect is about them */
    bool menu; /* you have a menu; else Menu does nothing, and Continue with no save fails */
    const butai_component_type *components; /* ends with a NULL name, and outlives the player */
    const char *const *transitions;         /* names beside the built-in ones; ends with NULL */
    butai_plural_rules *plural_rules;       /* English unless given */
    void *user;                             /* for `plural_rules` */
    /* The JSON of the last PERSISTENT effect, or "" in a first run. With NULL there is no such
     * effect, and persistent variables last only as long as the player. */
    const char *persistent;
} butai_player_options;

/* Never NULL. `options` may be. Its first effect asks for project.json. */
butai_player *butai_player_new(const butai_player_options *options);
/* Frees it, and all that it gave you. Runs no hook of a component. Harmless on NULL. */
void butai_player_free(butai_player *player);

/* The last failure of a call that returns a code, until the next. Before the first, its code is
 * BUTAI_OK and its texts are "". */
const butai_error *butai_player_error(const butai_player *player);

/* A function for the story, as butai/story.h describes. Add it before you supply a file. */
void butai_player_add_function(butai_player *player, const char *name, butai_function *function,
                               void *user);
/* An action of your own, which outranks a built-in one. Each use of it is an ACTION effect. Fails
 * with BUTAI_INVALID for an empty name. */
butai_code butai_player_add_action(butai_player *player, const char *name);

/* EFFECTS */

/* Each comment names the member of butai_effect that the kind has, and the call that it awaits. */
typedef enum butai_effect_kind {
    BUTAI_EFFECT_FILE,    /* `file`; butai_player_supply() */
    BUTAI_EFFECT_READY,   /* the project is open, and its story has compiled */
    BUTAI_EFFECT_DONE,    /* the call that returned `id` has succeeded */
    BUTAI_EFFECT_ERROR,   /* `error`, of the call that returned `id`, or with 0 of the game, which
                           * goes on, though an error in Yarn stops the story with no END. If the
                           * project cannot be opened, READY never follows */
    BUTAI_EFFECT_WARNING, /* `error` */
    BUTAI_EFFECT_CANCEL,  /* the FILE, ASK, ACTION or MENU with this `id` needs no answer now */

    BUTAI_EFFECT_SCENE, /* `name`: it has become the current scene */
    BUTAI_EFFECT_FADE,  /* `fade`: the curtain over the stage moves, or with no duration is set */

    BUTAI_EFFECT_LINE,    /* `page`; it comes again if its language changes */
    BUTAI_EFFECT_REVEAL,  /* `reveal`; once it is complete, butai_player_advance() */
    BUTAI_EFFECT_OPTIONS, /* `page`; butai_player_choose() */
    BUTAI_EFFECT_CLEAR,   /* the line or the options have left the view. OPTIONS that follow bring
                             their line again */
    BUTAI_EFFECT_ASK,     /* `ask`; butai_player_answer() */
    BUTAI_EFFECT_ACTION,  /* `act`; butai_player_finish() */
    BUTAI_EFFECT_MENU, /* `name`: a page such as "save", a scene of the project's "menu", or NULL;
                        * butai_player_finish() once it has closed */
    BUTAI_EFFECT_END,  /* the story has ended; the project's `end` scene may follow */

    BUTAI_EFFECT_SAVE,        /* `save`: store it, for butai_player_put_save() in a later run */
    BUTAI_EFFECT_PREFERENCES, /* `json`: store it, for the options of a later run */
    BUTAI_EFFECT_LANGUAGE,    /* `name`: the locale that the stage and the story are now in */

    /* Only with the option `media`. */
    BUTAI_EFFECT_RELEASE, /* `file`: free the picture or the sound that you loaded for this `id` */
    BUTAI_EFFECT_PLAY,    /* `sound`: begin it, silent; butai_player_finish() if it plays out */
    BUTAI_EFFECT_TUNE,    /* `sound`: the PLAY with this `id` changes its volume or its loop */
    BUTAI_EFFECT_STOP,    /* `sound`: the PLAY with this `id` fades out and ends */
    BUTAI_EFFECT_CHANNEL, /* `sound`: a volume that multiplies those of a channel's sounds */

    /* With any options. */
    BUTAI_EFFECT_NOTIFY,  /* `name`: plain words to show in passing, in the player's language */
    BUTAI_EFFECT_EXPLORE, /* after a CLEAR: the story waits for butai_player_press() */

    /* Only with the option `persistent`. */
    BUTAI_EFFECT_PERSISTENT /* `json`: all the persistent variables, seen files and achievements;
                             * store it, for that option in a later run */
} butai_effect_kind;

typedef enum butai_file_kind {
    BUTAI_FILE_TEXT,
    BUTAI_FILE_PICTURE,
    BUTAI_FILE_SOUND
} butai_file_kind;

typedef struct butai_file {
    butai_file_kind kind;
    const char *path; /* from the project's folder, as the project spells it, or a URL. It may lead
                       * out of the folder, so check it if the project is a stranger's */
} butai_file;

typedef struct butai_fade {
    const char *color; /* as in CSS */
    double from, to;   /* its opacity, from 0 to 1 */
    double duration;   /* in milliseconds, as every time is */
} butai_fade;

typedef struct butai_page {
    const butai_line *line; /* with OPTIONS, the line that stays above them, or NULL */
    const char *speaker;    /* the line's, by the name that the reader knows; or NULL */
    const char *color;      /* that character's, as in CSS; or NULL */
    const butai_line *const *options;
    size_t option_count;
    bool extends; /* the line goes on from the one before it, by the tag #extend */
} butai_page;

typedef struct butai_reveal {
    size_t length; /* how many bytes of the line's text to show; it grows by code points */
    bool complete; /* all is shown, and the line's actions have run */
    bool paused;   /* the action Pause waits for butai_player_advance(), with a line or none */
} butai_reveal;

typedef struct butai_ask {
    const char *variable;
    const char *prompt;
    butai_value value; /* what the variable holds now: a string or a number */
} butai_ask;

typedef struct butai_act {
    const butai_action *action;
    bool skipping; /* the reader is, so take no time */
} butai_act;

typedef struct butai_save {
    const char *slot; /* "auto" for an autosave */
    const char *json; /* what a browser exports and imports */
} butai_save;

typedef struct butai_sound {
    const char *path;    /* PLAY: of a FILE that you have loaded */
    const char *channel; /* PLAY, CHANNEL */
    bool loop;           /* PLAY, TUNE */
    double volume;       /* TUNE, CHANNEL: from 0 to 1 */
    double fade;         /* TUNE, STOP: how long it takes to get there */
    double loop_start;   /* TUNE: how far into the file a loop comes back to */
} butai_sound;

typedef struct butai_effect {
    butai_effect_kind kind;
    butai_id id; /* 0 if it needs none */
    union {
        butai_file file;
        const butai_error *error;
        const char *name;
        butai_fade fade;
        butai_page page;
        butai_reveal reveal;
        butai_ask ask;
        butai_act act;
        butai_save save;
        const char *json;
        butai_sound sound;
    };
} butai_effect;

/* The oldest effect that you have not had, or NULL. It lasts until this is next called. Any call
 * may make effects, which wait in order until you take them. The story and the stage move apart:
 * after going back or a load, a LINE may come before its SCENE, and an ASK after the DONE. */
const butai_effect *butai_player_next(butai_player *player);

/* Answers a FILE, now or later. `bytes` is NULL if there is no such file. A picture or a sound is
 * yours to decode and keep: its `bytes` are not read, and `size` is the memory that it takes. */
void butai_player_supply(butai_player *player, butai_id file, const void *bytes, size_t size);

/* Ends an ACTION, a MENU or a PLAY. `failure` is NULL, or why the action or the menu failed. */
void butai_player_finish(butai_player *player, butai_id id, const char *failure);

/* TIME */

/* Lets so many milliseconds pass, and runs a frame if anything moves. */
void butai_player_tick(butai_player *player, double elapsed);
/* How long until it needs a tick: at most a sixtieth of a second while anything moves, and negative
 * if it only waits for you. Tick by this at once, and a game takes no real time. */
double butai_player_delay(const butai_player *player);

/* THE PROJECT */

typedef struct butai_project {
    const char *title; /* "" if it has none */
    double width, height;
    const char *const *locales; /* the source's comes first */
    size_t locale_count;
} butai_project;

/* NULL until READY. It lasts as long as the player. */
const butai_project *butai_player_project(const butai_player *player);

/* Shows the splashes, and then the start scene. */
butai_id butai_player_start(butai_player *player);
/* Fails with BUTAI_NOT_FOUND or BUTAI_INVALID, and the old scene stays; or with BUTAI_STATE if
 * another switch takes its place. */
butai_id butai_player_switch_scene(butai_player *player, const char *scene);
/* Runs actions as a button would, such as "[NewGame(forest)]", "[Continue]" or "[Skip]". Fails
 * with BUTAI_INVALID if they are malformed or unknown, or as one of them does. */
butai_id butai_player_perform(butai_player *player, const char *actions);

/* THE STAGE. Named transitions, dissolves and light take their time, but are not described. */

typedef struct butai_item butai_item;

typedef struct butai_scene {
    const char *name;
    double width, height;   /* it is scaled to fit the stage, or its host */
    const butai_item *host; /* the object that it is inside, or NULL */
    bool current;
} butai_scene;

typedef struct butai_view {
    double viewport[4]; /* x, y, width and height in the scene; it clips */
    double matrix[6];   /* from a pose to the viewport, in the order of CSS's matrix() */
} butai_view;

/* An object that shows. A text that it lacks is NULL. */
struct butai_item {
    butai_object object; /* for butai/object.h, which has its other keys */
    const butai_scene *scene;
    const butai_item *parent; /* whose top left its pose is from; NULL for a root */
    const butai_view *view;   /* of the camera that shows it */
    const char *id;
    const char *type;       /* such as "image", "text" or "button" */
    const char *text, *alt; /* in the reader's language */
    const char *picture;    /* the path of a FILE that you have loaded; a video's poster */
    const char *color;
    double x, y;               /* where its anchor is */
    double anchor_x, anchor_y; /* as shares of its size */
    double width, height;      /* NaN for that of its content */
    double rotation, scale, opacity;
    bool dormant;  /* a button with Detour or Resume, while the story is not exploring */
    bool disabled; /* a button that cannot be pressed, and is drawn dimmed */
};

typedef struct butai_stage {
    const butai_scene *const *scenes; /* both lists are from back to front */
    size_t scene_count;
    const butai_item *const *items;
    size_t item_count;
    bool locked;    /* a switch is under way, and no button can be pressed */
    bool exploring; /* the story waits at an <<Explore>> */
} butai_stage;

/* What to draw now; empty until READY. It lasts until this is next called. */
const butai_stage *butai_player_stage(butai_player *player);

/* Runs a button's actions; one that fails is an ERROR effect. Fails with BUTAI_INVALID for what is
 * no button of this player's that shows, and with BUTAI_STATE while the stage is locked or the
 * button is dormant. */
butai_code butai_player_press(butai_player *player, butai_object button);

/* THE STORY */

/* Completes the reveal, else moves on from the line. It also ends a splash. With nothing to
 * move on from, as at options or an ASK, it does nothing. */
butai_code butai_player_advance(butai_player *player);
/* Takes an option by its index. Fails with BUTAI_STATE unless options are in view, and with
 * BUTAI_INVALID for one that is missing or not enabled. */
butai_code butai_player_choose(butai_player *player, size_t index);
/* Answers an ASK. Fails with BUTAI_INVALID for a value of the wrong kind, and the ASK stays. */
butai_code butai_player_answer(butai_player *player, butai_id ask, butai_value value);

/* Goes back one line or choice, with the variables and the stage; or undoes that. Each fails with
 * BUTAI_STATE if there is nowhere to go. */
butai_id butai_player_back(butai_player *player);
butai_id butai_player_forward(butai_player *player);

/* A line that was read, or an option that was chosen. */
typedef struct butai_passage {
    const char *speaker; /* as a page has it */
    const char *text;
    bool choice;
} butai_passage;

/* Oldest first, up to the line in view, and then NULL; empty wherever other calls fail with
 * BUTAI_STATE. It lasts until this is next called. */
const butai_passage *const *butai_player_history(butai_player *player);

/* Variables, named with their $. These fail as butai_story_get() and butai_story_set() do, and a
 * number must be finite. A string in `*value` lasts until the next call. Setting one ends the way
 * forward. */
butai_code butai_player_get(butai_player *player, const char *name, butai_value *value);
butai_code butai_player_set(butai_player *player, const char *name, butai_value value);

/* PREFERENCES: "locale", "textSpeed", "autoDelay", "skipUnseen", and "volume.music" and so on for
 * each channel. "textSize", "boxOpacity", "plainFont" and "speak" are kept for you to act on. */

/* A string in `*value` lasts until the next call. Fails with BUTAI_NOT_FOUND. */
butai_code butai_player_preference(butai_player *player, const char *name, butai_value *value);
/* Fails with BUTAI_INVALID. A new locale ends in a LANGUAGE effect, or else in an ERROR, and the
 * old one stays. */
butai_code butai_player_prefer(butai_player *player, const char *name, butai_value value);

/* SAVES. The player keeps the slots in memory, for these calls and for the actions Save, Load and
 * Continue. Saves pass either way between it and a browser. */

/* Fills a slot, and gives a SAVE effect before its DONE. Fails with BUTAI_INVALID for "". */
butai_id butai_player_save(butai_player *player, const char *slot);
/* Fills a slot with `size` bytes of a save, of this version or an earlier one. Fails with
 * BUTAI_INVALID if it is damaged, or from another game or a later release. */
butai_code butai_player_put_save(butai_player *player, const char *slot, const char *json,
                                 size_t size);
/* Fails with BUTAI_NOT_FOUND for an empty slot, or with the cause if the project no longer fits the
 * save. The game then goes on as it was. */
butai_id butai_player_load(butai_player *player, const char *slot);

#ifdef __cplusplus
}
#endif
#endif
