#include "yarn/letters.h"

/* From `first` to `last`, each so many characters is a capital, whose small letter is `gap` on. */
static const struct {
    uint16_t first, last, step;
    int16_t gap;
} capitals[] = {
    {0x41, 0x5A, 1, 32},    {0xC0, 0xD6, 1, 32},   {0xD8, 0xDE, 1, 32},   {0x100, 0x12E, 2, 1},
    {0x132, 0x136, 2, 1},   {0x139, 0x147, 2, 1},  {0x14A, 0x176, 2, 1},  {0x178, 0x178, 1, -121},
    {0x179, 0x17D, 2, 1},   {0x1A0, 0x1A0, 1, 1},  {0x1AF, 0x1AF, 1, 1},  {0x218, 0x21A, 2, 1},
    {0x386, 0x386, 1, 38},  {0x388, 0x38A, 1, 37}, {0x38C, 0x38C, 1, 64}, {0x38E, 0x38F, 1, 63},
    {0x391, 0x3A1, 1, 32},  {0x3A3, 0x3AB, 1, 32}, {0x3A3, 0x3A3, 1, 31}, {0x400, 0x40F, 1, 80},
    {0x410, 0x42F, 1, 32},  {0x48A, 0x4BE, 2, 1},  {0x4D0, 0x52E, 2, 1},  {0x1E00, 0x1E94, 2, 1},
    {0x1EA0, 0x1EFE, 2, 1},
};

static int in_case(int letter, bool is_upper) {
    for (size_t i = 0; i < BT_COUNT(capitals); i++) {
        int capital = letter - (is_upper ? capitals[i].gap : 0);
        if (capital >= capitals[i].first && capital <= capitals[i].last &&
            (capital - capitals[i].first) % capitals[i].step == 0)
            return is_upper ? capital : letter + capitals[i].gap;
    }
    return letter;
}

/* Both cases of each letter take as many bytes of UTF-8. */
static void recase(uint8_t *at, int size, bool is_upper) {
    int lead = size == 1 ? 0x7F : 0x7F >> size, letter = *at & lead;
    for (int i = 1; i < size; i++) letter = letter << 6 | (at[i] & 0x3F);
    letter = in_case(letter, is_upper);
    for (int i = size; --i; letter >>= 6) at[i] = (uint8_t)(0x80 | (letter & 0x3F));
    *at = (uint8_t)((*at & ~lead) | letter);
}

bt_value bt_call_on_letters(bt_builtin builtin, const bt_value *text) {
    bt_value result = bt_value_copy(text);
    uint32_t count = 0;
    for (char *at = result.text; *at; count++) {
        int size = 1;
        while (size < 4 && !bt_begins_character(at[size])) size++;
        if (builtin != BT_FN_CAPITALIZE || !count)
            recase((uint8_t *)at, size, builtin != BT_FN_LOWER);
        at += size;
    }
    if (builtin != BT_FN_LENGTH) return result;
    bt_value_clear(&result);
    return bt_number(count);
}
