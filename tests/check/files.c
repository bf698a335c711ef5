/* Files that are there, and are not what they seem. */
#include "findings.h"

#include "base/encoding.h"
#include "check/links.h"
#include "check/names.h"
#include "check/positions.h"

#include <string.h>

#define TWO_LINES START("One #line:a\nTwo #line:b")
#define FRENCH(table) SAMPLE(TWO_LINES, "'locales': {'fr': 'fr.csv'}", .files = {"fr.csv", table})
#define IN_TWO(first, second)                                                                      \
    SAMPLE(TWO_LINES, "'locales': {'fr': ['1.csv', '2.csv']}",                                     \
           .files = {"1.csv", first, "2.csv", second})

Test(media, a_picture_or_a_sound_that_is_none_is_named_where_it_is_first_used) {
    FINDS(SAMPLE(START("<<Cut a.png>>\n<<Cut a.png>>\n<<Play music b.ogg>>\n<<Cut c.jpg>>"),
                 .files = {"a.png", "", "b.ogg", "version https://git-lfs.github.com/spec/v1",
                           "c.jpg", "....ftypheic", "unused.png", ""}),
          "3:7: warning: 'a.png' is empty", "5:14: warning: 'b.ogg' is only a pointer of Git LFS",
          "6:7: warning: 'c.jpg' is a HEIC picture");
}

Test(media, so_is_a_recording) {
    FINDS(SAMPLE(START("Hi #line:a"), "'voice': '{id}.ogg'", .files = {"a.ogg", ""}),
          "3:1: warning: 'a.ogg' is empty");
}

Test(tables, a_stray_quote_is_named_with_the_row_that_it_swallows) {
    FINDS(FRENCH("id,text\nline:a,\"Un\nline:b,\"Deux\"\n"),
          "fr.csv:2:1: warning: a quote in this row is still open at its end, and swallows the row "
          "of 'line:b'",
          "4:1: warning: no 'fr' translation of 'Two'");
    IS_QUIET(FRENCH("id,text\nline:a,\"Un,\n\"\"une\"\"\"\nline:b,Deux\n"));
}

Test(tables, words_after_a_bare_separator_are_named) {
    FINDS(FRENCH("id,text\nline:a,Un, mon ami\nline:b,Deux,\n"),
          "fr.csv:2:1: warning: 'mon ami' is read as another cell");
}

Test(tables, a_title_may_stand_above_the_header) {
    IS_QUIET(FRENCH("Lantern\nid,text\nline:a,Un\nline:b,Deux"));
    IS_QUIET(FRENCH("The text, in \"French;\n;\n\"Text\"; ID\nUn, oui;line:a\nDeux;line:b"));
    FINDS(FRENCH("sep=|\nLantern|\nid|text\nline:a|Un\nline:b|[size=9]a[/size]"),
          "fr.csv:5:1: warning: [size]");
    FINDS(FRENCH("Lantern\nkey,words\nline:a,Un"), "fr.csv:1:1: error: no row names the columns");
}

Test(tables, a_list_of_files_is_one_table) {
    IS_QUIET(IN_TWO("id,text\nline:a,Un\nline:b,", "text;id\nDeux;line:b"));
    FINDS(IN_TWO("id,text\nline:a,Un", "id,text\nline:a,Une\nline:b,"),
          "1.csv:2:1: warning: 'line:a' has another text in 2.csv",
          "4:1: warning: no 'fr' translation of 'Two'; fill in its row of 2.csv");
}

Test(names, one_edit_is_still_found_once_whole_searches_have_stopped) {
    bt_names names = {0};
    bt_arena arena = {0};
    for (unsigned i = 0; i < 300; i++) {
        char *name = bt_format("picture %u.png", i);
        bt_names_add(&names, bt_arena_text(&arena, name));
        free(name);
    }
    cr_expect_str_eq(bt_names_suggest(&names, "pitcure 217.pn").best, "picture 217.png");
    for (int i = 0; i < 300; i++) bt_names_suggest(&names, "a");
    cr_expect_lt(names.compared, 300 * 300 / 2);
    static const char *const slips[] = {"pitcure 217.png", "pictre 217.png", "picture 217.pngg",
                                        "pixture 217.png", "Picture 217.PNG"};
    for (size_t i = 0; i < BT_COUNT(slips); i++)
        cr_expect_str_eq(bt_names_suggest(&names, slips[i]).best, "picture 217.png");
    bt_names_free(&names);
    bt_arena_free(&arena);
}

static void expect_places(bt_positions *index, const char *text, const bt_json *root,
                          const bt_json *node) {
    const char *at = bt_json_locate(text, root, node);
    uint32_t line, column, plain_line, plain_column;
    bt_position(text, at, &plain_line, &plain_column);
    bt_positions_find(index, text, at, &line, &column);
    cr_expect_eq(bt_positions_locate(index, text, root, node), at);
    cr_expect(line == plain_line && column == plain_column);
    BT_JSON_EACH (child, node) expect_places(index, text, root, child);
}

Test(positions, each_is_the_one_that_a_pass_from_the_start_finds) {
    bt_text text = {0};
    bt_text_format(&text, " [");
    for (int i = 0; i < 90; i++)
        bt_text_format(&text, "{\"森,[\\\"\": [[], {}, 1], \"b\": {\"é\": null}},%s",
                       i % 20 ? "" : "\n");
    bt_text_format(&text, "0]");
    bt_json *root = cJSON_Parse(text.at);
    bt_positions index = {0};
    cr_assert(root);
    expect_places(&index, text.at, root, root);
    bt_positions_free(&index);
    cJSON_Delete(root);
    BT_FREE(text);
}

Test(links, two_points_share_a_circle_only_if_each_leads_to_the_other) {
    static const uint32_t pairs[][2] = {{0, 1}, {1, 2}, {2, 1}, {2, 3},
                                        {3, 4}, {4, 5}, {5, 3}, {6, 0}};
    bt_links links = bt_links_new(7);
    for (size_t i = 0; i < BT_COUNT(pairs); i++) bt_links_add(&links, pairs[i][0], pairs[i][1]);
    uint32_t *circles = bt_links_circles(&links);
    for (uint32_t a = 0; a < 7; a++)
        for (uint32_t b = 0; b < 7; b++)
            cr_expect_eq(circles[a] == circles[b], "abbcccd"[a] == "abbcccd"[b]);
    free(circles);
    bt_links_free(&links);
}
