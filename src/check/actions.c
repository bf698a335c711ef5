#include "check/actions.h"

#include "base/numeral.h"
#include "base/suggest.h"
#include "check/advice.h"
#include "check/channels.h"
#include "check/code.h"
#include "check/expressions.h"
#include "check/looks.h"
#include "check/motion.h"
#include "check/rooms.h"
#include "check/sprites.h"
#include "check/transitions.h"
#include "check/variables.h"
#include "check/wings.h"
#include "file/path.h"
#include "player/action/files.h"
#include "player/action/pages.h"
#include "player/action/run.h"
#include "player/cinema/slides.h"
#include "player/direction/cast.h"
#include "player/direction/pictures.h"
#include "player/direction/places.h"

#include <string.h>

typedef struct {
    bt_survey *survey;
    const bt_action_site *site;
    bt_binding arguments;
} action_use;

static bool is_computed(const char *text) {
    return strchr(text, BT_COMPUTED);
}

static bool is(const action_use *use, bt_action_code code) {
    return use->arguments.declaration == bt_declaration_of(code);
}

static void lead(const action_use *use, const char *name, bt_vertex_kind kind, bt_edge_kind way) {
    bt_graph *graph = &use->survey->graph;
    bt_vertex *to = use->site->spot ? bt_expect_vertex(use->survey, use->site->spot, kind, name)
                                    : bt_table_get(&graph->by_name[kind], name);
    /* The button may be in a prefab that only a script builds. */
    if (to && !use->site->from) to->entered = true;
    if (to && kind == BT_VERTEX_NODE) to->is_called = true;
    bt_graph_link(graph, use->site->from, to, way, use->site->label);
}

/* Which scene an action will fall on is not known, so any scene's places will do. */
static void gather_places(bt_survey *survey) {
    survey->places = cJSON_CreateObject();
    BT_EACH (i, survey->definitions)
        BT_JSON_EACH (point, bt_json_get(survey->definitions.at[i]->json, "places")) {
            if (!point->string || bt_table_get(&survey->known_places, point->string)) continue;
            bt_table_set(&survey->known_places, point->string, survey);
            cJSON_AddItemToObject(survey->places, point->string, bt_json_copy(point));
        }
}

static void check_place(bt_survey *survey, const bt_spot *spot, const char *name) {
    if (!survey->places) gather_places(survey);
    if (bt_table_get(&survey->known_places, name)) return;
    bt_error error = {0};
    if (bt_place_named(survey->core, survey->places, name, &(bt_place){0}, &error))
        bt_table_set(&survey->known_places, bt_survey_keep(survey, name), survey);
    else
        bt_note_error(survey, bt_code_has(survey, name) ? BT_WARNING : BT_ERROR, spot, &error);
}

static void check_transition(bt_survey *survey, const bt_spot *spot, const char *name) {
    bt_json *value = cJSON_CreateString(name);
    bt_transition_check(survey, spot, value);
    cJSON_Delete(value);
}

/* A page of the gallery is there only if its list has an entry. */
static void check_gallery_page(bt_survey *survey, const bt_spot *spot, const char *page) {
    const bt_json *project = survey->project->json;
    BT_JSON_EACH (own, bt_json_get(project, "menu"))
        if (bt_equal(bt_json_text(own, "scene"), page)) return;
    const char *list = bt_equal(page, "gallery") ? "pictures" : page;
    bool is_gallery = list != page || bt_equal(page, "music") || bt_equal(page, "achievements");
    if (is_gallery && !survey->project->faulty &&
        !bt_json_first(bt_json_get(bt_json_get(project, "gallery"), list)))
        bt_note(survey, BT_ERROR, spot, "the menu has no page '%s'; list some '%s' in 'gallery'",
                page, list);
}

static void check_page(bt_survey *survey, const bt_spot *spot, const char *name) {
    bt_error error = {0};
    const char *page = bt_menu_page(survey->project->json, name, &error);
    if (page)
        check_gallery_page(survey, spot, page);
    else
        bt_note_error(survey, BT_ERROR, spot, &error);
}

