#include "renpy/say.h"

#include "renpy/cast.h"
#include "renpy/files.h"
#include "renpy/images.h"
#include "renpy/looks.h"
#include "renpy/md5.h"
#include "renpy/sound.h"
#include "renpy/sprites.h"
#include "renpy/tables.h"
#include "renpy/transitions.h"
#include "renpy/values.h"

#include <string.h>

typedef struct {
    rpy_line *line;
    const char *who;     /* as it is written: a name, or a string in its quotes; or NULL */
    const char *literal; /* that string */
    rpy_words attributes, passing; /* the second follow an @ */
    rpy_words texts;
    const char *rest, *id; /* what follows the text, as it is written; and its `id` clause */
    const rpy_expr *with, *arguments;
    bool goes_on;
    const char *fault;
} statement;

/* Whether a line's arguments say only that it waits for no click. */
static bool is_unheeded(const rpy_expr *arguments) {
    return arguments && rpy_is_name(rpy_argument(arguments, -1, "interact"), "False") &&
           !arguments->items->next;
}

/* Whether they only style its words. */
static bool is_wording(const rpy_expr *arguments) {
    if (!arguments) return false;
    RPY_EACH_ITEM (item, arguments)
        if (!bt_is_among(item->keyword, RPY_WORDING)) return false;
    return true;
}

static void read_ending(rpy_scan *scan, statement *self) {
    self->rest = rpy_is_done(scan) ? NULL : scan->at;
    while (!rpy_is_done(scan)) {
        if (rpy_keyword(scan, "nointeract") ||
            is_unheeded(rpy_arguments(&(rpy_scan){scan->arena, scan->at}))) {
            rpy_arguments(scan);
            self->goes_on = true;
        } else if (is_wording(rpy_arguments(&(rpy_scan){scan->arena, scan->at}))) {
            self->arguments = rpy_arguments(scan);
        } else if (rpy_keyword(scan, "id")) {
            self->id = rpy_name(scan);
        } else if (rpy_keyword(scan, "with")) {
            self->with = rpy_operand(scan);
        } else {
            self->fault = "a line's arguments style its words alone";
            return;
        }
    }
}

static bool read_statement(rpy_game *game, rpy_line *line, statement *self) {
    rpy_scan scan = rpy_scan_of(game, line->text);
    *self = (statement){.line = line};
    if (rpy_spoken_strings(&scan, &self->texts)) {
        const char *end = scan.at;
        rpy_words second = {0};
        if (rpy_spoken_strings(&scan, &second)) {
            self->who = rpy_print(game, "%.*s", (int)(end - line->text), line->text);
            self->literal = self->texts.at[0];
            self->texts = second;
        }
    } else {
        if (!(self->who = rpy_dotted_name(&scan))) return false;
        for (rpy_words *list = &self->attributes; !rpy_spoken_strings(&scan, &self->texts);) {
            if (rpy_take(&scan, "@")) list = &self->passing;
            const char *word = rpy_word(&scan);
            if (!word) return false;
            RPY_PUSH(scan.arena, *list, word);
        }
    }
    read_ending(&scan, self);
    return !bt_ends_with(line->text, ":");
}

/* Ren'Py makes a line's identifier of its label, and of the statement as it would write that. */
static const char *identify(rpy_writer *self, const statement *said, const char *text) {
    rpy_game *game = self->game;
    bt_text code = {0};
    bt_text_format(&code, "%s%s%s", self->spoken ? self->spoken : "", said->who ? said->who : "",
                   said->who ? " " : "");
    BT_EACH (i, said->attributes) bt_text_format(&code, "%s ", said->attributes.at[i]);
    BT_EACH (i, said->passing) bt_text_format(&code, "%s%s ", i ? "" : "@ ", said->passing.at[i]);
    bt_text_add_char(&code, '"');
    for (const char *at = text; *at; at++) {
        bool is_escaped = strchr("\\\n\"", *at) || (*at == ' ' && at > text && at[-1] == ' ');
        bt_text_format(&code, "%s%c", is_escaped ? "\\" : "", *at == '\n' ? 'n' : *at);
    }
    bt_text_format(&code, "\"%s%s\r\n", said->rest ? " " : "", said->rest ? said->rest : "");
    char digest[RPY_DIGEST + 1];
    rpy_digest(code.at, digest);
    BT_FREE(code);
    self->spoken = NULL;
    return said->id ? said->id
                    : rpy_print(game, "%s%s%s", self->label, *self->label ? "_" : "", digest);
}

