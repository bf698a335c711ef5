#include "check/values.h"

#include "check/links.h"
#include "check/story_notes.h"
#include "player/direction/cast.h"

#include <assert.h>
#include <string.h>

/* A constant or a variable that is stored, or with no `to` is shown, just as it is. */
typedef struct {
    const bt_instruction *from;
    const bt_variable *to;
} flow;

typedef struct {
    BT_ARRAY(const bt_instruction *) stack; /* what gave each value */
    BT_ARRAY(flow) flows;
} tracer;

/* A value that only fills an argument or a property is not. */
static bool is_read(const bt_statement *statement, uint32_t index) {
    if (statement->kind == BT_IS_COMMAND) return false;
    char unknown[] = BT_UNKNOWN_VALUE, other[] = "x";
    bt_cue cue = {statement, bt_alloc(statement->value_count * sizeof(bt_value)), true};
    for (uint32_t i = 0; i < statement->value_count; i++)
        cue.values[i] = (bt_value){.kind = BT_STRING, .text = i == index ? unknown : other};
    bt_line line = bt_render_source(&cue);
    bool read = strstr(line.text.at, unknown) || (line.speaker && strstr(line.speaker, unknown));
    bt_line_free(&line);
    free(cue.values);
    return read;
}

static uint32_t operands_of(const bt_instruction *at) {
    if (at->op == BT_OP_CALL) return at->count;
    return at->op < BT_OP_CALL ? 0 : at->op <= BT_OP_NOT ? 1 : 2;
}

static void take(tracer *t, const bt_variable *to) {
    assert(t->stack.at);
    const bt_instruction *from = BT_POP(t->stack);
    if (from->op == BT_OP_LOAD || (from->op == BT_OP_CONSTANT && from->value->text))
        BT_PUSH(t->flows, (flow){from, to});
}

/* No value outlasts its statement, so the code can be read straight through. */
static void trace(tracer *t, const bt_instruction *at) {
    if (at->op < BT_OP_YIELD) {
        t->stack.count -= operands_of(at);
        BT_PUSH(t->stack, at);
    } else if (at->op == BT_OP_STORE || (at->op == BT_OP_YIELD && at->variable)) {
        take(t, at->variable);
    } else if (at->op == BT_OP_SHOW || at->op == BT_OP_OPTION) {
        for (uint32_t i = at->statement->value_count; i--;) {
            if (is_read(at->statement, i))
                take(t, NULL);
            else
                t->stack.count--;
        }
    }
}

static void want_names(const bt_survey *survey, bool *wanted) {
    BT_JSON_EACH (character, bt_json_get(survey->project->json, "characters"))
        for (const char *at = bt_json_text(character, "name"); at && (at = strchr(at, '{')); at++) {
            char *name = bt_name_variable(at);
            const bt_variable *variable =
                name ? bt_table_get(&survey->story->program->variables_by_name, name) : NULL;
            if (variable) wanted[variable->index] = true;
            free(name);
        }
}

/* Adds to `wanted` each variable that is copied to one of them, or if `shown` is shown. */
static void spread(const tracer *t, uint32_t variables, bool *wanted, bool shown) {
    bt_links copies = bt_links_new(variables);
    BT_EACH (i, t->flows) {
        flow it = t->flows.at[i];
        if (it.from->op != BT_OP_LOAD) continue;
        if (it.to)
            bt_links_add(&copies, it.from->variable->index, it.to->index);
        else
            wanted[it.from->variable->index] |= shown;
    }
    bt_links_spread(&copies, BT_BACKWARD, wanted);
    bt_links_free(&copies);
}

/* Each constant that reaches one of the variables in `names`, or if `shown` the player's eyes. */
static bt_shown_values constants_reaching(const bt_survey *survey, const bt_table *names,
                                          bool shown) {
    const bt_program *program = survey->story->program;
    bt_shown_values values = {0};
    if (!program) return values;
    tracer t = {0};
    BT_EACH (i, program->code) trace(&t, &program->code.at[i]);
    bool *wanted = bt_alloc(program->variables.count * sizeof *wanted);
    BT_EACH (i, program->variables) wanted[i] = bt_table_get(names, program->variables.at[i]->name);
    if (shown) want_names(survey, wanted);
    spread(&t, program->variables.count, wanted, shown);
    BT_EACH (i, t.flows) {
        flow it = t.flows.at[i];
        if (it.from->op != BT_OP_CONSTANT || !(it.to ? wanted[it.to->index] : shown)) continue;
        const bt_origin *origin = &it.from->origin;
        bt_spot spot = {.file = origin->file, .line = origin->line};
        BT_PUSH(values, (bt_use){it.from->value->text, spot});
    }
    BT_EACH (i, survey->stored_texts) {
        const bt_stored_text *stored = &survey->stored_texts.at[i];
        if (wanted[stored->variable->index]) BT_PUSH(values, stored->text);
    }
    free(wanted);
    BT_FREE(t.stack);
    BT_FREE(t.flows);
    return values;
}

bt_shown_values bt_values_shown(const bt_survey *survey) {
    return constants_reaching(survey, &survey->shown_variables, true);
}

/* It only warns, since an `if` may keep the object away while its variable has this value. */
void bt_value_check_file(bt_survey *survey, const bt_use *path) {
    if (!*path->name || bt_is_remote(path->name)) return;
    bt_error error = {0};
    bt_file *file = bt_folder_find(survey->folder, path->name, "file", &error);
    bt_name_file(survey, &path->spot, file);
    if (!error.code) return;
    bt_error_prefix(&error, "an object is bound to this path");
    bt_note_error(survey, BT_WARNING, &path->spot, &error);
}

void bt_values_check_files(bt_survey *survey) {
    if (!survey->file_variables.count) return;
    bt_shown_values paths = constants_reaching(survey, &survey->file_variables, false);
    BT_EACH (i, paths) bt_value_check_file(survey, &paths.at[i]);
    BT_FREE(paths);
}
