/* An assertion for what runs without Criterion: the audit, the simulator and the fuzzers. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

/* Aborts with a message, given as to printf(), unless the condition holds. */
#define REQUIRE(condition, ...)                                                                    \
    ((condition)                                                                                   \
         ? (void)0                                                                                 \
         : (fprintf(stderr, "Broken invariant: " __VA_ARGS__), fputs("\n", stderr), abort()))
