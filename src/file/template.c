#include "file/template.h"

bool bt_looks_like_template(const bt_json *text) {
    bool in_braces = false;
    for (const char *at = cJSON_GetStringValue(text); at && *at; at++) {
        if (*at == '{' || *at == '}') in_braces = *at == '{';
        if (in_braces && (*at == '$' || *at == '(')) return true;
    }
    return false;
}
