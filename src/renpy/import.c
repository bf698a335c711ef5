#include "renpy/import.h"

#include "renpy/cast.h"
#include "renpy/files.h"
#include "renpy/flow.h"
#include "renpy/gather.h"
#include "renpy/labels.h"
#include "renpy/project.h"

#include <string.h>

enum { MOST_TELLINGS = 5 /* in each phase */, BYTES_A_BYTE = 60 };

static bool is_wanting(const bt_folder *folder) {
    BT_EACH (i, folder->files)
        if (folder->files.at[i]->state == BT_FILE_WANTED) return true;
    return false;
}

static bool read_scripts(rpy_game *game) {
    bool is_packed = false;
    size_t size = 0;
    BT_EACH (i, game->folder->files) {
        bt_file *file = game->folder->files.at[i];
        is_packed |= rpy_has_ending(game, file->path, "rpyc rpa");
        if (!bt_ends_with(file->path, ".rpy")) continue;
        if (bt_file_text(file)) size += strlen(file->text);
        if (file->error.code) return bt_error_copy(&game->error, &file->error), false;
        RPY_PUSH(&game->arena, game->scripts, (rpy_script){.file = file});
    }
    if (!game->scripts.count)
        return bt_fail(&game->error, BT_NOT_FOUND, "%s",
                       is_packed ? "it has only .rpyc or .rpa files, and the sources are needed; "
                                   "ask its author for the .rpy files"
                                 : "it has no .rpy files; name the game's folder 'game'");
    if (is_wanting(game->folder) || !bt_need_room(&game->error, size * BYTES_A_BYTE)) return false;
    BT_EACH (i, game->scripts) {
        rpy_script *script = &game->scripts.at[i];
        script->lines = rpy_read_lines(&game->arena, script->file->path,
                                       script->file->text ? script->file->text : "", &game->error);
        if (!script->lines) return false;
    }
    return true;
}

static void tell(rpy_game *game, const char *name) {
    rpy_draft_clear(&game->draft);
    game->draft.places = cJSON_CreateObject();
    game->draft.animations = cJSON_CreateObject();
    game->draft.objects = cJSON_CreateArray();
    game->draft.fonts = cJSON_CreateArray();
    game->telling++;
    game->has_learnt = false;
    rpy_words story = {0};
    BT_EACH (i, game->scripts) {
        const rpy_script *script = &game->scripts.at[i];
        const char *text = rpy_tell_script(game, script), *own = script->file->path;
        const char *path =
            rpy_print(game, "story/%.*s.yarn", (int)(strlen(own) - strlen(".rpy")), own);
        if (*text)
            RPY_PUSH(&game->draft.arena, story,
                     rpy_add_file(game, (rpy_output){path, .text = text}));
    }
    rpy_add_project(game, &story, name);
}

/* Returns whether it has no more to learn. */
static bool tell_again(rpy_game *game, const char *name) {
    for (int i = 0; i < MOST_TELLINGS && game->has_learnt && !game->error.code; i++)
        tell(game, name);
    return !game->has_learnt;
}

/* What no value has told the type of is a flag, and what no known way leads to may find any stage.
 * With `all`, so may the rest. */
static void settle(rpy_game *game, bool all) {
    BT_EACH (i, game->variables.all) {
        rpy_variable *variable = game->variables.all.at[i];
        if (variable->type || !variable->may_be_none) continue;
        variable->type = RPY_FLAG;
        game->has_learnt = true;
    }
    BT_EACH (i, game->labels.all) {
        rpy_label *label = game->labels.all.at[i];
        if (label->entry.is_reached && !all) continue;
        rpy_stage_forget(&label->entry, RPY_ANY_BOX, true);
        game->has_learnt = true;
    }
}

static bool work_out(rpy_game *game, const char *name) {
    rpy_gather(game);
    rpy_label *start = bt_table_get(&game->labels.by_name, "start");
    if (!start && !game->error.code)
        bt_fail(&game->error, BT_NOT_FOUND,
                "no script has 'label start:', where a game begins; add it");
    if (!start || game->error.code) return false;
    start->entry = (rpy_stage){.is_reached = true, .is_bare = true, .box = RPY_DEFAULT_BOX};
    tell(game, name);
    rpy_trace_calls(game);
    rpy_cast(game);
    if (game->error.code || is_wanting(game->folder)) return false;
    game->has_learnt = true;
    tell_again(game, name);
    settle(game, false);
    if (!tell_again(game, name)) settle(game, true);
    tell_again(game, name);
    return !game->error.code && !is_wanting(game->folder);
}

static void put(const rpy_draft *draft, bt_wire *wire) {
    bt_put(wire, "{s[", "files");
    BT_EACH (i, draft->files) {
        const rpy_output *file = &draft->files.at[i];
        bt_put(wire, "{sssssssj}", "path", file->path, "source", file->source, "text", file->text,
               "json", file->json);
    }
    bt_put(wire, "]sisis[", "statements", draft->statements, "converted",
           draft->statements - draft->left.count, "left");
    BT_EACH (i, draft->left) {
        const rpy_line *line = draft->left.at[i].line;
        bt_put(wire, "{sssis", "file", line->file, "line", line->number, "text");
        bt_put_span(wire, line->source, strcspn(line->source, "\n"));
        bt_put(wire, "ss}", "why", draft->left.at[i].why);
    }
    bt_put(wire, "]}");
}

bool rpy_import(bt_folder *folder, const char *name, bt_wire *wire, bt_error *error) {
    rpy_game game = {.folder = folder};
    if (read_scripts(&game) && work_out(&game, name))
        put(&game.draft, wire);
    else if (game.error.code)
        bt_error_copy(error, &game.error);
    else
        bt_put_json(wire, NULL);
    rpy_game_free(&game);
    return !error->code;
}
