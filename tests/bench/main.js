// npm run bench [-- NAME...] [-- --write]
//
// Every other file of this folder is a case; harness/case.js says what one exports. With --write
// the figures replace those in docs/benchmarks.md.
import fs from 'node:fs';
import { parseArgs } from 'node:util';
import { runCase } from './harness/case.js';
import { writePage } from './harness/page.js';
import { print } from './harness/report.js';

/** The order of the page. A case that is not named here comes after these. */
const FIRST = [
  'bytes',
  'boot',
  'novel',
  'length',
  'switch',
  'predict',
  'frame',
  'still',
  'objects',
];
const rank = (name) => (FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length);

const all = fs
  .readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.js') && file !== 'main.js')
  .map((file) => file.slice(0, -3))
  .sort((a, b) => rank(a) - rank(b));

const { values, positionals } = parseArgs({ strict: false });
const unknown = [
  ...positionals.filter((name) => !all.includes(name)),
  ...Object.keys(values).filter((option) => option !== 'write'),
];
if (unknown.length) {
  console.error(`No case or option '${unknown[0]}'. Use --write, or any of: ${all.join(', ')}.`);
  process.exit(2);
}

const results = [];
for (const name of positionals.length ? positionals : all) {
  results.push(await runCase(name));
  print(results.at(-1));
}

const targets = results.flatMap(({ measures }) => measures.flatMap((one) => one.targets ?? []));
const failed = results.filter(({ error }) => error).map(({ name }) => name);
console.log(`\n${targets.filter(({ met }) => met).length} of ${targets.length} targets met`);
if (failed.length) {
  console.error(`Not measured: ${failed.join(', ')}`);
  process.exitCode = 1;
}
if (values.write) await writePage(all);
