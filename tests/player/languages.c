/* What follows a change of language: fonts, and the captions of saves. */
#include "show.h"

#include "load/resource.h"

#include <math.h>
#include <string.h>

#define FONTS                                                                                      \
    "'fonts': [{'family': 'All', 'src': 'all.ttf'},"                                               \
    "{'family': 'Own', 'src': 'en.ttf', 'locales': ['en']},"                                       \
    "{'family': 'Own', 'src': 'fr.ttf', 'locales': ['de', 'fr']}]"

static const char *const source =
    "title: Start\n---\nMira: {1 + 1} [plural value={2} one=coin other=coins/] #line:1\nTwo\n===";

static show *bilingual(const char *keys) {
    show *s = show_new(source, keys);
    show_serve(s, "fr.csv", "id,text\nline:1,{0} [plural value={1} one=sou other=sous/]\n");
    return s;
}

static bool is_on_page(const show *s, const char *path) {
    BT_EACH_INSIDE (const bt_resource, file, s->page.core->loader->others)
        if (bt_equal(file->path, path)) return file->state == BT_READY && !file->spared;
    return false;
}

Test(languages, a_font_is_fetched_only_for_its_own_and_before_the_change) {
    show *s = bilingual(FONTS);
    show_break(s, "fr.ttf", &(glue_answer){.delay = 2000});
    TELL(s, START, "");
    cr_expect_str_eq(view(s), "2 coins");
    cr_expect(is_on_page(s, "all.ttf") && is_on_page(s, "en.ttf"));
    cr_expect_eq(s->refused, 0);

    TELL(s, PREFER, "'locale', 'fr'");
    pass_time(s, 1999);
    cr_expect_str_eq(view(s), "2 coins");
    cr_expect(is_on_page(s, "en.ttf"));
    pass_time(s, 1);
    cr_expect_str_eq(view(s), "2 sous");
    cr_expect(is_on_page(s, "all.ttf") && is_on_page(s, "fr.ttf") && !is_on_page(s, "en.ttf"));

    TELL(s, PREFER, "'locale', 'en'");
    cr_expect(is_on_page(s, "en.ttf") && !is_on_page(s, "fr.ttf"));
    show_free(s);
}

Test(languages, a_font_that_never_comes_holds_a_change_only_until_the_deadline) {
    show *s = bilingual(FONTS);
    show_break(s, "fr.ttf", &(glue_answer){.delay = INFINITY});
    TELL(s, START, "");
    TELL(s, PREFER, "'locale', 'fr'");
    pass_time(s, 10000);
    cr_expect_str_eq(view(s), "2 sous");
    show_free(s);
}

Test(languages, a_change_that_fails_leaves_the_fonts_as_they_were) {
    show *s = bilingual(FONTS);
    show_serve(s, "fr.csv", NULL);
    TELL(s, START, "");
    TELL(s, PREFER, "'locale', 'fr'");
    pass_time(s, 100);
    cr_expect(is_on_page(s, "en.ttf") && !is_on_page(s, "fr.ttf"));
    show_free(s);
}

Test(languages, a_scene_waits_for_its_font_of_the_language_in_use_and_for_no_other) {
    show *s = bilingual("");
    show_serve(s, "scenes/a.json", "{'dialogue': 'Start', " FONTS "}");
    TELL(s, PREFER, "'locale', 'fr'");
    show_break(s, "en.ttf", &(glue_answer){.delay = INFINITY});
    TELL(s, START, "");
    cr_expect_str_eq(view(s), "2 sous");
    cr_expect(is_on_page(s, "fr.ttf"));
    cr_expect_eq(s->refused, 0);
    show_free(s);
}

Test(languages, a_damaged_caption_is_not_worded_again) {
    show *s = bilingual("");
    static const char *const lines[] = {"null", "7", "{'id': 'a'}", "{'id': 1, 'text': 'a'}"};
    for (size_t i = 0; i < BT_COUNT(lines); i++)
        cr_expect_null(glue_ask(&s->page, BT_CALL_CAPTION, "%s", lines[i]));
    bt_json *text =
        glue_ask(&s->page, BT_CALL_CAPTION, "{'id': 'a', 'text': '{0} {1} [b', 'values': [null]}");
    cr_expect(cJSON_IsString(text));
    cJSON_Delete(text);
    show_free(s);
}

#define IN_TWO_FILES "'locales': {'fr': ['more.csv', 'fr.csv']}"

Test(languages, a_table_may_be_a_list_of_files_and_a_change_waits_for_them_all) {
    show *s = show_new("title: Start\n---\nOne #line:1\nTwo #line:2\n===", IN_TWO_FILES);
    show_serve(s, "more.csv", "Title\nid;text\nline:2;Deux\n");
    show_serve(s, "fr.csv", "id,text\nline:1,Un\n");
    show_break(s, "fr.csv", &(glue_answer){.delay = 2000});
    TELL(s, START, "");
    TELL(s, PREFER, "'locale', 'fr'");
    pass_time(s, 1999);
    cr_expect_str_eq(view(s), "One");
    pass_time(s, 1);
    cr_expect_str_eq(view(s), "Un");
    advance(s);
    cr_expect_str_eq(view(s), "Deux");
    show_free(s);
}

Test(languages, a_table_with_one_file_missing_is_refused_whole) {
    show *s = bilingual("'locales': {'fr': ['fr.csv', 'more.csv']}");
    TELL(s, START, "");
    TELL(s, PREFER, "'locale', 'fr'");
    pass_time(s, 100);
    cr_expect(strstr(notes(s), "more.csv: no such"));
    cr_expect_str_eq(view(s), "2 coins");
    show_free(s);
}
