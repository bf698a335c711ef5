#include "check/channels.h"

#include "check/code.h"
#include "check/names.h"

static const char *const built_in[] = {"music", "sound", "voice", NULL};

void bt_channel_note(bt_survey *survey, const bt_spot *spot, const char *name, bool is_stopped) {
    if (bt_index_of(built_in, name) >= 0 || bt_code_has(survey, name)) return;
    BT_PUSH(survey->channel_uses,
            (bt_channel_use){{bt_survey_keep(survey, name), *spot}, is_stopped});
}

static void add_of_objects(const bt_json *json, bt_names *played) {
    if (json->valuestring && bt_equal(json->string, "channel"))
        bt_names_add(played, json->valuestring);
    BT_JSON_EACH (child, json) add_of_objects(child, played);
}

void bt_channels_check(bt_survey *survey) {
    bt_names usual = {0}, played = {0};
    for (const char *const *name = built_in; *name; name++) {
        bt_names_add(&usual, *name);
        bt_names_add(&played, *name);
    }
    BT_EACH (i, survey->definitions)
        if (survey->definitions.at[i]->json)
            add_of_objects(survey->definitions.at[i]->json, &played);
    BT_EACH (i, survey->channel_uses)
        if (!survey->channel_uses.at[i].is_stopped)
            bt_names_add(&played, survey->channel_uses.at[i].use.name);

    BT_EACH (i, survey->channel_uses) {
        const bt_use *use = &survey->channel_uses.at[i].use;
        const char *meant = bt_names_mistyped(&usual, use->name);
        if (meant) {
            bt_note(survey, BT_WARNING, &use->spot,
                    "'%s' is a channel of its own; did you mean '%s'?", use->name, meant);
        } else if (!survey->partial && !survey->plays_any_channel &&
                   !bt_names_folded(&played, use->name)) {
            bt_suggestion suggestion = bt_names_suggest(&played, use->name);
            bt_error error = {0};
            bt_fail(&error, BT_NOT_FOUND, "nothing plays on the channel '%s'", use->name);
            bt_error_mend(&error, &suggestion, "name the channel that Play had, such as music");
            bt_note_error(survey, BT_WARNING, &use->spot, &error);
        }
    }
    bt_names_free(&usual);
    bt_names_free(&played);
}
