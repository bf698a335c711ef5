/* The core's side of the command line. Start at survey.h. */
#pragma once

#include "base/call.h"
#include "check/edition.h"
#include "check/testing.h"

typedef enum {
#define BT_TOOL(name, signature) BT_TOOL_##name,
#include "check/tools.def"
#undef BT_TOOL
} bt_tool;

typedef struct {
    bt_folder folder;
    bt_json *glue;
    bt_survey survey;
    bt_edition edition;
    bt_testing testing;
} bt_reading;

/* Zeroed when new; released with bt_tools_free(). */
typedef struct {
    bt_reading project, earlier;
    bool kept; /* the calls are about `earlier` */
} bt_tools;

/* Carries out one of the calls in tools.def. */
void bt_tools_call(bt_tools *tools, bt_tool tool, bt_call *call);
void bt_tools_free(bt_tools *tools);
