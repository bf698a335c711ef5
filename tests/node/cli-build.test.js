import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import {
  assertRefused,
  butai,
  contents,
  folder,
  node,
  project,
  story,
  write,
} from '../support/cli.js';
import { root } from '../support/server.js';
import { built, pageOf, projectOf, siteFiles } from '../support/site.js';

const stock = (name) => fs.readFileSync(path.join(root, 'dist', name));
const storyFiles = (site) =>
  Object.keys(siteFiles(site))
    .filter((name) => !/^(butai\/|index\.html|\.butai-site|\.nojekyll)/.test(name))
    .sort();

const runtimeOf = (site) =>
  contents(path.join(site, 'butai', fs.readdirSync(path.join(site, 'butai'))[0]));

test("a site with a script has every file that the player's bundles name, but other languages', and none of the tools'", async () => {
  const site = folder();
  const dir = project({ 'a.js': 'export default () => {};' }, { locale: 'de', script: 'a.js' });
  const { stderr } = await butai(dir, 'build', '--out', site);
  const files = runtimeOf(site);
  const code = Object.keys(files)
    .filter((name) => name.endsWith('.js'))
    .map((name) => files[name]);
  const named = fs
    .readdirSync(path.join(root, 'dist'))
    .filter((name) => code.join().includes(`./${name}`))
    .filter((name) => !/^butai-words-(?!de)/.test(name));
  assert.deepEqual(Object.keys(files).sort(), ['site.js', ...named].sort());
  assert.match(stderr, /^Writing \d/);
});

test('a site with no script has the smallest module that will do, and its story compiled', async () => {
  const wasmOf = async (dir) =>
    Object.entries(runtimeOf(await built(dir))).filter(([name]) => name.endsWith('.wasm'));
  const yarn = node('Start', 'Hello.');
  const scripted = story(yarn, { 'a.js': 'export default () => {};' }, { script: 'a.js' });
  assert.deepEqual(await wasmOf(project()), [['butai.wasm', stock('butai.wasm')]]);
  assert.deepEqual(await wasmOf(story(yarn)), [
    ['butai-story.wasm', stock('lean/butai-story.wasm')],
  ]);
  assert.deepEqual((await wasmOf(scripted))[0], ['butai-story.wasm', stock('butai-story.wasm')]);
  assert.deepEqual(storyFiles(await built(scripted)), [
    'a.js',
    'scenes/a.json',
    'story/story.built.json',
  ]);
});

test('a path in a site never has other bytes in another build', async () => {
  const dir = story(node('Start', 'One.'), { 'a.txt': 'one' });
  const first = contents(await built(dir));
  const told = contents(await built(write(dir, { 'main.yarn': node('Start', 'Two.') })));
  const drawn = contents(await built(write(dir, { 'a.txt': 'two' })));
  const changed = (from, to) =>
    Object.keys(to).filter((name) => from[name] && !from[name].equals(to[name]));
  const added = (from, to) => Object.keys(to).filter((name) => !from[name]);
  for (const next of [told, drawn])
    assert.deepEqual(changed(first, next).sort(), ['.butai-site.json', 'index.html']);
  assert.match(added(first, told).join(), /^story\/\w+\/story\.built\.json$/);
  assert.deepEqual(Object.keys(contents(await built(dir))), Object.keys(drawn));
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
    'node-modules/lib/index.js',
    'node-modules/lib/part.js',
    'scenes/a.json',
  ]);
  assert.equal(String(siteFiles(site)['a.js']), "import './node-modules/lib/index.js';");
  assert.ok(contents(site)['.nojekyll']);
});

test('building again removes what the last build wrote, and only that', async () => {
  const dir = project({ 'old/a.txt': '', 'both/b.txt': '' });
  const site = folder({ CNAME: 'mine' });
  await butai(dir, 'build', '--out', site);
  write(site, { 'both/mine.txt': 'mine' });
  for (const name of ['old', 'both']) fs.rmSync(path.join(dir, name), { recursive: true });
  assert.equal((await butai(dir, 'build', '--out', site)).status, 0);
  assert.deepEqual(storyFiles(site), ['CNAME', 'both/mine.txt', 'scenes/a.json']);
  assert.equal(fs.readdirSync(path.join(site, 'files')).length, 1);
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
  assert.deepEqual(storyFiles(path.join(dir, 'site')), ['empty.txt', 'scenes/a.json', '森.png']);
});

