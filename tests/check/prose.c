/* Words that would be lost or misread, and good prose that must be left alone. */
#include "findings.h"

#define CAST                                                                                       \
    .keys =                                                                                        \
        "'characters': {'mira': {'name': 'Mira'}, 'kobayashi': {'name': '小林'}, 'guard': {}, "  \
        "'mario': {}, 'tom': {}, 'olga': {'name': 'Ольга'}, 'taro': {'name': '山田太郎'}}"

Test(prose, words_that_become_a_comment_or_a_tag_are_named_with_the_escape) {
    FINDS(
        SAMPLE(START(
            "See https://example.org/map first.\nTake gate #4\nIn F#minor\nWe are #1! #line:a\n"
            "It is #ff0000\n-> Yes and//or no\n-> Press # twice")),
        ("3:11: warning: '//example.org/map first.' is taken for a comment, and will not be shown; "
         "write \\/\\/"),
        "4:11: warning: '#4' is taken for a tag, and will not be shown; write \\#",
        "5:5: warning: '#minor'", "6:8: warning: '#1!'", "7:7: warning: '#ff0000'",
        "8:11: warning: '//or no'", "9:10: warning: '# twice'");
}

Test(prose, signs_that_become_words_are_named) {
    FINDS(
        SAMPLE(START("<<declare $name = \"\">>\nHello, $name.\n你好$name同学\n<set $name = \"\">\n"
                     "<Shake>>\n–> Stay")),
        "4:8: warning: the player will see '$name'; for the variable's value, write {$name}",
        "5:3: warning: the player will see '$name'", "6:1: warning: one < begins no command",
        "7:1: warning: one <", "8:1: warning: '–>' begins no option");
}

Test(speakers, a_slip_in_a_name_is_offered_the_characters) {
    FINDS(SAMPLE(START("Mria: A\nMiira: B\nMra: C\nGaurd: D\nTmo: E\nОлга: F"), CAST),
          "3:1: warning: no character 'Mria'; did you mean 'Mira'?",
          "4:1: warning: no character 'Miira'; did you mean 'Mira'?",
          "5:1: warning: no character 'Mra'", "6:1: warning: no character 'Gaurd'",
          "7:1: warning: no character 'Tmo'",
          "8:1: warning: no character 'Олга'; did you mean 'Ольга'?");
    FINDS(SAMPLE(START("Sylvie: A\nSylvie: B\nSlyvie: C\nSylvie: D")),
          "5:1: warning: no character 'Slyvie'; did you mean 'Sylvie'?");
}

Test(speakers, a_colon_of_a_face_or_a_sentence_is_offered_its_escape) {
    FINDS(SAMPLE(START("All well? :)\nHa :-D yes\nThere was one rule: never look back.\n"
                       "Было одно правило: не оглядываться.")),
          "3:11: warning: this colon makes 'All well?' the name of a speaker; write \\: to show it",
          "4:4: warning: this colon makes 'Ha'",
          "5:19: warning: this colon makes 'There was one rule'",
          "6:18: warning: this colon makes");
}

Test(speakers, a_name_before_what_is_no_colon_is_offered_one) {
    FINDS(SAMPLE(START("小林：早上好。\nMira; Hello\n老师: 好\n老师：再见"), CAST),
          "3:3: warning: '：' ends no speaker's name, so '小林' is shown as a word of the line; "
          "write "
          "'小林: '",
          "4:5: warning: ';' ends no speaker's name", "6:3: warning: '：'");
}

Test(prose, good_prose_is_left_alone) {
    IS_QUIET(SAMPLE(
        START("<<declare $gold = 1>>\n"
              "Mira: All well? :) It is 10:30, and here is the thing: we are late. // too long?\n"
              "MIRA: That is $5, or {$gold} in gold.// a note\n"
              "Mira: Fine. #tired #mood:low #line:a\n"
              "See https:\\/\\/example.org, gate \\#4, and "
              "[link=\"https://a.example/#b\"]this[/link].\n"
              "All well? \\:) There was one rule\\: never look back. \\[sighs\\]\n"
              "Mira; she was the one who knew.\n"
              "Guard 2: Halt.\nGuards: Halt!\nMaria: Ciao.\nTim: Hi.\nKira: Hi.\nMira?: Who?\n"
              "???: Who is there?\nDr. J. Watson: Quite.\nOld man: yes.\nThe man in the hat: Good "
              "day.\n"
              "Mira (not looking up from the book in her lap): Hm.\n"
              "It read as follows:\n<sigh>\n<3\n"
              "Le garde : Halte ! Qui va là ?\nElle a dit « non » ; il est parti.\n"
              "Die alte Frau: Guten Tag.\n¿Qué hora es? Son las 9:15.\n"
              "Ольга: Правило одно: не оглядываться.\nСтарик у ворот: Кто там?\n"
              "小林: 注意：前面有车。\n他说：“早上好。”\n山田次郎: おはよう。#笑顔\n"
              "민수: 안녕하세요.\nليلى: مرحبا، كيف حالك؟\n"
              "-> Why not :)\n-> Lie: I was home\n-> Mria: is that how you spell it?"),
        CAST));
}
