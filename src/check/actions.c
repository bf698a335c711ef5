#include "check/actions.h"

#include "action/builtin.h"
#include "base/suggest.h"
#include "check/code.h"
#include "file/color.h"

#include <string.h>

typedef struct {
    bt_survey *survey;
    const bt_action_site *site;
    const char *const *text; /* the arguments */
} action_use;

static void lead(const action_use *use, bt_vertex_kind kind, bt_edge_kind way) {
    bt_graph *graph = &use->survey->graph;
    bt_vertex *to = use->site->spot
                        ? bt_expect_vertex(use->survey, use->site->spot, kind, use->text[0])
                        : bt_table_get(&graph->by_name[kind], use->text[0]);
    /* The button may be in a prefab that only a script builds. */
    if (to && !use->site->from) to->entered = true;
    bt_graph_link(graph, use->site->from, to, way, use->site->label);
}

static void use_object(const action_use *use, const char *id) {
    if (id && use->site->spot)
        BT_PUSH(use->survey->object_uses,
                (bt_use){bt_survey_keep(use->survey, id), *use->site->spot});
}

static void use_file(const action_use *use, const char *path, const char *what) {
    if (use->site->spot) bt_expect_file(use->survey, use->site->spot, path, what);
}

static void switch_scene(const action_use *use) {
    lead(use, BT_VERTEX_SCENE, BT_EDGE_LEADS);
}

static void name_scene(const action_use *use) {
    if (use->site->spot)
        bt_expect_vertex(use->survey, use->site->spot, BT_VERTEX_SCENE, use->text[0]);
}

static void attach_scene(const action_use *use) {
    lead(use, BT_VERTEX_SCENE, BT_EDGE_HOLDS);
    use_object(use, use->text[1]);
}

static void jump(const action_use *use) {
    lead(use, BT_VERTEX_NODE, BT_EDGE_LEADS);
}

static void name_object(const action_use *use) {
    use_object(use, use->text[0]);
}

/* With an image, Show makes the object if there is none. */
static void show(const action_use *use) {
    const char *image = use->text[1] && *use->text[1] ? use->text[1] : NULL;
    char *path = bt_show_path(use->survey->core, use->text[0], image);
    if (path) {
        use_file(use, path, "image");
        bt_table_set(&use->survey->object_ids, bt_survey_keep(use->survey, use->text[0]),
                     use->survey);
    }
    name_object(use);
    free(path);
}

static void background(const action_use *use) {
    double color[3];
    if (!bt_color_read(use->text[0], color)) use_file(use, use->text[0], "image");
    bt_table_set(&use->survey->object_ids, "background", use->survey);
}

static void play(const action_use *use) {
    bt_json *sources = bt_play_sources(use->text[1]);
    BT_JSON_EACH (path, sources) use_file(use, path->valuestring, "sound");
    cJSON_Delete(sources);
}

static void ask(const action_use *use) {
    if (use->site->spot) bt_survey_label(use->survey, use->text[1], *use->site->spot);
}

static const struct {
    const char *name;
    void (*check)(const action_use *use);
} checks[] = {{"SwitchScene", switch_scene},
              {"NewGame", switch_scene},
              {"LoadScene", name_scene},
              {"Preload", name_scene},
              {"DetachScene", name_scene},
              {"AttachScene", attach_scene},
              {"Jump", jump},
              {"Show", show},
              {"Hide", name_object},
              {"Move", name_object},
              {"Background", background},
              {"Play", play},
              {"Ask", ask}};

static bool is_builtin(const char *name) {
    const bt_action_type *builtin = bt_action_types();
    while (builtin->name && !bt_equal_folded(builtin->name, name)) builtin++;
    return builtin->name;
}

static bool is_computed(const bt_json *word) {
    return strchr(word->valuestring, BT_COMPUTED);
}

/* All that can be told of a built-in action with a computed argument. */
static void allow_for(bt_survey *survey, const bt_action_site *site, const bt_json *action) {
    const char *name = action->child->valuestring;
    if (site->from && bt_equal_folded(name, "Jump")) site->from->roams = true;
    if (bt_equal_folded(name, "Show"))
        bt_table_set(&survey->object_ids, bt_survey_keep(survey, action->child->next->valuestring),
                     survey);
}

void bt_action_survey(bt_survey *survey, const bt_action_site *site, const bt_json *action) {
    const char *name = action->child->valuestring;
    bool known = is_builtin(name), computed = false;
    bt_certainty own = bt_code_defines_action(survey, name);
    if (is_computed(action->child) || own == BT_DEFINED || (own == BT_LIKELY_DEFINED && !known))
        return;
    BT_JSON_EACH (word, action) computed |= is_computed(word);
    if (computed && known) {
        allow_for(survey, site, action);
        return;
    }

    bt_error error = {0};
    bt_act act = {.core = survey->core, .error = &error};
    const bt_action_type *builtin = bt_act_read(&act, action);
    bool sure = known ? own != BT_LIKELY_DEFINED : own == BT_UNDEFINED;
    if (!builtin && site->spot)
        bt_note_error(survey, sure ? BT_ERROR : BT_WARNING, site->spot, &error);
    bt_error_clear(&error);
    for (size_t i = 0; builtin && i < BT_COUNT(checks); i++)
        if (bt_equal(checks[i].name, builtin->name))
            checks[i].check(&(action_use){survey, site, act.text});
}

void bt_object_uses_check(bt_survey *survey) {
    const bt_table *ids = &survey->object_ids;
    for (uint32_t i = 0; i < survey->object_uses.count && !survey->partial; i++) {
        const bt_use *use = &survey->object_uses.at[i];
        if (bt_table_get(ids, use->name) || bt_code_has(survey, use->name)) continue;
        bt_suggestion suggestion = {.wrong = use->name};
        for (uint32_t j = 0; j < ids->capacity; j++)
            if (ids->slots[j].key) bt_suggest(&suggestion, ids->slots[j].key);
        bt_error error = {0};
        bt_fail(&error, BT_NOT_FOUND, "no scene has an object '%s'", use->name);
        bt_error_mend(&error, &suggestion, "give one that id");
        bt_note_error(survey, BT_WARNING, &use->spot, &error);
    }
}
