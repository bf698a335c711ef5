/* The stock module has no components written in C. */
#include <butai/component.h>

const butai_component_type *butai_components(void) {
    return NULL;
}
