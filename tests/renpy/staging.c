/* What transforms, orders and made pictures become. logic/imported.spec.js looks at some. */
#include "expecting.h"

#define TWO START " scene bg cave\n show kon happy\n"

Test(renpy, a_zorder_says_who_is_behind_whom) {
    expect(TWO " show lamp zorder 2\n show mira sad zorder 1\n", "behind=lamp 0>>\n", 0);
    expect(TWO " show mira sad\n show kon zorder 1\n", "<<Show mira behind=kon 0>>", 0);
    expect(START " if renpy.random.random() > 0.5:\n  show mira sad\n show kon happy\n"
                 " show kon zorder 1\n",
           "it is not known who else is on stage", 1);
}

Test(renpy, a_matrix_is_a_key_where_it_can_be_and_else_a_new_picture) {
    expect(TWO " show kon:\n  linear 1 matrixcolor TintMatrix('#808080') * SaturationMatrix(0)\n",
           "<<Tween kon 1s brightness=0.502 saturation=0 easing=linear>>", 0);
    const char *tinted = "transform night:\n matrixcolor TintMatrix('#33f')\n" START
                         " scene bg cave at night\n show kon happy at night\n show kon mad\n";
    expect(tinted,
           "<<Cut \"images/made/bg cave.svg\">>\n<<Show kon \"images/made/kon happy.svg\" 0>>\n"
           "<<Show kon \"images/made/kon mad.svg\" 0>>",
           0);
    expect_in_file(tinted, "images/made/kon mad.svg",
                   "values=\"0.2 0 0 0 0 0 0.2 0 0 0 0 0 1 0 0 ");
    expect(TWO " show kon:\n  matrixcolor Mine()\n", "its matrix cannot be read", 1);
}

Test(renpy, a_picture_that_is_made_of_others_holds_them) {
    const char *made = "image lit = Composite((400, 500), (0, 0), 'kon happy', (10, 20), "
                       "im.Grayscale('lamp.png'))\n"
                       "image head = Crop((0, 100, 300, 200), 'mira sad')\n"
                       "image blink:\n 'mira happy'\n pause 3\n 'mira sad'\n 1\n repeat\n" START
                       " show lit\n show head\n show blink\n";
    expect(made, "<<Show lit images/made/lit.svg 0>>", 0);
    expect_in_file(made, "images/made/lit.svg", "translate(10 20) scale(1 1)");
    expect_in_file(made, "images/made/lit.svg", "href=\"\x1Fimages/lamp.png\x1F\"");
    expect_in_file(made, "images/made/head.svg", "viewBox=\"0 0 300 200\"");
    expect_in_file(made, "images/made/blink.svg", "keyTimes=\"0;0.75;1\" dur=\"4s\"");
    expect("image a = Composite((9, 9), (0, 0), b, (0, 0), b)\n"
           "define b = Composite((9, 9), (0, 0), b, (0, 0), b)\n" START " show a\n",
           "TODO", 3);
}

Test(renpy, layers_are_brought_to_one_size) {
    const char *fox = "layeredimage fox:\n zoom 0.5\n always 'fox_base'\n attribute lamp:\n"
                      "  'lamp.png'\n  pos (150, 0)\n" START " show fox lamp\n";
    expect(fox, "<<Show fox lamp scale=0.5 0>>", 0);
    expect_in_file(fox, "images/made/fox_lamp.svg", "viewBox=\"0 0 250 400\"");
}

Test(renpy, a_fit_keeps_the_shape_and_a_size_alone_stretches) {
    expect(TWO " show lamp:\n  fit 'contain'\n  xysize (400, 400)\n", "lamp.png scale=2 0>>", 0);
    expect(START " scene lamp:\n  fit 'fill'\n", "<<Cut images/lamp.png fit=fill>>", 0);
    expect_in_file(TWO " show lamp:\n  xzoom 3\n", "images/made/lamp.svg",
                   "viewBox=\"0 0 300 200\"");
}

Test(renpy, a_transform_answers_being_shown_replaced_and_hidden) {
    expect(
        "transform t:\n on show:\n  alpha 0\n  linear 1 alpha 1\n on replace:\n  linear 2 zoom 2\n"
        " on hide:\n  linear 0.3 alpha 0\n" START " show lamp at t\n show lamp at t\n hide lamp\n",
        "opacity=0 0>>\n<<Tween lamp 1s opacity=1 easing=linear>>\n<<Show lamp 0>>\n"
        "<<Tween lamp 2s scale=2 easing=linear>>\n<<Hide lamp 0.3s>>",
        0);
}

Test(renpy, the_camera_moves_against_its_layer) {
    expect(START " camera:\n  ease 1 zoom 2 xpos -200\n scene bg cave\n",
           "<<Tween camera 1s x=-220 y=-180 zoom=2 blur=0 brightness=1 saturation=1 "
           "easing=easeInOutSine>>\n<<Cut \"images/bg cave.jpg\">>\n===",
           0);
    expect(START " show layer master:\n  blur 8\n scene bg cave\n",
           "jpg\">>\n<<Tween camera 0 x=0 y=0 zoom=1 blur=0", 0);
}

Test(renpy, a_shown_text_has_a_style_and_a_place) {
    expect_in_file(START " show text '{size=60}{b}One{/b}{/size}' at top\n",
                   "styles/game/stage.css",
                   ".words {\n  font-size: calc(60px);\n  font-weight: bold;\n"
                   "  transform: translate(calc(0px + 0%), calc(-360px + 50%));");
    expect(START " show text 'One {b}two{/b}'\n", "has one style", 1);
}

#define EITHER(one, other) START " menu:\n  'A':\n   " one "\n  'B':\n   " other "\n"

Test(renpy, a_sprite_keeps_what_differs_from_way_to_way) {
    expect(
        EITHER("show lamp at left",
               "show lamp at right") " show lamp:\n  ease 0.1 yoffset -20\n  ease 0.1 yoffset 0\n",
        "\n<<Show lamp 0>>\n<<Animate lamp lamp>>", 0);
    expect(EITHER("show lamp at Transform(zoom=2)", "show lamp") " show lamp at center\n",
           "\n\n<<Show lamp 0>>", 0);
    expect(EITHER("show lamp at Transform(zoom=2)", "show lamp") " show lamp at left\n",
           "how the sprite stood", 1);
    expect(EITHER("show kon happy at Transform(matrixcolor=HueMatrix(9))",
                  "show kon happy") " show kon mad\n",
           "how the sprite stood", 1);
}

Test(renpy, a_backdrop_that_comes_after_a_sprite_covers_it) {
    expect(START " scene bg lake\n scene\n show lamp\n show bg cave\n",
           "<<Show bg \"images/bg cave", 0);
}

Test(renpy, a_blink_at_random_has_the_mean_pause) {
    const char *blink =
        "image eyes:\n 'mira happy'\n choice:\n  2\n choice:\n  pause 4\n 'mira sad'\n"
        " 1\n repeat\n" START " show eyes\n";
    expect(blink, "<<Show eyes images/made/eyes.svg 0>>", 1);
    expect_in_file(blink, "images/made/eyes.svg", "keyTimes=\"0;0.75;1\" dur=\"4s\"");
}
