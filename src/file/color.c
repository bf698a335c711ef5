#include "file/color.h"

#include <string.h>

static const char digits[] = "0123456789abcdef";

static bool read_hex(const char *hex, double color[3]) {
    size_t length = strlen(hex);
    if (length != 3 && length != 6) return false;
    for (size_t i = 0; i < 6; i++) {
        const char *digit = strchr(digits, bt_lower(hex[i * length / 6]));
        if (!digit) return false;
        double value = (double)(digit - digits);
        color[i / 2] = i % 2 ? (color[i / 2] * 16 + value) / 255 : value;
    }
    return true;
}

static bool read_function(const char *at, double color[3]) {
    for (int i = 0; i < 3; i++) {
        while (*at == ' ' || (i && *at == ',')) at++;
        if (!bt_is_digit(*at)) return false;
        for (color[i] = 0; bt_is_digit(*at); at++) color[i] = color[i] * 10 + (*at - '0');
        if ((color[i] /= 255) > 1) return false;
    }
    while (*at == ' ') at++;
    return bt_equal(at, ")");
}

bool bt_color_read(const char *text, double color[3]) {
    static const char names[][2][8] = {
        {"black", "000"},      {"white", "fff"},     {"gray", "808080"},   {"grey", "808080"},
        {"silver", "c0c0c0"},  {"red", "f00"},       {"lime", "0f0"},      {"blue", "00f"},
        {"yellow", "ff0"},     {"cyan", "0ff"},      {"aqua", "0ff"},      {"magenta", "f0f"},
        {"fuchsia", "f0f"},    {"maroon", "800000"}, {"green", "008000"},  {"navy", "000080"},
        {"olive", "808000"},   {"teal", "008080"},   {"purple", "800080"}, {"orange", "ffa500"},
        {"pink", "ffc0cb"},    {"brown", "a52a2a"},  {"gold", "ffd700"},   {"indigo", "4b0082"},
        {"crimson", "dc143c"}, {"skyblue", "87ceeb"}};
    for (size_t i = 0; i < BT_COUNT(names); i++)
        if (bt_equal_folded(text, names[i][0])) return read_hex(names[i][1], color);
    if (bt_starts_with(text, "rgb(")) return read_function(text + 4, color);
    return *text == '#' && read_hex(text + 1, color);
}

static int byte_of(double channel) {
    if (channel <= 0) return 0;
    if (channel >= 1) return 255;
    return (int)(channel * 255 + 0.5);
}

void bt_color_write(const double color[3], char text[8]) {
    *text++ = '#';
    for (int i = 0; i < 3; i++) {
        int byte = byte_of(color[i]);
        *text++ = digits[byte >> 4];
        *text++ = digits[byte & 15];
    }
    *text = '\0';
}
