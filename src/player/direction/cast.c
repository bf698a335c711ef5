#include "player/direction/cast.h"

#include "base/suggest.h"
#include "load/definition.h"

#include <string.h>

const bt_json *bt_character_named(const bt_core *core, const char *id) {
    const bt_json *cast = id ? bt_project_key(core, "characters") : NULL;
    if (cast && bt_json_get(cast, id)) return bt_json_get(cast, id);
    BT_JSON_EACH (character, cast)
        if (bt_equal_folded(character->string, id)) return character;
    return NULL;
}

const bt_json *bt_character_speaking(const bt_core *core, const char *speaker) {
    BT_JSON_EACH (character, speaker ? bt_project_key(core, "characters") : NULL) {
        const char *name = bt_json_text(character, "name");
        if (bt_equal_folded(speaker, character->string) || (name && bt_equal_folded(speaker, name)))
            return character;
    }
    return NULL;
}

static const bt_json *group_with(const bt_json *character, const char *word) {
    BT_JSON_EACH (group, *word ? bt_json_get(character, "looks") : NULL)
        BT_JSON_EACH (known, group)
            if (bt_equal(known->valuestring, word)) return group;
    return NULL;
}

const bt_json *bt_look_group(const bt_json *character, const char *word) {
    const bt_json *group = group_with(character, word);
    return !group && *word == '-' ? group_with(character, word + 1) : group;
}

static void refuse_word(const bt_json *character, const char *word, bt_error *error) {
    bt_suggestion suggestion = {.wrong = word + (*word == '-')};
    BT_JSON_EACH (group, bt_json_get(character, "looks"))
        BT_JSON_EACH (known, group)
            if (*known->valuestring) bt_suggest(&suggestion, known->valuestring);
    bt_fail(error, BT_INVALID, "'%s' has no look '%s'", character->string, suggestion.wrong);
    bt_error_mend(error, &suggestion, "add it to a group of the character's 'looks'");
}

static void set_word(bt_json *look, const bt_json *group, const char *word) {
    const char *first = group->child ? group->child->valuestring : "";
    bt_json_set(look, group->string, cJSON_CreateString(word ? word : first));
}

bt_json *bt_look_after(const bt_json *character, const bt_json *present, const char *const *words,
                       bt_error *error) {
    bt_json *look = cJSON_CreateObject();
    BT_JSON_EACH (group, bt_json_get(character, "looks")) {
        /* A save may be from before a word was taken away. */
        const char *kept = bt_json_text(present, group->string);
        set_word(look, group, kept && (!*kept || group_with(character, kept)) ? kept : NULL);
    }
    for (; *words; words++) {
        const bt_json *group = bt_look_group(character, *words);
        if (group) set_word(look, group, group_with(character, *words) ? *words : NULL);
        if (group || !**words) continue;
        refuse_word(character, *words, error);
        cJSON_Delete(look);
        return NULL;
    }
    return look;
}

const bt_json *bt_pattern_first(const bt_json *character, const char *key) {
    const bt_json *patterns = bt_json_get(character, key);
    return cJSON_IsArray(patterns) ? patterns->child : patterns;
}

const bt_json *bt_pattern_next(const bt_json *pattern) {
    return pattern->string ? NULL : pattern->next; /* a lone one is a member, and no item */
}

/* The member of `look` whose name stands in braces at the start of `text`, or NULL. */
static const bt_json *word_at(const char *text, const bt_json *look) {
    BT_JSON_EACH (word, *text == '{' ? look : NULL)
        if (bt_starts_with(text + 1, word->string) && text[1 + strlen(word->string)] == '}')
            return word;
    return NULL;
}

char *bt_pattern_fill(const char *pattern, const bt_json *look) {
    bt_text path = {0};
    while (*pattern) {
        const bt_json *word = word_at(pattern, look);
        if (!word) {
            bt_text_add_char(&path, *pattern++);
        } else if (*word->valuestring) {
            bt_text_format(&path, "%s", word->valuestring);
            pattern += strlen(word->string) + 2;
        } else {
            BT_FREE(path);
            break;
        }
    }
    return path.at;
}

bool bt_look_is_path(const char *word) {
    return strchr(word, '.') || strchr(word, '/');
}

bt_json *bt_look_of_one(const char *word) {
    bt_json *look = cJSON_CreateObject();
    bt_json_set(look, "", cJSON_CreateString(word));
    return look;
}

bt_json *bt_portrait_look(const bt_json *character, const bt_json *present,
                          const char *const *words) {
    static const char *const none[] = {NULL};
    if (!bt_json_get(character, "looks")) {
        bool is_word = *words && **words && !bt_look_is_path(*words);
        const char *word = is_word ? *words : bt_json_text(present, "");
        return bt_look_of_one(word ? word : "");
    }
    bt_error ignored = {0};
    bt_json *look = bt_look_after(character, present, words, &ignored);
    if (!look) look = bt_look_after(character, present, none, &ignored);
    bt_error_clear(&ignored);
    return look;
}

bt_json *bt_portrait_layers(const bt_json *character, const bt_json *look) {
    bt_json *layers = cJSON_CreateArray();
    bt_json *sound = look ? bt_portrait_look(character, look, (const char *[]){NULL}) : NULL;
    for (const bt_json *at = bt_pattern_first(character, "side"); sound && at;
         at = bt_pattern_next(at)) {
        char *path = bt_pattern_fill(at->valuestring, sound);
        if (path) cJSON_AddItemToArray(layers, cJSON_CreateString(path));
        free(path);
    }
    cJSON_Delete(sound);
    return layers;
}

char *bt_name_variable(const char *at) {
    if (*at != '{') return NULL;
    const char *start = at + 1 + strspn(at + 1, " "), *end = start + strcspn(start, " {}");
    bool is_one = *start == '$' && end[strspn(end, " ")] == '}';
    return is_one ? bt_copy_span(start, (size_t)(end - start)) : NULL;
}

static void add_argument(bt_action *action, const char *text) {
    BT_PUSH(action->arguments, (bt_argument){.text = bt_copy(text)});
}

bt_action bt_look_of_tags(const bt_core *core, const char *speaker, const char *tags) {
    const bt_json *character = bt_character_speaking(core, speaker);
    if (!character) return (bt_action){0};
    bt_action show = {.name = bt_copy("Show"), .of_tags = true};
    add_argument(&show, character->string);
    for (; *tags; tags += strcspn(tags, " ") + 1) {
        char *tag = bt_copy_span(tags, strcspn(tags, " "));
        if (bt_look_group(character, tag)) add_argument(&show, tag);
        free(tag);
    }
    if (show.arguments.count > 1 || bt_json_get(character, "side")) return show;
    bt_action_free(&show);
    return (bt_action){0};
}
