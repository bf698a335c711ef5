#include "check/speakers.h"

#include "check/code.h"
#include "check/story_notes.h"
#include "yarn/compiler/lexer.h"
#include "yarn/text/speaker.h"

#include <string.h>

/* A speaker with more lines than this is meant, and so is a name with fewer words. */
enum { FEW_LINES = 2, WORDS_OF_A_SENTENCE = 7 };

typedef struct {
    uint32_t lines;
    bool is_cast;
} speaker;

typedef struct {
    bt_survey *survey;
    bt_table speakers;
    bt_names cast, regulars;
} roll;

/* What is typed for a colon, and ends no name. */
static const char *const false_colons[] = {BT_WIDE_COLON, "\uFE55", "\uFE30", "\u2236", ";", NULL};

static const char *false_colon_at(const char *at) {
    for (const char *const *colon = false_colons; *colon; colon++)
        if (**colon == *at && bt_starts_with(at, *colon)) return *colon;
    return NULL;
}

static bool is_small_letter(const char *at) {
    uint8_t lead = (uint8_t)at[0], next = lead ? (uint8_t)at[1] : 0;
    bool latin = (lead >= 'a' && lead <= 'z') || (lead == 0xC3 && next >= 0x9F);
    bool greek = (lead == 0xCE && next >= 0xAC) || (lead == 0xCF && next <= 0x8E);
    bool cyrillic = (lead == 0xD0 && next >= 0xB0) || (lead == 0xD1 && next <= 0x9F);
    return latin || greek || cyrillic;
}

/* Those in parentheses are a direction, as in "Mira (not looking up from her book)". */
static uint32_t words_in(const char *name) {
    uint32_t count = 0;
    for (; *name && *name != '('; name = bt_skip_blanks(name + strcspn(name, " ("))) count++;
    return count;
}

/* Whether the first colon of a line is the eyes of a face, such as :) or :-D. */
static bool begins_face(const char *text) {
    const char *colon = strchr(text, ':');
    if (!colon || colon == text || !strchr(" .!?", colon[-1])) return false;
    const char *mouth = colon + 1 + strspn(colon + 1, "-'^");
    size_t size = strspn(mouth, ")(DPpOo3|*");
    return size && size <= 3 && (!mouth[size] || mouth[size] == ' ');
}

/* Whether the words before a colon read as the start of a sentence, and not as a name. */
static bool is_sentence(const char *name, const char *words) {
    uint32_t count = words_in(name);
    return count >= WORDS_OF_A_SENTENCE || (count >= 3 && is_small_letter(words)) ||
           strstr(name, "\u3002");
}

void bt_speakers_note(bt_survey *survey, const bt_statement *statement, const bt_line *line) {
    bt_utterance said = {.statement = statement};
    const char *text = line->text.at;
    if (line->speaker) {
        said.name = bt_survey_keep(survey, line->speaker);
        said.is_face = begins_face(statement->text);
        said.is_sentence = is_sentence(said.name, text);
    } else {
        const char *at = text;
        while (*at && !(said.false_colon = false_colon_at(at))) at++;
        /* "Mira; she was the one" is a sentence. */
        if (!*at || (*at == ';' && is_small_letter(bt_skip_blanks(at + 1)))) return;
        while (at > text && at[-1] == ' ') at--;
        said.name = bt_arena_copy(&survey->arena, text, (size_t)(at - text));
    }
    /* A name that is given by markup, or worked out in play, is meant. */
    if (!strstr(said.name, BT_UNKNOWN_VALUE) && !strstr(statement->text, "[character") &&
        !strstr(statement->text, "[nomarkup"))
        BT_PUSH(survey->story->utterances, said);
}

static speaker *speaker_named(roll *self, const char *name) {
    speaker *found = bt_table_get(&self->speakers, name);
    if (found) return found;
    found = bt_arena_alloc(&self->survey->arena, sizeof *found);
    found->is_cast = bt_names_folded(&self->cast, name);
    bt_table_set(&self->speakers, name, found);
    return found;
}

static void call_roll(roll *self) {
    const bt_survey *survey = self->survey;
    BT_JSON_EACH (character, bt_json_get(survey->project->json, "characters")) {
        const char *name = bt_json_text(character, "name");
        if (name) bt_names_add(&self->cast, name);
        bt_names_add(&self->cast, character->string);
    }
    BT_EACH (i, survey->story->utterances) {
        const bt_utterance *said = &survey->story->utterances.at[i];
        if (!said->false_colon && ++speaker_named(self, said->name)->lines == FEW_LINES + 1)
            bt_names_add(&self->regulars, said->name);
    }
}

/* The place of the first of a text in a line, or else of the line. */
static bt_spot spot_of(const bt_statement *statement, const char *text) {
    bt_origin origin = statement->origin;
    if (strstr(origin.at, text)) origin.at = strstr(origin.at, text);
    return bt_origin_spot(&origin);
}

/* The character in a name such as `"Mira"` or `Mira says`, or NULL. */
static const char *character_within(roll *self, const char *name) {
    size_t length = strlen(name);
    bool is_quoted = length > 2 && *name == '"' && name[length - 1] == '"';
    if (!is_quoted && !bt_ends_with(name, " says")) return NULL;
    char *bare = bt_copy_span(name + is_quoted, length - (is_quoted ? 2 : strlen(" says")));
    const char *found = bt_names_folded(&self->cast, bare);
    free(bare);
    return found;
}

static void check_stranger(roll *self, const bt_utterance *said, uint32_t lines) {
    const char *meant = lines > FEW_LINES ? NULL : bt_names_mistyped(&self->cast, said->name);
    if (!meant) meant = character_within(self, said->name);
    if (!meant && lines == 1) meant = bt_names_mistyped(&self->regulars, said->name);
    if (said->is_face || (said->is_sentence && lines == 1)) {
        bt_spot spot = spot_of(said->statement, ":");
        bt_note(self->survey, BT_WARNING, &spot,
                "this colon makes '%s' the name of a speaker; write \\: to show it", said->name);
    } else if (meant) {
        bt_spot spot = spot_of(said->statement, said->name);
        bt_note(self->survey, BT_WARNING, &spot,
                "no character '%s'; did you mean '%s'? If not, add this one to 'characters'",
                said->name, meant);
    }
}

static void check_utterance(roll *self, const bt_utterance *said) {
    const speaker *who = speaker_named(self, said->name);
    if (!said->false_colon) {
        if (!who->is_cast && !bt_code_quotes(self->survey, said->name))
            check_stranger(self, said, who->lines);
    } else if (who->is_cast || who->lines) {
        bt_spot spot = spot_of(said->statement, said->false_colon);
        bt_note(self->survey, BT_WARNING, &spot,
                "'%s' ends no speaker's name, so '%s' is shown as a word of the line; write '%s: '",
                said->false_colon, said->name, said->name);
    }
}

void bt_speakers_check(bt_survey *survey) {
    roll self = {.survey = survey};
    call_roll(&self);
    BT_EACH (i, survey->story->utterances) check_utterance(&self, &survey->story->utterances.at[i]);
    bt_table_free(&self.speakers);
    bt_names_free(&self.cast);
    bt_names_free(&self.regulars);
}
