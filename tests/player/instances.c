/* A save and a step back bring each scene instance back as it was. */
#include "show.h"

#include "object/instance.h"
#include "object/property.h"
#include "object/tree.h"
#include "scene/level.h"

#define FIRST_NODE "title: Start\n---\n"
#define ONE_LINE FIRST_NODE "One.\n===\n"

static show *with_scene_a(const char *source, const char *objects) {
    show *s = show_new(source, "");
    char *scene = bt_format("{'dialogue': 'Start', 'objects': [%s]}", objects);
    show_serve(s, "scenes/a.json", scene);
    free(scene);
    return s;
}

static const char *name_of(const bt_link *link) {
    return link ? ((const bt_scene *)link->owner)->definition->name : "";
}

Test(instances, a_scene_comes_back_behind_one_that_has_stayed_in_its_object) {
    show *s = with_scene_a(FIRST_NODE "<<AttachScene b box>>\n<<AttachScene c box>>\nOne.\n"
                                      "<<DetachScene b>>\nTwo.\n===\n",
                           "{'id': 'box'}");
    TELL(s, START, "");
    advance(s);
    turn(s, false);
    const bt_object *box = bt_tree_find(s->page.core->world->current, "box");
    cr_expect_str_eq(name_of(box->scenes.first), "b");
    cr_expect_str_eq(name_of(box->scenes.last), "c");
    show_free(s);
}

static void describe(bt_core *core, bt_scene *scene, void *text) {
    const bt_object *mark = bt_tree_find(scene, "mark");
    bt_text_format(text, "%s", bt_level_of(scene)->name);
    if (mark) bt_text_format(text, "@%u", (unsigned)mark->numbers[BT_KEY_X]);
    bt_text_format(text, "(");
    bt_each_nested(core, scene, describe, text);
    bt_text_format(text, ")");
}

/* Each scene's level, the x of its object `mark`, and the scenes in it. */
static const char *scenes_of(show *s) {
    s->said.count = 0;
    bt_each_nested(s->page.core, NULL, describe, &s->said);
    return s->said.at;
}

static bt_scene *scene_in_last_object(const show *s) {
    const bt_object *host = bt_owner(s->page.core->world->current->roots.last);
    return bt_owner(host->scenes.first);
}

static void expect_after_a_load(show *s, const char *expected) {
    pass_time(s, 0);
    cr_expect_str_eq(scenes_of(s), expected);
    show *loaded = resume(s, ONE_LINE);
    cr_expect_str_eq(scenes_of(loaded), expected);
    show_free(loaded);
    show_free(s);
}

#define COPY_OF_B "{'type': 'scene', 'scene': 'b', 'id': 'twin'}"

Test(instances, the_second_of_two_copies_keeps_its_level) {
    show *s = with_scene_a(ONE_LINE, COPY_OF_B "," COPY_OF_B);
    TELL(s, START, "");
    glue_callf(&s->page, BT_CALL_LOAD_LEVEL, ID ", 'c'", bt_id(scene_in_last_object(s)));
    expect_after_a_load(s, "a(b()c())");
}

Test(instances, a_level_may_hold_the_scene_around_it_and_a_step_begins_no_node_there) {
    const char *source = FIRST_NODE "One.\nTwo.\nThree.\n===\n";
    show *s = with_scene_a(source, COPY_OF_B);
    show_serve(s, "scenes/c.json", "{'objects': [{'type': 'scene', 'scene': 'a'}]}");
    TELL(s, START, "");
    glue_callf(&s->page, BT_CALL_LOAD_LEVEL, ID ", 'c'", bt_id(scene_in_last_object(s)));
    pass_time(s, 0);
    cr_expect_str_eq(scenes_of(s), "a(c(a(b())))");
    advance(s);
    glue_callf(&s->page, BT_CALL_LOAD_LEVEL, ID ", 'hud'", bt_id(scene_in_last_object(s)));
    pass_time(s, 0);
    advance(s);
    turn(s, false);
    turn(s, false);
    cr_expect_str_eq(scenes_of(s), "a(c(a(b())))");
    cr_expect(turn(s, true), "the pages ahead are still there");
    show_free(s);
}

Test(instances, what_a_button_does_in_the_second_of_two_copies_stays_there) {
    show *s = with_scene_a(ONE_LINE, COPY_OF_B "," COPY_OF_B);
    show_serve(s, "scenes/b.json",
               "{'objects': [{'type': 'button', 'id': 'mark', "
               "'action': '[Move(mark, 7, 0, 0)][AttachScene(c, mark)]'}]}");
    TELL(s, START, "");
    glue_callf(&s->page, BT_CALL_CLICK, ID, bt_id(bt_tree_find(scene_in_last_object(s), "mark")));
    expect_after_a_load(s, "a(b@0()b@7(c()))");
}

