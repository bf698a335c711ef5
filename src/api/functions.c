#include "api/functions.h"

#include "api/value.h"

#include <assert.h>

typedef struct {
    butai_function *function;
    void *user;
} callback;

void bt_functions_add(bt_functions *functions, const char *name, butai_function *function,
                      void *user) {
    callback *added = bt_arena_alloc(&functions->arena, sizeof *added);
    *added = (callback){function, user};
    bt_table_set(&functions->by_name, bt_arena_text(&functions->arena, name), added);
}

void bt_functions_free(bt_functions *functions) {
    assert(!functions->running);
    bt_table_free(&functions->by_name);
    bt_arena_free(&functions->arena);
}

bt_json *bt_functions_names(const bt_functions *functions) {
    bt_json *names = cJSON_CreateArray();
    for (uint32_t i = 0; i < functions->by_name.capacity; i++) {
        const char *name = functions->by_name.slots[i].key;
        if (name) cJSON_AddItemToArray(names, cJSON_CreateString(name));
    }
    return names;
}

bool bt_functions_call(bt_functions *functions, bt_function_call asked, bt_value *value,
                       bt_error *why) {
    const callback *found = bt_table_get(&functions->by_name, asked.name);
    assert(found); /* the compiler knew no other names */
    butai_value *arguments = bt_alloc(asked.count * sizeof *arguments);
    for (uint32_t i = 0; i < asked.count; i++) arguments[i] = bt_public_value(&asked.arguments[i]);

    butai_value result = {0};
    functions->running++;
    bool succeeded = found->function(found->user, arguments, asked.count, &result);
    functions->running--;
    free(arguments);

    if (!bt_value_from_public(result, value, why)) return false;
    return succeeded ||
           bt_fail(why, BT_SCRIPT, "%s", value->text ? value->text : "it returned false");
}

bt_stop bt_functions_answer(bt_functions *functions, bt_machine *machine, bt_stop stop,
                            bt_error *error) {
    while (stop == BT_STOP_CALL) {
        bt_value value = {0};
        bt_error why = {0};
        if (bt_functions_call(functions, bt_machine_call(machine), &value, &why))
            stop = bt_machine_answer(machine, &value, error);
        else
            stop = bt_machine_refuse(machine, why.message, error);
        bt_value_clear(&value);
        bt_error_clear(&why);
    }
    return stop;
}

void bt_functions_get(bt_functions *functions, bt_machine *machine, const char *name,
                      butai_value *value, bt_error *error) {
    const bt_variable *variable = bt_program_variable(machine->program, name, error);
    if (!variable) return;
    bt_stop stop = bt_machine_query(machine, variable, error);
    if (bt_functions_answer(functions, machine, stop, error) == BT_STOP_VALUE)
        *value = bt_public_value(&machine->result);
}