/* What the argument names must exist. */
static void check_argument(const action_use *use, bt_parameter_type type, const char *text) {
    bt_survey *survey = use->survey;
    const bt_spot *spot = use->site->spot;
    switch (type) {
    case BT_TAKES_NEXT_SCENE: lead(use, text, BT_VERTEX_SCENE, BT_EDGE_LEADS); break;
    case BT_TAKES_HELD_SCENE: lead(use, text, BT_VERTEX_SCENE, BT_EDGE_HOLDS); break;
    case BT_TAKES_NODE:
        lead(use, text, BT_VERTEX_NODE,
             is(use, BT_ACTION_DETOUR) ? BT_EDGE_RETURNS : BT_EDGE_LEADS);
        break;
    case BT_TAKES_SCENE_NAME:
    case BT_TAKES_SCENE:
        if (spot) bt_expect_vertex(survey, spot, BT_VERTEX_SCENE, text);
        break;
    case BT_TAKES_OBJECT:
    case BT_TAKES_SPRITE:
        if (spot) BT_PUSH(survey->object_uses, (bt_use){bt_survey_keep(survey, text), *spot});
        break;
    case BT_TAKES_X_OR_PLACE:
    case BT_TAKES_PLACE:
        if (spot && (type == BT_TAKES_PLACE || !bt_read_number(text, &(double){0})))
            check_place(survey, spot, text);
        break;
    case BT_TAKES_TRANSITION:
        if (spot && !bt_action_mask(&use->arguments) && !bt_is_slide(text))
            check_transition(survey, spot, text);
        break;
    case BT_TAKES_ANIMATION:
        if (spot) bt_animation_check_name(survey, spot, text);
        break;
    case BT_TAKES_PROMPT:
        if (spot) bt_survey_label(survey, text, *spot);
        if (spot && !use->site->statement)
            bt_expressions_check_prompt(survey, spot, use->arguments.declaration->name, text);
        break;
    case BT_TAKES_CHANNEL:
        if (spot) bt_channel_note(survey, spot, text, is(use, BT_ACTION_STOP));
        break;
    case BT_TAKES_PAGE:
        if (spot) check_page(survey, spot, text);
        break;
    case BT_TAKES_VARIABLE:
        if (is(use, BT_ACTION_ASK)) bt_variables_check_asked(survey, spot, text);
        break;
    default: break;
    }
}

static void check_file(const action_use *use, const char *path, const char *what, bool saved) {
    bt_survey *survey = use->survey;
    survey->saves_any_file |= saved && is_computed(path);
    if (!use->site->spot || is_computed(path)) return;
    bt_file *file = bt_expect_file(survey, use->site->spot, path, what);
    if (file && saved) bt_table_set(&survey->saved_files, file->path, file);
}

static void make_object(const action_use *use, const char *id) {
    bt_table_set(&use->survey->object_ids, bt_survey_keep(use->survey, id), use->survey);
}

static bool has_computed_look(const bt_binding *arguments) {
    for (const char *const *word = arguments->look; *word; word++)
        if (is_computed(*word)) return true;
    return false;
}

/* With `looks`, its pictures are tried with all the looks that the story gives. */
static void check_portrait(const action_use *use, const bt_json *character) {
    if (!bt_json_get(character, "side")) return;
    make_object(use, character->string);
    if (bt_json_get(character, "looks")) return;
    bt_json *look = bt_portrait_look(character, NULL, use->arguments.look);
    for (const bt_json *at = bt_pattern_first(character, "side"); at; at = bt_pattern_next(at)) {
        char *path = strstr(at->valuestring, "{}") ? bt_pattern_fill(at->valuestring, look) : NULL;
        if (path) check_file(use, path, "image", true);
        free(path);
    }
    cJSON_Delete(look);
}

/* A Show of an id that is no character's takes its word for a path, and so would blame that. */
static bool refuse_stranger(const action_use *use, const char *sprite) {
    bt_survey *survey = use->survey;
    const char *word = use->arguments.look[0];
    if (!sprite || !use->site->spot || !word || !*word || bt_look_is_path(word) ||
        is_computed(word) || bt_survey_character(survey, sprite) ||
        bt_table_get(&survey->placed_ids, sprite) || bt_folder_get(survey->folder, word))
        return false;
    bt_suggestion suggestion = {.wrong = sprite};
    const bt_json *cast = bt_json_get(survey->project->json, "characters");
    BT_JSON_EACH (character, bt_has_room_for_finding(survey, BT_ERROR) ? cast : NULL)
        bt_suggest(&suggestion, character->string);
    if (!suggestion.best && use->arguments.look[1]) return false; /* a path with spaces */
    bt_error error = {0};
    bt_fail(&error, BT_NOT_FOUND, "no character '%s'", sprite);
    bt_error_mend(&error, &suggestion, "add it to 'characters', or give the path of a picture");
    bt_note_error(survey, BT_ERROR, use->site->spot, &error);
    make_object(use, sprite);
    return true;
}

static const char *place_among_looks(const action_use *use) {
    for (const char *const *word = use->arguments.look; *word; word++) {
        bt_error error = {0};
        bool is_place = bt_place_named(use->survey->core, NULL, *word, &(bt_place){0}, &error);
        bt_error_clear(&error);
        if (is_place) return *word;
    }
    return NULL;
}

