/* Yarn alone: compile a story, and step through it. It has no stage, clock, files or globals.
 *
 *     butai_story *story = butai_story_new(seed);
 *     butai_story_add_source(story, "main.yarn", text, strlen(text));
 *     const butai_step *step = NULL;
 *     if (butai_story_compile(story) == BUTAI_OK && butai_story_start(story, "Start") == BUTAI_OK)
 *         while ((step = butai_story_next(story)) && step->kind != BUTAI_STEP_END) {
 *             if (step->kind == BUTAI_STEP_LINE) puts(step->line->text);
 *             if (step->kind == BUTAI_STEP_OPTIONS) butai_story_choose(story, ask(step));
 *         }
 *     if (!step) puts(butai_story_error(story)->message);
 *     butai_story_free(story);
 *
 * OWNERSHIP. The story copies what you pass, but for `user` pointers. It owns what it gives you,
 * for as long as each function says: free nothing but the story. All text is UTF-8.
 *
 * FAILURE. A call that fails returns a code other than BUTAI_OK, or NULL, and butai_story_error()
 * tells more. It has changed nothing, unless its comment says so. Beside the codes that each names:
 *
 *   BUTAI_STATE   from any call below butai_story_diagnostic() until the story has compiled, and
 *                 from any of those but get and set while one of your functions is running
 *   BUTAI_LIMIT   for a text over 16 MiB, or one that there is no memory to read. If a small
 *                 allocation fails, the program traps
 *
 * MISTAKES. These assert, and are undefined under NDEBUG: a NULL that no comment allows, a value
 * outside its enum, adding to or compiling a story that has compiled, freeing a story inside one of
 * its functions, and calling it from its plural rules.
 *
 * THREADS. Use a story from one thread at a time. Compiling and playing share nothing between
 * stories, but cJSON keeps one global, so let only one thread load at a time. */
#ifndef BUTAI_STORY_H
#define BUTAI_STORY_H

#include <butai/error.h>
#include <butai/line.h>
#include <butai/value.h>

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct butai_story butai_story;

/* Never NULL. The same seed, choices and answers of your functions give the same story. */
butai_story *butai_story_new(uint32_t seed);
/* Frees it, and all that it gave you. Harmless on NULL. */
void butai_story_free(butai_story *story);

/* The last failure, until the next. Before the first, its code is BUTAI_OK and its texts are "". */
const butai_error *butai_story_error(const butai_story *story);

/* SETTINGS, which may change at any time. A save does not hold them. */

/* How one is taken from a group of lines or nodes whose conditions hold. */
typedef enum butai_saliency {
    BUTAI_SALIENCY_RANDOM_BEST_LEAST_RECENT, /* the default: as the next, with ties by chance */
    BUTAI_SALIENCY_BEST_LEAST_RECENT,        /* the least seen, and of those the most complex */
    BUTAI_SALIENCY_BEST,                     /* the one whose condition is the most complex */
    BUTAI_SALIENCY_FIRST                     /* the first in the source */
} butai_saliency;

void butai_story_set_saliency(butai_story *story, butai_saliency saliency);

/* NULL gives the default, which is English. `user` is only passed on, and may be NULL. */
void butai_story_set_plural_rules(butai_story *story, butai_plural_rules *rules, void *user);

/* Translates by a CSV with the columns `id` and `text`, as `butai strings` writes it. A line that
 * it lacks stays as it is in the source, and so do all if `csv` is NULL. `file` names it in errors.
 * Fails with BUTAI_INVALID. */
butai_code butai_story_set_strings(butai_story *story, const char *file, const char *csv,
                                   size_t size);

/* COMPILING */

/* Adds `size` bytes of Yarn, which need no terminator. `file` names them in errors. Any fault in
 * them is a diagnostic of butai_story_compile(). */
void butai_story_add_source(butai_story *story, const char *file, const char *yarn, size_t size);

/* A function that the story calls. It sets `*result`, which only <<call>> lets it leave empty, and
 * returns true. To fail it returns false, and may make `*result` a string that says why.
 *
 * The story may pass any arguments, so check them. They last until the function returns. A string
 * in `*result` is copied just after that, so it cannot be a local array. */
