#include "renpy/theme.h"

#include "renpy/files.h"

#include <math.h>
#include <string.h>

#define FAMILY "Story"

static const char *color_of(rpy_game *game, const char *setting, const char *otherwise) {
    const char *color = rpy_fixed_color(game, rpy_setting(game, setting));
    return color ? color : otherwise;
}

/* In the stage's units: a share of its height. */
static const char *pixels(rpy_game *game, double share) {
    return rpy_print(game, "%spx", rpy_number(game, round(game->size[1] * share)));
}

static const bt_file *font_of(rpy_game *game, const rpy_expr *expr) {
    const bt_file *file = rpy_find_file(game, rpy_fixed_text(game, expr));
    return file && rpy_has_ending(game, file->path, "ttf otf woff woff2") ? file : NULL;
}

static void add_font(rpy_game *game, bt_json *fonts, const char *family, const bt_file *file,
                     bt_json *locales) {
    bt_json *font = cJSON_CreateObject();
    rpy_set_text(font, "family", family);
    rpy_set_text(font, "src", rpy_copy(game, file));
    if (locales) bt_json_set(font, "locales", locales);
    cJSON_AddItemToArray(fonts, font);
}

/* Of two fonts of one family, the later is tried first. */
bt_json *rpy_fonts(rpy_game *game) {
    bt_json *fonts = bt_json_copy(game->draft.fonts);
    const bt_file *usual = font_of(game, rpy_setting(game, "gui.text_font"));
    if (usual) add_font(game, fonts, FAMILY, usual, NULL);
    BT_EACH (i, game->languages.all) {
        const rpy_language *language = game->languages.all.at[i];
        const bt_file *own = font_of(game, language->font);
        if (own && language->locale)
            add_font(game, fonts, FAMILY, own, cJSON_CreateStringArray(&language->locale, 1));
    }
    return fonts;
}

/* The box itself gives way, for a line in the middle of the picture. */
#define CENTERED                                                                                   \
    "\n[part='box']:has([part~='tag-centered']) {\n  position: absolute;\n"                        \
    "  inset: var(--butai-picture-top) 0 auto;\n  align-items: center;\n  width: auto;\n"          \
    "  height: var(--butai-picture-height);\n  max-height: none;\n  border: 0;\n"                  \
    "  background: none;\n  text-align: center;\n  pointer-events: none;\n}\n"

static const char *rule_for(rpy_game *game, const char *name, const char *value) {
    rpy_scan scan = rpy_scan_of(game, value);
    double number = rpy_fixed_number(game, rpy_operand(&scan));
    const char *color = rpy_fixed_color(game, &(rpy_expr){RPY_STRING, value});
    if (bt_equal(name, "plain")) return "font-style: normal;\n  font-weight: normal";
    if (bt_equal(name, "outlinecolor") && color)
        return rpy_print(game, "text-shadow: 0 0 0.1em %s, 0 0 0.1em %s", color, color);

    if (isnan(number)) return NULL;
    if (bt_is_among(name, "space vspace"))
        return rpy_print(game, "display: %s: calc(%s * var(--butai-pixel))",
                         *name == 'v' ? "block;\n  height" : "inline-block;\n  width",
                         rpy_number(game, number));
    if (bt_equal(name, "alpha"))
        return rpy_print(game, "opacity: %s", rpy_number(game, number + (number < 0)));
    return bt_equal(name, "k") ? rpy_print(game, "letter-spacing: calc(%s * var(--butai-pixel))",
                                           rpy_number(game, number))
                               : NULL;
}

const char *rpy_style_tag(rpy_game *game, const char *name, const char *value) {
    if (bt_equal(name, "centered")) {
        if (rpy_is_first(game, "{centered}")) bt_text_format(&game->draft.rules, CENTERED);
        return name;
    }
    const bt_file *font =
        bt_equal(name, "font") ? font_of(game, &(rpy_expr){RPY_STRING, value}) : NULL;
    const char *rule = rule_for(game, name, value), *key = rpy_print(game, "{%s=%s}", name, value);
    const char *markup = bt_table_get(&game->draft.keys, key);
    if (markup || (!rule && !font)) return markup;
    markup =
        rpy_unique(&game->draft.arena, &game->draft.names, bt_equal(name, "k") ? "spaced" : name);
    bt_table_set(&game->draft.keys, key, (void *)markup);
    if (font) add_font(game, game->draft.fonts, markup, font, NULL);
    bt_text_format(&game->draft.rules, "\n[part~='tag-%s'] {\n  %s;\n}\n", markup,
                   font ? rpy_print(game, "font-family: '%s'", markup) : rule);
    return markup;
}

