#include "show.h"

#include "support/wire_text.h"

#include <math.h>
#include <string.h>

/* Takes `arguments`. Gives the reply, or NULL. */
static bt_json *call(show *s, int code, bt_json *arguments, const char *bytes) {
    bt_wire wire = {0};
    bt_call made = {
        .reply = &wire, .bytes = (const uint8_t *)bytes, .size = bytes ? strlen(bytes) : 0};
    char *text = cJSON_PrintUnformatted(arguments);
    cr_assert(bt_call_open(&made, text), "%s", text);
    bt_director_call(&s->director, code, s->now, &made);
    if (made.error.code) bt_error_copy(&s->error, &made.error);
    const uint8_t *message = bt_call_close(&made);
    bt_json *replies = wire_arguments(message);
    bt_json *reply = *message ? NULL : cJSON_DetachItemFromArray(replies, 0);
    cJSON_Delete(replies);
    cJSON_Delete(arguments);
    bt_wire_free(&wire);
    free(text);
    return reply;
}

/* Takes `arguments`, and answers plural questions as English does. */
static bt_json *give(show *s, bt_order order, bt_json *arguments, const char *bytes) {
    bt_json *reply = NULL;
    while (bt_json_at(reply = call(s, ~(int)order, bt_json_copy(arguments), bytes), 0, 0) ==
           BT_REPLY_PLURAL) {
        const char *category = bt_json_at(reply, 1, 0) == 1 ? "['one']" : "['other']";
        cJSON_Delete(call(s, ~BT_ORDER_CATEGORY, loose_json(category), NULL));
        cJSON_Delete(reply);
    }
    bt_json *result = cJSON_DetachItemFromArray(reply, 1);
    cJSON_Delete(reply);
    cJSON_Delete(arguments);
    return result;
}

/* Takes `text`. */
static bt_json *parsed(char *text) {
    bt_json *json = loose_json(text);
    cr_assert(json, "%s", text);
    free(text);
    return json;
}

static void replace(char **text, const char *with) {
    free(*text);
    *text = bt_copy(with ? with : "");
}

static void note(show *s, const char *text) {
    if (*text) bt_text_format(&s->log, s->log.count ? " %s" : "%s", text);
}

static void measure(show *s, const bt_json *line) {
    bt_json *arguments = loose_json("[[]]");
    const char *id = bt_json_text(line, "id");
    for (size_t end = 1; end <= strlen(bt_json_text(line, "text")); end++)
        cJSON_AddItemToArray(arguments->child, cJSON_CreateNumber((double)end));
    cJSON_AddItemToArray(arguments, cJSON_CreateBool(bt_json_get(s->seen, id) != NULL));
    bt_json_set(s->seen, id, cJSON_CreateTrue());
    give(s, BT_ORDER_MEASURED, arguments, NULL);
}

static void on_show(show *s, const bt_json *line, const bt_json *options) {
    bt_text view = {0};
    if (line->child) bt_text_format(&view, "%s", bt_json_text(line, "text"));
    BT_JSON_EACH (option, options)
        bt_text_format(&view, "%s%s%s%s", option == options->child ? "[" : ",",
                       bt_json_flag(option, "enabled", true) ? "" : "!",
                       bt_json_text(option, "text"), option->next ? "" : "]");
    replace(&s->view, view.at);
    note(s, s->view);
    if (line->child && !options->child) measure(s, line);
    BT_FREE(view);
}

static void note_actions(show *s, const bt_json *action, const char *open, const char *close) {
    bt_text text = {0};
    BT_JSON_EACH (word, action)
        bt_text_format(&text, "%s%s%s", word == action->child ? open : " ", word->valuestring,
                       word->next ? "" : close);
    note(s, text.at);
    BT_FREE(text);
}

static void on_act(show *s, const bt_json *token, const bt_json *action, bool skipping) {
    note_actions(s, action, skipping ? "<<" : "<", skipping ? ">>" : ">");
    replace(&s->stage, action->child->prev->valuestring);
    if (s->holds)
        s->token = (uint32_t)token->valueint;
    else
        give(s, BT_ORDER_ACTED, parsed(bt_format("[%u]", (uint32_t)token->valueint)), NULL);
}

