/* A native program. With no manager, every call is on an object that does not exist. */
#include <butai/component.h>

#include <math.h>
#include <stdio.h>

int main(void) {
    const butai_component_type *type = butai_components();
    butai_hook *hook = type->on_awake;
    butai_frame_hook *frame_hook = type->on_update;
    butai_object none = {0};
    butai_object_remove(none);
    bool found = butai_object_exists(none) || !isnan(butai_object_number(none, "x")) ||
                 butai_object_set_number(none, "x", 1) || butai_object_set_text(none, "text", "") ||
                 butai_object_exists(butai_object_find(none, "log")) ||
                 butai_object_exists(butai_object_add(none, "{}"));
    printf("%s %s %g\n", type->name, type->fields[0].name, type->fields[0].initial);
    return hook && frame_hook && !found ? 0 : 1;
}
