#include "invention.h"

#include "base/table.h"

#include <string.h>

/* Nodes N0 and on are jumped to. The last few are detoured to, from those before them. */
enum { MAIN_NODES = 3, NODES = 5 };

typedef struct {
    uint32_t random;
    bt_text *text;
    uint32_t node, serial;
    bool has_rooms;
} writer;

static uint32_t roll(writer *w, uint32_t count) {
    w->random = w->random * 1664525 + 1013904223;
    return (w->random >> 12) % count;
}

#define PICK(w, ...)                                                                               \
    ((const char *[]){__VA_ARGS__}[roll(w, BT_COUNT(((const char *[]){__VA_ARGS__})))])

static const char *flag(writer *w) {
    return PICK(w, "$a", "$b", "$c");
}

static const char *plain_condition(writer *w) {
    return PICK(w, "$a", "$b", "$c", "not $a", "not $b", "$n == 1", "$n > 1", "$a and $b",
                "$either", "$b or $n == 2");
}

static const char *condition(writer *w) {
    if (roll(w, 3)) return plain_condition(w);
    return PICK(w, "visited(\"N1\")", "not visited(\"N3\")", "visited_count(\"N0\") == 2",
                "dice(2) == 1", "$n + dice(2) > 3", "$to == \"N2\"",
                "$a and $b and not $c and $n == 0 and $to == \"N1\"");
}

#define WRITE(w, depth, format, ...)                                                               \
    bt_text_format((w)->text, "%.*s" format "\n", 2 * (depth), "        ", __VA_ARGS__)

static void write_block(writer *w, int depth, uint32_t length);

static void write_options(writer *w, int depth) {
    for (uint32_t count = 1 + roll(w, 3); count--;) {
        uint32_t name = roll(w, 8) ? ++w->serial : 0, kind = roll(w, 5);
        if (kind < 2)
            WRITE(w, depth, "-> Option %u <<if %s>>", name, condition(w));
        else
            WRITE(w, depth, "-> Option %u%s", name, kind == 2 ? " <<once>>" : "");
        write_block(w, depth + 1, 1 + roll(w, 2));
    }
    WRITE(w, depth, "Line %u", ++w->serial);
}

static void write_clauses(writer *w, int depth) {
    bool once = !roll(w, 4);
    if (once)
        WRITE(w, depth, "%s", "<<once>>");
    else
        WRITE(w, depth, "<<if %s>>", condition(w));
    write_block(w, depth + 1, 1 + roll(w, 2));
    if (roll(w, 2)) {
        WRITE(w, depth, "%s", "<<else>>");
        write_block(w, depth + 1, 1);
    }
    WRITE(w, depth, "<<end%s>>", once ? "once" : "if");
}

static void write_change(writer *w, int depth) {
    const char *name = flag(w);
    if (roll(w, 2))
        WRITE(w, depth, "<<set %s = %s>>", name, PICK(w, "true", "true", "false", "$a", "not $c"));
    else
        WRITE(w, depth, "<<set %s>>",
              PICK(w, "$n = ($n + 1) % 3", "$n = dice(3) - 1", "$to = \"N2\"", "$to = \"Nowhere\"",
                   "$shown += 1"));
}

static void write_command(writer *w, int depth) {
    bool may_wait = w->has_rooms && w->node < MAIN_NODES;
    if (w->has_rooms && roll(w, 2))
        WRITE(w, depth, "<<%s>>", may_wait ? "Explore" : "Resume");
    else
        WRITE(w, depth, "<<%s>>",
              PICK(w, "Show ghost g.png", "Show ghost g.png", "Move ghost 1 1", "SwitchScene b"));
}

static void write_departure(writer *w, int depth) {
    uint32_t next = w->node < MAIN_NODES ? MAIN_NODES + roll(w, NODES - MAIN_NODES) : w->node + 1;
    if (next < NODES && roll(w, 2))
        WRITE(w, depth, "<<detour N%u>>", next);
    else if (roll(w, 3))
        WRITE(w, depth, "<<jump N%u>>", roll(w, MAIN_NODES));
    else
        WRITE(w, depth, "<<%s>>", PICK(w, "jump {$to}", "stop", "return"));
}

