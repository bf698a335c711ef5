#include "api/play.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

butai_player *player;
butai_id asked;
char saved[1 << 16], preferences[1 << 10], persistent[1 << 10];

static struct {
    const char *path;
    char text[2048];
} files[16];
static size_t file_count;

static char trace[1 << 13];
static unsigned hidden = 1U << BUTAI_EFFECT_FILE | 1U << BUTAI_EFFECT_FADE |
                         1U << BUTAI_EFFECT_CLEAR | 1U << BUTAI_EFFECT_REVEAL |
                         1U << BUTAI_EFFECT_CHANNEL;

void serve(const char *path, const char *text) {
    cr_assert_lt(file_count, sizeof files / sizeof *files);
    files[file_count].path = path;
    char *copy = files[file_count++].text;
    (void)snprintf(copy, sizeof files->text, "%s", text);
    for (char *at = copy; (at = strchr(at, '\''));) *at = '"';
}

void serve_story(const char *keys, const char *body) {
    char text[2048];
    (void)snprintf(text, sizeof text, "{'id': 'g', 'start': 'a', 'story': ['a.yarn']%s%s}",
                   *keys ? ", " : "", keys);
    serve("project.json", text);
    serve("scenes/a.json", "{'dialogue': 'Start'}");
    (void)snprintf(text, sizeof text, NODE("Start", "%s"), body);
    serve("a.yarn", text);
}

void supply(butai_id id, const char *path) {
    const char *text = NULL;
    for (size_t i = 0; i < file_count; i++)
        if (strcmp(files[i].path, path) == 0) text = files[i].text;
    butai_player_supply(player, id, text, text ? strlen(text) : 0);
}

__attribute__((format(printf, 1, 2))) static void note(const char *format, ...) {
    va_list values;
    va_start(values, format);
    size_t length = strlen(trace);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): clang 14 does not see the va_start
    (void)vsnprintf(trace + length, sizeof trace - length, format, values);
    va_end(values);
}

static void note_page(const butai_page *page) {
    if (page->speaker) note("%s%s: ", page->speaker, page->color ? page->color : "");
    if (page->line) note("%s", page->line->text);
    for (size_t i = 0; i < page->option_count; i++)
        note(" %s%s", page->options[i]->enabled ? "->" : "-x", page->options[i]->text);
}

static void note_act(const butai_act *act) {
    note("action %s", act->action->name);
    for (size_t i = 0; i < act->action->argument_count; i++)
        note(" (%s)", act->action->arguments[i]);
}

static void note_effect(const butai_effect *effect) {
    const butai_sound *sound = &effect->sound;
    switch (effect->kind) {
    case BUTAI_EFFECT_FILE: note("file %d %s", effect->file.kind, effect->file.path); break;
    case BUTAI_EFFECT_READY: note("ready"); break;
    case BUTAI_EFFECT_DONE: note("done"); break;
    case BUTAI_EFFECT_ERROR:
        note("%s %s: %s", effect->id ? "failed" : "error", butai_code_name(effect->error->code),
             effect->error->message);
        break;
    case BUTAI_EFFECT_WARNING: note("warning %s", effect->error->message); break;
    case BUTAI_EFFECT_CANCEL: note(effect->id == asked ? "cancel" : "cancel another"); break;
    case BUTAI_EFFECT_SCENE: note("scene %s", effect->name); break;
    case BUTAI_EFFECT_FADE:
        note("fade %s %g %g %g", effect->fade.color, effect->fade.from, effect->fade.to,
             effect->fade.duration);
        break;
    case BUTAI_EFFECT_LINE:
    case BUTAI_EFFECT_OPTIONS: note_page(&effect->page); break;
    case BUTAI_EFFECT_REVEAL:
        note("%zu%s", effect->reveal.length, effect->reveal.complete ? "." : "");
        break;
    case BUTAI_EFFECT_CLEAR: note("clear"); break;
    case BUTAI_EFFECT_ASK:
        note("ask %s %s %s", effect->ask.variable, effect->ask.prompt, effect->ask.value.string);
        break;
    case BUTAI_EFFECT_ACTION: note_act(&effect->act); break;
    case BUTAI_EFFECT_MENU: note("menu %s", effect->name ? effect->name : "-"); break;
    case BUTAI_EFFECT_NOTIFY: note("notify %s", effect->name); break;
    case BUTAI_EFFECT_END: note("end"); break;
    case BUTAI_EFFECT_SAVE: note("save %s", effect->save.slot); break;
    case BUTAI_EFFECT_PREFERENCES: note("preferences"); break;
    case BUTAI_EFFECT_PERSISTENT: note("persistent"); break;
    case BUTAI_EFFECT_LANGUAGE: note("language %s", effect->name); break;
    case BUTAI_EFFECT_RELEASE: note("release %s", effect->file.path); break;
    case BUTAI_EFFECT_PLAY:
        note("play %s %s%s", sound->channel, sound->path, sound->loop ? " loop" : "");
        break;
    case BUTAI_EFFECT_TUNE: note("tune %g %g", sound->volume, sound->fade); break;
    case BUTAI_EFFECT_STOP: note("stop %g", sound->fade); break;
    case BUTAI_EFFECT_EXPLORE: note("explore"); break;
    case BUTAI_EFFECT_CHANNEL: note("channel %s %g", sound->channel, sound->volume); break;
    }
}

