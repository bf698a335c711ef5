/* An edit that `butai dev` takes in alone must give the story that a new survey would. */
#include "findings.h"
#include "listing.h"

#include "check/run.h"
#include "yarn/play.h"

#include <string.h>

enum { MAIN, LAKE, WOOD, TERMS, FILES };

static const char *const paths[FILES] = {"main.yarn", "lake.yarn", "wood.yarn", "terms.yarn"};
static const char *const originals[FILES] = {
    START("<<declare $oil = 3>>\nMira: Hello. #line:hello\n-> Lake\n    <<jump Lake>>\n"
          "-> Wood <<if $rich>>\n    <<detour Wood>>\n<<set $name = \"Aki\">>\nBye, {$name}."),
    NODE("Lake", "<<once>>\nStill water. #line:still\n<<endonce>>\n<<set $oil -= 1>>\nBye.")
        NODE("Boat", "<<set $mood = .Calm>>\n{roll() + 1} oars.\n<<jump Start>>"),
    "title: Wood\nwhen: once\nsubtitle: dusk\n---\nOwls. #line:owls\n===\n"
    "title: Wood\nwhen: $oil > 1\n---\n=> Bye.\n=> Pines.\n===\n",
    NODE("Terms", "<<enum Mood>>\n<<case Calm>>\n<<case Cross>>\n<<endenum>>\n"
                  "<<declare $mood = Mood.Cross>>\n<<declare $rich = $oil > 2>>"),
};

typedef struct {
    bt_folder folder;
    bt_survey survey;
    bt_edition edition;
} served;

static served *serve(const char *const texts[FILES]) {
    served *s = bt_alloc(sizeof *s);
    s->folder = folder_of(
        &SAMPLE(.yarn = texts[MAIN],
                .story = "['main.yarn', 'lake.yarn', 'wood.yarn', 'terms.yarn']",
                .keys = "'locales': {'fr': 'fr.csv'}", .script = "{'words': ['roll']}",
                .files = {paths[LAKE], texts[LAKE], paths[WOOD], texts[WOOD], paths[TERMS],
                          texts[TERMS], "fr.csv",
                          "id,text\nline:hello,Salut\nline:still,Calme\nline:owls,Hiboux\n",
                          "sky.png", "picture"}));
    bt_survey_run(&s->survey, &s->folder, NULL);
    bt_wire keys = {0};
    bt_edition_open(&s->edition, &s->survey, "", &keys);
    bt_wire_free(&keys);
    if (!s->edition.building.program) return s;
    free(s->edition.cut.chapters);
    s->edition.cut = bt_cut_program(s->edition.building.program, (bt_cutting){.size = 1});
    return s;
}

static void stop(served *s) {
    bt_survey_free(&s->survey);
    bt_edition_free(&s->edition);
    bt_folder_free(&s->folder);
    free(s);
}

static void edit(served *s, const char *path, const char *text) {
    bt_revision_edit(&s->edition.revision, &s->folder, path, (const uint8_t *)text, strlen(text));
}

static char *listing(served *s) {
    bt_json *functions = cJSON_Parse("[\"roll\"]");
    char *text = listing_of(&s->edition, functions);
    cJSON_Delete(functions);
    return text;
}

/* False if the texts do not compile together. */
static bool expect_story(served *s, const char *const texts[FILES]) {
    served *whole = serve(texts);
    bool compiles = whole->edition.building.program;
    if (compiles) {
        char *got = listing(s), *wanted = listing(whole);
        cr_assert(bt_equal(got, wanted), "%s\n%s\n%s\ngave\n%s\nand not\n%s", texts[MAIN],
                  texts[LAKE], texts[WOOD], got, wanted);
        free(got);
        free(wanted);
    }
    stop(whole);
    return compiles;
}

