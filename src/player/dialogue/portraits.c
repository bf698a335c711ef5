#include "player/dialogue/portraits.h"

#include "load/definition.h"
#include "load/late.h"
#include "object/property.h"
#include "player/dialogue/state.h"
#include "player/direction/cast.h"
#include "player/direction/subject.h"
#include "scene/preload.h"

/* NULL unless the action is about one who has a portrait. */
static const bt_json *sitter_of(const bt_act *act) {
    const bt_json *character =
        bt_character_named(act->core, bt_bound_of_type(&act->arguments, BT_TAKES_SPRITE));
    return bt_json_get(character, "side") ? character : NULL;
}

/* A portrait looks as its sprite does, and a new sprite begins at its first words. */
static bt_json *look_after(const bt_act *act, const bt_json *character) {
    const bt_object *sprite = bt_act_subject_if_any(act, character->string);
    const bt_json *present = bt_json_get(bt_dialogue_of(act->core)->portraits, character->string);
    if (bt_json_get(character, "looks") && sprite)
        present = bt_object_value(sprite, BT_KEY_LOOK);
    else if (!sprite && !act->of_tags && bt_json_get(character, "image"))
        present = NULL;
    return bt_portrait_look(character, present, act->arguments.look);
}

void bt_portrait_needs(const bt_act *act, bt_resource *needs) {
    assert(bt_late_is_here(act->core, BT_RARE));
    const bt_json *character = sitter_of(act);
    if (!character) return;
    bt_json *look = look_after(act, character), *layers = bt_portrait_layers(character, look);
    BT_JSON_EACH (path, layers)
        BT_PUSH(needs->needs,
                (bt_need){bt_resource_at(act->core, BT_MEDIA_IMAGE, path->valuestring), 0});
    cJSON_Delete(layers);
    cJSON_Delete(look);
}

static void change_in_view(bt_core *core, const bt_json *character, const bt_json *look) {
    bt_director *d = core->director;
    const bt_page *page = d->phase == BT_READING ? bt_book_page(&d->book, d->book.current) : NULL;
    bt_json *cast = page ? page->framing.cast : NULL;
    if (!cast || bt_character_speaking(core, page->speaker) != character) return;
    if (bt_json_equal(look, bt_json_get(cast, "look"))) return;
    bt_json *layers = bt_portrait_layers(character, bt_json_set(cast, "look", bt_json_copy(look)));
    bt_emit_portrait(core, layers);
    bt_history_revise(d, d->book.current);
    cJSON_Delete(layers);
}

void bt_portrait_follow(const bt_act *act) {
    assert(bt_late_is_here(act->core, BT_RARE));
    const bt_json *character = sitter_of(act);
    if (!character) return;
    bt_dialogue *dialogue = bt_dialogue_of(act->core);
    bt_json *look = look_after(act, character);
    if (!dialogue->portraits) dialogue->portraits = cJSON_CreateObject();
    change_in_view(act->core, character, bt_json_set(dialogue->portraits, character->string, look));
}

void bt_portrait_prefetch(bt_core *core, const bt_forecast *forecast, const bt_binding *show) {
    assert(bt_late_is_here(core, BT_RARE));
    const bt_json *character = bt_character_named(core, bt_bound_of_type(show, BT_TAKES_SPRITE));
    if (!bt_json_get(character, "side")) return;
    const bt_json *present = bt_json_get(forecast->looks, character->string);
    if (!present) present = bt_json_get(bt_dialogue_of(core)->portraits, character->string);
    bt_json *look = bt_portrait_look(character, present, show->look);
    bt_json *layers = bt_portrait_layers(character, look);
    BT_JSON_EACH (path, layers)
        bt_guess(core, bt_resource_at(core, BT_MEDIA_IMAGE, path->valuestring));
    cJSON_Delete(layers);
    cJSON_Delete(look);
}

bt_json *bt_portrait_of_page(const bt_core *core, const bt_json *character, const bt_page *page) {
    assert(bt_late_is_here(core, BT_RARE));
    (void)core;
    return bt_portrait_layers(character, bt_json_get(page->framing.cast, "look"));
}

static bool has_portraits(const bt_core *core) {
    BT_JSON_EACH (character, bt_project_key(core, "characters"))
        if (bt_json_get(character, "side")) return true;
    return false;
}

/* Its `src` is there only to be loaded. */
bt_json *bt_portraits_save(const bt_core *core) {
    assert(bt_late_is_here(core, BT_RARE));
    const bt_json *looks = bt_dialogue_of(core)->portraits;
    if (!has_portraits(core)) return NULL;
    bt_json *saved = cJSON_CreateObject(), *paths = bt_json_set(saved, "src", cJSON_CreateArray());
    bt_json_set(saved, "looks", bt_json_copy(looks));
    BT_JSON_EACH (look, looks) {
        bt_json *layers = bt_portrait_layers(bt_character_named(core, look->string), look);
        while (layers->child) cJSON_AddItemToArray(paths, cJSON_DetachItemFromArray(layers, 0));
        cJSON_Delete(layers);
    }
    return saved;
}
