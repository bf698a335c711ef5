#include "play.h"

#include "support/wire_text.h"
#include "yarn/walk.h"

#include <string.h>

static void expect_actions(bt_walk *walk, const char *expected) {
    bt_text all = {0};
    bt_text_add(&all, "", 0);
    BT_EACH (i, *walk) {
        bt_actions actions = bt_literal_actions(walk->at[i]);
        BT_EACH (j, actions) bt_text_format(&all, "%s ", actions.at[j].arguments.at->text);
        if (walk->at[i]->target) bt_text_format(&all, ">%s ", walk->at[i]->target);
        bt_actions_free(&actions);
    }
    cr_expect_str_eq(all.at, expected);
    BT_FREE(all);
    BT_FREE(*walk);
}

static const char story[] = START(
    "[Show(a)] Hi\n-> x\n  <<Show b>>\n  <<jump B>>\n-> y <<if false>>\n  <<Show c>>\n<<Show {1}>>")
    NODE("B", "[Show({2})][Show(d)]\n<<stop>>\n<<Show e>>");

Test(walk, a_node_gives_its_literal_actions_and_its_jumps) {
    game *g = game_new(story);
    bt_walk walk = {0};
    bt_walk_title(g->program, bt_program_title(g->program, "Start", &g->error), &walk);
    expect_actions(&walk, "a b >B c ");
    game_free(g);
}

Test(walk, ahead_is_only_what_can_still_be_reached) {
    game *g = game_new(story);
    bt_walk walk = {0};
    bt_walk_ahead(g->machine, 1, &walk);
    expect_actions(&walk, "a ");
    free(play(g, 2, 0));
    bt_walk_ahead(g->machine, 100, &walk);
    expect_actions(&walk, "b >B d ");
    game_free(g);
}

Test(command, keeps_each_value_whole_and_knows_its_line) {
    game *g = game_new(START("<<Say {\"a, \\\"b\\\" (c\"} {\"\"} \"x {1}\">>"));
    cr_expect_str_eq(next(g), "<Say a, \"b\" (c  \"x 1\">");
    bt_line line;
    cr_assert(bt_render(g->machine->now.cues.at, &g->locale, &line));
    bt_json *words = bt_action_words(&line.spans.at->action);
    char *action = cJSON_PrintUnformatted(words);
    cJSON_Delete(words);
    cr_expect_str_eq(action, "[\"Say\",\"a, \\\"b\\\" (c\",\"\",\"x 1\"]");
    cr_expect_eq(g->machine->now.cues.at->statement->origin.line, 3);
    free(action);
    bt_line_free(&line);
    game_free(g);
}

Test(compiler, a_mangled_story_plays_or_is_refused_with_a_place) {
    static const char *const scraps[] = {"<<",
                                         ">>",
                                         "{",
                                         "}",
                                         "\"",
                                         "\\",
                                         "[",
                                         "]",
                                         "[b",
                                         "[/]",
                                         "(",
                                         ")",
                                         "#",
                                         "\n",
                                         "$x",
                                         ".A",
                                         " ",
                                         ":",
                                         "===\n",
                                         "---\n",
                                         "<<enum E>>\n",
                                         "<<case A>>\n",
                                         "<<endenum>>\n",
                                         "<<declare $x = ",
                                         "-> ",
                                         "=> ",
                                         "[A(",
                                         "[plural value=1 ",
                                         "when: ",
                                         " as E"};
    for (uint32_t seed = 1; seed <= 1500; seed++) {
        char *source = generate_story(seed % 20);
        for (uint32_t state = seed, edits = 1 + seed % 4; edits--;) {
            int at = (int)draw(&state, (uint32_t)strlen(source) - 8);
            const char *scrap = scraps[draw(&state, BT_COUNT(scraps))];
            char *edited = bt_format("%.*s%s%s", at, source, scrap, source + at + draw(&state, 4));
            free(source);
            source = edited;
        }
        bt_sources sources = {0};
        bt_json *functions = loose_json("['twice']");
        game *g = bt_alloc(sizeof *g);
        bt_sources_add(&sources, "a.yarn", (const uint8_t *)source, strlen(source));
        g->program = bt_compile(&sources, functions, NULL, &g->error);
        cr_assert(g->program || (g->error.line && g->error.column), "seed %u", seed);
        if (g->program) g->machine = bt_machine_new(g->program, seed);
        if (g->program && bt_machine_start(g->machine, "Start", &g->error)) free(play(g, 30, seed));
        game_free(g);
        cJSON_Delete(functions);
        bt_sources_free(&sources);
        free(source);
    }
}
