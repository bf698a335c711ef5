#include "player/lasting/extras.h"

#include "player/dialogue.h"
#include "player/lasting/archive.h"
#include "player/lasting/gallery.h"
#include "player/lasting/memory.h"

static bool choose(bt_core *core, bt_errand *self) {
    if (!bt_memory_is_recalled(core)) return false;
    if (bt_equal(self->slot, "export")) return bt_errand_go_on(self, bt_archive_export);
    if (bt_equal(self->slot, "import")) return bt_errand_go_on(self, bt_archive_import);
    return bt_errand_go_on(self, bt_gallery_list);
}

bool bt_extras_begin(bt_core *core, bt_errand *self) {
    assert(bt_late_is_here(core, BT_LASTING));
    self->request.awaited = bt_id(bt_dialogue_load(core));
    return bt_errand_go_on(self, choose);
}
