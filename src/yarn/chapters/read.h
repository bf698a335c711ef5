/* Reads the files that cut.h writes. It takes their code on trust, so they must be a build's own.
 */
#pragma once

#include "yarn/program.h"

/* Gives a program with every declaration and the titles of chapter 0, from the first file.
 * `functions` lists the host's. NULL, with `invalid`, if the story calls one that is not there. */
bt_program *bt_program_read(const bt_json *file, const bt_json *functions, bt_error *error);

/* Adds the titles of another chapter. The program's machines may be in any state meanwhile. */
void bt_program_read_chapter(bt_program *program, const bt_json *file);

/* The most memory that either takes for a file of so many bytes. `program` may be NULL. */
size_t bt_chapter_room(const bt_program *program, size_t size);
