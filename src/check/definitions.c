#include "check/definitions.h"

#include "check/code.h"
#include "check/objects.h"
#include "check/slips.h"
#include "check/story_files.h"
#include "check/transitions.h"
#include "file/path.h"
#include "host/host.h"
#include "load/definition.h"
#include "player/dialogue/fonts.h"
#include "scene/stage.h"

#include <string.h>

enum { MOST_FAULTS = 50 }; /* in one file */

bt_spot bt_definition_spot(const bt_definition *definition, const bt_json *node) {
    return (bt_spot){.file = definition->file->path,
                     .text = definition->file->text,
                     .root = definition->root,
                     .node = node};
}

/* The innermost member of a map that is `node` or holds it, under `at`; or NULL. */
static bt_json *member_around(const bt_json *at, const bt_json *node, bool *found) {
    BT_JSON_EACH (child, at) {
        *found = child == node;
        bt_json *member = *found ? NULL : member_around(child, node, found);
        if (*found) return member || !child->string ? member : child;
    }
    return NULL;
}

static bool set_aside(const bt_definition *definition, const bt_json *culprit) {
    bool found = false;
    bt_json *member = member_around(definition->json, culprit, &found);
    if (!member || bt_equal(member->string, "$schema")) return false;
    bt_set_aside(member);
    return true;
}

/* Notes every fault. Returns whether there were none. */
static bool validate(bt_survey *survey, bt_definition *definition) {
    static const bt_shape shapes[] = {BT_IS_PROJECT, BT_IS_SCENE, BT_IS_OBJECT};
    bt_check *check = &definition->check;
    const bt_json *previous = NULL;
    for (int faults = 0; faults < MOST_FAULTS; faults++, previous = check->culprit) {
        bt_error error = {0};
        BT_FREE(check->mentions);
        *check = (bt_check){.file = definition->file->path, .error = &error};
        check->unyielding = !bt_code_quotes(survey, bt_type_name(BT_TYPE_VIDEO));
        bool fine = bt_check_value(check, definition->json, shapes[definition->media]);
        if (!fine) bt_slip_explain(definition);
        check->error = NULL;
        if (fine) return !faults;
        /* A map that lacks a key may only have had it misspelt, which has been said. */
        bt_spot spot = bt_definition_spot(definition, check->culprit);
        if (!faults || (check->culprit != previous && !bt_json_get(check->culprit, "$schema")))
            bt_note_error(survey, BT_ERROR, &spot, &error);
        bt_error_clear(&error);
        if (!set_aside(definition, check->culprit)) break;
    }
    /* What lies past the last fault has no known shape, so nothing may look at it. */
    BT_FREE(check->mentions);
    definition->json = NULL;
    return false;
}

/* A player only takes a list for `story`, so a lone folder passes here as an empty one. */
static bool validate_project(bt_survey *survey, bt_definition *project) {
    bt_json *story = bt_json_get(project->json, "story");
    bool is_lone = cJSON_IsString(story) && *story->valuestring;
    if (is_lone) story->type = cJSON_Array;
    bool fine = validate(survey, project);
    if (is_lone) story->type = cJSON_String;
    return fine;
}

static bt_definition *add(bt_survey *survey, bt_definition given) {
    bt_definition *definition = bt_arena_alloc(&survey->arena, sizeof *definition);
    *definition = given;
    BT_PUSH(survey->definitions, definition);
    if (given.media == BT_MEDIA_SCENE)
        definition->vertex = bt_graph_add(&survey->graph, BT_VERTEX_SCENE, given.name);
    definition->faulty =
        !given.json || !(given.name ? validate : validate_project)(survey, definition);
    survey->partial |= definition->faulty;
    if (!definition->json) return definition;

    bt_error error = {0};
    bt_resource *resource = given.name
                                ? bt_resource_named(survey->core, given.media, given.name)
                                : bt_resource_at(survey->core, given.media, given.file->path);
    bt_json *json =
        given.name ? bt_json_copy(given.json) : bt_story_files_expand(survey->folder, given.json);
    if (bt_define(survey->core, resource, json, NULL, &error)) definition->resource = resource;
    bt_error_clear(&error);
    return definition;
}

