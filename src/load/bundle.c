#include "load/bundle.h"

#include "base/limits.h"
#include "load/definition.h"

/* The way from the root to a definition, kept on the C stack. */
typedef struct trail {
    const struct trail *from;
    const bt_resource *at;
    uint32_t length;
} trail;

static void join(bt_core *core, bt_bundle *bundle, bt_resource *resource) {
    if (resource->member_mark == core->loader->mark) return;
    resource->member_mark = core->loader->mark;
    bt_resource_forgive(core, resource);
    BT_PUSH(bundle->members, bt_resource_hold(core, resource, bundle->reach != BT_GUESS));
}

/* The project may list a scene's pictures, which then need not wait for the scene's file. */
static void foresee(bt_core *core, bt_bundle *bundle, const bt_resource *scene) {
    BT_JSON_EACH (path, bt_json_get(bt_project_key(core, "pictures"), scene->name))
        join(core, bundle, bt_resource_at(core, BT_MEDIA_IMAGE, path->valuestring));
}

static void write_trail(bt_text *text, const trail *way, const bt_resource *first) {
    if (way->at != first) write_trail(text, way->from, first);
    bt_text_format(text, "%s -> ", way->at->path);
}

static void refuse_cycle(bt_bundle *bundle, const trail *way, const bt_resource *again) {
    bt_text text = {0};
    write_trail(&text, way, again);
    bt_fail(&bundle->error, BT_CYCLE, "a %s holds itself (%s%s); remove one of these links",
            bt_media_name(again->media), text.at, again->path);
    bt_error_place(&bundle->error, way->at->path, 0, 0);
    BT_FREE(text);
}

static void refuse_size(bt_bundle *bundle, const bt_resource *resource, const char *message) {
    bt_fail(&bundle->error, BT_LIMIT, "%s", message);
    bt_error_place(&bundle->error, resource->path, 0, 0);
}

/* Each definition is walked once and its totals reused, so a scene that nests ten of a scene that
 * nests ten of another is weighed, not built. */
static void walk(bt_core *core, bt_bundle *bundle, bt_resource *resource, const trail *from) {
    join(core, bundle, resource);
    if (from && resource->on_path) refuse_cycle(bundle, from, resource);
    if (bundle->error.code || resource->walk_mark == core->loader->mark) return;
    resource->walk_mark = core->loader->mark;
    resource->weight = resource->objects + (resource->media == BT_MEDIA_SCENE);
    resource->reach = resource->height;
    if (resource->media == BT_MEDIA_SCENE && resource->state != BT_READY)
        foresee(core, bundle, resource);

    trail way = {from, resource, from ? from->length + 1 : 0};
    resource->on_path = true;
    for (uint32_t i = 0;
         i < resource->needs.count && way.length <= BT_MAX_NESTING && !bundle->error.code; i++) {
        bt_need need = resource->needs.at[i];
        walk(core, bundle, need.resource, &way);
        if (!need.depth) continue;
        /* A prefab's root stands in for the object that names it. */
        uint32_t reach =
            need.depth + need.resource->reach - (need.resource->media == BT_MEDIA_PREFAB);
        if (reach > resource->reach) resource->reach = reach;
        resource->weight += need.resource->weight;
    }
    resource->on_path = false;

    if (bundle->error.code) return;
    if (resource->reach > BT_MAX_NESTING || way.length > BT_MAX_NESTING)
        refuse_size(bundle, resource, "nested more than 64 levels deep; flatten it");
    else if (resource->weight > BT_MAX_LIVE)
        refuse_size(bundle, resource, "builds more than 200,000 objects and scenes; split it");
}

static void grow(bt_core *core, bt_bundle *bundle) {
    bundle->definitions = core->loader->definitions;
    core->loader->mark++;
    BT_EACH (i, bundle->members) bundle->members.at[i]->member_mark = core->loader->mark;
    join(core, bundle, bundle->root);
    if (bundle->reach == BT_SHALLOW) return;
    walk(core, bundle, bundle->root, NULL);
    bundle->weight = bundle->root->weight;
    if (bundle->reach != BT_WHOLE || bundle->root->media != BT_MEDIA_SCENE) return;
    BT_EACH (i, core->loader->project->needs)
        join(core, bundle, core->loader->project->needs.at[i].resource);
}

