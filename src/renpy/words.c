#include "renpy/words.h"

#include "renpy/tables.h"
#include "renpy/theme.h"
#include "renpy/transitions.h"
#include "renpy/values.h"

#include <string.h>

rpy_pose rpy_words_pose(const rpy_game *game) {
    rpy_pose pose = rpy_default_pose(game);
    pose.of[RPY_YPOS] = game->size[1] / 2;
    pose.of[RPY_YANCHOR] = 0.5;
    return pose;
}

/* The rules for the tags that a text begins with. Sets `*fault` if any other is not their end. */
static const char *rules_of_tags(rpy_game *game, const char *text, const char **fault) {
    const char *rules = "", *end;
    for (; *text == '{' && (end = strchr(text, '}')); text = end + 1) {
        const char *rule =
            rpy_rule_of_tag(game, rpy_print(game, "%.*s", (int)(end - text - 1), text + 1));
        if (!rule) break;
        rules = rpy_print(game, "%s  %s;\n", rules, rule);
    }
    text += strcspn(text, "{");
    while (bt_starts_with(text, "{/") && strchr(text, '}')) text = strchr(text, '}') + 1;
    if (*text) *fault = "a text that is shown has one style";
    return rules;
}

static const char *rule_of_place(rpy_game *game, const double *of) {
    const char *moves[2];
    bool is_moved = false;
    for (int axis = 0; axis < 2; axis++) {
        double pixels = of[RPY_XPOS + axis] + of[RPY_XOFFSET + axis] - game->size[axis] / 2;
        double share = 100 * (0.5 - of[RPY_XANCHOR + axis]);
        is_moved |= pixels != 0 || share != 0;
        moves[axis] =
            rpy_print(game, "calc(%spx + %s%%)", rpy_number(game, pixels), rpy_number(game, share));
    }
    return is_moved ? rpy_print(game, "  transform: translate(%s, %s);\n", moves[0], moves[1]) : "";
}

static const char *class_for(rpy_game *game, const char *rules) {
    const char *name = *rules ? bt_table_get(&game->draft.keys, rules) : "";
    if (name) return name;
    name = rpy_unique(&game->draft.arena, &game->draft.names, "words");
    bt_table_set(&game->draft.keys, rules, (void *)name);
    bt_text_format(&game->draft.stage_rules, "\n.%s {\n%s}\n", name, rules);
    return name;
}

static const char *set(rpy_writer *self, const char *name, const char *text) {
    rpy_variable *variable = rpy_variable_named(self->game, name);
    rpy_give_type(self->game, variable, RPY_TEXT);
    rpy_write(self, "<<set %s = %s>>", variable->name,
              rpy_value_of(self->game, &(rpy_expr){RPY_STRING, .text = text}).yarn);
    return variable->name;
}

const char *rpy_show_words(rpy_writer *self, const char *text, const rpy_motion *motion) {
    rpy_game *game = self->game;
    const char *fault = motion->fault, *words = rpy_labelling(game, text, &fault);
    rpy_pose pose = rpy_pose_at(motion, motion->length);
    if (strchr(words, '{')) fault = "a text that is shown has no values";
    if (motion->segments.count || pose.of[RPY_ZOOM] != 1 || pose.of[RPY_ROTATE] != 0)
        fault = "a text that is shown stands still, at its own size";
    const char *rules = rules_of_tags(game, text, &fault);
    const char *class =
        class_for(game, rpy_print(game, "%s%s", rules, rule_of_place(game, pose.of)));

    bt_json *keys = cJSON_CreateObject();
    rpy_set_text(keys, "type", "text");
    rpy_set_text(keys, "text", rpy_print(game, "{%s}", set(self, "shown text", words)));
    if (*class || bt_table_get(&game->variables.by_name, "shown class"))
        rpy_set_text(bt_json_set(keys, "bind", cJSON_CreateObject()), "class",
                     rpy_print(game, "\"shown \" + %s", set(self, "shown class", class)));
    else
        rpy_set_text(keys, "class", "shown");
    bt_json_set(keys, "x", cJSON_CreateNumber(game->size[0] / 2));
    bt_json_set(keys, "y", cJSON_CreateNumber(game->size[1] / 2));
    bt_json_set(keys, "zIndex", cJSON_CreateNumber(1000));
    bt_json_set(keys, "anchor", cJSON_CreateDoubleArray((double[]){0.5, 0.5}, 2));
    rpy_direct(self,
               (rpy_change){RPY_CUTS, rpy_print(game, "Show %s", rpy_prop(game, "text", keys))});
    return fault;
}
