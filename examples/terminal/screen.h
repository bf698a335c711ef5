/* Prints paragraphs, wrapped to the terminal and styled if it is one. */
#pragma once

#include <butai/player.h>

/* What ANSI's escape codes call them. */
#define PLAIN "0"
#define BOLD "1"
#define DIM "2"
#define ITALIC "3"
#define RED "31"

/* A paragraph in one style. `label`, such as "1. ", hangs before it. */
void print_paragraph(const char *style, const char *label, const char *text);
/* A line of dialogue, with its speaker and its markup. */
void print_line(const butai_page *page);
/* Reads a line without its end, or returns false if there are no more. */
bool prompt(const char *sign, char *line, int size);
