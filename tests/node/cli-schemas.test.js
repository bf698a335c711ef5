// Holds schemas/ to the parser: the two must know the same keys, and take the same values.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import Ajv from 'ajv';
import { tsImport } from 'tsx/esm/api';
import { ourProjects } from '../support/cli.js';
import { root } from '../support/server.js';

const read = (file) => fs.readFileSync(path.join(root, file), 'utf8');
const ajv = new Ajv({ strictTypes: false });
for (const name of fs.readdirSync(path.join(root, 'schemas')))
  ajv.addSchema(JSON.parse(read(`schemas/${name}`)), name);
const fits = (kind, value) => ajv.validate(`${kind}.schema.json`, value);

/** Every key that either side has heard of, and one that neither has. */
const { builtInTypes, keys, maps } = await tsImport('../../scripts/declared.ts', import.meta.url);
const savedKeys = [...read('src/file/saved.def').matchAll(/SAVED\("(\w+)"/g)].map(([, key]) => key);
const parserKeys = [...keys, ...maps.flatMap(({ members }) => members)]
  .map(({ name }) => name)
  .concat(savedKeys);
const schemaKeys = (part) =>
  part instanceof Object
    ? [...Object.keys(part.properties ?? {}), ...Object.values(part).flatMap(schemaKeys)]
    : [];
const ownSchemas = ['common', 'scene', 'project'].map(
  (name) => ajv.getSchema(`${name}.schema.json`).schema,
);
const KEYS = [...new Set([...parserKeys, ...schemaKeys(ownSchemas), 'nonsense'])];

const VALUES = [
  ...[-1, 0, 0.5, 1, 2, true, null],
  ...[
    '',
    'red',
    '../a',
    '[Back]',
    'off',
    'linear',
    'exponential',
    'exponentialSquared',
    'uniform',
    'hemisphere',
  ],
  ...[[], ['a'], [1, 2], [0, 0], [0, 0, 1, 1], [{}], {}, { a: 'a' }, { a: 1 }],
];

/** Where a schema cannot say as much as the parser, and so lets more through. */
const beyondSchemas = /is not a colour|the fog's 'end' must be past/;

/** Each map of the files: its kind of file, and how to put members in it. */
const places = {
  ...Object.fromEntries(
    [undefined, ...builtInTypes.map(({ name }) => name), 'Own'].map((type) => [
      `an object of type ${type}`,
      ['prefab', (members) => ({ type, scene: type === 'scene' ? 'a' : undefined, ...members })],
    ]),
  ),
  'a component': ['prefab', (members) => ({ components: [{ type: 'A', ...members }] })],
  'a scene': ['scene', (members) => members],
  'a font': ['scene', (members) => ({ fonts: [{ family: 'A', src: 'a', ...members }] })],
  'a fog': ['scene', (fog) => ({ fog })],
  'an ambient light': ['scene', (ambient) => ({ ambient })],
  'a transition': ['scene', (transition) => ({ transition })],
  'a project': ['project', (members) => ({ start: 'a', ...members })],
  'a character': ['project', (a) => ({ start: 'a', characters: { a } })],
  'the preferences': ['project', (preferences) => ({ start: 'a', preferences })],
};

const { Instance } = await tsImport('../../web/wasm/instance.ts', import.meta.url);
const { Tool } = await tsImport('../../web/generated/tools.ts', import.meta.url);
const tools = await Instance.create(
  await WebAssembly.compile(fs.readFileSync(path.join(root, 'dist/butai-tools.wasm'))),
);

/** What the parser has against a file. It begins each complaint with the way to a key, and the rest
 * of a survey, which looks for the things that the file names, does not. */
function faultsOf(kind, value) {
  const file = { project: 'project.json', scene: 'scenes/b.json', prefab: 'prefabs/b.json' }[kind];
  const files = { 'project.json': { start: 'a' }, [file]: value };
  tools.call(Tool.List, [Object.keys(files), {}]);
  for (let wanted; (wanted = tools.call(Tool.Survey, [])).length;)
    for (const name of wanted)
      tools.call(Tool.Give, [name, true], Buffer.from(JSON.stringify(files[name])));
  return tools
    .call(Tool.Findings, [])
    .map(({ message }) => message)
    .filter((message) => /^([\w$.[\]]+: |has no |must be )/.test(message))
    .filter((message) => !/^transition: unknown '/.test(message));
}

for (const [place, [kind, around]] of Object.entries(places))
  test(`the schema and the parser agree on every key of ${place}`, () => {
    const disagreements = [];
    let taken = 0;
    for (const key of KEYS)
      for (const value of [undefined, ...VALUES]) {
        const file = JSON.parse(JSON.stringify(around({ [key]: value })));
        const faults = faultsOf(kind, file);
        taken += !faults.length;
        if (fits(kind, file) ? faults.some((fault) => !beyondSchemas.test(fault)) : !faults.length)
          disagreements.push(
            `${JSON.stringify(file)}: ${faults[0] ?? 'only the schema refuses it'}`,
          );
      }
    assert.deepEqual(disagreements, []);
    assert.ok(
      taken > KEYS.length && taken < KEYS.length * (VALUES.length + 1),
      'both answers were met',
    );
  });

test('the examples and the new story fit the schemas', () => {
  const files = ourProjects()
    .flatMap((dir) =>
      fs.readdirSync(path.join(root, dir), { recursive: true }).map((name) => [dir, name]),
    )
    .map(([dir, name]) => [
      `${dir}/${name}`,
      /^(project|scene|prefab)(s\/.*)?\.json$/.exec(name)?.[1],
    ])
    .filter(([, kind]) => kind);
  assert.ok(files.length > 10);
  for (const [file, kind] of files)
    assert.ok(fits(kind, JSON.parse(read(file))), `${file}: ${ajv.errorsText()}`);
});

test('the schemas and the tables of the manual are those that the declarations give', () => {
  const command = ['--import', 'tsx', 'scripts/generate.ts', '--check'];
  const { status, stderr } = spawnSync(process.execPath, command, { cwd: root, encoding: 'utf8' });
  assert.equal(status, 0, stderr);
});

test('every key of the schemas has a description, with no Markdown link in it', () => {
  const { definitions } = ownSchemas[0];
  const described = [definitions.keys.definitions, ...ownSchemas.slice(1).map((s) => s.properties)];
  for (const [key, { description }] of described.flatMap(Object.entries)) {
    if (key === '$schema') continue;
    assert.match(description, /\w.*\.$/, key);
    assert.doesNotMatch(description, /\]\(/, key);
  }
});
