#include "stage/lines.h"

#include "object/actor.h"
#include "object/property.h"
#include "support/wire_text.h"

#include <math.h>
#include <string.h>

typedef struct {
    bt_handle id;
    char *name;
} label;

static BT_ARRAY(label) labels;

void label_set(bt_handle id, const char *name) {
    BT_PUSH(labels, (label){id, bt_copy(name)});
}

static char *describe(const bt_core *core, const bt_thing *thing) {
    const bt_object *object = (const bt_object *)thing;
    const bt_component *component = (const bt_component *)thing;
    switch (thing->kind) {
    case BT_SCENE: return bt_copy(((const bt_scene *)thing)->definition->name);
    case BT_RESOURCE: return bt_copy(((const bt_resource *)thing)->path);
    case BT_TRACK: return bt_copy("track");
    case BT_COMPONENT:
        return bt_format("%s/%s", label_of(core, bt_id(component->object)),
                         bt_json_text(component->values, "type"));
    case BT_OBJECT:
        if (bt_object_text(object, BT_KEY_ID)) return bt_copy(bt_object_text(object, BT_KEY_ID));
        return bt_format("%s/%s", object->actor.scene->definition->name,
                         bt_type_name(object->type));
    default: return bt_copy("?");
    }
}

const char *label_of(const bt_core *core, bt_handle id) {
    for (uint32_t i = labels.count; i--;)
        if (labels.at[i].id == id) return labels.at[i].name;
    const bt_thing *thing = bt_find(core, id, BT_ANY);
    if (!thing) return "-";
    char *name = describe(core, thing);
    BT_PUSH(labels, (label){id, name});
    return name;
}

bt_handle labelled(const bt_core *core, const char *name) {
    bt_handle gone = 0;
    for (uint32_t i = labels.count; i--;) {
        if (!bt_equal(labels.at[i].name, name)) continue;
        if (bt_find(core, labels.at[i].id, BT_ANY)) return labels.at[i].id;
        if (!gone) gone = labels.at[i].id;
    }
    return gone;
}

void labels_free(void) {
    BT_EACH (i, labels) free(labels.at[i].name);
    BT_FREE(labels);
}

char *lowered(const char *name) {
    char *copy = bt_copy(name);
    for (char *at = copy; *at; at++) *at = bt_lower(*at);
    return copy;
}

/* To three places, and with no -0, so that a test can write what it means. */
static void round_numbers(bt_json *value) {
    if (cJSON_IsNumber(value))
        cJSON_SetNumberValue(value, round(value->valuedouble * 1000) / 1000 + 0.0);
    BT_JSON_EACH (item, value) round_numbers(item);
}

static void add_fault(bt_text *line, const bt_json *fault) {
    static const char *const codes[] = {
#define BT_CODE(name, text) text,
#include "base/errors.def"
#undef BT_CODE
    };
    bt_text_format(line, " %s: %s", codes[fault->child->valueint], fault->child->next->valuestring);
}

/* `field` is where the argument's declaration begins in effects.def. */
static void add_argument(bt_text *line, const bt_core *core, bt_json *value, const char *field) {
    if (bt_starts_with(field, "(handle,")) {
        bt_text_format(line, " %s", label_of(core, (bt_handle)value->valuedouble));
    } else if (bt_starts_with(field, "(fault,")) {
        add_fault(line, value);
    } else if (bt_starts_with(field, "(code, key,") || cJSON_IsString(value)) {
        bt_text_format(line, " %s",
                       value->valuestring ? value->valuestring : bt_key_name(value->valueint));
    } else {
        round_numbers(value);
        char *text = loose_text(value);
        bt_text_format(line, " %s", text);
        free(text);
    }
}

static void add_effect(bt_text *line, const bt_core *core, int code, const bt_json *arguments) {
    static const char *const declarations[] = {
#define BT_EFFECT(code, name, queue, fields) " " #fields,
#include "core/effects.def"
#undef BT_EFFECT
    };
    char *name = lowered(glue_effect_name(code));
    bt_text_format(line, "%s", name);
    free(name);
    const char *field = declarations[code];
    BT_JSON_EACH (value, arguments) {
        field = strchr(field + 1, '(');
        add_argument(line, core, value, field);
    }
}

char *line_of_hook(const bt_core *core, bt_handle id, bt_hook hook) {
    const char *name = hook == BT_FUNCTION      ? "script"
                       : hook == BT_CONSTRUCTOR ? "new"
                                                : bt_hook_name(hook);
    return bt_format("%s.%s", label_of(core, id), name);
}

char *line_of(const bt_core *core, const glue_message *message) {
    bt_json *arguments = wire_arguments(message->raw), *first = arguments->child;
    const char *subject = label_of(core, message->id);
    bt_text line = {0};
    switch (message->code) {
    case GLUE_REFUSAL: bt_text_format(&line, "refused"), add_fault(&line, first); break;
    case BT_DO_REPORT:
        bt_text_format(&line, "%s", first->valuestring), add_fault(&line, first->next);
        break;
    case BT_DO_FORGET: bt_text_format(&line, "drop %s", subject); break;
    case BT_DO_FETCH:
        bt_text_format(&line, "fetch %s%s%s", subject, message->numbers[3] ? " as music" : "",
                       message->numbers[4] ? "" : " when idle");
        break;
    case BT_DO_ACT:
        bt_text_format(&line, "act");
        BT_JSON_EACH (word, first->next->next) bt_text_format(&line, " %s", word->valuestring);
        break;
    default: add_effect(&line, core, message->code, arguments);
    }
    cJSON_Delete(arguments);
    return line.at;
}
