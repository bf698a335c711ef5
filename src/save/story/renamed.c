#include "save/story/renamed.h"

#include "director/director.h"
#include "file/path.h"
#include "load/definition.h"
#include "yarn/compiler/lexer.h"

#include <string.h>

const char *bt_rename_key(bt_rename_kind kind) {
    static const char *const keys[] = {"scenes", "files", "nodes", "variables"};
    return keys[kind];
}

static const bt_json *entries_of(const bt_json *log, bt_rename_kind kind) {
    return bt_json_get(log, bt_rename_key(kind));
}

/* Saves hold this, so it must never change. */
static uint32_t mark_of(bt_rename_kind kind, const bt_json *entry) {
    return bt_hash(entry->string, strlen(entry->string)) + kind;
}

bt_json *bt_renames_followed(const bt_json *log) {
    bt_json *marks = log ? cJSON_CreateArray() : NULL;
    for (bt_rename_kind kind = 0; kind < BT_RENAME_KINDS; kind++)
        BT_JSON_EACH (entry, entries_of(log, kind))
            cJSON_AddItemToArray(marks, cJSON_CreateNumber(mark_of(kind, entry)));
    return marks;
}

static bool is_due(const bt_renames *renames, bt_rename_kind kind, const bt_json *entry) {
    BT_JSON_EACH (mark, renames->followed)
        if (mark->valuedouble == mark_of(kind, entry)) return false;
    return true;
}

static bool is_for(const bt_json *entry, const char *name) {
    char *old = bt_path_clean(entry->string), *clean = bt_path_clean(name);
    bool same = bt_equal(old, clean);
    free(old);
    free(clean);
    return same;
}

const char *bt_renames_follow(const bt_renames *renames, bt_rename_kind kind, const char *name) {
    BT_JSON_EACH (entry, entries_of(renames->log, kind))
        if (name && is_for(entry, name) && is_due(renames, kind, entry)) name = entry->valuestring;
    return name;
}

static bool has_entry(const bt_json *log, bt_rename_kind kind, const char *name) {
    BT_JSON_EACH (entry, entries_of(log, kind))
        if (name && is_for(entry, name)) return true;
    return false;
}

const char *bt_renames_end(const bt_json *log, bt_rename_kind kind, const char *name) {
    const char *end = NULL;
    for (int left = cJSON_GetArraySize(entries_of(log, kind)); left >= 0; left--) {
        if (!has_entry(log, kind, name)) return end;
        end = name = bt_renames_follow(&(bt_renames){log, NULL}, kind, name);
    }
    return NULL;
}

typedef struct {
    const bt_renames *renames;
    const bt_program *program;
    const bt_json *in_view; /* the save's cues */
    bool changed;
    bool story_changed; /* so the expressions in its lines may differ by a name */
} rewriting;

/* Whether a scene or a picture is there shows only once it is fetched, which update.c waits for.
 * Nothing waits for a track, so one that has moved is taken to the end of its chain. */
static bool moves_on(const rewriting *r, bt_rename_kind kind, const char *old, const char *name) {
    if (kind == BT_RENAMES_NODES) return !bt_table_get(&r->program->titles_by_name, name);
    if (kind == BT_RENAMES_VARIABLES) return !bt_table_get(&r->program->variables_by_name, name);
    return name && name != old && bt_path_media(name) == BT_MEDIA_AUDIO;
}

static const char *name_today(const rewriting *r, bt_rename_kind kind, const char *old) {
    const char *name = bt_renames_follow(r->renames, kind, old);
    const char *end =
        moves_on(r, kind, old, name) ? bt_renames_end(r->renames->log, kind, name) : NULL;
    return end ? end : name;
}

/* Renames each variable in a piece of Yarn, and perhaps each node. The caller frees it. */
static char *reworded(const rewriting *r, const char *text, bool nodes) {
    bt_text result = {0};
    bt_text_add(&result, "", 0);
    while (*text) {
        /* The dot keeps the subtitle in `Title.subtitle` from being taken for a node. */
        const char *end = bt_skip_name(text + (*text == '$' || *text == '.'));
        char *word = bt_copy_span(text, end > text ? (size_t)(end - text) : 1);
        bt_rename_kind kind = *word == '$' ? BT_RENAMES_VARIABLES : BT_RENAMES_NODES;
        bt_text_format(&result, "%s", nodes || *word == '$' ? name_today(r, kind, word) : word);
        text += strlen(word);
        free(word);
    }
    return result.at;
}

static void replace(char **text, char *by) {
    free(*text);
    *text = by;
}

/* One that is renamed goes last, and so outranks what the save had under its new name. */
static void rewrite_keys(const rewriting *r, bt_json *map) {
    bt_json *member = bt_json_first(map);
    for (int left = cJSON_IsObject(map) ? cJSON_GetArraySize(map) : 0; left > 0; left--) {
        bt_json *next = member->next;
        char *name = reworded(r, member->string, true);
        if (!bt_equal(name, member->string))
            cJSON_AddItemToArray(map, cJSON_DetachItemViaPointer(map, member));
        replace(&member->string, name);
        member = next;
    }
}

