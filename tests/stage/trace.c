#include "stage/trace.h"

#include "object/actor.h"
#include "stage/lines.h"
#include "support/wire_text.h"

#include <string.h>

enum { MEDIA_SIZE = 1000 };

typedef struct {
    char *path, *body;
    double delay;
    int failures;
    glue_answer failure;
} file;

typedef struct {
    char *step;
    bt_call_code code; /* BT_CALLS for none */
    char *arguments;
    bool once;
    glue_outcome outcome;
} habit;

glue page;
static BT_ARRAY(file) files;
static BT_ARRAY(habit) habits;
static BT_ARRAY(char *) trace;
static char *watched, *answer, *last_step;
static double traced_at, last_detail;
static bt_call_code calling;

static file *file_at(const char *path) {
    BT_EACH (i, files)
        if (bt_equal(files.at[i].path, path)) return &files.at[i];
    BT_PUSH(files, (file){.path = bt_copy(path)});
    return &BT_LAST(files);
}

static void replace(char **text, char *with) {
    free(*text);
    *text = with;
}

void serve(const char *path, const char *json) {
    replace(&file_at(path)->body, swap_quotes(bt_copy(json)));
}

void scene(const char *name, const char *keys) {
    char *path = bt_format("scenes/%s.json", name), *json = bt_format("{%s}", keys);
    serve(path, json);
    free(path);
    free(json);
}

void scripted(const char *name, const char *keys) {
    char *all = bt_format("'script': '%s.js'%s%s", name, *keys ? ", " : "", keys);
    scene(name, all);
    free(all);
}

void delay(const char *path, double milliseconds) {
    file_at(path)->delay = milliseconds;
}

void fail(const char *path, int times, bt_outcome outcome, int status) {
    file_at(path)->failures = times;
    file_at(path)->failure = (glue_answer){.outcome = outcome, .number = status};
}

static glue_answer answer_fetch(glue *self, bt_media media, const char *path) {
    (void)self;
    file *asked = file_at(path);
    glue_answer result = {.body = asked->body, .size = asked->body ? strlen(asked->body) : 0};
    if (media == BT_MEDIA_IMAGE || media == BT_MEDIA_AUDIO) result.number = MEDIA_SIZE;
    if (media <= BT_MEDIA_PREFAB && !asked->body)
        result = (glue_answer){.outcome = BT_OUTCOME_STATUS, .number = 404};
    if (asked->failures-- > 0) result = asked->failure;
    result.delay = asked->delay;
    return result;
}

static bool is_watched(const char *name) {
    char *word = bt_format(" %s ", name);
    bool found = watched && strstr(watched, word);
    free(word);
    return found;
}

static void record(const char *line) {
    if (page.now != traced_at) BT_PUSH(trace, bt_format("at %u", (unsigned)page.now));
    traced_at = page.now;
    BT_PUSH(trace, bt_copy(line));
}

static void label_reply(bt_handle id) {
    const bt_thing *thing = bt_find(page.core, id, BT_ANY);
    if (!thing || thing->kind < BT_REQUEST) return;
    char *name = lowered(glue_call_name(calling));
    label_set(id, name);
    free(name);
}

static void observe(glue *self, const glue_message *message) {
    int code = message->code;
    if (code == GLUE_REPLY) {
        label_reply(message->id);
        return;
    }
    replace(&last_step, line_of(self->core, message));
    last_detail = message->numbers[2];
    bool dropped = code == BT_DO_FORGET && audit_is_scene(&self->audit, message->id);
    if (code == GLUE_REFUSAL || code == BT_DO_REPORT || (dropped && is_watched("DROP")) ||
        (code != BT_DO_HOOK && is_watched(glue_effect_name(code))))
        record(last_step);
}

static void record_hook(const char *step, bt_hook hook) {
    if (!is_watched("HOOK") && !is_watched(strrchr(step, '.') + 1)) return;
    char *line = bt_format("%s%s", step,
                           hook != BT_ON_CLEAR ? ""
                           : last_detail       ? "(true)"
                                               : "(false)");
    record(line);
    free(line);
}

static glue_outcome keep_habits(const char *step) {
    glue_outcome outcome = {0};
    BT_EACH (i, habits) {
        habit found = habits.at[i];
        if (!bt_equal(found.step, step)) continue;
        if (found.once) *habits.at[i].step = '\0';
        if (found.code == BT_CALLS)
            outcome = found.outcome;
        else if (call(found.code, found.arguments), found.code == BT_CALL_YIELD)
            return (glue_outcome){.pending = 1};
    }
    return outcome;
}

static glue_outcome run(glue *self, int code, bt_handle id, bt_hook hook) {
    char *step = code == BT_DO_HOOK ? line_of_hook(self->core, id, hook) : bt_copy(last_step);
    const bt_component *component = bt_find(self->core, id, BT_COMPONENT);
    if (code == BT_DO_HOOK && !(component && component->native)) record_hook(step, hook);
    if (hook == BT_FUNCTION) {
        glue_callf(self, BT_CALL_REGISTER, ID ", 'Enemy', true", id);
        glue_callf(self, BT_CALL_REGISTER, ID ", 'Spin', false", id);
        glue_callf(self, BT_CALL_REGISTER, ID ", 'Glow', false", id);
    }
    glue_outcome outcome = keep_habits(step);
    free(step);
    return outcome;
}

void on(const char *step, bt_call_code code, const char *arguments) {
    BT_PUSH(habits, (habit){bt_copy(step), code, bt_copy(arguments), .once = true});
}

void always(const char *step, bt_call_code code, const char *arguments) {
    BT_PUSH(habits, (habit){bt_copy(step), code, bt_copy(arguments)});
}

