#include "player/screen/bound.h"

#include "file/template.h"
#include "object/actor.h"
#include "object/property.h"
#include "object/tree.h"
#include "player/dialogue/state.h"
#include "player/screen/veil.h"
#include "player/screen/wanted.h"
#include "player/screen/watch.h"
#include "player/screen/wording.h"
#include "scene/level.h"
#include "time/tween.h"

#include <string.h>

/* One expression: of `if`, of a key of `bind`, or in braces. */
typedef struct {
    bt_watch watch;
    bt_object *object;
    bt_key key;
    bool in_braces;
    bool heard;     /* it has been worked out */
    bt_value value; /* the last that it had; unset until then */
    bt_error error; /* that has yet to be reported */
    bool reported;
} binding;

/* The `text` or the `alt`. */
typedef struct {
    bt_wording wording; /* zeroed unless it has values in braces */
    char *filled;       /* as the player reads it; NULL while it is to be filled */
} words;

static const bt_key worded_keys[] = {BT_KEY_TEXT, BT_KEY_ALT};

typedef struct bt_bound {
    bt_thing thing; /* a tie of the object */
    bt_object *object;
    BT_ARRAY(binding *) bindings;
    words words[BT_COUNT(worded_keys)];
    char *locale; /* of what is filled */
} bound;

static words *words_of(bound *self, bt_key key) {
    for (size_t i = 0; i < BT_COUNT(worded_keys); i++)
        if (worded_keys[i] == key) return &self->words[i];
    return NULL;
}

static void forget_filled(words *stale) {
    free(stale->filled);
    stale->filled = NULL;
}

/* Clears `error`. */
static void report(bt_core *core, const bt_object *object, const char *key, bt_error *error) {
    bt_text who = {0};
    bt_actor_describe(&who, &object->actor);
    bt_text_format(&who, ": %s", key);
    bt_error_prefix(error, who.at);
    bt_error_place(error, bt_level_of(object->actor.scene)->path, 0, 0);
    bt_report(core, error);
    BT_FREE(who);
}

/* Hearing the values. */

/* Its pictures are held only while it is there. */
static void set_there(bt_core *core, bt_object *object, bool there) {
    if (object->absent != there) return;
    object->absent = !there;
    bt_object_touch(core, object, BT_BIT(BT_KEY_ENABLED));
    bt_tree_refresh(core, object);
    for (bt_object *at = object; at; at = bt_tree_next(at, object))
        bt_object_touch(core, at, BT_BIT(BT_KEY_SRC));
    if (there) bt_veil_object(core, object);
}

static void hear(bt_core *core, bt_watch *watch) {
    binding *self = (binding *)watch;
    bt_object *object = self->object;
    const bt_evaluation *news = &watch->evaluation;
    if (!self->heard) object->unknown_values--;
    self->heard = true;
    bt_list_append(&core->world->binding, &object->binding, object);
    bt_error_clear(&self->error);
    if (news->error.code) {
        bt_error_copy(&self->error, &news->error);
        return;
    }
    bt_value_clear(&self->value);
    self->value = bt_value_copy(&news->value);
    words *worded = words_of(object->bound, self->key);
    if (worded) forget_filled(worded);
    if (self->key == BT_KEY_IF) set_there(core, object, self->value.number != 0);
}

/* Binding. */

static binding *watch(bt_core *core, bound *self, bt_key key, bt_expression *expression) {
    binding *added = bt_alloc(sizeof *added);
    *added = (binding){.object = self->object, .key = key};
    BT_PUSH(self->bindings, added);
    self->object->unknown_values++;
    bt_watch_begin(core, &added->watch, expression, hear);
    return added;
}

static void bind_key(bt_core *core, bound *self, const char *name, const char *source,
                     bt_wanted wanted) {
    bt_error error = {0};
    bt_expression *expression = bt_expression_compile(core->director->story.program, source,
                                                      strlen(source), wanted, NULL, &error);
    if (expression)
        watch(core, self, bt_key_named(name, self->object->type), expression);
    else
        report(core, self->object, name, &error);
    bt_expression_free(expression);
}

