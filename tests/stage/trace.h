/* Tests of the scene core, written as traces: calls go in, and lines of effects are expected.
 *
 *     scripted("b", "");
 *     begin("");
 *     watch("HOOK RESOLVE");
 *     CALL(SWITCH, "'b'");
 *     EXPECT("b.script", "b.onAwake", "b.onEnter", "b.onStart", "resolve switch ...");
 *
 * JSON is written with ' for ". A thing goes by its label, and `@label` in a call is its handle: a
 * scene's name, an object's id, "object/Type" for a component, a file's path, and for anything else
 * the name of the call that made it. Each test has a process, and so a stage, of its own. */
#pragma once

#include "support/glue.h"

#include <criterion/criterion.h>
#include <math.h>

/* A test that ends by clearing its stage and freeing the core, under the audit's eye. */
#define TRACE(suite, name) Test(suite, name, .fini = finish)
void finish(void);

extern glue page;

/* The server. It answers at once, with 404 for JSON that it was not given; all else is there. */
void serve(const char *path, const char *json);
/* Serves a scene with these keys; or with a script too, which registers Enemy, a type of object,
 * and the components Spin and Glow. */
void scene(const char *name, const char *keys);
void scripted(const char *name, const char *keys);
void delay(const char *path, double milliseconds);
/* The next so many requests end this way. */
void fail(const char *path, int times, bt_outcome outcome, int status);

/* Makes the core, for a test that opens its project itself or has components in C. */
void start_core(const butai_component_type *natives);
/* Opens a project with these keys, in which a fade takes no time unless they say so. */
void open_project(const char *keys);
/* The same, and switches to scene "a", which is scripted and empty unless it was served. */
void begin(const char *keys);

/* Makes a call, lets the core come to rest, and returns the handle that it replied with. */
#define CALL(code, arguments) call(BT_CALL_##code, arguments)
bt_handle call(bt_call_code code, const char *arguments);
#define SET(object, key, value) set(object, BT_KEY_##key, value)
void set(const char *object, bt_key key, const char *value);
/* Gives a handle another label. */
void label(const char *name, bt_handle id);
bt_handle handle_of(const char *name);
/* Lets time pass. Frames, while they are wanted, are 20 ms apart. */
void pass(double milliseconds);

/* The user's code. `step` is as the trace has it, such as "a.onEnter" or "act Own". */
#define ON(step, code, arguments) on(step, BT_CALL_##code, arguments) /* makes the call, once */
void on(const char *step, bt_call_code code, const char *arguments);
void always(const char *step, bt_call_code code, const char *arguments);
void awaits(const char *step, double milliseconds);
void throws(const char *step);
/* Gives a scene, object or component the frame's hooks whose bits are set, when it starts. */
void updates(const char *who, unsigned hooks);
enum { FIXED = 1, UPDATE = 2, LATE = 4 };

/* Empties the trace, and says which effects go into it: names from effects.def, or those of single
 * hooks. DROP is a scene leaving the page. A call's refusal and a report always go in. */
void watch(const char *names);
/* Compares the trace with these lines, and empties it. "at 300" marks that the clock has moved, and
 * a line that ends in "..." need only begin so. */
#define EXPECT(...) expect_trace((const char *[]){__VA_ARGS__, NULL}, __LINE__)
#define EXPECT_NOTHING() expect_trace((const char *[]){NULL}, __LINE__)
void expect_trace(const char *const *lines, int line_number);

/* What a call replies with, as JSON; or as labels, for a handle or a list of them. Valid until the
 * next. */
#define ASK(code, arguments) ask(BT_CALL_##code, arguments, false)
#define WHO(code, arguments) ask(BT_CALL_##code, arguments, true)
const char *ask(bt_call_code code, const char *arguments, bool labels);
#define GET(object, key) get(object, BT_KEY_##key)
const char *get(const char *object, bt_key key);

#define EXPECT_TEXT(actual, expected) expect_text(actual, expected, __LINE__)
void expect_text(const char *actual, const char *expected, int line_number);
