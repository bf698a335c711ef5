/* Colours, as sRGB channels from 0 to 1. */
#pragma once

#include "base/text.h"

/* Reads #rgb, #rrggbb, rgb(r, g, b) or a common colour's name. */
bool bt_color_read(const char *text, double color[3]);
/* Writes #rrggbb. */
void bt_color_write(const double color[3], char text[8]);
