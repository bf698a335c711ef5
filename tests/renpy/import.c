/* What statements become. tests/node/cli-import.test.js plays them, and runs the manual's table. */
#include "expecting.h"
#include "renpy/md5.h"

#include <stdio.h>
#include <string.h>

Test(renpy, a_digest_is_md5) {
    const char *const cases[][2] = {
        {"", "d41d8cd9"},
        {"abc", "90015098"},
        {"12345678901234567890123456789012345678901234567890123456789012345678901234567890",
         "57edf4a2"}};
    for (size_t i = 0; i < BT_COUNT(cases); i++) {
        char digits[RPY_DIGEST + 1];
        rpy_digest(cases[i][0], digits);
        cr_expect_str_eq(digits, cases[i][1]);
    }
}

Test(renpy, comments_stay_in_their_places_and_so_does_what_is_left) {
    expect("# The gate.\n" START
           " # Knock.\n \"One\" # softly\n python:\n  def f():\n   pass\n \"Two\"\n# End.\n",
           "// The gate.\ntitle: start\n---\n// Knock.\n// softly\nOne\n"
           "// TODO: Python is not run\n//   def f():\n//    pass\nTwo\n// End.\n===\n",
           1);
    expect(START " if f():\n  \"No\"\n else:\n  \"Yes\"\n",
           "//   if f():\n<<if false>>\n    No\n<<else>>\n    Yes\n<<endif>>", 1);
    expect("screen say(who, what):\n text what\ndefine config.name = 'A'\n" START
           " jump nowhere\n \"On\"\n",
           "//   jump nowhere\nOn\n", 1);
}

Test(renpy, python_means_what_it_meant) {
    expect("default m = 0\n" START " $ m %= 3\n \"%(m)s\"\n",
           "<<set $m = ($m % 3 + 3) % 3>>\n{$m}\n", 0);
    expect(START " $ n = renpy.input(\"Who?\")\n $ n = n.strip()\n if not n:\n  $ n = \"Sam\"\n",
           "<<set $n = \"Sam\">>\n<<Ask $n", 0);
    expect(START " $ n = renpy.input(\"Who?\", length=8) or \"Sam\"\n",
           "<<set $n = \"Sam\">>\n<<Ask $n", 1);
}

Test(renpy, a_screen_outlasts_a_property_that_is_left_out) {
    expect(
        "screen m():\n imagebutton idle \"lamp\" activate_sound \"a\" action "
        "Jump(\"start\")\n" START " call screen m\n",
        "<<Explore>>\n<<DetachScene screens/m>>\n<<if $pressed_button == 1>>\n    <<jump start>>",
        1);
}

Test(renpy, a_sprite_keeps_its_place_until_it_is_hidden) {
    expect(START " show mira happy at left\n show mira sad\n hide mira\n show mira sad\n",
           "<<Show mira happy at=left 0>>\n<<Show mira sad 0>>\n<<Hide mira 0>>\n<<Show mira sad "
           "at=center 0>>",
           0);
    /* By whichever way the story came. */
    expect(START " show mira happy at left\n hide mira\n jump b\nlabel a:\n show mira sad\n "
                 "return\nlabel b:\n jump a\n",
           "title: a\n---\n<<Show mira sad at=center 0>>", 0);
    expect(START " show mira happy at left\n menu:\n  \"A\":\n   hide mira\n  \"B\":\n   pass\n "
                 "show mira sad\n",
           "\n<<Show mira sad 0>>", 0);
    expect_in_project(START
                      " show mira happy at left\n show kon mad at left\n show mira at right\n",
                      "'places':{'left':[150,720],'left_2':[200,720],'right':[1130,720]}");
}

Test(renpy, attributes_that_are_no_grid_are_worked_out_to_paths) {
    expect(START " show kon happy\n show kon mad\n show kon wet\n",
           "<<Show kon \"images/kon mad.png\" 0>>\n<<Show kon \"images/kon mad wet.webp\" 0>>", 0);
    expect(START " show kon dry\n", "// TODO: there is no image 'kon dry'", 1);
}

Test(renpy, only_files_that_are_used_are_copied_in_their_own_case) {
    bt_json *answer = imported(START " scene bg lake\n show mira sad\n play music \"THEME.ogg\"\n");
    cr_expect(imported_file(answer, "images/BG Lake.JPG") && imported_file(answer, "theme.OGG") &&
              imported_file(answer, "images/mira sad.png"));
    cr_expect(!imported_file(answer, "images/mira happy.png") &&
              !imported_file(answer, "images/bg cave.jpg"));
    cJSON_Delete(answer);
}

