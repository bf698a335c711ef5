/* Places, looks, movement and cuts. */
#include "show.h"

#include "object/property.h"
#include "object/tree.h"
#include "scene/stage.h"

#include <math.h>
#include <string.h>

#define CAST                                                                                       \
    "'size': [1000, 600], 'backgrounds': 'bg {}.jpg', 'places': {'door': [320, 500]},"             \
    "'characters': {'kon': {'image': 'kon {}.png'}, 'ai': {'name': 'Aiko',"                        \
    "'looks': {'outfit': ['green', 'blue'], 'face': ['calm', 'smile'], 'hat': ['', 'cap']},"       \
    "'image': ['{outfit}.png', '{outfit} {face}.png', '{hat}.png']}}"

static char source[2000];

static const char *story_of(const char *body) {
    snprintf(source, sizeof source, "title: Start\n---\n%s\n===", body);
    return source;
}

static show *direct(const char *body) {
    return show_begin(story_of(body), CAST);
}

static show *direct_in(const char *scene, const char *body) {
    show *s = show_new(story_of(body), CAST);
    show_serve(s, "scenes/a.json", scene);
    TELL(s, START, "");
    return s;
}

static bt_object *object_of(const show *s, const char *id) {
    return bt_tree_find(s->page.core->world->current, id);
}

/* The layers in view, joined by "+". */
static const char *picture_of(show *s, const char *id) {
    static char text[200];
    const bt_object *object = object_of(s, id);
    size_t length = 0;
    text[0] = 0;
    for (uint32_t i = 0; object && i < object->layers.count; i++)
        length += (size_t)snprintf(text + length, sizeof text - length, "%s%s", i ? "+" : "",
                                   object->layers.at[i]->path);
    return text;
}

#define EXPECT_AT(s, id, x, y)                                                                     \
    cr_expect(number_of(s, id, BT_KEY_X) == (x) && number_of(s, id, BT_KEY_Y) == (y),              \
              "%s is at %g, %g", id, number_of(s, id, BT_KEY_X), number_of(s, id, BT_KEY_Y))

Test(places, stand_on_the_bottom_edge_or_where_they_are_declared) {
    static const struct {
        const char *name;
        double x, y;
    } places[] = {{"farleft", 100, 600},   {"left", 250, 600},     {"center", 500, 600},
                  {"Right", 750, 600},     {"farright", 900, 600}, {"offleft", -100, 600},
                  {"offright", 1100, 600}, {"door", 320, 500}};
    for (size_t i = 0; i < BT_COUNT(places); i++) {
        char *body = bt_format("<<Show ai at=%s>>\nOne", places[i].name);
        show *s = direct(body);
        EXPECT_NOTES(s, "One");
        EXPECT_AT(s, "ai", places[i].x, places[i].y);
        show_free(s);
        free(body);
    }
}

Test(places, of_a_scene_outrank_the_others_and_suit_any_anchor) {
    show *s = direct_in("{'dialogue': 'Start', 'places': {'door': [700, 400], 'left': [50, 600]},"
                        "'objects': [{'type': 'image', 'id': 'box', 'src': 'box.png'}]}",
                        "<<Show ai at=left>>\n<<Move box door 0>>\nOne");
    EXPECT_AT(s, "ai", 50, 600);
    EXPECT_AT(s, "box", 700 - PICTURE_WIDTH / 2.0, 400 - PICTURE_HEIGHT);
    show_free(s);
}

Test(places, in_view_follow_the_camera_and_the_scale) {
    show *s = direct("<<Camera 300 0 0.5 1s>>\n<<Show ai at=left>>\n"
                     "<<Show kon a at=offright scale=2>>\nOne");
    EXPECT_AT(s, "ai", 550, 600);
    EXPECT_AT(s, "kon", 300 + 1000 + 500 + PICTURE_WIDTH, 600);
    show_free(s);
}

