#include "base/name.h"

bool bt_name_check(const char *name, bt_error *error) {
    const char *mend =
        "use the name of a file in the folder, such as 'forest' for scenes/forest.json";
    if (!name || !*name)
        return bt_fail(error, BT_INVALID, "the name is empty or not text; %s", mend);
    if (*name == '/' || *name == '\\' || bt_find_text(name, ".."))
        return bt_fail(error, BT_INVALID, "the name '%s' leaves its folder; %s", name, mend);
    return true;
}
