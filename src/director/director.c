#include "director/director.h"

#include "director/flow.h"

void bt_director_configure(bt_director *d, bt_settings settings) {
    bt_settings was = d->settings;
    d->settings = settings;
    if (settings.automatic != was.automatic || settings.text_speed != was.text_speed)
        d->reveal.at = d->time;
    if (settings.skip && !was.skip && d->acting.busy) bt_announce(d, BT_NOTE_HURRY);
}

void bt_history_revise(bt_director *d, uint32_t number) {
    if (!bt_is_announced(d, BT_NOTE_HISTORY) || number < d->revised) d->revised = number;
    bt_announce(d, BT_NOTE_HISTORY);
}

void bt_director_translate(bt_director *d, bt_strings *strings) {
    bt_strings_free(&d->strings);
    if (strings) d->strings = *strings;
    d->locale.strings = strings ? &d->strings : NULL;
    bt_locale_free(&d->locale);
    bt_line_free(&d->line);
    d->boxed = (bt_page_range){0};
    bt_announce(d, BT_NOTE_BOX);
    if (d->book.last) bt_history_revise(d, 0);
    if (!bt_shows_page(d)) return;
    if (!bt_is_announced(d, BT_NOTE_SHOW)) d->cause = BT_BY_LOCALE;
    bt_flow_show(d);
}

void bt_director_free(bt_director *d) {
    bt_flow_clear(d);
    BT_FREE(d->reveal.ends);
    bt_story_free(&d->story);
    bt_strings_free(&d->strings);
    bt_locale_free(&d->locale);
    bt_error_clear(&d->error);
    bt_error_clear(&d->warning);
}