typedef bool butai_function(void *user, const butai_value *arguments, size_t count,
                            butai_value *result);

/* Replaces any function of that name, a built-in one too. Its type comes from how the story uses
 * it. `user` is only passed on, and may be NULL. */
void butai_story_add_function(butai_story *story, const char *name, butai_function *function,
                              void *user);

/* Fails with BUTAI_INVALID or BUTAI_LIMIT, and a message that lists the first diagnostics. The
 * story has then forgotten its sources but not its functions: add the mended ones, and try again.
 */
butai_code butai_story_compile(butai_story *story);

/* The errors of the last compile, up to 1,000, by file and line. NULL past the last of them. They
 * last until the next compile. */
const butai_error *butai_story_diagnostic(const butai_story *story, size_t index);

/* PLAYING */

/* Later releases may add kinds. Pass over a step of a kind that you do not know. */
typedef enum butai_step_kind {
    BUTAI_STEP_END, /* nothing is running */
    BUTAI_STEP_LINE,
    BUTAI_STEP_OPTIONS, /* they come again until one is chosen */
    BUTAI_STEP_COMMAND  /* yours to perform, <<wait 2>> too */
} butai_step_kind;

/* The members of other kinds are zero. Later releases may add more at the end. */
typedef struct butai_step {
    butai_step_kind kind;
    const butai_line *line;           /* LINE */
    const butai_line *const *options; /* OPTIONS: at least one is enabled */
    size_t option_count;
    const char *command;        /* COMMAND: what is between << and >>, with its values */
    const butai_action *action; /* COMMAND: the same as a name and arguments; NULL if it is not */
} butai_step;

/* Gets ready to run a node, in place of whatever was running. Variables and visits are kept. Fails
 * with BUTAI_NOT_FOUND. */
butai_code butai_story_start(butai_story *story, const char *node);

/* Runs to the next step, which lasts until this or butai_story_current() next gives one.
 *
 * An error in the story gives NULL, names its Yarn line and ends the dialogue; the variables are
 * kept. It is BUTAI_SCRIPT if your function fails or gives the wrong type, BUTAI_LIMIT for an
 * endless loop, BUTAI_NOT_FOUND for a computed jump to no node, or else BUTAI_INVALID. */
const butai_step *butai_story_next(butai_story *story);

/* The step that the story stands at, in the present language, with nothing run. It is the end after
 * a start or a choice, until butai_story_next(). It lasts as a step of that function does. */
const butai_step *butai_story_current(butai_story *story);

/* Takes an option by its index in `options`. Fails with BUTAI_STATE unless the story stands at
 * options, and with BUTAI_INVALID for one that is missing or not enabled. */
butai_code butai_story_choose(butai_story *story, size_t index);

/* A new game: forgets the variables, the visits and the place. Then start a node. */
butai_code butai_story_reset(butai_story *story, uint32_t seed);

/* VARIABLES, named with their $ */

/* A string in `*value` lasts until the next call on the story. Fails with BUTAI_NOT_FOUND, or for a
 * smart variable as butai_story_next() does, though the dialogue goes on. */
butai_code butai_story_get(butai_story *story, const char *name, butai_value *value);

/* Fails with BUTAI_NOT_FOUND, or with BUTAI_INVALID for a smart variable, a value of the wrong type
 * or a string that is not UTF-8. */
butai_code butai_story_set(butai_story *story, const char *name, butai_value value);

/* SAVING */

/* The variables, the visits, the place and the state of chance, as terminated JSON that lasts until
 * the next save. It loads in any language, and after the Yarn has been edited. */
const char *butai_story_save(butai_story *story);

/* Replaces the state with `size` bytes of a save. butai_story_next() then gives the saved line or
 * options again, or goes on after the saved command.
 *
 * Fails with BUTAI_INVALID if the save is damaged or from a later release, and BUTAI_NOT_FOUND if
 * its node has gone. If only its line has gone, or a variable has changed its type, it loads, and
 * `*warning` says so until the next load; otherwise that is set to NULL. `warning` may be NULL. */
butai_code butai_story_load(butai_story *story, const char *json, size_t size,
                            const butai_error **warning);

#ifdef __cplusplus
}
#endif
#endif