test("a site's zip is replaced, and not published, after its folder was deleted", async () => {
  const dir = project({ '.site.zip.tmp': 'half a zip' });
  await butai(dir, 'build', '--out', 'old', '--zip');
  await butai(dir, 'build', '--out', 'site', '--zip');
  for (const out of ['old', 'site']) fs.rmSync(path.join(dir, out), { recursive: true });
  const { status, stderr } = await butai(dir, 'build', '--out', 'site', '--zip');
  assert.equal(status, 0, stderr);
  assert.deepEqual(storyFiles(path.join(dir, 'site')), ['scenes/a.json']);
});

/** Builds into `site` after some code has run, and gives the exit status. */
function buildAfter(dir, code) {
  const flags = ['--import', `data:text/javascript,${encodeURIComponent(code)}`];
  const command = [path.join(root, 'dist/cli.js'), 'build', '--out', 'site', '--zip'];
  return spawnSync(process.execPath, [...flags, ...command], { cwd: dir }).status;
}

test('a slow machine builds the same first frame', async () => {
  const objects = [{ type: 'image', src: 'a.svg', alt: '' }];
  const dir = project({ 'scenes/a.json': { objects }, 'a.svg': '<svg/>' });
  const usual = pageOf(await built(dir));
  assert.match(usual, /id="first-frame"/);
  assert.equal(buildAfter(dir, 'let now = 0; performance.now = () => (now += 3000);'), 0);
  assert.equal(pageOf(path.join(dir, 'site')), usual);
});

const openings = [
  ['a line', true, ['Hello.']],
  [
    'a line after what takes no time',
    true,
    ['<<set $n = 2>>', '<<Play music a.ogg>>', 'Hello {$n}.'],
  ],
  ['a line that comes before any dice', true, ['Hello.', '{dice(6)}']],
  ['a wait', false, ['<<Wait 0.01s>>', 'Hello.']],
  ['a dissolve', false, ['<<Background a.svg dissolve>>', 'Hello.']],
  ['dice', false, ['<<if dice(1000) > 1>>', 'Hello.', '<<endif>>']],
  ['a group of lines', false, ['=> Hello.', '=> Hello there.']],
  ['an action in the line', false, ['Hello[Pause] there.']],
  ['another box', false, ['<<Box nvl>>', 'Hello.']],
  ['a choice', false, ['-> Hello.']],
];

for (const [what, isHeld, lines] of openings)
  test(`the page ${isHeld ? 'holds' : 'leaves to the engine'} an opening of ${what}`, async () => {
    const scene = { dialogue: 'Start', objects: [{ type: 'image', src: 'a.svg', alt: '' }] };
    const files = { 'scenes/a.json': scene, 'a.svg': '<svg/>', 'a.ogg': 'OggS' };
    const page = pageOf(await built(story(node('Start', ...lines), files)));
    assert.match(page, /id="first-frame"/);
    assert.equal(page.includes('Hello'), isHeld);
  });

/** Builds, and is killed just before its so-manieth rename. Gives whether it got that far. */
function killedBuild(dir, renames) {
  const killer = `import fs from 'node:fs';
    const { renameSync } = fs;
    let left = ${renames};
    fs.renameSync = (...args) => (left-- ? renameSync(...args) : process.kill(process.pid, 9));`;
  return buildAfter(dir, killer) !== 0;
}

test('a build that is killed at any step leaves a whole site and a whole zip', async () => {
  const dir = project({ 'a.txt': 'one' });
  const [site, zip] = ['site', 'site.zip'].map((name) => path.join(dir, name));
  await butai(dir, 'build', '--out', 'site', '--zip');
  write(dir, { 'a.txt': 'two' });
  const textIn = (files) => {
    const [, shelf] = /data-project="(.*?)project\.json/.exec(Buffer.from(files['index.html']));
    assert.ok(files[`${shelf}scenes/a.json`]);
    return Buffer.from(files[`${shelf}a.txt`]).toString();
  };
  const seen = new Set();
  let renames = 0;
  do seen.add(`${textIn(contents(site))} ${textIn(unzipSync(fs.readFileSync(zip)))}`);
  while (killedBuild(dir, renames++));
  assert.deepEqual([...seen], ['one one', 'two one']);
  assert.equal(textIn(unzipSync(fs.readFileSync(zip))), 'two');
  assert.deepEqual(storyFiles(site), ['a.txt', 'scenes/a.json']);
});

