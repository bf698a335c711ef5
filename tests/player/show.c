#include "show.h"

#include "director/flow.h"
#include "object/instance.h"
#include "object/tree.h"
#include "player/player.h"
#include "sound/mixer.h"
#include "support/wire_text.h"

#include <math.h>
#include <string.h>

static void note(show *s, const char *format, ...) BT_PRINTF(2, 3);
static void note(show *s, const char *format, ...) {
    if (s->log.count) bt_text_add_char(&s->log, ' ');
    va_list values;
    va_start(values, format);
    bt_text_format_list(&s->log, format, values);
    va_end(values);
}

static bt_text *blank(show *s) {
    s->said.count = 0;
    bt_text_add(&s->said, "", 0);
    return &s->said;
}

static const char *words_for(show *s, const bt_json *line, const bt_json *options) {
    bt_text *text = blank(s);
    if (bt_json_first(line)) bt_text_format(text, "%s", bt_json_text(line, "text"));
    BT_JSON_EACH (option, options)
        bt_text_format(text, "%s%s%s%s", option == options->child ? "[" : ",",
                       bt_json_flag(option, "enabled", true) ? "" : "!",
                       bt_json_text(option, "text"), option->next ? "" : "]");
    return text->at;
}

static void note_action(show *s, const bt_json *words, bool skipping) {
    bt_text *text = blank(s);
    BT_JSON_EACH (word, words) bt_text_format(text, text->count ? " %s" : "%s", word->valuestring);
    note(s, skipping ? "<<%s>>" : "<%s>", text->at);
}

static void note_fault(show *s, const bt_json *fault) {
    note(s, "%s", fault->child->next->valuestring);
}

static void note_wait(show *s, const glue_message *message, const bt_json *path) {
    static const char *const causes[] = {
#define BT_CODE(name, text) text,
#include "base/errors.def"
#undef BT_CODE
    };
    int cause = path->next->child->valueint;
    char *wait = path->valuestring
                     ? bt_format("wait:%s(%s%s)", path->valuestring, cause ? causes[cause] : "slow",
                                 message->numbers[3] ? ", optional" : "")
                     : bt_copy("waited");
    if (!bt_equal(wait, s->wait)) note(s, "%s", wait);
    free(s->wait);
    s->wait = wait;
    s->progress = message->numbers[2];
}

static void note_transition(show *s, const glue_message *message, const bt_json *first) {
    const double *numbers = message->numbers;
    switch (message->code) {
    case BT_DO_FREEZE: note(s, "freeze"); break;
    case BT_DO_DISSOLVE: note(s, "dissolves"); break;
    case BT_DO_CURTAIN:
        note(s, "%s>%u:%u", first->valuestring, (unsigned)numbers[2], (unsigned)numbers[3]);
        break;
    case BT_DO_TRANSITION:
        if (first->next->valuestring)
            note(s, "%s:%u", first->next->valuestring, (unsigned)numbers[2]);
        else
            note(s, "thaw");
        break;
    default: break;
    }
}

static void note_video(show *s, bt_handle id) {
    const bt_resource *video = bt_find(s->page.core, id, BT_RESOURCE);
    note(s, "video:%s", video->path);
}

/* Of the typewriter: complete, paused or under way. */
static const char *mark_of(const glue_message *message) {
    if (message->numbers[1]) return ".";
    return message->numbers[2] ? "|" : "_";
}

static void note_message(show *s, const glue_message *message, const bt_json *first) {
    if (s->transitions) note_transition(s, message, first);
    if (message->code == BT_DO_REJECT) s->rejected = message->id;
    switch (message->code) {
    case BT_DO_WAITING: note_wait(s, message, first); break;
    case GLUE_REFUSAL: note_fault(s, first); break;
    case BT_DO_REJECT:
    case BT_DO_REPORT:
    case BT_DO_STORY_REPORT: note_fault(s, first->next); break;
    case BT_DO_SHOW:
        if (*words_for(s, first, first->next)) note(s, "%s", s->said.at);
        break;
    case BT_DO_TYPEWRITER:
        if (s->reveals) note(s, "%.*s%s", first->valueint, view(s), mark_of(message));
        break;
    case BT_DO_ACT: note_action(s, first->next->next, message->numbers[4] != 0); break;
    case BT_DO_FORGET:
        if (message->id == s->slow) note(s, "cancel");
        break;
    case BT_DO_EVENT:
        if (bt_json_text(first->next, "from")) note(s, "@%s", bt_json_text(first->next, "to"));
        break;
    case BT_DO_NODE:
        if (s->nodes) note(s, "#%s", first->valuestring);
        break;
    case BT_DO_FETCH:
        if (s->fetches) note(s, "?%s", first->next->next->valuestring);
        break;
    case BT_DO_LOAD_SCRIPT:
        cJSON_Delete(s->script_state);
        s->script_state = bt_json_copy(first->next);
        break;
    case BT_DO_STORE_SAVE: note(s, "saved:%s", bt_json_text(first->next->next, "slot")); break;
    case BT_DO_ASK: note(s, "ask:%s", first->next->valuestring); break;
    case BT_DO_CONTROL: note(s, "control:%s", first->next->valuestring); break;
    case BT_DO_NOTIFY: note(s, "notify:%s", first->valuestring); break;
    case BT_DO_MENU: note(s, "menu"); break;
    case BT_DO_SCREEN: note_video(s, (bt_handle)message->numbers[1]); break;
    case BT_DO_END: note(s, "end"); break;
    default: break;
    }
}

