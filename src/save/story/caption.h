/* The `line` of a save's caption: all that it takes to word the caption in another language, even
 * before the story has loaded. It is { id, text, values }, with the text as a string table has it.
 */
#pragma once

#include "core/core.h"
#include "yarn/text/render.h"

/* Writes the member `line` into an open map. */
void bt_caption_put_line(const bt_cue *cue, bt_wire *wire);
/* Writes its words, or nothing if it is damaged. Returns false as bt_render() does. */
bool bt_caption_reword(bt_core *core, const bt_json *saved, bt_wire *wire);
