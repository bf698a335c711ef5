/* A line as the player reads it.
 *
 * Butai owns these structs and all that they point to. Later releases may add members at the end,
 * which is why each list is of pointers. Text is terminated UTF-8, and positions count its bytes.
 */
#ifndef BUTAI_LINE_H
#define BUTAI_LINE_H

#include <butai/error.h>
#include <butai/value.h>

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The `size=2` of [wave size=2]. */
typedef struct butai_property {
    const char *name;
    butai_value value;
} butai_property;

/* A range such as [b]this[/b]. */
typedef struct butai_markup {
    const char *name;
    size_t position; /* where it begins in the line's text */
    size_t length;   /* 0 for a tag that closes itself */
    const butai_property *const *properties;
    size_t property_count;
} butai_markup;

/* [Name(a, b)] in a line, or the command <<Name a b>>. */
typedef struct butai_action {
    const char *name;
    size_t position;              /* in the line's text; 0 for a command */
    const char *const *arguments; /* as typed, less quotes around the whole; `key=value` is one */
    size_t argument_count;
} butai_action;

/* A line of dialogue, or an option. */
typedef struct butai_line {
    const char *id;          /* its #line: tag, or else one made of its node and its words */
    const char *speaker;     /* NULL if it has none */
    const char *text;        /* with its values, and without the speaker, markup and actions */
    bool enabled;            /* false only for an option whose condition fails */
    const char *const *tags; /* without their #; "lastline" if options follow at once */
    size_t tag_count;
    const butai_markup *const *markup; /* in the order that they begin */
    size_t markup_count;
    const butai_action *const *actions; /* in order */
    size_t action_count;
    const butai_error *warning; /* NULL, unless malformed markup is shown as it was typed */
    /* Of an option that has a speaker, and else NULL: all of its words, for a button to show. */
    const struct butai_line *label;
    bool taken; /* in a player, the option has been chosen before, in this game or another */
} butai_line;

/* The plural categories of Unicode's CLDR. */
typedef enum butai_plural {
    BUTAI_PLURAL_OTHER,
    BUTAI_PLURAL_ZERO,
    BUTAI_PLURAL_ONE,
    BUTAI_PLURAL_TWO,
    BUTAI_PLURAL_FEW,
    BUTAI_PLURAL_MANY
} butai_plural;

/* Gives a number's category for [plural], or for [ordinal] if `ordinal` is set. `translated` says
 * whether the line comes from a string table, or else is in the language of the source. It must not
 * call Butai. */
typedef butai_plural butai_plural_rules(void *user, double number, bool ordinal, bool translated);

#ifdef __cplusplus
}
#endif
#endif
