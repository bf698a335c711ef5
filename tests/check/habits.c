/* What writers bring from other tools, and the mend that each is given. */
#include "findings.h"

#define OIL "<<declare $oil = 3>>\n"
#define MEDIA .files = {"images/lake.webp", "picture", "audio/lake.ogg", "sound"}

Test(habits, an_end_closes_the_open_block_or_else_the_story) {
    FINDS(SAMPLE(START(OIL "<<if $oil > 1>>\n<<once>>\nA\n<<end>>\n<</if>>\n<<End>>")),
          "7:3: error: unknown command 'end'; did you mean <<endonce>>?",
          "8:3: error: unknown command '/if'; did you mean <<endif>>?",
          "9:3: error: unknown command 'End'; did you mean <<stop>>?");
}

Test(habits, each_sign_of_a_condition_is_blamed_once) {
    FINDS(SAMPLE(START(OIL "<<if $oil = 3 & $oil <> 1:>>\nA\n<<else $oil => 1>>\nB\n<<endif>>\n"
                           "-> Go <<if $oil === 1>>")),
          "4:11: error: one = sets a variable; write == to compare",
          "4:16: error: Yarn has no single &", "4:24: error: Yarn has no <>",
          "4:28: error: nothing follows a condition", "6:3: error: <<else>> takes no condition",
          "6:15: error: the = comes second; write >=", "9:17: error: Yarn has no ===");
    FINDS(SAMPLE(START(OIL "<<if $oil>>\nA\n<<endif>>")),
          "4:6: error: a condition needs a Bool, not a Number; compare it, such as by writing > 0");
    IS_QUIET(SAMPLE(START(OIL "<<if $oil >= 1 && $oil <= 3 || \"a = b\" != \"&\">> // a = b\n"
                              "Is a = b? \\<\\<if a = b>>\n<<endif>>")));
}

Test(habits, commands_of_other_languages_are_offered_yarns) {
    FINDS(SAMPLE(START(OIL "<<$oil += 1>>\n<<set $oil + 1>>\n<<set $oil = random(1, 6)>>\n"
                           "<<detour to Far>>\n<<jump Far Away>>") NODE("Far", "{$oil}")),
          "4:3: error: to change a variable, write set", "5:13: error: to change a variable by",
          "6:14: error: random() takes no bounds; write random_range",
          "7:10: error: the node's title follows at once",
          "8:11: error: a node's title is one word");
    IS_QUIET(
        SAMPLE(START(OIL "<<set $oil = random() * max(1, 2)>>\n<<jump {string(\"Start\")}>>")));
}

Test(lookalikes, code_that_would_be_shown_as_a_line_is_named) {
    FINDS(SAMPLE(START(OIL "jump Start\n$ oil += 1\nif $oil > 2:\nShake(1s)\nTODO: more\n"
                           "mira \"Hello.\"\n-> Go [if $oil > 1]\n-> [[Stay]] here\n\n"
                           "It is [$oil].\n[Show mira calm]Hi\nOne<br>two"),
                 MIRA),
          "4:1: warning: a command is between << and >>", "5:1: warning: a command",
          "6:1: warning: a command", "7:1: warning: a command",
          "8:1: warning: 'TODO:' begins no comment",
          "9:5: warning: a speaker's name ends in a colon",
          "10:7: warning: this is shown as it is typed; write the condition as <<if",
          "11:4: warning: [[ makes no link", "11:6: error: unknown action 'Stay'",
          "13:7: warning: a value goes in braces; write {$oil}",
          "14:1: warning: in a line, an action's arguments are in parentheses",
          "15:4: warning: HTML is shown as typed; write [br/]");
    IS_QUIET(SAMPLE(START("jump higher\nif only I could\nShake (if you dare)\n$5 is a lot.\n"
                          "Mira \"borrowed\" it.\nset Start aside\nA \\[if $a\\] b \\\\n"),
                    MIRA));
}

Test(lookalikes, markup_and_names_that_are_nearly_right_are_named) {
    FINDS(SAMPLE(START(OIL "It is [oil].\nSo [i]odd[i] now.\n\"Mira\": Hi.\nMira says: Hi."), MIRA),
          "4:8: error: unknown action 'oil'; for the variable's value, write {$oil}",
          "5:10: warning: this opens [i] again; to end it, write [/i]",
          "6:1: warning: no character '\"Mira\"'; did you mean 'Mira'?",
          "7:1: warning: no character 'Mira says'; did you mean 'Mira'?");
    IS_QUIET(SAMPLE(START("[i]One[/i] and [i]two[/i]\n[b]All of it")));
}

Test(choices, an_option_whose_lines_are_not_indented_is_named) {
    FINDS(SAMPLE(START("-> Yes\nYou nod.\n-> No\nYou frown.\n\n-> Start")),
          "5:1: warning: the lines above make this option a choice of its own; indent them",
          "8:1: warning: this offers an option, and goes nowhere");
    IS_QUIET(SAMPLE(START("-> Open it\nIt opens.\n\n-> Go in\nDark.\n-> Left\n-> Right\nOn.\n"
                          "-> Start\n    Off we go.")));
}

Test(advice, an_action_is_offered_what_it_meant) {
    FINDS(SAMPLE(START("<<Play audio/lake.ogg>>\n<<Pause 2>>\n<<Wait 2 seconds>>\n"
                       "<<Notify Well done you>>\n<<bg images/lake.webp>>\n<<Background Lake>>\n"
                       "<<Play music lake.mp3>>"),
                 MEDIA),
          "3:1: error: Play: a channel comes first", "4:1: error: Pause waits for a click",
          "5:1: error: Wait: a duration is one word; write 2s",
          "6:1: error: Notify: too many arguments; put its words in quotes",
          "7:3: error: unknown action 'bg'; write Background",
          "8:14: error: no image 'Lake'; did you mean 'images/lake.webp'?",
          "9:14: error: no sound 'lake.mp3'; did you mean 'audio/lake.ogg'?");
    FINDS(SAMPLE(START("<<Show mira calm left>>"), MIRA),
          "3:18: error: 'left' is a place; write at=left");
}

Test(channels, one_that_is_misspelt_or_never_played_is_named) {
    FINDS(SAMPLE(START("<<Play musc audio/lake.ogg>>\n<<Play rain audio/lake.ogg>>\n<<Stop rain>>\n"
                       "<<Stop rian>>"),
                 MEDIA),
          "3:8: warning: 'musc' is a channel of its own; did you mean 'music'?",
          "6:8: warning: nothing plays on the channel 'rian'; did you mean 'rain'?");
}

Test(habits, adding_to_a_flag_is_one_error) {
    FINDS(SAMPLE(START("<<declare $lit = true>>\n<<set $lit += 1>>\n{$lit}")),
          "4:7: error: + takes Numbers or Strings, not a Bool");
}
