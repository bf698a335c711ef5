#include "check/tools.h"

#include "base/encoding.h"
#include "check/built.h"
#include "check/definitions.h"
#include "check/first_frame.h"
#include "check/media.h"
#include "check/missed.h"
#include "check/pictures.h"
#include "check/recordings.h"
#include "check/run.h"
#include "check/strings.h"

static void forget(bt_reading *self) {
    bt_testing_free(&self->testing);
    bt_survey_free(&self->survey);
    bt_edition_free(&self->edition);
    bt_folder_free(&self->folder);
    cJSON_Delete(self->glue);
    self->glue = NULL;
}

static void list(bt_reading *self, const bt_call *call) {
    forget(self);
    BT_JSON_EACH (path, call->arguments[0]) bt_folder_list(&self->folder, path->valuestring);
    self->glue = bt_json_copy(call->arguments[1]);
}

static void give(bt_reading *self, const bt_call *call) {
    const char *path = bt_arg_text(call, 0);
    bt_folder_give(&self->folder, path, bt_arg_flag(call, 1) ? call->bytes : NULL, call->size);
    bt_file *file = bt_table_get(&self->folder.by_path, path);
    for (int i = 0; file && i < 2; i++) file->pixels[i] = bt_json_at(call->arguments[2], i, 0);
    if (file && !file->script) file->script = bt_json_copy(call->arguments[3]);
}

static void peek(bt_reading *self, const bt_call *call) {
    bt_file *file = bt_table_get(&self->folder.by_path, bt_arg_words(call, 0));
    if (file) file->defect = bt_media_defect(file->path, call->bytes, call->size);
}

static void find_stray(bt_reading *self, const bt_call *call) {
    bt_file *file = bt_table_get(&self->folder.by_path, bt_arg_words(call, 0));
    if (file) free(bt_decode(file->path, call->bytes, call->size, &file->stray));
}

static void put_not_found(const bt_reading *self, bt_wire *reply) {
    bt_put(reply, "[");
    BT_EACH (i, self->folder.missed) bt_put(reply, "s", self->folder.missed.at[i]);
    bt_put(reply, "]");
}

static void put_wanted(const bt_reading *self, bt_wire *reply) {
    bt_put(reply, "[");
    BT_EACH (i, self->folder.files)
        if (self->folder.files.at[i]->state == BT_FILE_WANTED)
            bt_put(reply, "s", self->folder.files.at[i]->path);
    bt_put(reply, "]");
}

static void survey(bt_reading *self, bt_wire *reply) {
    bt_survey_free(&self->survey);
    bt_survey_run(&self->survey, &self->folder, self->glue);
    put_wanted(self, reply);
}

static void compare(bt_tools *tools, bt_call *call) {
    bt_missed_put(&(bt_builds){&tools->earlier.survey, &tools->project.survey, call->arguments[0]},
                  call->reply);
    forget(&tools->earlier);
    tools->kept = false;
}

void bt_tools_call(bt_tools *tools, bt_tool tool, bt_call *call) {
    bt_reading *self = tools->kept ? &tools->earlier : &tools->project;
    const bt_definition *project = self->survey.project;
    switch (tool) {
    case BT_TOOL_LIST: list(self, call); break;
    case BT_TOOL_GIVE: give(self, call); break;
    case BT_TOOL_PEEK: peek(self, call); break;
    case BT_TOOL_FIND_STRAY: find_stray(self, call); break;
    case BT_TOOL_NOT_FOUND: put_not_found(self, call->reply); break;
    case BT_TOOL_SURVEY: survey(self, call->reply); break;
    case BT_TOOL_FINDINGS: bt_findings_put(&self->survey, call->reply); break;
    case BT_TOOL_PROJECT: bt_put(call->reply, "j", project ? project->resource->json : NULL); break;
    case BT_TOOL_GRAPH: bt_graph_put(&self->survey.graph, call->reply); break;
    case BT_TOOL_FIRST_FRAME: bt_first_frame_put(&self->survey, call->reply); break;
    case BT_TOOL_PICTURES: bt_pictures_put(&self->survey, call->reply); break;
    case BT_TOOL_RECORDINGS: bt_recordings_put(&self->survey, call->reply); break;
    case BT_TOOL_BUILT:
        bt_survey_put_built(&self->survey, bt_arg_words(call, 0), bt_arg_flag(call, 1),
                            call->reply);
        break;
    case BT_TOOL_EDITION:
        bt_edition_open(&self->edition, &self->survey, bt_arg_words(call, 0), call->reply);
        break;
    case BT_TOOL_EDITION_FILE:
        bt_edition_put_file(&self->edition, bt_arg_words(call, 0), call->reply);
        break;
    case BT_TOOL_EDIT:
        bt_revision_edit(&self->edition.revision, &self->folder, bt_arg_words(call, 0), call->bytes,
                         call->size);
        break;
    case BT_TOOL_REVISE:
        bt_put_flag(call->reply, bt_edition_revise(&self->edition, &self->survey));
        break;
    case BT_TOOL_VARIABLES:
        bt_edition_put_variables(&self->edition, &self->survey, call->reply);
        break;
    case BT_TOOL_WHEREABOUTS:
        bt_edition_put_whereabouts(&self->edition, &self->survey, call->arguments[0], call->reply);
        break;
    case BT_TOOL_STRINGS:
        bt_strings_plan(&self->survey, bt_arg_text(call, 0), call->reply, &call->error);
        break;
    case BT_TOOL_IMPORT_RENPY: break; /* src/wasm/tools.c passes it to the importer */
    case BT_TOOL_WANTED: put_wanted(self, call->reply); break;
    case BT_TOOL_KEEP: tools->kept = true; break;
    case BT_TOOL_MISSED: compare(tools, call); break;
    case BT_TOOL_TEST:
        bt_testing_work(&self->testing, &self->survey, bt_arg_number(call, 0), call->reply,
                        &call->error);
        break;
    case BT_TOOL_TESTED: bt_tester_put_report(self->testing.tester, call->reply); break;
    }
}

void bt_tools_free(bt_tools *tools) {
    forget(&tools->project);
    forget(&tools->earlier);
}