static bt_json *parse(bt_survey *survey, bt_file *file) {
    const char *text = bt_expect_text(survey, file);
    bt_error error = {0};
    bt_json *root = text ? bt_json_parse(file->path, text, &error) : NULL;
    if (error.code) bt_note_error(survey, BT_ERROR, NULL, &error);
    return root;
}

static bt_definition *add_file(bt_survey *survey, bt_media media, const char *name, bt_file *file) {
    bt_json *root = parse(survey, file);
    return add(survey, (bt_definition){
                           .media = media, .name = name, .file = file, .root = root, .json = root});
}

/* Every scene or prefab: those in its folder, and those that the project holds under `folder`. */
static void add_all(bt_survey *survey, bt_media media, const char *folder) {
    const bt_definition *project = survey->project;
    size_t start = strlen(folder) + 1;
    BT_EACH (i, survey->folder->files) {
        bt_file *file = survey->folder->files.at[i];
        if (!bt_starts_with(file->path, folder) || file->path[start - 1] != '/' ||
            !bt_ends_with(file->path, ".json"))
            continue;
        size_t length = strlen(file->path) - start - strlen(".json");
        add_file(survey, media, bt_arena_copy(&survey->arena, file->path + start, length), file);
    }
    BT_JSON_EACH (entry, bt_json_get(project->json, folder))
        add(survey, (bt_definition){.media = media,
                                    .name = entry->string,
                                    .file = project->file,
                                    .root = project->root,
                                    .json = entry});
}

void bt_definitions_read(bt_survey *survey) {
    survey->core = bt_host_new(NULL);
    BT_JSON_EACH (name, bt_json_get(survey->glue, "transitions"))
        bt_json_set(survey->core->stage->transitions, name->valuestring, cJSON_CreateTrue());
    bt_file *file =
        bt_expect_file(survey, &(bt_spot){.file = "project.json"}, "project.json", "file");
    bt_definition *project = file ? add_file(survey, BT_MEDIA_PROJECT, NULL, file) : NULL;
    if (!project || !project->resource) return;
    survey->project = project;
    survey->core->loader->project = project->resource;
    add_all(survey, BT_MEDIA_SCENE, "scenes");
    add_all(survey, BT_MEDIA_PREFAB, "prefabs");
}

void bt_definitions_free(bt_survey *survey) {
    BT_EACH (i, survey->definitions) {
        bt_definition *definition = survey->definitions.at[i];
        BT_FREE(definition->check.mentions);
        if (!definition->name || definition->file != survey->project->file)
            cJSON_Delete(definition->root);
    }
    BT_FREE(survey->definitions);
    bt_host_free(survey->core);
}

static void check_prefab(bt_survey *survey, const bt_spot *spot, const char *name) {
    const bt_resource *prefab = bt_resource_named(survey->core, BT_MEDIA_PREFAB, name);
    if (prefab->state != BT_READY) bt_expect_file(survey, spot, prefab->path, "prefab");
}

void bt_definition_check_path(bt_survey *survey, const bt_definition *definition,
                              const bt_json *path, bt_media media) {
    bt_spot spot = bt_definition_spot(definition, path);
    bt_file *file = bt_expect_file(survey, &spot, path->valuestring, bt_media_name(media));
    if (file && media == BT_MEDIA_AUDIO) bt_table_set(&survey->saved_files, file->path, file);
    if (media == BT_MEDIA_SCRIPT) bt_script_check(survey, file, definition->vertex);
    if (media == BT_MEDIA_STYLE) bt_style_check(survey, file);
    if (media == BT_MEDIA_CAPTIONS) bt_expect_text(survey, file);
}

bt_audience bt_font_audience(const bt_survey *survey, const bt_json *font) {
    const bt_json *project = survey->project ? survey->project->json : NULL;
    const char *own = bt_json_text(project, "locale");
    bool all = bt_font_suits(font, own ? own : "en"), some = all;
    BT_JSON_EACH (table, bt_json_get(project, "locales")) {
        all &= bt_font_suits(font, table->string);
        some |= bt_font_suits(font, table->string);
    }
    return all ? BT_ALL_PLAYERS : some ? BT_SOME_PLAYERS : BT_NO_PLAYER;
}

static void check_font(bt_survey *survey, const bt_definition *definition, const bt_json *font) {
    bt_definition_check_path(survey, definition, bt_json_get(font, "src"), BT_MEDIA_FONT);
    if (!survey->project || bt_font_audience(survey, font) != BT_NO_PLAYER) return;
    bt_spot spot = bt_definition_spot(definition, bt_json_get(font, "locales"));
    bt_note(survey, BT_WARNING, &spot,
            "no player gets the font '%s'; name the project's 'locale', or one of its 'locales'",
            bt_json_text(font, "family"));
}

