#include "action/binding.h"

#include "base/name.h"
#include "base/numeral.h"
#include "base/suggest.h"

#include <assert.h>
#include <math.h>
#include <string.h>

static size_t place_of(const bt_binding *binding, const bt_parameter *parameter) {
    assert(parameter);
    size_t place = (size_t)(parameter - binding->declaration->parameters);
    assert(place < BT_MAX_PARAMETERS);
    return place;
}

static bool is_bound(const bt_binding *binding, const bt_parameter *parameter) {
    return binding->texts[place_of(binding, parameter)] != NULL;
}

static bool read_word(const bt_parameter *parameter, const char **text, bt_error *error) {
    bt_text known = {0};
    const char *const *word = parameter->words;
    for (; *word && !bt_equal_folded(*word, *text); word++)
        bt_text_format(&known, word[1] ? "%s, " : "or %s", *word);
    if (*word)
        *text = *word;
    else
        bt_fail(error, BT_INVALID, "no %s '%s'; write %s", parameter->name, *text, known.at);
    BT_FREE(known);
    return *word != NULL;
}

static bool read_value(bt_binding *binding, const bt_parameter *parameter, bt_error *error) {
    const char **text = &binding->texts[place_of(binding, parameter)];
    double *number = &binding->numbers[place_of(binding, parameter)];
    switch (parameter->type) {
    case BT_TAKES_NUMBER:
        return bt_read_number(*text, number) ||
               bt_fail(error, BT_INVALID, "'%s' is not a number", *text);
    case BT_TAKES_POSITIVE:
        return (bt_read_number(*text, number) && *number > 0) ||
               bt_fail(error, BT_INVALID, "%s: must be a number above 0", parameter->name);
    case BT_TAKES_DURATION: return bt_read_duration(*text, number, error);
    case BT_TAKES_SLOT: return **text || bt_fail(error, BT_INVALID, "the slot is empty; name one");
    case BT_TAKES_WORD: return read_word(parameter, text, error);
    case BT_TAKES_SCENE_NAME:
    case BT_TAKES_SCENE:
    case BT_TAKES_NEXT_SCENE:
    case BT_TAKES_HELD_SCENE: return bt_name_check(*text, error);
    default: return true;
    }
}

/* Whether a text is meant as a duration, even one that lacks its unit. */
static bool looks_timed(const char *text) {
    bt_error error = {0};
    double number = 0;
    bool timed = bt_read_number(text, &number) || bt_read_duration(text, &number, &error);
    bt_error_clear(&error);
    return timed;
}

/* In `Show(mira, 1s)` the last argument passes over the optional image, to the duration. */
static const bt_parameter *next_in_order(const bt_binding *binding, const char *text, bool last) {
    const bt_parameter *next = binding->declaration->parameters;
    while (next->name && is_bound(binding, next)) next++;
    if (!next->name) return NULL;
    bool before_duration =
        next[1].name && next[1].type == BT_TAKES_DURATION && !is_bound(binding, next + 1);
    return last && next->optional && before_duration && looks_timed(text) ? next + 1 : next;
}

/* Whether `a=b` can be this parameter's value, rather than a name that the action does not know. */
static bool may_hold_sign(const bt_parameter *parameter, const char *text) {
    const char *dot = strrchr(text, '.');
    switch (parameter->type) {
    case BT_TAKES_PROMPT:
    case BT_TAKES_SLOT: return true;
    case BT_TAKES_LOOK:
    case BT_TAKES_BACKDROP:
    case BT_TAKES_SOUNDS: return strchr(text, '/') || (dot && !bt_is_digit(dot[1]));
    default: return false;
    }
}

/* An unknown name passes as part of the next value only if it is not like a known one. */
static bool check_name(const bt_declaration *declaration, const bt_parameter *next,
                       const bt_argument *argument, bt_error *error) {
    bt_suggestion suggestion = {.wrong = argument->name};
    for (const bt_parameter *known = declaration->parameters; known->name; known++)
        bt_suggest(&suggestion, known->name);
    if (!suggestion.best && next && may_hold_sign(next, argument->text)) return true;
    bt_fail(error, BT_INVALID, "no parameter '%s'", argument->name);
    return bt_error_mend(error, &suggestion, "if the = is part of a value, put that in quotes");
}

static bool bind_one(bt_binding *binding, const bt_argument *argument, bool last, char unknown,
                     bt_error *error) {
    const char *text = argument->value;
    const bt_parameter *parameter =
        argument->name ? bt_parameter_named(binding->declaration, argument->name) : NULL;
    if (parameter && is_bound(binding, parameter))
        return bt_fail(error, BT_INVALID, "%s is given twice; remove one", parameter->name);
    if (!parameter) {
        text = argument->text;
        parameter = next_in_order(binding, text, last);
        if (argument->name && !check_name(binding->declaration, parameter, argument, error))
            return false;
        if (!parameter) return bt_fail(error, BT_INVALID, "too many arguments");
    }
    binding->texts[place_of(binding, parameter)] = text;
    return (unknown && strchr(text, unknown)) || read_value(binding, parameter, error);
}

static bool bind_all(bt_binding *binding, const bt_action *action, char unknown, bt_error *error) {
    BT_EACH (i, action->arguments)
        if (!bind_one(binding, &action->arguments.at[i], i + 1 == action->arguments.count, unknown,
                      error))
            return false;
    for (const bt_parameter *wanted = binding->declaration->parameters; wanted->name; wanted++)
        if (!wanted->optional && !is_bound(binding, wanted))
            return bt_fail(error, BT_INVALID, "too few arguments; add %s", wanted->name);
    return true;
}

bool bt_bind(bt_binding *binding, const bt_declaration *declaration, const bt_action *action,
             char unknown, bt_error *error) {
    *binding = (bt_binding){.declaration = declaration};
    for (int i = 0; i < BT_MAX_PARAMETERS; i++) binding->numbers[i] = NAN;
    if (bind_all(binding, action, unknown, error)) return true;
    bt_text usage = {0};
    bt_usage_write(&usage, declaration);
    bt_fail(error, error->code, "%s: %s (usage: %s)", declaration->name, error->message, usage.at);
    BT_FREE(usage);
    return false;
}

const char *bt_bound_text(const bt_binding *binding, const char *parameter) {
    return binding->texts[place_of(binding, bt_parameter_named(binding->declaration, parameter))];
}

double bt_bound_number(const bt_binding *binding, const char *parameter, double otherwise) {
    double number =
        binding->numbers[place_of(binding, bt_parameter_named(binding->declaration, parameter))];
    return isnan(number) ? otherwise : number;
}

const char *bt_bound_of_type(const bt_binding *binding, bt_parameter_type type) {
    for (const bt_parameter *parameter = binding->declaration->parameters; parameter->name;
         parameter++)
        if (parameter->type == type) return binding->texts[place_of(binding, parameter)];
    return NULL;
}
