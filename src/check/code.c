#include "check/code.h"

#include "check/style.h"

/* The calls of one method, such as defineAction. */
typedef struct {
    bt_names names; /* its first arguments, where they are plain strings */
    bool computed;  /* some other is not */
} definer;

/* It borrows its texts from the files' scripts. */
typedef struct bt_code_notes {
    bt_table words, strings;
    bt_table folded_words; /* in small letters; empty unless an action's name is computed */
    definer actions, functions, scenes;
    bt_table imports; /* a bt_imports, by the path of each file that has been checked */
} notes;

static void read_call(notes *code, const bt_json *call) {
    const char *callee = bt_json_text(call, "callee"), *name = bt_json_text(call, "argument");
    definer *calls = bt_equal(callee, "defineAction")     ? &code->actions
                     : bt_equal(callee, "defineFunction") ? &code->functions
                     : bt_equal(callee, "defineScene")    ? &code->scenes
                                                          : NULL;
    if (calls && name) bt_names_add(&calls->names, name);
    if (calls && !name) calls->computed = true;
}

static void read_script(notes *code, const bt_json *script) {
    BT_JSON_EACH (word, bt_json_get(script, "words"))
        bt_table_set(&code->words, word->valuestring, code);
    BT_JSON_EACH (string, bt_json_get(script, "strings")) {
        bt_table_set(&code->strings, string->valuestring, code);
        bt_table_set(&code->words, string->valuestring, code);
    }
    BT_JSON_EACH (call, bt_json_get(script, "calls")) read_call(code, call);
}

void bt_code_read(bt_survey *survey) {
    notes *code = survey->code = bt_arena_alloc(&survey->arena, sizeof *code);
    BT_EACH (i, survey->folder->files) read_script(code, survey->folder->files.at[i]->script);
    for (uint32_t i = 0; code->actions.computed && i < code->words.capacity; i++) {
        char *word =
            code->words.slots[i].key ? bt_make_lower(bt_copy(code->words.slots[i].key)) : NULL;
        if (word) bt_table_set(&code->folded_words, bt_survey_keep(survey, word), code);
        free(word);
    }
    BT_EACH (i, code->scenes.names.all)
        bt_graph_add(&survey->graph, BT_VERTEX_SCENE, code->scenes.names.all.at[i]);
    survey->graph.incomplete[BT_VERTEX_SCENE] = code->scenes.computed;
}

void bt_code_free(bt_survey *survey) {
    notes *code = survey->code;
    for (uint32_t i = 0; i < code->imports.capacity; i++)
        if (code->imports.slots[i].key) free(((bt_imports *)code->imports.slots[i].value)->at);
    bt_table_free(&code->imports);
    bt_table_free(&code->words);
    bt_table_free(&code->strings);
    bt_table_free(&code->folded_words);
    bt_names_free(&code->actions.names);
    bt_names_free(&code->functions.names);
    bt_names_free(&code->scenes.names);
}

bool bt_code_is_present(const bt_survey *survey) {
    return survey->code->words.count || bt_json_get(survey->project->json, "wasm");
}

bool bt_code_has(const bt_survey *survey, const char *name) {
    return bt_table_get(&survey->code->words, name);
}

bool bt_code_quotes(const bt_survey *survey, const char *name) {
    return bt_table_get(&survey->code->strings, name);
}

bt_certainty bt_code_defines_action(const bt_survey *survey, const char *name) {
    notes *code = survey->code;
    if (bt_names_folded(&code->actions.names, name)) return BT_DEFINED;
    if (!code->actions.computed) return BT_UNDEFINED;
    char *word = bt_make_lower(bt_copy(name));
    bool is_spelt = bt_table_get(&code->folded_words, word);
    free(word);
    return is_spelt ? BT_LIKELY_DEFINED : BT_PERHAPS_DEFINED;
}

const bt_names *bt_code_functions(const bt_survey *survey) {
    return &survey->code->functions.names;
}

