#include "screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { WIDEST = 88 };

static void set_style(const char *style) {
    if (isatty(STDOUT_FILENO) && !getenv("NO_COLOR")) printf("\033[0;%sm", style);
}

/* A pipe's lines are not wrapped. */
static size_t columns(void) {
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || !window.ws_col) return SIZE_MAX;
    return window.ws_col < WIDEST ? window.ws_col : WIDEST;
}

static size_t width_of(const char *text, size_t length) {
    size_t width = 0;
    for (size_t i = 0; i < length; i++) width += (text[i] & 0xC0) != 0x80;
    return width;
}

/* A story's text must not be able to command the terminal. */
static void put_byte(char byte) {
    putchar((unsigned char)byte < ' ' && byte != '\n' ? ' ' : byte);
}

static size_t put_label(const char *label) {
    for (const char *at = label; *at; at++) put_byte(*at);
    return width_of(label, strlen(label));
}

static const char *style_at(const butai_line *line, size_t position) {
    const char *style = PLAIN;
    for (size_t i = 0; i < line->markup_count; i++) {
        const butai_markup *range = line->markup[i];
        if (position < range->position || position >= range->position + range->length) continue;
        style = strcmp(range->name, "i") == 0 ? ITALIC : BOLD;
    }
    return style;
}

/* Prints from `indent`, where the cursor is. `line` has the text's markup, and may be NULL. */
static void wrap(const char *text, const butai_line *line, size_t indent) {
    size_t column = indent, last = columns();
    const char *style = "";
    for (const char *at = text; *at; at++) {
        if (line && strcmp(style, style_at(line, (size_t)(at - text))) != 0) {
            style = style_at(line, (size_t)(at - text));
            set_style(style);
        }
        if (*at == ' ' && column + 1 + width_of(at + 1, strcspn(at + 1, " \n")) >= last) {
            printf("\n%*s", (int)indent, "");
            column = indent;
        } else {
            put_byte(*at);
            column = *at == '\n' ? 0 : column + width_of(at, 1);
        }
    }
    set_style(PLAIN);
    putchar('\n');
}

void print_paragraph(const char *style, const char *label, const char *text) {
    set_style(style);
    wrap(text, NULL, put_label(label));
}

static void set_speaker_style(const char *color) {
    char style[32] = BOLD;
    if (color && *color == '#' && strlen(color) == strlen("#rrggbb")) {
        unsigned long rgb = strtoul(color + 1, NULL, 16);
        (void)snprintf(style, sizeof style, BOLD ";38;2;%lu;%lu;%lu", rgb >> 16 & 255,
                       rgb >> 8 & 255, rgb & 255);
    }
    set_style(style);
}

void print_line(const butai_page *page) {
    size_t indent = 0;
    if (page->speaker) {
        set_speaker_style(page->color);
        indent = put_label(page->speaker);
        indent += put_label(": ");
    }
    wrap(page->line->text, page->line, indent);
}

bool prompt(const char *sign, char *line, int size) {
    set_style(DIM);
    put_label(sign);
    set_style(PLAIN);
    (void)fflush(stdout);
    if (!fgets(line, size, stdin)) return false;
    bool whole = strchr(line, '\n');
    for (int rest = 0; !whole && rest != '\n' && rest != EOF;) rest = getchar();
    line[strcspn(line, "\r\n")] = '\0';
    if (!isatty(STDIN_FILENO))
        puts(line);
    else if (!*line && isatty(STDOUT_FILENO))
        printf("\033[A\033[2K\n"); /* a bare Enter leaves only a gap between two lines */
    return true;
}
