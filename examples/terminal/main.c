/* Plays a Butai project in a terminal.
 *
 *     terminal PROJECT_FOLDER [AUTOSAVE_FILE]
 *
 * It takes effects and ticks until the game waits for the reader, and then asks what to do. Fades
 * and waits take no real time. */
#include "files.h"
#include "screen.h"

#include <butai/player.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The slot through which the reader's own files pass. */
#define FILE_SLOT "file"

typedef struct {
    butai_player *player;
    const char *folder, *autosave;
    const char *saving_to; /* the reader's file, while it is being saved */
    bool has_page;         /* a line or options are in view */
    bool line_is_fresh;    /* the reader has just read on from the last one printed */
    size_t option_count;
    butai_id ask; /* 0 unless a question is open */
    bool asks_number;
    char usual[200];  /* the answer that a bare Enter gives */
    bool buttons_due; /* they are to be listed before the next prompt */
    bool over;
} game;

static void complain(const char *label, const char *message) {
    print_paragraph(RED, label, message);
}

static void check(const game *self, butai_code code) {
    if (code != BUTAI_OK) complain("", butai_player_error(self->player)->message);
}

static void complain_of_file(const char *path) {
    char message[FILENAME_MAX + 100];
    (void)snprintf(message, sizeof message, "%s: %s", path, strerror(errno));
    complain("", message);
}

static void print_numbered(size_t number, const char *text, bool enabled) {
    char label[32];
    (void)snprintf(label, sizeof label, "  %zu. ", number);
    print_paragraph(enabled ? PLAIN : DIM, label, text);
}

/* The stage. */

static bool is_button(const butai_item *item) {
    return strcmp(item->type, "button") == 0;
}

/* A scene is told by its words, and by what its first picture shows. */
static void print_scene(game *self) {
    const butai_stage *stage = butai_player_stage(self->player);
    bool described = false;
    for (size_t i = 0; i < stage->item_count; i++) {
        const butai_item *item = stage->items[i];
        if (!item->scene->current || is_button(item)) continue;
        if (item->text) print_paragraph(BOLD, "", item->text);
        if (item->alt && *item->alt && !described) {
            print_paragraph(DIM ";" ITALIC, "~ ", item->alt);
            described = true;
        }
    }
    putchar('\n');
    self->buttons_due = true;
}

/* Buttons are numbered on from the options. NULL if none has that number. */
static const butai_item *button_numbered(const game *self, size_t wanted) {
    const butai_stage *stage = butai_player_stage(self->player);
    size_t number = self->option_count;
    for (size_t i = 0; i < stage->item_count; i++)
        if (is_button(stage->items[i]) && ++number == wanted) return stage->items[i];
    return NULL;
}

static void print_buttons(const game *self) {
    const butai_item *button = NULL;
    for (size_t number = self->option_count + 1; (button = button_numbered(self, number));
         number++) {
        const char *words = button->text ? button->text : button->alt;
        if (!button->dormant) print_numbered(number, words ? words : "(a picture)", true);
    }
}

/* Saves. */

/* Returns whether the slot now holds the file's save. */
static bool read_save(const game *self, const char *slot, const char *path) {
    size_t size = 0;
    char *json = read_file(path, &size);
    if (!json) {
        complain_of_file(path);
        return false;
    }
    butai_code code = butai_player_put_save(self->player, slot, json, size);
    free(json);
    check(self, code);
    return code == BUTAI_OK;
}

/* The game's own saves share one file, which is all that Continue needs. */
static void store_save(const game *self, const butai_save *save) {
    bool own = self->saving_to && strcmp(save->slot, FILE_SLOT) == 0;
    const char *path = own ? self->saving_to : self->autosave;
    if (path && !write_file(path, save->json))
        complain_of_file(path);
    else if (own)
        print_paragraph(DIM, "Saved to ", path);
}

/* Effects. */

static void supply(const game *self, butai_id id, const char *name) {
    char path[FILENAME_MAX];
    (void)snprintf(path, sizeof path, "%s/%s", self->folder, name);
    size_t size = 0;
    char *bytes = read_file(path, &size);
    butai_player_supply(self->player, id, bytes, size);
    free(bytes);
}

