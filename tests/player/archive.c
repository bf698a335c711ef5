/* All of a player's data, in one file. */
#include "visit.h"

#include "player/lasting/archive.h"
#include "player/player.h"

#include <string.h>

static const char *const story =
    "title: Start\n---\n<<declare $end = false>>\n<<declare $plays = 0>>\n<<declare $best = 99>>\n"
    "<<declare $name = \"\">>\nOne\n<<set $end to true>>\n<<Show cg cg.png>>\nTwo\nThree\n===";
#define KEYS                                                                                       \
    "'persistent': ['$end', '$plays', '$best', '$name'], "                                         \
    "'gallery': {'achievements': [{'title': 'End', 'if': '$end'}]}"

static const char *caption_in(const show *s, const char *slot) {
    const char *text =
        bt_json_text(bt_json_get(bt_json_get(s->page.slots, slot), "summary"), "text");
    return text ? text : "(empty)";
}

static void save_in(show *s, const char *slot) {
    pass_time(s, 10);
    glue_callf(&s->page, BT_CALL_SAVE, "'%s'", slot);
    pass_time(s, 0);
}

/* Of a player who has saved on One and Two. Storage is then empty, as in another browser. */
static bt_json *exported(void) {
    show *s = visit(story, KEYS);
    save_in(s, "1");
    advance(s);
    save_in(s, "2");
    TELL(s, PREFER, "'autoDelay', 77");
    TELL(s, SET_VARIABLE, "'$plays', 3");
    TELL(s, SET_VARIABLE, "'$best', 40");
    TELL(s, SET_VARIABLE, "'$name', 'Kon'");
    bt_json *archive = extras(s, "export", NULL);
    cr_assert(archive, "%s", notes(s));
    show_free(s);
    clear_storage();
    notices();
    return archive;
}

Test(archive, it_carries_saves_preferences_what_was_seen_and_variables_to_another_browser) {
    bt_json *archive = exported();
    show *s = visit(story, KEYS);
    extras(s, "import", archive);
    cr_expect_str_eq(caption_in(s, "1"), "One");
    cr_expect_str_eq(caption_in(s, "2"), "Two");
    cr_expect_eq(bt_json_number(s->page.core->player->chosen, "autoDelay", 0), 77);
    cr_expect(is_stored("cg.png") && is_stored("achievement title:End"));
    cr_expect_str_eq(notices(), "");
    TELL(s, LOAD, "'2'");
    cr_expect_str_eq(view(s), "Two");
    show_free(s);

    s = visit(story, KEYS);
    cr_expect_str_eq(value_of(s, "$end"), "true");
    cr_expect_str_eq(value_of(s, "$name"), "'Kon'");
    TELL(s, MODES, "{'skip': true}");
    pass_time(s, 5000);
    cr_expect_str_eq(view(s), "Three", "Skip passes the lines that were read there");
    show_free(s);
    cJSON_Delete(archive);
}

Test(archive, of_two_values_the_one_further_from_the_declared_stays) {
    bt_json *archive = exported();
    show *s = visit(story, KEYS);
    TELL(s, SET_VARIABLE, "'$plays', 8");
    TELL(s, SET_VARIABLE, "'$best', 60");
    TELL(s, SET_VARIABLE, "'$name', 'Mira'");
    extras(s, "import", archive);
    cr_expect_str_eq(value_of(s, "$plays"), "8");
    cr_expect_str_eq(value_of(s, "$best"), "40");
    cr_expect_str_eq(value_of(s, "$name"), "'Mira'");
    show_free(s);
    cJSON_Delete(archive);
}

Test(archive, a_later_false_does_not_lock_what_is_unlocked_here) {
    store_key("['$end', 9, 'bool', 0, []]");
    show *s = visit(story, KEYS);
    bt_json *archive = extras(s, "export", NULL);
    show_free(s);
    clear_storage();
    s = visit(story, KEYS);
    advance(s);
    extras(s, "import", archive);
    show_free(s);
    s = visit(story, KEYS);
    cr_expect_str_eq(value_of(s, "$end"), "true");
    show_free(s);
    cJSON_Delete(archive);
}

