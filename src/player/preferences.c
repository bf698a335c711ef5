#include "player/preferences.h"

#include "load/definition.h"
#include "player/dialogue.h"
#include "sound/mixer.h"

const char *bt_source_locale(const bt_core *core) {
    const char *locale = cJSON_GetStringValue(bt_project_key(core, "locale"));
    return locale ? locale : "en";
}

static bool check_locale(const bt_core *core, const char *locale, bt_error *error) {
    const char *source = bt_source_locale(core);
    const bt_json *others = bt_project_key(core, "locales");
    if (!locale || bt_equal(locale, source) || bt_json_get(others, locale)) return true;
    bt_fail(error, BT_INVALID, "preferences: locale: use one of %s", source);
    BT_JSON_EACH (other, others)
        if (!bt_equal(other->string, source))
            bt_fail(error, BT_INVALID, "%s, %s", error->message, other->string);
    return false;
}

static void set_levels(bt_core *core, const bt_json *levels) {
    BT_JSON_EACH (level, levels) {
        bt_json_set(bt_json_get(core->player->preferences, "volume"), level->string,
                    bt_json_copy(level));
        bt_channel *channel = bt_channel_named(core, level->string);
        channel->level = level->valuedouble;
        bt_channel_changed(core, channel);
    }
}

/* A `volume` changes the channels that it names, and leaves the others. */
static bool set(bt_core *core, const char *name, const bt_json *value, bt_error *error) {
    bt_json *change = cJSON_CreateObject();
    bt_json_set(change, name, value ? bt_json_copy(value) : cJSON_CreateNull());
    bool fits = bt_check_argument("preferences", change, BT_IS_PREFERENCES, error) &&
                check_locale(core, bt_json_text(change, "locale"), error);
    cJSON_Delete(change);
    if (fits && bt_equal(name, "volume"))
        set_levels(core, value);
    else if (fits)
        bt_json_set(core->player->preferences, name, bt_json_copy(value));
    return fits;
}

static void remember(bt_player *player, const char *name) {
    bt_json_set(player->chosen, name, bt_json_copy(bt_json_get(player->preferences, name)));
}

static void set_all(bt_core *core, const bt_json *values, bool chosen) {
    bt_error ignored = {0};
    BT_JSON_EACH (value, cJSON_IsObject(values) ? values : NULL)
        if (set(core, value->string, value, &ignored) && chosen)
            remember(core->player, value->string);
    bt_error_clear(&ignored);
    bt_emit_preferences(core, core->player->preferences, NULL);
}

static bt_json *defaults(const char *locale, bool instant) {
    static const char *const channels[] = {"music", "sound", "voice"};
    bt_json *values = cJSON_CreateObject();
    bt_json_set(values, "textSpeed", cJSON_CreateNumber(instant ? 0 : BT_DEFAULT_TEXT_SPEED));
    bt_json_set(values, "autoDelay", cJSON_CreateNumber(BT_DEFAULT_AUTO_DELAY));
    bt_json_set(values, "skipUnseen", cJSON_CreateFalse());
    bt_json_set(values, "textSize", cJSON_CreateNumber(1));
    bt_json_set(values, "boxOpacity", cJSON_CreateNumber(1));
    bt_json_set(values, "plainFont", cJSON_CreateFalse());
    bt_json_set(values, "speak", cJSON_CreateFalse());
    bt_json_set(values, "locale", cJSON_CreateString(locale));
    bt_json *levels = bt_json_set(values, "volume", cJSON_CreateObject());
    for (size_t i = 0; i < BT_COUNT(channels); i++)
        bt_json_set(levels, channels[i], cJSON_CreateNumber(1));
    return values;
}

void bt_preferences_reset(bt_core *core, const bt_json *languages, bool instant) {
    bt_player *player = core->player;
    cJSON_Delete(player->preferences);
    cJSON_Delete(player->chosen);
    player->preferences = defaults(bt_language_best(core, languages), instant);
    player->chosen = cJSON_CreateObject();
    set_all(core, bt_project_key(core, "preferences"), false);
}

void bt_preferences_recall(bt_core *core, const bt_json *stored) {
    set_all(core, stored, true);
}

void bt_preferences_merge(bt_core *core, const bt_json *stored) {
    bt_preferences_recall(core, stored);
    bt_language_follow(core, false);
    bt_dialogue_wake(core);
}

bool bt_preference_choose(bt_core *core, const char *name, const bt_json *value, bt_error *error) {
    if (!set(core, name, value, error)) return false;
    remember(core->player, name);
    bt_emit_preferences(core, core->player->preferences, core->player->chosen);
    if (bt_equal(name, "locale")) bt_language_follow(core, true);
    bt_dialogue_wake(core);
    return true;
}
