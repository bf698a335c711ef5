// The project's `renamed` in `butai check`, and what `butai build` says of the last site's saves.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { butai, contents, folder, node, story, write } from '../support/cli.js';
import { root } from '../support/server.js';

async function findings(renamed) {
  const dir = story(
    node('Start', '<<declare $n = 0>>', '<<declare $big = $n > 1>>', 'Hello.'),
    { 'scenes/b.json': {}, 'sky.png': 'media' },
    { renamed },
  );
  const lines = fs.readFileSync(path.join(dir, 'project.json'), 'utf8').split('\n');
  return JSON.parse((await butai(dir, 'check', '--json')).stdout).map(
    ({ line, column, severity, message }) =>
      `${/"(.*?)"/.exec(lines[line - 1].slice(column - 1))[1]}: ${severity}: ${message}`,
  );
}

test('check accepts chains in any order, and an old name that is used again', async () => {
  const renamed = {
    scenes: { b: 'a', first: 'b' },
    nodes: { One: 'Two', Two: 'Start' },
    variables: { $m: '$n', $l: '$m' },
    files: { 'old.png': './sky.png' },
  };
  assert.deepEqual(await findings(renamed), []);
});

test('check gives the place and the mend of each entry that leads nowhere', async () => {
  const renamed = {
    scenes: { x: 'y', y: 'x', old: 'lake', first: 'b', b: 'a' },
    nodes: { Intro: 'Strat', Start: 'Before' },
    variables: { n: '$n', $b: '$big' },
    files: { 'old.png': 'ski.png' },
  };
  const circle = 'remove the entry for the name that the scene has now';
  assert.deepEqual(await findings(renamed), [
    `x: error: these names go in a circle (x -> y -> x); ${circle}`,
    `y: error: these names go in a circle (y -> x -> y); ${circle}`,
    "old: error: no scene 'lake'; add scenes/lake.json",
    "first: warning: 'first' goes on from 'b' to 'a'; write that name here, or if it is today's 'b', move this entry below that one",
    "Intro: error: no node 'Strat'; did you mean 'Start'?",
    `Start: error: no node 'Before'; the old name comes first, as in "Before": "Start"`,
    "n: error: a variable's name begins with $; write '$n'",
    '$b: error: $big is computed, and takes no saved value; remove this',
    "old.png: error: no file 'ski.png'; did you mean 'sky.png'?",
  ]);
});

test('check refuses a wrong type and an unknown kind', async () => {
  const found = await findings({ node: {}, scenes: ['a'], variables: { $a: 1 } });
  assert.equal(found.length, 3);
  assert.match(found[0], /^node: error: .*did you mean 'nodes'/);
  assert.match(found[1], /^scenes: error: .*must be an object/);
  assert.match(found[2], /^\$a: error: renamed\.variables\.\$a: must be text/);
});

/** Builds over `site`, and gives the warnings about saves and the `renamed` that is offered. */
async function build(dir, site) {
  const { status, stderr } = await butai(dir, 'build', '--out', site);
  assert.equal(status, 0, stderr);
  const line = /^ {2}"renamed": (.*)$/m.exec(stderr)?.[1];
  return {
    warnings: stderr.match(/(?<=^warning: )(?!the project has no 'id').*saves.*$/gm) ?? [],
    line,
  };
}

function edit(dir, file, change) {
  write(dir, { [file]: change(fs.readFileSync(path.join(dir, file), 'utf8')) });
}

const addRenamed = (dir, line) =>
  edit(dir, 'project.json', (text) => ({ ...JSON.parse(text), renamed: JSON.parse(line) }));

function copyOf(dir) {
  const copy = folder();
  fs.cpSync(dir, copy, { recursive: true });
  return copy;
}

