#include "check/code.h"

#include "check/skim.h"

/* The calls of one method, such as defineAction. */
typedef struct {
    BT_ARRAY(const char *) names; /* its first arguments, where they are plain strings */
    bool computed;                /* some other is not */
} definer;

typedef struct bt_code_notes {
    bt_table words, strings;
    definer actions, functions, scenes;
    bt_table imports; /* a bt_imports, by the path of each file that has been checked */
} notes;

static const char *keep(bt_survey *survey, const bt_lexeme *lexeme) {
    return bt_arena_copy(&survey->arena, lexeme->at, lexeme->length);
}

static void remember(bt_survey *survey, bt_table *table, const bt_lexeme *lexeme) {
    char *text = bt_copy_span(lexeme->at, lexeme->length);
    if (!bt_table_get(table, text)) bt_table_set(table, keep(survey, lexeme), table);
    free(text);
}

/* Whether a word is being called. `argument` is then the first, if that is a plain string. */
static bool is_call(const bt_lexeme *word, bt_lexeme *argument) {
    bt_lexeme bracket = bt_skim(word);
    *argument = bt_skim(&bracket);
    bt_lexeme after = bt_skim(argument);
    if (!bt_lexeme_is(&after, ",") && !bt_lexeme_is(&after, ")")) argument->kind = BT_SKIM_SIGN;
    return bt_lexeme_is(&bracket, "(");
}

static void read_definer(bt_survey *survey, definer *calls, const bt_lexeme *word) {
    bt_lexeme name;
    if (is_call(word, &name) && name.kind == BT_SKIM_STRING)
        BT_PUSH(calls->names, keep(survey, &name));
    else
        calls->computed = true;
}

static void read_script(bt_survey *survey, const char *text) {
    notes *code = survey->code;
    for (bt_lexeme word = bt_skim_word(text); word.kind; word = bt_skim_word(word.next)) {
        remember(survey, &code->words, &word);
        if (bt_lexeme_is(&word, "defineAction")) read_definer(survey, &code->actions, &word);
        if (bt_lexeme_is(&word, "defineFunction")) read_definer(survey, &code->functions, &word);
        if (bt_lexeme_is(&word, "defineScene")) read_definer(survey, &code->scenes, &word);
    }
    for (bt_lexeme it = bt_skim(&(bt_lexeme){.next = text}); it.kind; it = bt_skim(&it)) {
        if (it.kind != BT_SKIM_STRING) continue;
        remember(survey, &code->strings, &it);
        remember(survey, &code->words, &it);
    }
}

static bool is_source(const char *path) {
    static const char *const endings[] = {".js",   ".mjs", ".jsx",    ".ts", ".tsx",
                                          ".html", ".vue", ".svelte", ".c"};
    for (size_t i = 0; i < BT_COUNT(endings); i++)
        if (bt_ends_with(path, endings[i])) return true;
    return false;
}

void bt_code_read(bt_survey *survey) {
    survey->code = bt_arena_alloc(&survey->arena, sizeof(notes));
    BT_EACH (i, survey->folder->files) {
        bt_file *file = survey->folder->files.at[i];
        if (is_source(file->path) && bt_file_text(file)) read_script(survey, file->text);
    }
    BT_EACH (i, survey->code->scenes.names)
        bt_graph_add(&survey->graph, BT_VERTEX_SCENE, survey->code->scenes.names.at[i]);
    survey->graph.incomplete[BT_VERTEX_SCENE] = survey->code->scenes.computed;
}

void bt_code_free(bt_survey *survey) {
    notes *code = survey->code;
    for (uint32_t i = 0; i < code->imports.capacity; i++)
        if (code->imports.slots[i].key) free(((bt_imports *)code->imports.slots[i].value)->at);
    bt_table_free(&code->imports);
    bt_table_free(&code->words);
    bt_table_free(&code->strings);
    BT_FREE(code->actions.names);
    BT_FREE(code->functions.names);
    BT_FREE(code->scenes.names);
}

bool bt_code_has(const bt_survey *survey, const char *name) {
    return bt_table_get(&survey->code->words, name);
}

bool bt_code_quotes(const bt_survey *survey, const char *name) {
    return bt_table_get(&survey->code->strings, name);
}

const bt_table *bt_code_words(const bt_survey *survey) {
    return &survey->code->words;
}

