#include "check/positions.h"

#include "base/encoding.h"

enum { STRIDE = 256 }; /* bytes from one milestone to the next */

typedef struct bt_milestone {
    uint32_t line, column;
} milestone;

typedef struct bt_value_place {
    const bt_json *node;
    const char *at;
} value_place;

static milestone walk_on(milestone from, const char *start, const char *end) {
    milestone way;
    bt_position(start, end, &way.line, &way.column);
    return (milestone){from.line + way.line - 1,
                       way.line > 1 ? way.column : from.column + way.column - 1};
}

void bt_positions_find(bt_positions *self, const char *text, const char *at, uint32_t *line,
                       uint32_t *column) {
    size_t index = (size_t)(at - text) / STRIDE;
    if (!self->milestones.count) BT_PUSH(self->milestones, (milestone){1, 1});
    while (self->milestones.count <= index) {
        const char *end = text + (size_t)self->milestones.count * STRIDE;
        milestone next = walk_on(BT_LAST(self->milestones), end - STRIDE, end);
        BT_PUSH(self->milestones, next);
    }
    milestone found = walk_on(self->milestones.at[index], text + index * STRIDE, at);
    *line = found.line;
    *column = found.column;
}

/* The value after the one at `at`, in the order of the text, is where a first child would be. */
static const char *next_value(const char *at) {
    bt_json child = {0}, parent = {.child = &child};
    return bt_json_locate(at, &parent, &child);
}

static void add_children(bt_positions *self, const bt_json *parent) {
    BT_JSON_EACH (child, parent) {
        const char *at = next_value(BT_LAST(self->values).at);
        BT_PUSH(self->values, (value_place){child, at});
        add_children(self, child);
    }
}

static int by_node(const void *left, const void *right) {
    uintptr_t a = (uintptr_t)((const value_place *)left)->node,
              b = (uintptr_t)((const value_place *)right)->node;
    return (a > b) - (a < b);
}

const char *bt_positions_locate(bt_positions *self, const char *text, const bt_json *root,
                                const bt_json *node) {
    if (!self->values.count) {
        BT_PUSH(self->values, (value_place){root, bt_json_locate(text, root, root)});
        add_children(self, root);
        qsort(self->values.at, self->values.count, sizeof(value_place), by_node);
    }
    const value_place *found = bsearch(&(value_place){node, NULL}, self->values.at,
                                       self->values.count, sizeof *found, by_node);
    return found ? found->at : text;
}

void bt_positions_free(bt_positions *self) {
    BT_FREE(self->milestones);
    BT_FREE(self->values);
}