static void write_block(writer *w, int depth, uint32_t length) {
    while (length--) {
        uint32_t kind = roll(w, depth == 0 ? 16 : depth == 1 ? 12 : 9);
        if (kind < 2) {
            WRITE(w, depth, "Line %u, shown {$shown}", ++w->serial);
        } else if (kind < 6) {
            write_change(w, depth);
        } else if (kind < 7) {
            write_command(w, depth);
        } else if (kind < 9) {
            write_departure(w, depth);
        } else if (kind < 11) {
            write_clauses(w, depth);
        } else if (kind == 15) {
            WRITE(w, depth, "=> G%u <<if true>>", ++w->serial);
            write_block(w, depth + 1, 1);
            WRITE(w, depth, "=> G%u", ++w->serial);
            WRITE(w, depth, "Line %u", ++w->serial);
        } else {
            write_options(w, depth);
        }
    }
}

static void write_story(writer *w) {
    for (w->node = 0; w->node < NODES; w->node++) {
        bt_text_format(w->text, "title: N%u\n---\nN%u begins.\n", w->node, w->node);
        if (!w->node)
            bt_text_format(w->text, "<<declare $a = false>>\n<<declare $b = false>>\n"
                                    "<<declare $c = false>>\n<<declare $n = 0>>\n"
                                    "<<declare $to = \"N1\">>\n<<declare $shown = 0>>\n"
                                    "<<declare $either = $a or $c>>\n");
        bool is_main = w->node < MAIN_NODES;
        if (is_main && w->has_rooms && roll(w, 2)) WRITE(w, 0, "%s", "<<Explore>>");
        if (is_main && roll(w, 2)) write_options(w, 0);
        write_block(w, 0, 1 + roll(w, 2));
        if (w->node + 1 < MAIN_NODES) WRITE(w, 0, "<<jump N%u>>", w->node + 1);
        bt_text_format(w->text, "===\n");
    }
}

static void write_button(writer *w, const char *action) {
    bt_text_format(w->text, ",{\"type\":\"button\",\"text\":\"Button %u\",\"action\":\"%s\"",
                   roll(w, 4) ? ++w->serial : 0, action);
    uint32_t kind = roll(w, 3);
    if (kind == 0) bt_text_format(w->text, ",\"if\":\"%s\"", plain_condition(w));
    if (kind == 1) bt_text_format(w->text, ",\"bind\":{\"disabled\":\"%s\"}", plain_condition(w));
    bt_text_add_char(w->text, '}');
}

static void write_scene(writer *w, bool is_first, bool has_switch) {
    bt_text_format(w->text, "{%s\"objects\":[{}", is_first ? "\"dialogue\":\"N0\"," : "");
    if (w->has_rooms) {
        write_button(w, PICK(w, "[Detour(N3)]", "[Detour(N4)]"));
        write_button(w, PICK(w, "[Set($a, true)][Detour(N4)]", "[Set($n, dice(2))][Resume]"));
        write_button(w, "[Resume]");
    }
    if (has_switch && is_first) write_button(w, PICK(w, "[Set($c, not $c)]", "[Set($b, $n < 1)]"));
    bt_text_format(w->text, "]}");
}

void invent(invention *self, uint32_t seed) {
    *self = (invention){0};
    writer w = {.random = bt_hash((const char *)&seed, sizeof seed), .text = &self->yarn};
    w.has_rooms = roll(&w, 2);
    self->has_switch = !roll(&w, 4);
    write_story(&w);
    for (int i = 0; i < 2; i++) {
        w.text = &self->scenes[i];
        write_scene(&w, !i, self->has_switch);
    }
    const char *files[] = {"project.json",  "{\"start\":\"a\",\"story\":[\"main.yarn\"]}",
                           "main.yarn",     self->yarn.at,
                           "scenes/a.json", self->scenes[0].at,
                           "scenes/b.json", self->scenes[1].at,
                           "g.png",         ""};
    memcpy(self->files, files, sizeof files);
}

void invention_free(invention *self) {
    BT_FREE(self->yarn);
    BT_FREE(self->scenes[0]);
    BT_FREE(self->scenes[1]);
}
