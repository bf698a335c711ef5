/* What is refused with `limit`. */
#pragma once

enum {
    BT_MAX_FILE = 16 << 20, /* bytes in a JSON, Yarn or CSV file */
    BT_MAX_NESTING = 64,    /* objects in objects, scenes in scenes, blocks in blocks */
    BT_MAX_LIVE = 200000,   /* objects and scene instances */
    BT_MAX_REDIRECTS = 100, /* scenes in a row that switch away as they are entered */
    BT_MAX_STEPS = 1000000, /* dialogue steps without a line */
};
