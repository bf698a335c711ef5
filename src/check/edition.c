#include "check/edition.h"

#include "check/story_notes.h"
#include "yarn/machine/place.h"

void bt_edition_open(bt_edition *self, bt_survey *survey, const char *folder, bt_wire *wire) {
    assert(!self->building.program);
    self->building = bt_building_of(survey);
    if (!self->building.program) {
        bt_put_json(wire, NULL);
        return;
    }
    self->cut = bt_cut_program(self->building.program, self->building.cutting);
    self->code = bt_building_code(&self->building);
    bt_put(wire, "{");
    bt_built_put_keys(self->building.tables, folder, wire);
    bt_put(wire, "}");
}

bool bt_edition_revise(bt_edition *self, bt_survey *survey) {
    bool needs_new_cut = self->revision.probes && !self->building.cutting.probed;
    if (needs_new_cut || !bt_revision_check(&self->revision, survey)) return false;
    self->cut.revision = self->revision.program;
    self->code |= self->revision.code;
    return true;
}

void bt_edition_free(bt_edition *self) {
    BT_JSON_EACH (table, self->building.tables) {
        bt_strings *strings = bt_table_get(&self->strings, table->string);
        if (strings) bt_strings_free(strings);
        free(strings);
    }
    bt_table_free(&self->strings);
    cJSON_Delete(self->building.tables);
    free(self->cut.chapters);
    bt_revision_free(&self->revision);
    *self = (bt_edition){0};
}

static const bt_strings *strings_of(bt_edition *self, const bt_json *table) {
    bt_strings *strings = bt_table_get(&self->strings, table->string);
    if (strings) return strings;
    strings = bt_alloc(sizeof *strings);
    *strings = bt_built_strings(table);
    bt_table_set(&self->strings, table->string, strings);
    return strings;
}

static bool is_named(const char *name, const bt_json *table, uint32_t chapter) {
    char *own = bt_built_name(table, chapter);
    bool same = bt_equal(own, name);
    free(own);
    return same;
}

void bt_edition_put_file(bt_edition *self, const char *name, bt_wire *wire) {
    for (uint32_t chapter = 0; chapter < self->cut.count; chapter++) {
        if (is_named(name, NULL, chapter)) {
            bt_built_put_chapter(&self->cut, self->code, chapter, wire);
            return;
        }
        BT_JSON_EACH (table, self->building.tables) {
            if (!is_named(name, table, chapter)) continue;
            bt_built_put_rows(strings_of(self, table), &self->cut, chapter, wire);
            return;
        }
    }
    bt_put_json(wire, NULL);
}

static const bt_program *whole_of(const bt_survey *survey) {
    return survey->story ? survey->story->program : NULL;
}

void bt_edition_put_variables(const bt_edition *self, const bt_survey *survey, bt_wire *wire) {
    const bt_program *whole = whole_of(survey), *revision = self->revision.program;
    if (!survey->project || survey->story->unread) {
        bt_put_json(wire, NULL);
        return;
    }
    bt_put(wire, "[");
    if (whole)
        BT_EACH (i, whole->variables) bt_put_text(wire, whole->variables.at[i]->name);
    for (uint32_t i = 0; whole && revision && i < revision->variables.count; i++)
        if (revision->variables.at[i]->index >= whole->variables.count)
            bt_put_text(wire, revision->variables.at[i]->name);
    bt_put(wire, "]");
}

/* A line can only have left its node for another that was edited too. */
void bt_edition_put_whereabouts(const bt_edition *self, const bt_survey *survey,
                                const bt_json *place, bt_wire *wire) {
    const bt_program *program = self->revision.program;
    const char *node = bt_json_text(place, "node");
    if (!program || !node || !bt_table_get(&program->titles_by_name, node))
        program = whole_of(survey);
    bt_found found;
    bool is_there = program && bt_place_find(program, place, &found) && found.statement;
    bt_put_text(wire, is_there ? found.statement->id : NULL);
}
