/* What the reader is shown of values, options and markup. */
#include "show.h"

#include "director/view.h"

#include <string.h>

static void answer(show *s, const char *text) {
    glue_callf(&s->page, BT_CALL_ANSWER_ASK, ID ", '%s'", s->page.question, text);
    pass_time(s, 0);
}

static show *in_french(const char *source) {
    show *s = show_new(source, "");
    show_serve(s, "fr.csv", "id,text\ntext:Rose,Églantine\ntext:Lily,Lys\ntext:Miss Rose,Mlle");
    TELL(s, PREFER, "'locale', 'fr'");
    TELL(s, START, "");
    return s;
}

static const char asking[] = START("<<declare $name = \"Lily\">>\n<<declare $flower = \"Rose\">>\n"
                                   "<<Ask $name>>\n<<set $copy = $name>>\n"
                                   "{$name} {$copy} {\"Miss \" + $name} {$flower} [Do({$flower})]\n"
                                   "<<set $name = \"Rose\">>\n{$name}");

Test(values, that_a_player_typed_are_never_translated) {
    show *s = in_french(asking);
    answer(s, "Rose");
    EXPECT_NOTES(s, "ask:$name Rose Rose Miss Rose Églantine <Do Rose>");
    advance(s);
    cr_expect_str_eq(view(s), "Églantine");
    show *loaded = resume(s, asking);
    TELL(loaded, PREFER, "'locale', 'fr'");
    cr_expect_str_eq(history(loaded), "Rose Rose Miss Rose Églantine|Églantine");
    cr_assert(turn(loaded, false));
    cr_expect_str_eq(view(loaded), "Rose Rose Miss Rose Églantine");
    show_free(loaded);
    show_free(s);
}

Test(values, stay_the_players_in_a_variable_across_a_save_and_a_step_back) {
    static const char source[] = START("<<declare $name = \"Rose\">>\n<<Ask $name>>\na\n{$name}\n"
                                       "<<set $name = \"Lily\">>\n{$name}");
    show *s = in_french(source);
    answer(s, "Lily");
    show *loaded = resume(s, source);
    TELL(loaded, PREFER, "'locale', 'fr'");
    for (int round = 0; round < 2; round++) {
        advance(loaded);
        advance(loaded);
        cr_expect_str_eq(history(loaded), "a|Lily|Lys");
        cr_assert(turn(loaded, false) && turn(loaded, false));
    }
    show_free(loaded);
    show_free(s);
}

Test(values, that_were_offered_and_accepted_are_still_the_authors) {
    show *s = in_french(START("<<declare $name = \"Lily\">>\n<<Ask $name>>\n{$name}"));
    answer(s, "Lys");
    TELL(s, PREFER, "'locale', 'en'");
    cr_expect_str_eq(view(s), "Lily");
    show_free(s);
}

Test(values, that_a_player_typed_are_never_markup_an_action_a_value_or_a_speaker) {
    static const char source[] =
        START("<<declare $name = \"\">>\n<<Ask $name>>\n{$name}\n[b]{$name}[/b] #line:a\n"
              "[select value=x x=\"{$name}\"/]\n[select value={$name} other=\"%\"/]\n-> {$name}");
    static const char *const names[] = {
        "[SwitchScene(b)]", "[Do]",           "[/b][icon=a.png/]", "{$name}{0}", "Mira: hi",
        "Mira：hi",         "<<jump Start>>", "<img src=x>",       "a] [Do(x)",  "100% #tag"};
    for (size_t i = 0; i < BT_COUNT(names); i++) {
        show *s = show_begin(source, "");
        show_serve(s, "fr.csv", "id,text\nline:a,[i]{0}[/i]");
        TELL(s, PREFER, "'locale', 'fr'");
        notes(s);
        answer(s, names[i]);
        for (int line = 0; line < 4; line++) {
            const bt_line *shown = &s->page.core->director->line;
            EXPECT_NOTES(s, names[i]);
            cr_expect(!shown->speaker && shown->spans.count == (line == 1), "%s", names[i]);
            advance(s);
        }
        char *option = bt_format("[%s]", names[i]);
        cr_expect(strstr(view(s), option), "%s", view(s));
        free(option);
        show_free(s);
    }
}

Test(values, in_a_characters_name_are_translated_unless_they_were_typed) {
    static const char source[] =
        START("<<declare $a = \"Rose\">>\n<<declare $b = \"\">>\n<<Ask $b>>\nme: One\nTwo");
    show *s = show_begin(source, "'characters': {'me': {'name': '{$a} {$b}'}}");
    show_serve(s, "fr.csv", "id,text\ntext:Rose,Églantine");
    answer(s, "Rose");
    advance(s);
    show *loaded = resume(s, source);
    TELL(loaded, PREFER, "'locale', 'fr'");
    bt_json *entry = glue_ask(&loaded->page, BT_CALL_HISTORY, "0");
    cr_expect_str_eq(bt_json_text(bt_json_get(entry, "character"), "name"), "Églantine Rose");
    cJSON_Delete(entry);
    show_free(loaded);
    show_free(s);
}

Test(options, that_are_hidden_have_no_index) {
    static const char source[] =
        START("-> a <<if false>>\n-> b\n-> c <<if false>>\n-> d\n    Last");
    show *s = show_begin(source, "'hideDisabled': true");
    TELL(s, CHOOSE, "2");
    EXPECT_NOTES(s, "[b,d] choose: that option cannot be chosen; pick an enabled one from 0 to 1");
    show *loaded = resume(s, source);
    cr_expect_str_eq(view(loaded), "[b,d]");
    TELL(loaded, CHOOSE, "1");
    cr_expect_str_eq(history(loaded), "d|Last");
    show_free(loaded);
    show_free(s);
}

