/* Pictures, sounds, videos and fonts whose first bytes show that they are something else. */
#pragma once

#include "base/text.h"

/* What is wrong and its mend, in words that follow the file's name. NULL if nothing shows. */
const char *bt_media_defect(const char *path, const uint8_t *head, size_t size);
