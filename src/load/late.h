/* The late parts: code that a page loads on first use. CMakeLists.txt lists the files of each.
 *
 * No late function may run before its part is here. So each one that another file's table or
 * another part names begins with assert(bt_late_is_here(core, PART)), or the build fails; and
 * tests/late makes every call and action while it is not. Its constants are late too, unless
 * the first part uses them. */
#pragma once

#include "core/request.h"
#include "load/bundle.h"

#include <assert.h>

/* The name of the script that brings it. */
const char *bt_late_file(bt_part part);

/* Says that this host has yet to load a part. Otherwise it is here from the start. */
void bt_late_expect(bt_core *core, bt_part part);

/* Says that in this host a part comes in the file of another, which is expected. */
void bt_late_expect_with(bt_core *core, bt_part part, bt_part other);

bool bt_late_is_here(const bt_core *core, bt_part part);

/* To hold, or to put in a bundle, which then fails without it. Once ready, it stays so. */
bt_resource *bt_late_code(bt_core *core, bt_part part);

/* Has a part fetched now, and again until it comes, since it is likely to be needed. */
void bt_late_want(bt_core *core, bt_part part);

/* Resolves once the part is here, or rejects after three tries. NULL if it is here already. */
bt_request *bt_late_load(bt_core *core, bt_list *owner, bt_part part);

/* Whether the wait is over, which has no deadline. If it ended badly, `wait->error` says why.
 * `wait` is zeroed at first, and the caller closes it. */
bool bt_late_await(bt_core *core, bt_part part, bt_bundle *wait);
