#include "action/binding.h"

#include "base/name.h"
#include "base/numeral.h"
#include "base/suggest.h"
#include "number/easing.h"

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

static bool read_flag(const bt_parameter *parameter, const char *text, double *number,
                      bt_error *error) {
    *number = bt_equal_folded(text, "true");
    return *number != 0 || bt_equal_folded(text, "false") ||
           bt_fail(error, BT_INVALID, "%s: must be true or false", parameter->name);
}

/* What begins like a number is meant as one, and so is no place. */
static bool read_x_or_place(const char *text, double *number, bt_error *error) {
    bool numeric = !*text || bt_is_digit(*text) || strchr("+-.", *text);
    return !numeric || bt_read_number(text, number) ||
           bt_fail(error, BT_INVALID, "'%s' is not a number", text);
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
    case BT_TAKES_NON_NEGATIVE:
        return (bt_read_number(*text, number) && *number >= 0) ||
               bt_fail(error, BT_INVALID, "%s: must be a number, 0 or more", parameter->name);
    case BT_TAKES_FRACTION:
        return (bt_read_number(*text, number) && *number >= 0 && *number <= 1) ||
               bt_fail(error, BT_INVALID, "%s: must be a number from 0 to 1", parameter->name);
    case BT_TAKES_FLAG: return read_flag(parameter, *text, number, error);
    case BT_TAKES_X_OR_PLACE: return read_x_or_place(*text, number, error);
    case BT_TAKES_EASING: return bt_easing_read(*text, &(bt_easing){0}, error);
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

/* Whether this is the y of an action whose x is a place, or is a value that may turn out one. */
static bool follows_place(const bt_binding *binding, const bt_parameter *parameter) {
    size_t place = place_of(binding, parameter);
    return place && parameter[-1].type == BT_TAKES_X_OR_PLACE && binding->texts[place - 1] &&
           isnan(binding->numbers[place - 1]);
}

static bool is_free(const bt_binding *binding, const bt_parameter *parameter) {
    return parameter->name && !parameter->by_name && !is_bound(binding, parameter);
}

/* Whether an argument passes over a parameter that it could fill: in `Show(mira, 1s)` the last
 * passes over the optional image, and in `Move(mira, left, 1s)` over y. */
static bool passes_over(const bt_binding *binding, const bt_parameter *parameter, const char *text,
                        bool last, char unknown) {
    if (follows_place(binding, parameter)) {
        bool x_is_unknown =
            unknown && strchr(binding->texts[place_of(binding, parameter) - 1], unknown);
        return !x_is_unknown || !(bt_read_number(text, &(double){0}) || text[0] == unknown);
    }
    return last && parameter->optional && is_free(binding, parameter + 1) &&
           parameter[1].type == BT_TAKES_DURATION && looks_timed(text);
}

/* A LOOK goes on taking words until one is a duration. */
static const bt_parameter *next_in_order(const bt_binding *binding, const char *text, bool last,
                                         char unknown) {
    for (const bt_parameter *next = binding->declaration->parameters; next->name; next++) {
        bool takes_more = next->type == BT_TAKES_LOOK && binding->look[0] && !looks_timed(text) &&
                          !(last && unknown && strchr(text, unknown));
        if (takes_more) return next;
        if (is_free(binding, next) && !passes_over(binding, next, text, last, unknown)) return next;
    }
    return NULL;
}

/* Whether `a=b` can be this parameter's value, rather than a name that the action does not know. */
static bool may_hold_sign(const bt_parameter *parameter, const char *text) {
    const char *dot = strrchr(text, '.');
    switch (parameter->type) {
    case BT_TAKES_PROMPT:
    case BT_TAKES_SLOT: return true;
    case BT_TAKES_LOOK:
    case BT_TAKES_BACKDROP:
    case BT_TAKES_VIDEOS:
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

static bool add_look_word(bt_binding *binding, const char *word, bt_error *error) {
    int count = 0;
    while (binding->look[count]) count++;
    if (count == BT_MAX_LOOK_WORDS) return bt_fail(error, BT_INVALID, "too many arguments");
    binding->look[count] = word;
    return true;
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
        parameter = next_in_order(binding, text, last, unknown);
        if (argument->name && !check_name(binding->declaration, parameter, argument, error))
            return false;
        if (!parameter) return bt_fail(error, BT_INVALID, "too many arguments");
    }
    if (!is_bound(binding, parameter)) binding->texts[place_of(binding, parameter)] = text;
    if (parameter->type == BT_TAKES_LOOK) return add_look_word(binding, text, error);
    return (unknown && strchr(text, unknown)) || read_value(binding, parameter, error);
}

/* Whether no later argument is filled in by its position. */
static bool is_last(const bt_declaration *declaration, const bt_action *action, uint32_t index) {
    while (++index < action->arguments.count) {
        const char *name = action->arguments.at[index].name;
        if (!name || !bt_parameter_named(declaration, name)) return false;
    }
    return true;
}

static bool bind_all(bt_binding *binding, const bt_action *action, char unknown, bt_error *error) {
    if (action->raw) return true; /* which Yarn reads */
    BT_EACH (i, action->arguments)
        if (!bind_one(binding, &action->arguments.at[i], is_last(binding->declaration, action, i),
                      unknown, error))
            return false;
    for (const bt_parameter *wanted = binding->declaration->parameters; wanted->name; wanted++)
        if (!wanted->optional && !is_bound(binding, wanted) && !follows_place(binding, wanted))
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
