/* A random project, and a server that is slow, fails and lies. */
#include "sim/sim.h"

#include "support/building.h"
#include "support/wire_text.h"

#include <math.h>
#include <string.h>

enum { SCENE_LEVELS = 3 };

static void maybe(sim *self, bt_text *text, unsigned percent, const char *member) {
    if (sim_chance(self, percent)) bt_text_format(text, ",%s", member);
}

/* One of those from `first` on, which makes no cycle; or any, in a broken file. */
static unsigned draw_link(sim *self, unsigned first, unsigned count) {
    if (sim_chance(self, self->faults.broken_files)) return sim_draw(self, count);
    return first < count ? first + sim_draw(self, count - first) : count;
}

static void write_button(sim *self, bt_text *text) {
    bt_text_format(text, ",'type':'button','action':'");
    if (sim_chance(self, 70)) sim_write_action(self, text, SIM_IN_BUTTON);
    if (sim_chance(self, 50))
        sim_write_action(self, text, SIM_IN_BUTTON);
    else
        bt_text_format(text, "[SwitchScene(s%u)]", sim_draw(self, SIM_SCENES));
    bt_text_add_char(text, '\'');
}

static void write_video(sim *self, bt_text *text) {
    bt_text_format(text, ",'type':'video','src':%s",
                   SIM_PICK(self, "'0.webm'", "'2.mp4'", "['1.webm','1.mp4']"));
    maybe(self, text, 40, "'poster':'3.png'");
    maybe(self, text, 30, "'captions':'0.vtt'");
    maybe(self, text, 40, SIM_PICK(self, "'loop':true", "'volume':0.5", "'fit':'cover'"));
    maybe(self, text, self->faults.broken_files, "'speed':2");
}

static void write_type(sim *self, bt_text *text, unsigned scene, unsigned prefab) {
    unsigned kind = sim_draw(self, 11), link = 0;
    if (kind < 2 && (link = draw_link(self, scene, SIM_SCENES)) < SIM_SCENES)
        bt_text_format(text, ",'type':'scene','scene':'s%u'", link);
    else if (kind == 2 && (link = draw_link(self, prefab, SIM_PREFABS)) < SIM_PREFABS)
        bt_text_format(text, ",'prefab':'p%u'", link);
    else if (kind == 3)
        bt_text_format(text, ",'type':'image','src':'%u.png'%s", sim_draw(self, 4),
                       SIM_PICK(self, "", "", "", ",'frames':[2,2],'fps':8,'loop':true",
                                ",'frames':4,'frame':1", ",'animation':'bob'",
                                ",'animation':'hop'"));
    else if (kind == 4)
        bt_text_format(text, ",'type':'audio','src':'%u.mp3','channel':'%s','loop':%s",
                       sim_draw(self, 2), SIM_PICK(self, "music", "sound"),
                       SIM_PICK(self, "true", "false"));
    else if (kind == 10)
        write_video(self, text);
    else if (kind == 5)
        write_button(self, text);
    else if (kind < 9 && self->calm)
        bt_text_format(text, ",'type':'%s'", SIM_PICK(self, "image", "group", "canvas"));
    else if (kind < 9)
        bt_text_format(text, ",'type':'%s'", SIM_PICK(self, "Enemy", "Enemy", "group", "canvas"));
    else
        bt_text_format(text, ",'type':'camera'%s",
                       SIM_PICK(self, "", ",'layers':['top']", ",'target':'o0'"));
}

static void write_objects(sim *self, bt_text *text, unsigned scene, unsigned prefab, int levels) {
    bt_text_add_char(text, '[');
    if (levels == SCENE_LEVELS && sim_chance(self, 30))
        bt_text_format(text, "{'type':'camera'},{'type':'camera','id':'inset','layers':['top']},");
    /* These two are there for the story's actions to find. */
    if (self->calm && levels == SCENE_LEVELS && text < &self->scenes[SIM_PLACES] &&
        sim_chance(self, 40))
        bt_text_format(text,
                       "{'type':'audio','id':'o3','src':'%u.mp3','channel':'%s','loop':true},",
                       sim_draw(self, 2), SIM_PICK(self, "music", "sound", "rain", "rain"));
    if (levels == SCENE_LEVELS && text == &self->scenes[0] && sim_chance(self, 50))
        bt_text_format(text, "{'type':'image','id':'kept','persistent':true},");
    if (levels == SCENE_LEVELS && self->has_rooms) sim_write_room(self, text);
    if (levels == SCENE_LEVELS && self->has_screens) sim_write_screen(self, text);
    for (unsigned left = sim_draw(self, 2 + (unsigned)levels); left--;) {
        sim_write_object(self, text, scene, prefab, levels - 1);
        bt_text_add_char(text, ',');
    }
    if (BT_LAST(*text) == ',') text->count--;
    bt_text_add_char(text, ']');
}

