/* What must hold for every declaration of src/file, so that a new one is tested by being there. */
#include "file/check.h"
#include "support/rules.h"

#include <criterion/criterion.h>
#include <math.h>

Test(keys, no_map_declares_a_name_twice) {
    for (bt_shape shape = BT_IS_OBJECT; shape < BT_SHAPES; shape++)
        for (const bt_rule *rule = rules_of(shape); rule->name; rule++)
            for (const bt_rule *later = rule + 1; later->name; later++)
                cr_expect_str_neq(rule->name, later->name, "'%s' is declared twice", rule->name);
}

Test(keys, a_key_is_found_by_the_types_that_take_it_and_by_no_other) {
    for (bt_type type = 0; type < BT_TYPES; type++) {
        cr_expect_eq(bt_type_named(bt_type_name(type)), type);
        for (bt_key key = 0; key < BT_KEYS; key++)
            cr_expect_eq(bt_key_named(bt_key_name(key), type),
                         bt_type_takes(type, key) ? key : BT_KEYS);
    }
}

Test(keys, the_default_of_a_number_or_a_flag_fits_its_shape) {
    for (bt_key key = 0; key < BT_NUMBER_KEYS; key++) {
        double number = bt_key_default(key);
        bool flag = bt_key_is_flag(key);
        if (!flag && isnan(number)) continue;
        cr_expect(!flag || number == 0 || number == 1, "%s", bt_key_name(key));
        bt_json *value = flag ? cJSON_CreateBool(number != 0) : cJSON_CreateNumber(number);
        bt_error error = {0};
        cr_expect(bt_check_argument(bt_key_name(key), value, bt_key_shape(key), &error), "%s",
                  error.message);
        bt_error_clear(&error);
        cJSON_Delete(value);
    }
}

Test(keys, a_type_takes_the_keys_that_its_traits_read) {
    static const struct {
        bt_trait trait;
        bt_key key;
    } needs[] = {{BT_VIEWS, BT_KEY_VIEWPORT}, {BT_SOUNDS, BT_KEY_SRC},
                 {BT_NESTS, BT_KEY_SCENE},    {BT_PRESSABLE, BT_KEY_ACTION},
                 {BT_BACKDROP, BT_KEY_SRC},   {BT_NEEDS_ALT, BT_KEY_ALT}};
    for (bt_type type = 0; type < BT_TYPES; type++)
        for (size_t i = 0; i < BT_COUNT(needs); i++)
            cr_expect(!(bt_type_traits(type) & needs[i].trait) || bt_type_takes(type, needs[i].key),
                      "'%s' must take '%s'", bt_type_name(type), bt_key_name(needs[i].key));
}
