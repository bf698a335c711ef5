/* What actions.def says of each built-in action. */
#pragma once

#include "base/text.h"

typedef enum {
#define BT_ACTION(code, name, run, manner, manual, parameters) BT_ACTION_##code,
#include "action/actions.def"
#undef BT_ACTION
    BT_ACTIONS
} bt_action_code;

/* A parameter's type says how its text is read, what `butai check` looks for, and what is
 * prefetched. */
typedef enum {
    BT_TAKES_NUMBER,
    BT_TAKES_POSITIVE,
    BT_TAKES_NON_NEGATIVE,
    BT_TAKES_FRACTION,
    BT_TAKES_FLAG, /* true or false, which is read as 1 or 0 */
    BT_TAKES_DURATION,
    BT_TAKES_EASING,
    BT_TAKES_TRANSITION, /* a name, a colour, a slide, or mask:PATH */
    BT_TAKES_ANIMATION,
    BT_TAKES_PLACE,
    BT_TAKES_X_OR_PLACE, /* a number, or a place that stands for the next parameter too */
    BT_TAKES_WORD,       /* one of the parameter's `words`, in any letter case */
    BT_TAKES_OBJECT,
    BT_TAKES_SPRITE,   /* an object, which the action makes if it has a picture for it */
    BT_TAKES_LOOK,     /* the sprite's picture: a path, or any number of its character's words */
    BT_TAKES_BACKDROP, /* a picture, a colour, or videos as below */
    BT_TAKES_SOUNDS,   /* a path, or several with | between them */
    BT_TAKES_VIDEOS,   /* the same */
    BT_TAKES_CAPTIONS,
    BT_TAKES_CHANNEL,
    BT_TAKES_SCENE_NAME, /* a scene that the action does not load */
    BT_TAKES_SCENE,      /* one that it loads, and does not show */
    BT_TAKES_NEXT_SCENE, /* one that it switches to */
    BT_TAKES_HELD_SCENE, /* one that it mounts beside the current one */
    BT_TAKES_NODE,
    BT_TAKES_VARIABLE,
    BT_TAKES_EXPRESSION, /* Yarn's, which is read from the action's `raw` */
    BT_TAKES_PROMPT,     /* words for the player, which a string table translates */
    BT_TAKES_SLOT,
    BT_TAKES_PAGE, /* of the menu: see player/action/pages.h */
} bt_parameter_type;

typedef struct {
    const char *name;
    bt_parameter_type type;
    bool optional;
    bool by_name;             /* it is never filled by its position. Such ones come last */
    const char *const *words; /* ends with NULL */
} bt_parameter;

/* How a story treats an action. */
typedef enum {
    BT_ONCE,    /* a save that interrupts it counts it as done, like an action of the author's */
    BT_REPEATS, /* twice is the same as once, so a save that interrupts it does it again */
    BT_DIRECTS, /* the same, for one of player/direction, which first waits for what it needs */
    BT_SCREENS, /* the same, for one of player/cinema */
    BT_LEAVES,  /* the same, and in a line with text it waits until the player advances */
    BT_TURNS,   /* as BT_REPEATS where it opens a line, and as BT_LEAVES further on */
    BT_PAUSES,  /* as BT_REPEATS, and a click that completes the reveal stops short of it */
} bt_manner;

enum { BT_MAX_PARAMETERS = 20 };

typedef struct {
    const char *name;
    bt_manner manner;
    const bt_parameter *parameters; /* ends with a NULL name */
} bt_declaration;

const bt_declaration *bt_declaration_of(bt_action_code code);
bt_action_code bt_declaration_code(const bt_declaration *declaration);
/* These two ignore letter case, and give NULL if there is none. The second takes NULL. */
const bt_declaration *bt_declaration_named(const char *name);
const bt_parameter *bt_parameter_named(const bt_declaration *declaration, const char *name);

/* Whether it is one of those that player/rooms runs. Takes NULL. */
bool bt_action_is_of_rooms(const bt_declaration *declaration);

/* What `butai check` and play both say of one of those that is out of its place. */
#define BT_EXPLORE_IS_A_COMMAND "write it as <<Explore>>, on a line of its own in the story"
#define BT_DETOUR_IS_FOR_BUTTONS                                                                   \
    "it is for buttons; in a story, write <<detour Node>> in lower case"
#define BT_SET_TAKES_YARN "write it as [Set($variable, expression)], with any text in double quotes"
#define BT_SET_IS_FOR_BUTTONS                                                                      \
    "it is for buttons; in a story, write <<set $variable = expression>> in lower case"

/* Appends "Move(id, x, y, duration?, easing=, wait=)". */
void bt_usage_write(bt_text *text, const bt_declaration *declaration);
