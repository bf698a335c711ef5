#include "renpy/cast.h"

#include "renpy/images.h"
#include "renpy/looks.h"
#include "renpy/tables.h"
#include "renpy/values.h"

#include <string.h>

enum { MOST_KINDS = 8 };

bool rpy_is_character(const rpy_expr *expr) {
    return bt_is_among(rpy_callee(expr), "Character DynamicCharacter NVLCharacter ADVCharacter") ||
           rpy_is_name(expr, "nvl_narrator");
}

void rpy_add_speaker(rpy_game *game, const char *name, const rpy_expr *call, const rpy_line *line) {
    if (bt_starts_with(name, "character.")) name += strlen("character.");
    rpy_speaker *speaker = bt_table_get(&game->speakers.by_name, name);
    /* A name that holds a value is right all along, and so outranks one that stood in for it. */
    const char *own = rpy_fixed_text(game, rpy_argument(call, 0, "name"));
    if (speaker && own && strchr(own, '[')) speaker->call = call;
    if (speaker) return;
    RPY_ENTER(game, game->speakers, name, speaker);
    speaker->name = speaker->id = bt_arena_text(&game->arena, name);
    speaker->call = call;
    speaker->line = line;
}

static const rpy_speaker *kind_of(const rpy_game *game, const rpy_speaker *speaker) {
    const rpy_expr *kind = rpy_argument(speaker->call, 1, "kind");
    return kind && kind->kind == RPY_NAME ? bt_table_get(&game->speakers.by_name, kind->text)
                                          : NULL;
}

const rpy_expr *rpy_trait(const rpy_game *game, const rpy_speaker *speaker, const char *keyword) {
    for (int i = 0; speaker && i < MOST_KINDS; i++, speaker = kind_of(game, speaker)) {
        const rpy_expr *given =
            rpy_argument(speaker->call, bt_equal(keyword, "name") ? 0 : -1, keyword);
        if (given) return given;
    }
    return NULL;
}

bool rpy_speaks_nvl(const rpy_game *game, const rpy_speaker *speaker) {
    for (int i = 0; speaker && i < MOST_KINDS; i++, speaker = kind_of(game, speaker)) {
        const rpy_expr *kind = rpy_argument(speaker->call, 1, "kind");
        if (rpy_is_name(kind, "nvl") || rpy_is_name(kind, "nvl_narrator") ||
            rpy_is_name(speaker->call, "nvl_narrator") ||
            bt_equal(rpy_callee(speaker->call), "NVLCharacter"))
            return true;
    }
    return false;
}

bool rpy_has_name(const rpy_game *game, const rpy_speaker *speaker) {
    const char *name = speaker ? rpy_fixed_text(game, rpy_trait(game, speaker, "name")) : NULL;
    return name && name[strspn(name, " ")];
}

rpy_variable *rpy_alias_of(rpy_game *game, rpy_speaker *speaker) {
    if (!speaker->alias)
        speaker->alias = rpy_variable_named(game, rpy_print(game, "%s name", speaker->name));
    rpy_give_type(game, speaker->alias, RPY_TEXT);
    return speaker->alias;
}

static const char *name_of(rpy_game *game, const rpy_speaker *speaker, const char **fault) {
    if (speaker->alias) return rpy_print(game, "{%s}", speaker->alias->name);
    const char *name = rpy_fixed_text(game, rpy_trait(game, speaker, "name"));
    if (rpy_is_name(rpy_trait(game, speaker, "dynamic"), "True") ||
        bt_equal(rpy_callee(speaker->call), "DynamicCharacter"))
        name = rpy_print(game, "[%s]", name);
    const char *words = rpy_labelling(game, name, fault);
    if (!strpbrk(name, "[") || !strpbrk(words, "(+*/\"")) return words;
    *fault = "a name holds plain variables alone";
    return speaker->name;
}

