#include "load/resource.h"

#include "file/path.h"

enum { STALE_AFTER = 3000 };

static void release_resource(bt_core *core, void *thing) {
    (void)core;
    bt_resource *resource = thing;
    free(resource->key);
    free(resource->path);
    free(resource->name);
    free(resource->text);
    bt_error_clear(&resource->error);
    cJSON_Delete(resource->json);
    BT_FREE(resource->needs);
}

static bt_resource *new_resource(bt_core *core, bt_media media, char *path) {
    bt_resource *resource =
        bt_thing_new(core, sizeof *resource, BT_RESOURCE, &core->loader->others, release_resource);
    resource->media = media;
    resource->path = path;
    return resource;
}

/* `variant` tells apart two fonts that are made from one file. */
static bt_resource *entry(bt_core *core, bt_media media, const char *path, const char *variant) {
    char *clean = bt_path_clean(path);
    char *key = bt_format("%c%s\n%s", 'a' + (char)media, clean, variant);
    bt_resource *resource = bt_table_get(&core->loader->registry, key);
    if (resource) {
        free(clean);
        free(key);
        return resource;
    }
    resource = new_resource(core, media, clean);
    resource->key = key;
    bt_table_set(&core->loader->registry, key, resource);
    return resource;
}

bt_resource *bt_resource_at(bt_core *core, bt_media media, const char *path) {
    return entry(core, media, path, "");
}

bt_resource *bt_resource_named(bt_core *core, bt_media media, const char *name) {
    char *path = bt_name_to_path(media, name);
    bt_resource *resource = bt_resource_at(core, media, path);
    free(path);
    if (!resource->name) resource->name = bt_copy(name);
    return resource;
}

static bool playable(const bt_core *core, const char *path) {
    BT_JSON_EACH (ending, core->loader->unplayable)
        if (bt_ends_with(path, ending->valuestring)) return false;
    return true;
}

/* One variable font may be listed once for each weight. */
static bt_resource *font_entry(bt_core *core, const bt_json *font) {
    bt_text face = {0};
    for (const bt_rule *rule = bt_rules(BT_IS_FONT); rule->name; rule++) {
        const bt_json *value = bt_json_get(font, rule->name);
        if (value && rule->shape != BT_IS_PATH)
            bt_text_format(&face, "%s%u ", value->valuestring ? value->valuestring : "",
                           (unsigned)value->valueint);
        BT_JSON_EACH (locale, value) bt_text_format(&face, "%s, ", locale->valuestring);
    }
    bt_resource *resource = entry(core, BT_MEDIA_FONT, bt_json_text(font, "src"), face.at);
    BT_FREE(face);
    if (!resource->json) resource->json = bt_json_copy(font);
    return resource;
}

bt_resource *bt_resource_of(bt_core *core, bt_media media, const bt_json *source) {
    if (media == BT_MEDIA_FONT) return font_entry(core, source);
    if (cJSON_IsArray(source)) {
        source = source->child;
        while (source->next && !playable(core, source->valuestring)) source = source->next;
    }
    return bt_resource_at(core, media, source->valuestring);
}

bt_resource *bt_resource_private(bt_core *core, const char *name) {
    bt_resource *resource = new_resource(core, BT_MEDIA_SCENE, bt_format("the scene '%s'", name));
    resource->name = bt_copy(name);
    return resource;
}

void bt_resource_enter(bt_core *core, bt_resource *resource, bt_load_state state) {
    bt_loader *loader = core->loader;
    resource->state = state;
    bt_list *list = &loader->others;
    if (state == BT_QUEUED || state == BT_FETCHING) list = &loader->loading;
    if (state == BT_FAILED) list = &loader->failed;
    if (state == BT_READY && resource->size > 0 && !resource->holders) list = &loader->unused;
    /* A browser has few decoders, so the queue unloads a video as soon as nothing holds it. */
    if (state == BT_READY && resource->media == BT_MEDIA_VIDEO && !resource->holders)
        list = &loader->loading;
    if (resource->thing.link.list != list) bt_thing_move(resource, list);
}

/* Whether it is only a guess, whose request has gone unanswered for too long to be relied on. */
static bool is_stale_guess(const bt_core *core, const bt_resource *resource) {
    double age = core->now - resource->asked_at;
    return resource->state == BT_FETCHING && !resource->urgent_holders && resource->received == 0 &&
           (age > STALE_AFTER || age >= core->loader->timeout);
}

bt_resource *bt_resource_hold(bt_core *core, bt_resource *resource, bool urgent) {
    if (!resource) return NULL;
    if (urgent && is_stale_guess(core, resource)) {
        bt_emit_unload(core, bt_id(resource));
        resource->state = BT_ABSENT;
    }
    resource->holders++;
    resource->urgent_holders += urgent;
    bt_resource_enter(core, resource, resource->state == BT_ABSENT ? BT_QUEUED : resource->state);
    return resource;
}

void bt_resource_release(bt_core *core, bt_resource *resource, bool urgent) {
    if (!resource) return;
    resource->urgent_holders -= urgent;
    if (--resource->holders) return;
    resource->optional = false;
    bt_resource_forgive(core, resource); /* a failure lasts only while something holds it */
    if (resource->key)
        bt_resource_enter(core, resource, resource->state);
    else
        bt_thing_free(core, resource);
}

void bt_resources_release(bt_core *core, bt_resources *resources) {
    BT_EACH (i, *resources) bt_resource_release(core, resources->at[i], true);
    BT_FREE(*resources);
}

void bt_resource_forgive(bt_core *core, bt_resource *resource) {
    if (resource->state == BT_FAILED || resource->setbacks) {
        resource->attempts = 0;
        resource->not_before = 0;
    }
    resource->quiet = false;
    if (!resource->holders) resource->setbacks = 0;
    if (resource->state == BT_FAILED)
        bt_resource_enter(core, resource, resource->holders ? BT_QUEUED : BT_ABSENT);
}

void bt_loader_free(bt_core *core) {
    bt_loader *loader = core->loader;
    bt_things_free(core, &loader->loading);
    bt_things_free(core, &loader->unused);
    bt_things_free(core, &loader->failed);
    bt_things_free(core, &loader->others);
    bt_table_free(&loader->registry);
    cJSON_Delete(loader->unplayable);
    free(loader);
}
