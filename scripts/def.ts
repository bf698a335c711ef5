// Reads the lines of a .def file, for the generators.
import fs from 'node:fs';
import path from 'node:path';
import { root } from './shell.js';

/** `BT_KEY(X, "x", OF(A) | OF(B))` has the macro `BT_KEY`, and three columns of C source. */
export interface Line {
  macro: string;
  columns: string[];
}

const STRING = /"(?:\\.|[^"\\])*"/g;
const TOKEN = new RegExp(String.raw`/\*[^]*?\*/|${STRING.source}|\w+|\s+|.`, 'g');

/** `file` is a path from the root of the repository. */
export function readDef(file: string): Line[] {
  const lines: Line[] = [];
  let line: Line = { macro: '', columns: [] };
  let column = '';
  let depth = 0;
  for (const [token] of fs.readFileSync(path.join(root, file), 'utf8').matchAll(TOKEN)) {
    if (token.startsWith('/*')) continue;
    const outside = depth === 0;
    if ('([{'.includes(token)) depth++;
    if (')]}'.includes(token)) depth--;

    if (outside) {
      if (/^\w/.test(token)) line = { macro: token, columns: [] };
    } else if (depth === 0 || (depth === 1 && token === ',')) {
      line.columns.push(column.trim());
      column = '';
      if (depth === 0) lines.push(line);
    } else {
      column += token;
    }
  }
  if (depth) throw new Error(`${file}: a bracket of ${line.macro}(${line.columns[0]}… is open`);
  return lines;
}

/** The text of a column that is one string literal, or several in a row. */
export const textOf = (column = ''): string =>
  (column.match(STRING) ?? []).map((literal) => JSON.parse(literal) as string).join('');

/** The names in a column such as `A | B` or `OF(A) | OF(B)`. */
export const namesIn = (column = ''): string[] => column.match(/\b[A-Z_]+\b(?!\()/g) ?? [];

/** DONT_SAVE becomes DontSave. */
export const pascal = (name: string): string =>
  name.toLowerCase().replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
