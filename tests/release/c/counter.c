/* A library of the user's own, which gets Butai's headers from the target Butai::butai. */
#include <butai/object.h>

bool move_by(butai_object object, double step) {
    return butai_object_set_number(object, "x", butai_object_number(object, "x") + step);
}
