#include "tester/scenery.h"

#include "action/declaration.h"
#include "base/encoding.h"
#include "yarn/expression/assignment.h"
#include "yarn/expression/template.h"

#include <string.h>

static bool is_among(const char *name, const char *const *names) {
    while (*names && !bt_equal_folded(*names, name)) names++;
    return *names;
}

bool bt_action_is_replay(const char *name) {
    static const char *const names[] = {"Save", "Load", "Continue", "QuickSave", "QuickLoad",
                                        "Back", "Skip", "Auto",     NULL};
    return is_among(name, names);
}

static bool idles(const char *name) {
    static const char *const names[] = {"Menu", "HideBox", "Fullscreen", "Play",      "Stop",
                                        "Wait", "Notify",  "Preload",    "LoadScene", NULL};
    return is_among(name, names) || bt_action_is_replay(name) || !bt_declaration_named(name);
}

/* Each of these three gives nothing for what is wrong, which is an error once it is played. */

static bt_actions actions_of(const char *text) {
    bt_actions actions = {0};
    bt_error error = {0};
    bt_actions_read(text, &actions, &error);
    bt_error_clear(&error);
    return actions;
}

static bt_expression *expression_of(const bt_program *program, const char *source) {
    bt_error error = {0};
    bt_expression *expression =
        bt_expression_compile(program, source, strlen(source), (bt_wanted){0}, NULL, &error);
    bt_error_clear(&error);
    return expression;
}

static bt_scene_use assignment_of(const bt_program *program, const bt_action *action) {
    bt_error error = {0};
    bt_scene_use use = {0};
    if (action->raw)
        use.expression =
            bt_assignment_compile(program, action->raw, &use.given, &(uint32_t){0}, &error);
    bt_error_clear(&error);
    return use;
}

bt_button_kind bt_button_read(const bt_program *program, const char *action, bt_indices *written) {
    static const char *const waiting[] = {"Detour", "Resume", NULL};
    bt_actions actions = actions_of(action);
    bool is_hotspot = false, moves = false;
    BT_EACH (i, actions) {
        is_hotspot |= is_among(actions.at[i].name, waiting);
        moves |= !idles(actions.at[i].name);
        bt_scene_use use = written ? assignment_of(program, &actions.at[i]) : (bt_scene_use){0};
        if (use.expression) BT_PUSH(*written, use.given->index);
        bt_expression_free(use.expression);
    }
    bt_actions_free(&actions);
    return is_hotspot ? BT_BUTTON_IS_HOTSPOT : moves ? BT_BUTTON_MOVES : BT_BUTTON_IDLES;
}

static bool add_reads(const bt_expression *expression, bt_indices *slots) {
    if (!expression) return true;
    BT_EACH (i, expression->reads.slots) BT_PUSH(*slots, expression->reads.slots.at[i]);
    return !expression->reads.outside;
}

bool bt_scenery_add_reads(const bt_program *program, const char *source, bt_indices *slots) {
    bt_expression *expression = expression_of(program, source);
    bool is_known = add_reads(expression, slots);
    bt_expression_free(expression);
    return is_known;
}

bool bt_scenery_add_text_reads(const bt_program *program, const char *text, bt_indices *slots) {
    bt_template template = bt_template_read(program, text);
    bool is_known = true;
    BT_EACH (i, template.pieces) is_known &= add_reads(template.pieces.at[i].expression, slots);
    bt_template_free(&template);
    return is_known;
}

/* Reading the files. */

static void add_use(bt_scene_notes *scene, bt_scene_use use) {
    if (!use.expression) return;
    BT_EACH (i, use.expression->code) use.decides |= bt_code_may_fail(&use.expression->code.at[i]);
    BT_PUSH(scene->uses, use);
}

static void read_action(const bt_program *program, bt_scene_notes *scene, const char *text) {
    bt_actions actions = actions_of(text);
    BT_EACH (i, actions) {
        add_use(scene, assignment_of(program, &actions.at[i]));
        BT_PUSH(scene->actions, actions.at[i]);
    }
    BT_FREE(actions);
    scene->moves |= bt_button_read(program, text, NULL) != BT_BUTTON_IDLES;
}

static void read_text(const bt_program *program, bt_scene_notes *scene, const char *text,
                      bool decides) {
    bt_template template = bt_template_read(program, text);
    BT_EACH (i, template.pieces) {
        bt_expression *value = template.pieces.at[i].expression;
        if (value) add_use(scene, (bt_scene_use){bt_expression_hold(value), decides, NULL});
    }
    bt_template_free(&template);
}

static void read_map(const bt_program *program, bt_scene_notes *scene, const bt_json *map) {
    static const char *const deciding[] = {"enabled", "disabled", "src", "hover", NULL};
    static const char *const words[] = {"text", "alt", NULL};
    static const char *const holding[] = {"prefab", "scene", NULL};
    /* An instance of a prefab may be a button too. */
    bool is_named = bt_json_get(map, "action") || bt_json_get(map, "prefab");
    BT_JSON_EACH (member, map) {
        const char *key = member->string ? member->string : "", *text = member->valuestring;
        if (!text) {
            read_map(program, scene, member);
        } else if (bt_equal(key, "action")) {
            read_action(program, scene, text);
        } else if (bt_equal(key, "if")) {
            add_use(scene, (bt_scene_use){expression_of(program, text), true, NULL});
        } else if (is_among(key, words)) {
            read_text(program, scene, text, is_named);
        } else if (is_among(key, holding)) {
            BT_PUSH(scene->inside, text);
        }
    }
    BT_JSON_EACH (bound, bt_json_get(map, "bind")) {
        if (!bound->string || !bound->valuestring) continue;
        bool decides =
            is_among(bound->string, deciding) || (is_named && is_among(bound->string, words));
        add_use(scene, (bt_scene_use){expression_of(program, bound->valuestring), decides, NULL});
    }
}

void bt_scenery_read(bt_scenery *scenery, const bt_testee *testee, const bt_program *program) {
    scenery->program = program;
    BT_EACH (i, testee->scenes) {
        bt_scene_notes scene = {.source = &testee->scenes.at[i], .index = i};
        read_map(program, &scene, scene.source->json);
        BT_PUSH(scenery->scenes, scene);
    }
}

void bt_scenery_free(bt_scenery *scenery) {
    BT_EACH (i, scenery->scenes) {
        bt_scene_notes *scene = &scenery->scenes.at[i];
        BT_EACH (j, scene->uses) bt_expression_free(scene->uses.at[j].expression);
        BT_FREE(scene->uses);
        bt_actions_free(&scene->actions);
        BT_FREE(scene->inside);
    }
    BT_FREE(scenery->scenes);
}

static const bt_json *find_action(const bt_json *parent, const char *action) {
    BT_JSON_EACH (member, parent) {
        if (bt_equal(member->string, "action") && bt_equal(member->valuestring, action))
            return member;
        const bt_json *found = find_action(member, action);
        if (found) return found;
    }
    return NULL;
}

bt_site bt_scenery_site(const bt_scenery *scenery, const char *file, const char *action) {
    bt_site site = {"project.json", 1, 1};
    BT_EACH (i, scenery->scenes) {
        const bt_scene_source *source = scenery->scenes.at[i].source;
        const bt_json *found = find_action(source->json, action);
        if (!found) continue;
        site.file = source->file;
        bt_position(source->text, bt_json_locate(source->text, source->root, found), &site.line,
                    &site.column);
        if (bt_equal(source->file, file)) break;
    }
    return site;
}