static void bind_words(bt_core *core, bound *self, bt_key key) {
    const bt_object *object = self->object;
    const bt_json *text = bt_object_value(object, key);
    if (!bt_is_template(text) || cJSON_IsTrue(bt_object_value(object, BT_KEY_VERBATIM)) ||
        bt_json_get(bt_object_value(object, BT_KEY_BIND), bt_key_name(key)))
        return;
    bt_wording *wording = &words_of(self, key)->wording;
    wording->source = bt_copy(text->valuestring);
    wording->template = bt_template_read(core->director->story.program, wording->source);
    BT_EACH (i, wording->template.pieces) {
        bt_expression *expression = wording->template.pieces.at[i].expression;
        if (expression) watch(core, self, key, expression)->in_braces = true;
    }
    if (!wording->template.value_count) bt_wording_free(wording);
}

static void end_binding(binding *self) {
    if (!self->heard) self->object->unknown_values--;
    bt_watch_end(&self->watch);
    bt_value_clear(&self->value);
    bt_error_clear(&self->error);
    free(self);
}

static void release(bt_core *core, void *thing) {
    (void)core;
    bound *self = thing;
    BT_EACH (i, self->bindings) end_binding(self->bindings.at[i]);
    BT_FREE(self->bindings);
    for (size_t i = 0; i < BT_COUNT(worded_keys); i++) {
        bt_wording_free(&self->words[i].wording);
        forget_filled(&self->words[i]);
    }
    free(self->locale);
    cJSON_Delete(self->object->filled);
    self->object->filled = NULL;
    self->object->bound = NULL;
}

void bt_bound_begin(bt_core *core, bt_object *object) {
    assert(!object->bound && bt_dialogue_compiled(core));
    /* It has turned out to be of an author's class, and its keys are that class's fields. */
    if (!bt_type_takes(object->type, BT_KEY_IF)) {
        set_there(core, object, true);
        object->expressive = false;
        return;
    }
    bound *self = bt_thing_new(core, sizeof *self, BT_BINDING, &object->actor.thing.ties, release);
    self->object = object;
    object->bound = self;
    object->filled = cJSON_CreateObject();

    const char *condition = bt_object_text(object, BT_KEY_IF);
    if (condition) bind_key(core, self, "if", condition, BT_WANTED_BY_IF);
    BT_JSON_EACH (source, bt_object_value(object, BT_KEY_BIND)) {
        bt_wanted wanted;
        bt_error error = {0};
        if (bt_wanted_by_key(object->type, source->string, &wanted, &error))
            bind_key(core, self, source->string, source->valuestring, wanted);
        else
            report(core, object, "bind", &error);
    }
    for (size_t i = 0; i < BT_COUNT(worded_keys); i++) bind_words(core, self, worded_keys[i]);
}

/* Applying the values. */

/* A meter that falls below nothing is empty, and no error. */
static double within_range(double number, bt_shape shape) {
    if (number < 0 && (shape == BT_IS_NON_NEGATIVE || shape == BT_IS_FRACTION)) return 0;
    return number > 1 && shape == BT_IS_FRACTION ? 1 : number;
}

/* NULL for the key's default, which an empty String stands for. */
static bt_json *json_of(const bt_value *value, bt_key key, bool worded) {
    if (worded) {
        bt_text text = {0};
        bt_value_write(&text, value);
        bt_json *json = cJSON_CreateString(text.at);
        BT_FREE(text);
        return json;
    }
    if (value->kind == BT_BOOL) return cJSON_CreateBool(value->number != 0);
    if (value->kind == BT_STRING) return *value->text ? cJSON_CreateString(value->text) : NULL;
    return cJSON_CreateNumber(within_range(value->number, bt_key_shape(key)));
}

/* Fails, changing nothing, if the key cannot take the value. */
static bool put(bt_core *core, bt_object *object, bt_key key, const bt_value *value,
                bt_error *error) {
    bt_json *wanted = json_of(value, key, words_of(object->bound, key) != NULL);
    bt_json *held = bt_object_get(object, key);
    bool same = bt_json_equal(wanted, held),
         fits = same || bt_object_check(object, key, wanted, error);
    if (key < BT_NUMBER_KEYS) bt_tweens_release(&object->actor.thing, &object->numbers[key]);
    if (fits && !same) bt_object_put(core, object, key, wanted);
    if (!fits) bt_fail(error, error->code, "%s", bt_error_reason(error));
    cJSON_Delete(wanted);
    cJSON_Delete(held);
    return fits;
}