bt_certainty bt_code_defines_action(const bt_survey *survey, const char *name) {
    const notes *code = survey->code;
    BT_EACH (i, code->actions.names)
        if (bt_equal_folded(code->actions.names.at[i], name)) return BT_DEFINED;
    if (!code->actions.computed) return BT_UNDEFINED;
    for (uint32_t i = 0; i < code->words.capacity; i++)
        if (code->words.slots[i].key && bt_equal_folded(code->words.slots[i].key, name))
            return BT_LIKELY_DEFINED;
    return BT_PERHAPS_DEFINED;
}

bool bt_code_defines_function(const bt_survey *survey, const char *name) {
    BT_EACH (i, survey->code->functions.names)
        if (bt_equal(survey->code->functions.names.at[i], name)) return true;
    return false;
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

static bt_spot spot_of(const bt_file *file, const bt_lexeme *lexeme) {
    return (bt_spot){.file = file->path, .text = file->text, .at = lexeme->at};
}

/* Its `file` is NULL if the URL leads to none of the folder's. */
static bt_import follow(bt_survey *survey, const bt_file *from, const bt_lexeme *url,
                        const char *what) {
    bt_import import = {keep(survey, url), NULL};
    if (bt_is_remote(import.url) || !*import.url || *import.url == '#') return import;
    bt_spot spot = spot_of(from, url);
    char *path = bt_path_resolve(from->path, import.url);
    import.file = bt_expect_file(survey, &spot, path, what);
    free(path);
    return import;
}

void bt_style_check(bt_survey *survey, bt_file *file) {
    bt_imports *imports = file ? first_visit(survey, file) : NULL;
    if (!imports) return;
    for (bt_lexeme url = bt_skim_url(file->text); url.kind; url = bt_skim_url(url.next)) {
        bt_import import = follow(survey, file, &url, "file");
        if (import.file) BT_PUSH(*imports, import);
    }
}

/* Whether a browser can follow an import with no import map. */
static bool check_specifier(bt_survey *survey, const bt_file *file, const bt_lexeme *url) {
    const char *text = keep(survey, url);
    if (*text == '.' || *text == '/' || bt_is_remote(text)) return true;
    bt_spot spot = spot_of(file, url);
    bt_note(survey, BT_WARNING, &spot, "a browser cannot find '%s' by its name alone; %s", text,
            bt_equal(text, "butai") ? "use the second argument of the script's function"
                                    : "import a file by its path, beginning with ./ or ../");
    return false;
}

static void check_imports(bt_survey *survey, bt_file *file) {
    bt_imports *imports = file ? first_visit(survey, file) : NULL;
    if (!imports) return;
    for (bt_lexeme it = bt_skim(&(bt_lexeme){.next = file->text}); it.kind; it = bt_skim(&it)) {
        if (!bt_lexeme_is(&it, "import") && !bt_lexeme_is(&it, "from")) continue;
        bt_lexeme url = bt_skim(&it);
        bool later = url.kind != BT_SKIM_STRING;
        if (later && !(bt_lexeme_is(&it, "import") && is_call(&it, &url))) continue;
        if (url.kind != BT_SKIM_STRING || !check_specifier(survey, file, &url)) continue;
        bt_import import = follow(survey, file, &url, "script");
        if (import.file && !later) BT_PUSH(*imports, import);
        check_imports(survey, import.file);
    }
}

void bt_script_check(bt_survey *survey, bt_file *file, bt_vertex *scene) {
    check_imports(survey, file);
    if (!file || !file->text) return;
    for (bt_lexeme it = bt_skim(&(bt_lexeme){.next = file->text}); it.kind; it = bt_skim(&it)) {
        bool holds = bt_lexeme_is(&it, "attachScene");
        bool leads = bt_lexeme_is(&it, "switchScene") || bt_lexeme_is(&it, "loadLevel");
        bt_lexeme name;
        if (!(holds || leads) || !is_call(&it, &name) || name.kind != BT_SKIM_STRING) continue;
        bt_spot spot = spot_of(file, &name);
        bt_graph_link(&survey->graph, scene,
                      bt_expect_vertex(survey, &spot, BT_VERTEX_SCENE, keep(survey, &name)),
                      holds ? BT_EDGE_HOLDS : BT_EDGE_LEADS, NULL);
    }
}