/* The second of a kind ends in _1. */
static const char *numbered(rpy_game *game, const char *id) {
    const char *key = rpy_print(game, "line %s", id);
    uint32_t *uses = bt_table_get(&game->draft.keys, key);
    if (!uses)
        bt_table_set(&game->draft.keys, key,
                     uses = bt_arena_alloc(&game->draft.arena, sizeof *uses));
    return (*uses)++ ? numbered(game, rpy_print(game, "%s_%u", id, *uses - 1)) : id;
}

static const rpy_expr *trait_of(const rpy_game *game, const statement *said,
                                const rpy_speaker *speaker, const char *keyword) {
    const rpy_expr *given = rpy_argument(said->arguments, -1, keyword);
    return given ? given : rpy_trait(game, speaker, keyword);
}

/* What a character puts around each of their lines, in Ren'Py's markup. */
static void wrap(rpy_game *game, const statement *said, const rpy_speaker *speaker, bool extends,
                 rpy_source *source) {
    const char *prefix = rpy_fixed_text(game, trait_of(game, said, speaker, "what_prefix"));
    const char *suffix = rpy_fixed_text(game, trait_of(game, said, speaker, "what_suffix"));
    const char *color = rpy_fixed_color(game, trait_of(game, said, speaker, "what_color"));
    bool is_italic = rpy_is_name(trait_of(game, said, speaker, "what_italic"), "True");
    bool is_bold = rpy_is_name(trait_of(game, said, speaker, "what_bold"), "True");
    const char *font = rpy_fixed_text(game, trait_of(game, said, speaker, "what_font"));
    double size = rpy_fixed_number(game, trait_of(game, said, speaker, "what_size"));
    bool is_centered = bt_equal(said->who, "centered");
    source->before =
        rpy_print(game, "%s%s%s%s%s%s%s", is_centered ? "{centered}" : "",
                  color ? rpy_print(game, "{color=%s}", color) : "",
                  rpy_find_file(game, font) ? rpy_print(game, "{font=%s}", font) : "",
                  size > 0 ? rpy_print(game, "{size=%s}", rpy_number(game, size)) : "",
                  is_italic ? "{i}" : "", is_bold ? "{b}" : "", prefix && !extends ? prefix : "");
    source->after = suffix && !extends ? suffix : "";
}

/* What comes before the words. A name that is a variable's is the line's first value. */
static const char *speaker_of(rpy_game *game, statement *said, const rpy_speaker *speaker,
                              rpy_wording *wording) {
    if (speaker) return rpy_has_name(game, speaker) ? speaker->id : "";
    if (!said->who || bt_is_among(said->who, "narrator extend nvl_narrator centered")) return "";
    if (bt_equal(said->who, "vcentered")) return said->fault = "a line is shown in the box", "";
    const char *name = said->literal;
    if (name) rpy_labelling(game, name, NULL);
    if (!name && rpy_value_of(game, &(rpy_expr){RPY_NAME, .text = said->who}).type == RPY_TEXT)
        name = rpy_print(game, "[%s]", said->who);
    if (!name) said->fault = rpy_print(game, "'%s' is no character", name = said->who);
    return rpy_text(game, name, wording);
}

/* As tags where the speaker has looks, and else as a Show before the line. Gives the tags. */
static const char *wear(rpy_writer *self, statement *said, const rpy_speaker *speaker,
                        const rpy_words *attributes) {
    rpy_game *game = self->game;
    rpy_tag *tag = speaker ? speaker->tag : NULL;
    if (!attributes->count) return "";
    if (!tag) return said->fault = "its speaker has no image", "";
    rpy_use_attributes(game, tag, attributes);
    if (!tag->groups.count || tag->speaker != speaker) {
        const char *fault = rpy_change_look(self, tag, attributes);
        if (fault) said->fault = fault;
        return "";
    }
    const char *tags = "";
    BT_EACH (i, *attributes) {
        const char *word = rpy_look_word(game, tag, attributes->at[i]);
        if (word)
            tags = rpy_print(game, "%s #%s", tags, word);
        else
            said->fault =
                rpy_print(game, "'%s' has no attribute '%s'", tag->name, attributes->at[i]);
    }
    const rpy_sprite *known = rpy_stage_find(&self->stage, tag);
    if (!known) return tags;
    rpy_sprite sprite = *known;
    sprite.image = sprite.image ? rpy_choose_image(tag, attributes, sprite.image) : NULL;
    rpy_stage_put(&self->stage, &sprite);
    return tags;
}

