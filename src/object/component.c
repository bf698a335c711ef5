#include "object/component.h"

#include "base/suggest.h"
#include "object/actor.h"
#include "object/class.h"
#include "object/tree.h"

static void release_component(bt_core *core, void *thing) {
    bt_component *component = thing;
    bt_actor_unseat(core, &component->actor);
    cJSON_Delete(component->values);
    free(component->state);
}

bt_component *bt_component_new(bt_core *core, bt_object *object, const bt_json *values) {
    bt_component *component =
        bt_thing_new(core, sizeof *component, BT_COMPONENT, &object->components, release_component);
    component->actor.scene = object->actor.scene;
    component->object = object;
    component->values = bt_json_copy(values);
    component->innate = object->waking;
    bt_json_set(component->values, "enabled", NULL);
    bt_component_enable(core, component, bt_json_flag(values, "enabled", true));
    return component;
}

void bt_component_enable(bt_core *core, bt_component *component, bool enabled) {
    component->enabled = enabled;
    bt_actor_activate(core, &component->actor, enabled && component->object->actor.active);
    bt_tree_offer_start(core, &component->actor);
}

static double *field_in(const bt_component *component, const butai_field *field) {
    return (double *)((char *)component->state + field->offset);
}

static bool set_field(bt_component *component, const bt_json *value, bt_error *error) {
    bt_suggestion suggestion = {.wrong = value->string};
    for (const butai_field *field = component->native->fields; field && field->name; field++) {
        bt_suggest(&suggestion, field->name);
        if (!bt_equal(field->name, value->string)) continue;
        if (!cJSON_IsNumber(value))
            return bt_fail(error, BT_INVALID, "%s.%s: must be a number", component->native->name,
                           field->name);
        *field_in(component, field) = value->valuedouble;
        return true;
    }
    bt_fail(error, BT_INVALID, "the component '%s' has no field '%s'", component->native->name,
            value->string);
    return bt_error_mend(error, &suggestion, "remove it");
}

bool bt_component_set_fields(bt_component *component, const bt_json *values, bt_error *error) {
    BT_JSON_EACH (value, values)
        if (!bt_equal(value->string, "type") && !set_field(component, value, error)) return false;
    return true;
}

bt_json *bt_component_fields(const bt_component *component) {
    bt_json *values = cJSON_CreateObject();
    for (const butai_field *field = component->native->fields; field && field->name; field++)
        bt_json_set(values, field->name, cJSON_CreateNumber(*field_in(component, field)));
    return values;
}

bool bt_component_bind(bt_core *core, bt_component *component, bt_error *error) {
    const char *name = bt_json_text(component->values, "type");
    if (!bt_class_check(core, component->actor.scene, name, false, error)) return false;
    component->class_id = bt_id(bt_class_find(core, component->actor.scene, name, false));
    component->actor.scripted = component->class_id != 0;
    if (component->actor.scripted) return true;

    const butai_component_type *type = bt_native_find(core, name);
    assert(type); /* the name has passed its check, and is no script's */
    component->native = type;
    component->state = bt_alloc(type->size);
    if (type->on_fixed_update) component->actor.frame_hooks |= 1U << BT_ON_FIXED_UPDATE;
    if (type->on_update) component->actor.frame_hooks |= 1U << BT_ON_UPDATE;
    if (type->on_late_update) component->actor.frame_hooks |= 1U << BT_ON_LATE_UPDATE;
    for (const butai_field *field = type->fields; field && field->name; field++)
        *field_in(component, field) = field->initial;
    return bt_component_set_fields(component, component->values, error);
}

bt_json *bt_component_values(const bt_component *component) {
    bt_json *values = bt_json_copy(component->values);
    for (const butai_field *field = component->native ? component->native->fields : NULL;
         field && field->name; field++) {
        double value = *field_in(component, field);
        bt_json_set(values, field->name,
                    value == field->initial ? NULL : cJSON_CreateNumber(value));
    }
    if (!component->enabled) bt_json_set(values, "enabled", cJSON_CreateFalse());
    return values;
}
