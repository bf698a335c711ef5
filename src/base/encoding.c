#include "base/encoding.h"

#include "base/limits.h"

#include <string.h>

enum { REPLACEMENT = 0xFFFD, BYTE_ORDER_MARK = 0xFEFF };

static void from_utf16(bt_text *text, const uint8_t *bytes, size_t size, size_t high) {
    for (size_t i = 0; i + 1 < size; i += 2) {
        uint32_t rune = (uint32_t)bytes[i + high] << 8 | bytes[i + !high];
        uint32_t next =
            i + 3 < size ? (uint32_t)bytes[i + 2 + high] << 8 | bytes[i + 2 + !high] : 0;
        if ((rune & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            rune = 0x10000 + ((rune & 0x3FF) << 10 | (next & 0x3FF));
            i += 2;
        }
        bt_text_add_rune(text, (rune & ~0x7FFU) == 0xD800 ? REPLACEMENT : rune);
    }
}

static void from_windows_1252(bt_text *text, const uint8_t *bytes, size_t size) {
    static const uint16_t upper[32] = {
        0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021, 0x2C6,  0x2030, 0x160,
        0x2039, 0x152,  0x8D,   0x17D,  0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178};
    for (size_t i = 0; i < size; i++)
        bt_text_add_rune(text, (bytes[i] & 0xE0) == 0x80 ? upper[bytes[i] & 31] : bytes[i]);
}

static bool is_utf8(const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size;) {
        uint8_t lead = bytes[i++];
        if (lead < 0x80) continue;
        if (lead < 0xC2 || lead > 0xF4) return false;
        for (int trailing = 1 + (lead >= 0xE0) + (lead >= 0xF0); trailing--;)
            if (i == size || (bytes[i++] & 0xC0) != 0x80) return false;
    }
    return true;
}

/* Drops the byte-order mark, and makes every line end \n. */
static void normalise(char *text) {
    const char *from = bt_starts_with(text, "\xEF\xBB\xBF") ? text + 3 : text;
    for (; *from; from++) {
        if (*from != '\r')
            *text++ = *from;
        else if (from[1] != '\n')
            *text++ = '\n';
    }
    *text = '\0';
}

static char *refuse(bt_error *error, const char *file) {
    bt_error_place(error, file, 0, 0);
    return NULL;
}

char *bt_decode(const char *file, const uint8_t *bytes, size_t size, bt_error *error) {
    if (size > BT_MAX_FILE) {
        bt_fail(error, BT_LIMIT, "larger than 16 MiB; split it into smaller files");
        return refuse(error, file);
    }
    if (!bt_need_room(error, size * 3)) return refuse(error, file);

    bt_text text = {0};
    bt_text_add(&text, "", 0);
    uint32_t first = size >= 2 ? (uint32_t)bytes[0] << 8 | bytes[1] : 0x2020;
    if (first == BYTE_ORDER_MARK || first < 0x100)
        from_utf16(&text, bytes, size, 0);
    else if (first == 0xFFFE || (first & 0xFF) == 0)
        from_utf16(&text, bytes, size, 1);
    else if (is_utf8(bytes, size))
        bt_text_add(&text, (const char *)bytes, size);
    else
        from_windows_1252(&text, bytes, size);

    if (strlen(text.at) != text.count) {
        BT_FREE(text);
        bt_fail(error, BT_INVALID, "not a text file; save it as UTF-8");
        return refuse(error, file);
    }
    normalise(text.at);
    return text.at;
}

void bt_position(const char *text, const char *at, uint32_t *line, uint32_t *column) {
    *line = *column = 1;
    for (; text < at; text++) {
        if (*text == '\n')
            ++*line, *column = 1;
        else if ((*text & 0xC0) != 0x80)
            ++*column;
    }
}
