#include "load/definition.h"
#include "load/late.h"
#include "player/dialogue/chapters.h"
#include "player/dialogue/sightings.h"
#include "player/dialogue/state.h"
#include "player/dialogue/updated.h"
#include "player/screen/screens.h"

#include <string.h>

enum { WORTH_TELLING = 500 };

/* Nothing can stand in for a definition, a script or the story. */
static bool is_essential(const bt_resource *file) {
    return file->media <= BT_MEDIA_SCRIPT || file->media == BT_MEDIA_TEXT;
}

/* A scene that the server does not have is mostly a slip of the author's, which is reported and
 * passed over. But `butai build` has seen the scenes that it lists, so such a one will be back, and
 * without its own files a story has no way on. */
static bool must_exist(const bt_core *core, const bt_bundle *files, const bt_resource *file) {
    if (file->media == BT_MEDIA_TEXT) return strchr(file->path, '.'); /* a folder never will */
    const bt_json *built = bt_project_key(core, "pictures");
    BT_EACH (i, files->members) {
        const bt_resource *scene = files->members.at[i];
        if (scene->media == BT_MEDIA_SCENE && bt_json_get(built, scene->name))
            return is_essential(file);
    }
    return false;
}

static void make_patient(bt_core *core, bt_bundle *files) {
    files->patient = true;
    BT_EACH (i, files->members) {
        bt_resource *file = files->members.at[i];
        bool withheld = file->error.code == BT_NOT_FOUND || file->error.code == BT_NETWORK;
        file->quiet = true;
        if (file->state == BT_FAILED && withheld) file->passing |= must_exist(core, files, file);
    }
    bt_bundle_update(core, files);
}

/* Returns the first bundle that the game waits for, or NULL. A request is older than what it
 * awaits, unless they are shared, so one pass mostly reaches the end of each chain. */
static bt_bundle *spread_patience(bt_core *core) {
    bt_bundle *first = NULL;
    BT_LIST_EACH (bt_request, request, core->requests, queued) {
        if (!request->patient || request->settled) continue;
        bt_request *awaited = bt_find(core, request->awaited, BT_REQUEST);
        if (awaited) awaited->patient = true;
        bt_bundle *files = request->files;
        if (!files || !files->root) continue;
        make_patient(core, files);
        if (!first && !files->error.code && files->settled < files->members.count) first = files;
    }
    return first;
}

/* Names a file that has had a setback, or else the first that is missing. */
static bt_wait_notice notice_for(const bt_bundle *files) {
    const bt_resource *named = NULL;
    double received = 0;
    bool optional = true;
    BT_EACH (i, files->members) {
        const bt_resource *file = files->members.at[i];
        if (bt_bundle_has(files, file)) continue;
        if (!named || named->media == BT_MEDIA_STORY || (file->setbacks && !named->setbacks))
            named = file;
        if (file->state == BT_FETCHING && file->received > 0 && file->received <= 1)
            received += file->received;
        optional &= !is_essential(file);
    }
    bt_code cause = named && named->setbacks ? named->error.code : BT_OK;
    uint32_t lists = bt_is_needs(files->root); /* which is no file, and is there at once */
    double share = (files->settled - lists + received) / (files->members.count - lists);
    return (bt_wait_notice){.file = bt_id(named),
                            .cause = cause,
                            .percent = (uint32_t)(100 * share),
                            .optional = optional && cause};
}

/* A fade hides a wait, and a short one needs no words. */
static bool is_worth_telling(bt_core *core, bt_waiting *self) {
    const bt_curtain *curtain = &core->stage->curtain;
    if (!self->begun || (curtain->moving && curtain->to > 0))
        self->tell_at = (curtain->moving ? curtain->ends : core->now) + WORTH_TELLING;
    self->begun = true;
    return self->told.file || bt_due(core, self->tell_at);
}

/* A file that is not there is news to the author too. */
static void tell(bt_core *core, bt_wait_notice was, bt_wait_notice notice) {
    const bt_resource *file = bt_find(core, notice.file, BT_RESOURCE);
    bt_error setback = {0};
    if (notice.cause == BT_NOT_FOUND && (was.file != notice.file || was.cause != notice.cause)) {
        bt_error_copy(&setback, &file->error);
        bt_report(core, &setback);
    }
    bt_emit_waiting(core, file ? file->path : NULL, notice.cause ? &file->error : &setback,
                    notice.percent / 100.0, notice.optional);
}

static bool run_screens(bt_core *core) {
    if (!bt_dialogue_of(core)->screens && !core->world->binding.first) return false;
    bt_late_want(core, BT_EXPRESSIONS);
    return bt_late_is_here(core, BT_EXPRESSIONS) && bt_screens_run(core);
}

bool bt_dialogue_wait(bt_core *core) {
    bt_waiting *self = &bt_dialogue_of(core)->waiting;
    bt_dialogue_find_code(core);
    if (bt_late_is_here(core, BT_OPENING)) bt_sightings_note(core);
    if (bt_late_is_here(core, BT_RARE)) bt_seen_follow_renames(core);
    if (run_screens(core)) return true;
    if (bt_dialogue_of(core)->chapters && bt_chapters_follow(core)) return true;
    const bt_bundle *files = spread_patience(core);
    bt_wait_notice was = self->told, notice = files ? notice_for(files) : (bt_wait_notice){0};
    if (!files) self->begun = false;
    if (files && !is_worth_telling(core, self) && !notice.cause) return false;
    /* The taps of a reader who is kept waiting must not turn a page that they have not seen. */
    if (files) core->director->reveal.eager = false;
    if (was.file == notice.file && was.cause == notice.cause && was.percent == notice.percent &&
        was.optional == notice.optional)
        return false;
    self->told = notice;
    tell(core, was, notice);
    return true;
}

void bt_waiting_proceed(bt_core *core) {
    if (!bt_dialogue_of(core)->waiting.told.optional) return;
    BT_LIST_EACH (bt_request, request, core->requests, queued) {
        request->patient = false;
        if (!request->files || !request->files->patient) continue;
        request->files->patient = false;
        request->files->deadline = core->now;
    }
}
