/* Infers and checks types by unification. It runs the code once with types in place of values:
 * no expression branches, so one pass in order sees every use. */
#include "yarn/compiler/compiler.h"

#include <assert.h>
#include <string.h>

enum { HINTED_PARAMETERS = 8 };

/* A type, or a set of expressions that must share one. The first terms are the plain types,
 * so a bt_value_kind is also the number of its term. */
typedef struct {
    uint32_t parent;
    bt_value_kind kind;
    const bt_enum *enumeration;
    bool open; /* the host decides it, or an error hid it, so it may stay unknown */
} term;

/* A question about an instruction that waits until everything else is known. */
typedef struct {
    bt_instruction *at;
    uint32_t term, parameter;
} question;

typedef struct {
    bt_compiler *c;
    BT_ARRAY(term) terms;
    BT_ARRAY(uint32_t) stack;
    BT_ARRAY(question) questions;
} checker;

static uint32_t add_term(checker *k, bool open) {
    BT_PUSH(k->terms, (term){.parent = k->terms.count, .open = open});
    return k->terms.count - 1;
}

static term *find(checker *k, uint32_t index) {
    term *all = k->terms.at;
    while (all[index].parent != index) {
        all[index].parent = all[all[index].parent].parent; /* halves the way for the next search */
        index = all[index].parent;
    }
    return &all[index];
}

static const char *type_name(const term *type) {
    return type->enumeration ? type->enumeration->name : bt_kind_name(type->kind);
}

static bool join(checker *k, uint32_t first, uint32_t second) {
    term *a = find(k, first), *b = find(k, second);
    if (a->kind && b->kind) return a == b;
    a->open = b->open = a->open || b->open;
    if (a->kind)
        b->parent = a->parent;
    else
        a->parent = b->parent;
    return true;
}

static void require(checker *k, const bt_origin *origin, const char *who, uint32_t wanted,
                    uint32_t found) {
    if (join(k, wanted, found)) return;
    bt_refuse(k->c, origin,
              "%s needs a %s, not a %s; change the value, or convert it with string(), number() or "
              "bool()",
              who, type_name(find(k, wanted)), type_name(find(k, found)));
}

static uint32_t enum_term(checker *k, bt_enum *enumeration) {
    if (!enumeration->term) {
        enumeration->term = add_term(k, true);
        BT_LAST(k->terms).enumeration = enumeration;
        BT_LAST(k->terms).kind = enumeration->cases ? enumeration->cases->value.kind : BT_UNSET;
    }
    return enumeration->term;
}

static uint32_t pop(checker *k) {
    return k->stack.count ? BT_POP(k->stack) : 0;
}

static void ask(checker *k, bt_instruction *at, uint32_t about, uint32_t parameter) {
    BT_PUSH(k->questions, (question){at, about, parameter});
}

static bt_value_kind kind_of_letter(char letter) {
    switch (letter) {
    case 'n': return BT_NUMBER;
    case 's': return BT_STRING;
    case 'b': return BT_BOOL;
    default: assert(letter == '?'); return BT_UNSET;
    }
}

static uint32_t check_builtin(checker *k, const bt_instruction *at) {
    const bt_function *function = at->function;
    uint32_t wanted = (uint32_t)strlen(function->signature) - 1;
    if (wanted != at->count)
        bt_refuse(k->c, &at->origin, "%s() has %u arguments here; give it %u", function->name,
                  at->count, wanted);
    for (uint32_t i = at->count; i; i--) {
        uint32_t argument = pop(k);
        bt_value_kind kind =
            wanted == at->count ? kind_of_letter(function->signature[i]) : BT_UNSET;
        /* A case of an enum passes as its raw value. */
        if (kind && find(k, argument)->kind != kind)
            require(k, &at->origin, function->name, kind, argument);
    }
    return kind_of_letter(*function->signature);
}

/* JavaScript takes any arguments, so other calls only hint at the type of one. */
static uint32_t check_host_call(checker *k, bt_instruction *at) {
    bt_function *function = at->function;
    if (!function->term) {
        function->term = add_term(k, true);
        for (int i = 0; i < HINTED_PARAMETERS; i++) add_term(k, false);
    }
    for (uint32_t i = at->count; i; i--) {
        uint32_t argument = pop(k);
        if (i <= HINTED_PARAMETERS) ask(k, at, argument, function->term + i);
    }
    ask(k, at, function->term, 0);
    return function->term;
}

static uint32_t check_case(checker *k, bt_instruction *at) {
    const bt_case *found = bt_table_get(&k->c->program->cases, at->name);
    bool clear = found && !(found->ambiguous && *at->name == '.');
    uint32_t type = clear ? enum_term(k, found->owner) : add_term(k, true);
    ask(k, at, type, 0);
    return type;
}

