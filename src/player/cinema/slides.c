#include "player/cinema/slides.h"

#include "base/text.h"

#include <string.h>

bool bt_is_slide(const char *name) {
    static const char *const kinds[] = {"push:", "cover:", "uncover:"};
    static const char *const ways[] = {"left", "right", "up", "down"};
    for (size_t i = 0; i < BT_COUNT(kinds); i++)
        for (size_t j = 0; bt_starts_with(name, kinds[i]) && j < BT_COUNT(ways); j++)
            if (bt_equal(name + strlen(kinds[i]), ways[j])) return true;
    return false;
}