static void use_box(rpy_writer *self, rpy_box box) {
    if (self->stage.box != box && self->game->has_nvl)
        rpy_write(self, "<<Box %s>>", box == RPY_NVL_BOX ? "nvl" : "default");
    self->stage.box = box;
    self->node->label->directs |= self->game->has_nvl;
    self->game->has_nvl |= box == RPY_NVL_BOX;
}

static void say(rpy_writer *self, statement *said, const rpy_speaker *speaker, const char *text,
                const char *tags) {
    rpy_game *game = self->game;
    bool extends = bt_equal(said->who, "extend");
    rpy_source source = {numbered(game, identify(self, said, text)), text,
                         .ending = said->goes_on ? "[Next]" : ""};
    wrap(game, said, speaker, extends, &source);
    rpy_wording wording = {.use = RPY_NARRATION};
    const char *name = extends ? "" : speaker_of(game, said, speaker, &wording);
    if (*name) wording.use = RPY_SPEECH;
    const char *words =
        rpy_text(game, rpy_print(game, "%s%s%s", source.before, text, source.after), &wording);
    source.values = wording.values;
    rpy_leave(self, said->line, said->fault ? said->fault : wording.fault);
    rpy_flush(self);
    if (!*words) {
        if (!said->goes_on) rpy_write(self, "<<Pause>>");
        return;
    }
    rpy_write(self, "%s%s%s%s%s%s%s", name, *name ? ": " : "", words, source.ending, tags,
              extends ? " #extend" : "", rpy_translate_line(game, &source));
    if (!extends) rpy_copy_voice(game, source.id);
}

bool rpy_tell_say(rpy_writer *self, rpy_line *line, bool is_caption) {
    rpy_game *game = self->game;
    statement said;
    if (!read_statement(game, line, &said)) return false;
    said.goes_on |= is_caption;
    if (is_caption && said.who)
        said.rest =
            rpy_print(game, "nointeract%s%s", said.rest ? " " : "", said.rest ? said.rest : "");
    const rpy_speaker *speaker =
        bt_table_get(&game->speakers.by_name, said.who ? said.who : "narrator");
    if (bt_equal(said.who, "extend"))
        speaker = self->last_speaker;
    else
        use_box(self, rpy_speaks_nvl(game, speaker) || bt_equal(said.who, "nvl_narrator")
                          ? RPY_NVL_BOX
                          : RPY_DEFAULT_BOX);
    self->last_speaker = speaker;

    const char *tags = wear(self, &said, speaker, &said.attributes);
    const rpy_sprite *sprite =
        speaker && said.passing.count ? rpy_stage_find(&self->stage, speaker->tag) : NULL;
    const rpy_image *usual = sprite && sprite->presence == RPY_SHOWN ? sprite->image : NULL;
    tags = rpy_print(game, "%s%s", tags, wear(self, &said, speaker, &said.passing));
    if (said.passing.count && !usual) said.fault = "the attributes after its @ stay";
    if (said.with) rpy_tell_with(self, line, said.with);
    BT_EACH (i, said.texts) say(self, &said, speaker, said.texts.at[i], i ? "" : tags);
    if (usual) rpy_change_look(self, speaker->tag, &usual->attributes);
    return true;
}

const char *rpy_option_words(rpy_writer *self, rpy_line *line, const char *text, const char **tag) {
    rpy_game *game = self->game;
    char digest[RPY_DIGEST + 1];
    rpy_digest(text, digest);
    rpy_wording wording = {.use = RPY_NARRATION};
    const char *words = rpy_text(game, text, &wording);
    rpy_report(game, line, wording.fault);
    const char *id = numbered(game, rpy_print(game, "%s_option_%s", self->label, digest));
    *tag = rpy_translate_line(game, &(rpy_source){id, text, "", "", "", wording.values});
    return *words ? words : "…";
}
