// The source has no circles, and its folders depend one way.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

const root = new URL('../../', import.meta.url);
const read = (file) => fs.readFileSync(new URL(file, root), 'utf8');
const filesIn = (folder, pattern) =>
  fs
    .readdirSync(new URL(folder, root), { recursive: true })
    .map((file) => file.replaceAll(path.sep, '/'))
    .filter((file) => pattern.test(file));
const includesOf = (file) =>
  [...read(`src/${file}`).matchAll(/#include "(.*)\.h"/g)].map(([, name]) => name);

/** Each circle that a walk of the graph closes, as "a > b > a". */
function circles(graph) {
  const found = [];
  const done = new Set();
  const visit = (node, trail) => {
    if (trail.includes(node)) found.push([...trail.slice(trail.indexOf(node)), node].join(' > '));
    if (trail.includes(node) || done.has(node)) return;
    for (const next of graph.get(node) ?? []) if (next !== node) visit(next, [...trail, node]);
    done.add(node);
  };
  for (const node of graph.keys()) visit(node, []);
  return found;
}

test('a circle is found', () => {
  const graph = new Map(Object.entries({ a: ['b'], b: ['c', 'a'] }));
  assert.deepEqual(circles(graph), ['a > b > a']);
});

for (const [what, ending] of [
  ['C file uses one that uses it', /\.c$/],
  ['header includes one that includes it', /\.h$/],
])
  test(`no ${what}`, () => {
    const files = filesIn('src', ending);
    assert.deepEqual(
      circles(new Map(files.map((file) => [file.slice(0, -2), includesOf(file)]))),
      [],
    );
  });

test('no TypeScript file imports the values of one that imports its own', () => {
  const importsOf = (file) =>
    [...read(`web/${file}`).matchAll(/^(?:import|export) (?!type )[^;]*? from '(\..*)\.js'/gm)].map(
      ([, name]) => `${path.posix.join(path.posix.dirname(file), name)}.ts`,
    );
  const files = filesIn('web', /\.ts$/);
  assert.deepEqual(circles(new Map(files.map((file) => [file, importsOf(file)]))), []);
});

test('a folder of src/ includes only those above it in the table of docs/architecture.md', () => {
  const table = read('docs/architecture.md').split('| folder |')[1];
  const order = [...table.matchAll(/^\| (`.*?`) \|/gm)].flatMap(([, cell]) => cell.match(/\w+/g));
  const rank = (file) => order.indexOf(file.split('/')[0]);
  for (const file of filesIn('src', /\.[ch]$/)) {
    assert.ok(rank(file) >= 0, `${file} is in no folder of the table`);
    for (const name of includesOf(file))
      assert.ok(rank(name) <= rank(file), `${file} includes ${name}.h`);
  }
});

test('the glue of a site with no script makes no call that its module leaves out', () => {
  const leftOut = read('src/wasm/lean.c').match(/(?<=X\()[A-Z_]+/g);
  const calls = new RegExp(`Call\\.(${leftOut.join('|').replaceAll('_', '')})\\b`, 'i');
  const callers = filesIn('web', /^(?!api|dev|generated).*\.ts$/).filter((file) =>
    calls.test(read(`web/${file}`)),
  );
  assert.deepEqual(callers, ['dialogue/functions.ts']); // for a host's own functions
});