Test(renpy, a_layered_image_is_looks) {
    const char *script =
        "layeredimage fox:\n always \"fox_base\"\n group face auto:\n  attribute happy default\n"
        " attribute glasses\n" START " show fox sad glasses\n hide fox\n show fox\n";
    expect_in_project(script,
                      "'fox':{'looks':{'face':['happy','sad'],'glasses':['','glasses']},'image':["
                      "'images/fox/fox_base.png','images/fox/fox_face_{face}.png','images/fox/"
                      "fox_{glasses}.png']}");
    expect(script, "<<Show fox happy -glasses 0>>", 0);
    expect("layeredimage fox:\n always \"fox_base\"\n always \"nothing\"\n" START " show fox\n",
           "is not a plain picture", 2);
}

Test(renpy, a_transform_is_keys_a_tween_or_an_animation) {
    expect(START " show lamp:\n  xpos 100 ypos 0.5 anchor (0, 0) zoom 2\n  easein 1.5 alpha 0.5\n",
           "x=200 y=760 scale=2 0>>\n<<Tween lamp 1.5s opacity=0.5 easing=easeOutSine>>", 0);
    const char *bob =
        "transform bob(by=10):\n ease 1 yoffset by\n ease 1 yoffset 0\n repeat\n" START
        " show lamp at bob(20)\n show lamp at left\n";
    expect_in_project(
        bob,
        "{'keyframes':[{},{'y':20},{}],'duration':2000,'easing':'easeInOutSine','repeat':true}");
    expect(bob, "at=left 0>>\n<<Animate lamp none>>", 0);
    expect("transform t:\n t\n" START " show lamp at t\n", "too many steps", 2);
}

Test(renpy, a_picture_that_covers_the_screen_is_the_backdrop) {
    expect(START " scene lamp:\n  xysize (1280, 720)\n", "<<Cut images/lamp.png fit=fill>>", 0);
    expect(START " scene bg cave\n show lamp\n show bg cave:\n  zoom 2\n",
           "scale=2 behind=lamp 0>>", 0);
}

Test(renpy, changes_appear_together_by_the_transition_that_follows) {
    expect(START " scene bg cave\n play music \"theme.ogg\"\n show lamp\n with Fade(1, 0, 1, "
                 "color=\"#fff\")\n",
           "<<Hold>>\n<<Cut \"images/bg cave.jpg\">>\n<<Play music theme.OGG>>\n<<Show lamp "
           "images/lamp.png with=\"#fff\" 1s>>",
           0);
    expect("default a = True\n" START " if a:\n  show lamp\n with dissolve\n",
           "<<Hold>>\n<<if $a>>\n    <<Show lamp images/lamp.png 0>>\n<<endif>>\n<<Hide nothing "
           "with=dissolve 0.5s>>",
           0);
    expect(START " scene bg cave with pixellate\n",
           "with=dissolve 0.5s>>\n// TODO: Butai has no 'pixellate'", 1);
}

Test(renpy, a_line_is_translated_by_its_identifier_with_its_values_by_number) {
    bt_json *answer = imported(
        "default a = 1\ndefault b = 2\ndefine e = Character(_(\"Guard\"))\n" START
        " e \"[a] of [b]\" id first\n \"Again\"\n \"Again\"\n menu:\n  \"Go\":\n   pass\n"
        "translate french first:\n e \"Note : [b], [a]\"\n"
        "translate french start_76fd3ca5_1:\n \"Encore\"\n \"et encore\"\n"
        "translate french strings:\n old \"Guard\"\n new \"Garde\"\n old \"Go\"\n new \"Va\"\n");
    const char *rows = text_of(answer, "story/fr.csv");
    cr_expect(strstr(rows, "line:first,\"Note \\: {1}, {0}\"\n") &&
                  strstr(rows, "text:Guard,Garde\n") &&
                  strstr(rows, "_1,Encore[Pause][br/]et encore\n") && strstr(rows, ",Va\n"),
              "%s", rows);
    cJSON_Delete(answer);
}