/* Takes an operator's two operands, which must both be of a kind. */
static void require_both(checker *k, const bt_instruction *at, const char *who,
                         bt_value_kind kind) {
    uint32_t right = pop(k);
    uint32_t left = pop(k);
    if (left != right) require(k, &at->origin, who, kind, left);
    require(k, &at->origin, who, kind, right);
}

/* Takes an operator's two operands, which must be of one type, and gives that. */
static uint32_t require_alike(checker *k, const bt_instruction *at) {
    uint32_t right = pop(k);
    uint32_t left = pop(k);
    require(k, &at->origin, "this operator", left, right);
    return left;
}

static uint32_t check_sum(checker *k, bt_instruction *at) {
    uint32_t type = require_alike(k, at);
    ask(k, at, type, 0);
    return type;
}

/* Takes what the instruction pops, and gives the type that it pushes. */
static uint32_t check_expression(checker *k, bt_instruction *at) {
    switch (at->op) {
    case BT_OP_CONSTANT: return at->value->kind;
    case BT_OP_CASE: return check_case(k, at);
    case BT_OP_LOAD: return at->variable->term;
    case BT_OP_FRESH:
    case BT_OP_GUARD: return BT_BOOL;
    case BT_OP_CALL: return at->function->signature ? check_builtin(k, at) : check_host_call(k, at);
    case BT_OP_UNKNOWN:
        for (uint32_t i = 0; i < at->count; i++) find(k, pop(k))->open = true;
        return add_term(k, true);
    case BT_OP_NEGATE:
        require(k, &at->origin, "this operator", BT_NUMBER, pop(k));
        return BT_NUMBER;
    case BT_OP_NOT: require(k, &at->origin, "a condition", BT_BOOL, pop(k)); return BT_BOOL;
    case BT_OP_AND:
    case BT_OP_OR:
    case BT_OP_XOR: require_both(k, at, "a condition", BT_BOOL); return BT_BOOL;
    case BT_OP_EQUAL:
    case BT_OP_UNEQUAL: require_alike(k, at); return BT_BOOL;
    case BT_OP_LESS:
    case BT_OP_AT_MOST:
    case BT_OP_GREATER:
    case BT_OP_AT_LEAST: require_both(k, at, "this operator", BT_NUMBER); return BT_BOOL;
    case BT_OP_ADD: return check_sum(k, at);
    default: require_both(k, at, "this operator", BT_NUMBER); return BT_NUMBER;
    }
}

/* bt_op lists the instructions of expressions before all the others. */
static bool pushes_value(bt_op op) {
    return op < BT_OP_YIELD;
}

static void check_instruction(checker *k, bt_instruction *at) {
    if (pushes_value(at->op)) {
        uint32_t type = check_expression(k, at);
        BT_PUSH(k->stack, type);
    } else if (at->op == BT_OP_STORE) {
        if (at->variable->smart &&
            !bt_variable_accepts(at->variable, &at->variable->initial, &k->c->error))
            bt_report_error(k->c, &at->origin);
        require(k, &at->origin, at->variable->name, at->variable->term, pop(k));
    } else if (at->op == BT_OP_ENTER) {
        uint32_t title = pop(k);
        if (find(k, title)->kind != BT_STRING)
            require(k, &at->origin, "a node's title", BT_STRING, title);
    } else {
        if (at->op == BT_OP_OPTION) {
            assert(k->stack.count > at->count); /* its values lie on its condition */
            k->stack.count -= at->count;
        }
        if (at->op == BT_OP_UNLESS || at->op == BT_OP_OPTION || at->op == BT_OP_CANDIDATE)
            require(k, &at[-1].origin, "a condition", BT_BOOL, pop(k));
        k->stack.count = 0;
    }
}

static void check_declared_type(checker *k, const bt_variable *variable) {
    bt_enum *enumeration = bt_table_get(&k->c->program->enums, variable->type);
    uint32_t type = enumeration ? enum_term(k, enumeration) : 0;
    for (bt_value_kind kind = BT_NUMBER; kind <= BT_BOOL && !type; kind++)
        if (bt_equal_folded(variable->type, bt_kind_name(kind))) type = kind;
    if (type)
        join(k, variable->term, type);
    else
        bt_report_unknown(k->c, &variable->origin, "no type", variable->type, &k->c->program->enums,
                          "write number, string, bool or the name of an enum");
}

static void check_declaration(checker *k, const bt_variable *variable) {
    bt_instruction *at = &k->c->program->code.at[variable->code];
    for (; at->op != BT_OP_YIELD; at++) check_instruction(k, at);
    require(k, &variable->origin, variable->name, variable->term, pop(k));
}

