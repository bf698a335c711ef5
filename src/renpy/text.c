#include "renpy/text.h"

#include "base/numeral.h"
#include "renpy/files.h"
#include "renpy/theme.h"
#include "renpy/values.h"

#include <math.h>
#include <string.h>

enum { DEEPEST = 16, USUAL_SIZE = 22, USUAL_SPEED = 40 /* letters a second */ };

#define ZERO_WIDTH_SPACE "\u200B"

typedef struct {
    rpy_game *game;
    rpy_wording *wording;
    const char *at;
    bt_text out;
    const char *closers[DEEPEST]; /* of the tags that are open; "" for one that was left out */
    uint32_t depth;
    bool goes_on, has_hurried;
} converter;

static void lose(converter *self, const char *fault) {
    if (!self->wording->fault) self->wording->fault = fault;
}

static bool has_markup(const converter *self) {
    return self->wording->use != RPY_LABELLING;
}

static bool needs_escape(const converter *self, char byte) {
    char before = (char)(self->out.count ? BT_LAST(self->out) : '\0');
    if (!has_markup(self)) return false;
    if (byte == ':') return self->wording->use == RPY_NARRATION || self->wording->is_translation;
    if (byte == '>') return before == '>' || (self->out.count == 1 && strchr("-=", before));
    return strchr("\\{}[]#", byte) || (strchr("</", byte) && (*self->at == byte || before == byte));
}

static void add_character(converter *self, char byte) {
    if (byte == '\n' && has_markup(self))
        bt_text_format(&self->out, "[br/]");
    else if (!has_markup(self) && strchr("{}\\", byte))
        lose(self, "a name or a label cannot hold a brace or a backslash");
    else
        bt_text_format(&self->out, "%s%c", needs_escape(self, byte) ? "\\" : "",
                       (unsigned char)byte < ' ' ? ' ' : byte);
}

/* In a text, stats[charm] may stand for stats["charm"]. */
static const char *with_keys_quoted(rpy_game *game, const char *field) {
    const char *open = strchr(field, '[');
    if (!open || strchr("'\"", open[1]) || bt_is_digit(open[1])) return field;
    size_t length = strcspn(open + 1, "]");
    return rpy_print(game, "%.*s[\"%.*s\"%s", (int)(open - field), field, (int)length, open + 1,
                     open + 1 + length);
}

static void add_value(converter *self, const char *field) {
    rpy_game *game = self->game;
    rpy_words *values = &self->wording->values;
    rpy_scan scan = rpy_scan_of(game, with_keys_quoted(game, field));
    const rpy_expr *expr = rpy_operand(&scan);
    rpy_value value = rpy_value_of(game, expr);
    const char *yarn = value.yarn, *rest = scan.at + strspn(scan.at, " !tqsulc");
    static const char *const cases[] = {"upper", "lower", "capitalize"};
    for (size_t i = 0; yarn && value.type == RPY_TEXT && i < BT_COUNT(cases); i++)
        if (memchr(scan.at, *cases[i], (size_t)(rest - scan.at)))
            yarn = rpy_print(game, "%s(%s)", cases[i], yarn);
    uint32_t index = 0;
    while (index < values->count && !bt_equal(values->at[index], yarn)) index++;
    if (!yarn || !*yarn || (self->wording->is_translation && index == values->count)) {
        lose(self, yarn ? "its value is not one of the line's" : rpy_value_fault(game, expr));
        bt_text_format(&self->out, "…");
        return;
    }
    if (*rest) lose(self, "a value is shown as it is, in no other form");
    if (self->wording->is_translation) {
        bt_text_format(&self->out, "{%u}", index);
    } else {
        bt_text_format(&self->out, "{%s}", yarn);
        RPY_PUSH(&game->draft.arena, *values, yarn);
    }
}

static double number_in(converter *self, const char *text) {
    rpy_scan scan = rpy_scan_of(self->game, text);
    return rpy_fixed_number(self->game, rpy_operand(&scan));
}

/* A value that may be `*2`, or if it `may_add`, `+10`; as a multiple of what is usual. */
static const char *ratio_of(converter *self, const char *value, double usual, bool may_add) {
    double ratio = *value == '*' ? number_in(self, value + 1) : number_in(self, value) / usual;
    if (may_add && strchr("+-", *value)) ratio += 1;
    if (!(ratio > 0)) return NULL;
    return rpy_number(self->game, round(100 * fmax(0.25, fmin(ratio, may_add ? 4 : 100))) / 100);
}

/* What stands after the `[` of a tag that has an end. NULL if Butai has none such. */
static const char *opener_of(converter *self, const char *name, const char *value) {
    rpy_game *game = self->game;
    if (bt_is_among(name, "b i u s")) return name;
    const char *tag = NULL;
    if (bt_equal(name, "color")) {
        tag = "color";
        value = rpy_fixed_color(game, &(rpy_expr){.kind = RPY_STRING, .text = value});
    } else if (bt_equal(name, "size")) {
        double usual = rpy_fixed_number(game, rpy_setting(game, "gui.text_size"));
        tag = "size", value = ratio_of(self, value, usual > 0 ? usual : USUAL_SIZE, true);
    } else if (bt_equal(name, "cps")) {
        tag = "speed",
        value = bt_equal(value, "0") ? "100" : ratio_of(self, value, USUAL_SPEED, false);
    } else if (bt_equal(name, "a") && !strpbrk(value, "\"\\{}[]<> \n") &&
               (bt_starts_with(value, "http://") || bt_starts_with(value, "https://"))) {
        tag = "link", value = rpy_print(game, "\"%s\"", value);
    } else if (bt_equal(name, "rb")) {
        const char *end = strchr(self->at, '{');
        if (!end || !bt_starts_with(end, "{/rb}{rt}")) return NULL;
        end += strlen("{/rb}{rt}");
        tag = "ruby", value = rpy_print(game, "\"%.*s\"", (int)strcspn(end, "{[\"\\]\n"), end);
    }
    if (!tag) return rpy_style_tag(game, name, value);
    return value ? rpy_print(game, "%s=%s", tag, value) : NULL;
}

