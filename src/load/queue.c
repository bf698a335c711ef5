#include "load/queue.h"

#include "base/encoding.h"
#include "base/suggest.h"
#include "load/definition.h"

enum { RETRIES = 2, RETRY_DELAY = 200, IDLE_FETCHES = 2, SECOND = 1000, MOST_DOUBLINGS = 3 };

/* A time that doubles with each setback, up to a limit. */
static double backed_off(const bt_resource *resource, double time) {
    return time *
           (1 << (resource->setbacks < MOST_DOUBLINGS ? resource->setbacks : MOST_DOUBLINGS));
}

static void start(bt_core *core, bt_resource *resource) {
    bt_resource_enter(core, resource, BT_FETCHING);
    resource->asked_at = core->now;
    resource->received = 0;
    bt_json music = {.type = resource->music ? cJSON_True : cJSON_NULL};
    bt_emit_fetch(core, bt_id(resource), resource->media, resource->path,
                  resource->json ? resource->json : &music, resource->urgent_holders > 0);
}

void bt_queue_unload(bt_core *core, bt_resource *resource) {
    if (resource->state != BT_QUEUED) bt_emit_unload(core, bt_id(resource));
    core->loader->decoded -= resource->size;
    resource->size = 0;
    if (!resource->setbacks) resource->attempts = 0;
    bt_resource_enter(core, resource, resource->holders ? BT_QUEUED : BT_ABSENT);
}

/* A request may only be waiting for its turn on the connection, so bytes of any file count. A new
 * one loses its place with a slow server, which is worth it soonest when a player is waiting. */
static bool has_fallen_silent(bt_core *core, const bt_resource *resource) {
    const bt_loader *loader = core->loader;
    double since = resource->asked_at > loader->heard_at ? resource->asked_at : loader->heard_at;
    double patience = loader->timeout > SECOND ? loader->timeout : SECOND;
    return bt_due(core, since + backed_off(resource, resource->quiet ? patience : 3 * patience));
}

static void ask_again(bt_core *core) {
    BT_EACH_INSIDE (bt_resource, resource, core->loader->failed)
        if (resource->passing && resource->urgent_holders && bt_due(core, resource->not_before))
            bt_resource_enter(core, resource, BT_QUEUED);
    BT_EACH_INSIDE (bt_resource, resource, core->loader->loading) {
        if (resource->state != BT_FETCHING || !has_fallen_silent(core, resource)) continue;
        bt_fail(&resource->error, BT_TIMEOUT,
                "the server has stopped answering; check the connection");
        bt_error_place(&resource->error, resource->path, 0, 0);
        resource->setbacks++;
        bt_queue_unload(core, resource);
    }
}

void bt_queue_retry(bt_core *core) {
    BT_EACH_INSIDE (bt_resource, resource, core->loader->failed) resource->not_before = 0;
    BT_EACH_INSIDE (bt_resource, resource, core->loader->loading) {
        resource->not_before = 0;
        bt_queue_unload(core, resource);
    }
}

void bt_queue_hear(bt_core *core, bt_resource *resource, double received) {
    core->loader->heard_at = core->now;
    if (resource) resource->received = received;
}

void bt_queue_run(bt_core *core) {
    ask_again(core);
    bt_loader *loader = core->loader;
    bool pressed = false;
    double room = loader->budget;
    BT_EACH_INSIDE (bt_resource, resource, loader->loading) {
        pressed |= resource->urgent_holders > 0;
        /* An image's size is known only once it is decoded, so room is made for it beforehand. */
        if (resource->media == BT_MEDIA_IMAGE) room = loader->budget - loader->largest;
    }
    while (loader->unused.first && loader->decoded > room)
        bt_queue_unload(core, loader->unused.first->owner);

    /* A guess gives way to a real load, and is not made at all once memory is full. */
    uint32_t idle_room =
        pressed || (loader->decoded >= loader->budget * 0.9 && !loader->unused.first)
            ? 0
            : IDLE_FETCHES;

    BT_EACH_INSIDE (bt_resource, resource, loader->loading) {
        bool allowed = resource->urgent_holders || (resource->holders && idle_room && idle_room--);
        if (!resource->holders || (!allowed && resource->state == BT_FETCHING))
            bt_queue_unload(core, resource);
        else if (allowed && resource->state == BT_QUEUED && bt_due(core, resource->not_before))
            start(core, resource);
    }
}

static void not_found(const bt_core *core, bt_resource *resource, unsigned status) {
    bt_suggestion suggestion = {.wrong = resource->name ? resource->name : resource->path};
    BT_EACH_INSIDE (bt_resource, known, core->loader->others)
        if (known->state == BT_READY && known->media == resource->media)
            bt_suggest(&suggestion, known->name ? known->name : known->path);
    bt_fail(&resource->error, BT_NOT_FOUND, status ? "no such %s (HTTP %u)" : "no such %s",
            bt_media_name(resource->media), status);
    bt_error_mend(&resource->error, &suggestion,
                  "check the name and its letter case, and that the file is uploaded");
}

