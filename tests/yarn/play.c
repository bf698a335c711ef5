#include "play.h"

#include "support/wire_text.h"

#include <string.h>

game *game_new(const char *source) {
    game *g = bt_alloc(sizeof *g);
    bt_sources sources = {0};
    for (const char *at = source; *at; at += *at == '\f') {
        size_t length = strcspn(at, "\f");
        bt_sources_add(&sources, at == source ? "a.yarn" : "b.yarn", (const uint8_t *)at, length);
        at += length;
    }
    bt_json *functions = loose_json("['twice']");
    g->program = bt_compile(&sources, functions, NULL, &g->error);
    cr_assert(g->program, "%s\n%s", g->error.message, source);
    cJSON_Delete(functions);
    bt_sources_free(&sources);
    g->machine = bt_machine_new(g->program, 7);
    bt_machine_start(g->machine, "Start", &g->error);
    return g;
}

void game_free(game *g) {
    bt_machine_free(g->machine);
    bt_program_free(g->program);
    bt_locale_free(&g->locale);
    bt_error_clear(&g->error);
    bt_error_clear(&g->warning);
    BT_FREE(g->said);
    free(g);
}

static void say(game *g, const bt_cue *cue) {
    bt_line line;
    while (!bt_render(cue, &g->locale, &line))
        bt_locale_answer(&g->locale, g->locale.question.number == 1 ? "one" : "other");
    if (line.speaker) bt_text_format(&g->said, "%s|", line.speaker);
    bt_text_format(&g->said, cue->enabled ? "%s" : "(%s)", line.text.at);
    bt_line_free(&line);
}

const char *shown(game *g) {
    static const char *const opens[] = {"end", "", "[", "<"}, *const closes[] = {"", "", "]", ">"};
    const bt_moment *now = &g->machine->now;
    g->said.count = 0;
    bt_text_format(&g->said, "%s", opens[now->stop]);
    BT_EACH (i, now->cues) {
        if (i) bt_text_add_char(&g->said, ',');
        say(g, &now->cues.at[i]);
    }
    bt_text_format(&g->said, "%s", closes[now->stop]);
    return g->said.at;
}

const char *next(game *g) {
    bt_stop stop = bt_machine_next(g->machine, &g->error);
    while (stop == BT_STOP_CALL) {
        bt_value answer = bt_number(bt_machine_call(g->machine).arguments->number * 2);
        stop = bt_machine_answer(g->machine, &answer, &g->error);
    }
    if (stop != BT_STOP_ERROR) return shown(g);
    g->said.count = 0;
    bt_text_format(&g->said, "error: %s", g->error.message);
    return g->said.at;
}

uint32_t draw(uint32_t *seed, uint32_t bound) {
    *seed = *seed * 1664525 + 1013904223;
    return (*seed >> 12) % bound;
}

char *play(game *g, int count, uint32_t seed) {
    bt_text all = {0};
    bt_text_add(&all, "", 0);
    const bt_moment *now = &g->machine->now;
    while (count--) {
        if (now->stop == BT_STOP_OPTIONS) {
            uint32_t index = seed ? draw(&seed, now->cues.count) : 0;
            while (!now->cues.at[index].enabled) index = (index + 1) % now->cues.count;
            cr_assert(bt_machine_choose(g->machine, index, &g->error));
        }
        bt_text_format(&all, all.count ? " %s" : "%s", next(g));
        if (now->stop == BT_STOP_END) break;
    }
    return all.at;
}

void expect_rest(game *g, const char *expected) {
    char *rest = play(g, 100, 0);
    cr_expect_str_eq(rest, expected);
    free(rest);
    game_free(g);
}

bt_json *save(const game *g) {
    bt_wire wire = {0};
    uint32_t begun = bt_send_begin(&wire, 0);
    bt_machine_save(g->machine, &wire);
    bt_send_end(&wire, begun);
    bt_json *arguments = wire_arguments(bt_wire_take(&wire));
    char *text = cJSON_PrintUnformatted(arguments->child);
    bt_json *saved = cJSON_Parse(text);
    free(text);
    cJSON_Delete(arguments);
    bt_wire_free(&wire);
    return saved;
}

game *reopen(const game *from, const char *source) {
    game *g = game_new(source);
    bt_json *saved = save(from);
    cr_assert(bt_machine_load(g->machine, saved, &g->warning, &g->error), "%s", g->error.message);
    cJSON_Delete(saved);
    return g;
}

static void generate_block(bt_text *text, uint32_t *seed, int depth, uint32_t node) {
    static const char *const simple[] = {"Mira: line %u of {$n}",
                                         "Rolled {dice(%u + 1)} {$s}",
                                         "...",
                                         "...",
                                         "Yes.",
                                         "Only once %u <<once>>",
                                         "<<set $n += dice(3)>>",
                                         "<<set $s = string($n %% %u)>>",
                                         "<<act %u {twice($n)}>>",
                                         "Seen {visited_count(\"N3\")} {$big} %u",
                                         "<<detour Group>>"};
    const char *indent = depth == 0 ? "" : depth == 1 ? "    " : "        ";
    for (uint32_t count = 2 + draw(seed, depth ? 2 : 6); count--;) {
        uint32_t kind = draw(seed, BT_COUNT(simple) + (depth < 2 ? 6 : 1)),
                 name = draw(seed, 100000) + 1;
        bt_text_format(text, "%s", indent);
        if (kind < BT_COUNT(simple)) {
            bt_text_format(text, simple[kind], name);
        } else if ((kind -= BT_COUNT(simple)) == 0) {
            bt_text_format(text, node < 3 ? "<<detour N%u>>" : "Deep %u", node + 1);
        } else if (kind < 3) {
            bt_text_format(text, kind == 1 ? "<<if twice($n) %% 3 == 0>>\n" : "<<once>>\n");
            generate_block(text, seed, depth + 1, node);
            bt_text_format(text, "%s<<else>>\n", indent);
            generate_block(text, seed, depth + 1, node);
            bt_text_format(text, "%s<<end%s>>", indent, kind == 1 ? "if" : "once");
        } else {
            const char *arrow = kind == 3 ? "=>" : "->";
            bt_text_format(text, "%s First %u {dice(9)} <<once>>\n", arrow, name);
            generate_block(text, seed, depth + 1, node);
            bt_text_format(text, "%s%s Second %u <<if random() < 0.7>>\n%s%s Third %u\n", indent,
                           arrow, name, indent, arrow, name);
            generate_block(text, seed, depth + 1, node);
        }
        bt_text_add_char(text, '\n');
    }
}

char *generate_story(uint32_t seed) {
    bt_text text = {0};
    bt_text_format(
        &text, "%s",
        START("<<declare $n = 0>>\n<<declare $big = twice($n) > 20>>\n<<set $s = "
              "\"\">>\nAgain\n<<detour N0>>\n<<jump Start>>") "title: Group\nwhen: "
                                                              "once\n---\nWelcome\n===\ntitle: "
                                                              "Group\nwhen: $big\n---\nLarge\n===\n"
                                                              "title: Group\nwhen: "
                                                              "always\n---\nPlain\n===\n");
    for (uint32_t node = 0; node < 4; node++) {
        bt_text_format(&text, "title: N%u\n---\n", node);
        generate_block(&text, &seed, 0, node);
        bt_text_format(&text, "===\n");
    }
    return text.at;
}