Test(places, are_not_for_a_camera_which_they_follow) {
    static const char *const commands[] = {"Show eye at=left", "Show eye from=left",
                                           "Hide eye to=left", "Move eye left"};
    for (size_t i = 0; i < BT_COUNT(commands); i++) {
        char *body = bt_format("<<%s>>\nOne", commands[i]);
        show *s =
            direct_in("{'dialogue': 'Start', 'objects': [{'type': 'camera', 'id': 'eye'}]}", body);
        cr_expect(strstr(notes(s), "a camera stands at no place"), "%s", commands[i]);
        EXPECT_AT(s, "eye", 0, 0);
        show_free(s);
        free(body);
    }
}

Test(directions, that_are_wrong_change_nothing_and_the_story_goes_on) {
    static const char *const cases[][2] = {
        {"Show ai at=lfet", "Show: no place 'lfet'; did you mean 'left'?"},
        {"Show ai smlie", "Show: 'ai' has no look 'smlie'; did you mean 'smile'?"},
        {"Show ai behind=wall", "Show: no object 'wall'"},
        {"Show kon a b", "Show: 'kon' has no 'looks', and so takes one word"},
        {"Tween camera x=1 easing=bouncy", "Tween: easing: unknown 'bouncy'"},
        {"Tween camera opacity=0", "Tween: this type of object has no 'opacity'"},
        {"Move camera left", "Move: a camera stands at no place"},
    };
    for (size_t i = 0; i < BT_COUNT(cases); i++) {
        char *body = bt_format("<<%s>>\nOne", cases[i][0]);
        show *s = direct(body);
        const char *said = notes(s);
        cr_expect(strstr(said, cases[i][1]) && bt_ends_with(said, " One"), "%s", said);
        cr_expect_null(object_of(s, "ai"));
        show_free(s);
        free(body);
    }
}

Test(looks, change_a_group_at_a_time) {
    show *s = direct("<<Show ai>>\nOne\n<<Show AI cap blue>>\nTwo\n<<Show ai smile 1s>>\nThree\n"
                     "<<Show ai -cap>>\nFour\n<<Show ai other.png>>\nFive");
    static const char *const pictures[] = {
        "green.png+green calm.png", "blue.png+blue calm.png+cap.png",
        "blue.png+blue smile.png+cap.png", "blue.png+blue smile.png", "other.png"};
    for (size_t i = 0; i < BT_COUNT(pictures); i++) {
        if (i) advance(s);
        cr_expect_str_eq(picture_of(s, "ai"), pictures[i]);
    }
    for (size_t i = BT_COUNT(pictures) - 1; i--;) {
        cr_assert(turn(s, false));
        cr_expect_str_eq(picture_of(s, "ai"), pictures[i]);
    }
    show_free(s);
}

Test(looks, wait_for_every_layer_and_show_them_together) {
    show *s = show_new(story_of("<<Show ai>>\nOne\n<<Show ai blue cap>>\nTwo"), CAST);
    show_break(s, "cap.png", &(glue_answer){.delay = 400});
    TELL(s, START, "");
    advance(s);
    pass_time(s, 399);
    cr_expect_str_eq(picture_of(s, "ai"), "green.png+green calm.png");
    EXPECT_NOTES(s, "One");
    pass_time(s, 1);
    cr_expect_str_eq(picture_of(s, "ai"), "blue.png+blue calm.png+cap.png");
    EXPECT_NOTES(s, "Two");
    show_free(s);
}

Test(looks, are_predicted_from_the_words_that_come_before) {
    show *s = show_new(story_of("One\n<<Show ai blue>>\nTwo\nAiko: Three #smile\n<<Cut x>>\n"
                                "<<Show ai smile>>\nFour"),
                       CAST ", 'predict': true");
    s->fetches = true;
    TELL(s, START, "");
    const char *said = notes(s);
    cr_expect(strstr(said, "blue smile.png") && strstr(said, "green smile.png") &&
                  strstr(said, "bg x.jpg") && !strstr(said, "green calm.png"),
              "%s", said);
    show_free(s);
}