static void on_reveal(show *s, const bt_json *length) {
    char *text =
        bt_format("%.*s%s", length->valueint, s->view, cJSON_IsTrue(length->next) ? "." : "_");
    if (s->reveals) note(s, text);
    free(text);
}

static bt_json *with_stage(const show *s, const char *argument) {
    return parsed(bt_format("['%s',%s]", s->stage, argument));
}

static void answer_twice(show *s, const bt_json *arguments) {
    double twice = bt_json_at(arguments, 0, 0) * 2;
    cJSON_Delete(call(s, BT_STORY_ANSWER, cJSON_CreateDoubleArray(&twice, 1), NULL));
}

static void take(show *s, bt_note kind, const bt_json *first) {
    switch (kind) {
    case BT_NOTE_SHOW: on_show(s, first, first->next); break;
    case BT_NOTE_ACT: on_act(s, first, first->next, cJSON_IsTrue(first->next->next)); break;
    case BT_NOTE_REVEAL: on_reveal(s, first); break;
    case BT_NOTE_CALL: answer_twice(s, first->next); break;
    case BT_NOTE_DUE: give(s, BT_ORDER_ADVANCE, with_stage(s, "0"), NULL); break;
    case BT_NOTE_RESTAGE: replace(&s->stage, first->valuestring); break;
    case BT_NOTE_SLEEP:
        s->wake = first->valuedouble < 0 ? INFINITY : s->now + first->valuedouble;
        break;
    case BT_NOTE_REPORT:
    case BT_NOTE_WARN: note(s, first->child->next->valuestring); break;
    case BT_NOTE_STOP_SKIPPING:
        bt_json_set(s->settings, "skip", NULL);
        note(s, "unskip");
        break;
    case BT_NOTE_GUESS:
        BT_JSON_EACH (action, bt_json_get(s->settings, "guesses") ? first : NULL)
            note_actions(s, action, "?", "");
        break;
    case BT_NOTE_CANCEL: note(s, "cancel"); break;
    case BT_NOTE_HURRY: note(s, "hurry"); break;
    case BT_NOTE_END: note(s, "end"); break;
    case BT_NOTE_AUTOSAVE: note(s, "autosave"); break;
    default: break;
    }
}

static void pump(show *s) {
    for (bt_note kind = 0; kind != BT_NOTE_SLEEP;) {
        bt_json *pulled = give(s, BT_ORDER_PULL, cJSON_CreateArray(), NULL);
        take(s, kind = (bt_note)pulled->child->valueint, pulled->child->next);
        cJSON_Delete(pulled);
    }
}

show *show_new(const char *source, const char *settings) {
    show *s = bt_alloc(sizeof *s);
    *s = (show){.settings = cJSON_CreateObject(),
                .seen = cJSON_CreateObject(),
                .stage = bt_copy(""),
                .view = bt_copy("")};
    call(s, BT_STORY_ADD_SOURCE, loose_json("['a.yarn']"), source);
    call(s, BT_STORY_COMPILE, loose_json("[['twice'],null,null,7]"), NULL);
    cr_assert(!s->error.code, "%s", s->error.message);
    configure(s, settings);
    return s;
}

show *show_begin(const char *source, const char *settings) {
    show *s = show_new(source, settings);
    move(s, BT_ORDER_START, "'Start'");
    return s;
}

void show_free(show *s) {
    bt_director_free(&s->director);
    cJSON_Delete(s->settings);
    cJSON_Delete(s->seen);
    free(s->stage);
    free(s->view);
    BT_FREE(s->log);
    BT_FREE(s->said);
    bt_error_clear(&s->error);
    free(s);
}

bt_json *ask(show *s, bt_order order, const char *arguments) {
    bt_json *result = give(s, order, loose_json(arguments), NULL);
    pump(s);
    return result;
}

void tell(show *s, bt_order order, const char *arguments) {
    cJSON_Delete(ask(s, order, arguments));
}