Test(options, that_are_all_closed_are_passed_over) {
    show *s = show_begin(START("-> a <<if false>>\n-> b <<if false>>\nOn"), "'hideDisabled': true");
    EXPECT_NOTES(s, "On");
    show_free(s);
}

/* The options in view, as the page is told them. The caller frees it. */
static bt_json *options_of(show *s) {
    bt_wire wire = {0};
    cr_assert(bt_view_put_options(s->page.core->director, &wire));
    return bt_wire_to_json(&wire);
}

static void expect_taken(show *s, const char *expected) {
    bt_json *options = options_of(s);
    BT_JSON_EACH (option, options)
        cr_expect_eq(bt_json_flag(option, "taken", false), *expected++ == 'y');
    cr_expect_str_eq(expected, "");
    cJSON_Delete(options);
}

Test(options, are_taken_once_chosen_in_any_game) {
    show *s = show_begin(START("-> a #line:a\n-> b\n-> c\nEnd"), "");
    expect_taken(s, "nnn");
    TELL(s, CHOOSE, "1");
    TELL(s, RESET, "");
    TELL(s, BEGIN, "'Start'");
    expect_taken(s, "nyn");
    TELL(s, SEEN, "['line:a']");
    expect_taken(s, "yyn");
    show_free(s);
}

Test(options, with_a_colon_keep_their_speaker_and_have_all_their_words_in_a_label) {
    show *s = show_begin(START("-> [b]Lie[/b]: I was home\n-> Why not :)\n-> No"), "");
    bt_json *options = options_of(s), *lie = options->child, *label = bt_json_get(lie, "label");
    cr_expect_str_eq(bt_json_text(lie, "speaker"), "Lie");
    cr_expect_str_eq(bt_json_text(lie, "text"), "I was home");
    cr_expect_str_eq(bt_json_text(label, "text"), "Lie: I was home");
    cr_expect_eq(bt_json_number(bt_json_get(label, "markup")->child, "length", 0), 3);
    cr_expect_str_eq(bt_json_text(bt_json_get(lie->next, "label"), "text"), "Why not :)");
    cr_expect_null(bt_json_get(lie->next->next, "label"));
    cJSON_Delete(options);
    show_free(s);
}

Test(markup, a_break_keeps_words_apart_in_the_plain_text) {
    show *s = show_begin(START("a[br/]b [br/] c[br/][br/]d"), "");
    EXPECT_NOTES(s, "a b c d");
    show_free(s);
}

Test(markup, a_picture_keeps_the_spaces_around_it) {
    show *s = show_begin(START("a [icon=k.png/] b [icon=own/] c"), "");
    EXPECT_NOTES(s, "a  b c");
    show_free(s);
}

Test(icons, are_fetched_ahead_in_the_players_language) {
    show *s = show_new(START("a\nb[icon=en.png/] #line:b\n-> c[icon=c.png/][icon=sword/]"), "");
    show_serve(s, "fr.csv", "id,text\nline:b,B[icon=fr.png/]");
    TELL(s, PREFER, "'locale', 'fr'");
    s->fetches = true;
    TELL(s, START, "");
    const char *heard = notes(s);
    cr_expect(strstr(heard, "?fr.png ?c.png"), "%s", heard);
    cr_expect(!strstr(heard, "en.png") && !strstr(heard, "sword"), "%s", heard);
    show_free(s);
}

Test(icons, hold_up_their_line_or_options_and_no_tap_passes_it) {
    show *s = show_new(START("<<set $x = \"k\">>\na\nb[icon={$x}.png/]\n-> c[icon=c.png/]"), "");
    show_break(s, "k.png", &(glue_answer){.delay = 300});
    TELL(s, START, "");
    for (int tap = 0; tap < 3; tap++) advance(s);
    EXPECT_NOTES(s, "a");
    pass_time(s, 300);
    EXPECT_NOTES(s, "b");
    show_free(s);

    s = show_new(START("-> c[icon=c.png/]"), "");
    show_break(s, "c.png", &(glue_answer){.delay = 800});
    TELL(s, START, "");
    pass_time(s, 800);
    EXPECT_NOTES(s, "wait:c.png(slow) waited [c]");
    show_free(s);
}

Test(icons, that_are_missing_are_reported_and_done_without) {
    show *s = show_new(START("a[icon=k.png/]\nb[icon=k.png/]"), "");
    show_break(s, "k.png", &(glue_answer){.outcome = BT_OUTCOME_STATUS, .number = 404});
    TELL(s, START, "");
    advance(s);
    EXPECT_NOTES(s, "k.png: no such image (HTTP 404); check the name and its letter case, and that "
                    "the file is uploaded a b");
    show_free(s);
}

Test(icons, are_not_waited_for_once_the_story_has_moved) {
    show *s = show_new(START("a[icon=k.png/]") NODE("Other", "b"), "");
    show_break(s, "k.png", &(glue_answer){.delay = 5000});
    TELL(s, START, "");
    TELL(s, BEGIN, "'Other'");
    pass_time(s, 6000);
    EXPECT_NOTES(s, "b");
    show_free(s);
}
