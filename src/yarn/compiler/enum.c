/* Parses <<enum>> and its cases. */
#include "yarn/compiler/compiler.h"

static const char *parse_name(bt_compiler *c) {
    if (c->token.kind != BT_TOKEN_WORD) bt_unexpected(c, "a name");
    const char *name = bt_keep(c, c->token.at, c->token.end);
    bt_advance(c);
    return name;
}

static void register_case(bt_compiler *c, bt_case *added) {
    if (bt_table_get(&c->program->cases, bt_scratch(c, "%s.%s", added->owner->name, added->name)))
        bt_syntax(c, c->line.at, "the case '%s' is here twice; rename one", added->name);
    bt_program_add_case(c->program, added);
}

/* `values` holds the raw values so far, as text: none if the cases are only numbered. */
static bt_case *parse_case(bt_compiler *c, bt_enum *owner, bt_table *values, uint32_t index) {
    bt_case *added = bt_new(c, sizeof *added);
    *added = (bt_case){.name = parse_name(c), .owner = owner, .value = bt_number(index)};
    register_case(c, added);
    bool raw = bt_accept(c, "=") || bt_accept(c, "to");
    const char *at = c->token.at;
    if (raw) added->value = bt_parse_literal(c);
    if (!added->value.kind) bt_unexpected(c, "a number or a string");
    if (index && (raw != (values->count > 0) || added->value.kind != owner->cases->value.kind))
        bt_syntax(c, at,
                  "the raw values of '%s' differ in type; give every case a number, every case a "
                  "string, or none a value",
                  owner->name);
    if (raw) {
        bt_clear_scratch(c);
        bt_value_write(&c->scratch, &added->value);
        if (bt_table_get(values, c->scratch.at))
            bt_syntax(c, at, "another case has this raw value; change one");
        bt_table_set(values, bt_keep_scratch(c), added);
    }
    bt_end_statement(c);
    return added;
}

void bt_parse_enum(bt_compiler *c) {
    bt_origin origin = c->line;
    bt_enum *added = bt_new(c, sizeof *added);
    added->name = parse_name(c);
    if (bt_table_get(&c->program->enums, added->name))
        bt_syntax(c, origin.at, "there is already an enum '%s'; rename one", added->name);
    bt_table_set(&c->program->enums, added->name, added);
    bt_end_statement(c);

    bt_table values = {0};
    bt_case **last = &added->cases;
    for (uint32_t index = 0; bt_at_keyword(c, "case"); index++) {
        *last = parse_case(c, added, &values, index);
        last = &(*last)->next;
    }
    bt_table_free(&values);
    if (!added->cases) bt_refuse(c, &origin, "the enum '%s' is empty; add a <<case>>", added->name);
    if (bt_at_keyword(c, "endenum"))
        bt_end_statement(c);
    else
        bt_refuse(c, &origin, "this block never closes; add <<endenum>>");
}
