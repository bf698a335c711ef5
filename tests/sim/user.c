/* The user's code: every call of the API, at any moment, on anything that it has ever seen. */
#include "sim/sim.h"

#include "director/director.h"
#include "support/wire_text.h"

#include <math.h>

void sim_remember(sim *self, sim_kind kind, bt_handle id) {
    if (id) self->known[kind][self->known_count[kind]++ % SIM_KNOWN] = id;
}

/* Mostly something that is still there, and from a hook often the hook's own. */
static bt_handle some(sim *self, sim_kind kind) {
    static const bt_kind kinds[] = {BT_SCENE, BT_OBJECT, BT_COMPONENT, BT_ANY};
    const bt_core *core = self->glue.core;
    const bt_actor *own = kind < SIM_OTHER ? bt_find(core, self->subject, BT_ANY) : NULL;
    if (own && sim_chance(self, 60)) {
        if (kind == SIM_SCENE) return bt_id(own->scene);
        if (own->thing.kind == kinds[kind]) return self->subject;
        if (own->thing.kind == BT_COMPONENT) return bt_id(((const bt_component *)own)->object);
    }
    bt_handle id = 0;
    for (int tries = 8; tries-- && !bt_find(core, id, kinds[kind]);)
        id = self->known[kind][sim_draw(self, SIM_KNOWN)];
    return id;
}

static bt_handle scene_of(sim *self, bt_handle id) {
    const bt_actor *object = bt_find(self->glue.core, id, BT_OBJECT);
    return object && sim_chance(self, 95) ? bt_id(object->scene) : some(self, SIM_SCENE);
}

static const char *flag(sim *self) {
    return SIM_PICK(self, "true", "false");
}

/* A scene's number; now and then that of one which is not there. */
static unsigned name(sim *self) {
    return sim_chance(self, 4) ? SIM_SCENES : sim_draw(self, SIM_SCENES);
}

static const char *switch_options(sim *self) {
    return SIM_PICK(self, "null", "null", "{'fadeDuration':0}", "{'fadeDuration':250}",
                    "{'transition':'wipe','fadeDuration':80}", "{'payload':1}");
}

static void switch_scene(sim *self) {
    unsigned scene = name(self);
    CALL(SWITCH, "'s%u', %s", scene, switch_options(self));
}

static void change_stage(sim *self) {
    switch (sim_draw(self, 6)) {
    case 0: CALL(START, "%s", SIM_PICK(self, "null", "null", "'s1'")); break;
    case 1: CALL(NEW_SCENE, " "); break;
    case 2: CALL(CLEAR_STAGE, "%s", flag(self)); break;
    case 3: CALL(REMOVE_SCENE, ID, some(self, SIM_SCENE)); break;
    default: CALL(PRELOAD, "'s%u', true", name(self));
    }
}

static void attach(sim *self) {
    bt_handle owner = sim_chance(self, 40) ? 0 : some(self, (sim_kind)sim_draw(self, 2));
    unsigned element = sim_draw(self, 2), scene = name(self);
    if (sim_chance(self, 70))
        CALL(ATTACH, "'s%u', [" ID ", %u], %s", scene, owner, element, flag(self));
    else if (owner)
        CALL(DETACH, "'s%u', [" ID ", %u]", scene, owner, element);
    else
        CALL(DETACH, "'s%u', null", scene);
}

static void define_scene(sim *self) {
    unsigned scene = sim_draw(self, SIM_SCENES);
    if (sim_chance(self, 30)) {
        CALL(DEFINE_SCENE, "'s%u', null, true", scene);
        return;
    }
    bt_text object = {0};
    sim_write_object(self, &object, scene + 1, 0, 1);
    CALL(DEFINE_SCENE, "'s%u', {'script':'0.js','objects':[%s]}", scene, object.at);
    BT_FREE(object);
}

static void add_object(sim *self) {
    bt_handle near = some(self, SIM_OBJECT), scene = scene_of(self, near);
    bt_text object = {0};
    sim_write_object(self, &object, 0, 0, 2);
    CALL(ADD_OBJECT, ID ", %s, " ID ", false", scene, object.at, sim_chance(self, 50) ? near : 0);
    BT_FREE(object);
}

