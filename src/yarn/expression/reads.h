/* What a piece of code depends on, through smart variables and `when` headers too. */
#pragma once

#include "yarn/program.h"

/* Zeroed when empty; `slots` is released with BT_FREE(). */
typedef struct {
    /* The machine's slots, each once. One below `program->variables.count` is the index of a
     * variable; the others are counts, as of visits. */
    BT_ARRAY(uint32_t) slots;
    bool outside;  /* it calls a function that the slots do not decide, such as the host's */
    bool numerals; /* it calls a function of BT_NUMERALS */
    bool random;   /* it draws random numbers */
} bt_reads;

/* `code` ends in a yield. */
bt_reads bt_reads_of(const bt_instruction *code, const bt_program *program);
