#include "base/call.h"

bool bt_call_open(bt_call *call, const char *arguments) {
    bt_wire_clear(call->reply);
    bt_text_add_char(&call->reply->bytes, 0);
    call->list = bt_json_read(arguments, &call->error);
    int count = 0;
    BT_JSON_EACH (item, call->list)
        if (count < BT_MAX_ARGUMENTS) call->arguments[count++] = cJSON_IsNull(item) ? NULL : item;
    return call->list || bt_error_place(&call->error, "the arguments", 0, 0);
}

const uint8_t *bt_call_close(bt_call *call) {
    bt_text *reply = &call->reply->bytes;
    if (call->error.code) {
        reply->count = 0;
        bt_text_add_char(reply, 1);
        bt_put_error(call->reply, &call->error);
    }
    bt_put(call->reply, "]");
    cJSON_Delete(call->list);
    bt_error_clear(&call->error);
    return (const uint8_t *)reply->at;
}

const char *bt_arg_text(const bt_call *call, int index) {
    return cJSON_GetStringValue(call->arguments[index]);
}

const char *bt_arg_words(const bt_call *call, int index) {
    const char *text = bt_arg_text(call, index);
    return text ? text : "";
}

double bt_arg_number(const bt_call *call, int index) {
    return bt_json_at(call->list, index, 0);
}

bool bt_arg_flag(const bt_call *call, int index) {
    return cJSON_IsTrue(call->arguments[index]);
}

uint64_t bt_arg_id(const bt_call *call, int index) {
    double number = bt_arg_number(call, index);
    return number > 0 && number < 0x1p53 ? (uint64_t)number : 0;
}

bt_error bt_arg_failure(const bt_call *call, int first) {
    bt_error error = {0};
    if (!call->arguments[first]) return error;
    bt_fail(&error, (bt_code)bt_arg_id(call, first), "%s", bt_arg_text(call, first + 1));
    error.cause = (uint32_t)bt_arg_id(call, first + 2);
    return error;
}
