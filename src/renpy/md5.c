#include "renpy/md5.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

enum { BLOCK = 64 };

/* A text is followed by a bit, by zeros, and by its length in bits. */
static uint32_t padded_byte(const char *text, size_t length, size_t padded, size_t at) {
    if (at < length) return (uint8_t)text[at];
    if (at + 8 < padded) return at == length ? 0x80 : 0;
    return (uint8_t)((uint64_t)length * 8 >> 8 * (at + 8 - padded));
}

static void mix(uint32_t state[4], const uint32_t words[16]) {
    static const uint8_t turns[4][4] = {
        {7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    for (uint32_t i = 0; i < BLOCK; i++) {
        uint32_t mixes[] = {(b & c) | (~b & d), (d & b) | (~d & c), b ^ c ^ d, c ^ (b | ~d)};
        uint32_t picks[] = {i, 5 * i + 1, 3 * i + 5, 7 * i};
        uint32_t round = i / 16, turn = turns[round][i % 4];
        uint32_t sum =
            a + mixes[round] + words[picks[round] % 16] + (uint32_t)(fabs(sin(i + 1)) * 0x1p32);
        a = d, d = c, c = b;
        b += sum << turn | sum >> (32 - turn);
    }
    state[0] += a, state[1] += b, state[2] += c, state[3] += d;
}

void rpy_digest(const char *text, char digits[RPY_DIGEST + 1]) {
    uint32_t state[] = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476};
    size_t length = strlen(text), padded = (length + 8) / BLOCK * BLOCK + BLOCK;
    for (size_t start = 0; start < padded; start += BLOCK) {
        uint32_t words[16] = {0};
        for (size_t i = 0; i < BLOCK; i++)
            words[i / 4] |= padded_byte(text, length, padded, start + i) << 8 * (i % 4);
        mix(state, words);
    }
    for (uint32_t i = 0; i < RPY_DIGEST; i++)
        digits[i] = "0123456789abcdef"[state[0] >> 4 * (i ^ 1) & 15];
    digits[RPY_DIGEST] = '\0';
}
