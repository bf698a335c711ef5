/* The values of Yarn. A case of an enum is its raw number or string. */
#ifndef BUTAI_VALUE_H
#define BUTAI_VALUE_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum butai_value_kind {
    BUTAI_VALUE_NONE,
    BUTAI_VALUE_NUMBER,
    BUTAI_VALUE_STRING,
    BUTAI_VALUE_BOOL
} butai_value_kind;

/* It is passed by value, so it will never grow. A zeroed one is no value. */
typedef struct butai_value {
    butai_value_kind kind; /* which member below holds it; the others are zero */
    bool flag;
    double number;
    const char *string; /* terminated UTF-8, which the value only borrows */
} butai_value;

butai_value butai_number(double number);
butai_value butai_string(const char *string);
butai_value butai_bool(bool flag);

#ifdef __cplusplus
}
#endif
#endif
