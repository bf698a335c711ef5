/* What the box holds: pages and chats, extended lines, and who speaks them. */
#include "load/definition.h"
#include "show.h"

#include <string.h>

#define CAST                                                                                       \
    "'characters': {'me': {'name': '{$name}', 'self': true, 'side': 'me {}.png'}, 'ai': {'name': " \
    "'Ai', 'color': 'red', 'looks': {'face': ['calm', 'sad'], 'hat': ['', 'cap']}, 'image': "      \
    "'ai {face}.png', 'side': ['{face}.png', '{hat}.png']}}"
#define NAMED(body) START("<<declare $name = \"Aki\">>\n" body)

static void describe(bt_text *text, const bt_json *line) {
    const bt_json *character = bt_json_get(line, "character");
    const char *name = bt_json_text(character, "name");
    bt_text_format(text, " %s%s%s", bt_json_flag(line, "choice", false) ? ">" : "",
                   bt_json_flag(line, "extends", false) ? "+" : "", name ? name : "");
    BT_JSON_EACH (layer, bt_json_get(character, "side"))
        bt_text_format(text, "(%s)", layer->valuestring);
    bt_text_format(text, "%s%s", name ? ":" : "", bt_json_text(line, "text"));
}

/* The mode, the earlier entries, and after a bar the line in view. */
static const char *box(show *s) {
    s->said.count = 0;
    bt_text_format(&s->said, "%s", s->page.box);
    BT_JSON_EACH (entry, s->page.entries)
        if (!cJSON_IsNull(entry)) describe(&s->said, entry);
    bt_text_format(&s->said, " |");
    if (cJSON_IsObject(s->page.line)) describe(&s->said, s->page.line);
    return s->said.at;
}

#define EXPECT_BOX(s, expected) cr_expect_str_eq(box(s), expected)

static void read_on(show *s, int lines) {
    while (lines--) advance(s);
}

static const char pages[] = START("a\n<<Box nvl>>\nb #line:b\nc\n-> d\n-> e\nf\n<<NewPage>>\ng\n"
                                  "<<Box nvl>>\nh\n<<Box chat>>\ni\n<<Box>>\nj");

Test(box, fills_until_a_new_page_or_another_box) {
    show *s = show_begin(pages, "");
    EXPECT_BOX(s, "default | a");
    read_on(s, 3);
    EXPECT_BOX(s, "nvl b | c");
    TELL(s, CHOOSE, "1");
    EXPECT_BOX(s, "nvl b c >e | f");
    read_on(s, 2);
    EXPECT_BOX(s, "nvl g | h");
    advance(s);
    EXPECT_BOX(s, "chat | i");
    advance(s);
    EXPECT_BOX(s, "default | j");
    show_free(s);
}

Test(box, comes_back_after_a_load_and_with_each_step_back) {
    show *first = show_begin(pages, "");
    read_on(first, 3);
    TELL(first, CHOOSE, "0");
    read_on(first, 2);
    show *s = resume(first, pages);
    EXPECT_BOX(s, "nvl g | h");
    turn(s, false);
    EXPECT_BOX(s, "nvl | g");
    turn(s, false);
    EXPECT_BOX(s, "nvl b c >d | f");
    turn(s, false);
    TELL(s, CHOOSE, "1");
    EXPECT_BOX(s, "nvl b c >e | f");
    while (turn(s, false)) continue;
    EXPECT_BOX(s, "default | a");
    show_free(s);
    show_free(first);
}

Test(box, follows_a_change_of_language_and_is_reset_by_a_new_game) {
    show *s = show_begin(pages, "");
    show_serve(s, "fr.csv", "id,text\nline:b,B");
    read_on(s, 2);
    TELL(s, PREFER, "'locale', 'fr'");
    EXPECT_BOX(s, "nvl B | c");
    TELL(s, RESET, "");
    EXPECT_BOX(s, "default |");
    show_free(s);
}