const char *rpy_speaker_fault(rpy_game *game, const rpy_speaker *speaker) {
    const char *fault = speaker->tag && speaker->tag->has_lost_sides
                            ? "its side images do not follow its looks"
                            : NULL;
    if (rpy_has_name(game, speaker)) name_of(game, speaker, &fault);
    rpy_words lost = {0};
    RPY_EACH_ITEM (item, speaker->call)
        if (item->keyword &&
            !bt_is_among(item->keyword, "name kind color who_color image dynamic voice_tag ctc "
                                        "ctc_position ctc_pause " RPY_WORDING))
            RPY_PUSH(&game->draft.arena, lost, item->keyword);
    if (!lost.count) return fault;
    return rpy_print(game, "a theme may style a character, who has none of these: %s",
                     rpy_spaced(&game->draft.arena, &lost));
}

void rpy_tie_speakers(rpy_game *game) {
    BT_EACH (i, game->speakers.all) {
        rpy_speaker *speaker = game->speakers.all.at[i];
        const char *image = rpy_fixed_text(game, rpy_trait(game, speaker, "image"));
        if (!image) continue;
        speaker->tag = rpy_tag_named(game, image);
        if (!speaker->tag->speaker && rpy_has_name(game, speaker)) speaker->tag->speaker = speaker;
    }
}

static const char *id_for(rpy_game *game, const char *name) {
    bool is_taken =
        bt_is_among(rpy_lower(&game->draft.arena, name), "background camera text nothing");
    const char *plain = rpy_replace(&game->draft.arena, name, " .:#{}[]<>\"\\/,=", '_');
    return rpy_unique(&game->arena, &game->ids,
                      rpy_print(game, "%s%s", plain, is_taken || !*plain ? "_" : ""));
}

void rpy_cast(rpy_game *game) {
    BT_EACH (i, game->tags.all) {
        rpy_tag *tag = game->tags.all.at[i];
        if (!tag->speaker && tag->is_sprite)
            tag->speaker = bt_table_get(&game->speakers.by_name, tag->name);
        if (tag->speaker && tag->speaker->tag && tag->speaker->tag != tag) tag->speaker = NULL;
        if (!tag->is_sprite && !tag->speaker) continue;
        tag->id = id_for(game, tag->name);
        if (tag->speaker) tag->speaker->id = tag->id, tag->speaker->is_cast = true;
        rpy_dress(game, tag);
    }
    BT_EACH (i, game->speakers.all) {
        rpy_speaker *speaker = game->speakers.all.at[i];
        if (!speaker->is_cast) speaker->id = id_for(game, speaker->name);
    }
}

static void put_speaker(rpy_game *game, const rpy_speaker *speaker, bt_json *character) {
    if (!rpy_has_name(game, speaker)) return;
    bt_json_set(character, "name",
                cJSON_CreateString(name_of(game, speaker, &(const char *){NULL})));
    const rpy_expr *given = rpy_trait(game, speaker, "who_color");
    const char *color = rpy_fixed_color(game, given ? given : rpy_trait(game, speaker, "color"));
    if (color) rpy_set_text(character, "color", color);
}

/* Those who are both shown and heard come first, as a speaker is the first whose id or name fits.
 * Those who are only shown come last. */
bt_json *rpy_characters(rpy_game *game) {
    bt_json *cast = cJSON_CreateObject();
    for (int are_silent = 0; are_silent < 2; are_silent++) {
        BT_EACH (i, game->tags.all) {
            rpy_tag *tag = game->tags.all.at[i];
            if (!tag->id || (tag->speaker == NULL) != are_silent) continue;
            bt_json *character = cJSON_AddObjectToObject(cast, tag->id);
            if (tag->speaker) put_speaker(game, tag->speaker, character);
            rpy_put_looks(game, tag, character);
        }
        for (uint32_t i = 0; !are_silent && i < game->speakers.all.count; i++) {
            const rpy_speaker *speaker = game->speakers.all.at[i];
            if (!speaker->is_cast && rpy_has_name(game, speaker))
                put_speaker(game, speaker, cJSON_AddObjectToObject(cast, speaker->id));
        }
    }
    return cast;
}
