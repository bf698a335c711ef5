#include "check/extras.h"

#include "check/code.h"
#include "check/definitions.h"
#include "check/expressions.h"
#include "file/path.h"
#include "player/lasting/persistent.h"
#include "player/screen/wanted.h"

static bt_spot spot_of(const bt_survey *survey, const bt_json *node) {
    return bt_definition_spot(survey->project, node);
}

/* Whether `met` has had this text, as it does from now on. */
static bool is_repeated(bt_table *met, const char *text) {
    bool repeated = bt_table_get(met, text);
    bt_table_set(met, text, met);
    return repeated;
}

static void check_persistent(bt_survey *survey, const bt_json *names) {
    bt_table met = {0};
    BT_JSON_EACH (item, names) {
        const char *name = item->valuestring;
        bt_spot spot = spot_of(survey, item);
        const bt_program *program = bt_expect_story(survey, &spot, "'persistent'");
        bt_error error = {0};
        if (!program) break;
        if (*name != '$')
            bt_note(survey, BT_ERROR, &spot, "a variable's name begins with $; write '$%s'", name);
        else if (!bt_persistent_find(program, name, &error))
            bt_note_error(survey, BT_ERROR, &spot, &error);
        else if (is_repeated(&met, name))
            bt_note(survey, BT_WARNING, &spot, "%s is listed already; remove one", name);
    }
    bt_table_free(&met);
}

/* Returns whether anything may show or play it. To list it here is not to use it. */
static bool check_file(bt_survey *survey, const bt_json *path, const char *what) {
    if (bt_is_remote(path->valuestring)) return true;
    bt_spot spot = spot_of(survey, path);
    bt_error error = {0};
    const bt_file *file = bt_folder_find(survey->folder, path->valuestring, what, &error);
    if (error.code) bt_note_error(survey, BT_ERROR, &spot, &error);
    return !file || file->named || survey->partial || survey->saves_any_file ||
           bt_code_quotes(survey, path->valuestring);
}

static void note_unreachable(bt_survey *survey, const bt_json *node, const char *verb) {
    bt_spot spot = spot_of(survey, node);
    bt_note(survey, BT_WARNING, &spot,
            "no scene or line %s this, so it stays locked; use it in one, or remove it here", verb);
}

static void check_pictures(bt_survey *survey, const bt_json *pictures) {
    bt_table met = {0};
    BT_JSON_EACH (path, pictures) {
        bt_spot spot = spot_of(survey, path);
        bt_media media = bt_path_media(path->valuestring);
        bool used = check_file(survey, path, "picture");
        if (media == BT_MEDIA_AUDIO || bt_path_is_video(path->valuestring))
            bt_note(survey, BT_ERROR, &spot, "'%s' is not a picture; remove it", path->valuestring);
        else if (is_repeated(&met, path->valuestring))
            bt_note(survey, BT_WARNING, &spot, "'%s' is listed already; remove one",
                    path->valuestring);
        else if (!used)
            note_unreachable(survey, path, "shows");
    }
    bt_table_free(&met);
}

static void check_words(bt_survey *survey, const bt_json *entry) {
    const bt_json *title = bt_json_get(entry, "title"), *text = bt_json_get(entry, "text");
    bt_spot spot = spot_of(survey, title);
    if (!*title->valuestring) bt_note(survey, BT_ERROR, &spot, "this has no title; give one");
    bt_survey_label(survey, title->valuestring, spot);
    if (text) bt_survey_label(survey, text->valuestring, spot_of(survey, text));
}

static void check_track(bt_survey *survey, const bt_json *track) {
    const bt_json *source = bt_json_get(track, "src");
    bool used = cJSON_IsString(source) && check_file(survey, source, "track");
    BT_JSON_EACH (path, source) used |= check_file(survey, path, "track");
    if (!used) note_unreachable(survey, source, "plays");
    check_words(survey, track);
}

static void check_achievements(bt_survey *survey, const bt_json *achievements) {
    bt_table met = {0};
    BT_JSON_EACH (achievement, achievements) {
        bt_spot title = spot_of(survey, bt_json_get(achievement, "title"));
        check_words(survey, achievement);
        if (is_repeated(&met, title.node->valuestring))
            bt_note(survey, BT_ERROR, &title,
                    "another achievement has this title, and they would be earned as one; change "
                    "it");
        bt_expression_check(survey, spot_of(survey, bt_json_get(achievement, "if")),
                            BT_WANTED_BY_IF);
    }
    bt_table_free(&met);
}

void bt_extras_check(bt_survey *survey) {
    const bt_json *gallery = bt_json_get(survey->project->json, "gallery");
    check_persistent(survey, bt_json_get(survey->project->json, "persistent"));
    check_pictures(survey, bt_json_get(gallery, "pictures"));
    BT_JSON_EACH (track, bt_json_get(gallery, "music")) check_track(survey, track);
    check_achievements(survey, bt_json_get(gallery, "achievements"));
}
