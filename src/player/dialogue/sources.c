#include "player/dialogue/sources.h"

#include "load/late.h"
#include "player/dialogue/code.h"
#include "player/dialogue/state.h"

#include <string.h>

static const char *source_of(bt_core *core, const bt_json *file) {
    return file->string ? file->valuestring
                        : bt_resource_at(core, BT_MEDIA_TEXT, file->valuestring)->text;
}

static void add_source(bt_story *story, const char *file, const char *text) {
    bt_sources_add(&story->sources, file, (const uint8_t *)text, strlen(text));
}

static bool compile_with(bt_core *core, const bt_json *variables, bt_error *error) {
    bt_dialogue *self = bt_dialogue_of(core);
    bt_story *story = &self->director.story;
    bt_sources_free(&story->sources);
    BT_JSON_EACH (file, bt_project_key(core, "story"))
        add_source(story, file->string ? file->string : file->valuestring, source_of(core, file));
    bt_error_clear(error);
    story->sources.speechless = !bt_late_is_here(core, BT_RARE);
    if (bt_story_compile(story, self->functions, variables, bt_json_text(self->options, "saliency"),
                         bt_dialogue_seed(self), error))
        return true;
    error->cause = BT_CAUSE_DIAGNOSTICS;
    return false;
}

/* A value that was set early may be all that tells a variable's type. */
static bool compile_with_early(bt_core *core, const bt_json *given, bt_error *error) {
    bt_json *variables = bt_json_copy(core->player->early_variables);
    BT_JSON_EACH (value, cJSON_IsObject(given) ? given : NULL)
        bt_json_set(variables, value->string, bt_json_copy(value));
    bool compiled = variables->child && compile_with(core, variables, error);
    cJSON_Delete(variables);
    return compiled;
}

/* The compiler's messages are late. Without them this is no failure yet: the story lacks a file,
 * and is compiled again once that has come. */
static bool fail_in_words(bt_core *core, bt_error *error) {
    bt_dialogue_of(core)->speechless = !bt_late_is_here(core, BT_RARE);
    if (bt_dialogue_of(core)->speechless) bt_error_clear(error);
    bt_dialogue_need_code(core, BT_RARE);
    return false;
}

bool bt_sources_compile(bt_core *core, bt_error *error) {
    const bt_json *given = bt_json_get(bt_dialogue_of(core)->options, "variables");
    return compile_with(core, given, error) || compile_with_early(core, given, error) ||
           fail_in_words(core, error);
}

unsigned bt_sources_code(bt_core *core) {
    unsigned code = 0;
    BT_JSON_EACH (file, bt_project_key(core, "story"))
        code |= bt_code_of_yarn(source_of(core, file));
    return code;
}
