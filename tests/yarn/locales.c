#include "play.h"

#include "support/wire_text.h"

#include <string.h>

static bool read_csv(bt_strings *strings, const char *csv, bt_error *error) {
    return bt_strings_read(strings, "fr.csv", (const uint8_t *)csv, strlen(csv), error);
}

Test(strings, read_alike_however_a_spreadsheet_saved_them) {
    static const char *const files[] = {
        "language,id,text\nfr,line:a,\"- Oui, \"\"toi\"\"\"\nfr,menu.save,Sauver\n",
        "\xEF\xBB\xBFText;ID\r\n;\r\n\"'- Oui, \"\"toi\"\"\";line:a\r\n\r\nSauver;menu.save",
        "sep=|\n\nid|text|\nline:a|- Oui, \"toi\"|\nmenu.save|Sauver\nline:b|\n",
        "\t\nid\ttext\nline:a\t'- Oui, \"toi\"\n menu.save \tSauver\n"};
    bt_strings strings = {0};
    bt_error error = {0};
    for (size_t i = 0; i < BT_COUNT(files); i++) {
        cr_assert(read_csv(&strings, files[i], &error), "%s", error.message);
        cr_expect_str_eq(bt_strings_get(&strings, "line:a", ""), "- Oui, \"toi\"");
        cr_expect_str_eq(bt_strings_get(&strings, "menu.save", ""), "Sauver");
        cr_expect_str_eq(bt_strings_get(&strings, "line:b", "source"), "source");
    }
    cr_assert(read_csv(&strings, "id\ttext\nx\t\xC3\xA9", &error));
    cr_expect_str_eq(bt_strings_get(&strings, "x", ""), "\xC3\xA9");
    bt_strings_free(&strings);
}

Test(strings, a_bad_file_names_its_row_and_leaves_the_table) {
    bt_strings strings = {0};
    bt_error error = {0};
    read_csv(&strings, "id,text\na,kept", &error);
    cr_expect_not(read_csv(&strings, "id,text\na,b\nc,\"open\nd,e", &error));
    cr_expect_str_eq(error.message, "fr.csv:3:1: a quote in this row never closes; add a \"");
    cr_expect_not(read_csv(&strings, "key,words\na,b", &error));
    cr_expect_not(read_csv(&strings, "id,text\na,b\na,c", &error));
    cr_expect_not(read_csv(&strings, "", &error));
    cr_expect_str_eq(bt_strings_get(&strings, "a", ""), "kept");
    bt_strings_free(&strings);
    bt_error_clear(&error);
}

Test(locale, changes_the_present_line_without_running_it_again) {
    game *g = game_new(START(
        "Mira: {twice(1)} of {\"x\"} #line:a\nHi #line:b\nHi #shadow:b\nSource\n-> Go #line:c"));
    bt_strings french = {0};
    read_csv(&french,
             "id;text\nline:a;Mira : {1}, [plural value={0} one=un other=\"% fois\"/] "
             "{7}\nline:b;Salut\nline:c;Va",
             &g->error);
    cr_expect_str_eq(next(g), "Mira|2 of x");
    g->locale.strings = &french;
    cr_expect_str_eq(shown(g), "Mira|x, 2 fois {7}");
    expect_rest(g, "Salut Salut Source [Va] end");
    bt_strings_free(&french);
}

Test(history, a_line_and_its_id_outlive_an_edit) {
    game *g = game_new(START("Have {twice(2)}")), *edited = game_new(START("New\nHave {twice(2)}"));
    next(g);
    bt_wire wire = {0};
    uint32_t begun = bt_send_begin(&wire, 0);
    bt_cue_save(g->program, g->machine->now.cues.at, &wire);
    bt_send_end(&wire, begun);
    bt_json *saved = wire_arguments(bt_wire_take(&wire));
    bt_cue cue;
    cr_assert(bt_cue_load(edited->program, saved->child, &cue));
    cr_expect_eq(cue.values->number, 4);
    cr_expect_eq(cue.statement->origin.line, 4);
    cr_expect_str_eq(cue.statement->id, g->machine->now.cues.at->statement->id);
    bt_cue_free(&cue);
    cJSON_Delete(saved);
    bt_wire_free(&wire);
    game_free(g);
    game_free(edited);
}

static void expect_translated(const char *source, const char *rows, const char *expected) {
    char *story = bt_format(START("<<declare $x = \"sword\">>\n%s #line:a"), source);
    char *csv = bt_format("id\ttext\ntext:Fox\tRenard roux\ntext:sword\tépée\nline:a\t%s", rows);
    game *g = game_new(story);
    bt_strings table = {0};
    cr_assert(read_csv(&table, csv, &g->error));
    g->locale.strings = &table;
    cr_expect_str_eq(next(g), expected);
    bt_strings_free(&table);
    game_free(g);
    free(story);
    free(csv);
}

Test(locale, a_translation_that_names_no_speaker_has_the_sources) {
    expect_translated("Mira: Hello", "Bonjour", "Mira|Bonjour");
    expect_translated("Mira: Listen, here", "Alors écoute : voici", "Mira|Alors écoute : voici");
    expect_translated("Mira: Listen: Kon", "Écoute : Kon", "Mira|Écoute : Kon");
    expect_translated("Listen, Kon", "Écoute : Kon", "Écoute : Kon");
    expect_translated("Mira: Note", "注意：火", "Mira|注意：火");
}

Test(locale, a_translation_may_name_its_speaker_in_its_own_way) {
    expect_translated("Kon: Hi", "Kon\u00A0: salut", "Kon|salut");
    expect_translated("Kon: Hi", "Kon\u202F: Salut", "Kon|Salut");
    expect_translated("Kon: Hi", "Kon：やあ", "Kon|やあ");
    expect_translated("Guard: Halt", "Le garde : Halte", "Le garde|Halte");
    expect_translated("Guard: So: no", "Le garde : Alors : non", "Le garde|Alors : non");
    expect_translated("Fox: Hi", "Renard roux : salut", "Renard roux|salut");
}

Test(locale, a_text_value_is_translated_where_it_is_read_and_not_where_it_selects) {
    expect_translated("A {$x}", "Une {0}", "Une épée");
    expect_translated("A {$x}", "", "A épée");
    expect_translated("A {$x}", "[select value={0} sword=\"la %\" other=non/]", "la épée");
}
