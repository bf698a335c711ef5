/* The heap, watched. The linker sends every allocation of the program here (--wrap). */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    size_t used;
    size_t ceiling; /* of `core_used`: a probe past it is told no, and nothing may pass it */
    uint32_t
        countdown; /* if not 0, the core's allocation of this number fails, whatever its size */
    const bool *in_core;
    size_t core_used;  /* the share of `used` that the core took */
    uint32_t refusals; /* probes that were told no */
    bool failed;       /* an allocation got NULL, so a trap is due */
} sim_heap;

extern sim_heap heap;

/* Ends the process if any block is left. LeakSanitizer, if it is there, then says whose it was. */
void heap_require_empty(void);
/* Frees every block, as dropping a WebAssembly instance does. */
void heap_drop(void);
