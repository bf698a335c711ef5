#include "check/first_frame.h"

#include "check/code.h"
#include "check/definitions.h"
#include "load/bundle.h"

typedef struct {
    bt_media media;
    const bt_file *file;
    const char *url;
    uint32_t parent;
} need;

typedef BT_ARRAY(need) needs;

static void add(needs *all, need wanted) {
    BT_EACH (i, *all)
        if (all->at[i].file == wanted.file) return;
    BT_PUSH(*all, wanted);
}

/* The loader's own walk says what the first scene holds. */
static void add_first_scene(bt_survey *survey, needs *all) {
    const bt_json *project = survey->project->json,
                  *splash = bt_json_first(bt_json_get(project, "splash"));
    const char *name = splash ? splash->valuestring : bt_json_text(project, "start");
    bt_bundle bundle;
    bt_bundle_open(survey->core, &bundle, bt_resource_named(survey->core, BT_MEDIA_SCENE, name),
                   BT_WHOLE);
    BT_EACH (i, bundle.members) {
        const bt_resource *member = bundle.members.at[i];
        const bt_file *file = bt_table_get(&survey->folder->by_path, member->path);
        if (member->media == BT_MEDIA_FONT &&
            bt_font_audience(survey, member->json) != BT_ALL_PLAYERS)
            continue;
        if (file) add(all, (need){.media = member->media, .file = file});
    }
    bt_bundle_close(survey->core, &bundle);
}

static void add_imports(const bt_survey *survey, needs *all, uint32_t parent) {
    const bt_file *file = all->at[parent].file;
    bt_media media = all->at[parent].media == BT_MEDIA_SCRIPT ? BT_MEDIA_SCRIPT : BT_MEDIA_IMAGE;
    const bt_imports *imports = bt_code_imports(survey, file);
    for (uint32_t i = 0; imports && i < imports->count; i++)
        add(all, (need){media, imports->at[i].file, imports->at[i].url, parent});
}

void bt_first_frame_put(bt_survey *survey, bt_wire *wire) {
    needs all = {0};
    if (survey->project) add_first_scene(survey, &all);
    bt_put(wire, "[");
    BT_EACH (i, all) {
        add_imports(survey, &all, i);
        const need *it = &all.at[i];
        bt_put(wire, "{siss", "media", it->media, "path", it->file->path);
        if (it->media <= BT_MEDIA_PREFAB) bt_put(wire, "ss", "text", it->file->text);
        if (it->url) bt_put(wire, "sssi", "url", it->url, "parent", (int)it->parent);
        bt_put(wire, "}");
    }
    bt_put(wire, "]");
    BT_FREE(all);
}
