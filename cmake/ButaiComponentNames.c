/* butai_add_wasm() compiles this into each module, so that `butai check` can ask for the names of
 * its components. */
#include <butai/component.h>

/* NULL at the end of the list. `index` counts up from 0, and stops there. */
__attribute__((export_name("component"))) const char *bt_export_component(size_t index) {
    const butai_component_type *types = butai_components();
    return types ? types[index].name : NULL;
}
