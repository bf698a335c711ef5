/* Which of the machine's slots can ever decide what happens, and how far a count must be followed.
 *
 * A slot is relevant if it is read for a condition, a jump, an action's argument, the words of an
 * option or a button, something that may fail, or a variable that is relevant. One that lines only
 * show is not. The tester tracks the relevant ones, and numbers them in the order of the code. */
#pragma once

#include "tester/scenery.h"

#define BT_UNTRACKED UINT32_MAX
#define BT_UNCAPPED UINT32_MAX

typedef struct {
    uint32_t slot;               /* the machine's */
    const bt_variable *variable; /* NULL for a count */
    /* Of a count: */
    uint32_t cap;               /* nothing tells a greater one from this */
    const bt_statement *member; /* the line or node of a group that it counts, or NULL */
    uint32_t next_member;       /* of that group, which is a ring; else its own number */
    bool once;                  /* that member is taken only while this is 0 */
} bt_tracked;

typedef struct {
    BT_ARRAY(bt_tracked) tracked;
    uint32_t *numbers; /* in `tracked`, by the machine's slot */
    uint32_t slot_count;
    uint32_t persistent; /* how many are; they come first */
    bool
        *matters; /* by instruction: it is in an expression whose value does, or takes that value */
} bt_relevance;

void bt_relevance_find(bt_relevance *found, const bt_scenery *scenery, const bt_json *project);
void bt_relevance_free(bt_relevance *relevance);
