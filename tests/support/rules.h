/* The keys of any map, of a file or of a save. The player keeps the two kinds apart. */
#pragma once

#include "file/schema.h"

static inline const bt_rule *rules_of(bt_shape shape) {
    return shape < BT_FIRST_SAVED_MAP ? bt_rules(shape)
                                      : bt_saved_rules()[shape - BT_FIRST_SAVED_MAP];
}
