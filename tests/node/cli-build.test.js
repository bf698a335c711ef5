import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { assertRefused, butai, contents, folder, project, write } from '../support/cli.js';
import { root } from '../support/server.js';

const storyFiles = (site) =>
  Object.keys(contents(site))
    .filter((name) => !/^(butai\/|index\.html|\.butai-site)/.test(name))
    .sort();

test("a site has every file that the player's bundles name, but other languages', and none of the tools'", async () => {
  const site = folder();
  const { stderr } = await butai(project({}, { locale: 'de' }), 'build', '--out', site);
  const files = contents(path.join(site, 'butai'));
  const code = Object.keys(files)
    .filter((name) => name.endsWith('.js'))
    .map((name) => files[name]);
  const named = fs
    .readdirSync(path.join(root, 'dist'))
    .filter((name) => code.join().includes(`./${name}`))
    .filter((name) => !/^butai-words-(?!de)/.test(name));
  assert.deepEqual(Object.keys(files).sort(), ['shell.js', ...named].sort());
  assert.match(stderr, /^Writing \d/);
});

test('a site has the packages that scripts import, but no hidden, working or outside files', async () => {
  const outside = folder({ 'secret.txt': '' });
  const dir = project({
    'scenes/a.json': { script: 'a.js' },
    'a.js': "import './node_modules/lib/index.js';",
    'node_modules/lib/index.js': "import './part.js';",
    'node_modules/lib/part.js': '',
    'node_modules/lib/unused.js': '',
    'data/only a script knows.bin': '',
    'package.json': '{}',
    'art/sky.psd': '',
    '.env': '',
  });
  fs.symlinkSync(outside, path.join(dir, 'link'));
  fs.symlinkSync('..', path.join(dir, 'data/loop'));
  const site = folder();
  assert.match((await butai(dir, 'build', '--out', site)).stderr, /warning: link is left out/);
  assert.deepEqual(storyFiles(site), [
    'a.js',
    'data/only a script knows.bin',
    'node_modules/lib/index.js',
    'node_modules/lib/part.js',
    'project.json',
    'scenes/a.json',
  ]);
});

test('building again removes what the last build wrote, and only that', async () => {
  const dir = project({ 'old/a.txt': '', 'both/b.txt': '' });
  const site = folder({ CNAME: 'mine' });
  await butai(dir, 'build', '--out', site);
  write(site, { 'both/mine.txt': 'mine' });
  for (const name of ['old', 'both']) fs.rmSync(path.join(dir, name), { recursive: true });
  assert.equal((await butai(dir, 'build', '--out', site)).status, 0);
  assert.deepEqual(storyFiles(site), ['CNAME', 'both/mine.txt', 'project.json', 'scenes/a.json']);
  assert.ok(!fs.existsSync(path.join(site, 'old')));
});

test("a build refuses to overwrite a file that is not a build's", async () => {
  const dir = project();
  const taken = folder({ 'site/index.html': 'mine', 'other.zip': 'mine' });
  assertRefused(await butai(taken, 'build', dir, '--out', 'site'), /index\.html was not written/);
  assertRefused(await butai(taken, 'build', dir, '--out', 'other', '--zip'), /other\.zip was not/);
  assertRefused(await butai(taken, 'build', dir, '--out', 'other.zip'), /is a file/);
  assert.deepEqual(Object.values(contents(taken)).map(String), ['mine', 'mine']);
  assertRefused(await butai(dir, 'build', '--out', '.'), /holds the project itself/);
  assertRefused(await butai(dir, 'build', '--out', '..'), /holds the project itself/);
  assertRefused(await butai(dir, 'build', '--out', 'scenes'), /holds files of the project/);
});

test('a damaged list of written files cannot reach outside the site', async () => {
  const outer = folder({ 'mine.txt': '', 'site/.butai-site.json': { files: ['../mine.txt', 7] } });
  assert.equal((await butai(outer, 'build', project(), '--out', 'site')).status, 0);
  assert.ok(contents(outer)['mine.txt']);
});

test('the zip holds the site, and neither ends up in the next build', async () => {
  const dir = project({ '森.png': 'picture', 'empty.txt': '' });
  for (const out of ['other', 'site', 'site/']) await butai(dir, 'build', '--out', out, '--zip');
  const site = contents(path.join(dir, 'site'));
  delete site['.butai-site.json'];
  const zipped = Object.entries(unzipSync(contents(dir)['site.zip']));
  assert.deepEqual(
    Object.fromEntries(zipped.map(([name, bytes]) => [name, Buffer.from(bytes)])),
    site,
  );
  assert.deepEqual(storyFiles(path.join(dir, 'site')), [
    'empty.txt',
    'project.json',
    'scenes/a.json',
    '森.png',
  ]);
});

test('a project with an error is not built', async () => {
  const dir = project({}, { start: 'b' });
  const { status, stderr } = await butai(dir, 'build', '--out', 'site');
  assert.equal(status, 1);
  assert.match(stderr, /project\.json:2:3: error: no scene 'b'[^]*nothing was built/);
  assert.ok(!fs.existsSync(path.join(dir, 'site')));
});

test("a site past itch.io's limits is built, with a warning for each", async () => {
  const many = Array.from({ length: 1000 }, (_, i) => [`many/${i}`, '']);
  const [longest, tooLong] = [240, 241].map((length) => 'x'.repeat(length));
  const dir = project({
    ...Object.fromEntries(many),
    [longest]: '',
    [tooLong]: '',
    'film.webm': '',
  });
  fs.truncateSync(path.join(dir, 'film.webm'), 500e6);
  const { status, stderr } = await butai(dir, 'build', '--out', 'site');
  fs.rmSync(dir, { recursive: true });
  assert.equal(status, 0);
  assert.deepEqual(stderr.match(/(?<=itch\.io takes ).*/g), [
    'at most 1,000',
    'at most 500 MB',
    'paths of at most 240',
  ]);
});

