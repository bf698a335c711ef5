#include "player/lasting/achievements.h"

#include "load/definition.h"
#include "player/dialogue/seen.h"
#include "player/dialogue/state.h"
#include "player/screen/wanted.h"
#include "player/screen/watch.h"

#include <stddef.h>
#include <string.h>

/* One that is earned is among the seen ids twice, by each of these keys. So an update may change
 * either of them. */
static const char *const known_by[] = {"title", "if"};

/* The caller frees it. */
static char *id_of(const bt_json *achievement, const char *key) {
    return bt_format("achievement %s:%s", key, bt_json_text(achievement, key));
}

bool bt_achievement_is_earned(const bt_core *core, const bt_json *achievement) {
    bool earned = false;
    for (size_t i = 0; i < BT_COUNT(known_by); i++) {
        char *id = id_of(achievement, known_by[i]);
        earned |= bt_table_get(&bt_dialogue_of(core)->seen, id) != NULL;
        free(id);
    }
    return earned;
}

static void store(bt_core *core, const bt_json *achievement) {
    for (size_t i = 0; i < BT_COUNT(known_by); i++) {
        char *id = id_of(achievement, known_by[i]);
        bt_seen_store(core, id);
        free(id);
    }
}

static void award(bt_core *core, const bt_json *achievement) {
    char *notice =
        bt_format("★ %s", bt_translated(core, "text:", bt_json_text(achievement, "title")));
    bt_emit_notify(core, notice);
    free(notice);
    store(core, achievement);
}

static void report(bt_core *core, const bt_json *achievement, bt_error *error) {
    char *context = bt_format("the achievement '%s'", bt_json_text(achievement, "title"));
    bt_error_prefix(error, context);
    bt_report(core, error);
    free(context);
}

typedef struct {
    bt_thing thing;
    bt_watch watch;
    const bt_json *achievement;
    bool reported;
} goal;

static goal *goal_of(bt_watch *watch) {
    return (goal *)(void *)((char *)watch - offsetof(goal, watch));
}

static void release(bt_core *core, void *thing) {
    (void)core;
    bt_watch_end(&((goal *)thing)->watch);
}

/* Another tab, or an import, may have earned it meanwhile. */
static void hear(bt_core *core, bt_watch *watch) {
    goal *self = goal_of(watch);
    bt_evaluation *evaluation = &watch->evaluation;
    if (evaluation->error.code && !self->reported) {
        self->reported = true;
        report(core, self->achievement, &evaluation->error);
    }
    if (evaluation->value.number == 0) return;
    if (!bt_achievement_is_earned(core, self->achievement)) award(core, self->achievement);
    bt_thing_free(core, self);
}

static void watch(bt_core *core, bt_list *owner, const bt_json *achievement) {
    const char *source = bt_json_text(achievement, "if");
    bt_error error = {0};
    bt_expression *expression = bt_expression_compile(
        core->director->story.program, source, strlen(source), BT_WANTED_BY_IF, NULL, &error);
    if (!expression) {
        report(core, achievement, &error);
        return;
    }
    goal *self = bt_thing_new(core, sizeof *self, BT_MEMORY, owner, release);
    self->achievement = achievement;
    bt_watch_begin(core, &self->watch, expression, hear);
    bt_expression_free(expression);
}

void bt_achievements_watch(bt_core *core, bt_list *owner) {
    BT_JSON_EACH (achievement, bt_json_get(bt_project_key(core, "gallery"), "achievements")) {
        if (bt_achievement_is_earned(core, achievement))
            store(core, achievement);
        else
            watch(core, owner, achievement);
    }
}