static void begin(const game *self) {
    print_paragraph(DIM, "", "Enter reads on, a number chooses, and ? tells the rest.\n");
    FILE *earlier = self->autosave ? fopen(self->autosave, "rb") : NULL;
    if (earlier) {
        (void)fclose(earlier);
        read_save(self, "auto", self->autosave);
    }
    butai_player_start(self->player);
}

static void show_page(game *self, const butai_page *page) {
    /* The line above a choice has just been read, unless the reader has come from elsewhere. */
    if (page->line && (!page->option_count || !self->line_is_fresh)) print_line(page);
    for (size_t i = 0; i < page->option_count; i++)
        print_numbered(i + 1, page->options[i]->text, page->options[i]->enabled);
    self->has_page = true;
    self->option_count = page->option_count;
    self->buttons_due |= page->option_count > 0;
}

static void print_help(const game *self) {
    puts("  Enter            read on\n"
         "  1, 2, ...        take an option, or press a button\n"
         "  back, forward    go a line back, or undo that\n"
         "  history          read it all again\n"
         "  save [FILE]      save.json unless you name one; a browser can import it\n"
         "  load [FILE]      it may be one that a browser has exported");
    const butai_project *project = butai_player_project(self->player);
    printf("  language CODE   ");
    for (size_t i = 0; i < project->locale_count; i++) printf(" %s", project->locales[i]);
    puts("\n  quit");
    print_paragraph(DIM, "  ", "The first letters will do. At a question, put / before them.");
}

static void print_history(const game *self) {
    for (const butai_passage *const *at = butai_player_history(self->player); *at; at++) {
        char label[100] = "";
        if ((*at)->speaker) (void)snprintf(label, sizeof label, "%s: ", (*at)->speaker);
        print_paragraph(DIM, (*at)->choice ? "  -> " : label, (*at)->text);
    }
}

/* The commands stand in for a menu. */
static void show_menu(game *self, butai_id id, const char *page) {
    if (page && strcmp(page, "history") == 0)
        print_history(self);
    else if (page && strcmp(page, "load") == 0)
        print_paragraph(DIM, "", "Type load and the name of a save's file.");
    else
        print_help(self);
    butai_player_finish(self->player, id, NULL);
}

static void perform(game *self, const butai_effect *effect) {
    switch (effect->kind) {
    case BUTAI_EFFECT_FILE: supply(self, effect->id, effect->file.path); break;
    case BUTAI_EFFECT_READY: begin(self); break;
    case BUTAI_EFFECT_ERROR: complain("", effect->error->message); break;
    case BUTAI_EFFECT_WARNING:
        /* Nobody needs to hear of each script that only a browser runs. */
        if (effect->error->code != BUTAI_SCRIPT) print_paragraph(DIM, "", effect->error->message);
        break;
    case BUTAI_EFFECT_SCENE: print_scene(self); break;
    case BUTAI_EFFECT_LANGUAGE:
        if (!self->has_page && butai_player_stage(self->player)->scene_count) print_scene(self);
        break;
    case BUTAI_EFFECT_LINE:
    case BUTAI_EFFECT_OPTIONS: show_page(self, &effect->page); break;
    case BUTAI_EFFECT_REVEAL: /* the whole line is printed already */
        if (effect->reveal.paused) check(self, butai_player_advance(self->player));
        break;
    case BUTAI_EFFECT_CLEAR:
        self->has_page = false;
        self->option_count = 0;
        break;
    case BUTAI_EFFECT_ASK:
        self->ask = effect->id;
        self->asks_number = effect->ask.value.kind == BUTAI_VALUE_NUMBER;
        (void)snprintf(self->usual, sizeof self->usual, "%s",
                       self->asks_number ? "" : effect->ask.value.string);
        print_paragraph(BOLD, "", effect->ask.prompt);
        break;
    case BUTAI_EFFECT_CANCEL:
        if (effect->id == self->ask) self->ask = 0;
        break;
    case BUTAI_EFFECT_MENU: show_menu(self, effect->id, effect->name); break;
    case BUTAI_EFFECT_SAVE: store_save(self, &effect->save); break;
    case BUTAI_EFFECT_END: print_paragraph(BOLD, "", "The end.\n"); break;
    default: break;
    }
}