test('build names what the saves of the last site would miss, and its line mends that', async () => {
  const dir = copyOf(path.join(root, 'tests/release/lantern'));
  const site = folder();
  assert.deepEqual(await build(dir, site), { warnings: [], line: undefined });
  const released = copyOf(site);

  const move = (from, to) => fs.renameSync(path.join(dir, from), path.join(dir, to));
  move('scenes/shrine.json', 'scenes/clearing.json');
  move('images/lake-lanterns.webp', 'images/lights.webp');
  move('images/home.webp', 'images/village.webp');
  move('images/kon sad.webp', 'images/kon low.webp');
  fs.appendFileSync(path.join(dir, 'images/kon low.webp'), 'repainted');
  edit(dir, 'scenes/home.json', (text) => text.replace('home.webp', 'village.webp'));
  edit(dir, 'scenes/clearing.json', (text) => text.replace('"Shrine"', '"Clearing"'));
  edit(dir, 'story/main.yarn', (text) =>
    text
      .replace('title: Shrine', 'title: Clearing')
      .replace('(shrine', '(clearing')
      .replace('lake-lanterns', 'lights')
      .replaceAll('kon, sad', 'kon, low')
      .replaceAll('$name', '$hero'),
  );

  const { warnings, line } = await build(dir, site);
  assert.deepEqual(warnings, [
    "old saves would miss the scene 'shrine', which seems to be 'clearing' now",
    "old saves would miss the node 'Shrine', which seems to be 'Clearing' now",
    "old saves would miss the variable '$name', which seems to be '$hero' now",
    `old saves would miss the file 'images/kon sad.webp'; if it has a new name, add "images/kon sad.webp": "NEW" to "files" in "renamed"`,
    "old saves would miss the file 'images/lake-lanterns.webp', which seems to be 'images/lights.webp' now",
  ]);
  addRenamed(dir, line);
  assert.deepEqual(await build(dir, released), { warnings: [warnings[3]], line: undefined });
});

test('build sees titles that have shifted, and entries that have been dropped', async () => {
  const chapters = (...titles) =>
    node('Start', ...titles.map((title) => `<<detour ${title}>>`)) +
    titles.map((title, i) => node(title, `${titles.length - i} to go.`)).join('');
  const dir = story(chapters('One', 'Two'), {}, { renamed: { nodes: { Intro: 'Start' } } });
  const site = folder();
  await build(dir, site);
  write(dir, { 'main.yarn': chapters('One', 'Two', 'Three') });
  addRenamed(dir, '{}');
  const { line } = await build(dir, site);
  assert.equal(line, '{ "nodes": { "Two": "Three", "One": "Two", "Intro": "Start" } }');
});

test('build warns of a changed id, and bears a last site that is damaged', async () => {
  const dir = story(node('Start', 'Hello.'), {}, { id: 'first' });
  const site = folder();
  await build(dir, site);
  edit(dir, 'project.json', (text) => text.replace('first', 'second'));
  assert.match((await build(dir, site)).warnings.join(), /^the last build had the id 'first'/);
  const scene = Object.keys(contents(site)).find((name) => name.endsWith('scenes/a.json'));
  const withSource = (file, text) =>
    edit(site, '.butai-site.json', (json) => {
      const list = JSON.parse(json);
      return { ...list, sources: { ...list.sources, [file]: text } };
    });
  for (const damage of [
    () => write(site, { [scene]: '{' }),
    () => fs.rmSync(path.join(site, scene)),
    ...['main.yarn', 'project.json'].flatMap((file) =>
      ['{', 7, undefined].map((text) => () => withSource(file, text)),
    ),
  ]) {
    damage();
    assert.deepEqual((await build(dir, site)).warnings, []);
  }
});

test("a build over the first release's site names what its saves would miss, and replaces it", async () => {
  const dir = story(node('Start', 'Hello.'), { 'scenes/old.json': {} });
  const files = ['project.json', 'main.yarn', 'scenes/a.json', 'scenes/old.json'];
  const own = { 'index.html': '', 'butai/butai.js': '' };
  const list = { files: [...files, ...Object.keys(own)], zip: false };
  const site = write(copyOf(dir), { ...own, '.butai-site.json': list });
  fs.rmSync(path.join(dir, 'scenes/old.json'));
  assert.match((await build(dir, site)).warnings.join(), /^old saves would miss the scene 'old'/);
  assert.deepEqual(
    [...files, 'butai/butai.js'].filter((file) => file in contents(site)),
    [],
  );
});