static void open_tag(converter *self, const char *name, const char *value) {
    const char *opener = opener_of(self, name, value);
    if (!opener)
        lose(self,
             rpy_print(self->game, "its tag {%s%s%s} is left out", name, *value ? "=" : "", value));
    if (self->depth == DEEPEST) return;
    self->closers[self->depth++] =
        opener ? rpy_print(self->game, "[/%.*s]", (int)strcspn(opener, "="), opener) : "";
    if (opener) bt_text_format(&self->out, "[%s]", opener);
}

static void close_tag(converter *self) {
    const char *closer = self->depth ? self->closers[--self->depth] : "";
    bt_text_format(&self->out, "%s", closer);
    const char *end = bt_equal(closer, "[/ruby]") ? bt_find_text(self->at, "{/rt}") : NULL;
    if (end) self->at = end + strlen("{/rt}");
}

static void add_icon(converter *self, const char *name) {
    const rpy_image *image = bt_table_get(&self->game->images, name);
    const bt_file *file = image && image->file ? image->file : rpy_find_file(self->game, name);
    if (file)
        bt_text_format(&self->out, "[icon=\"%s\"/]", rpy_copy(self->game, file));
    else
        lose(self, rpy_print(self->game, "there is no picture '%s'", name));
}

static void add_tag(converter *self, const char *tag) {
    size_t length = strcspn(tag, "=");
    const char *name = rpy_print(self->game, "%.*s", (int)length, tag);
    const char *value = tag + length + (tag[length] == '=');
    if (*tag == '#' || !has_markup(self)) return;
    if (*tag == '/') {
        close_tag(self);
    } else if (bt_is_among(name, "w p nw")) {
        if (*value)
            bt_text_format(&self->out, "[Wait(%s)]",
                           rpy_seconds(self->game, number_in(self, value)));
        else if (*name != 'n')
            bt_text_format(&self->out, "[Pause]");
        if (*name == 'p') bt_text_format(&self->out, "[br/]");
        self->goes_on |= *name == 'n';
    } else if (bt_equal(name, "image")) {
        add_icon(self, value);
    } else if (bt_equal(name, "fast") && !self->depth && !self->has_hurried) {
        const char *before = rpy_settle(&self->game->draft.arena, &self->out);
        bt_text_format(&self->out, "[speed=100]%s[/speed]", before);
        self->has_hurried = true;
    } else if (bt_is_among(name, "space vspace")) {
        open_tag(self, name, value);
        bt_text_format(&self->out, ZERO_WIDTH_SPACE);
        close_tag(self);
    } else if (bt_is_among(name, "fast clear done")) {
        lose(self, rpy_print(self->game, "its tag {%s} is left out", tag));
    } else {
        open_tag(self, name, value);
    }
}

/* Where a value goes on to, whose key begins at `open`. */
static size_t past_key(const char *at, size_t open) {
    size_t close = open + 1 + strcspn(at + open + 1, "{}[]");
    return at[close] == ']' ? close + 1 + strcspn(at + close + 1, "{}[]") : open;
}

/* Of the name in %(name)s, after the %; else 0. */
static size_t old_value_length(const char *at) {
    size_t length = *at == '(' ? strcspn(at + 1, "() ") : 0;
    return length && at[length + 1] == ')' && at[length + 2] && strchr("sd", at[length + 2])
               ? length
               : 0;
}

const char *rpy_text(rpy_game *game, const char *text, rpy_wording *wording) {
    converter self = {.game = game, .wording = wording, .at = text + strspn(text, " ")};
    while (*self.at) {
        char byte = *self.at++;
        size_t length = strchr("{[", byte) ? strcspn(self.at, "{}[]") : 0;
        if (byte == '[' && length && self.at[length] == '[') length = past_key(self.at, length);
        if (strchr("{[%", byte) && *self.at == byte) {
            self.at++;
            add_character(&self, byte);
        } else if (byte == '%' && (length = old_value_length(self.at))) {
            add_value(&self, rpy_print(game, "%.*s", (int)length, self.at + 1));
            self.at += length + strlen("()s");
        } else if (length && self.at[length] == (byte == '{' ? '}' : ']')) {
            const char *inside = rpy_print(game, "%.*s", (int)length, self.at);
            self.at += length + 1;
            (byte == '{' ? add_tag : add_value)(&self, inside);
        } else {
            add_character(&self, byte);
        }
    }
    while (self.out.count && BT_LAST(self.out) == ' ') self.out.count--;
    while (self.depth) close_tag(&self);
    if (self.goes_on) bt_text_format(&self.out, "[Next]");
    text = rpy_settle(&game->draft.arena, &self.out);
    text += strspn(text, " ");
    /* These would end the node, or begin one's body. */
    bool is_fence = bt_starts_with(text, "===") || bt_starts_with(text, "---");
    return is_fence && has_markup(&self) ? rpy_print(game, "[nomarkup][/nomarkup]%s", text) : text;
}
