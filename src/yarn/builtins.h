/* The built-in functions. */
#pragma once

/* Each is a code, a name and a signature: the result and then the parameters, as n for a Number,
 * s for a String, b for a Bool and ? for any. */
#define BT_BUILTINS(X)                                                                             \
    X(VISITED, "visited", "bs")                                                                    \
    X(VISITED_COUNT, "visited_count", "ns")                                                        \
    X(HAS_ANY_CONTENT, "has_any_content", "bs")                                                    \
    X(SEEN, "seen", "bs")                                                                          \
    X(RANDOM, "random", "n")                                                                       \
    X(RANDOM_RANGE, "random_range", "nnn")                                                         \
    X(RANDOM_RANGE_FLOAT, "random_range_float", "nnn")                                             \
    X(DICE, "dice", "nn")                                                                          \
    X(MIN, "min", "nnn")                                                                           \
    X(MAX, "max", "nnn")                                                                           \
    X(ROUND, "round", "nn")                                                                        \
    X(ROUND_PLACES, "round_places", "nnn")                                                         \
    X(FLOOR, "floor", "nn")                                                                        \
    X(CEIL, "ceil", "nn")                                                                          \
    X(INC, "inc", "nn")                                                                            \
    X(DEC, "dec", "nn")                                                                            \
    X(DECIMAL, "decimal", "nn")                                                                    \
    X(INT, "int", "nn")                                                                            \
    X(STRING, "string", "s?")                                                                      \
    X(NUMBER, "number", "n?")                                                                      \
    X(BOOL, "bool", "b?")                                                                          \
    X(FORMAT_INVARIANT, "format_invariant", "sn")                                                  \
    X(FORMAT, "format", "ss?")                                                                     \
    X(UPPER, "upper", "ss")                                                                        \
    X(LOWER, "lower", "ss")                                                                        \
    X(CAPITALIZE, "capitalize", "ss")                                                              \
    X(LENGTH, "length", "ns")

#define BT_BUILTIN_CODE(code, name, signature) BT_FN_##code,
typedef enum { BT_BUILTINS(BT_BUILTIN_CODE) } bt_builtin;
