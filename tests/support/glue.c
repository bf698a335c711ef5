#include "support/glue.h"

#include "object/actor.h"
#include "support/wire_text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* As in web/runtime/runtime.ts. */
enum { MAX_NESTING = 200 };

static const uint8_t *skip_value(const uint8_t *at) {
    bt_tag tag = *at++;
    if (tag == BT_TAG_NUMBER) return at + sizeof(double);
    if (tag == BT_TAG_TEXT) {
        uint32_t length = 0;
        memcpy(&length, at, sizeof length);
        return at + sizeof length + length;
    }
    if (tag != BT_TAG_LIST && tag != BT_TAG_MAP) return at;
    while (*at != BT_TAG_END) at = skip_value(at);
    return at + 1;
}

static glue_message read_message(int code, const uint8_t *raw) {
    glue_message message = {.code = code, .raw = raw};
    const uint8_t *at = raw + 1;
    for (int i = 0; *at != BT_TAG_END; at = skip_value(at), i++) {
        if (*at == BT_TAG_NUMBER) memcpy(&message.numbers[i], at + 1, sizeof(double));
        if (*at == BT_TAG_YES) message.numbers[i] = 1;
    }
    if (message.numbers[0] > 0 && message.numbers[0] < 0x1p53)
        message.id = (bt_handle)message.numbers[0];
    return message;
}

const char *glue_effect_name(int code) {
    static const char *const names[] = {
#define BT_EFFECT(code, name, queue, fields) #code,
#include "core/effects.def"
#undef BT_EFFECT
    };
    return code == GLUE_REPLY ? "REPLY" : code == GLUE_REFUSAL ? "REFUSAL" : names[code];
}

const char *glue_call_name(bt_call_code code) {
    static const char *const names[] = {
#define BT_CALL(name, function, signature) #name,
#include "host/calls.def"
#undef BT_CALL
    };
    return names[code];
}

static void log_line(const glue *self, const char *mark, const char *name, const char *arguments) {
    fprintf(stderr, "%8.0f %*s%s %s %s\n", self->now, self->nesting * 2, "", mark, name, arguments);
}

static void log_message(const glue *self, const glue_message *message) {
    bt_json *arguments = wire_arguments(message->raw);
    char *text = cJSON_PrintUnformatted(arguments);
    const char *name = message->code == BT_DO_HOOK ? bt_hook_name((bt_hook)message->numbers[1])
                                                   : glue_effect_name(message->code);
    log_line(self, "<", name, text);
    free(text);
    cJSON_Delete(arguments);
}

static void hear(glue *self, const glue_message *message) {
    if (self->log) log_message(self, message);
    if (self->observe) self->observe(self, message);
    audit_message(&self->audit, self->core, message);
}

static glue_message send(glue *self, bt_call_code code, const char *arguments, const char *body,
                         size_t size) {
    if (self->log) log_line(self, ">", glue_call_name(code), arguments);
    bt_call call = {.reply = &self->reply, .bytes = (const uint8_t *)body, .size = size};
    self->in_core = true;
    if (bt_call_open(&call, arguments)) bt_host_call(self->core, (int)code, self->now, &call);
    const uint8_t *raw = bt_call_close(&call);
    self->in_core = false;
    glue_message reply = read_message(*raw ? GLUE_REFUSAL : GLUE_REPLY, raw);
    hear(self, &reply);
    return reply;
}

glue_errand *glue_later(glue *self, double delay, bt_handle id, bt_call_code code,
                        char *arguments) {
    BT_PUSH(self->errands, (glue_errand){.due = self->now + delay, .id = id, .code = code});
    BT_LAST(self->errands).arguments = arguments;
    return &BT_LAST(self->errands);
}

static glue_errand *add_errand(glue *self, double delay, bt_handle id, bt_call_code code,
                               const char *rest) {
    char arguments[80];
    snprintf(arguments, sizeof arguments, "[" ID "%s]", id, rest);
    return glue_later(self, delay, id, code, bt_copy(arguments));
}

static glue_errand take_errand(glue *self, uint32_t index) {
    glue_errand *at = &self->errands.at[index], errand = *at;
    memmove(at, at + 1, (--self->errands.count - index) * sizeof errand);
    return errand;
}

void glue_cancel(glue *self, bt_handle id) {
    for (uint32_t i = self->errands.count; i--;)
        if (self->errands.at[i].id == id) free(take_errand(self, i).arguments);
}

static void fetch(glue *self, const glue_message *message) {
    const bt_resource *resource = bt_find(self->core, message->id, BT_RESOURCE);
    glue_answer answer = self->serve(self, resource->media, resource->path);
    char rest[48];
    int length = snprintf(rest, sizeof rest, ",%d,%ld", answer.outcome, (long)answer.number);
    if (resource->media == BT_MEDIA_IMAGE)
        snprintf(rest + length, sizeof rest - (size_t)length, ",null,0,%d,%d", PICTURE_WIDTH,
                 PICTURE_HEIGHT);
    glue_errand *errand = add_errand(self, answer.delay, message->id, BT_CALL_LOADED, rest);
    errand->body = answer.body;
    errand->size = answer.size;
}

