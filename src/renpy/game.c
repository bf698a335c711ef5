#include "renpy/game.h"

#include <math.h>
#include <string.h>

enum { MOST_ALIASES = 8 };

const char *rpy_number(rpy_game *game, double number) {
    return rpy_decimal(&game->draft.arena, number);
}

const char *rpy_seconds(rpy_game *game, double seconds) {
    return seconds > 0 ? rpy_print(game, "%ss", rpy_number(game, seconds)) : "0";
}

rpy_scan rpy_scan_of(rpy_game *game, const char *text) {
    return (rpy_scan){.arena = &game->draft.arena, .at = text};
}

void rpy_refuse(rpy_game *game, const rpy_line *line, const char *message) {
    if (game->error.code) return;
    bt_fail(&game->error, BT_INVALID, "%s", message);
    bt_error_place(&game->error, line->file, line->number, line->indent + 1);
}

const char *rpy_unique(bt_arena *arena, bt_table *taken, const char *wanted) {
    const char *name = bt_arena_text(arena, wanted);
    uint32_t *uses = bt_table_get(taken, rpy_lower(arena, name));
    while (uses && bt_table_get(taken, rpy_lower(arena, name)))
        name = rpy_format(arena, "%s_%u", wanted, 1 + ++*uses);
    bt_table_set(taken, rpy_lower(arena, name), bt_arena_alloc(arena, sizeof *uses));
    return name;
}

bool rpy_is_first(rpy_game *game, const char *key) {
    if (bt_table_get(&game->draft.keys, key)) return false;
    bt_table_set(&game->draft.keys, bt_arena_text(&game->draft.arena, key), game);
    return true;
}

const rpy_expr *rpy_resolve(const rpy_game *game, const rpy_expr *expr) {
    for (int i = 0; i < MOST_ALIASES && expr && expr->kind == RPY_NAME; i++) {
        const rpy_definition *definition = bt_table_get(&game->defined, expr->text);
        if (!definition) break;
        expr = definition->value;
    }
    return expr;
}

const rpy_expr *rpy_setting(const rpy_game *game, const char *name) {
    const rpy_definition *definition = bt_table_get(&game->defined, name);
    return definition ? rpy_resolve(game, definition->value) : NULL;
}

const char *rpy_fixed_text(const rpy_game *game, const rpy_expr *expr) {
    expr = rpy_resolve(game, expr);
    return expr && expr->kind == RPY_STRING ? expr->text : NULL;
}

/* A name inside a definition must be of a plain number, so that a circle of them ends. */
static double work_out(const rpy_game *game, const rpy_expr *expr, bool is_defined) {
    if (expr && expr->kind == RPY_NAME) {
        if (bt_starts_with(expr->text, "config.screen_"))
            return game->size[bt_ends_with(expr->text, "height")];
        expr = rpy_resolve(game, expr);
        if (expr && expr->kind != RPY_NUMBER && is_defined) return NAN;
        is_defined = true;
    }
    if (expr && expr->kind == RPY_NUMBER) return expr->number;
    if (!expr || (expr->kind != RPY_UNARY && expr->kind != RPY_BINARY)) return NAN;
    double left = work_out(game, expr->left, is_defined);
    if (expr->kind == RPY_UNARY) return *expr->text == '-' ? -left : NAN;
    double right = work_out(game, expr->right, is_defined);
    switch (*expr->text) {
    case '+': return left + right;
    case '-': return left - right;
    case '*': return left * right;
    case '/': return expr->text[1] ? floor(left / right) : left / right;
    default: return NAN;
    }
}

double rpy_fixed_number(const rpy_game *game, const rpy_expr *expr) {
    double number = work_out(game, expr, false);
    return fabs(number) < 1e15 ? number : NAN;
}

const char *rpy_fixed_color(rpy_game *game, const rpy_expr *expr) {
    const char *text = rpy_fixed_text(game, expr);
    if (!text) return NULL;
    text += *text == '#';
    size_t length = strspn(text, "0123456789abcdefABCDEF");
    if (text[length] || !(length == 3 || length == 4 || length == 6 || length == 8)) return NULL;
    return rpy_print(game, "#%.*s", length < 6 ? 3 : 6, text);
}

void rpy_draft_clear(rpy_draft *draft) {
    BT_EACH (i, draft->files) cJSON_Delete(draft->files.at[i].json);
    cJSON_Delete(draft->places);
    cJSON_Delete(draft->animations);
    cJSON_Delete(draft->objects);
    cJSON_Delete(draft->fonts);
    BT_FREE(draft->rules);
    BT_FREE(draft->stage_rules);
    bt_table_free(&draft->paths);
    bt_table_free(&draft->keys);
    bt_table_free(&draft->names);
    bt_arena_free(&draft->arena);
    *draft = (rpy_draft){0};
}

void rpy_game_free(rpy_game *game) {
    BT_EACH (i, game->languages.all) {
        rpy_language *language = game->languages.all.at[i];
        bt_table_free(&language->blocks);
        bt_table_free(&language->strings);
        BT_FREE(language->rows);
    }
    bt_table *tables[] = {&game->files,
                          &game->defined,
                          &game->transforms,
                          &game->screens,
                          &game->images,
                          &game->sounds,
                          &game->titles,
                          &game->paintings,
                          &game->filters,
                          &game->tags.by_name,
                          &game->ids,
                          &game->labels.by_name,
                          &game->variables.by_name,
                          &game->speakers.by_name,
                          &game->languages.by_name};
    for (size_t i = 0; i < BT_COUNT(tables); i++) bt_table_free(tables[i]);
    rpy_draft_clear(&game->draft);
    bt_error_clear(&game->error);
    bt_arena_free(&game->arena);
}