static double pan_of_last(const show *s) {
    return scene_in_last_object(s)->default_camera->numbers[BT_KEY_X];
}

Test(instances, the_camera_of_a_nested_scene_follows_loads_and_steps) {
    const char *source = FIRST_NODE "One.\nTwo.\n===\n";
    show *s = with_scene_a(source, COPY_OF_B);
    show_serve(s, "scenes/b.json",
               "{'objects': [{'type': 'button', 'id': 'pan', 'action': '[Camera(40, 0, 2, 0)]'}]}");
    TELL(s, START, "");
    advance(s);
    glue_callf(&s->page, BT_CALL_CLICK, ID, bt_id(bt_tree_find(scene_in_last_object(s), "pan")));
    pass_time(s, 0);
    show *shows[] = {s, resume(s, source)};
    for (size_t i = 0; i < BT_COUNT(shows); i++) {
        cr_expect_eq(pan_of_last(shows[i]), 40);
        turn(shows[i], false);
        cr_expect_eq(pan_of_last(shows[i]), 0);
        turn(shows[i], true);
        cr_expect_eq(pan_of_last(shows[i]), 40);
        show_free(shows[i]);
    }
}

Test(instances, an_attached_scene_comes_back_in_the_second_of_two_objects_with_one_id) {
    show *s = with_scene_a(ONE_LINE, "{'id': 'twin'}," COPY_OF_B);
    TELL(s, START, "");
    glue_callf(&s->page, BT_CALL_ATTACH, "'c', [" ID ", 0], true",
               bt_id(bt_owner(s->page.core->world->current->roots.last)));
    expect_after_a_load(s, "a(b()c())");
}

Test(instances, an_attached_copy_of_the_current_scene_has_a_level_of_its_own) {
    show *s = with_scene_a(ONE_LINE, "");
    TELL(s, START, "");
    TELL(s, SWITCH, "'b'");
    TELL(s, ATTACH, "'b', null, true");
    glue_callf(&s->page, BT_CALL_LOAD_LEVEL, ID ", 'c'",
               bt_id(bt_owner(s->page.core->world->scenes.last)));
    expect_after_a_load(s, "b()c()");
}

#define TWO_LEVELS                                                                                 \
    FIRST_NODE "One.\n<<Level b>>\nTwo.\n<<Move lamp 7 0 0>>\n<<Level c>>\nThree.\n===\n"

/* The scene has `hero` and an object with no id, and its level b has `lamp`: all persistent. */
static show *begin_with_levels(const char *source) {
    show *s = with_scene_a(source, "{'id': 'hero', 'persistent': true}, {'persistent': true}");
    show_serve(s, "scenes/b.json",
               "{'objects': [{'id': 'lamp', 'persistent': true}, {'id': 'rug'}]}");
    TELL(s, START, "");
    return s;
}

static const char *objects_of(show *s) {
    s->said.count = 0;
    for (const bt_object *at = bt_tree_first(s->page.core->world->current); at;
         at = bt_tree_next(at, NULL)) {
        const char *id = bt_object_text(at, BT_KEY_ID);
        bt_text_format(&s->said, "%s ", id ? id : "?");
    }
    return s->said.at;
}

Test(instances, a_load_has_the_persistent_objects_of_an_earlier_level) {
    show *s = begin_with_levels(TWO_LEVELS);
    advance(s);
    advance(s);
    cr_expect_str_eq(objects_of(s), "lamp hero ? ");
    show *loaded = resume(s, TWO_LEVELS);
    cr_expect_str_eq(objects_of(loaded), "lamp hero ? ");
    cr_expect_eq(number_of(loaded, "lamp", BT_KEY_X), 7);
    show_free(loaded);
    show_free(s);
}

Test(instances, a_step_back_to_a_level_begins_no_node_of_a_scene_in_it) {
    show *s = with_scene_a(FIRST_NODE
                           "Zero.\n===\ntitle: Inner\n---\nOne.\nTwo.\n<<Level b>>\nThree.\n===\n",
                           "{'type': 'scene', 'scene': 'c'}");
    show_serve(s, "scenes/c.json", "{'dialogue': 'Inner'}");
    TELL(s, START, "");
    TELL(s, BEGIN, "'Inner'");
    advance(s);
    advance(s);
    cr_expect_str_eq(view(s), "Three.");
    turn(s, false);
    cr_expect_str_eq(view(s), "Two.");
    show_free(s);
}

