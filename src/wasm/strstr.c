/* Takes the place of musl's strstr(), whose tables pay only for a long needle. Ours are a few
 * bytes.
 */
#include <string.h>

char *strstr(const char *haystack, const char *needle) {
    size_t length = strlen(needle);
    for (const char *at = haystack; length && (at = strchr(at, *needle)); at++)
        if (!strncmp(at, needle, length)) return (char *)at;
    return length ? NULL : (char *)haystack;
}
