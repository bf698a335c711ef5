/* Holds a line with a #shadow: tag to the one whose translation it uses. */
#include "yarn/compiler/compiler.h"

void bt_check_shadow(bt_compiler *c, const bt_statement *shadow) {
    const bt_statement *source = bt_table_get(&c->program->lines_by_id, shadow->shadowed);
    if (!source)
        bt_report_unknown(c, &shadow->origin, "nothing to shadow has the id", shadow->shadowed,
                          &c->program->lines_by_id, "tag the original line with it");
    else if (source->value_count || shadow->value_count)
        bt_refuse(c, &shadow->origin, "a line with {values} cannot be shadowed; remove #shadow:");
    else if (!bt_equal(source->text, shadow->text))
        bt_refuse(c, &shadow->origin, "a shadow line must match its original; write '%s'",
                  source->text);
}
