#include "check/mender.h"

#include "base/encoding.h"
#include "check/story_notes.h"

/* The caller frees it. */
static char *line_key(const char *file, uint32_t number) {
    return bt_format("%s:%u", file, number);
}

bool bt_line_is_mended(const bt_survey *survey, const char *file, uint32_t number) {
    char *key = line_key(file, number);
    bool found = bt_table_get(&survey->story->mended_lines, key);
    free(key);
    return found;
}

bt_spot bt_mender_replace(bt_mender *self, const char *at, const char *end, const char *meant) {
    bt_spot spot = {.file = self->file};
    bt_position(self->line.at, at, &spot.line, &spot.column);
    spot.line = self->number;
    bt_text mended = {0};
    bt_text_format(&mended, "%.*s%s%s", (int)(at - self->line.at), self->line.at, meant, end);
    BT_FREE(self->line);
    self->line = mended;
    char *key = line_key(self->file, self->number);
    bt_table_set(&self->survey->story->mended_lines, bt_survey_keep(self->survey, key),
                 self->survey);
    free(key);
    return spot;
}