/* What is wrong under an `if` that is false may be just what that guards against. */
static void report_once(bt_core *core, binding *self) {
    const bt_object *object = self->object;
    if (!self->error.code || self->reported) return;
    if (!bt_object_is_there(self->key == BT_KEY_IF ? object->parent : object)) return;
    self->reported = true;
    report(core, object, bt_key_name(self->key), &self->error);
}

/* NULL if it has asked for a plural category. */
static char *fill_braces(bt_core *core, bound *self, bt_key key) {
    BT_ARRAY(bt_value) values = {0};
    BT_EACH (i, self->bindings)
        if (self->bindings.at[i]->key == key) BT_PUSH(values, self->bindings.at[i]->value);
    char *filled = bt_wording_fill(core, &words_of(self, key)->wording, values.at);
    BT_FREE(values);
    return filled;
}

static void show_filled(bt_core *core, bound *self, bt_key key) {
    const char *filled = words_of(self, key)->filled, *name = bt_key_name(key);
    if (bt_equal(filled, bt_json_text(self->object->filled, name))) return;
    bt_json_set(self->object->filled, name, cJSON_CreateString(filled));
    bt_object_touch(core, self->object, BT_BIT(key));
}

static void apply_key(bt_core *core, bound *self, binding *one) {
    words *worded = words_of(self, one->key);
    if (!put(core, self->object, one->key, &one->value, &one->error) || !worded) return;
    if (!worded->filled) {
        bt_text text = {0};
        bt_wording_write(core, &text, &one->value);
        worded->filled = text.at;
    }
    show_filled(core, self, one->key);
}

/* A script has given the key a text of its own. */
static void unbind_words(bound *self, bt_key key) {
    uint32_t kept = 0;
    BT_EACH (i, self->bindings) {
        if (self->bindings.at[i]->key == key)
            end_binding(self->bindings.at[i]);
        else
            self->bindings.at[kept++] = self->bindings.at[i];
    }
    self->bindings.count = kept;
    bt_wording_free(&words_of(self, key)->wording);
}

static bool apply_braces(bt_core *core, bound *self, bt_key key) {
    words *worded = words_of(self, key);
    if (!worded->wording.source) return true;
    if (!bt_is_template(bt_object_value(self->object, key))) {
        unbind_words(self, key);
        return true;
    }
    if (!worded->filled) worded->filled = fill_braces(core, self, key);
    if (worded->filled) show_filled(core, self, key);
    return worded->filled;
}

/* A change of language touches every object that has words, and so brings it here. */
static void follow_language(const bt_core *core, bound *self) {
    const char *locale = bt_dialogue_of(core)->locale;
    if (bt_equal(self->locale, locale)) return;
    free(self->locale);
    self->locale = bt_copy(locale);
    for (size_t i = 0; i < BT_COUNT(worded_keys); i++) forget_filled(&self->words[i]);
}

void bt_bound_stop_tweens(bt_object *object) {
    BT_EACH (i, object->bound->bindings) {
        const binding *one = object->bound->bindings.at[i];
        if (one->value.kind && one->key < BT_NUMBER_KEYS)
            bt_tweens_release(&object->actor.thing, &object->numbers[one->key]);
    }
}

bool bt_bound_apply(bt_core *core, bt_object *object) {
    bound *self = object->bound;
    follow_language(core, self);
    BT_EACH (i, self->bindings) {
        binding *one = self->bindings.at[i];
        if (one->value.kind && one->key != BT_KEY_IF && !one->in_braces) apply_key(core, self, one);
        report_once(core, one);
    }
    for (size_t i = 0; i < BT_COUNT(worded_keys); i++)
        if (!apply_braces(core, self, worded_keys[i])) return false;
    return true;
}
