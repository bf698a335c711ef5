/* Writes a random action. It knows the types of parameters, and no built-in action by name. */
#include "sim/sim.h"

/* One that is not repeatable takes the story somewhere else, so too many would leave none to read.
 */
void sim_favour_actions(sim *self) {
    for (bt_action_code code = 0; code < BT_ACTIONS; code++) {
        bt_manner manner = bt_declaration_of(code)->manner;
        self->favoured[code] = sim_chance(self, manner == BT_ONCE || manner == BT_LEAVES ? 25 : 55);
    }
}

static const char *word_for(sim *self, const bt_parameter *parameter) {
    unsigned count = 1;
    while (parameter->words[count]) count++;
    return parameter->words[sim_draw(self, count)];
}

static const char *value_for(sim *self, const bt_parameter *parameter, sim_place place) {
    switch (parameter->type) {
    case BT_TAKES_NUMBER:
        return place != SIM_IN_BUTTON && sim_chance(self, 25)
                   ? "{$n}"
                   : SIM_PICK(self, "0", "40", "-7.5", "300");
    case BT_TAKES_POSITIVE: return SIM_PICK(self, "1", "2", "0.5");
    case BT_TAKES_NON_NEGATIVE: return SIM_PICK(self, "0", "1", "2.5");
    case BT_TAKES_FRACTION: return SIM_PICK(self, "0", "0.4", "1");
    case BT_TAKES_FLAG: return SIM_PICK(self, "true", "true", "false");
    case BT_TAKES_EASING: return SIM_PICK(self, "linear", "easeOutBack", "easeInElastic");
    case BT_TAKES_TRANSITION: return SIM_PICK(self, "fade", "wipe", "wipe", "white", "mask:3.png");
    case BT_TAKES_ANIMATION: return SIM_PICK(self, "hop", "breathe", "bob", "bob", "none", "hpo");
    case BT_TAKES_PLACE: return SIM_PICK(self, "left", "farright", "offleft", "offright", "door");
    case BT_TAKES_X_OR_PLACE: return SIM_PICK(self, "0", "40", "300", "left", "offright", "door");
    case BT_TAKES_DURATION: return SIM_PICK(self, "0", "60ms", "200ms", "0.5s");
    case BT_TAKES_WORD: return word_for(self, parameter);
    case BT_TAKES_OBJECT:
        return SIM_PICK(self, "o0", "o1", "o2", "o3", "kept", "inset", "mira", "kon", "ai", "ai",
                        "camera");
    case BT_TAKES_SPRITE:
        return SIM_PICK(self, "mira", "mira", "kon", "ai", "ai", "AI", "o0", "o1");
    case BT_TAKES_LOOK:
        return SIM_PICK(self, "0.png", "1.png", "4.png", "smile", "smile", "coat", "cap", "-cap");
    case BT_TAKES_BACKDROP:
        return SIM_PICK(self, "1.png", "2.png", "red", "navy", "3", "0.webm", "1.webm|1.mp4");
    case BT_TAKES_VIDEOS: return SIM_PICK(self, "0.webm", "2.mp4", "1.webm|1.mp4");
    case BT_TAKES_CAPTIONS: return SIM_PICK(self, "0.vtt", "1.vtt");
    case BT_TAKES_SOUNDS: return SIM_PICK(self, "0.mp3", "1.mp3", "2.mp3", "2.ogg|2.mp3");
    case BT_TAKES_CHANNEL:
        return SIM_PICK(self, "music", "music", "sound", "voice", "rain", "rain");
    case BT_TAKES_SCENE_NAME:
    case BT_TAKES_HELD_SCENE: return SIM_PICK(self, "s3", "s4");
    case BT_TAKES_SCENE: return SIM_PICK(self, "s1", "s2");
    case BT_TAKES_NEXT_SCENE: return SIM_PICK(self, "s0", "s1", "s1", "s2");
    case BT_TAKES_NODE: return SIM_PICK(self, "N0", "N1", "N2");
    case BT_TAKES_VARIABLE: return SIM_PICK(self, "$name", "$n");
    case BT_TAKES_EXPRESSION: return SIM_PICK(self, "$n + 1", "luck($n)", "$name");
    case BT_TAKES_PROMPT: return SIM_PICK(self, "Who", "Which");
    case BT_TAKES_PAGE: return SIM_PICK(self, "save", "load", "history");
    case BT_TAKES_SLOT: return SIM_PICK(self, "a", "b");
    }
    REQUIRE(false, "the simulator has no value for a parameter such as '%s'", parameter->name);
}

/* Some in order, and the rest by name, from the last. */
static void write_arguments(sim *self, bt_text *text, const bt_parameter *parameters,
                            sim_place place, const char *gap) {
    const bt_parameter *next = parameters, *end = parameters;
    const char *before = "";
    while (end->name) end++;
    for (; next < end && !next->by_name && sim_chance(self, next->optional ? 50 : 85); next++) {
        bt_text_format(text, "%s%s", before, value_for(self, next, place));
        before = gap;
    }
    while (end > next) {
        end--;
        if (end->optional && sim_chance(self, end->by_name ? 75 : 60)) continue;
        bt_text_format(text, "%s%s=%s", before, end->name, value_for(self, end, place));
        before = gap;
    }
}

static const bt_declaration *draw_declaration(sim *self) {
    static const bt_parameter level[] = {{.name = "level", .type = BT_TAKES_SCENE}, {0}},
                              none[] = {{0}};
    static const bt_declaration own[] = {{"Level", BT_ONCE, level}, {"Stock", BT_ONCE, none}};
    if (sim_chance(self, 15)) return &own[sim_draw(self, BT_COUNT(own))];
    bt_action_code code = sim_draw(self, BT_ACTIONS);
    for (int tries = 8; tries-- && !self->favoured[code];) code = sim_draw(self, BT_ACTIONS);
    return bt_declaration_of(code);
}

void sim_write_action(sim *self, bt_text *text, sim_place place) {
    const bt_declaration *action = draw_declaration(self);
    bool command = place == SIM_IN_COMMAND, spaced = command && sim_chance(self, 70);
    bt_text_format(text, "%s%s%s", command ? "<<" : "[", action->name, spaced ? " " : "(");
    write_arguments(self, text, action->parameters, place, spaced ? " " : ", ");
    bt_text_format(text, "%s%s", spaced ? "" : ")", command ? ">>" : "]");
}
