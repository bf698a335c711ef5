#include "sim/reader.h"

#include "director/flow.h"
#include "object/tree.h"
#include "support/wire_text.h"

#include <math.h>
#include <string.h>

/* In seconds; and in pages, of which only a story that goes round by itself shows so many. */
enum { LONGEST_REST = 30, MOST_UNASKED = 30 };

notes reader;

static bool is_loading_a_level(const sim *self) {
    BT_EACH (i, self->page.peers)
        if (self->page.peers.at[i].waiter) return true;
    return false;
}

static unsigned nodes_due(const sim *self) {
    unsigned count = 0;
    BT_EACH (i, self->page.peers) {
        const bt_scene *scene = bt_find(self->glue.core, self->page.peers.at[i].id, BT_SCENE);
        count +=
            scene && scene->phase < BT_RUNNING && bt_json_get(scene->definition->json, "dialogue");
    }
    return count;
}

static void notice_page(const sim *self) {
    const bt_director *director = director_of(self);
    if (!bt_shows_page(director)) return;
    if (bt_book_page(&director->book, page_number(self))->stage) {
        reader.steps++;
        return;
    }
    /* A page that was left while it waited for its icon was never shown, and counts all the same.
     */
    uint32_t number = page_number(self);
    reader.stops += number > reader.page ? number - reader.page : 1;
    reader.page = number;
    reader.left[number % MOST_PAGES] = (sim_sight){0};
}

/* How far a loop with nothing to read has come by then depends on time. */
static bool tells_of_a_loop(const glue_message *message) {
    bt_json *arguments = wire_arguments(message->raw);
    const char *words = cJSON_GetArrayItem(cJSON_GetArrayItem(arguments, 1), 1)->valuestring;
    bool loops = strstr(words, " in a row") || strstr(words, " without a line");
    cJSON_Delete(arguments);
    return loops;
}

void watch(sim *self, const glue_message *message) {
    switch (message->code) {
    case BT_DO_READ_SAVE:
        reader.astray |= !reader.loading;
        reader.loading = false;
        break;
    case BT_DO_REPORT:
    case BT_DO_STORY_REPORT: reader.astray |= tells_of_a_loop(message); break;
    case BT_DO_LIST_SAVES: reader.astray = true; break;
    case BT_DO_MODES:
        reader.astray |= self->page.automatic || (self->page.skipping && !reader.skipping);
        reader.skipping = self->page.skipping;
        break;
    case BT_DO_BOX: /* a new game numbers its pages afresh, even those that it never shows */
        if (!director_of(self)->book.last) memset(reader.left, 0, sizeof reader.left);
        break;
    case BT_DO_SHOW: notice_page(self); break;
    case BT_DO_ASK:
    case BT_DO_END: reader.stops++; break;
    case BT_DO_SAVE_SCRIPT:
        /* An author's action that a save interrupts counts as done, with its level or without. */
        reader.astray |= reader.saving && is_loading_a_level(self);
        /* Of the nodes that scenes are about to begin, a save keeps only the one that will stay. */
        reader.astray |= reader.saving && nodes_due(self) > 1;
        break;
    case BT_DO_SAVE_STATES: /* the same, if the first has been held up */
        reader.astray |= reader.saving && director_of(self)->due;
        break;
    default: break;
    }
}

bool is_at_rest(const sim *self) {
    const glue *runtime = &self->glue;
    return runtime->timer == INFINITY && runtime->next_frame == INFINITY && !runtime->errands.count;
}

bool rest(sim *self) {
    unsigned stops = reader.stops;
    for (int seconds = 0; !reader.astray; seconds++) {
        self->glue.frame_time = 250;
        glue_pass(&self->glue, 1000);
        reader.astray |= reader.stops > stops + MOST_UNASKED;
        if (is_at_rest(self)) break;
        reader.astray |= seconds == LONGEST_REST;
    }
    return !reader.astray;
}

bool open_game(sim *self) {
    reader = (notes){0};
    REQUIRE(sim_open(self), "the project does not open");
    CALL(LOAD_STORY, " ");
    rest(self);
    REQUIRE(director_of(self)->story.machine, "the story does not compile");
    CALL(START, " ");
    return rest(self);
}

void read_on(sim *self, unsigned detail) {
    const bt_json *options = self->glue.options;
    unsigned count = (unsigned)cJSON_GetArraySize(options);
    if (sim_answer(self, detail % 9)) return;
    if (count) {
        while (!bt_json_flag(cJSON_GetArrayItem(options, (int)(detail % count)), "enabled", true))
            detail++;
        CALL(CHOOSE, "%u", detail % count);
    } else if (sim_is_exploring(self)) {
        sim_leave_wait(self, detail);
    } else if (director_of(self)->phase == BT_IDLE) {
        reader.stops++;
        CALL(BEGIN, "'N%u'", detail % SIM_NODES);
    } else {
        /* The line goes on, and an action in the rest of it may leave the page before it is seen.
         */
        if (bt_is_paused(director_of(self)))
            reader.left[page_number(self) % MOST_PAGES] = (sim_sight){0};
        CALL(ADVANCE, " ");
    }
}

static void press(sim *self, unsigned detail) {
    const bt_scene *scene = self->glue.core->world->current;
    const bt_object *button = NULL;
    for (const bt_object *at = scene ? bt_tree_first(scene) : NULL; at; at = bt_tree_next(at, NULL))
        if (at->type == BT_TYPE_BUTTON && (!button || detail % 2)) button = at;
    if (button && !self->glue.question)
        CALL(CLICK, ID, bt_id(button));
    else
        read_on(self, detail);
}

static void touch(sim *self, unsigned detail) {
    const char *kind = sim_is_exploring(self) && detail % 2 ? "door" : "thing";
    if (self->glue.question || !sim_press_in_room(self, kind, detail)) read_on(self, detail);
}

void speak(sim *self, bool french) {
    reader.french = french;
    CALL(PREFER, "'locale', '%s'", french ? "fr" : "en");
}

void make(sim *self, move next) {
    switch (next.kind) {
    case READ_ON: read_on(self, next.detail); break;
    case BACK: CALL(TURN, "false"); break;
    case FORWARD: CALL(TURN, "true"); break;
    case PRESS: press(self, next.detail); break;
    case TOUCH: touch(self, next.detail); break;
    case TRANSLATE:
        if (!self->glue.question)
            speak(self, !reader.french); /* whose prompt would stay as it is */
        break;
    case SWITCH:
        self->page.last_switch = CALL(SWITCH, "'s%u', {'payload': 1}", next.detail % SIM_PLACES);
        break;
    }
}

move draw_move(sim *self, unsigned percent_back) {
    static const move_kind kinds[] = {PRESS, PRESS, TRANSLATE, SWITCH};
    move next = {READ_ON, sim_draw(self, 1000)};
    if (sim_chance(self, percent_back))
        next.kind = BACK;
    else if (self->has_rooms && sim_chance(self, 25))
        next.kind = TOUCH;
    else if (sim_chance(self, 20))
        next.kind = kinds[sim_draw(self, BT_COUNT(kinds))];
    return next;
}

bool play(sim *self, move next) {
    make(self, next);
    return rest(self);
}

bool reopen(sim *self) {
    bt_json *slots = bt_json_copy(self->glue.slots);
    sim_close(self);
    bool calm = open_game(self);
    cJSON_Delete(self->glue.slots);
    self->glue.slots = slots;
    return calm;
}
