#include "check/style.h"

#include <string.h>

static const char *past_comment(const char *at) {
    const char *end = strstr(at + strlen("/*"), "*/");
    return end ? end + strlen("*/") : at + strlen(at);
}

const char *bt_style_url(const char *at, size_t *length) {
    while (*at && !bt_starts_with(at, "url("))
        at = bt_starts_with(at, "/*") ? past_comment(at) : at + 1;
    if (!*at) return NULL;
    at += strlen("url(");
    while (bt_is_space(*at)) at++;
    char closer = (char)(*at == '"' || *at == '\'' ? *at++ : ')');
    const char *end = at;
    while (*end && *end != closer && *end != '\n') end += *end == '\\' && end[1] ? 2 : 1;
    while (end > at && bt_is_space(end[-1])) end--;
    *length = (size_t)(end - at);
    return at;
}