const bt_imports *bt_code_imports(const bt_survey *survey, const bt_file *file) {
    return bt_table_get(&survey->code->imports, file->path);
}

/* An empty list for a file's imports; NULL if it has one already, or has no text. */
static bt_imports *first_visit(bt_survey *survey, bt_file *file) {
    if (!bt_expect_text(survey, file) || bt_code_imports(survey, file)) return NULL;
    bt_imports *imports = bt_arena_alloc(&survey->arena, sizeof *imports);
    bt_table_set(&survey->code->imports, file->path, imports);
    return imports;
}

/* Of a call or a fault. */
static bt_spot spot_of(const bt_file *file, const bt_json *part) {
    return (bt_spot){.file = file->path,
                     .line = (uint32_t)bt_json_number(part, "line", 1),
                     .column = (uint32_t)bt_json_number(part, "column", 1)};
}

/* Its `file` is NULL if the URL leads to none of the folder's. */
static bt_import follow(bt_survey *survey, const bt_spot *from, const char *url, const char *what) {
    bt_import import = {url, NULL};
    if (bt_is_remote(url) || !*url || *url == '#') return import;
    char *path = bt_path_resolve(from->file, url);
    import.file = bt_expect_file(survey, from, path, what);
    free(path);
    return import;
}

void bt_style_check(bt_survey *survey, bt_file *file) {
    bt_imports *imports = file ? first_visit(survey, file) : NULL;
    if (!imports) return;
    size_t length = 0;
    for (const char *at = file->text; (at = bt_style_url(at, &length)); at += length) {
        bt_spot spot = {.file = file->path, .text = file->text, .at = at};
        bt_import import = follow(survey, &spot, bt_arena_copy(&survey->arena, at, length), "file");
        if (import.file) BT_PUSH(*imports, import);
    }
}

/* Whether a browser can follow an import with no import map. */
static bool check_specifier(bt_survey *survey, const bt_spot *spot, const char *url) {
    if (*url == '.' || *url == '/' || bt_is_remote(url)) return true;
    bt_note(survey, BT_WARNING, spot, "a browser cannot find '%s' by its name alone; %s", url,
            bt_equal(url, "butai") ? "use the second argument of the script's function"
                                   : "import a file by its path, beginning with ./ or ../");
    return false;
}

static void check_module(bt_survey *survey, bt_file *file) {
    bt_imports *imports = file ? first_visit(survey, file) : NULL;
    if (!imports) return;
    const bt_json *fault = bt_json_get(file->script, "fault");
    bt_spot spot = spot_of(file, fault);
    if (fault) bt_note(survey, BT_ERROR, &spot, "%s", bt_json_text(fault, "message"));
    BT_JSON_EACH (call, bt_json_get(file->script, "calls")) {
        const char *callee = bt_json_text(call, "callee"), *url = bt_json_text(call, "argument");
        spot = spot_of(file, call);
        if (!url || !bt_starts_with(callee, "import") || !check_specifier(survey, &spot, url))
            continue;
        bt_import import = follow(survey, &spot, url, "script");
        if (import.file && !bt_equal(callee, "import()")) BT_PUSH(*imports, import);
        check_module(survey, import.file);
    }
}

void bt_script_check(bt_survey *survey, bt_file *file, bt_vertex *scene) {
    check_module(survey, file);
    BT_JSON_EACH (call, file ? bt_json_get(file->script, "calls") : NULL) {
        const char *callee = bt_json_text(call, "callee"), *name = bt_json_text(call, "argument");
        bool holds = bt_equal(callee, "attachScene");
        bool leads = bt_equal(callee, "switchScene") || bt_equal(callee, "loadLevel");
        if (!name || !(holds || leads)) continue;
        bt_spot spot = spot_of(file, call);
        bt_graph_link(&survey->graph, scene, bt_expect_vertex(survey, &spot, BT_VERTEX_SCENE, name),
                      holds ? BT_EDGE_HOLDS : BT_EDGE_LEADS, NULL);
    }
}