Test(looks, follow_a_tag_of_the_speaker_and_bring_nobody_on) {
    show *s = direct("Aiko: One #smile\n<<Show ai>>\nai: Two #smile #other #cap\n"
                     "Kon: Three #calm\n<<Hide ai>>\nAiko: Four #calm");
    cr_expect_null(object_of(s, "ai"));
    for (int i = 0; i < 2; i++) {
        advance(s);
        cr_expect_str_eq(picture_of(s, "ai"), "green.png+green smile.png+cap.png");
    }
    advance(s);
    cr_expect_str_eq(picture_of(s, "ai"), "green.png+green calm.png+cap.png");
    cr_expect_eq(number_of(s, "ai", BT_KEY_ENABLED), 0);
    EXPECT_NOTES(s, "One Two Three Four");
    show_free(s);
}

Test(movement, lets_the_story_read_on_unless_it_is_told_to_wait) {
    show *s = direct("<<Show ai at=left from=offleft 1s easing=linear>>\nOne\n"
                     "<<Move ai right 0.8s wait=true>>\nTwo");
    EXPECT_NOTES(s, "One");
    EXPECT_AT(s, "ai", -100, 600);
    pass_time(s, 500);
    cr_expect_float_eq(number_of(s, "ai", BT_KEY_X), 75, 7);
    advance(s);
    pass_time(s, 799);
    EXPECT_NOTES(s, "");
    pass_time(s, 50);
    EXPECT_NOTES(s, "Two");
    EXPECT_AT(s, "ai", 750, 600);
    show_free(s);
}

Test(movement, ends_the_same_after_a_click_or_a_load_in_the_middle) {
    show *s = direct("<<Show ai>>\n<<Tween camera blur=3 zoom=2 2s>>\n"
                     "<<Tween ai x=10 scale=1.3 blur=2 saturation=0 2s wait=true>>\nOne");
    pass_time(s, 700);
    show *loaded = resume(s, source);
    advance(s);
    EXPECT_NOTES(s, "One");
    show *both[] = {s, loaded};
    for (size_t i = 0; i < BT_COUNT(both); i++) {
        pass_time(both[i], 3000);
        cr_expect_str_eq(view(both[i]), "One");
        EXPECT_AT(both[i], "ai", 10, 600);
        cr_expect_eq(number_of(both[i], "ai", BT_KEY_SCALE), 1.3);
        cr_expect_eq(number_of(both[i], "ai", BT_KEY_SATURATION), 0);
        cr_expect_eq(both[i]->page.core->world->current->default_camera->numbers[BT_KEY_BLUR], 3);
        show_free(both[i]);
    }
}

Test(movement, out_to_a_place_leaves_the_sprite_where_it_stood) {
    show *s = direct("<<Show ai at=left>>\n<<Hide ai to=offright>>\nOne\n<<Show ai>>\nTwo");
    cr_expect_eq(number_of(s, "ai", BT_KEY_ENABLED), 0);
    advance(s);
    EXPECT_AT(s, "ai", 250, 600);
    show_free(s);
}

/* Whether the first covers the second, which was made before it. */
static bool later_covers(show *s, const char *later, const char *earlier) {
    return number_of(s, later, BT_KEY_Z_INDEX) >= number_of(s, earlier, BT_KEY_Z_INDEX);
}

Test(stacking, brings_one_who_enters_to_the_front_unless_told_otherwise) {
    show *s = direct("<<Show ai>>\n<<Show kon a>>\n<<Show ai smile>>\nOne\n"
                     "<<Hide ai>>\n<<Show ai>>\nTwo\n<<Hide kon>>\n<<Show kon>>\nThree\n"
                     "<<Show box b.png>>\n<<Show ai behind=kon>>\nFour");
    static const bool kon_in_front[] = {true, false, false, true};
    for (size_t i = 0; i < BT_COUNT(kon_in_front); i++) {
        if (i) advance(s);
        cr_expect_eq(later_covers(s, "kon", "ai"), kon_in_front[i], "at line %zu", i + 1);
    }
    cr_expect(later_covers(s, "box", "kon"));
    cr_assert(turn(s, false));
    cr_expect_not(later_covers(s, "kon", "ai"));
    show_free(s);
}

