#include "check/objects.h"

#include "base/suggest.h"
#include "check/actions.h"
#include "check/code.h"
#include "check/expressions.h"
#include "check/motion.h"
#include "check/rooms.h"
#include "object/prefab.h"

typedef struct {
    bt_survey *survey;
    const bt_definition *definition;
} visit;

/* Whether the project's module has a component of this name, or may have, as it cannot be read. */
static bool is_in_module(const bt_survey *survey, const char *name, bt_suggestion *suggestion) {
    const bt_json *names = bt_json_get(bt_json_get(survey->glue, "module"), "components");
    BT_JSON_EACH (known, names) {
        if (bt_equal(known->valuestring, name)) return true;
        bt_suggest(suggestion, known->valuestring);
    }
    return !names && bt_json_get(survey->project->json, "wasm");
}

static void check_class(const visit *v, const bt_json *name, bool is_object) {
    const char *text = cJSON_GetStringValue(name);
    if (!text || (is_object && bt_type_named(text) != BT_TYPE_OWN) || bt_code_has(v->survey, text))
        return;
    bt_suggestion suggestion = {.wrong = text};
    if (!is_object && is_in_module(v->survey, text, &suggestion)) return;
    for (bt_type type = 0; is_object && type < BT_TYPE_OWN; type++)
        bt_suggest(&suggestion, bt_type_name(type));
    bt_error error = {0};
    bt_fail(&error, BT_INVALID, "unknown %s '%s'", is_object ? "type" : "component", text);
    bool may_be_c = !is_object && bt_json_get(v->survey->project->json, "wasm");
    bt_error_mend(&error, &suggestion,
                  may_be_c ? "list it in butai_components() and build the module again"
                           : "register() it in the scene's script");
    bt_spot spot = bt_definition_spot(v->definition, name);
    bt_note_error(v->survey, BT_ERROR, &spot, &error);
}

/* With no `spot` it only draws the button's edges. */
static void check_button(const visit *v, const bt_json *button, const bt_spot *spot) {
    const char *text = bt_json_text(button, "action"), *words = bt_json_text(button, "text");
    bt_error error = {0};
    bt_actions actions = {0};
    if (text) bt_actions_read(text, &actions, &error);
    bt_action_site site = {spot, v->definition->vertex, words ? words : bt_json_text(button, "alt"),
                           NULL};
    BT_EACH (i, actions) bt_action_survey(v->survey, &site, &actions.at[i]);
    bt_rooms_check_button(v->survey, &site, &actions);
    if (spot) bt_assignments_check(v->survey, *spot, &actions);
    bt_actions_free(&actions);
    bt_error_clear(&error);
}

static bool has_trait(const bt_json *object, bt_trait trait) {
    return bt_type_traits(bt_type_named(bt_json_text(object, "type"))) & trait;
}

static bool lacks_alt(const bt_json *object) {
    return has_trait(object, BT_NEEDS_ALT) &&
           (bt_json_get(object, "src") || bt_json_get(object, "shape")) &&
           !bt_json_get(object, "text") && !bt_json_get(object, "alt");
}

/* Whether all the points of a shape lie on one line. */
static bool is_flat(const bt_json *shape) {
    const bt_json *first = shape->child;
    double along[2] = {0, 0};
    BT_JSON_EACH (point, shape) {
        double x = bt_json_at(point, 0, 0) - bt_json_at(first, 0, 0),
               y = bt_json_at(point, 1, 0) - bt_json_at(first, 1, 0);
        if (x * along[1] != y * along[0]) return false;
        if (x == 0 && y == 0) continue;
        along[0] = x;
        along[1] = y;
    }
    return true;
}