static void move_object(sim *self) {
    bt_handle object = some(self, SIM_OBJECT), scene = scene_of(self, object);
    bt_handle parent = sim_chance(self, 50) ? some(self, SIM_OBJECT) : 0;
    CALL(ADD, ID ", " ID ", " ID, scene, object, parent);
}

static void remove_object(sim *self) {
    CALL(REMOVE, ID, some(self, sim_chance(self, 75) ? SIM_OBJECT : SIM_COMPONENT));
}

static void set_key(sim *self) {
    static const struct {
        bt_key key;
        const char *value;
    } changes[] = {{BT_KEY_X, "7"},
                   {BT_KEY_X, "null"},
                   {BT_KEY_Z, "90"},
                   {BT_KEY_ENABLED, "false"},
                   {BT_KEY_ENABLED, "true"},
                   {BT_KEY_ID, "'o1'"},
                   {BT_KEY_SRC, "'2.png'"},
                   {BT_KEY_SRC, "'5.png'"},
                   {BT_KEY_LAYER, "'top'"},
                   {BT_KEY_DEPTH, "-1"},
                   {BT_KEY_CHANNEL, "'voice'"},
                   {BT_KEY_PERSISTENT, "true"},
                   {BT_KEY_ANIMATION, "'bob'"},
                   {BT_KEY_ANIMATION, "null"},
                   {BT_KEY_FRAMES, "3"},
                   {BT_KEY_FRAME, "2"},
                   {BT_KEY_SRC, "'0.webm'"},
                   {BT_KEY_POSTER, "'1.png'"},
                   {BT_KEY_LOOP, "true"},
                   {BT_KEY_SCALE, "0"}};
    unsigned index = sim_draw(self, BT_COUNT(changes));
    bt_handle object = some(self, SIM_OBJECT);
    CALL(SET, ID ", %d, %s, %s", object, changes[index].key, changes[index].value,
         sim_chance(self, 15) ? "true" : "false");
}

static void change_component(sim *self) {
    bt_handle component = some(self, SIM_COMPONENT), object = some(self, SIM_OBJECT);
    switch (sim_draw(self, 3)) {
    case 0: CALL(COMPONENT, ID ", %s", component, flag(self)); break;
    case 1: sim_remember(self, SIM_OTHER, CALL(COROUTINE, ID, component)); break;
    default:
        CALL(ADD_COMPONENT, ID ", {'type':'%s'}, false", object, SIM_PICK(self, "Spin", "Native"));
    }
}

static void change_level(sim *self) {
    bt_handle scene = some(self, SIM_SCENE);
    switch (sim_draw(self, 6)) {
    case 0: CALL(CLEAR, ID ", %s", scene, flag(self)); break;
    case 1: CALL(FLUSH, ID, scene); break;
    case 2:
    case 3: CALL(RESTART, ID ", %s", scene, flag(self)); break;
    default: CALL(LOAD_LEVEL, ID ", 's%u'", scene, name(self));
    }
}

static void use_snapshot(sim *self) {
    unsigned kind = sim_draw(self, 6);
    if (kind < 2) CALL(STORE, "[]");
    if (kind == 2 || kind == 3) CALL(RESTORE, "%s", switch_options(self));
    if (kind == 4) CALL(CLEAR_STORE, " ");
    if (kind != 5) return;
    bt_json *file = glue_ask(&self->glue, BT_CALL_SERIALIZE, ID ", []", some(self, SIM_SCENE));
    if (file) glue_call_with(&self->glue, BT_CALL_SWITCH, file, "");
    cJSON_Delete(file);
}