void sim_write_object(sim *self, bt_text *text, unsigned scene, unsigned prefab, int levels) {
    bt_text_format(text, "{'id':'o%u'", sim_draw(self, 6));
    write_type(self, text, scene, prefab);
    if (self->has_screens) sim_write_bindings(self, text);
    maybe(self, text, 20, "'persistent':true");
    maybe(self, text, 10, SIM_PICK(self, "'enabled':false", "'dontSave':true"));
    maybe(self, text, 10, SIM_PICK(self, "'z':500", "'layer':'top'"));
    maybe(self, text, self->calm ? 0 : 30,
          SIM_PICK(self, "'components':['Spin']", "'components':['Native','Spin']"));
    if (sim_chance(self, self->faults.broken_files / 4)) bt_text_format(text, ",'wdith':1");
    if (levels > 0 && sim_chance(self, 30)) {
        bt_text_format(text, ",'children':");
        write_objects(self, text, scene, prefab, levels);
    }
    bt_text_add_char(text, '}');
}

static void write_scene(sim *self, bt_text *text, unsigned number) {
    bt_text_format(text, "{'assets':['prefabs/p0.json'],'objects':");
    write_objects(self, text, self->calm && number < SIM_PLACES ? SIM_PLACES : number + 1, 0,
                  SCENE_LEVELS);
    if (sim_chance(self, 85)) bt_text_format(text, ",'script':'%u.js'", number);
    maybe(self, text, 15, "'fonts':[{'family':'F','src':'f.woff2'}],'style':'s.css'");
    maybe(self, text, 10, "'transition':'wipe'");
    maybe(self, text, number < 2 ? 40 : 8, SIM_PICK(self, "'dialogue':'N0'", "'dialogue':'N1'"));
    maybe(self, text, 15, "'fog':{'mode':'linear'}");
    bt_text_add_char(text, '}');
    swap_quotes(text->at);
}

static void print_files(const sim *self) {
    fprintf(stderr, "%s\n%s%s", self->project.at, self->story.at, self->table.at);
    for (unsigned i = 0; i < SIM_SCENES; i++) fprintf(stderr, "s%u: %s\n", i, self->scenes[i].at);
    for (unsigned i = 0; i < SIM_PREFABS; i++) fprintf(stderr, "p%u: %s\n", i, self->prefabs[i].at);
}

static void write_projects(sim *self, const char *keys, bool has_story) {
    bt_text_format(&self->project, "{%s'locales':{'fr':'fr.csv'},%s}",
                   has_story ? "'story':['main.yarn']," : "", keys);
    swap_quotes(self->project.at);
    if (!has_story) return;
    self->built_files = build_story(self->story.at, self->table.at, "luck");
    char *project =
        bt_format("{'story':['" BUILT_STORY "'],'locales':{'fr':'" BUILT_TABLE "'},%s}", keys);
    swap_quotes(project);
    bt_json_set(self->built_files, "project.json", cJSON_CreateString(project));
    free(project);
    self->built = sim_chance(self, 40);
}