static void check_mention(bt_survey *survey, const bt_definition *definition,
                          const bt_mention *mention) {
    const bt_json *node = mention->node;
    bt_spot spot = bt_definition_spot(definition, node);
    if (mention->media == BT_MEDIA_LATE) return;
    if (mention->media == BT_MEDIA_STORY)
        bt_graph_link(&survey->graph, definition->vertex,
                      bt_expect_vertex(survey, &spot, BT_VERTEX_NODE, node->valuestring),
                      BT_EDGE_LEADS, NULL);
    else if (mention->media == BT_MEDIA_SCENE)
        bt_graph_link(&survey->graph, definition->vertex,
                      bt_expect_vertex(survey, &spot, BT_VERTEX_SCENE, node->valuestring),
                      BT_EDGE_HOLDS, NULL);
    else if (mention->named)
        check_prefab(survey, &spot, node->valuestring);
    else if (mention->media == BT_MEDIA_FONT)
        check_font(survey, definition, node);
    else if (!cJSON_IsArray(node))
        bt_definition_check_path(survey, definition, node, mention->media);
    else
        BT_JSON_EACH (choice, node)
            bt_definition_check_path(survey, definition, choice, mention->media);
}

/* The mention that closes a cycle, whose message ends its trail with the file that it leads to. */
static const bt_json *closing_link(bt_survey *survey, const bt_definition *definition,
                                   const char *message) {
    BT_EACH (i, definition->check.mentions) {
        const bt_mention *mention = &definition->check.mentions.at[i];
        if (!mention->named) continue;
        char *end = bt_format(
            "-> %s)",
            bt_resource_named(survey->core, mention->media, mention->node->valuestring)->path);
        bool closes = strstr(message, end);
        free(end);
        if (closes) return mention->node;
    }
    return definition->json;
}

/* Has the loader walk it, as a switch would. */
static void check_nesting(bt_survey *survey, const bt_definition *definition) {
    bt_bundle bundle;
    bt_bundle_open(survey->core, &bundle, definition->resource, BT_WHOLE);
    for (uint32_t i = 0; i < survey->definitions.count && bundle.error.code; i++) {
        const bt_definition *blamed = survey->definitions.at[i];
        if (!blamed->resource || !bt_equal(blamed->resource->path, bundle.error.file)) continue;
        bt_spot spot =
            bt_definition_spot(blamed, closing_link(survey, blamed, bundle.error.message));
        bt_note_error(survey, BT_ERROR, &spot, &bundle.error);
    }
    bt_bundle_close(survey->core, &bundle);
}

static void check_transition(bt_survey *survey, const bt_definition *definition) {
    const bt_json *value = bt_json_get(definition->json, "transition");
    bt_spot spot = bt_definition_spot(definition, value);
    bt_transition_check(survey, &spot, value);
}

static bt_vertex *scene_named(bt_survey *survey, const bt_json *name) {
    bt_spot spot = bt_definition_spot(survey->project, name);
    return name ? bt_expect_vertex(survey, &spot, BT_VERTEX_SCENE, name->valuestring) : NULL;
}

static void follow_with(bt_survey *survey, bt_vertex **last, const bt_json *name) {
    bt_vertex *scene = scene_named(survey, name);
    if (!scene) return;
    scene->first |= !*last;
    bt_graph_link(&survey->graph, *last, scene, BT_EDGE_LEADS, NULL);
    *last = scene;
}

/* Only the glue can open a module, so it has said what is wrong with this one. */
static void check_module(bt_survey *survey, const bt_json *path) {
    bt_spot spot = bt_definition_spot(survey->project, path);
    const char *fault = bt_json_text(bt_json_get(survey->glue, "module"), "fault");
    bt_error error = {0};
    if (bt_is_remote(path->valuestring)) return;
    bt_folder_find(survey->folder, path->valuestring, "module", &error);
    char *usual_mend = error.code ? strstr(error.message, "add the file") : NULL;
    if (usual_mend)
        bt_note(survey, BT_ERROR, &spot, "%.*sbuild it, or mend the path",
                (int)(usual_mend - error.message), error.message);
    else if (error.code)
        bt_note_error(survey, BT_ERROR, &spot, &error);
    else if (fault)
        bt_note(survey, BT_ERROR, &spot, "'%s' %s", path->valuestring, fault);
    bt_error_clear(&error);
}

