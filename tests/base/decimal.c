#include "number/decimal.h"

#include <criterion/criterion.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void expect_as_libc(const char *text) {
    char *end = NULL, *libc_end = NULL;
    double values[] = {bt_strtod(text, &end), strtod(text, &libc_end)};
    uint64_t bits[2];
    memcpy(bits, values, sizeof bits);
    if (end != libc_end || (end != text && bits[0] != bits[1]))
        cr_assert_fail("%s read as %.17g", text, values[0]);
}

Test(decimal, the_edges_of_the_doubles_read_as_libc_reads_them) {
    static const char *const edges[] = {"0",
                                        "-0",
                                        "0.000",
                                        "007",
                                        "1.",
                                        "-",
                                        "1e",
                                        "1e+",
                                        "1.5.2",
                                        "0.1",
                                        "1e22",
                                        "1e23",
                                        "0e999999999999",
                                        "9007199254740993",
                                        "9007199254740995",
                                        "9007199254740993.0000000000000001",
                                        "1.7976931348623157e308",
                                        "1.7976931348623159e308",
                                        "1e309",
                                        "1e999999999999",
                                        "2.2250738585072011e-308",
                                        "2.2250738585072014e-308",
                                        "5e-324",
                                        "2.4703282292062327e-324",
                                        "2.4703282292062328e-324",
                                        "1e-400"};
    for (size_t i = 0; i < sizeof edges / sizeof *edges; i++) expect_as_libc(edges[i]);
}

Test(decimal, seeded_numbers_of_any_size_and_length_read_as_libc_reads_them) {
    uint64_t random = 1;
    for (int i = 0; i < 20000; i++) {
        random = random * 6364136223846793005U + 1442695040888963407U;
        char text[64];
        int length =
            snprintf(text, sizeof text, "%llu.%llu", (unsigned long long)(random >> (i % 64)),
                     (unsigned long long)(random * 31 >> (i % 61)));
        if (i % 3)
            snprintf(text + length, sizeof text - (size_t)length, "e%d",
                     (int)(random >> 40) % 680 - 350);
        expect_as_libc(text);
    }
}
