import fs from 'node:fs';
import path from 'node:path';
import { root } from './server.js';

/** README.md and the manual. */
export const pages = () =>
  ['README.md', ...fs.readdirSync(path.join(root, 'docs')).map((name) => `docs/${name}`)].filter(
    (file) => file.endsWith('.md') && fs.existsSync(path.join(root, file)),
  );

/** The fenced blocks of a page. `words` are those after the language, which readers do not see. */
export function blocksOf(markdown) {
  const fences = markdown.matchAll(/^( *)(`{3,}|~{3,})(.*)\n([^]*?)^\1\2 *$/gm);
  return [...fences].map(({ 1: indent, 3: info, 4: body, index }) => {
    const [language, ...words] = info.trim().split(/\s+/);
    const code = body.replace(new RegExp(`^${indent}`, 'gm'), '');
    return { language, words, code, line: markdown.slice(0, index).split('\n').length };
  });
}
