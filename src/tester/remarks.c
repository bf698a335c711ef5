#include "tester/remarks.h"

/* Of errors in play, whose messages may differ with each value of a variable. */
enum { MOST_REMARKS = 10000 };

bt_site bt_site_of(const bt_origin *origin) {
    return (bt_site){origin->file, origin->line, bt_origin_column(origin)};
}

bt_site bt_site_of_play(const bt_tester *t) {
    const bt_playing *play = &t->play;
    if (play->statement) return bt_site_of(&play->statement->origin);
    if (play->button) return bt_scenery_site(&t->scenery, play->button->file, play->button->action);
    return (bt_site){"project.json", 1, 1};
}

bt_remark *bt_remark_add(bt_tester *t, bt_remark_kind kind, bt_site site, const char *format, ...) {
    bt_text key = {0};
    bt_text_format(&key, "%u:%s:%u:%u:", kind, site.file, site.line, site.column);
    uint32_t start = key.count;
    va_list values;
    va_start(values, format);
    bt_text_format_list(&key, format, values);
    va_end(values);

    t->doubted |= kind == BT_REMARK_DOUBT;
    bt_remark *remark = bt_table_get(&t->remarks_by_key, key.at);
    if (!remark && t->remarks.count < MOST_REMARKS) {
        const char *kept = bt_arena_text(&t->arena, key.at);
        site.file = bt_arena_text(&t->arena, site.file);
        remark = bt_arena_alloc(&t->arena, sizeof *remark);
        *remark = (bt_remark){kind, site, kept + start, .decisions = UINT32_MAX};
        bt_table_set(&t->remarks_by_key, kept, remark);
        BT_PUSH(t->remarks, remark);
        t->last_news = t->plays;
    }
    BT_FREE(key);
    return remark;
}

void bt_remark_on_play(bt_tester *t, bt_remark_kind kind, bt_site site, const char *message) {
    bt_remark *remark = bt_remark_add(t, kind, site, "%s", message);
    uint32_t decisions = t->depth + (t->play.leg->text != NULL);
    if (!remark || decisions > remark->decisions) return;
    /* Of two ways that are as short, one that its words alone tell is the better. */
    if (decisions == remark->decisions && (!remark->leg->action || t->play.leg->action)) return;
    remark->decisions = decisions;
    remark->leg = t->play.leg;
    remark->state = t->phase == BT_SEARCHING ? t->state : BT_NO_STATES;
    remark->visit = t->visits.count - 1;
    remark->trail.count = 0;
    BT_EACH (i, t->trail) BT_PUSH(remark->trail, t->trail.at[i]);
}

void bt_remark_give_up(bt_tester *t, bt_site site, const char *reason) {
    bt_remark_add(t, BT_REMARK_DOUBT, site, "%s", reason);
    t->play.leg->escapes = t->play.over = true;
    t->play.leg->to = NULL;
    t->unbounded = t->wants_sample = true;
}

void bt_remarks_free(bt_tester *t) {
    BT_EACH (i, t->remarks) BT_FREE(t->remarks.at[i]->trail);
    BT_FREE(t->remarks);
    bt_table_free(&t->remarks_by_key);
}