void sim_write_files(sim *self) {
    bt_text keys = {0}, *project = &keys;
    bool has_story = self->calm || sim_chance(self, 75);
    self->has_rooms = sim_chance(self, 40);
    self->has_screens = has_story && sim_chance(self, 40);
    sim_favour_actions(self);
    sim_write_story(self);
    bt_text_format(
        project,
        "'start':'s0','fadeDuration':%s,"
        "'characters':{'mira':{'name':'Mira','image':'{}.png'},'kon':{'name':'K{$n}','image':'3."
        "png','side':'{}.png'},"
        "'ai':{'looks':{'body':['dress','coat'],'face':['calm','smile'],'hat':['','cap']},"
        "'image':['{body}.png','{face}.png','{hat}.png'],'side':['{face}.png','{hat}.png']}},"
        "'animations':{'bob':{'keyframes':[{},{'y':-12,'opacity':0.5}],'repeat':true}},"
        "'backgrounds':'{}.png','places':{'door':[100,700]},'dim':0.5",
        SIM_PICK(self, "0", "100"));
    bt_text_format(project, ",'preferences':{'textSpeed':%s", SIM_PICK(self, "0", "0", "60"));
    bt_text_format(project, ",'skipUnseen':%s}", SIM_PICK(self, "true", "false"));
    if (has_story) sim_write_lasting(self, project);
    maybe(self, project, 15, "'autosave':true");
    maybe(self, project, 30, SIM_PICK(self, "'end':'s0'", "'end':'s1'"));
    maybe(self, project, 30, "'splash':['s4','s3']");
    maybe(self, project, 30, "'script':'project.js'");
    maybe(self, project, 30, "'predict':true");
    maybe(self, project, 30, "'hideDisabled':true");
    maybe(self, project, 30, "'memoryBudget':2500");
    maybe(self, project, 50,
          SIM_PICK(self, "'pictures':{'s1':['0.png','1.png'],'s2':['1.png','gone.png']}",
                   "'pictures':{'s0':[],'s1':['0.png'],'s2':[],'s3':[],'s4':[]}"));
    maybe(self, project, 50, "'voice':'v/{locale}/{id}.ogg|v/{locale}/{id}.mp3'");
    maybe(self, project, 20, "'recordings':{'en':'except: 2 3 ','fr':'only: 1 2 5 '}");
    write_projects(self, keys.at, has_story);
    BT_FREE(keys);
    for (unsigned i = 0; i < SIM_SCENES; i++) write_scene(self, &self->scenes[i], i);
    for (unsigned i = 0; i < SIM_PREFABS; i++) {
        sim_write_object(self, &self->prefabs[i], SIM_SCENES, i + 1, 2);
        swap_quotes(self->prefabs[i].at);
    }
    if (self->verbose) print_files(self);
}

void sim_free_files(sim *self) {
    BT_FREE(self->project);
    BT_FREE(self->story);
    cJSON_Delete(self->built_files);
    BT_FREE(self->table);
    for (unsigned i = 0; i < SIM_SCENES; i++) BT_FREE(self->scenes[i]);
    for (unsigned i = 0; i < SIM_PREFABS; i++) BT_FREE(self->prefabs[i]);
}

/* The scene that must be shown once the faults have stopped. */
static const char haven[] =
    "{\"script\":\"0.js\",\"objects\":[{\"type\":\"image\",\"src\":\"0.png\"}]}";

static const char *body_of(const sim *self, bt_media media, const char *path) {
    if (self->built && bt_json_get(self->built_files, path))
        return bt_json_text(self->built_files, path);
    if (media == BT_MEDIA_PROJECT) return self->project.at;
    if (media == BT_MEDIA_TEXT) return bt_ends_with(path, ".csv") ? self->table.at : self->story.at;
    if (bt_starts_with(path, "v/")) return strchr(path, '.')[-1] % 3 ? "" : NULL;
    if (media > BT_MEDIA_PREFAB) return "";
    if (bt_equal(path, "scenes/haven.json")) return haven;
    unsigned number = (unsigned)(strchr(path, '.')[-1] - '0');
    if (media == BT_MEDIA_PREFAB) return self->prefabs[number].at;
    return number < SIM_SCENES ? self->scenes[number].at : NULL;
}

glue_answer sim_serve(glue *server, bt_media media, const char *path) {
    static const double delays[] = {150, 700, 3000, 9990, 12000, INFINITY};
    sim *self = (sim *)server;
    const char *body = body_of(self, media, path);
    glue_answer answer = {.delay = sim_draw(self, 40), .body = body};
    if (sim_chance(self, self->faults.slow))
        answer.delay = delays[sim_draw(self, BT_COUNT(delays))];
    if (!body) return (glue_answer){answer.delay, BT_OUTCOME_STATUS, 404, NULL, 0};
    answer.size = strlen(body);
    answer.number =
        media == BT_MEDIA_IMAGE || media == BT_MEDIA_AUDIO || media == BT_MEDIA_VIDEO ? 1000 : 0;
    if (self->outage) return sim_spoil(self, answer);
    if (!sim_chance(self, self->faults.failing)) return answer;

    answer.outcome = (bt_outcome)sim_draw(self, BT_OUTCOME_UNREADABLE + 1);
    if (answer.outcome == BT_OUTCOME_STATUS) answer.number = sim_chance(self, 50) ? 404 : 503;
    answer.size /= 2;
    return answer;
}
