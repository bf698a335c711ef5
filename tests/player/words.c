/* What the reader is shown of values, options and markup. */
#include "show.h"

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