/* A name, or a list of them. Returns false if it has gone. */
static bool rewrite_name(rewriting *r, bt_rename_kind kind, bt_json *value) {
    BT_JSON_EACH (choice, value) rewrite_name(r, kind, choice);
    if (!cJSON_IsString(value)) return true;
    const char *name = name_today(r, kind, value->valuestring);
    r->changed |= name && name != value->valuestring;
    if (name) replace(&value->valuestring, bt_copy(name));
    return name != NULL;
}

static void rewrite_place(const rewriting *r, bt_json *place) {
    bt_json *text = bt_json_get(place, "text");
    double kind = bt_json_number(place, "kind", -1);
    if (kind >= 0 && cJSON_IsString(text))
        replace(&text->valuestring,
                reworded(r, text->valuestring, kind != BT_IS_LINE && kind != BT_IS_OPTION));
}

/* Options in view that read a new name are worked out afresh, as the update may have changed more
 * of their conditions. Any other cue keeps the values that the player saw. */
static bool is_offered(const rewriting *r, const bt_json *cue) {
    BT_JSON_EACH (shown, r->in_view)
        if (shown == cue)
            return bt_json_number(bt_json_get(cue, "place"), "kind", -1) == BT_IS_OPTION;
    return false;
}

static bool is_one_of(const char *key, const char *a, const char *b) {
    return bt_equal(key, a) || bt_equal(key, b);
}

/* Returns false if it is about a scene that has gone. */
static bool rewrite(rewriting *r, bt_json *value) {
    bool stays = true;
    rewrite_place(r, value);
    for (bt_json *member = value->child, *next; member; member = next) {
        const char *key = member->string;
        bool kept = true;
        next = member->next;
        if (is_one_of(key, "scene", "level"))
            stays &= rewrite_name(r, BT_RENAMES_SCENES, member);
        else if (bt_equal(key, "src") || is_one_of(key, "script", "style"))
            kept = rewrite_name(r, BT_RENAMES_FILES, member);
        else if (bt_equal(key, "node") || is_one_of(key, "entering", "begins"))
            rewrite_name(r, BT_RENAMES_NODES, member);
        else if (is_one_of(key, "variables", "visits"))
            rewrite_keys(r, member);
        else if (bt_equal(key, "inputs"))
            kept = !r->story_changed || is_offered(r, value);
        else if (!is_one_of(key, "payload", "state")) /* those are a script's own */
            kept = rewrite(r, member) || key;
        r->changed |= !kept;
        if (!kept) cJSON_Delete(cJSON_DetachItemViaPointer(value, member));
    }
    return stays;
}

static bool apply(bt_core *core, const bt_renames *renames, bt_json *state) {
    rewriting r = {.renames = renames,
                   .program = core->director->story.program,
                   .in_view = bt_json_get(bt_json_get(state, "story"), "cues")};
    for (bt_rename_kind kind = BT_RENAMES_NODES; kind < BT_RENAME_KINDS; kind++)
        BT_JSON_EACH (entry, entries_of(renames->log, kind))
            r.story_changed |= is_due(renames, kind, entry);
    rewrite(&r, state);
    return r.changed;
}

void bt_renames_catch_up(bt_core *core, bt_json *state, bt_json *story) {
    bt_renames renames = {bt_project_key(core, "renamed"), bt_json_get(story, "renamed")};
    if (!renames.log) return;
    apply(core, &renames, state);
    if (cJSON_IsObject(story)) bt_json_set(story, "renamed", bt_renames_followed(renames.log));
}

bool bt_renames_replace(bt_core *core, bt_json *state, bt_rename_kind kind, const char *old,
                        const char *name) {
    bt_json *log = cJSON_CreateObject();
    bt_json_set(bt_json_set(log, bt_rename_key(kind), cJSON_CreateObject()), old,
                name ? cJSON_CreateString(name) : cJSON_CreateNull());
    bool changed = apply(core, &(bt_renames){log, NULL}, state);
    cJSON_Delete(log);
    return changed;
}

char *bt_renamed_id(const bt_core *core, const char *id) {
    const bt_json *log = bt_project_key(core, "renamed"),
                  *nodes = entries_of(log, BT_RENAMES_NODES);
    if (!bt_starts_with(id, "line:"))
        return bt_path_clean(bt_renames_follow(&(bt_renames){log, NULL}, BT_RENAMES_FILES, id));
    if (!nodes) return NULL;
    const char *title = id + strlen("line:"), *rest = bt_skip_name(title);
    char *old = bt_copy_span(title, (size_t)(rest - title));
    const char *name = *rest == '-' ? bt_json_text(nodes, old) : NULL;
    free(old);
    return name ? bt_format("line:%s%s", name, rest) : NULL;
}