Test(archive, a_save_whose_slot_is_taken_goes_in_a_spare_one_and_only_once) {
    bt_json *archive = exported();
    show *s = visit(story, KEYS);
    pass_time(s, 500);
    advance(s);
    advance(s);
    save_in(s, "1");
    for (int i = 0; i < 2; i++) extras(s, "import", archive);
    cr_expect_str_eq(caption_in(s, "1"), "Three");
    cr_expect_str_eq(caption_in(s, "2"), "Two");
    cr_expect_str_eq(caption_in(s, "3"), "One");
    cr_expect_eq(cJSON_GetArraySize(s->page.slots), 3);
    show_free(s);
    cJSON_Delete(archive);
}

Test(archive, an_autosave_that_comes_in_is_kept_when_the_game_in_play_takes_the_slot) {
    show *s = visit(story, KEYS ", 'autosave': true");
    for (int i = 0; i < 2; i++) {
        advance(s);
        pass_time(s, 500);
    }
    bt_json *archive = extras(s, "export", NULL);
    show_free(s);
    s = visit(story, KEYS ", 'autosave': true");
    extras(s, "import", archive);
    cr_expect_str_eq(caption_in(s, "auto"), "Three");
    advance(s);
    pass_time(s, 500);
    cr_expect_str_eq(caption_in(s, "auto"), "Two");
    cr_expect_str_eq(caption_in(s, "butai-auto-1"), "Three");

    cJSON_Delete(archive);
    archive = extras(s, "export", NULL);
    show_free(s);
    s = visit(story, KEYS);
    extras(s, "import", archive);
    cr_expect(
        bt_json_get(bt_json_get(bt_json_get(s->page.slots, "butai-auto-1"), "summary"), "earlier"));
    show_free(s);
    cJSON_Delete(archive);
}

static void expect_refusal(bt_json *archive, const char *key, const char *value, bool sealed,
                           const char *words) {
    clear_storage();
    show *s = visit(story, KEYS);
    unsigned count = stored_count();
    bt_json *changed = bt_json_copy(archive);
    bt_json_set(changed, key, loose_json(value));
    if (sealed) bt_archive_seal(s->page.core, changed);
    notes(s);
    extras(s, "import", changed);
    cr_expect(strstr(notes(s), words), "%s: %s", key, s->said.at);
    cr_expect_eq(stored_count(), count);
    cr_expect_null(s->page.slots->child);
    cr_expect_null(s->page.core->player->chosen->child);
    cJSON_Delete(changed);
    show_free(s);
}

Test(archive, one_that_is_damaged_newer_or_of_another_game_changes_nothing) {
    bt_json *archive = exported();
    expect_refusal(archive, "seen", "['other.png']", false, "is damaged");
    expect_refusal(archive, "game", "'other'", false, "from another game, 'other'");
    expect_refusal(archive, "version", "2", false, "newer version");
    expect_refusal(archive, "format", "1", false, "not a save");
    expect_refusal(archive, "seen", "['a', 1]", true, "is damaged");
    expect_refusal(archive, "persistent", "[['$end']]", true, "is damaged");
    expect_refusal(archive, "saves", "{}", true, "is damaged");

    bt_json *last = bt_json_get(archive, "saves")->child->next;
    bt_json_set(bt_json_get(last, "save"), "time", cJSON_CreateNumber(1));
    expect_refusal(archive, "seen", "[]", true, "is damaged");
    cJSON_Delete(archive);
}

Test(archive, a_slot_that_is_damaged_does_not_stop_the_export) {
    show *s = visit(story, KEYS);
    save_in(s, "1");
    save_in(s, "2");
    bt_json_set(bt_json_get(s->page.slots, "1"), "text", cJSON_CreateString("{"));
    bt_json *archive = extras(s, "export", NULL);
    cr_expect_eq(cJSON_GetArraySize(bt_json_get(archive, "saves")), 1);
    cJSON_Delete(archive);
    show_free(s);
}
