/* Finds any number of places in a file for the cost of one pass over it. */
#pragma once

#include "base/json.h"

/* Zeroed when new; released with bt_positions_free(). It is for one text, which must not change. */
typedef struct {
    BT_ARRAY(struct bt_milestone) milestones;
    BT_ARRAY(struct bt_value_place) values;
} bt_positions;

/* As bt_position() and bt_json_locate() do. */
void bt_positions_find(bt_positions *self, const char *text, const char *at, uint32_t *line,
                       uint32_t *column);
const char *bt_positions_locate(bt_positions *self, const char *text, const bt_json *root,
                                const bt_json *node);
void bt_positions_free(bt_positions *self);
