/* The glue's orders. */
#include "director/acting.h"
#include "director/autosave.h"
#include "director/flow.h"
#include "director/pull.h"
#include "director/reveal.h"
#include "director/save.h"
#include "director/view.h"

void bt_director_free(bt_director *d) {
    bt_flow_clear(d);
    BT_FREE(d->reveal.ends);
    bt_story_free(&d->story);
    bt_strings_free(&d->strings);
    bt_locale_free(&d->locale);
    bt_error_clear(&d->error);
    bt_error_clear(&d->warning);
}

static void configure(bt_director *d, const bt_json *json) {
    bt_settings was = d->settings;
    d->settings = (bt_settings){.text_speed = bt_json_number(json, "textSpeed", 0),
                                .auto_delay = bt_json_number(json, "autoDelay", 0),
                                .automatic = bt_json_flag(json, "auto", false),
                                .skip = bt_json_flag(json, "skip", false),
                                .skip_unseen = bt_json_flag(json, "skipUnseen", false),
                                .autosave = bt_json_flag(json, "autosave", false),
                                .predict = bt_json_flag(json, "predict", false),
                                .held = bt_json_flag(json, "held", false),
                                .restaging = bt_json_flag(json, "restaging", false)};
    if (d->settings.automatic != was.automatic || d->settings.text_speed != was.text_speed)
        d->reveal.at = d->time;
    if (d->settings.skip && !was.skip && d->acting.busy) bt_announce(d, BT_NOTE_HURRY);
}

static void translate(bt_director *d, const char *file, bt_call *call) {
    if (file && !bt_strings_read(&d->strings, file, call->bytes, call->size, &call->error)) return;
    d->locale.strings = file ? &d->strings : NULL;
    bt_line_free(&d->line);
    if (d->phase >= BT_READING) bt_announce(d, BT_NOTE_SHOW);
}

static void switched(bt_director *d, bool title) {
    d->follows = false;
    d->guessed = NULL; /* the stage lets go of its guesses at each switch */
    bt_announce(d, BT_NOTE_GUESS);
    bt_autosave_at_scene(d, title);
}

static void put_history(bt_director *d, uint64_t index, bt_wire *wire) {
    if (index >= d->book.current - d->book.dropped) return;
    uint32_t number = d->book.dropped + 1 + (uint32_t)index;
    bool listed = bt_view_in_history(d, number);
    bt_put(wire, listed ? "{" : "b", false);
    if (!listed) return;
    bt_view_put_page(d, bt_book_page(&d->book, number), wire);
    bt_put(wire, "}");
}

static const char *text_in(const bt_call *call, int index) {
    const char *text = bt_arg_text(call, index);
    return text ? text : "";
}

/* The orders that move the machine or read the whole of it. */
static void move(bt_director *d, bt_order order, bt_call *call) {
    const char *first = text_in(call, 0), *second = text_in(call, 1);
    bt_error *error = &call->error;
    if (!bt_machine_is_free(d->story.machine, error)) return;
    switch (order) {
    case BT_ORDER_START: bt_flow_start(d, first, second, error); break;
    case BT_ORDER_ADVANCE: bt_flow_advance(d, first); break;
    case BT_ORDER_CHOOSE:
        bt_flow_choose(d, first, bt_story_index(call->arguments[1]), error);
        break;
    case BT_ORDER_TURN:
        bt_put(call->reply, "b", bt_flow_turn(d, first, bt_arg_flag(call, 1)));
        break;
    case BT_ORDER_RESET:
        bt_machine_reset(d->story.machine, (uint32_t)bt_arg_id(call, 0), error);
        bt_flow_clear(d);
        d->begun = false;
        break;
    case BT_ORDER_SAVE: bt_save_put(d, first, call->reply); break;
    default: bt_save_load(d, call->arguments[0], error);
    }
}

static void obey(bt_director *d, bt_order order, bt_call *call) {
    const char *text = text_in(call, 0);
    bt_wire *wire = call->reply;
    switch (order) {
    case BT_ORDER_PULL: bt_pull(d, wire); break;
    case BT_ORDER_CONFIGURE: configure(d, call->arguments[0]); break;
    case BT_ORDER_CATEGORY: bt_locale_answer(&d->locale, text); break;
    case BT_ORDER_TRANSLATE: translate(d, bt_arg_text(call, 0), call); break;
    case BT_ORDER_WORD: bt_put(wire, "s", bt_strings_get(d->locale.strings, text, NULL)); break;
    case BT_ORDER_MEASURED: bt_reveal_measure(d, call->arguments[0], bt_arg_flag(call, 1)); break;
    case BT_ORDER_ACTED: bt_acting_end(d, (uint32_t)bt_arg_id(call, 0)); break;
    case BT_ORDER_SWITCHED: switched(d, bt_arg_flag(call, 0)); break;
    case BT_ORDER_HIDDEN: bt_autosave_at_hiding(d); break;
    case BT_ORDER_HISTORY: put_history(d, bt_arg_id(call, 0), wire); break;
    case BT_ORDER_CHECKSUM: bt_put(wire, "h", (uint64_t)bt_save_checksum(text)); break;
    case BT_ORDER_CHECK:
        bt_save_check(d,
                      (bt_save_file){call->arguments[0], text_in(call, 1), text_in(call, 2),
                                     bt_arg_flag(call, 3)},
                      &call->error);
        break;
    default: move(d, order, call);
    }
}

/* The answer to the story's own question comes back here; that to a query's goes to the asker. */
static void pass_on(bt_director *d, bt_story_code code, bt_call *call) {
    bt_machine *machine = d->story.machine;
    bool awaited = d->phase == BT_CALLING && machine->runs.count == 1;
    bt_value value = bt_value_of(call->arguments[0]);
    if (awaited && code == BT_STORY_ANSWER)
        bt_flow_arrive(d, bt_machine_answer(machine, &value, &d->error));
    else if (awaited && code == BT_STORY_REFUSE)
        bt_flow_arrive(d, bt_machine_refuse(machine, text_in(call, 0), &d->error));
    else
        bt_story_call(&d->story, code, call);
    if (code != BT_STORY_SET || call->error.code) return;
    d->book.changed = true;
    bt_book_cut(&d->book);
}

void bt_director_call(bt_director *d, int code, double now, bt_call *call) {
    if (!d->settings.held) d->time += now - d->now;
    d->now = now;
    if (code >= 0) {
        pass_on(d, (bt_story_code)code, call);
        return;
    }
    bt_order order = (bt_order)~code;
    if (order >= BT_ORDER_START && !bt_story_exists(&d->story, &call->error)) return;
    uint32_t start = call->reply->bytes.count;
    bt_put(call->reply, "[i", BT_REPLY_DONE);
    obey(d, order, call);
    bt_put(call->reply, "]");
    if (d->asking) {
        call->reply->bytes.count = start;
        bt_story_ask_plural(&d->locale, call->reply);
    } else if (order != BT_ORDER_CATEGORY) {
        bt_locale_free(&d->locale);
    }
    d->asking = false;
}
