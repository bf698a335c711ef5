/* A random story, and its string table.
 *
 * The nodes N0, N1... jump to each other, and detour to the node group Aside. Each has a line
 * before its jump, so that the story seldom goes round with nothing to read. Only the buttons of a
 * room lead to Spot. */
#include "sim/sim.h"

static void write_block(sim *self, unsigned depth, bool aside);

static void indent(sim *self, unsigned depth) {
    bt_text_format(&self->story, "%.*s", (int)depth * 2, "        ");
}

static const char *condition(sim *self) {
    return SIM_PICK(self, "$flag", "not $flag", "$n > 3", "dice(2) == 1", "visited(\"N1\")",
                    "luck($n) > 1", "$rich");
}

/* Its row in the table has the same actions, or has none and so borrows them, or is missing. */
static void write_words(sim *self) {
    const char *words =
        SIM_PICK(self, "Hi.", "Oh [b]no[/b]", "A [speed=0.5]{$n}[/speed]", "{$name}!", "{dice(9)}",
                 "{visited_count(\"N0\")}", "[plural value={$n} one=\"a\" other=\"%s\"/]",
                 "Lie: [wave]a[/wave][br/][ruby=b]c[/ruby]", "[icon=key.png/][size={$n}]a[/size]",
                 "[icon={$name}.png/][link={$name}]a[/link]");
    bt_text before = {0}, after = {0};
    bt_text_add(&before, "", 0);
    bt_text_add(&after, "", 0);
    if (sim_chance(self, 20)) sim_write_action(self, &before, SIM_IN_BUTTON);
    unsigned row = sim_draw(self, 3);
    while (sim_chance(self, 35)) sim_write_action(self, &after, row ? SIM_IN_LINE : SIM_IN_BUTTON);
    unsigned id = ++self->lines;
    bt_text_format(&self->story, "%s%u %s%s%s", before.at, id, words, after.at,
                   SIM_PICK(self, "", " So."));
    if (row == 0)
        bt_text_format(&self->table, "line:%u,\"%sEh%s bien\"\n", id, before.at, after.at);
    if (row == 1)
        bt_text_format(&self->table, "line:%u,Alors %u%s\n", id, id,
                       SIM_PICK(self, "", " : voici", "[icon=clef.png/]"));
    BT_FREE(before);
    BT_FREE(after);
}

static void write_line(sim *self, unsigned depth, const char *mark, bool conditional) {
    indent(self, depth);
    bt_text_format(&self->story, "%s", mark);
    write_words(self);
    if (conditional && sim_chance(self, 30))
        bt_text_format(&self->story, " <<once>>");
    else if (conditional && sim_chance(self, 30))
        bt_text_format(&self->story, " <<if %s>>", condition(self));
    if (bt_equal(mark, "Ai: "))
        bt_text_format(&self->story, "%s",
                       SIM_PICK(self, "", " #smile", " #calm #cap", " #-cap #odd"));
    if (!bt_equal(mark, "-> ") && sim_chance(self, 15)) bt_text_format(&self->story, " #extend");
    bt_text_format(&self->story, " #line:%u\n", self->lines);
}

static void write_statement(sim *self, unsigned depth, const char *statement) {
    indent(self, depth);
    bt_text_format(&self->story, "%s\n", statement);
}

static void write_actions(sim *self, unsigned depth) {
    indent(self, depth);
    sim_place place = sim_chance(self, 75) ? SIM_IN_COMMAND : SIM_IN_LINE;
    sim_write_action(self, &self->story, place);
    if (place == SIM_IN_LINE) sim_write_action(self, &self->story, place);
    bt_text_add_char(&self->story, '\n');
}

/* Options, or a line group. */
static void write_group(sim *self, unsigned depth, const char *mark, bool aside) {
    for (unsigned i = 0; i < 2; i++) {
        write_line(self, depth, mark, i == 0);
        if (sim_chance(self, 40)) write_block(self, depth + 1, aside);
    }
}

static void write_branch(sim *self, unsigned depth, bool aside) {
    bool once = sim_chance(self, 40);
    indent(self, depth);
    if (once)
        bt_text_format(&self->story, "<<once>>\n");
    else
        bt_text_format(&self->story, "<<if %s>>\n", condition(self));
    write_block(self, depth + 1, aside);
    write_statement(self, depth, once ? "<<endonce>>" : "<<endif>>");
}

static void write_block(sim *self, unsigned depth, bool aside) {
    for (unsigned left = 1 + sim_draw(self, depth || aside ? 2 : 5); left--;) {
        unsigned kind = sim_draw(self, depth < 2 ? 16 : 11);
        if (self->has_rooms && sim_chance(self, aside ? 10 : 25))
            write_statement(self, depth, "<<Explore>>");
        else if (kind < 3)
            write_line(self, depth, SIM_PICK(self, "", "Mira: ", "Ai: ", "Kon: "), true);
        else if (kind < 8)
            write_actions(self, depth);
        else if (kind < 10 || (kind == 10 && aside))
            write_statement(self, depth,
                            SIM_PICK(self, "<<set $n += dice(3)>>", "<<set $n = luck($n)>>",
                                     "<<set $flag = not $flag>>", "<<set $plays += 1>>",
                                     "<<set $name = string(random_range(1, 99))>>"));
        else if (kind == 10)
            write_statement(self, depth, "<<detour Aside>>");
        else if (kind < 14)
            write_group(self, depth, kind < 13 ? "-> " : "=> ", aside);
        else
            write_branch(self, depth, aside);
    }
}

static bool names_a_node(const char *text) {
    for (; *text; text++)
        if (*text == 'N' && bt_is_digit(text[1])) return true;
    return false;
}

static void write_node(sim *self, unsigned number) {
    bt_text_format(&self->story, "title: N%u\n---\n", number);
    if (!number)
        bt_text_format(&self->story, "<<declare $n = 1>>\n<<declare $flag = false>>\n"
                                     "<<declare $name = \"Aki\">>\n<<declare $rich = $n > 5>>\n"
                                     "<<declare $plays = 0>>\n");
    uint32_t top = self->story.count;
    if (sim_chance(self, 20)) write_actions(self, 0);
    /* A loop of jumps is stopped after 10,000 actions, which would take most of a run's time. */
    if (names_a_node(self->story.at + top)) self->story.count = top;
    write_line(self, 0, "", false);
    if (sim_chance(self, 40)) write_statement(self, 0, "<<set $plays += 1>>");
    write_block(self, 0, false);
    if (sim_chance(self, 90))
        bt_text_format(&self->story, "<<jump N%u>>\n",
                       (number + 1 + sim_draw(self, 2)) % SIM_NODES);
    bt_text_format(&self->story, "===\n");
}

void sim_write_story(sim *self) {
    bt_text_format(&self->table, "id,text\ntext:Who,Qui\ntext:Aki,Automne\n");
    for (unsigned i = 0; i < SIM_NODES; i++) write_node(self, i);
    bt_text_format(&self->story, "title: Spot\n---\n");
    write_line(self, 0, "", false);
    write_block(self, 0, true);
    bt_text_format(&self->story, "%s===\n",
                   SIM_PICK(self, "", "", "", "<<Resume>>\n", "<<jump N1>>\n"));
    for (unsigned i = 0; i < 2; i++) {
        bt_text_format(&self->story, "title: Aside\nwhen: %s\n---\n",
                       i ? SIM_PICK(self, "once", "always", "$flag") : "always");
        write_block(self, 0, true);
        bt_text_format(&self->story, "===\n");
    }
}
