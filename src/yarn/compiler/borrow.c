#include "yarn/compiler/borrow.h"

/* The checker writes on functions and enums, so it is given copies. */
static void copy_functions(bt_compiler *c, const bt_table *functions) {
    for (uint32_t i = 0; i < functions->capacity; i++) {
        const bt_function *known = functions->slots[i].value;
        if (!functions->slots[i].key) continue;
        bt_function *copy = bt_new(c, sizeof *copy);
        *copy = (bt_function){known->name, known->signature, known->builtin, BT_UNSET, 0};
        bt_table_set(&c->program->functions, copy->name, copy);
    }
}

static void copy_enums(bt_compiler *c, const bt_program *story) {
    for (uint32_t i = 0; i < story->enums.capacity; i++) {
        const bt_enum *known = story->enums.slots[i].value;
        if (!story->enums.slots[i].key) continue;
        bt_enum *copy = bt_new(c, sizeof *copy);
        *copy = (bt_enum){known->name, known->cases, 0};
        bt_table_set(&c->program->enums, copy->name, copy);
    }
    for (uint32_t i = 0; i < story->cases.capacity; i++) {
        const bt_entry *entry = &story->cases.slots[i];
        if (!entry->key) continue;
        bt_case *copy = bt_new(c, sizeof *copy);
        *copy = *(const bt_case *)entry->value;
        copy->owner = bt_table_get(&c->program->enums, copy->owner->name);
        bt_table_set(&c->program->cases, entry->key, copy);
    }
}

void bt_borrow_definitions(bt_compiler *c, const bt_program *story) {
    copy_functions(c, &story->functions);
    copy_enums(c, story);
}

void bt_declare_as(bt_compiler *c, bt_variable *variable, bt_value_kind kind,
                   const bt_enum *enumeration) {
    if (kind) {
        variable->type = enumeration ? enumeration->name : bt_kind_name(kind);
        return;
    }
    uint32_t skip = bt_emit_branch(c, BT_OP_SKIP, 0);
    variable->code = c->program->code.count;
    bt_emit(c, BT_OP_UNKNOWN, NULL);
    bt_emit(c, BT_OP_YIELD, variable);
    bt_land(c, skip);
}

void bt_check_results(bt_compiler *c, const bt_program *story) {
    BT_EACH (i, c->program->code) {
        const bt_instruction *at = &c->program->code.at[i];
        if (at->op != BT_OP_CALL) continue;
        bt_function *used = at->function;
        const bt_function *known = bt_table_get(&story->functions, used->name);
        if (!used->result) used->result = known->result;
        if (known->result && known->result != used->result)
            bt_refuse(c, &at->origin,
                      "%s() gives the story a %s, not a %s; convert it with string(), number() or "
                      "bool()",
                      used->name, bt_kind_name(known->result), bt_kind_name(used->result));
    }
}
