#include "check/within.h"

#include <string.h>

/* `at` is the opening quote. */
static const char *past_string(const char *at) {
    for (at++; *at != '"'; at++) at += *at == '\\';
    return at + 1;
}

/* Passes one byte or escape of a string that has been parsed, and counts the bytes of its value. */
static const char *past_piece(const char *at, uint32_t *bytes) {
    if (at[0] != '\\' || at[1] != 'u') {
        ++*bytes;
        return at + (*at == '\\' ? 2 : 1);
    }
    char digits[5] = {0};
    memcpy(digits, at + 2, 4);
    long unit = strtol(digits, NULL, 16);
    bool is_pair = unit >= 0xD800 && unit <= 0xDBFF;
    *bytes += is_pair ? 4 : unit >= 0x800 ? 3 : unit >= 0x80 ? 2 : 1;
    return at + (is_pair ? 12 : 6);
}

bt_spot bt_spot_within(const bt_survey *survey, bt_spot spot, uint32_t offset) {
    if (!spot.text || spot.at || !cJSON_IsString(spot.node)) return spot;
    const char *at = bt_spot_locate(survey, &spot);
    if (*at != '"') return spot;
    if (spot.node->string) at = strchr(past_string(at), '"');
    at++;
    for (uint32_t bytes = 0; bytes < offset && *at != '"';) at = past_piece(at, &bytes);
    spot.at = at;
    return spot;
}

const char *bt_members_end(const char *at) {
    if (*at == '"') at = past_string(at); /* its key */
    at = strchr(at, '{') + 1;
    for (int depth = 1; (depth += (*at == '{') - (*at == '}'));)
        at = *at == '"' ? past_string(at) : at + 1;
    while (bt_is_space(at[-1])) at--;
    return at;
}