void bt_bundle_open(bt_core *core, bt_bundle *bundle, bt_resource *root, bt_reach reach) {
    *bundle =
        (bt_bundle){.root = root, .reach = reach, .deadline = core->now + core->loader->timeout};
    grow(core, bundle);
}

void bt_bundle_close(bt_core *core, bt_bundle *bundle) {
    BT_EACH (i, bundle->members)
        bt_resource_release(core, bundle->members.at[i], bundle->reach != BT_GUESS);
    BT_FREE(bundle->members);
    bt_error_clear(&bundle->error);
    *bundle = (bt_bundle){0};
}

void bt_bundle_move(bt_core *core, bt_bundle *to, bt_bundle *from) {
    bt_bundle_close(core, to);
    *to = *from;
    *from = (bt_bundle){0};
}

void bt_bundle_update(bt_core *core, bt_bundle *bundle) {
    if (bundle->root && bundle->definitions != core->loader->definitions && !bundle->error.code)
        grow(core, bundle);
    bundle->settled = 0;
    bundle->coded = true;
    BT_EACH (i, bundle->members) {
        const bt_resource *member = bundle->members.at[i];
        bool settled = bt_bundle_has(bundle, member);
        bundle->settled += settled;
        if (member->media > BT_MEDIA_SCRIPT) continue;
        bundle->coded &= member->state == BT_READY;
        if (settled && member->state == BT_FAILED && !bundle->error.code)
            bt_error_copy(&bundle->error, &member->error);
    }
}

/* The first member that the scene cannot be shown without, or NULL. */
static const bt_resource *holdup(const bt_core *core, const bt_bundle *bundle) {
    if (bundle->coded || bundle->root->media > BT_MEDIA_SCRIPT) return NULL;
    if (bt_definition_usable(bundle->root) && bt_definition_usable(core->loader->project))
        return NULL;
    const bt_resource *late = bundle->root;
    for (uint32_t i = 0; late->state == BT_READY && i < bundle->members.count; i++)
        if (bundle->members.at[i]->media != BT_MEDIA_SCENE &&
            bundle->members.at[i]->media <= BT_MEDIA_SCRIPT)
            late = bundle->members.at[i];
    return late;
}

static bool await(bt_core *core, bt_bundle *bundle, bool whole) {
    bt_bundle_update(core, bundle);
    if (bundle->error.code || bundle->settled == bundle->members.count) return true;
    if (bundle->patient) return false;
    if (!whole && bundle->coded) return true;
    if (!bt_due(core, bundle->deadline)) return false;
    const bt_resource *late = holdup(core, bundle);
    if (late) {
        bt_fail(&bundle->error, BT_TIMEOUT,
                "did not arrive in time; check the connection, or raise loadTimeout");
        bt_error_place(&bundle->error, late->path, 0, 0);
    }
    return true;
}

bool bt_bundle_await_code(bt_core *core, bt_bundle *bundle) {
    return await(core, bundle, false);
}

bool bt_bundle_await(bt_core *core, bt_bundle *bundle) {
    return await(core, bundle, true);
}

bool bt_bundle_await_all(bt_core *core, bt_bundle *bundle) {
    bt_bundle_update(core, bundle);
    BT_EACH (i, bundle->members) {
        const bt_resource *file = bundle->members.at[i];
        if (file->state == BT_FAILED && bt_bundle_has(bundle, file) && !bundle->error.code)
            bt_error_copy(&bundle->error, &file->error);
    }
    return bundle->error.code || bundle->settled == bundle->members.count;
}

static void put_paths(bt_wire *wire, const bt_bundle *bundle, const char *key, bool failed) {
    bt_put(wire, "s[", key);
    BT_EACH (i, bundle->members) {
        const bt_resource *member = bundle->members.at[i];
        if (failed ? member->state == BT_FAILED : !bt_resource_settled(member))
            bt_put(wire, "s", member->path);
    }
    bt_put(wire, "]");
}

void bt_bundle_put(bt_wire *wire, const bt_bundle *bundle) {
    put_paths(wire, bundle, "pending", false);
    put_paths(wire, bundle, "failed", true);
}
