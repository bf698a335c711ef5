// Takes another kilobyte, after brotli, from each module that players download.
//
// Brotli pays less for a repeat that is near, so each function is put after those that it is most
// like. Binaryen then has the last word, as Emscripten's closing passes undo some of its savings.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const FEATURES = 'bulk-memory nontrapping-float-to-int sign-ext mutable-globals reference-types'
  .split(' ')
  .map((feature) => `--enable-${feature}`);
const PASSES = ['--low-memory-unused', '--flatten', '--rereloop', '-Oz', '-Oz'];
/** A phrase that was last seen this many words ago is worth half of one that was just seen. */
const HALF_LIFE = 100;

function byLikeness(functions: string[]): string[] {
  const seen = new Map<string, { at: number }>();
  const left = new Set(
    functions.map((text) => {
      const words = text.split(/\n\s*/).filter((line) => line !== ')');
      const phrases = words.slice(1).map((word, index) => word + words[index]);
      for (const phrase of phrases) seen.set(phrase, seen.get(phrase) ?? { at: -Infinity });
      const marks = [...new Set(phrases)].flatMap((phrase) => seen.get(phrase) ?? []);
      return { text, length: words.length, marks };
    }),
  );
  const ordered: string[] = [];
  for (let at = 0; left.size;) {
    const scored = [...left].map((candidate) => {
      const worth = candidate.marks.reduce((sum, mark) => sum + 1 / (HALF_LIFE + at - mark.at), 0);
      return { candidate, score: worth / (candidate.marks.length + 4) };
    });
    const { candidate: next } = scored.reduce((a, b) => (b.score > a.score ? b : a));
    left.delete(next);
    ordered.push(next.text);
    at += next.length;
    for (const mark of next.marks) mark.at = at;
  }
  return ordered;
}

/** Gives the path of a smaller module that does the same. It is kept until `wasm` changes. */
export function shrink(wasm: string): string {
  const [text, draft, small] = [`${wasm}.wat`, `${wasm}.draft`, `${wasm}.small`];
  const changed = (file: string) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed(small) > changed(wasm)) return small;

  const shell = process.platform === 'win32';
  const home = execFileSync('em-config', ['BINARYEN_ROOT'], { encoding: 'utf8', shell }).trim();
  const binaryen = (tool: string, from: string, to: string, ...passes: string[]) =>
    execFileSync(path.join(home, 'bin', tool), [from, '-o', to, ...FEATURES, ...passes]);

  binaryen('wasm-opt', wasm, draft, ...PASSES);
  binaryen('wasm-dis', draft, text);
  const module = fs.readFileSync(text, 'utf8').trimEnd().slice(0, -1);
  const [head, ...functions] = module.split(/^(?= \(func )/m);
  fs.writeFileSync(text, `${head}${byLikeness(functions).join('')})`);
  binaryen('wasm-as', text, draft);
  binaryen('wasm-opt', draft, small, ...PASSES);
  return small;
}