/* Returns whether it names one, or is meant to. */
static bool check_picture(const action_use *use) {
    bt_survey *survey = use->survey;
    const bt_spot *spot = use->site->spot;
    const char *sprite = bt_bound_of_type(&use->arguments, BT_TAKES_SPRITE);
    if (bt_bound_of_type(&use->arguments, BT_TAKES_BACKDROP)) make_object(use, "background");
    survey->makes_any_object |= sprite && is_computed(sprite);
    if ((sprite && is_computed(sprite)) || refuse_stranger(use, sprite)) return true;
    check_portrait(use, bt_survey_character(survey, sprite));
    bt_layers layers;
    bt_error error = {0};
    bool is_known = bt_action_layers(survey->core, &use->arguments, NULL, &layers, &error);
    const char *place = is_known ? NULL : place_among_looks(use);
    if (place) bt_fail(&error, BT_INVALID, "'%s' is a place; write at=%s", place, place);
    if (!is_known && spot && !has_computed_look(&use->arguments))
        bt_note_error(survey, BT_ERROR, spot, &error);
    if (sprite && layers.paths) make_object(use, sprite);
    if (layers.look && spot)
        bt_looks_note(survey, spot, bt_survey_character(survey, sprite), use->arguments.look);
    BT_JSON_EACH (path, layers.look ? NULL : layers.paths) {
        const char *what = bt_media_name(bt_source_media(BT_TYPE_IMAGE, path));
        if (!path->child) check_file(use, path->valuestring, what, true);
        BT_JSON_EACH (choice, path) check_file(use, choice->valuestring, what, true);
    }
    bool has_picture = layers.paths || !is_known;
    bt_layers_free(&layers);
    bt_error_clear(&error);
    return has_picture;
}

/* A save holds only the sounds that loop. */
static bool may_loop(const bt_binding *arguments) {
    if (bt_declaration_code(arguments->declaration) != BT_ACTION_PLAY) return false;
    const char *channel = bt_bound_text(arguments, "channel");
    bool unless_given = bt_equal(channel, "music");
    return bt_bound_text(arguments, "loop") ? bt_bound_number(arguments, "loop", 1) != 0
                                            : unless_given;
}

static void doubt(const action_use *use, const char *name, const char *words) {
    if (use->site->spot && !is_computed(name))
        bt_note(use->survey, BT_WARNING, use->site->spot, "'%s' %s", name, words);
}

static void check_video(const action_use *use) {
    bt_json *videos = bt_choices(bt_bound_of_type(&use->arguments, BT_TAKES_VIDEOS));
    BT_JSON_EACH (path, videos) {
        check_file(use, path->valuestring, "video", false);
        if (!bt_path_is_video(path->valuestring))
            doubt(use, path->valuestring, "is not named as a video; give a .webm or .mp4 file");
    }
    cJSON_Delete(videos);
    const char *captions = bt_bound_of_type(&use->arguments, BT_TAKES_CAPTIONS);
    if (captions) check_file(use, captions, bt_media_name(BT_MEDIA_CAPTIONS), false);
    if (captions) bt_expect_text(use->survey, bt_folder_get(use->survey->folder, captions));
    if (captions && !bt_ends_with(captions, ".vtt"))
        doubt(use, captions, "is not named as WebVTT; convert it to a .vtt file");
}

/* Of an id's type, only the camera's and a character's are known without its scene. */
static void check_motion(const action_use *use) {
    const bt_binding *arguments = &use->arguments;
    const char *x = bt_bound_of_type(arguments, BT_TAKES_X_OR_PLACE);
    if (x && bt_equal(bt_bound_text(arguments, "id"), "camera") && !bt_read_number(x, &(double){0}))
        doubt(use, x, "is a place, and a camera stands at none; give x and y");
    if (bt_declaration_code(arguments->declaration) != BT_ACTION_TWEEN) return;
    const char *id = bt_bound_text(arguments, "id");
    if (bt_equal(id, "camera") && bt_bound_text(arguments, "scale"))
        doubt(use, id, "has no 'scale'; write zoom");
    if (bt_equal(id, "camera") && bt_bound_text(arguments, "opacity"))
        doubt(use, id, "has no 'opacity'; write brightness");
    if (bt_survey_character(use->survey, id) && bt_bound_text(arguments, "zoom"))
        doubt(use, id, "has no 'zoom'; write scale");
}