/* Keys that are well formed, and can do nothing. */
static void check_layout(const visit *v, const bt_json *object) {
    bt_type type = bt_type_named(bt_json_text(object, "type"));
    const bt_json *shape = bt_json_get(object, "shape"), *gap = bt_json_get(object, "gap"),
                  *columns = bt_json_get(object, "columns");
    const char *layout = bt_json_text(object, "layout");
    if (type == BT_TYPE_BUTTON && shape && is_flat(shape)) {
        bt_spot spot = bt_definition_spot(v->definition, shape);
        bt_note(v->survey, BT_WARNING, &spot,
                "this shape has no inside to press; move a point off the line of the others");
    }
    if (type != BT_TYPE_GROUP) return;
    if (columns && !bt_equal(layout, "grid")) {
        bt_spot spot = bt_definition_spot(v->definition, columns);
        bt_note(v->survey, BT_WARNING, &spot,
                "only a grid has 'columns'; add \"layout\": \"grid\"");
    } else if (gap && !layout) {
        bt_spot spot = bt_definition_spot(v->definition, gap);
        bt_note(v->survey, BT_WARNING, &spot, "'gap' does nothing here; add a 'layout'");
    }
}

static void link_buttons(const visit *v, const bt_json *expanded) {
    if (has_trait(expanded, BT_PRESSABLE)) check_button(v, expanded, NULL);
    BT_JSON_EACH (child, bt_json_get(expanded, "children")) link_buttons(v, child);
}

static void check_motions(const visit *v, const bt_spot *spot, const bt_json *expanded) {
    bt_motion_check_object(v->survey, spot, expanded, false);
    BT_JSON_EACH (child, bt_json_get(expanded, "children")) check_motions(v, spot, child);
}

/* An override's keys can only be judged once its prefab has given it a type. A prefab that cannot
 * be expanded has been reported as missing, broken or part of a cycle. Returns that type. */
static bt_type check_instance(const visit *v, const bt_json *instance) {
    bt_error error = {0};
    bt_json *expanded = bt_prefab_expand(v->survey->core, instance, &error);
    bt_check check = {.file = "", .expanded = true, .error = &error};
    check.unyielding = v->definition->check.unyielding;
    bt_spot spot = bt_definition_spot(v->definition, instance);
    if (expanded && !bt_check_value(&check, expanded, BT_IS_OBJECT))
        bt_note_error(v->survey, BT_ERROR, &spot, &error);
    else if (expanded)
        check_motions(v, &spot, expanded);
    link_buttons(v, expanded);
    BT_FREE(check.mentions);
    bt_error_clear(&error);
    bt_type type = bt_type_named(bt_json_text(expanded, "type"));
    cJSON_Delete(expanded);
    return type;
}

static void check_object(const visit *v, const bt_json *object, bool overriding) {
    const char *id = bt_json_text(object, "id"), *type = bt_json_text(object, "type");
    if (id) bt_table_set(&v->survey->object_ids, id, v->survey);
    if (id) bt_table_set(&v->survey->placed_ids, id, v->survey);
    bt_type known = overriding && !type ? BT_TYPE_UNTOLD : bt_type_named(type);
    if (!overriding && bt_json_get(object, "prefab")) {
        known = check_instance(v, object);
        overriding = true;
    }
    check_class(v, bt_json_get(object, "type"), true);
    BT_JSON_EACH (entry, bt_json_get(object, "components"))
        check_class(v, cJSON_IsString(entry) ? entry : bt_json_get(entry, "type"), false);

    bt_spot spot = bt_definition_spot(v->definition, object);
    bool may_be_own = has_trait(object, BT_YIELDS) && !v->definition->check.unyielding;
    if (!bt_json_get(object, "prefab") && lacks_alt(object) && !may_be_own)
        bt_note(v->survey, BT_WARNING, &spot,
                "this %s has no 'alt'; describe it, or give \"\" if it only decorates", type);
    if (!overriding) check_layout(v, object);
    if (!overriding) bt_motion_check_object(v->survey, &spot, object, true);
    bt_expressions_check_object(v->survey, spot, known);
    spot.node = bt_json_get(object, "action");
    if (!type || has_trait(object, BT_PRESSABLE)) check_button(v, object, &spot);
    BT_JSON_EACH (child, bt_json_get(object, "children")) check_object(v, child, overriding);
}

void bt_objects_check(bt_survey *survey, const bt_definition *definition) {
    visit v = {survey, definition};
    if (definition->media == BT_MEDIA_PREFAB)
        check_object(&v, definition->json, false);
    else
        BT_JSON_EACH (object, bt_json_get(definition->json, "objects"))
            check_object(&v, object, false);
}