static glue_outcome run(glue *self, int code, bt_handle id, bt_hook hook) {
    return self->run ? self->run(self, code, id, hook) : (glue_outcome){0};
}

/* The core words the error, and the glue reports it. */
static void report_throw(glue *self, bt_handle id, bt_hook hook) {
    bt_json *fault = glue_ask(self, BT_CALL_THREW, ID ", %d, 'Error: no'", id, hook);
    if (!fault) return;
    bt_wire wire = {0};
    uint32_t begun = bt_send_begin(&wire, BT_DO_REPORT);
    bt_put(&wire, "sj", "error", fault);
    bt_send_end(&wire, begun);
    glue_message report = read_message(BT_DO_REPORT, bt_wire_take(&wire));
    hear(self, &report);
    bt_wire_free(&wire);
    cJSON_Delete(fault);
}

/* With a ticket, the core waits for the hook's promise. */
static void run_hook(glue *self, bt_handle id, bt_hook hook, unsigned ticket) {
    audit_hook(&self->audit, self->core, id, hook);
    glue_outcome outcome = run(self, BT_DO_HOOK, id, hook);
    if (outcome.throws) report_throw(self, id, hook);
    if (outcome.pending == 0 || !ticket) return;
    char rest[32];
    snprintf(rest, sizeof rest, ",%u,false", ticket);
    glue_callf(self, BT_CALL_AWAIT, ID ", %u, true", id, ticket);
    add_errand(self, outcome.pending, id, BT_CALL_AWAIT, rest);
}

static void run_frame_hooks(glue *self, bt_hook hook, uint32_t count) {
    const uint32_t *roster = self->core->world->scripted[hook].due.at;
    for (uint32_t i = 0; i < count; i++)
        if (roster[i]) run_hook(self, bt_id(self->core->slots.at[roster[i]].thing), hook, 0);
}

static void run_step(glue *self, const glue_message *step) {
    glue_outcome outcome = run(self, step->code, step->id, 0);
    if (step->code == BT_DO_PROJECT_SCRIPT)
        add_errand(self, outcome.pending, step->id, BT_CALL_PROJECT_SCRIPT_DONE, "");
    if (step->code == BT_DO_ACT)
        add_errand(self, outcome.pending, step->id, BT_CALL_SETTLE,
                   outcome.throws ? ",null,7,\"the action threw\"" : "");
    /* A coroutine that has yielded says so by being pending. */
    if (step->code == BT_DO_RESUME && outcome.pending == 0)
        glue_callf(self, BT_CALL_CANCEL, ID, step->id);
}

static void schedule(glue *self, double delay, bool frames) {
    self->timer = delay < 0 ? INFINITY : self->now + ceil(delay);
    if (!frames) self->next_frame = INFINITY;
    if (frames && self->next_frame == INFINITY) self->next_frame = self->now + self->frame_time;
}

static void perform(glue *self, const glue_message *message) {
    const double *numbers = message->numbers;
    bt_hook hook = message->code == BT_DO_HOOK ? (bt_hook)numbers[1] : BT_FUNCTION;
    switch (message->code) {
    case BT_DO_SCHEDULE: schedule(self, numbers[0], numbers[1] != 0); break;
    case BT_DO_FETCH: fetch(self, message); break;
    case BT_DO_UNLOAD: glue_cancel(self, message->id); break;
    case BT_DO_AWAIT_FONTS:
        add_errand(self, self->font_delay, message->id, BT_CALL_FONTS_READY, "");
        break;
    case BT_DO_SCRIPT:
    case BT_DO_HOOK:
        run_hook(self, message->id, hook, hook == BT_ON_CLEAR ? 0 : (unsigned)numbers[2]);
        break;
    case BT_DO_MAKE: run_hook(self, message->id, BT_CONSTRUCTOR, 0); break;
    case BT_DO_UPDATE: run_frame_hooks(self, (bt_hook)numbers[0], (uint32_t)numbers[1]); break;
    default:
        glue_perform_for_player(self, message);
        if (message->code >= BT_DO_EVENT) run_step(self, message);
    }
}

static void drain(glue *self, int floor) {
    self->nesting++;
    for (;;) {
        self->in_core = true;
        const uint8_t *raw = bt_host_pull(self->core, floor);
        self->in_core = false;
        if (!raw) break;
        glue_message message = read_message(*raw, raw);
        hear(self, &message);
        perform(self, &message);
    }
    self->nesting--;
}