void awaits(const char *step, double milliseconds) {
    BT_PUSH(habits, (habit){bt_copy(step), BT_CALLS, .outcome.pending = milliseconds});
}

void throws(const char *step) {
    BT_PUSH(habits, (habit){bt_copy(step), BT_CALLS, .outcome.throws = true});
}

void updates(const char *who, unsigned hooks) {
    char *step = bt_format("%s.onStart", who), *arguments = bt_format("@%s, %u", who, hooks);
    always(step, BT_CALL_FRAME_HOOKS, arguments);
    free(step);
    free(arguments);
}

void label(const char *name, bt_handle id) {
    label_set(id, name);
}

bt_handle handle_of(const char *name) {
    bt_handle id = labelled(page.core, name);
    cr_assert(id, "nothing is labelled '%s'", name);
    return id;
}

/* The arguments as a strict JSON list, with handles for labels. */
static char *resolved(const char *arguments) {
    bt_text text = {0};
    bt_text_add_char(&text, '[');
    for (const char *at = arguments; *at;) {
        size_t length = *at == '@' ? strcspn(at, ",] ") : strcspn(at, "@");
        char *part = bt_copy_span(at, length), number[24] = "";
        if (*at == '@') snprintf(number, sizeof number, ID, handle_of(part + 1));
        bt_text_format(&text, "%s", *number ? number : part);
        free(part);
        at += length;
    }
    bt_text_add_char(&text, ']');
    return swap_quotes(text.at);
}

bt_handle call(bt_call_code code, const char *arguments) {
    char *text = resolved(arguments);
    calling = code;
    bt_handle id = glue_call(&page, code, text);
    free(text);
    if (!page.nesting) glue_pass(&page, 0);
    return id;
}

void set(const char *object, bt_key key, const char *value) {
    char *arguments = bt_format("@%s, %u, %s, false", object, key, value);
    call(BT_CALL_SET, arguments);
    free(arguments);
}

void pass(double milliseconds) {
    glue_pass(&page, milliseconds);
}

static char *labels_in(const bt_json *value) {
    if (!cJSON_IsArray(value)) return bt_copy(label_of(page.core, (bt_handle)value->valuedouble));
    bt_text text = {0};
    bt_text_add(&text, "", 0);
    BT_JSON_EACH (id, value)
        bt_text_format(&text, "%s%s", text.count ? " " : "",
                       label_of(page.core, (bt_handle)id->valuedouble));
    return text.at;
}

const char *ask(bt_call_code code, const char *arguments, bool labels) {
    char *text = swap_quotes(resolved(arguments));
    calling = code;
    bt_json *value = glue_ask(&page, code, "%.*s", (int)strlen(text) - 2, text + 1);
    replace(&answer, !value ? bt_copy("nothing") : labels ? labels_in(value) : loose_text(value));
    cJSON_Delete(value);
    free(text);
    return answer;
}

const char *get(const char *object, bt_key key) {
    char *arguments = bt_format("@%s, %u", object, key);
    ask(BT_CALL_GET, arguments, false);
    free(arguments);
    return answer;
}

static void empty_trace(void) {
    while (trace.count) free(BT_POP(trace));
    traced_at = page.now;
}

void watch(const char *names) {
    replace(&watched, bt_format(" %s ", names));
    empty_trace();
}

static bool matches(const char *actual, const char *expected) {
    if (!bt_ends_with(expected, "...")) return bt_equal(actual, expected);
    return strncmp(actual, expected, strlen(expected) - 3) == 0;
}

void expect_text(const char *actual, const char *expected, int line_number) {
    cr_expect(matches(actual, expected), "line %d got\n    %s\ninstead of\n    %s", line_number,
              actual, expected);
}

void expect_trace(const char *const *lines, int line_number) {
    uint32_t same = 0;
    while (same < trace.count && lines[same] && matches(trace.at[same], lines[same])) same++;
    bt_text actual = {0};
    BT_EACH (i, trace) bt_text_format(&actual, "\n  %c %s", i == same ? '>' : ' ', trace.at[i]);
    cr_expect(same == trace.count && !lines[same], "line %d expected \"%s\" after %u of:%s",
              line_number, lines[same] ? lines[same] : "the end", same,
              actual.at ? actual.at : " nothing");
    BT_FREE(actual);
    empty_trace();
}

void start_core(const butai_component_type *natives) {
    page = (glue){.serve = answer_fetch, .run = run, .observe = observe, .frame_time = 20};
    glue_start(&page, natives);
    CALL(DEFINE_TRANSITION, "'dissolve'");
    CALL(DEFINE_TRANSITION, "'wipe'");
}

void open_project(const char *keys) {
    char *json =
        bt_format("{'start': 'a'%s%s%s}", strstr(keys, "fadeDuration") ? "" : ", 'fadeDuration': 0",
                  *keys ? ", " : "", keys);
    serve("project.json", json);
    free(json);
    if (!page.core) start_core(NULL);
    CALL(OPEN, "'project.json', null, null, ['.ogg'], false");
}

void begin(const char *keys) {
    if (!file_at("scenes/a.json")->body) scripted("a", "");
    open_project(keys);
    CALL(SWITCH, "'a', {'fadeDuration': 0}");
}

void finish(void) {
    BT_EACH (i, habits) free(habits.at[i].step), free(habits.at[i].arguments);
    BT_FREE(habits);
    page.observe = NULL;
    page.run = NULL;
    glue_callf(&page, BT_CALL_CLEAR_STAGE, "true");
    REQUIRE(!page.audit.on_page, "something outlived its scene");
    glue_stop(&page);
    BT_EACH (i, files) free(files.at[i].path), free(files.at[i].body);
    BT_FREE(files);
    labels_free();
    page.core = NULL; /* or whatever the core leaked would still be in reach */
}
