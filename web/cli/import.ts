// butai import renpy. src/renpy/ does the thinking.
import fs from 'node:fs';
import path from 'node:path';
import type { ButaiError } from '../error.js';
import { Tool } from '../generated/tools.js';
import { LONGEST_TEXT, utf8Of } from '../load/encoding.js';
import { Folder, isInside, realPath, statOf } from './folder.js';
import { requireEmpty, writeEditorSettings } from './new.js';
import { pictureSize } from './picture-size.js';
import { count, printFindings, Refusal } from './terminal.js';
import { openTools } from './tools.js';

/** A project that is made of another engine's game. Each file is a copy of the game's `source`, or else
 * `text` or `json`. */
export interface Imported {
  files: { path: string; source: string | null; text: string | null; json: unknown }[];
  statements: number;
  converted: number;
  left: { file: string; line: number; text: string; why: string }[];
}

async function convert(game: Folder): Promise<Imported> {
  const ask = await openTools();
  const name = path.basename(game.root.replace(/[/\\]game$/, ''));
  ask(Tool.List, [game.list().files, { transitions: [], words: [], languages: [] }]);
  for (;;) {
    const imported = ask(Tool.ImportRenpy, [name]);
    if (imported) return imported;
    for (const file of ask(Tool.Wanted, [])) {
      const bytes = game.read(file) ?? Buffer.alloc(0);
      const text = file.endsWith('.rpy') ? utf8Of(bytes.subarray(0, LONGEST_TEXT + 1)) : undefined;
      ask(Tool.Give, [file, !!text, pictureSize(bytes)], text);
    }
  }
}

/** An SVG in a page can load no file, so it holds those that src/renpy/paint.h has marked. */
function withSources(svg: string, game: Folder): string {
  const embed = (file: string) => {
    const type = path.extname(file).slice(1).toLowerCase();
    const bytes = game.read(file)?.toString('base64') ?? '';
    return `data:image/${{ svg: 'svg+xml', jpg: 'jpeg' }[type] ?? type};base64,${bytes}`;
  };
  return svg
    .split('\x1f')
    .map((part, index) => (index % 2 ? embed(part) : part))
    .join('');
}

function write({ files }: Imported, game: Folder, root: string): void {
  for (const { path: file, source, text, json } of files) {
    const target = path.join(root, file);
    if (!isInside(root, target)) continue;
    fs.mkdirSync(path.dirname(target), { recursive: true });
    // Not a copy of the file, whose mode may bar the author from changing it.
    const written = text !== null && file.endsWith('.svg') ? withSources(text, game) : text;
    const content = source ? game.read(source) : (written ?? `${JSON.stringify(json, null, 2)}\n`);
    fs.writeFileSync(target, content ?? '');
  }
}

export async function importRenpy(given: string, dir: string, { json = false }): Promise<void> {
  const inner = path.join(given, 'game');
  const isOuter = statOf(inner)?.isDirectory() && !statOf(path.join(given, 'script.rpy'));
  const game = new Folder(isOuter ? inner : given, "name the game's folder 'game'");
  requireEmpty(dir);
  if (isInside(game.root, realPath(dir)))
    throw new Refusal(`${dir} is inside the game, which is never changed; name another folder`);

  const imported = await convert(game).catch(({ file, message }: ButaiError) => {
    throw new Refusal(`${path.join(game.dir, path.sep)}${file ? '' : ': '}${message}`);
  });
  write(imported, game, realPath(dir));
  writeEditorSettings(dir);

  const { statements, converted, left } = imported;
  if (json) return console.log(JSON.stringify({ statements, converted, left }, null, 2));
  printFindings(
    game.dir,
    left.map(({ file, line, text, why }) => {
      return { file, line, column: 1, severity: 'warning', message: `${why}: ${text}` };
    }),
  );
  const share = Math.floor((100 * converted) / statements);
  console.log(
    `Made a story in ${path.resolve(dir)}, of ${converted.toLocaleString('en')} of ` +
      `${count(statements, 'statement')} (${share}%).` +
      (left.length ? ' Each of the others is a comment in its place, marked TODO.' : ''),
  );
}