test('a project with no id is built, with a warning', async () => {
  const warnings = async (keys) =>
    (await butai(project({}, keys), 'build', '--out', 'site')).stderr.match(/warning: .*/g);
  assert.match(String(await warnings({})), /no 'id', so its saves are lost/);
  assert.equal(await warnings({ id: 'game' }), null);
});

test("a site's page has its icon and description, as text", async () => {
  const keys = { title: 'Fox', description: 'A "fox" & <b>', icon: 'a b.svg' };
  const page = pageOf(await built(project({ 'a b.svg': '<svg/>' }, keys)));
  assert.deepEqual(page.match(/<link rel="icon".*/g), ['<link rel="icon" href="a%20b.svg" />']);
  assert.match(page, /og:title" content="Fox"/);
  assert.match(page, /og:image" content="a%20b.svg"/);
  assert.match(page, /name="description" content="A &#?\w+;fox&#?\w+; &#?\w+; &#?\w+;b/);
});

test('what a host looks for at the top of a site is there', async () => {
  const site = contents(await built(project({ CNAME: 'a.example', '404.html': '', 'a.txt': '' })));
  const top = Object.keys(site).filter((name) => /^[^./][^/]*$/.test(name));
  assert.deepEqual(top.sort(), ['404.html', 'CNAME', 'index.html']);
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
  const [longest, tooLong] = [240, 241].map((length) =>
    'x'.repeat(length - 'files/0123456789/'.length),
  );
  const dir = project({
    ...Object.fromEntries(many),
    [longest]: '',
    [tooLong]: '',
    'film.webm': 'media',
  });
  fs.truncateSync(path.join(dir, 'film.webm'), 500e6);
  const { status, stderr } = await butai(dir, 'build', '--out', 'site');
  fs.rmSync(dir, { recursive: true });
  assert.equal(status, 0);
  assert.deepEqual(stderr.match(/(?<=itch\.io takes ).*/g), [
    'at most 1,000',
    'at most 500 MB',
    'files of at most 200 MB',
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
  assert.deepEqual(projectOf(path.join(dir, 'site')), {
    start: 'a',
    title: '森 "x"',
    pictures: { a: all, bare: [], outer: all },
  });
});

test('the list of pictures ends before it would slow the first frame', async () => {
  const name = `${'x'.repeat(200)}.png`;
  const scenes = Array.from({ length: 400 }, (_, i) => [`scenes/${i}.json`, { assets: [name] }]);
  const dir = project({ ...Object.fromEntries(scenes), [name]: '' });
  const { length } = JSON.stringify(projectOf(await built(dir)));
  assert.ok(length > 32 << 10 && length < 36 << 10, `${length} bytes`);
});

test('a sound that is streamed has no hint, which would fetch it twice', async () => {
  const dir = project({
    'scenes/a.json': { assets: ['short.mp3', 'long.mp3'] },
    'short.mp3': Buffer.alloc(1 << 20),
    'long.mp3': Buffer.alloc((1 << 20) + 1),
  });
  const hinted = pageOf(await built(dir)).match(/(?<=href=")\w+\.mp3/g);
  assert.deepEqual(hinted, ['short.mp3']);
});

const modulesOf = (site) =>
  Object.keys(siteFiles(site))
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
  assert.deepEqual(storyFiles(site), ['notes.txt', 'out/game.wasm', 'scenes/a.json']);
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
  const scripted = await builtWithModule({ ...scenesAlone, ...script }, { script: 'a.js' });
  assert.deepEqual(modulesOf(scripted), both);

  const elsewhere = await builtWithModule(
    {},
    { wasm: 'https://example.com/a.wasm', autosave: true },
  );
  assert.deepEqual(modulesOf(elsewhere), ['butai/butai-story.wasm']);
  assert.doesNotMatch(pageOf(elsewhere), /href="[^"]*wasm/);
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
