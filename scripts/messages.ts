// Finds the messages that only a story with a mistake in it needs.
import fs from 'node:fs';
import path from 'node:path';
import { root } from './shell.js';

const COMPILER = path.join('yarn', 'compiler');
/** String literals that follow one another, which C joins. */
const LITERALS = /(?:"(?:[^"\\\n]|\\.)*"\s*)+/g;

function textsIn(file: string): string[] {
  const found = fs.readFileSync(file, 'utf8').match(LITERALS) ?? [];
  return found.map((run) =>
    run
      .trim()
      .replace(/"\s+"/g, '')
      .slice(1, -1)
      .replace(/\\(["\\])/g, '$1'),
  );
}

/** The texts of three words or more that Yarn's compiler has, and nothing else does. It only ever
 * copies them into a message. */
export function compilerMessages(): Set<string> {
  const src = path.join(root, 'src');
  const files = fs
    .readdirSync(src, { recursive: true, encoding: 'utf8' })
    .filter((file) => path.extname(file) && !file.startsWith('check'));
  const textsOf = (isOwn: boolean) =>
    files
      .filter((file) => file.startsWith(COMPILER) === isOwn)
      .flatMap((file) => textsIn(path.join(src, file)));
  const others = textsOf(false);
  return new Set(textsOf(true).filter((text) => / .* /.test(text) && !others.includes(text)));
}