test("a site's project lists each scene's own pictures, with those of all that it holds", async () => {
  const image = (src) => ({ type: 'image', src, alt: '' });
  const files = {
    'scenes/a.json': {
      assets: ['later.png', 'tap.mp3'],
      objects: [image('art\\sky.png'), image('https://other.example/x.png'), { prefab: 'p' }],
    },
    'scenes/outer.json': { objects: [{ type: 'scene', scene: 'a' }] },
    'scenes/bare.json': {},
    'prefabs/p.json': image('coin.png'),
  };
  for (const name of ['later.png', 'tap.mp3', 'art/sky.png', 'coin.png']) files[name] = '';
  const dir = project(files, { title: '森 "x"', pictures: { stale: ['old.png'] } });
  await butai(dir, 'build', '--out', 'site');
  const all = ['later.png', 'art/sky.png', 'coin.png'];
  assert.deepEqual(JSON.parse(contents(dir)['site/project.json']), {
    start: 'a',
    title: '森 "x"',
    pictures: { a: all, bare: [], outer: all },
  });
});

test('the list of pictures ends before it would slow the first frame', async () => {
  const name = `${'x'.repeat(200)}.png`;
  const scenes = Array.from({ length: 400 }, (_, i) => [`scenes/${i}.json`, { assets: [name] }]);
  const dir = project({ ...Object.fromEntries(scenes), [name]: '' });
  await butai(dir, 'build', '--out', 'site');
  const { length } = contents(dir)['site/project.json'];
  assert.ok(length > 32 << 10 && length < 36 << 10, `${length} bytes`);
});

test('a sound that is streamed has no hint, which would fetch it twice', async () => {
  const dir = project({
    'scenes/a.json': { assets: ['short.mp3', 'long.mp3'] },
    'short.mp3': Buffer.alloc(1 << 20),
    'long.mp3': Buffer.alloc((1 << 20) + 1),
  });
  await butai(dir, 'build', '--out', 'site');
  const hinted = String(contents(dir)['site/index.html']).match(/(?<=href=")\w+\.mp3/g);
  assert.deepEqual(hinted, ['short.mp3']);
});

const stock = (name) => fs.readFileSync(path.join(root, 'dist', name));
const modulesOf = (site) =>
  Object.keys(contents(site))
    .filter((name) => name.endsWith('.wasm'))
    .sort();

async function builtWithModule(files, keys) {
  const site = folder();
  const dir = project(files, { wasm: 'out/game.wasm', ...keys });
  const { status, stderr } = await butai(dir, 'build', '--out', site);
  assert.equal(status, 0, stderr);
  return site;
}

test('a site with a module of its own has no stock one, no C and no build folder', async () => {
  const site = await builtWithModule({
    'out/game.wasm': stock('butai-story.wasm'),
    'out/CMakeCache.txt': '',
    'out/other.wasm': '',
    'out/_deps/notes.txt': '',
    'CMakeLists.txt': '',
    'src/game.c': '',
    'src/game.h': '',
    'notes.txt': '',
  });
  assert.deepEqual(storyFiles(site), [
    'notes.txt',
    'out/game.wasm',
    'project.json',
    'scenes/a.json',
  ]);
  assert.deepEqual(modulesOf(site), ['out/game.wasm']);
});

test('a project with no module of its own publishes its C files', async () => {
  const site = folder();
  await butai(project({ 'lesson.c': '' }), 'build', '--out', site);
  assert.ok(storyFiles(site).includes('lesson.c'));
});

test('a site keeps the stock story module for whatever still loads it', async () => {
  const both = ['butai/butai-story.wasm', 'out/game.wasm'];
  const scenesAlone = { 'out/game.wasm': stock('butai.wasm') };
  assert.deepEqual(modulesOf(await builtWithModule(scenesAlone, { autosave: true })), both);
  const script = { 'a.js': 'export default (_, { Story }) => Story.compile({});' };
  assert.deepEqual(modulesOf(await builtWithModule({ ...scenesAlone, ...script })), both);

  const elsewhere = await builtWithModule(
    {},
    { wasm: 'https://example.com/a.wasm', autosave: true },
  );
  assert.deepEqual(modulesOf(elsewhere), ['butai/butai-story.wasm']);
  assert.doesNotMatch(String(contents(elsewhere)['index.html']), /href="[^"]*wasm/);
});

for (const [what, bytes, message] of [
  ['missing', undefined, /no module 'game.wasm'; build it, or mend the path/],
  ['cut short', stock('butai.wasm').subarray(0, 999), /'game.wasm' is not WebAssembly/],
  ['no player', stock('butai-tools.wasm'), /'game.wasm' is not a player.*butai_add_wasm/],
])
  test(`a module that is ${what} is the one error, and stops the build`, async () => {
    const dir = project(
      {
        'scenes/a.json': { objects: [{ components: ['Spin'] }] },
        ...(bytes && { 'game.wasm': bytes }),
      },
      { wasm: 'game.wasm' },
    );
    const { status, stderr } = await butai(dir, 'build', '--out', folder());
    assert.equal(status, 1);
    assert.match(stderr, /^project\.json:3:\d+: error: .*\n.*mend the 1 error/);
    assert.match(stderr, message);
  });