static bt_handle call(glue *self, bt_call_code code, const char *arguments, const char *body,
                      size_t size) {
    if (self->nesting > MAX_NESTING) return 0;
    int floor = (int)bt_agenda_depth(self->core);
    bt_handle id = send(self, code, arguments, body, size).id;
    drain(self, floor);
    return id;
}

bt_handle glue_call(glue *self, bt_call_code code, const char *arguments) {
    return call(self, code, arguments, NULL, 0);
}

// NOLINTBEGIN(clang-analyzer-valist.Uninitialized): clang 14 loses a va_list that is passed on
static char *print_arguments(const char *format, va_list values) {
    char text[4096] = "[";
    int length = vsnprintf(text + 1, sizeof text - 2, format, values);
    REQUIRE(length < (int)sizeof text - 2, "the arguments are too long for glue_callf()");
    text[length + 1] = ']';
    return swap_quotes(bt_copy_span(text, (size_t)length + 2));
}
// NOLINTEND(clang-analyzer-valist.Uninitialized)

bt_handle glue_callf(glue *self, bt_call_code code, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *arguments = print_arguments(format, values);
    va_end(values);
    bt_handle id = glue_call(self, code, arguments);
    free(arguments);
    return id;
}

bt_json *glue_ask(glue *self, bt_call_code code, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *arguments = print_arguments(format, values);
    va_end(values);
    glue_message reply = send(self, code, arguments, NULL, 0);
    free(arguments);
    if (reply.code == GLUE_REFUSAL) return NULL;
    bt_json *list = wire_arguments(reply.raw), *value = cJSON_DetachItemFromArray(list, 0);
    cJSON_Delete(list);
    return value;
}

bt_handle glue_call_with(glue *self, bt_call_code code, const bt_json *value, const char *rest) {
    char *text = cJSON_PrintUnformatted(value), *arguments = bt_format("[%s%s]", text, rest);
    bt_handle id = glue_call(self, code, arguments);
    free(text);
    free(arguments);
    return id;
}

void glue_rest(glue *self) {
    if (self->nesting) return;
    drain(self, BT_AT_REST);
    audit_rest(&self->audit, self->core);
}

static void run_frame(glue *self) {
    self->next_frame = self->now + self->frame_time;
    self->in_core = true;
    bt_host_frame(self->core, self->now);
    self->in_core = false;
}

/* An answer that the core has no room to read is given again, as a failure. */
static void run_errand(glue *self, glue_errand errand) {
    call(self, errand.code, errand.arguments, errand.body, errand.size);
    free(errand.arguments);
    if (errand.code == BT_CALL_SETTLE && bt_find(self->core, errand.id, BT_REQUEST))
        glue_callf(self, BT_CALL_SETTLE, ID ", null, %d, 'out of memory'", errand.id, BT_LIMIT);
}

/* Takes the first turn that comes by `end`: an errand, else the timer, else a frame. */
static bool take_turn(glue *self, double end) {
    double first = fmin(self->timer, self->next_frame);
    uint32_t index = UINT32_MAX;
    for (uint32_t i = self->errands.count; i--;)
        if (self->errands.at[i].due <= first) first = self->errands.at[index = i].due;
    if (first > end) return false;
    self->now = fmax(self->now, first);
    if (index != UINT32_MAX) {
        run_errand(self, take_errand(self, index));
    } else if (self->timer == first) {
        self->timer = INFINITY;
        glue_call(self, BT_CALL_TICK, "[]");
    } else {
        run_frame(self);
    }
    return true;
}

void glue_pass(glue *self, double milliseconds) {
    double end = self->now + milliseconds;
    unsigned turns = 0;
    for (double since = self->now; glue_rest(self), take_turn(self, end); since = self->now) {
        turns = self->now > since ? 0 : turns + 1;
        REQUIRE(turns < 1000000, "the core keeps asking for work, and time never passes");
    }
    self->now = end;
}

void glue_hurry(glue *self, bt_handle id) {
    BT_EACH (i, self->errands)
        if (!id || self->errands.at[i].id == id) self->errands.at[i].due = self->now;
}

void glue_start(glue *self, const butai_component_type *natives) {
    self->core = bt_host_new(natives);
    self->timer = self->next_frame = INFINITY;
    if (!self->slots) self->slots = cJSON_CreateObject();
}

void glue_stop(glue *self) {
    bt_host_free(self->core);
    audit_free(&self->audit);
    BT_EACH (i, self->errands) free(self->errands.at[i].arguments);
    BT_FREE(self->errands);
    cJSON_Delete(self->slots);
    cJSON_Delete(self->entries);
    cJSON_Delete(self->transcript);
    cJSON_Delete(self->states);
    cJSON_Delete(self->line);
    cJSON_Delete(self->options);
    bt_wire_free(&self->reply);
}
