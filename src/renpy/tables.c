#include "renpy/tables.h"

#include "renpy/writer.h"

#include <string.h>

/* The tag for one of Ren'Py's names of languages, or NULL. */
static const char *locale_of(rpy_game *game, const char *name) {
    static const char *const known[][2] = {
        {"ar", "arabic"},
        {"bg", "bulgarian"},
        {"ca", "catalan"},
        {"cs", "czech"},
        {"da", "danish"},
        {"de", "german deutsch"},
        {"el", "greek"},
        {"en", "english"},
        {"eo", "esperanto"},
        {"es", "spanish espanol"},
        {"fa", "persian farsi"},
        {"fi", "finnish"},
        {"fil", "filipino tagalog"},
        {"fr", "french francais"},
        {"he", "hebrew"},
        {"hi", "hindi"},
        {"hr", "croatian"},
        {"hu", "hungarian"},
        {"id", "indonesian"},
        {"it", "italian italiano"},
        {"ja", "japanese jp"},
        {"ko", "korean kr"},
        {"ms", "malay"},
        {"nb", "norwegian"},
        {"nl", "dutch"},
        {"pl", "polish"},
        {"pt", "portuguese portugues"},
        {"pt-BR", "brazilian brazilian_portuguese portuguese_br ptbr"},
        {"ro", "romanian"},
        {"ru", "russian"},
        {"sk", "slovak"},
        {"sr", "serbian"},
        {"sv", "swedish"},
        {"th", "thai"},
        {"tr", "turkish"},
        {"uk", "ukrainian"},
        {"vi", "vietnamese"},
        {"zh-Hans", "chinese schinese simplified_chinese chinese_simplified cn"},
        {"zh-Hant", "tchinese traditional_chinese chinese_traditional"},
    };
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz";
    const char *small = rpy_lower(&game->arena, name);
    for (size_t i = 0; i < BT_COUNT(known); i++)
        if (bt_is_among(small, known[i][1])) return known[i][0];
    /* It may be a tag already, or pass for one. */
    size_t length = strspn(small, letters);
    size_t region = small[length] == '_' ? 1 + strspn(small + length + 1, letters) : 0;
    bool is_tag = length >= 2 && length <= 8 && length != 4 && !small[length + region] &&
                  (!region || region == 3 || region == 5);
    return is_tag ? rpy_replace(&game->arena, name, "_", '-') : NULL;
}

rpy_language *rpy_language_named(rpy_game *game, const char *name) {
    rpy_language *language = bt_table_get(&game->languages.by_name, name);
    if (language) return language;
    const char *locale = locale_of(game, name);
    BT_EACH (i, game->languages.all)
        if (bt_equal(game->languages.all.at[i]->locale, locale)) locale = NULL;
    RPY_ENTER(game, game->languages, name, language);
    language->name = bt_arena_text(&game->arena, name);
    language->locale = locale;
    return language;
}

static void add_cell(bt_text *rows, const char *text, char end) {
    const char *quote = strpbrk(text, ",;\t\"\n") ? "\"" : "";
    bt_text_format(rows, "%s", quote);
    for (; *text; text++) bt_text_format(rows, "%s%c", *text == '"' ? "\"" : "", *text);
    bt_text_format(rows, "%s%c", quote, end);
}

static void add_row(rpy_game *game, rpy_language *language, rpy_line *line, const char *id,
                    const char *text, const rpy_source *source, rpy_use use) {
    if (!*text) return;
    rpy_wording wording = {use, true, source->values, NULL};
    text = rpy_text(game, rpy_print(game, "%s%s%s", source->before, text, source->after), &wording);
    rpy_report(game, line, wording.fault);
    add_cell(&language->rows, id, ',');
    add_cell(&language->rows, rpy_print(game, "%s%s", text, source->ending), '\n');
}

/* The words of a say statement, which are its last string; NULL for any other. */
static const char *words_of(rpy_game *game, const rpy_line *line) {
    rpy_scan scan = rpy_scan_of(game, line->text);
    rpy_words texts = {0};
    if (rpy_keyword(&scan, "voice") || rpy_take(&scan, "$")) return NULL;
    while (!rpy_spoken_strings(&scan, &texts))
        if (!rpy_word(&scan) && !rpy_take(&scan, "@") && !rpy_take(&scan, ".")) return NULL;
    rpy_spoken_strings(&scan, &texts);
    return BT_LAST(texts);
}

/* A translator may have made several lines of one. */
static const char *words_in(rpy_game *game, rpy_line *block) {
    bt_text all = {0};
    for (rpy_line *line = block->block; line; line = line->next) {
        const char *words = words_of(game, line);
        if (words)
            bt_text_format(&all, "%s%s", all.count ? "{p}" : "", words);
        else if (!bt_starts_with(line->text, "voice") && !bt_starts_with(line->text, "nvl"))
            rpy_report(game, line, "a translation has words alone");
    }
    return rpy_settle(&game->draft.arena, &all);
}

static void add_string(rpy_game *game, rpy_language *language, const char *id,
                       const rpy_source *source, rpy_use use) {
    rpy_line *line = bt_table_get(&language->strings, source->text);
    if (!line) return;
    rpy_scan scan = rpy_scan_of(game, line->text + strlen("new"));
    const char *text = rpy_fixed_text(game, rpy_operand(&scan));
    if (text) add_row(game, language, line, id, text, source, use);
}

const char *rpy_translate_line(rpy_game *game, const rpy_source *source) {
    if (!game->languages.all.count && !rpy_setting(game, "config.auto_voice")) return "";
    const char *id = rpy_print(game, "line:%s", source->id);
    BT_EACH (i, game->languages.all) {
        rpy_language *language = game->languages.all.at[i];
        rpy_line *block = bt_table_get(&language->blocks, source->id);
        if (block)
            add_row(game, language, block, id, words_in(game, block), source, RPY_SPEECH);
        else
            add_string(game, language, id, source, RPY_SPEECH);
    }
    return rpy_print(game, " #%s", id);
}

const char *rpy_labelling(rpy_game *game, const char *text, const char **fault) {
    rpy_wording wording = {.use = RPY_LABELLING};
    const char *words = rpy_text(game, text, &wording), *id = rpy_print(game, "text:%s", words);
    if (fault && wording.fault) *fault = wording.fault;
    if (wording.values.count || !rpy_is_first(game, id)) return words;
    rpy_source source = {.text = text, .before = "", .after = "", .ending = ""};
    BT_EACH (i, game->languages.all)
        add_string(game, game->languages.all.at[i], id, &source, RPY_LABELLING);
    return words;
}
