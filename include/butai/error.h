/* How a call fails. */
#ifndef BUTAI_ERROR_H
#define BUTAI_ERROR_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The codes of JavaScript's ButaiError. Later releases may add more, at the end. */
typedef enum butai_code {
    BUTAI_OK,
    BUTAI_NOT_FOUND, /* nothing has that name */
    BUTAI_NETWORK,   /* a file could not be fetched */
    BUTAI_TIMEOUT,   /* it took too long */
    BUTAI_INVALID,   /* a file or an argument is wrong */
    BUTAI_CYCLE,     /* something holds itself */
    BUTAI_LIMIT,     /* it is too large or too deep, or it never ends */
    BUTAI_SCRIPT,    /* a function of yours failed */
    BUTAI_STATE,     /* the call cannot be made now */
    BUTAI_STORAGE    /* something could not be stored */
} butai_code;

/* Butai owns it and its texts. Later releases may add members at the end. */
typedef struct butai_error {
    butai_code code;
    const char *message; /* all of it: the place, the fault and the mend */
    const char *reason;  /* the message without the place */
    const char *file;    /* NULL if no file is at fault */
    uint32_t line;       /* from 1; 0 if it is not known */
    uint32_t column;     /* from 1, in characters; 0 if it is not known */
} butai_error;

/* A code as JavaScript spells it, such as "not-found". "" for BUTAI_OK. The text is static. */
const char *butai_code_name(butai_code code);

#ifdef __cplusplus
}
#endif
#endif