static void observe(glue *page, const glue_message *message) {
    if (message->code == GLUE_REPLY) return;
    bt_json *arguments = wire_arguments(message->raw);
    note_message((show *)page, message, arguments->child);
    cJSON_Delete(arguments);
}

static glue_answer find_file(const show *s, bt_media media, const char *path) {
    const char *body = bt_json_text(s->files, path);
    if (body) return (glue_answer){.body = body, .size = strlen(body)};
    bool is_read = media <= BT_MEDIA_PREFAB || media == BT_MEDIA_TEXT;
    if (is_read) return (glue_answer){.outcome = BT_OUTCOME_STATUS, .number = 404};
    return (glue_answer){.number = media == BT_MEDIA_IMAGE}; /* a picture takes one byte */
}

static glue_answer serve(glue *page, bt_media media, const char *path) {
    show *s = (show *)page;
    glue_answer answer = find_file(s, media, path);
    if (!bt_equal(path, s->broken)) return answer;
    s->refused++;
    answer.delay = s->fault.delay;
    return s->fault.outcome ? s->fault : answer;
}

void show_break(show *s, const char *path, const glue_answer *fault) {
    s->broken = path;
    if (fault) s->fault = *fault;
}

/* An action has just been noted, so `said` has its words. */
static glue_outcome run(glue *page, int code, bt_handle id, bt_hook hook) {
    show *s = (show *)page;
    if (code == BT_DO_HOOK && hook == BT_ON_START && s->first_level)
        glue_callf(page, BT_CALL_LOAD_LEVEL, ID ", '%s'", id, s->first_level);
    if (code != BT_DO_ACT) return (glue_outcome){0};
    if (bt_starts_with(s->said.at, "Level "))
        glue_callf(page, BT_CALL_LOAD_LEVEL, ID ", '%s'", bt_id(page->core->world->current),
                   s->said.at + strlen("Level "));
    if (!bt_starts_with(s->said.at, "Slow") && !strstr(s->said.at, " slowly"))
        return (glue_outcome){0};
    s->slow = id;
    return (glue_outcome){.pending = INFINITY};
}

static bt_json *save_script(glue *page, bt_handle id) {
    const bt_scene *scene = bt_find(page->core, id, BT_SCENE);
    if (!scene->actor.scripted) return NULL;
    bt_json *saved = cJSON_CreateObject();
    bt_json_set(saved, "state", bt_json_copy(((show *)page)->script_state));
    return saved;
}

static bt_json *call_function(glue *page, const char *name, const bt_json *arguments) {
    (void)page;
    return bt_equal(name, "twice") ? cJSON_CreateNumber(2 * bt_json_at(arguments, 0, 0)) : NULL;
}

void show_serve(show *s, const char *path, const char *body) {
    bt_json *file = bt_json_set(s->files, path, body ? cJSON_CreateString(body) : NULL);
    if (file && bt_ends_with(path, ".json")) swap_quotes(file->valuestring);
}

static show *open_show(bt_json *files, const char *source) {
    show *s = bt_alloc(sizeof *s);
    s->page = (glue){.serve = serve,
                     .run = run,
                     .observe = observe,
                     .save_script = save_script,
                     .function = call_function,
                     .frame_time = 20};
    s->files = files;
    show_serve(s, "a.yarn", source);
    glue_start(&s->page, NULL);
    TELL(s, OPEN, "'project.json', null, null, [], false");
    TELL(s, RECALL, "null, ['en'], true, true");
    TELL(s, STORY_OPTIONS, "{'seed': 1}, 0");
    TELL(s, DEFINE_FUNCTION, "'twice'");
    static const char *const actions[] = {"'Do'", "'Pay'", "'Slow'", "'Level'"};
    for (size_t i = 0; i < BT_COUNT(actions); i++) TELL(s, DEFINE_ACTION, actions[i]);
    return s;
}

show *show_new(const char *source, const char *keys) {
    bt_json *project = loose_json("{'id': 'game', 'start': 'a', 'fadeDuration': 0, 'story': "
                                  "['a.yarn'], 'locales': {'fr': 'fr.csv'}}");
    char *wrapped = bt_format("{%s}", keys);
    bt_json *more = loose_json(wrapped);
    cr_assert(more, "%s", keys);
    BT_JSON_EACH (key, more) bt_json_set(project, key->string, bt_json_copy(key));
    char *text = loose_text(project);
    show made = {.files = cJSON_CreateObject()};
    show_serve(&made, "project.json", text);
    show_serve(&made, "scenes/a.json", "{'dialogue': 'Start'}");
    show_serve(&made, "scenes/b.json", "{}");
    show_serve(&made, "scenes/c.json", "{}");
    show_serve(&made, "scenes/hud.json", "{}");
    free(text);
    free(wrapped);
    cJSON_Delete(more);
    cJSON_Delete(project);
    return open_show(made.files, source);
}

