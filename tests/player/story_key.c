/* The project's `story`, where no command has listed its folders. */
#include "show.h"

#include <string.h>

Test(story_key, a_folder_is_refused_with_the_mend) {
    static const char *const keys[] = {"'story': ['story']", "'story': ['a.yarn', './story/']"};
    for (size_t i = 0; i < BT_COUNT(keys); i++) {
        show *s = show_begin("title: Start\n---\nHello\n===", keys[i]);
        const char *said = notes(s);
        cr_expect(strstr(said, "a folder needs a build; or list its Yarn files"), "%s", said);
        show_free(s);
    }
}