/* Words a failure. Returns whether trying again could help. */
static bool describe(const bt_core *core, bt_resource *resource, const bt_arrival *arrival) {
    bt_error *error = &resource->error;
    const char *what = bt_media_name(resource->media);
    const char *reason = arrival->reason ? arrival->reason : "it did not run";
    unsigned status = arrival->number > 0 && arrival->number < 1000 ? (unsigned)arrival->number : 0;
    if (arrival->outcome == BT_OUTCOME_DROPPED && resource->media == BT_MEDIA_LATE)
        bt_fail(error, BT_NETWORK,
                "could not be loaded; check the connection, and that it is beside butai.js");
    else if (arrival->outcome == BT_OUTCOME_DROPPED)
        bt_fail(error, BT_NETWORK,
                "no answer from the server; check the connection, and CORS if the file is on "
                "another origin");
    else if (arrival->outcome == BT_OUTCOME_HTML)
        bt_fail(error, BT_NOT_FOUND,
                "HTML came where a%s %s was expected; the host probably answers a missing file "
                "with its index page, so check that the file is there",
                *what == 'i' ? "n" : "", what);
    else if (arrival->outcome == BT_OUTCOME_UNREADABLE && resource->media == BT_MEDIA_SCRIPT)
        bt_fail(
            error, BT_SCRIPT,
            "%s; a script is a module, served as JavaScript, whose default export is a function",
            reason);
    else if (arrival->outcome == BT_OUTCOME_UNREADABLE && resource->media == BT_MEDIA_SCENE)
        bt_fail(error, BT_SCRIPT, "the function given to defineScene() failed: %s", reason);
    else if (arrival->outcome == BT_OUTCOME_UNREADABLE && resource->media == BT_MEDIA_LATE)
        bt_fail(error, BT_INVALID, "it does not fit the .wasm file; take both from one version");
    else if (arrival->outcome == BT_OUTCOME_UNREADABLE)
        bt_fail(error, BT_INVALID,
                "this browser cannot read the %s; it may be damaged, so export it again", what);
    else if (arrival->outcome == BT_OUTCOME_MISSING || status == 404 || status == 410)
        not_found(core, resource, status);
    else
        bt_fail(error, BT_NETWORK,
                "the server answered HTTP %u; try again, or check the host's settings", status);
    bt_error_place(error, resource->path, 0, 0);
    error->cause = arrival->cause;
    return arrival->outcome == BT_OUTCOME_DROPPED ||
           (arrival->outcome == BT_OUTCOME_STATUS &&
            (status >= 500 || status == 408 || status == 429));
}

static void fail(bt_core *core, bt_resource *resource) {
    bt_resource_enter(core, resource, BT_FAILED);
    resource->not_before = core->now + backed_off(resource, SECOND);
    resource->setbacks++;
    if (resource->quiet && resource->passing) return;
    resource->lacking = resource->optional && resource->error.code == BT_NOT_FOUND;
    if (resource->lacking) return;
    resource->quiet = true;
    /* A definition, script or text fails the request that wanted it. The story tells its own. */
    if (resource->media <= BT_MEDIA_SCRIPT || resource->media == BT_MEDIA_TEXT ||
        resource->media == BT_MEDIA_STORY || !resource->urgent_holders)
        return;
    bt_error error = {0};
    bt_error_copy(&error, &resource->error);
    bt_report(core, &error);
}

/* Returns whether it could be used. */
static bool take_in(bt_core *core, bt_resource *resource, const bt_arrival *arrival) {
    if (resource->media <= BT_MEDIA_PREFAB)
        return bt_define_from_file(core, resource, arrival->bytes, arrival->size, &resource->error);
    if (resource->media == BT_MEDIA_TEXT) {
        resource->text = bt_decode(resource->path, arrival->bytes, arrival->size, &resource->error);
        if (!resource->text) return false;
    } else {
        resource->size = arrival->number;
        core->loader->decoded += resource->size;
        if (resource->size > core->loader->largest) core->loader->largest = resource->size;
    }
    bt_resource_enter(core, resource, BT_READY);
    return true;
}

static void tell_mended(bt_core *core, bt_resource *resource) {
    bt_wire path = {0};
    bt_put_text(&path, resource->path);
    bt_emit_event(core, "file:mended", &path);
    bt_wire_free(&path);
    resource->setbacks = 0;
}

void bt_queue_finish(bt_core *core, bt_resource *resource, const bt_arrival *arrival) {
    if (!resource || resource->state != BT_FETCHING) return;
    core->loader->arrivals++;
    bt_resource_enter(core, resource, BT_QUEUED);
    bt_error_clear(&resource->error);
    bool loaded = arrival->outcome == BT_OUTCOME_LOADED;
    if (loaded) bt_queue_hear(core, resource, 1);
    for (int i = 0; i < 2; i++)
        if (arrival->pixels[i] > 0 && arrival->pixels[i] < UINT32_MAX)
            resource->pixels[i] = arrival->pixels[i];
    resource->passing = !loaded && describe(core, resource, arrival);
    if (resource->passing && resource->attempts++ < RETRIES)
        resource->not_before = core->now + RETRY_DELAY * resource->attempts;
    else if (!loaded || !take_in(core, resource, arrival))
        fail(core, resource);
    else if (resource->setbacks)
        tell_mended(core, resource);
}