/* The caller frees it. */
static char *replaced(const char *text, const char *old, const char *new) {
    const char *at = strstr(text, old);
    cr_assert(at, "no %s", old);
    return bt_format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

/* Whether the edit is taken alone. Either way, the story must be whole afterwards. */
static bool takes(int file, const char *old, const char *new) {
    served *s = serve(originals);
    const char *texts[FILES];
    memcpy(texts, originals, sizeof texts);
    char *text = replaced(originals[file], old, new);
    edit(s, paths[file], text);
    bool taken = bt_edition_revise(&s->edition, &s->survey);
    if (taken) texts[file] = text;
    cr_expect(expect_story(s, texts), "%s", new);
    free(text);
    stop(s);
    return taken;
}

Test(revision, words_commands_nodes_and_variables_may_come_and_change) {
    cr_expect(takes(MAIN, "Hello.", "Good evening, {$oil}."));
    cr_expect(takes(MAIN, "$oil = 3", "$oil = 7"));
    cr_expect(takes(LAKE, "Bye.",
                    "<<Show sky sky.png>>\n<<if $rich and $mood == .Calm>>\nA.\n<<endif>>"));
    cr_expect(
        takes(LAKE, "Bye.", "<<set $depth = 2>>\n<<jump Deep>>\n===\ntitle: Deep\n---\n{$depth}"));
    cr_expect(takes(WOOD, "Owls.", "Bats."));
}

Test(revision, an_error_needs_a_survey_and_leaves_the_story_as_it_was) {
    static const char *const slips[] = {"<<jump Nowhere>>",     "<<set $oil = \"much\">>",
                                        "<<set $rich = true>>", "<<declare $oil = 1>>",
                                        "Again. #line:hello",   "<<Show sky none.png>>",
                                        "<<If $rich>>",         "{$unheard}",
                                        "{roll() and true}",    "===\ntitle: Start\n---"};
    for (size_t i = 0; i < BT_COUNT(slips); i++)
        cr_expect_not(takes(WOOD, "Owls. #line:owls", slips[i]), "%s", slips[i]);
}

Test(revision, so_does_a_change_that_other_files_may_feel) {
    cr_expect_not(takes(LAKE, "title: Lake", "title: Pond"));
    cr_expect_not(takes(MAIN, "$oil = 3", "$oil = \"lamp\""));
    cr_expect_not(takes(MAIN, "<<declare $oil = 3>>\n", ""));
    cr_expect_not(takes(WOOD, "dusk", "dawn"));
    cr_expect_not(
        takes(LAKE, "title: Boat", "title: Wood\nwhen: always\n---\nA.\n===\ntitle: Boat"));
    cr_expect_not(takes(TERMS, "> 2", "> 1"));
    cr_expect_not(takes(LAKE, "Bye.", "{has_any_content(\"Wood\")}"));
}

static bool takes_file(const char *path, const char *text) {
    served *s = serve(originals);
    edit(s, path, text);
    bool taken = bt_edition_revise(&s->edition, &s->survey);
    stop(s);
    return taken;
}

Test(revision, a_sound_scene_and_a_picture_are_taken_alone_and_other_files_are_not) {
    cr_expect(
        takes_file("scenes/b.json", "{\"objects\": [{\"type\": \"text\", \"text\": \"{$oil}\"}]}"));
    cr_expect(takes_file("sky.png", "another"));
    cr_expect_not(takes_file("scenes/b.json", "{\"dialogue\": \"Nowhere\"}"));
    cr_expect_not(takes_file("scenes/b.json", "{\"objects\": [{\"type\": \"txet\"}]}"));
    cr_expect_not(takes_file("scenes/b.json", "{\"objects\": 1}"));
    cr_expect_not(takes_file("scenes/b.json", "{"));
    cr_expect_not(takes_file("scenes/c.json", "{}"));
    cr_expect_not(takes_file("project.json", "{\"start\": \"b\"}"));
    cr_expect_not(takes_file("fr.csv", "id,text\n"));
}

Test(revision, an_error_that_the_author_lives_with_is_no_news_but_its_mending_is) {
    char *flawed = replaced(originals[LAKE], "Bye.", "<<Show sky none.png>>\nBye.");
    char *reworded = replaced(flawed, "Still", "\nDark");
    served *s = serve((const char *[]){originals[MAIN], flawed, originals[WOOD], originals[TERMS]});
    edit(s, paths[LAKE], reworded);
    cr_expect(bt_edition_revise(&s->edition, &s->survey));
    edit(s, paths[LAKE], originals[LAKE]);
    cr_expect_not(bt_edition_revise(&s->edition, &s->survey));
    stop(s);
    free(flawed);
    free(reworded);
}

static const char *some_line(const char *text, uint32_t *seed) {
    const char *at = text + draw(seed, (uint32_t)strlen(text));
    while (at > text && at[-1] != '\n') at--;
    return at;
}

/* Puts a line of any file before one of its own, or in its place. The caller frees it. */
static char *with_a_slip(const char *text, uint32_t *seed) {
    const char *at = some_line(text, seed), *other = some_line(originals[draw(seed, FILES)], seed);
    uint32_t kind = draw(seed, 3);
    int added = kind == 0 ? 0 : (int)strcspn(other, "\n") + 1;
    size_t removed = kind == 1 ? 0 : strcspn(at, "\n") + 1;
    return bt_format("%.*s%.*s%s", (int)(at - text), text, added, other, at + removed);
}

/* Edits until one is refused. Returns how many stories were compared. */
static unsigned edit_at_random(uint32_t seed) {
    served *s = serve(originals);
    char *texts[FILES];
    unsigned compared = 0;
    for (int i = 0; i < FILES; i++) texts[i] = bt_copy(originals[i]);
    for (int round = 0; round < 4; round++) {
        uint32_t file = draw(&seed, TERMS);
        char *text = with_a_slip(texts[file], &seed);
        free(texts[file]);
        edit(s, paths[file], texts[file] = text);
        if (!bt_edition_revise(&s->edition, &s->survey)) break;
        compared += expect_story(s, (const char *const *)texts);
    }
    for (int i = 0; i < FILES; i++) free(texts[i]);
    stop(s);
    return compared;
}

Test(revision, random_edits_give_the_story_that_a_new_survey_does) {
    const char *asked = getenv("BUTAI_SEEDS");
    unsigned long seeds = asked ? strtoul(asked, NULL, 10) : 300, compared = 0;
    for (uint32_t seed = 0; seed < seeds; seed++) compared += edit_at_random(seed * 2654435761U);
    cr_expect_gt(compared, seeds / 8);
}