bool move(show *s, bt_order order, const char *argument) {
    bt_json *result = give(s, order, with_stage(s, argument), NULL);
    bool moved = cJSON_IsTrue(result);
    cJSON_Delete(result);
    pump(s);
    return moved;
}

void advance(show *s) {
    move(s, BT_ORDER_ADVANCE, "0");
}

void configure(show *s, const char *settings) {
    bt_json *changes = loose_json(settings), *arguments = cJSON_CreateArray();
    BT_JSON_EACH (change, changes) bt_json_set(s->settings, change->string, bt_json_copy(change));
    cJSON_AddItemToArray(arguments, bt_json_copy(s->settings));
    give(s, BT_ORDER_CONFIGURE, arguments, NULL);
    cJSON_Delete(changes);
    pump(s);
}

void set_variable(show *s, const char *arguments) {
    call(s, BT_STORY_SET, loose_json(arguments), NULL);
    pump(s);
}

void translate(show *s, const char *csv) {
    give(s, BT_ORDER_TRANSLATE, loose_json(csv ? "['fr.csv']" : "[]"), csv);
    pump(s);
}

void pass_time(show *s, double milliseconds) {
    double until = s->now + milliseconds;
    while (s->wake <= until) {
        s->now = fmax(s->wake, s->now + 0.001);
        pump(s);
    }
    s->now = fmax(until, s->now);
}

void finish_action(show *s) {
    give(s, BT_ORDER_ACTED, parsed(bt_format("[%u]", s->token)), NULL);
    s->token = 0;
    pump(s);
}

const char *notes(show *s) {
    s->said.count = 0;
    bt_text_add(&s->said, s->log.count ? s->log.at : "", s->log.count);
    s->log.count = 0;
    return s->said.at;
}

const char *history(show *s) {
    s->said.count = 0;
    bt_text_add(&s->said, "", 0);
    bt_json *entry = NULL;
    for (uint32_t i = 0; (entry = give(s, BT_ORDER_HISTORY, parsed(bt_format("[%u]", i)), NULL));
         i++) {
        if (entry->child)
            bt_text_format(&s->said, s->said.count ? "|%s" : "%s", bt_json_text(entry, "text"));
        cJSON_Delete(entry);
    }
    return s->said.at;
}

static bt_json *body_of(const bt_json *save) {
    bt_json *body = bt_json_copy(save);
    bt_json_set(body, "checksum", NULL);
    char *text = cJSON_PrintUnformatted(body);
    cJSON_Delete(body);
    body = cJSON_CreateString(text);
    free(text);
    return body;
}

static bt_json *list_of(bt_json *item) {
    bt_json *list = cJSON_CreateArray();
    cJSON_AddItemToArray(list, item);
    return list;
}

bt_json *take_save(show *s) {
    bt_json *save = give(s, BT_ORDER_SAVE, loose_json("['game']"), NULL);
    bt_json_set(save, "stage", parsed(bt_format("{'scene':'%s'}", s->stage)));
    bt_json_set(save, "scripts", cJSON_CreateArray());
    bt_json_set(save, "checksum", give(s, BT_ORDER_CHECKSUM, list_of(body_of(save)), NULL));
    return save;
}

bool load_save(show *s, const bt_json *save) {
    bt_json *arguments = list_of(bt_json_copy(save));
    cJSON_AddItemToArray(arguments, body_of(save));
    cJSON_AddItemToArray(arguments, cJSON_CreateString("game"));
    cJSON_AddItemToArray(arguments, cJSON_CreateTrue());
    bt_error_clear(&s->error);
    give(s, BT_ORDER_CHECK, arguments, NULL);
    if (s->error.code) return false;
    replace(&s->stage, bt_json_text(bt_json_get(save, "stage"), "scene"));
    give(s, BT_ORDER_LOAD, list_of(bt_json_copy(save)), NULL);
    pump(s);
    return true;
}

show *resume(show *from, const char *source) {
    show *s = show_new(source, "{}");
    bt_json *save = take_save(from);
    cr_assert(load_save(s, save), "%s", s->error.message);
    cJSON_Delete(save);
    return s;
}