Test(box, keeps_the_words_of_a_line_that_an_update_took_away) {
    show *first = show_begin(START("<<Box nvl>>\nMira: old #line:a\nb #line:b"), "");
    advance(first);
    show *s = resume(first, START("<<Box nvl>>\nb #line:b"));
    EXPECT_BOX(s, "nvl old | b");
    show_free(s);
    show_free(first);
}

Test(box, changes_for_a_line_that_opens_with_it_and_else_after_the_line) {
    show *s = show_begin(START("[Box(nvl)]a\nb[NewPage]\nc\n[NewPage]d[Box(default)]\ne"), "");
    EXPECT_BOX(s, "nvl | a");
    advance(s);
    EXPECT_BOX(s, "nvl a | b");
    advance(s);
    EXPECT_BOX(s, "nvl | c");
    advance(s);
    EXPECT_BOX(s, "nvl | d");
    advance(s);
    EXPECT_BOX(s, "default | e");
    EXPECT_NOTES(s, "a b c d e");
    show_free(s);
}

static size_t entries_sent;
static void (*usual)(glue *, const glue_message *);

static void count_entries(glue *page, const glue_message *message) {
    if (message->code == BT_DO_BOX)
        entries_sent += (size_t)cJSON_GetArraySize(page->entries) -
                        (size_t)(message->numbers[2] - message->numbers[1]);
    usual(page, message);
}

Test(box, of_a_long_chat_holds_the_last_fifty_and_drops_one_for_each_line) {
    const char *source = START("<<declare $n = 0>>\n<<Box chat>>\n<<set $n += 1>>\n{$n}\n"
                               "<<jump Start>>");
    show *s = show_begin(source, "");
    read_on(s, 150);
    usual = s->page.observe;
    s->page.observe = count_entries;
    read_on(s, 10);
    cr_expect_eq(entries_sent, 10);
    cr_expect_eq(cJSON_GetArraySize(s->page.entries), 50);
    cr_expect_str_eq(bt_json_text(s->page.entries->child, "text"), "111");

    show *loaded = resume(s, source);
    for (int i = 0; i < 30; i++) cr_assert(turn(loaded, false));
    cr_expect_eq(cJSON_GetArraySize(loaded->page.entries), 50);
    cr_expect_str_eq(bt_json_text(loaded->page.entries->child, "text"), "81");
    show_free(loaded);
    show_free(s);
}

Test(extend, joins_a_line_to_the_one_before_under_its_speaker) {
    const char *source = NAMED("Ai: a\n<<Do x>>\nb #extend #sad\nAi: c #extend\nme: d #extend\ne");
    show *first = show_begin(source, CAST);
    read_on(first, 2);
    show *s = resume(first, source);
    EXPECT_BOX(s, "default Ai(calm.png):a +Ai(sad.png):b | +Ai(sad.png):c");
    advance(s);
    EXPECT_BOX(s, "default | Aki:d");
    advance(s);
    EXPECT_BOX(s, "default | e");
    show_free(s);
    show_free(first);
}

Test(extend, is_alone_with_no_line_before_it_and_after_a_choice_or_a_new_page) {
    show *s = show_begin(START("a #extend\n-> b\nc #extend\n<<NewPage>>\nd #extend"), "");
    EXPECT_BOX(s, "default | a");
    advance(s);
    TELL(s, CHOOSE, "0");
    EXPECT_BOX(s, "default | c");
    advance(s);
    EXPECT_BOX(s, "default | +d");
    show_free(s);
}