show *show_begin(const char *source, const char *keys) {
    show *s = show_new(source, keys);
    TELL(s, START, "");
    return s;
}

void show_free(show *s) {
    s->page.observe = NULL;
    glue_stop(&s->page);
    cJSON_Delete(s->files);
    cJSON_Delete(s->script_state);
    free(s->wait);
    BT_FREE(s->log);
    BT_FREE(s->said);
    free(s);
}

void tell(show *s, bt_call_code code, const char *arguments) {
    glue_callf(&s->page, code, "%s", arguments);
    pass_time(s, 0);
}

void advance(show *s) {
    TELL(s, ADVANCE, "");
}

void step(show *s, uint32_t *seed) {
    uint32_t index = draw(seed, 1000), count = (uint32_t)cJSON_GetArraySize(s->page.options);
    if (!count) {
        advance(s);
        return;
    }
    while (
        !bt_json_flag(cJSON_GetArrayItem(s->page.options, (int)(index % count)), "enabled", false))
        index++;
    glue_callf(&s->page, BT_CALL_CHOOSE, "%u", index % count);
    pass_time(s, 0);
}

bool turn(show *s, bool forward) {
    const bt_director *d = s->page.core->director;
    bool possible = bt_flow_neighbour(d, forward);
    TELL(s, TURN, forward ? "true" : "false");
    return possible;
}

void press(show *s, const char *button) {
    glue_callf(&s->page, BT_CALL_CLICK, ID,
               bt_id(bt_tree_find(s->page.core->world->current, button)));
    pass_time(s, 0);
}

void pass_time(show *s, double milliseconds) {
    glue_pass(&s->page, milliseconds);
}

void finish_action(show *s) {
    bt_handle slow = s->slow;
    cr_assert(slow, "no action is being held");
    s->slow = 0;
    glue_hurry(&s->page, slow);
    pass_time(s, 0);
}

const char *notes(show *s) {
    bt_text_add(blank(s), s->log.at, s->log.count);
    s->log.count = 0;
    return s->said.at;
}

const char *view(show *s) {
    return words_for(s, s->page.line, s->page.options);
}

const char *history(show *s) {
    bt_text all = {0};
    bt_json *entry = NULL;
    for (unsigned index = 0; (entry = glue_ask(&s->page, BT_CALL_HISTORY, "%u", index));) {
        if (entry->child)
            bt_text_format(&all, all.count ? "|%s" : "%s", bt_json_text(entry, "text"));
        if (cJSON_IsNull(entry))
            pass_time(s, 0); /* it needs a plural */
        else
            index++;
        cJSON_Delete(entry);
    }
    bt_text_add(blank(s), all.at, all.count);
    BT_FREE(all);
    return s->said.at;
}

const char *ongoing(show *s) {
    const bt_core *core = s->page.core;
    bt_text *text = blank(s);
    BT_EACH_INSIDE (const bt_scene, scene, core->world->scenes)
        if (scene->attached) bt_text_format(text, " %s", scene->definition->name);
    BT_EACH_INSIDE (const bt_channel, channel, core->mixer->channels)
        if (bt_channel_track(channel)) bt_text_format(text, " %s", channel->name);
    bt_text_format(text, "%s%s", core->player->automatic ? " auto" : "",
                   core->player->skipping ? " skip" : "");
    return text->at + (text->count > 0);
}

double number_of(show *s, const char *id, bt_key key) {
    const bt_object *object = bt_tree_find(s->page.core->world->current, id);
    return object ? object->numbers[key] : NAN;
}

char *export_save(show *s) {
    uint32_t noted = s->log.count;
    TELL(s, SAVE, "'export'");
    const char *text = bt_json_text(bt_json_get(s->page.slots, "export"), "text");
    cr_assert(text, "%s", notes(s));
    s->log.count = noted;
    return bt_copy(text);
}

void import_save(show *s, const char *slot, const char *text) {
    char *file = glue_save_file(text), *arguments = bt_format("[\"%s\",%s]", slot, file);
    glue_call(&s->page, BT_CALL_IMPORT, arguments);
    pass_time(s, 0);
    free(arguments);
    free(file);
}

show *resume(show *from, const char *source) {
    show *s = open_show(bt_json_copy(from->files), source);
    s->first_level = from->first_level;
    char *text = export_save(from);
    import_save(s, "x", text);
    free(text);
    cr_assert_str_eq(notes(s), "saved:x");
    TELL(s, LOAD, "'x'");
    return s;
}
