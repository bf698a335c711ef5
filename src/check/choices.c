#include "check/choices.h"

#include "check/story_notes.h"

/* What has gone before, at some depth. */
typedef struct {
    const bt_statement *statement;
    bool is_lone; /* that is an option, and the first of its choice */
    /* A lone option with nothing under it, from which the lines have run on with no empty one. */
    const bt_statement *bare;
} precedent;

static void warn(bt_survey *survey, const bt_statement *statement, const char *message) {
    bt_spot spot = bt_statement_spot(statement);
    bt_note(survey, BT_WARNING, &spot, "%s", message);
}

static bool is_end_of_choice(const bt_statement *statement) {
    return statement->kind == BT_IS_OTHER && bt_equal(statement->text, "->");
}

/* Options of one choice begin at the same code. */
static bool begins_choice(const bt_statement *statement, const bt_statement *above) {
    return statement->kind == BT_IS_OPTION &&
           (!above || above->kind != BT_IS_OPTION || above->before != statement->before);
}

static const bt_statement *statement_at(const bt_program *program, uint32_t index) {
    return index < program->statements.count ? program->statements.at[index] : NULL;
}

static bool runs_on(const bt_statement *first, const bt_statement *second) {
    return first && second && first->node == second->node &&
           first->origin.line + 1 == second->origin.line;
}

static void check_statement(bt_survey *survey, const bt_statement *statement, precedent *above) {
    const bt_program *program = survey->story->program;
    const bt_statement *next = statement_at(program, statement->index + 1);
    bool is_first = begins_choice(statement, above->statement);
    bool is_bare = is_first && next && is_end_of_choice(next);
    const bt_statement *bare = runs_on(above->statement, statement) ? above->bare : NULL;
    if (is_first && above->is_lone)
        warn(survey, statement,
             "an empty line makes the option above a choice of its own; remove that line to offer "
             "both");
    else if (is_bare && bare && runs_on(statement, statement_at(program, statement->index + 2)))
        warn(survey, statement,
             "the lines above make this option a choice of its own; indent them under their "
             "option, or if that is meant, put an empty line here");
    else if (is_bare && bt_table_get(&program->titles_by_name, statement->text))
        warn(survey, statement,
             "this offers an option, and goes nowhere; to go to that node, write <<jump>>");
    if (statement->kind == BT_IS_OPTION) bare = is_bare ? statement : NULL;
    above[0] = (precedent){statement, is_first, bare};
    above[1] = (precedent){0};
}

void bt_choices_check(bt_survey *survey) {
    const bt_program *program = survey->story->program;
    precedent precedents[UINT8_MAX + 2] = {0};
    for (uint32_t i = 0; program && i < program->statements.count; i++) {
        const bt_statement *statement = program->statements.at[i];
        if (!is_end_of_choice(statement))
            check_statement(survey, statement, &precedents[statement->depth]);
    }
}