static void note_ways_out(const action_use *use) {
    bt_vertex *from = use->site->from;
    const char *scene = bt_bound_of_type(&use->arguments, BT_TAKES_NEXT_SCENE);
    if (!scene) scene = bt_bound_of_type(&use->arguments, BT_TAKES_HELD_SCENE);
    if (!from) return;
    from->strays |= scene && is_computed(scene);
    from->ends_wait |=
        is(use, BT_ACTION_RESUME) || is(use, BT_ACTION_JUMP) || is(use, BT_ACTION_NEW_GAME);
}

static void check_arguments(const action_use *use) {
    note_ways_out(use);
    bt_sprites_note(use->survey, use->site, &use->arguments, check_picture(use));
    check_video(use);
    check_motion(use);
    bt_json *sounds = bt_action_sounds(&use->arguments);
    bool loops = sounds && may_loop(&use->arguments);
    BT_JSON_EACH (path, sounds) check_file(use, path->valuestring, "sound", loops);
    cJSON_Delete(sounds);
    const char *mask = bt_action_mask(&use->arguments);
    if (mask) check_file(use, mask, "mask", false);
    for (const bt_parameter *parameter = use->arguments.declaration->parameters; parameter->name;
         parameter++) {
        const char *text = bt_bound_text(&use->arguments, parameter->name);
        if (text && !is_computed(text))
            check_argument(use, parameter->type, text);
        else if (text && parameter->type == BT_TAKES_NODE && use->site->from)
            use->site->from->roams = true;
        else if (text && parameter->type == BT_TAKES_CHANNEL)
            use->survey->plays_any_channel = true;
    }
}

/* A writer's [sighs] is read as an action. Those that are meant mostly begin with a capital. */
static void refuse_unknown(const action_use *use, const bt_action *action, bt_error *error) {
    const bt_statement *statement = use->site->statement;
    const char *name = action->name;
    bt_action_unknown(use->survey->core, name, error);
    bt_sprites_note_unknown(use->survey, use->site);
    bool is_in_line = statement && statement->kind != BT_IS_COMMAND;
    if (bt_advise_unknown(use->survey, action, is_in_line, error)) return;
    bool is_misspelt = bt_ends_with(error->message, "?");
    bool seems_meant = action->arguments.count || (is_misspelt && bt_lower(*name) != *name);
    if (is_in_line && !seems_meant)
        bt_fail(error, BT_INVALID,
                "unknown action '%s'; write \\[%s\\] to show it, end markup with [/%s], or "
                "define it with defineAction()",
                name, name, name);
}

void bt_action_survey(bt_survey *survey, const bt_action_site *site, const bt_action *action) {
    const bt_declaration *declaration = bt_declaration_named(action->name);
    bt_certainty own =
        action->of_tags ? BT_UNDEFINED : bt_code_defines_action(survey, action->name);
    if (is_computed(action->name) || own == BT_DEFINED ||
        (own == BT_LIKELY_DEFINED && !declaration)) {
        if (site->from) site->from->strays = true;
        bt_sprites_note_unknown(survey, site);
        return;
    }

    bt_error error = {0};
    action_use use = {.survey = survey, .site = site};
    if (!declaration)
        refuse_unknown(&use, action, &error);
    else if (bt_rooms_allow(site, action, &error) &&
             bt_bind(&use.arguments, declaration, action, BT_COMPUTED, &error))
        check_arguments(&use);
    else
        bt_advise_arguments(action, &error);
    bool sure = declaration ? own != BT_LIKELY_DEFINED : own == BT_UNDEFINED;
    if (error.code && site->spot)
        bt_note_error(survey, sure ? BT_ERROR : BT_WARNING, site->spot, &error);
    bt_error_clear(&error);
}

void bt_object_uses_check(bt_survey *survey) {
    const bt_table *ids = &survey->object_ids;
    bt_names names = {0};
    for (uint32_t i = 0; i < ids->capacity; i++)
        if (ids->slots[i].key) bt_names_add(&names, ids->slots[i].key);
    bool is_sure = !bt_code_is_present(survey) && !survey->makes_any_object;
    for (uint32_t i = 0; i < survey->object_uses.count && !survey->partial; i++) {
        const bt_use *use = &survey->object_uses.at[i];
        if (bt_table_get(ids, use->name) || bt_code_has(survey, use->name) ||
            bt_survey_character(survey, use->name) || bt_equal(use->name, "camera"))
            continue;
        bt_suggestion suggestion = bt_names_suggest(&names, use->name);
        bt_error error = {0};
        bt_fail(&error, BT_NOT_FOUND, "no scene has an object '%s'", use->name);
        bt_error_mend(&error, &suggestion, "give one that id");
        bt_note_error(survey, is_sure ? BT_ERROR : BT_WARNING, &use->spot, &error);
    }
    bt_names_free(&names);
}