const char *rpy_rule_of_tag(rpy_game *game, const char *tag) {
    const char *name = rpy_print(game, "%.*s", (int)strcspn(tag, "="), tag);
    const char *value = tag + strlen(name) + (tag[strlen(name)] == '=');
    const char *color = rpy_fixed_color(game, &(rpy_expr){RPY_STRING, value});
    rpy_scan scan = rpy_scan_of(game, value + (*value == '*'));
    double size = rpy_fixed_number(game, rpy_operand(&scan));
    if (bt_equal(name, "b")) return "font-weight: bold";
    if (bt_equal(name, "i")) return "font-style: italic";
    if (bt_equal(name, "color") && color) return rpy_print(game, "color: %s", color);
    if (bt_equal(name, "size") && !isnan(size))
        return rpy_print(game, "font-size: calc(%s%s%s)", strchr("+-", *value) ? "1em + " : "",
                         rpy_number(game, size), *value == '*' ? "em" : "px");
    const char *family = bt_equal(name, "font") ? rpy_style_tag(game, name, value) : NULL;
    if (family) return rpy_print(game, "font-family: '%s'", family);
    return bt_is_among(name, "alpha outlinecolor plain") ? rule_for(game, name, value) : NULL;
}

const char *rpy_scene_style(rpy_game *game) {
    double size = rpy_fixed_number(game, rpy_setting(game, "gui.text_size"));
    return rpy_print(game, ":host {\n  color: %s;\n  font: %s " FAMILY ", sans-serif;\n}\n",
                     color_of(game, "gui.text_color", "#fff"),
                     pixels(game, size > 0 ? size / game->size[1] : 0.033));
}

static const char *add_sheet(rpy_game *game, const char *path, const char *text) {
    return rpy_add_file(game, (rpy_output){path, .text = text});
}

/* Dark words were meant for a light box. */
static bool is_dark(const char *color) {
    return color[color[4] ? 3 : 2] < '8';
}

const char *rpy_add_theme(rpy_game *game) {
    const char *text = color_of(game, "gui.text_color", "#fff");
    return add_sheet(
        game, "styles/game/theme.css",
        rpy_print(game,
                  ":host {\n  --butai-font: " FAMILY ", sans-serif;\n  --butai-text: %s;\n"
                  "  --butai-panel: %s;\n  --butai-accent: %s;\n}\n%s",
                  text, is_dark(text) ? "#ffffffe6" : "#000000d0",
                  color_of(game, "gui.hover_color", color_of(game, "gui.accent_color", "#8cf")),
                  game->draft.rules.count ? game->draft.rules.at : ""));
}

const char *rpy_add_stage_style(rpy_game *game) {
    return add_sheet(
        game, "styles/game/stage.css",
        rpy_print(
            game,
            "%s\n.shown {\n  width: max-content;\n  max-width: %spx;\n  text-align: center;\n}\n%s",
            rpy_scene_style(game), rpy_number(game, round(0.9 * game->size[0])),
            game->draft.stage_rules.count ? game->draft.stage_rules.at : ""));
}

const char *rpy_add_title_style(rpy_game *game) {
    const char *accent = color_of(game, "gui.accent_color", "#8cf");
    return add_sheet(game, "styles/game/title.css",
                     rpy_print(game,
                               "%s\n.title {\n  width: max-content;\n  max-width: %spx;\n  color: "
                               "%s;\n  font-size: %s;\n  text-align: end;\n"
                               "  text-shadow: 0 0 %s #000;\n}\n\n"
                               "button {\n  min-width: %s;\n  min-height: %s;\n  border: 0;\n  "
                               "background: #000c;\n  color: #fff;\n  font-size: %s;\n}\n\n"
                               "button:is(:hover, :focus-visible) {\n  color: %s;\n}\n",
                               rpy_scene_style(game), rpy_number(game, round(0.6 * game->size[0])),
                               color_of(game, "gui.main_menu_text_color", accent),
                               pixels(game, 0.08), pixels(game, 0.015), pixels(game, 0.42),
                               pixels(game, 0.115), pixels(game, 0.045),
                               color_of(game, "gui.hover_color", accent)));
}
