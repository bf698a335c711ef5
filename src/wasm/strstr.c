/* Takes the place of musl's strstr(), whose tables pay only for a long needle. Ours are a few
 * bytes.
 */
#include "base/text.h"

#include <string.h>

char *strstr(const char *haystack, const char *needle) {
    return (char *)(*needle ? bt_find_text(haystack, needle) : haystack);
}