static void use_time(sim *self) {
    bt_handle object = some(self, SIM_OBJECT), scene = scene_of(self, object), made = 0;
    bt_handle owner = sim_chance(self, 70) ? scene : 0;
    switch (sim_draw(self, 8)) {
    case 0: made = CALL(WAIT, ID ", 60, %s", owner, flag(self)); break;
    case 1: made = CALL(WAIT, ID ", 'frame', %s", owner, flag(self)); break;
    case 2: made = CALL(LISTEN, ID ", 'hit', %s", owner, flag(self)); break;
    case 3: made = CALL(ON_SCENE, "%s, 1", flag(self)); break;
    case 4: made = CALL(TWEEN, ID ", " ID ", {'x':9}, null, %s", scene, object, flag(self)); break;
    case 5: made = CALL(TWEEN, ID ", 0, {'ambient':{'color':'red'}}, null, false", scene); break;
    case 6: made = CALL(SHAKE, ID ", 5, null", object); break;
    default: CALL(CANCEL, ID, some(self, SIM_OTHER));
    }
    sim_remember(self, SIM_OTHER, made);
}

static void act(sim *self) {
    bt_text actions = {0};
    do sim_write_action(self, &actions, SIM_IN_BUTTON);
    while (sim_chance(self, 20));
    sim_remember(self, SIM_OTHER, CALL(PERFORM, "'%s', %s", actions.at, flag(self)));
    BT_FREE(actions);
}

static void import(sim *self) {
    const char *text = bt_json_text(bt_json_first(self->glue.slots), "text");
    if (!text) return;
    char *file = glue_save_file(text), *arguments = bt_format("[\"b\",%s]", file);
    glue_call(&self->glue, BT_CALL_IMPORT, arguments);
    free(file);
    free(arguments);
}

static void save_or_load(sim *self) {
    unsigned kind = sim_draw(self, 10);
    if (kind < 4)
        CALL(SAVE, "'a'");
    else if (kind < 9)
        CALL(LOAD, "'%s'", SIM_PICK(self, "a", "a", "b", "auto"));
    else
        import(self);
}

static void read_on(sim *self) {
    if (sim_answer(self, 2)) return;
    if (bt_json_first(self->glue.options))
        CALL(CHOOSE, "%u", sim_draw(self, 3));
    else if (self->glue.core->director->phase != BT_IDLE || sim_chance(self, 20))
        CALL(ADVANCE, " ");
    else
        CALL(BEGIN, "'N%u'", sim_draw(self, SIM_NODES));
}

static void turn(sim *self) {
    CALL(TURN, "%s", SIM_PICK(self, "false", "false", "true"));
}

static void use_player(sim *self) {
    switch (sim_draw(self, 16)) {
    case 0: CALL(MODES, "{'auto': %s}", flag(self)); break;
    case 1:
    case 2: CALL(MODES, "{'skip': %s}", flag(self)); break;
    case 3:
    case 4: CALL(PREFER, "'locale', '%s'", SIM_PICK(self, "en", "fr")); break;
    case 5: CALL(PREFER, "'textSpeed', %s", SIM_PICK(self, "0", "30")); break;
    case 6: CALL(HISTORY, "%u", sim_draw(self, 4)); break;
    case 7: CALL(GET_VARIABLE, "'%s'", SIM_PICK(self, "$n", "$rich")); break;
    case 8: CALL(SET_VARIABLE, "'$n', %u", sim_draw(self, 9)); break;
    case 9: CALL(RESET, " "); break;
    case 10: CALL(TITLE_SCREEN, " "); break;
    case 11: CALL(CHOOSE, "0"); break;
    case 14: CALL(READING_ALOUD, "%s", flag(self)); break;
    case 15: CALL(PLACE, " "); break;
    default: CALL(BEGIN, "'N%u'", sim_draw(self, SIM_NODES + 1));
    }
}

static void halt(sim *self) {
    switch (sim_draw(self, 4)) {
    case 0: CALL(PAUSE, "%s", flag(self)); break;
    case 1: CALL(IN_MENU, "%s", flag(self)); break;
    case 2: CALL(MUTE, "%s", flag(self)); break;
    default: CALL(SUSPEND, "%s", flag(self));
    }
}