Test(names, hold_the_value_that_a_variable_had_when_the_line_was_said) {
    const char *source = NAMED("<<Box nvl>>\nme: a\n<<set $name = \"[b]\\{$name\\}\">>\nme: b");
    show *first = show_begin(source, CAST);
    show_serve(first, "fr.csv", "id,text\ntext:{$name},M. { $name }");
    advance(first);
    const char *typed = bt_json_text(bt_json_get(first->page.line, "character"), "name");
    cr_expect(bt_starts_with(typed, "[b]") && strstr(typed, "$name"), "%s", typed);
    TELL(first, SET_VARIABLE, "'$name', 'Bo'");
    show *s = resume(first, source);
    cr_expect(bt_starts_with(box(s), "nvl Aki:a | [b]"), "%s", box(s));
    TELL(s, PREFER, "'locale', 'fr'");
    cr_expect(bt_starts_with(box(s), "nvl M. Aki:a | M. [b]"), "%s", box(s));
    show_free(s);
    show_free(first);
}

Test(names, translate_the_authors_values_and_not_the_players) {
    show *s = show_begin(NAMED("<<Box nvl>>\nme: a\n<<Ask $name>>\nme: b"), CAST);
    show_serve(s, "fr.csv", "id,text\ntext:Aki,Automne\ntext:Fox,Renard");
    advance(s);
    glue_callf(&s->page, BT_CALL_ANSWER_ASK, ID ", 'Fox'", s->page.question);
    TELL(s, PREFER, "'locale', 'fr'");
    EXPECT_BOX(s, "nvl Automne:a | Fox:b");
    show_free(s);
}

Test(names, that_a_player_typed_make_no_character_and_are_not_translated) {
    show *s = show_begin(NAMED("<<Ask $name>>\n{$name}: a\nb #extend"), CAST);
    show_serve(s, "fr.csv", "id,text\ntext:Ai,Amour");
    TELL(s, PREFER, "'locale', 'fr'");
    glue_callf(&s->page, BT_CALL_ANSWER_ASK, ID ", 'Ai'", s->page.question);
    pass_time(s, 0);
    advance(s);
    EXPECT_BOX(s, "default a | +b");
    cr_expect_str_eq(bt_json_text(s->page.line, "name"), "Ai");
    show_free(s);
}

Test(portraits, follow_show_and_tags_on_stage_and_off) {
    show *s = show_begin(NAMED("Ai: a #cap\nAi: b\n<<Show ai sad>>\nAi: c\n[Show(ai, cap)]Ai: d\n"
                               "me: e\n<<Show me grin>>\nme: f"),
                         CAST);
    static const char *const expected[] = {"Ai(calm.png)(cap.png):a",
                                           "Ai(calm.png)(cap.png):b",
                                           "Ai(sad.png):c",
                                           "Ai(sad.png)(cap.png):d",
                                           "Aki:e",
                                           "Aki(me grin.png):f"};
    for (size_t i = 0; i < BT_COUNT(expected); i++) {
        if (i) advance(s);
        cr_expect_str_eq(box(s) + strlen("default | "), expected[i]);
    }
    EXPECT_NOTES(s, "a b c d e f");
    show_free(s);
}

Test(portraits, are_undone_by_back_and_loaded_before_a_save_shows) {
    const char *source = NAMED("Ai: a\nAi: b\nAi: c #sad");
    show *s = show_begin(source, CAST);
    read_on(s, 2);
    show *loaded = resume(s, source);
    EXPECT_BOX(loaded, "default | Ai(sad.png):c");
    cr_expect_eq(bt_resource_at(loaded->page.core, BT_MEDIA_IMAGE, "sad.png")->state, BT_READY);
    turn(loaded, false);
    turn(loaded, false);
    advance(loaded);
    EXPECT_BOX(loaded, "default | Ai(calm.png):b");
    show_free(loaded);
    show_free(s);
}

Test(portraits, are_waited_for_before_a_word_is_typed) {
    show *s = show_new(NAMED("Ai: a"), CAST);
    show_break(s, "calm.png", &(glue_answer){.delay = 300});
    TELL(s, START, "");
    EXPECT_BOX(s, "default | Ai:a");
    cr_expect_not(s->page.complete);
    pass_time(s, 300);
    EXPECT_BOX(s, "default | Ai(calm.png):a");
    cr_expect(s->page.complete);
    show_free(s);
}