Test(cut, removes_the_sprites_and_leaves_the_scenes_own_objects) {
    show *s =
        direct_in("{'dialogue': 'Start', 'objects': [{'type': 'text', 'id': 'sign'},"
                  "{'type': 'image', 'id': 'kon'}, {'id': 'prop', 'enabled': false}]}",
                  "<<Show ai blue>>\n<<Show prop>>\nOne\n<<Cut meadow>>\nTwo\n<<Show ai>>\nThree");
    advance(s);
    cr_expect_null(object_of(s, "ai"));
    cr_expect_str_eq(picture_of(s, "background"), "bg meadow.jpg");
    cr_expect_eq(number_of(s, "sign", BT_KEY_ENABLED), 1);
    cr_expect_eq(number_of(s, "kon", BT_KEY_ENABLED) + number_of(s, "prop", BT_KEY_ENABLED), 0);
    advance(s);
    cr_expect_str_eq(picture_of(s, "ai"), "green.png+green calm.png");
    cr_assert(turn(s, false) && turn(s, false));
    cr_expect_str_eq(picture_of(s, "ai"), "blue.png+blue calm.png");
    cr_expect_eq(number_of(s, "prop", BT_KEY_ENABLED), 1);
    cr_expect_null(object_of(s, "background"));
    show_free(s);
}

static const char *fit_of(const show *s) {
    const char *fit = bt_object_text(object_of(s, "background"), BT_KEY_FIT);
    return fit ? fit : "fill";
}

Test(backdrop, is_cropped_where_the_action_supplies_its_size) {
    show *s =
        direct("<<Background wide>>\nOne\n<<Background wide fit=none>>\nTwo\n<<Cut red>>\nThree");
    cr_expect_str_eq(fit_of(s), "cover");
    cr_expect_eq(number_of(s, "background", BT_KEY_WIDTH), 1000);
    advance(s);
    cr_expect_str_eq(fit_of(s), "none");
    cr_expect(isnan(number_of(s, "background", BT_KEY_WIDTH)));
    advance(s);
    cr_expect_eq(number_of(s, "background", BT_KEY_HEIGHT), 600);
    cr_expect_str_eq(picture_of(s, "background"), "");
    show_free(s);

    s = direct_in("{'dialogue': 'Start', 'objects': [{'type': 'image', 'id': 'background',"
                  "'width': 40, 'height': 30}]}",
                  "<<Background wide fit=contain>>\nOne\n<<Background wide>>\nTwo");
    cr_expect_str_eq(fit_of(s), "contain");
    advance(s);
    cr_expect_str_eq(fit_of(s), "fill");
    cr_expect_eq(number_of(s, "background", BT_KEY_WIDTH), 40);
    show_free(s);
}

Test(cut, after_cut_holds_no_picture_that_is_behind_it) {
    bt_text body = {0};
    for (unsigned i = 0; i < 100; i++) bt_text_format(&body, "<<Cut %u>>\nL\n", i);
    show *s = show_begin(story_of(body.at), CAST ", 'predict': true, 'memoryBudget': 40");
    for (int i = 0; i < 99; i++) advance(s);
    cr_expect_leq(s->page.core->loader->decoded, 40);
    cr_expect_str_eq(picture_of(s, "background"), "bg 99.jpg");
    uint32_t held = 0;
    BT_EACH_INSIDE (const bt_thing, guess, s->page.core->stage->guesses) held++;
    cr_expect_leq(held, 1);
    show_free(s);
    BT_FREE(body);
}

Test(dim, darkens_the_others_while_one_on_stage_speaks) {
    show *s = show_begin(story_of("<<Show ai>>\n<<Show kon a>>\nAiko: One\nKon: Two\nThree\n"
                                  "<<Hide kon>>\nKon: Four"),
                         CAST ", 'dim': 0.6");
    static const bool dimmed[][2] = {{false, true}, {true, false}, {false, false}, {false, false}};
    for (size_t i = 0; i < BT_COUNT(dimmed); i++) {
        if (i) advance(s);
        cr_expect_eq(object_of(s, "ai")->dimmed, dimmed[i][0], "at line %zu", i + 1);
        cr_expect_eq(object_of(s, "kon")->dimmed, dimmed[i][1], "at line %zu", i + 1);
    }
    cr_assert(turn(s, false) && turn(s, false));
    show *loaded = resume(s, source);
    cr_expect(object_of(s, "ai")->dimmed && object_of(loaded, "ai")->dimmed);
    show_free(loaded);
    show_free(s);
}
