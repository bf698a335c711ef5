#include "player/lasting/gallery.h"

#include "file/path.h"
#include "load/definition.h"
#include "player/dialogue/seen.h"
#include "player/dialogue/state.h"
#include "player/lasting/achievements.h"
#include "sound/mixer.h"

static const char *words_of(const bt_core *core, const bt_json *entry, const char *key) {
    const char *words = bt_json_text(entry, key);
    return words ? bt_translated(core, "text:", words) : "";
}

static void put_picture(bt_core *core, bt_wire *wire, const bt_json *path) {
    char *clean = bt_path_clean(path->valuestring);
    bt_put_text(wire, bt_seen_has_file(core, clean) ? clean : NULL);
    free(clean);
}

static bool was_heard(const bt_core *core, const bt_json *source) {
    BT_JSON_EACH (path, source)
        if (bt_seen_has_file(core, path->valuestring)) return true;
    return cJSON_IsString(source) && bt_seen_has_file(core, source->valuestring);
}

static void put_track(bt_core *core, bt_wire *wire, const bt_json *track) {
    const bt_json *source = bt_json_get(track, "src");
    if (was_heard(core, source))
        bt_put(wire, "{ssss}", "title", words_of(core, track, "title"), "path",
               bt_resource_of(core, BT_MEDIA_AUDIO, source)->path);
    else
        bt_put_json(wire, NULL);
}

static void put_achievement(bt_core *core, bt_wire *wire, const bt_json *achievement) {
    if (bt_achievement_is_earned(core, achievement))
        bt_put(wire, "{ssss}", "title", words_of(core, achievement, "title"), "text",
               words_of(core, achievement, "text"));
    else
        bt_put_json(wire, NULL);
}

typedef void entry_writer(bt_core *core, bt_wire *wire, const bt_json *entry);

static void put_page(bt_core *core, bt_wire *wire, const char *key, entry_writer *put) {
    bt_put(wire, "s[", key);
    BT_JSON_EACH (entry, bt_json_get(bt_project_key(core, "gallery"), key)) put(core, wire, entry);
    bt_put(wire, "]");
}

static void put_channels(const bt_core *core, bt_wire *wire) {
    bt_put(wire, "s[", "channels");
    BT_EACH_INSIDE (const bt_channel, channel, core->mixer->channels)
        bt_put_text(wire, channel->name);
    bt_put(wire, "]");
}

static void write_list(bt_wire *wire, void *request) {
    bt_put_json(wire, ((bt_errand *)request)->state);
}

bool bt_gallery_list(bt_core *core, bt_errand *self) {
    assert(bt_late_is_here(core, BT_LASTING));
    bt_wire wire = {0};
    bt_put(&wire, "{");
    put_page(core, &wire, "pictures", put_picture);
    put_page(core, &wire, "music", put_track);
    put_page(core, &wire, "achievements", put_achievement);
    put_channels(core, &wire);
    bt_put(&wire, "}");
    self->state = bt_wire_to_json(&wire);
    return bt_resolve(core, self, write_list);
}