/* Closing a page must leave the game as it was. */
static void check_page_scene(bt_survey *survey, const bt_definition *definition) {
    bt_spot spot = bt_definition_spot(definition, bt_json_get(definition->json, "dialogue"));
    if (spot.node)
        bt_note(survey, BT_ERROR, &spot,
                "this scene is a page of the menu, and cannot begin a node; remove 'dialogue'");
    BT_EACH (i, definition->check.mentions) {
        const bt_mention *mention = &definition->check.mentions.at[i];
        spot.node = mention->node;
        if (mention->media == BT_MEDIA_AUDIO && mention->music)
            bt_note(survey, BT_WARNING, &spot,
                    "this page of the menu would end the game's music; give it another 'channel'");
    }
}

static void check_menu(bt_survey *survey, const bt_json *menu) {
    BT_JSON_EACH (page, menu) {
        const bt_json *title = bt_json_get(page, "title"), *name = bt_json_get(page, "scene");
        bt_spot spot = bt_definition_spot(survey->project, title);
        bt_survey_label(survey, title->valuestring, spot);
        if (!*title->valuestring)
            bt_note(survey, BT_ERROR, &spot, "this page has no title; give one");
        const bt_vertex *scene = scene_named(survey, name);
        BT_EACH (i, survey->definitions)
            if (scene && survey->definitions.at[i]->vertex == scene)
                check_page_scene(survey, survey->definitions.at[i]);
        spot.node = name;
        for (const bt_json *earlier = menu->child; earlier != page; earlier = earlier->next)
            if (bt_equal(bt_json_text(earlier, "scene"), name->valuestring))
                bt_note(survey, BT_ERROR, &spot, "'%s' is a page already; remove one",
                        name->valuestring);
    }
}

static void check_project(bt_survey *survey) {
    const bt_json *project = survey->project->json;
    if (bt_json_get(project, "wasm")) check_module(survey, bt_json_get(project, "wasm"));
    const bt_json *icon = bt_json_get(project, "icon");
    if (icon) {
        bt_spot spot = bt_definition_spot(survey->project, icon);
        bt_expect_file(survey, &spot, icon->valuestring, "image");
    }
    bt_vertex *last = NULL;
    BT_JSON_EACH (splash, bt_json_get(project, "splash")) follow_with(survey, &last, splash);
    follow_with(survey, &last, bt_json_get(project, "start"));
    scene_named(survey, bt_json_get(project, "end"));
    check_menu(survey, bt_json_get(project, "menu"));
}

static void check_keys(bt_survey *survey, const bt_definition *definition) {
    BT_EACH (i, definition->check.mentions)
        check_mention(survey, definition, &definition->check.mentions.at[i]);
    if (definition->media != BT_MEDIA_PREFAB) check_transition(survey, definition);
}

void bt_definitions_check(bt_survey *survey) {
    check_project(survey);
    BT_EACH (i, survey->definitions) {
        const bt_definition *definition = survey->definitions.at[i];
        if (!definition->resource) continue;
        check_keys(survey, definition);
        if (definition->media == BT_MEDIA_PROJECT) continue;
        check_nesting(survey, definition);
        bt_objects_check(survey, definition);
    }
}

bool bt_definitions_check_edited(bt_survey *survey, bt_file *file) {
    const bt_definition *old = NULL;
    BT_EACH (i, survey->definitions)
        if (!old && bt_equal(survey->definitions.at[i]->file->path, file->path))
            old = survey->definitions.at[i];
    if (!old || old->media != BT_MEDIA_SCENE) return false;

    bt_json *root = parse(survey, file);
    bt_definition *scene = bt_arena_alloc(&survey->arena, sizeof *scene);
    *scene = (bt_definition){.media = old->media,
                             .name = old->name,
                             .file = file,
                             .root = root,
                             .json = root,
                             .vertex = old->vertex};
    BT_PUSH(survey->definitions, scene);
    if (!root || !validate(survey, scene)) return false;
    check_keys(survey, scene);
    bt_objects_check(survey, scene);
    return true;
}
