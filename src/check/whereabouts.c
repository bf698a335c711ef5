#include "check/whereabouts.h"

#include "check/story_notes.h"
#include "yarn/machine/place.h"

void bt_whereabouts_put(const bt_survey *survey, const bt_json *place, bt_wire *wire) {
    const bt_program *program = survey->story ? survey->story->program : NULL;
    bt_found found;
    bool is_there = program && bt_place_find(program, place, &found) && found.statement;
    bt_put(wire, "s", is_there ? found.statement->id : NULL);
}
