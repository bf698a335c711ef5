#include "check/cast.h"

#include "base/suggest.h"
#include "check/definitions.h"
#include "check/story_notes.h"
#include "player/direction/cast.h"

#include <string.h>

static void check_groups(bt_survey *survey, const bt_json *character) {
    BT_JSON_EACH (group, bt_json_get(character, "looks")) {
        bt_spot spot = bt_definition_spot(survey->project, group);
        if (!group->child)
            bt_note(survey, BT_ERROR, &spot, "the group '%s' has no words; give it one",
                    group->string);
        BT_JSON_EACH (word, group) {
            const bt_json *first = bt_look_group(character, word->valuestring);
            spot = bt_definition_spot(survey->project, word);
            if (first && first != group)
                bt_note(survey, BT_ERROR, &spot,
                        "'%s' is a word of both '%s' and '%s'; rename it in one of them",
                        word->valuestring, first->string, group->string);
        }
    }
}

static void refuse_group(bt_survey *survey, const bt_spot *spot, const bt_json *looks,
                         const char *name) {
    bt_suggestion suggestion = {.wrong = name};
    BT_JSON_EACH (group, looks) bt_suggest(&suggestion, group->string);
    bt_error error = {0};
    bt_fail(&error, BT_INVALID, "no group '%s'", name);
    bt_error_mend(&error, &suggestion, "between the braces, name one of the character's 'looks'");
    bt_note_error(survey, BT_ERROR, spot, &error);
}

/* With no `looks`, only {} is special. */
static void check_pattern(bt_survey *survey, const bt_json *character, const bt_json *pattern) {
    const bt_json *looks = bt_json_get(character, "looks");
    const char *path = pattern->valuestring;
    bt_spot spot = bt_definition_spot(survey->project, pattern);
    bool is_plain = !strstr(path, "{}");
    for (const char *open = path; looks && (open = strchr(open, '{')) && strchr(open, '}');
         open++) {
        char *name = bt_copy_span(open + 1, strcspn(open + 1, "}"));
        if (!bt_json_get(looks, name)) refuse_group(survey, &spot, looks, name);
        free(name);
        is_plain = false;
    }
    if (is_plain) bt_definition_check_path(survey, survey->project, pattern, BT_MEDIA_IMAGE);
}

/* Such as "{$name}", which has no words to translate. */
static bool is_only_a_value(const char *name) {
    const char *close = strchr(name, '}');
    return bt_starts_with(name, "{$") && close && !close[1];
}

void bt_cast_check(bt_survey *survey) {
    BT_JSON_EACH (character, bt_json_get(survey->project->json, "characters")) {
        bt_spot spot = bt_definition_spot(survey->project, character);
        bt_table_set(&survey->object_ids, character->string, character);
        const char *name = bt_json_text(character, "name");
        if (name && !is_only_a_value(name)) bt_survey_label(survey, name, spot);
        check_groups(survey, character);
        const bt_json *image = bt_pattern_first(character, "image");
        const bt_json *side = bt_pattern_first(character, "side");
        if (bt_json_get(character, "looks") && !image && !side)
            bt_note(survey, BT_ERROR, &spot, "'%s' has 'looks' and no 'image'; add its layers",
                    character->string);
        for (; image; image = bt_pattern_next(image)) check_pattern(survey, character, image);
        for (; side; side = bt_pattern_next(side)) check_pattern(survey, character, side);
    }
}

static void check_variable(bt_survey *survey, const bt_spot *spot, const char *name) {
    bt_error error = {0};
    const bt_variable *variable = bt_story_variable(survey, name, &error);
    if (!variable)
        bt_note_error(survey, BT_ERROR, spot, &error);
    else if (variable->smart)
        bt_note(survey, BT_ERROR, spot,
                "a name cannot hold the smart variable %s; <<set>> another to its value", name);
}

void bt_cast_check_names(bt_survey *survey) {
    BT_JSON_EACH (character, bt_json_get(survey->project->json, "characters")) {
        const bt_json *name = bt_json_get(character, "name");
        for (const char *at = cJSON_GetStringValue(name); at && (at = strchr(at, '{')); at++) {
            bt_spot spot = bt_definition_spot(survey->project, name);
            char *variable = bt_name_variable(at);
            if (variable)
                check_variable(survey, &spot, variable);
            else
                bt_note(
                    survey, BT_WARNING, &spot,
                    "these braces are shown as they are; put one variable in them, as in {$name}");
            free(variable);
        }
    }
}