/* Declarations go first, the plain before the smart, so that a clash is blamed on the use. */
static void check_declarations(checker *k) {
    const bt_program *program = k->c->program;
    BT_EACH (i, program->variables) {
        const bt_variable *variable = program->variables.at[i];
        if (variable->type) check_declared_type(k, variable);
        if (variable->code && !variable->smart) check_declaration(k, variable);
    }
    BT_EACH (i, program->variables)
        if (program->variables.at[i]->smart) check_declaration(k, program->variables.at[i]);
}

/* Turns a case into its raw value. */
static void settle_case(checker *k, bt_instruction *at, const term *type) {
    bt_compiler *c = k->c;
    const char *name = at->name;
    if (*name == '.' && type->enumeration)
        name = bt_scratch(c, "%s%s", type->enumeration->name, name);
    const bt_case *found = bt_table_get(&c->program->cases, name);
    if (!found)
        bt_report_unknown(c, &at->origin, "no case", name, &c->program->cases,
                          "add it to an <<enum>>");
    else if (*name == '.')
        bt_refuse(c, &at->origin, "the enum of '%s' is not clear; write it in full, as %s%s", name,
                  found->owner->name, name);
    else
        *at = (bt_instruction){.op = BT_OP_CONSTANT, .value = &found->value, .origin = at->origin};
}

/* The arguments of known type give hints to a host function's parameters, and the others then take
 * them. */
static void share_hints(checker *k) {
    BT_EACH (i, k->questions) {
        const question *asked = &k->questions.at[i];
        if (asked->parameter && find(k, asked->term)->kind) join(k, asked->parameter, asked->term);
    }
    BT_EACH (i, k->questions) {
        const question *asked = &k->questions.at[i];
        const term *type = find(k, asked->term);
        if (asked->parameter && !type->kind && !type->open) join(k, asked->parameter, asked->term);
    }
}

static void answer_questions(checker *k) {
    share_hints(k);
    BT_EACH (i, k->questions) {
        bt_instruction *at = k->questions.at[i].at;
        const term *type = find(k, k->questions.at[i].term);
        if (at->op == BT_OP_CASE) settle_case(k, at, type);
        if (at->op == BT_OP_CALL && !k->questions.at[i].parameter)
            at->function->result = type->kind;
        if (at->op == BT_OP_ADD && (type->enumeration || type->kind == BT_BOOL))
            bt_refuse(k->c, &at->origin,
                      "+ takes Numbers or Strings, not a %s; convert with string() or number()",
                      type_name(type));
    }
}

static void settle_variable(checker *k, bt_variable *variable) {
    static char empty[] = "";
    const term *type = find(k, variable->term);
    const bt_instruction *declared = &k->c->program->code.at[variable->code];
    variable->enumeration = type->enumeration;
    if (declared->op == BT_OP_CONSTANT && !variable->smart)
        variable->initial = *declared->value;
    else if (type->enumeration && type->kind)
        variable->initial = type->enumeration->cases->value;
    else
        variable->initial =
            (bt_value){.kind = type->kind, .text = type->kind == BT_STRING ? empty : NULL};
    if (!type->kind && !type->open && !variable->code)
        bt_report_unknown(k->c, &variable->origin, "nothing tells the type of", variable->name,
                          &k->c->program->variables_by_name,
                          "<<declare>> it with a starting value");
}

static void start_with(bt_compiler *c, const bt_json *given) {
    bt_variable *variable = bt_variable_named(c, given->string);
    bt_value value = bt_value_of(given);
    if (value.text) value.text = bt_keep(c, value.text, value.text + strlen(value.text));
    if (bt_variable_accepts(variable, &value, &c->error))
        variable->initial = value;
    else
        bt_report_error(c, &variable->origin);
}

void bt_check_types(bt_compiler *c, const bt_json *variables) {
    bt_program *program = c->program;
    checker k = {.c = c};
    for (bt_value_kind kind = BT_UNSET; kind <= BT_BOOL; kind++)
        BT_PUSH(k.terms, (term){.parent = kind, .kind = kind});
    if (!cJSON_IsObject(variables)) variables = NULL;
    BT_JSON_EACH (given, variables) bt_variable_named(c, given->string);
    BT_EACH (i, program->variables) program->variables.at[i]->term = add_term(&k, false);

    check_declarations(&k);
    for (uint32_t at = 0; at < program->code.count;) {
        bt_instruction *instruction = &program->code.at[at];
        check_instruction(&k, instruction);
        at = instruction->op == BT_OP_SKIP ? instruction->target : at + 1;
    }
    BT_JSON_EACH (given, variables)
        join(&k, bt_variable_named(c, given->string)->term, bt_value_of(given).kind);
    answer_questions(&k);
    BT_EACH (i, program->variables) settle_variable(&k, program->variables.at[i]);
    BT_JSON_EACH (given, variables) start_with(c, given);
    BT_FREE(k.terms);
    BT_FREE(k.stack);
    BT_FREE(k.questions);
}