Test(renpy, a_fault_of_syntax_has_its_place) {
    const char *const cases[][2] = {
        {START " \"Open\n", "script.rpy:2:2: this string never ends"},
        {START " $ a = (1,\n", "script.rpy:2:8: this bracket is never closed"},
        {START " \"A\"\n  \"B\"\n", "script.rpy:3:3: this line is indented"},
        {START "    \"A\"\n  \"B\"\n", "script.rpy:3:3: this indent matches no block"},
        {START " if a\n \"B\"\n", "script.rpy:2:2: this needs a colon"},
        {START " else:\n  \"B\"\n", "script.rpy:2:2: this has no 'if'"},
        {START " jump\n", "script.rpy:2:2: to where?"},
        {START " pass\n" START, "script.rpy:3:1: the label 'start' is also at script.rpy:1"},
        {"label other:\n pass\n", "no script has 'label start:'"},
    };
    for (size_t i = 0; i < BT_COUNT(cases); i++) {
        bt_error error = {0};
        cr_expect_null(import_script((const uint8_t *)cases[i][0], strlen(cases[i][0]), &error));
        cr_expect(error.message && bt_starts_with(error.message, cases[i][1]), "%s", error.message);
        bt_error_clear(&error);
    }
}

Test(renpy, the_sample_imports_whole_and_bears_the_loss_of_any_line) {
    static char sample[8192], cut[sizeof sample];
    FILE *file = fopen(SAMPLE, "rb");
    cr_assert(file && fread(sample, 1, sizeof sample, file) < sizeof sample);
    (void)fclose(file);
    expect(sample, "<<detour sub_more>>\n    <<return>>", 0);
    for (const char *line = sample, *end; (end = strchr(line, '\n')); line = end + 1) {
        int length = snprintf(cut, sizeof cut, "%.*s%s", (int)(line - sample), sample, end);
        bt_error error = {0};
        cJSON_Delete(import_script((const uint8_t *)cut, (size_t)length, &error));
        bt_error_clear(&error);
    }
}

Test(renpy, a_dictionary_is_a_variable_for_each_key) {
    expect("default stats = {'wit': 1, 'home': 'Oslo'}\ndefault xs = [0, 2]\n" START
           " $ stats['wit'] += xs[1]\n \"[stats[wit]] [stats['home']!u]\"\n",
           "<<set $stats_wit += $xs_1>>\n{$stats_wit} {upper($stats_home)}\n", 0);
}

Test(renpy, texts_and_lists_have_their_common_functions) {
    expect("default bag = ['a']\n" START " $ w = renpy.input('?').strip().lower()\n"
           " $ bag.append('b')\n if w.upper() in ('A', 'B') and len(w) < len(bag):\n  pass\n",
           "<<Ask $w ?>>\n<<set $w = lower($w)>>\n<<set $bag_b += 1>>\n"
           "<<if (upper($w) == \"A\" or upper($w) == \"B\") and length($w) < $bag_a + $bag_b>>",
           0);
}

Test(renpy, a_character_whose_name_changes_has_it_in_a_variable) {
    const char *script = "define e = Character('Who')\n" START
                         " e 'Hi'\n $ e = Character('Mira')\n $ e.name = 'M'\n";
    expect(script, "<<declare $e_name = \"Who\">>", 0);
    expect(script, "<<set $e_name = \"Mira\">>\n<<set $e_name = \"M\">>", 0);
    expect_in_project(script, "'e':{'name':'{$e_name}'}");
}

Test(renpy, a_list_counts_and_a_flag_adds_up) {
    expect("default bag = []\ndefault n = 0\n" START
           " $ bag += ['a', 'a']\n $ bag.remove('a')\n $ n += 'a' in bag\n",
           "+= 1>>\n<<set $bag_a += 1>>\n<<set $bag_a -= 1>>\n<<set $n = $n + number($bag_a > 0)>>",
           0);
}

Test(renpy, a_parameter_hides_a_variable_until_the_return) {
    expect("default n = 0\n" START " call f(7)\n return\nlabel f(n):\n return\n",
           "<<set $n_outside_f = $n>>\n<<set $n = 7>>\n<<detour f>>\n<<set $n = $n_outside_f>>", 0);
}

Test(renpy, what_only_comes_near_plays_and_is_reported) {
    expect("default c = 1\n" START " if c is None:\n  pass\n", "None:\n<<if $c == 0>>", 1);
    expect(START " $ renpy.pause(3, hard=True)\n", "<<Wait 3s>>", 1);
    expect("default m = 'a'\n" START " '[m!i]'\n", "{$m}", 1);
}
