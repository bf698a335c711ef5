#include "load/definition.h"

#include "base/encoding.h"
#include "base/limits.h"
#include "load/late.h"

static bt_resource *mentioned(bt_core *core, const bt_mention *mention) {
    if (mention->named) return bt_resource_named(core, mention->media, mention->node->valuestring);
    if (mention->media == BT_MEDIA_LATE) return bt_late_code(core, BT_CINEMA);
    /* The story is one program, whichever node a scene begins. */
    if (mention->media == BT_MEDIA_STORY) return bt_story_resource(core);
    bt_resource *resource = bt_resource_of(core, mention->media, mention->node);
    resource->music |= mention->music && mention->media == BT_MEDIA_AUDIO;
    return resource;
}

static void add_needs(bt_core *core, bt_resource *resource, const bt_check *check) {
    BT_EACH (i, check->mentions) {
        const bt_mention *mention = &check->mentions.at[i];
        bt_need need = {mentioned(core, mention), mention->named ? mention->depth : 0};
        /* An object under an `if` asks for its own pictures and sounds, once it is there. */
        if (!mention->conditional || mention->media < BT_MEDIA_IMAGE)
            BT_PUSH(resource->needs, need);
    }
    if (check->laid_out) BT_PUSH(resource->needs, (bt_need){bt_late_code(core, BT_LAYOUT), 0});
    if (!(check->bound || check->templated) || !bt_project_key(core, "story")) return;
    BT_PUSH(resource->needs, (bt_need){bt_story_resource(core), 0});
    BT_PUSH(resource->needs, (bt_need){bt_late_code(core, BT_EXPRESSIONS), 0});
}

static void adopt(bt_core *core, bt_resource *resource, bt_json *json, const bt_check *check) {
    cJSON_Delete(resource->json);
    resource->json = json;
    resource->objects = check->objects;
    resource->height = check->height;
    resource->needs.count = 0;
    add_needs(core, resource, check);
    if (resource->state == BT_FETCHING) bt_emit_unload(core, bt_id(resource));
    bt_error_clear(&resource->error);
    bt_resource_enter(core, resource, BT_READY);
    core->loader->definitions++;
}

bool bt_define(bt_core *core, bt_resource *resource, bt_json *json, const char *text,
               bt_error *error) {
    static const bt_shape shapes[] = {BT_IS_PROJECT, BT_IS_SCENE, BT_IS_OBJECT};
    bt_check check = {.file = resource->path, .text = text, .defining = true, .error = error};
    bool fine = bt_check_value(&check, json, shapes[resource->media]);
    if (fine)
        adopt(core, resource, json, &check);
    else
        cJSON_Delete(json);
    BT_FREE(check.mentions);
    return fine;
}

bt_resource *bt_needs_new(bt_core *core, const char *name) {
    bt_resource *needs = bt_resource_private(core, name);
    bt_resource_enter(core, needs, BT_READY);
    return bt_resource_hold(core, needs, true);
}

bool bt_is_needs(const bt_resource *resource) {
    return resource->media == BT_MEDIA_SCENE && resource->state == BT_READY && !resource->json;
}

bool bt_needs_add(bt_core *core, bt_resource *needs, const char *what, const bt_json *value,
                  bt_shape shape, bt_error *error) {
    bt_check check = {.file = what, .saved_rules = bt_saved_rules(), .error = error};
    bool fine = bt_check_value(&check, value, shape);
    if (fine) add_needs(core, needs, &check);
    BT_FREE(check.mentions);
    return fine;
}

bt_resource *bt_story_resource(bt_core *core) {
    return bt_resource_at(core, BT_MEDIA_STORY, "story");
}

const char *bt_built_story(const bt_core *core) {
    const bt_json *file = bt_json_first(bt_project_key(core, "story"));
    return file && bt_ends_with(file->valuestring, BT_BUILT_STORY) ? file->valuestring : NULL;
}

bool bt_define_from_file(bt_core *core, bt_resource *resource, const uint8_t *bytes, size_t size,
                         bt_error *error) {
    char *text = bt_decode(resource->path, bytes, size, error);
    bt_json *json = text ? bt_json_parse(resource->path, text, error) : NULL;
    bool fine = json && bt_define(core, resource, json, text, error);
    free(text);
    return fine;
}

/* `budget` bounds the walk over prefabs that hold themselves, which the bundle then refuses. */
static bool usable(const bt_resource *definition, uint32_t depth, uint32_t *budget) {
    if (definition->state != BT_READY || depth > BT_MAX_NESTING || !*budget) return false;
    --*budget;
    BT_EACH (i, definition->needs) {
        const bt_resource *need = definition->needs.at[i].resource;
        bool required = need->media == BT_MEDIA_SCRIPT || need->media == BT_MEDIA_LATE ||
                        (need->media == BT_MEDIA_PREFAB && definition->needs.at[i].depth);
        if (required && !usable(need, depth + 1, budget)) return false;
    }
    return true;
}

bool bt_definition_usable(const bt_resource *definition) {
    uint32_t budget = 8 * BT_MAX_LIVE;
    return usable(definition, 0, &budget);
}

bt_resource *bt_definition_part(const bt_resource *definition, bt_media media) {
    BT_EACH (i, definition->needs)
        if (definition->needs.at[i].resource->media == media)
            return definition->needs.at[i].resource;
    return NULL;
}

const bt_json *bt_project_key(const bt_core *core, const char *key) {
    return bt_json_get(core->loader->project->json, key);
}

void bt_definition_size(const bt_core *core, const bt_resource *definition, double size[2]) {
    const bt_json *given = definition ? bt_json_get(definition->json, "size") : NULL;
    if (!given) given = bt_project_key(core, "size");
    size[0] = bt_json_at(given, 0, BT_DEFAULT_WIDTH);
    size[1] = bt_json_at(given, 1, BT_DEFAULT_HEIGHT);
}
