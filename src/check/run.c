#include "check/run.h"

#include "check/actions.h"
#include "check/cast.h"
#include "check/channels.h"
#include "check/choices.h"
#include "check/code.h"
#include "check/definitions.h"
#include "check/detours.h"
#include "check/expressions.h"
#include "check/extras.h"
#include "check/locales.h"
#include "check/looks.h"
#include "check/loops.h"
#include "check/motion.h"
#include "check/recordings.h"
#include "check/renamed.h"
#include "check/rooms.h"
#include "check/seen.h"
#include "check/speakers.h"
#include "check/sprites.h"
#include "check/story.h"
#include "check/values.h"
#include "check/variables.h"
#include "check/wings.h"
#include "player/dialogue.h"

void bt_survey_run(bt_survey *survey, bt_folder *folder, const bt_json *glue) {
    *survey = (bt_survey){.folder = folder, .glue = glue};
    bt_folder_begin_survey(folder);
    /* First what exists, and then whether all that is named is among it. */
    bt_code_read(survey);
    bt_definitions_read(survey);
    if (!survey->project) return;
    bt_story_read(survey);
    bt_wings_open(survey);

    bt_definitions_check(survey);
    bt_cast_check(survey);
    bt_animations_check(survey, bt_definition_spot(survey->project, survey->project->json));
    bt_story_check(survey);
    bt_choices_check(survey);
    bt_channels_check(survey);
    bt_looks_check_layers(survey);
    bt_object_uses_check(survey);
    bt_sprites_check(survey);
    bt_speakers_check(survey);
    bt_variables_check(survey);
    bt_story_check_reach(survey);
    bt_loops_check(survey);
    bt_rooms_check(survey);
    bt_detours_check(survey);
    bt_values_check_files(survey);
    bt_extras_check(survey);
    bt_seen_check_story(survey);
    bt_locales_check(survey);
    bt_recordings_check(survey);
    bt_renamed_check(survey);
    bt_wings_close(survey);
    /* Only now, or the walk of each scene with dialogue would take in every file of the story. */
    bt_dialogue_open(survey->core);
}

void bt_survey_free(bt_survey *survey) {
    if (!survey->folder) return;
    bt_expressions_free(survey);
    bt_story_notes_free(survey);
    bt_definitions_free(survey);
    bt_code_free(survey);
    bt_graph_free(&survey->graph);
    bt_table_free(&survey->unlisted_names);
    bt_table_free(&survey->object_ids);
    bt_table_free(&survey->placed_ids);
    cJSON_Delete(survey->places);
    bt_table_free(&survey->known_places);
    bt_table_free(&survey->saved_files);
    BT_FREE(survey->object_uses);
    BT_EACH (i, survey->look_uses) cJSON_Delete(survey->look_uses.at[i].words);
    BT_FREE(survey->look_uses);
    BT_FREE(survey->channel_uses);
    BT_FREE(survey->labels);
    BT_FREE(survey->stored_texts);
    BT_FREE(survey->doors);
    bt_table_free(&survey->file_variables);
    bt_table_free(&survey->shown_variables);
    BT_FREE(survey->findings);
    bt_arena_free(&survey->arena);
    *survey = (bt_survey){0};
}