static void perform(const butai_effect *effect) {
    butai_effect_kind kind = effect->kind;
    if (!(hidden & 1U << kind)) {
        if (*trace) note("|");
        note_effect(effect);
    }
    if (kind == BUTAI_EFFECT_FILE) supply(effect->id, effect->file.path);
    if (kind == BUTAI_EFFECT_SAVE) (void)snprintf(saved, sizeof saved, "%s", effect->save.json);
    if (kind == BUTAI_EFFECT_PREFERENCES)
        (void)snprintf(preferences, sizeof preferences, "%s", effect->json);
    if (kind == BUTAI_EFFECT_PERSISTENT)
        (void)snprintf(persistent, sizeof persistent, "%s", effect->json);
    if (kind == BUTAI_EFFECT_ASK || kind == BUTAI_EFFECT_ACTION || kind == BUTAI_EFFECT_MENU ||
        kind == BUTAI_EFFECT_PLAY)
        asked = effect->id;
}

void create(const butai_player_options *options) {
    butai_player_free(player);
    player = butai_player_new(options);
    *trace = '\0';
}

void take(void) {
    for (const butai_effect *effect; (effect = butai_player_next(player));) perform(effect);
}

void settle(void) {
    take();
    for (int ticks = 0; butai_player_delay(player) >= 0; ticks++) {
        cr_assert_lt(ticks, 10000, "it never comes to rest: %s", trace);
        butai_player_tick(player, butai_player_delay(player));
        take();
    }
}

void skip(void) {
    settle();
    *trace = '\0';
}

void start(void) {
    take();
    cr_assert(butai_player_project(player), "%s", trace);
    *trace = '\0';
    unsigned before = hidden;
    hidden |= 1U << BUTAI_EFFECT_DONE | 1U << BUTAI_EFFECT_SCENE;
    butai_player_start(player);
    settle();
    hidden = before;
}

void play(const char *keys, const char *body) {
    serve_story(keys, body);
    create(NULL);
    start();
}

void expect(const char *effects) {
    settle();
    cr_expect_str_eq(trace, effects, "\n  got  %s\n  not  %s", trace, effects);
    *trace = '\0';
}

void watch(butai_effect_kind kind) {
    hidden &= ~(1U << kind);
}

const butai_item *item(const char *id) {
    const butai_stage *stage = butai_player_stage(player);
    for (size_t i = 0; i < stage->item_count; i++)
        if (stage->items[i]->id && strcmp(stage->items[i]->id, id) == 0) return stage->items[i];
    return NULL;
}

void finish_playing(void) {
    butai_player_free(player);
    player = NULL;
}
