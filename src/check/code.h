/* The author's code, as web/cli/script.ts has parsed it. It is never run.
 *
 * A script can define actions, functions, types and scenes in ways that no reading can follow, but
 * hardly without spelling their names. So a name that some script has is given the benefit of the
 * doubt. Every source file in the folder counts, as the page around a stage may define them too. */
#pragma once

#include "check/survey.h"

/* An `import` of a script, or a `url()` of a style sheet. */
typedef struct {
    const char *url; /* as written */
    bt_file *file;
} bt_import;

typedef BT_ARRAY(bt_import) bt_imports;

void bt_code_read(bt_survey *survey);
void bt_code_free(bt_survey *survey);

/* Whether the project has any code of its own, which may do what no file shows. */
bool bt_code_is_present(const bt_survey *survey);
/* Whether some script has this as a word or as a whole string. */
bool bt_code_has(const bt_survey *survey, const char *name);
/* Whether some script has this as a whole string. */
bool bt_code_quotes(const bt_survey *survey, const char *name);

typedef enum {
    BT_UNDEFINED,
    BT_PERHAPS_DEFINED, /* a script defines some under computed names */
    BT_LIKELY_DEFINED,  /* and has this name somewhere */
    BT_DEFINED,         /* by a call with this very name */
} bt_certainty;

bt_certainty bt_code_defines_action(const bt_survey *survey, const char *name);
/* Those that are defined by a call with their very name. */
const bt_names *bt_code_functions(const bt_survey *survey);

/* Checks what a script or a style sheet brings in, and so on down. The scenes that a script names
 * become edges from `scene`, which may be NULL. */
void bt_script_check(bt_survey *survey, bt_file *file, bt_vertex *scene);
void bt_style_check(bt_survey *survey, bt_file *file);
/* What a file that has been checked brings in. NULL for any other. */
const bt_imports *bt_code_imports(const bt_survey *survey, const bt_file *file);