static void play(sim *self) {
    switch (sim_draw(self, 10)) {
    case 0: halt(self); break;
    case 1: CALL(SURROUNDINGS, "%s, false", flag(self)); break;
    case 2: CALL(PHYSICS, "%s", flag(self)); break;
    case 3: CALL(DRAW, "true"); break;
    case 4: CALL(POKE, " "); break;
    case 5: CALL(TRACK_ENDED, ID, some(self, SIM_OTHER)); break;
    case 6:
        CALL(VOICES, " ");
        CALL(MARKUP, "{'name': 'icon', 'properties': {'icon': %s}}",
             SIM_PICK(self, "'key.png'", "1"));
        break;
    case 7:
        CALL(PLAY, "'%s', '%u.mp3', {%s}", SIM_PICK(self, "music", "sound", "voice"),
             sim_draw(self, 3),
             SIM_PICK(self, "'queue': true", "'loop': false", "'loop': true, 'loopStart': 60"));
        break;
    default:
        if (!self->has_rooms ||
            !sim_press_in_room(self, SIM_PICK(self, "way", "thing", "door"), sim_draw(self, 9)))
            CALL(CLICK, ID, some(self, SIM_OBJECT));
    }
}

void sim_call(sim *self) {
    static void (*const calls[])(sim *) = {
        switch_scene, switch_scene, change_stage,  attach,           define_scene, add_object,
        add_object,   move_object,  remove_object, remove_object,    set_key,      change_level,
        use_snapshot, use_time,     act,           change_component, save_or_load, play,
        read_on,      read_on,      read_on,       read_on,          turn,         use_player,
        use_player,   save_or_load};
    unsigned index = sim_draw(self, BT_COUNT(calls));
    while (index && self->muted >> index & 1) index = sim_draw(self, BT_COUNT(calls));
    calls[index](self);
}

void sim_call_back(sim *self) {
    while (sim_chance(self, self->faults.calling_back) && self->calls_left-- > 0) sim_call(self);
}

static void keep_to_the_script(sim *self, bt_handle id, bt_hook hook) {
    if (self->calm) return;
    if (hook == BT_FUNCTION) {
        CALL(REGISTER, ID ", 'Enemy', true", id);
        CALL(REGISTER, ID ", 'Spin', false", sim_chance(self, 20) ? 0 : id);
    }
    if (hook == BT_ON_START && sim_chance(self, 15))
        CALL(FRAME_HOOKS, ID ", %u", id, sim_draw(self, 8));
}

static bool yield(sim *self, bt_handle coroutine) {
    if (sim_chance(self, 25)) return false;
    bt_handle leader = some(self, SIM_OTHER);
    CALL(YIELD, ID ", %s, " ID, coroutine, SIM_PICK(self, "null", "30", "'fixed'", "'endOfFrame'"),
         leader);
    return true;
}

glue_outcome sim_run(glue *runtime, int code, bt_handle id, bt_hook hook) {
    static const double delays[] = {1, 50, 400, 11000, INFINITY};
    sim *self = (sim *)runtime;
    if (code == BT_DO_HOOK) keep_to_the_script(self, id, hook);
    if (hook == BT_CONSTRUCTOR && bt_find(runtime->core, id, BT_COMPONENT))
        sim_remember(self, SIM_COMPONENT, id);

    bt_handle outer = self->subject;
    self->subject = code == BT_DO_HOOK ? id : 0;
    sim_call_back(self);
    self->subject = outer;

    if (code == BT_DO_RESUME) return (glue_outcome){.pending = yield(self, id)};
    glue_outcome outcome = {.throws = sim_chance(self, self->faults.throwing)};
    if (outcome.throws) return outcome;
    if (code == BT_DO_ACT) outcome = sim_act(self, id);
    if (sim_chance(self, self->faults.hanging))
        outcome.pending = delays[sim_draw(self, BT_COUNT(delays))];
    return outcome;
}

/* A component in C, which in its third frame puts another object in place of its own. */
static void update_native(void *state, butai_object object, double dt) {
    butai_object_set_number(object, "x", dt);
    if (++*(int *)state != 3) return;
    butai_object_add(object, "{\"id\":\"o0\"}");
    butai_object_remove(object);
}

const butai_component_type *sim_natives(void) {
    static const butai_component_type types[] = {
        {.name = "Native", .size = sizeof(int), .on_update = update_native}, {0}};
    return types;
}
