/* The shapes that are one number, flag or text. */
#pragma once

#include "file/schema.h"

/* Fails with the fault and the mend, but no place. NULL fits no shape. */
bool bt_check_scalar(const bt_json *value, bt_shape shape, bt_error *error);
/* Whether a number fits a BT_RANGE of shapes.def, other than the version. */
bool bt_number_fits(double number, bt_shape shape);
