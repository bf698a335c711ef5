/* Screens: objects with expressions, and the check that every bound key equals its expression.
 *
 * What each should be is worked out here, from the variables, without the machine. */
#include "sim/sim.h"

#include "director/director.h"
#include "file/template.h"
#include "load/late.h"
#include "object/instance.h"
#include "object/property.h"
#include "object/tree.h"
#include "yarn/machine/state.h"

#include <math.h>

/* A Set may make $n endless, and a key that is refused that would depend on its past. */
#define SMALL "min(max($n, 0), 9)"

enum { FLAG, NOT_FLAG, RICH, VISITED, LUCKY, CONDITIONS };
static const char *const conditions[CONDITIONS] = {"$flag", "not $flag", "$rich", "visited(\"N0\")",
                                                   ("luck(" SMALL ") > 2")};

static void write_condition(sim *self, bt_text *text) {
    bt_text_add_char(text, '\'');
    for (const char *at = conditions[sim_draw(self, CONDITIONS)]; *at; at++)
        if (*at == '"')
            bt_text_format(text, "\\'");
        else
            bt_text_add_char(text, *at);
    bt_text_add_char(text, '\'');
}

void sim_write_bindings(sim *self, bt_text *text) {
    if (sim_chance(self, 25)) {
        bt_text_format(text, ",'if':");
        write_condition(self, text);
    }
    if (!sim_chance(self, 25)) return;
    bt_text_format(text, ",'bind':{'%s':'" SMALL "'", SIM_PICK(self, "x", "y", "rotation"));
    if (sim_chance(self, 30)) {
        bt_text_format(text, ",'enabled':");
        write_condition(self, text);
    }
    bt_text_add_char(text, '}');
}

void sim_write_screen(sim *self, bt_text *text) {
    if (sim_chance(self, 60))
        bt_text_format(text, "{'type':'text','id':'o4','text':'{$name}:{$flag}'%s},",
                       SIM_PICK(self, "", "", ",'persistent':true"));
    if (sim_chance(self, 40))
        bt_text_format(text,
                       "{'type':'image','id':'o5','bind':{'src':'string($flag)+\\'.png\\''}},");
}

static const bt_value *variable(const bt_core *core, const char *name) {
    const bt_story *story = &core->director->story;
    return bt_machine_get(story->machine, bt_table_get(&story->program->variables_by_name, name));
}

static double small(const bt_core *core) {
    return fmin(fmax(variable(core, "$n")->number, 0), 9);
}

static bool holds(const bt_core *core, const char *condition) {
    const bt_story *story = &core->director->story;
    const bt_title *first = bt_table_get(&story->program->titles_by_name, "N0");
    bool flag = variable(core, "$flag")->number != 0;
    const bool truths[CONDITIONS] = {flag, !flag, variable(core, "$n")->number > 5,
                                     bt_counter(story->machine, first->counter) > 0,
                                     fmod(small(core) * 3 + 1, 7) > 2};
    unsigned index = 0;
    while (!bt_equal(conditions[index], condition)) index++;
    return truths[index];
}

/* In a storm the function may have thrown, or have set a variable itself. */
static bool is_decided(const sim *self, const char *condition) {
    return condition && (self->calm || !bt_equal(condition, conditions[LUCKY]));
}

static void require_key(sim *self, const bt_object *object, const bt_json *source) {
    const bt_core *core = self->glue.core;
    bt_key key = bt_key_named(source->string, object->type);
    bool equal;
    if (key == BT_KEY_SRC)
        equal = bt_equal(bt_object_text(object, key),
                         variable(core, "$flag")->number != 0 ? "True.png" : "False.png");
    else if (key == BT_KEY_ENABLED)
        equal = !is_decided(self, source->valuestring) ||
                object->numbers[key] == holds(core, source->valuestring);
    else
        equal = object->numbers[key] == small(core);
    REQUIRE(equal, "the %s of " ID " is not %s", source->string, bt_id(object),
            source->valuestring);
}

static void require_words(const bt_core *core, const bt_object *object) {
    const char *filled = bt_json_text(object->filled, "text");
    if (!bt_is_template(bt_object_value(object, BT_KEY_TEXT))) {
        REQUIRE(!filled, "a script's text in " ID " has been given values", bt_id(object));
        return;
    }
    char *expected = bt_format(
        "%s:%s", bt_value_shown(core->director->locale.strings, variable(core, "$name")).text,
        variable(core, "$flag")->number != 0 ? "True" : "False");
    REQUIRE(bt_equal(filled, expected), ID " reads '%s', not '%s'", bt_id(object), filled,
            expected);
    free(expected);
}

static void require_object(sim *self, const bt_object *object) {
    const bt_core *core = self->glue.core;
    const char *condition = bt_object_text(object, BT_KEY_IF);
    REQUIRE(!is_decided(self, condition) || object->absent != holds(core, condition),
            ID " does not follow its if, %s", bt_id(object), condition);
    REQUIRE(sim_peer_of(self, bt_id(object))->hidden == !bt_object_is_on(object),
            "the page is wrong about whether " ID " is hidden", bt_id(object));
    BT_JSON_EACH (source, bt_object_value(object, BT_KEY_BIND)) require_key(self, object, source);
    require_words(core, object);
}

/* A video has no type until it has been made. */
static void require_scene(bt_core *core, bt_scene *scene, void *self) {
    for (const bt_object *at = bt_tree_first(scene); at; at = bt_tree_next(at, NULL)) {
        REQUIRE(at->type != BT_TYPE_OWN || !at->absent, "a class's own field was taken for `if`");
        if (at->type != BT_TYPE_OWN && at->actor.life != BT_UNMADE) require_object(self, at);
    }
    bt_each_nested(core, scene, require_scene, self);
}

void sim_require_bindings(sim *self) {
    bt_core *core = self->glue.core;
    if (self->has_screens && core->director->story.machine && bt_late_is_here(core, BT_EXPRESSIONS))
        bt_each_nested(core, NULL, require_scene, self);
}
