#include "check/tools.h"

#include "check/definitions.h"
#include "check/first_frame.h"
#include "check/pictures.h"
#include "check/run.h"
#include "check/story.h"
#include "check/strings.h"

static void list(bt_tools *tools, const bt_call *call) {
    bt_tools_free(tools);
    BT_JSON_EACH (path, call->arguments[0]) bt_folder_list(&tools->folder, path->valuestring);
    tools->glue = bt_json_copy(call->arguments[1]);
}

static void survey(bt_tools *tools, bt_wire *reply) {
    bt_survey_free(&tools->survey);
    bt_survey_run(&tools->survey, &tools->folder, tools->glue);
    bt_put(reply, "[");
    BT_EACH (i, tools->folder.files)
        if (tools->folder.files.at[i]->state == BT_FILE_WANTED)
            bt_put(reply, "s", tools->folder.files.at[i]->path);
    bt_put(reply, "]");
}

void bt_tools_call(bt_tools *tools, bt_tool tool, bt_call *call) {
    const bt_definition *project = tools->survey.project;
    switch (tool) {
    case BT_TOOL_LIST: list(tools, call); break;
    case BT_TOOL_GIVE:
        bt_folder_give(&tools->folder, bt_arg_text(call, 0),
                       bt_arg_flag(call, 1) ? call->bytes : NULL, call->size);
        break;
    case BT_TOOL_SURVEY: survey(tools, call->reply); break;
    case BT_TOOL_FINDINGS: bt_findings_put(&tools->survey, call->reply); break;
    case BT_TOOL_PROJECT: bt_put(call->reply, "j", project ? project->json : NULL); break;
    case BT_TOOL_GRAPH: bt_graph_put(&tools->survey.graph, call->reply); break;
    case BT_TOOL_FIRST_FRAME: bt_first_frame_put(&tools->survey, call->reply); break;
    case BT_TOOL_PICTURES: bt_pictures_put(&tools->survey, call->reply); break;
    case BT_TOOL_VARIABLES: bt_story_put_variables(&tools->survey, call->reply); break;
    case BT_TOOL_STRINGS:
        bt_strings_plan(&tools->survey, bt_arg_text(call, 0), call->reply, &call->error);
        break;
    }
}

void bt_tools_free(bt_tools *tools) {
    bt_survey_free(&tools->survey);
    bt_folder_free(&tools->folder);
    cJSON_Delete(tools->glue);
    tools->glue = NULL;
}
