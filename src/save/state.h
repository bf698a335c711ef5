/* The saved state: one table of sections, which serves saves, steps back and storeScene().
 *
 * A state is a JSON map with a member for each section that its purpose takes. To make something
 * state, give it a row in sections.c: it is then captured, checked, preloaded and applied with the
 * rest. restore.h applies a state, and file.h makes a save of one. */
#pragma once

#include "load/late.h"
#include "scene/stage.h"

typedef enum {
    BT_FOR_SAVE = 1,
    BT_FOR_STEP = 2,  /* the story's own steps are the machine's journal, so this is the stage's */
    BT_FOR_STORE = 4, /* storeScene() */
} bt_purpose;

typedef enum {
    BT_TURN_FIRST =
        1, /* at the point of no return: before a new scene's script runs, and before it shows */
    BT_TURN_LAST = 2, /* once every scene is there */
} bt_turn;

typedef struct {
    const char *name;
    unsigned purposes;
    bt_shape shape; /* what this mentions is loaded before anything is applied */
    /* The caller frees it. NULL leaves the section out. */
    bt_json *(*capture)(bt_core *core);
    /* What the shape cannot tell. It changes nothing, and may be NULL. */
    bool (*check)(bt_core *core, const bt_json *saved, bt_error *error);

    /* These two get the section, or NULL if the state has none, and may take from it what they have
     * used. Either may be NULL. `seed` is for each scene that the restoring makes, before it has
     * any objects. */
    void (*seed)(bt_core *core, bt_json *saved, bt_scene *scene);
    void (*apply)(bt_core *core, bt_json *saved);
    unsigned turns; /* when `apply` is called */
} bt_section;

/* In the order in which they are applied. It ends with a NULL name. */
const bt_section *bt_sections(void);

/* The caller frees it. For a save or a step, bt_scripts_ask() comes first. */
bt_json *bt_state_capture(bt_core *core, bt_purpose purpose);
/* Whether a state can be applied. What it needs loaded is added to `needs`. */
bool bt_state_check(bt_core *core, const bt_json *state, bt_purpose purpose, bt_resource *needs,
                    bt_error *error);
/* Applies one section, if this purpose and this turn take it. */
void bt_section_apply(bt_core *core, const bt_section *section, bt_json *state, bt_purpose purpose,
                      bt_turn turn);
/* The same for every section. */
void bt_state_apply(bt_core *core, bt_json *state, bt_purpose purpose, bt_turn turn);

/* The state of this folder. */
typedef struct bt_saver {
    bt_handle restoring;
    /* The state of a step that is still loading. The story is there already, so a capture takes
     * this in place of the stage in view. */
    const bt_json *due;
    bt_error script_error; /* the first onSave to fail since the scripts were last asked */
    bt_json *page;         /* see page.h; NULL for an empty map */
    bt_json *kept;         /* the values from Set that a new game keeps, or NULL */
    bt_json *stored;       /* by storeScene() */
    bt_resource *stored_file, *stored_definition; /* both held */
    /* Given, or NULL: hears the `variables` of each save that is loaded, for the persistent ones.
     */
    void (*inherit)(bt_core *core, const bt_json *variables);
} bt_saver;