static void run_until_idle(game *self) {
    for (;;) {
        for (const butai_effect *effect; (effect = butai_player_next(self->player));)
            perform(self, effect);
        double delay = butai_player_delay(self->player);
        if (delay < 0) return;
        butai_player_tick(self->player, delay);
    }
}

/* What the reader types. */

static void answer(game *self, const char *text) {
    char *end = NULL;
    double number = strtod(text, &end);
    if (self->asks_number && (end == text || *end)) {
        complain("", "Type a number.");
        return;
    }
    butai_value value =
        self->asks_number ? butai_number(number) : butai_string(*text ? text : self->usual);
    butai_code code = butai_player_answer(self->player, self->ask, value);
    check(self, code);
    if (code == BUTAI_OK) self->ask = 0;
}

static void pick(game *self, size_t number) {
    const butai_item *button = button_numbered(self, number);
    if (button)
        check(self, butai_player_press(self->player, button->object));
    else if (number < 1 || number > self->option_count)
        complain("", "Nothing has that number.");
    else if (butai_player_choose(self->player, number - 1) != BUTAI_OK)
        complain("", "That option is closed.");
}

static void read_on(game *self) {
    if (self->option_count)
        print_paragraph(DIM, "", "Type an option's number.");
    else if (self->has_page)
        check(self, butai_player_advance(self->player));
    else
        self->buttons_due = true;
}

static bool is_command(const char *typed, const char *command) {
    return *typed && strncmp(typed, command, strlen(typed)) == 0;
}

static void obey(game *self, char *word) {
    char *rest = word + strcspn(word, " ");
    if (*rest) *rest++ = '\0';
    rest += strspn(rest, " ");
    const char *file = *rest ? rest : "save.json";
    if (is_command(word, "back")) {
        butai_player_back(self->player);
    } else if (is_command(word, "forward")) {
        butai_player_forward(self->player);
    } else if (is_command(word, "history")) {
        print_history(self);
    } else if (is_command(word, "save")) {
        self->saving_to = file;
        butai_player_save(self->player, FILE_SLOT);
    } else if (is_command(word, "load")) {
        if (read_save(self, FILE_SLOT, file)) butai_player_load(self->player, FILE_SLOT);
    } else if (is_command(word, "language")) {
        check(self, butai_player_prefer(self->player, "locale", butai_string(rest)));
    } else if (is_command(word, "quit")) {
        self->over = true;
    } else {
        print_help(self);
    }
}

static void take_turn(game *self) {
    if (self->buttons_due || butai_player_stage(self->player)->exploring) print_buttons(self);
    self->buttons_due = false;
    char sign[sizeof self->usual + 8] = "> ", typed[FILENAME_MAX];
    if (self->ask && *self->usual) (void)snprintf(sign, sizeof sign, "(%s) > ", self->usual);
    if (!prompt(sign, typed, sizeof typed)) {
        putchar('\n');
        self->over = true;
        return;
    }
    self->line_is_fresh = !*typed;
    if (self->ask && *typed != '/')
        answer(self, typed);
    else if (!*typed)
        read_on(self);
    else if (strspn(typed, "0123456789") == strlen(typed))
        pick(self, strtoul(typed, NULL, 10));
    else
        obey(self, typed + (*typed == '/'));
    run_until_idle(self);
    self->saving_to = NULL;
}

int main(int count, char **arguments) {
    if (count < 2 || count > 3) {
        (void)fputs("Usage: terminal PROJECT_FOLDER [AUTOSAVE_FILE]\n", stderr);
        return 2;
    }
    butai_player_options options = {
        .seed = (uint32_t)time(NULL), .date = 1000.0 * (double)time(NULL), .menu = true};
    game self = {
        .player = butai_player_new(&options), .folder = arguments[1], .autosave = arguments[2]};
    run_until_idle(&self);
    bool opened = butai_player_project(self.player);
    while (opened && !self.over) take_turn(&self);
    butai_player_free(self.player);
    return opened ? 0 : 1;
}
