#include "player/dialogue/icons.h"

#include "director/box.h"
#include "director/view.h"
#include "load/definition.h"
#include "load/late.h"
#include "player/dialogue/markup.h"
#include "player/dialogue/state.h"
#include "scene/stage.h"
#include "yarn/walk.h"

#include <string.h>

enum { STATEMENTS_AHEAD = 48 };

static bool is_among(const bt_resources *files, const bt_resource *file) {
    BT_EACH (i, *files)
        if (files->at[i] == file) return true;
    return false;
}

static void add_icons(bt_core *core, const bt_line *line, bt_resources *files) {
    BT_EACH (i, line->spans) {
        const bt_span *span = &line->spans.at[i];
        char *path = bt_markup_icon(span->name, span->properties, span->end > span->start);
        bt_resource *file = path && !strchr(path, *BT_UNKNOWN_VALUE)
                                ? bt_resource_at(core, BT_MEDIA_IMAGE, path)
                                : NULL;
        if (file && !is_among(files, file)) BT_PUSH(*files, file);
        free(path);
    }
}

/* In the player's language. A cue with no values is one that has yet to run. */
static void gather(bt_core *core, const bt_cue *cue, bt_resources *files) {
    if (!cue->statement || !cue->statement->id) return;
    bt_statement worded = *cue->statement;
    worded.text = bt_strings_get(core->director->locale.strings,
                                 worded.shadowed ? worded.shadowed : worded.id, worded.text);
    if (!strstr(worded.text, "icon")) return;
    bt_line line = cue->values ? bt_render_source(&(bt_cue){&worded, cue->values, true})
                               : bt_render_statement(&worded, BT_UNKNOWN_VALUE);
    add_icons(core, &line, files);
    bt_line_free(&line);
}

static bt_resources icons_in_view(bt_core *core) {
    bt_director *d = core->director;
    bt_resources files = {0};
    uint32_t last = d->book.current - (d->phase == BT_CHOOSING);
    for (uint32_t number = bt_box_earlier(d).first; number <= last; number++)
        gather(core, &bt_book_page(&d->book, number)->cue, &files);
    for (uint32_t i = 0; bt_view_option(d, i); i++) gather(core, bt_view_option(d, i), &files);
    return files;
}

static bt_resources icons_ahead(bt_core *core) {
    bt_resources files = {0};
    bt_walk walk = {0};
    if (!core->stage->save_data)
        bt_walk_ahead(core->director->story.machine, STATEMENTS_AHEAD, &walk);
    BT_EACH (i, walk) gather(core, &(bt_cue){.statement = walk.at[i]}, &files);
    BT_FREE(walk);
    return files;
}

/* Takes `files`. */
static void hold(bt_core *core, bt_resources *held, bt_resources files, bool urgent) {
    BT_EACH (i, files) bt_resource_hold(core, files.at[i], urgent);
    BT_EACH (i, *held) bt_resource_release(core, held->at[i], urgent);
    BT_FREE(*held);
    *held = files;
}

typedef struct {
    bt_request request;
    bt_bundle files;
} waiting;

static bool poll(bt_core *core, void *request) {
    return bt_bundle_await(core, &((waiting *)request)->files) && bt_resolve(core, request, NULL);
}

static void release(bt_core *core, void *request) {
    bt_bundle_close(core, &((waiting *)request)->files);
}

/* One that was in view already, and was done without, is not waited for again. */
static void await(bt_core *core, bt_icons *self, const bt_resources *files) {
    bt_resource *needs = bt_needs_new(core, "the line");
    BT_EACH (i, *files)
        if (files->at[i]->state != BT_READY && !is_among(&self->in_view, files->at[i]))
            BT_PUSH(needs->needs, (bt_need){files->at[i], 0});
    if (needs->needs.count) {
        waiting *wait = bt_request_new(core, sizeof *wait, &core->ties, poll, release);
        bt_bundle_open(core, &wait->files, needs, BT_OWN);
        wait->request.files = &wait->files;
        wait->request.patient = true;
        self->wait = bt_id(wait);
        bt_due(core, core->now + 1); /* the core is coming to rest, and must look at it again */
    }
    bt_resource_release(core, needs, true);
}

static void give_up(bt_core *core, bt_icons *self) {
    bt_request *wait = bt_find(core, self->wait, BT_REQUEST);
    if (!wait) return;
    bt_resolve(core, wait, NULL);
    hold(core, &self->in_view, (bt_resources){0}, true);
}

static bool are_same(const bt_resources *a, const bt_resources *b) {
    BT_EACH (i, *a)
        if (!is_among(b, a->at[i])) return false;
    return a->count == b->count;
}

static bool is_waiting(bt_core *core, bt_icons *self) {
    bt_resources files = icons_in_view(core);
    if (!are_same(&files, &self->in_view)) {
        give_up(core, self);
        await(core, self, &files);
    }
    hold(core, &self->in_view, files, true);
    return bt_find(core, self->wait, BT_REQUEST);
}

bool bt_icons_put_off(bt_core *core, bt_note_kind note) {
    assert(bt_late_is_here(core, BT_CINEMA));
    if (!core->player->has_menu) return false; /* a host that draws the lines loads what it needs */
    bt_icons *self = &bt_dialogue_of(core)->icons;
    bt_director *d = core->director;
    if (!bt_shows_page(d)) give_up(core, self);
    if (d->phase == BT_IDLE) {
        hold(core, &self->in_view, (bt_resources){0}, true);
        hold(core, &self->ahead, (bt_resources){0}, false);
    }
    if (!bt_shows_page(d) || note != BT_NOTE_SHOW) return false;
    if (!is_waiting(core, self)) {
        hold(core, &self->ahead, icons_ahead(core), false);
        return false;
    }
    d->reveal.eager = false; /* no tap may turn a page that has not been seen */
    bt_announce(d, BT_NOTE_SHOW);
    return true;
}
