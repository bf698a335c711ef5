#include "director/reveal.h"

#include "director/acting.h"
#include "director/flow.h"

/* Auto waits for `auto_delay`, and as long again for every so many graphemes. It also waits for
 * `auto_delay` from the end of a voice. */
enum { SKIP_DELAY = 25, GRAPHEMES_A_DELAY = 100 };
/* After a stall the typewriter makes up for no more than this. */
enum { LONGEST_LAG = 100 };
enum { USUAL_SPEED = 45 };
/* Whoever wakes the director may be early by a rounding error. */
#define SLACK 1e-3

/* Whether a story time has come. If it has not, the director asks to be woken then. */
static bool has_come(bt_director *d, double time) {
    if (time > d->time && time < d->wake) d->wake = time;
    return time <= d->time + SLACK;
}

static uint32_t length_shown(const bt_reveal *reveal) {
    return reveal->count ? reveal->ends.at[reveal->count - 1] : 0;
}

/* In these two, NULL stands for the end of the line. */
static bool is_short_of(const bt_director *d, const bt_span *action) {
    return d->reveal.count < d->reveal.ends.count &&
           (!action || length_shown(&d->reveal) < bt_line_offset(&d->line, action->start));
}

static void show_up_to(bt_director *d, const bt_span *action) {
    while (is_short_of(d, action)) d->reveal.count++;
}

void bt_reveal_measure(bt_director *d, const bt_json *ends) {
    bt_reveal *reveal = &d->reveal;
    uint32_t before = reveal->ends.count;
    reveal->ends.count = 0;
    BT_JSON_EACH (end, ends) BT_PUSH(reveal->ends, (uint32_t)end->valueint);
    /* The same line in another language goes on from the same share of it, or the same pause. */
    if (before) reveal->count = (uint32_t)((double)reveal->count * reveal->ends.count / before);
    if (bt_is_paused(d)) {
        reveal->count = 0;
        show_up_to(d, bt_acting_running(d));
    }
    reveal->told = UINT32_MAX;
    reveal->at = d->time;
}

/* Graphemes a second where the reveal has come to, under any [speed]; 0 is instant. */
static double speed_here(const bt_director *d) {
    double speed = d->settings.text_speed;
    uint32_t length = length_shown(&d->reveal);
    BT_EACH (i, d->line.spans) {
        const bt_span *span = &d->line.spans.at[i];
        double factor =
            bt_equal(span->name, "speed") ? bt_json_number(span->properties, "speed", 0) : 0;
        if (factor > 0 && bt_line_offset(&d->line, span->start) <= length &&
            length < bt_line_offset(&d->line, span->end))
            speed *= factor;
    }
    return speed;
}

static void type_up_to(bt_director *d, const bt_span *action) {
    bt_reveal *reveal = &d->reveal;
    if (!reveal->complete && !bt_is_paused(d) && reveal->at < d->time - LONGEST_LAG)
        reveal->at = d->time - LONGEST_LAG;
    if (reveal->hurried) show_up_to(d, d->settings.skip ? NULL : bt_acting_next_pause(d));
    while (!d->acting.busy && is_short_of(d, action) &&
           (d->settings.text_speed <= 0 || has_come(d, reveal->at))) {
        double speed = speed_here(d);
        reveal->count++;
        reveal->at = speed > 0 ? reveal->at + 1000 / speed : d->time;
    }
}

static double after_voice(const bt_reveal *reveal, double time) {
    return time > reveal->spoken_at ? time : reveal->spoken_at;
}

/* A line with Next that came all at once stays as long as it would have taken to type. */
static bool has_gone_on(bt_director *d) {
    const bt_reveal *reveal = &d->reveal;
    double typing = d->settings.text_speed > 0 ? 0 : 1000.0 * reveal->count / USUAL_SPEED;
    return has_come(d, after_voice(reveal, reveal->at + typing) + SKIP_DELAY);
}

/* A voice speaks its whole line, so a pause does not wait for it. */
static bool is_due(bt_director *d) {
    const bt_reveal *reveal = &d->reveal;
    if (reveal->eager) return true;
    if (d->settings.skip) return has_come(d, reveal->at + SKIP_DELAY);
    if (reveal->complete && bt_line_goes_on(d)) return has_gone_on(d);
    double read_at = reveal->at + d->settings.auto_delay * reveal->count / GRAPHEMES_A_DELAY;
    double from = reveal->complete ? after_voice(reveal, read_at) : read_at;
    return d->settings.automatic && has_come(d, from + SKIP_DELAY + d->settings.auto_delay);
}

static bt_director_note move_on(bt_director *d) {
    if (!is_due(d)) return (bt_director_note){.kind = BT_NOTE_NONE};
    d->reveal.eager = false;
    d->reveal.at = d->time;
    return (bt_director_note){.kind = BT_NOTE_DUE};
}

bt_director_note bt_reveal_await(bt_director *d) {
    if (d->reveal.paused != bt_is_paused(d)) {
        d->reveal.paused = bt_is_paused(d);
        return (bt_director_note){.kind = BT_NOTE_REVEAL};
    }
    return d->reveal.paused ? move_on(d) : (bt_director_note){.kind = BT_NOTE_NONE};
}

bt_director_note bt_reveal_step(bt_director *d) {
    bt_reveal *reveal = &d->reveal;
    if (d->settings.skip && !reveal->seen && !d->settings.skip_unseen)
        return (bt_director_note){.kind = BT_NOTE_STOP_SKIPPING};
    reveal->hurried |= d->settings.skip;
    const bt_span *action = bt_acting_next(d);
    type_up_to(d, action);

    uint32_t length = length_shown(reveal);
    bool complete = !is_short_of(d, NULL) && !action && !d->acting.busy;
    if (length != reveal->told || complete != reveal->complete) {
        if (complete) reveal->at = d->time;
        reveal->told = length;
        reveal->complete = complete;
        reveal->paused = bt_is_paused(d);
        return (bt_director_note){.kind = BT_NOTE_REVEAL};
    }
    if (complete) return move_on(d);
    if (action && !d->acting.busy && !is_short_of(d, action)) return bt_acting_begin(d, action);
    return bt_reveal_await(d);
}
