/* Persistent variables: `$plays` only ever goes up, and no line reads it. So whatever loads, steps
 * back and new games come between, the machine and the storage must agree on it, and it must never
 * fall. */
#include "sim/sim.h"

#include "director/director.h"
#include "sim/tally.h"
#include "support/wire_text.h"

void sim_write_lasting(sim *self, bt_text *project) {
    self->lasting = (sim_lasting){.listed = sim_chance(self, 50)};
    if (!self->lasting.listed) return;
    bt_text_format(project, ",'persistent':['$plays']");
    if (sim_chance(self, 50))
        bt_text_format(project, ",'gallery':{'achievements':[{'title':'A','if':'%s'}]}",
                       SIM_PICK(self, "$plays > 1", "$plays > 0 and luck($n) > 1"));
}

void sim_recall(sim *self) {
    const sim_lasting *stored = &self->lasting;
    if (stored->version)
        CALL(SEEN, "[['$plays', %u, 'number', %u, []]]", stored->version, stored->plays);
    if (stored->earned) CALL(SEEN, "['achievement title:A']");
    tally.counts[SIM_RECALLED] += stored->version > 0;
}

static void store(sim_lasting *stored, const bt_json *record, const bt_json *replaced) {
    REQUIRE(bt_json_at(replaced, 1, 0) == stored->version, "a record is left behind in storage");
    REQUIRE(bt_json_at(record, 1, 0) == stored->version + 1, "a record is not the next version");
    REQUIRE(bt_json_at(record, 3, 0) > stored->plays, "a persistent variable was undone");
    stored->version++;
    stored->plays = (unsigned)bt_json_at(record, 3, 0);
}

void sim_remember_player(sim *self, const glue_message *message) {
    bt_json *arguments = wire_arguments(message->raw);
    const bt_json *first = arguments->child;
    if (message->code == BT_DO_REMEMBER) {
        store(&self->lasting, first->child, first->next);
    } else if (bt_equal(first->valuestring, "★ A")) {
        REQUIRE(!self->lasting.earned, "an achievement was earned twice");
        self->lasting.earned = true;
    }
    cJSON_Delete(arguments);
}

void sim_require_stored(const sim *self) {
    const bt_story *story = &self->glue.core->director->story;
    if (!self->lasting.listed || !story->machine) return;
    const bt_variable *plays = bt_table_get(&story->program->variables_by_name, "$plays");
    REQUIRE(bt_machine_get(story->machine, plays)->number == self->lasting.plays,
            "a persistent variable is not as it is stored");
}