Test(instances, a_persistent_backdrop_with_no_id_is_the_same_in_play_and_after_a_load) {
    const char *source = FIRST_NODE "<<Background b.png 0>>\nOne.\n<<Level b>>\nTwo.\n===\n";
    show *s = with_scene_a(source, "{'type': 'image', 'src': 'a.png', 'persistent': true}");
    TELL(s, START, "");
    advance(s);
    show *both[] = {s, resume(s, source)};
    for (size_t i = 0; i < BT_COUNT(both); i++) {
        const bt_object *backdrop = bt_tree_first(both[i]->page.core->world->current);
        cr_expect_str_eq(bt_object_text(backdrop, BT_KEY_SRC), "a.png");
        turn(both[i], false);
        cr_expect_str_eq(bt_object_text(backdrop, BT_KEY_SRC), "b.png");
        show_free(both[i]);
    }
}

Test(instances, a_step_back_gives_a_level_the_same_of_two_objects_with_one_id) {
    show *s = with_scene_a(TWO_LEVELS, "{'id': 'twin', 'x': 1, 'persistent': true}");
    show_serve(s, "scenes/b.json",
               "{'objects': [{'id': 'twin', 'persistent': true}, {'id': 'lamp'}, "
               "{'id': 'twin', 'x': 2, 'persistent': true}]}");
    TELL(s, START, "");
    advance(s);
    advance(s);
    turn(s, false);
    cr_expect_eq(bt_tree_first(s->page.core->world->current)->numbers[BT_KEY_X], 1);
    show_free(s);
}

Test(instances, a_step_back_leaves_an_object_in_the_one_that_a_level_put_it_in) {
    show *s = begin_with_levels(TWO_LEVELS);
    show_serve(s, "scenes/b.json",
               "{'objects': [{'id': 'lamp', 'persistent': true, 'children': "
               "[{'id': 'hero', 'persistent': true}]}]}");
    advance(s);
    cr_expect_str_eq(objects_of(s), "lamp hero ? ");
    advance(s);
    turn(s, false);
    cr_expect_str_eq(objects_of(s), "lamp hero ? ");
    turn(s, false);
    cr_expect_str_eq(objects_of(s), "hero ? ");
    show_free(s);
}

Test(instances, a_step_back_undoes_a_levels_persistent_objects_and_keeps_the_earlier_ones) {
    show *s = begin_with_levels(TWO_LEVELS);
    bt_handle hero = bt_id(bt_tree_find(s->page.core->world->current, "hero"));
    advance(s);
    advance(s);
    turn(s, false);
    cr_expect_str_eq(objects_of(s), "lamp rug hero ? ");
    turn(s, false);
    cr_expect_str_eq(objects_of(s), "hero ? ");
    turn(s, true);
    turn(s, true);
    cr_expect_str_eq(objects_of(s), "lamp hero ? ");
    cr_expect_eq(bt_id(bt_tree_find(s->page.core->world->current, "hero")), hero);
    show_free(s);
}

Test(instances, a_level_that_is_left_again_after_a_step_back_is_remembered_again) {
    show *s = begin_with_levels(TWO_LEVELS);
    advance(s);
    advance(s);
    turn(s, false);
    advance(s);
    show *loaded = resume(s, TWO_LEVELS);
    cr_expect_str_eq(objects_of(loaded), "lamp hero ? ");
    show_free(loaded);
    show_free(s);
}

Test(instances, levels_that_bring_in_nothing_new_are_not_remembered) {
    show *s =
        begin_with_levels(FIRST_NODE "<<Level b>>\nOne.\n<<Level c>>\nTwo.\n<<jump Start>>\n===\n");
    for (int round = 0; round < 10; round++) advance(s);
    cr_expect_eq(cJSON_GetArraySize(s->page.core->world->current->route), 2);
    show_free(s);
}

Test(instances, a_step_back_undoes_a_change_to_an_object_whose_id_another_then_takes) {
    show *s =
        with_scene_a(FIRST_NODE "One.\n<<Level b>>\n<<Wait 1s>>\n<<Move twin 7 0 0>>\nTwo.\n===\n",
                     "{'id': 'twin'}, {'id': 'twin', 'x': 1, 'persistent': true}");
    TELL(s, START, "");
    advance(s);
    pass_time(s, 1000);
    cr_expect_eq(number_of(s, "twin", BT_KEY_X), 7);
    turn(s, false);
    const bt_object *second = bt_owner(s->page.core->world->current->roots.last);
    cr_expect_eq(number_of(s, "twin", BT_KEY_X), 0);
    cr_expect_eq(second->numbers[BT_KEY_X], 1);
    show_free(s);
}
