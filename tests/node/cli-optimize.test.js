import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import { convert } from 'fontverter';
import sharp from 'sharp';
import { tsImport } from 'tsx/esm/api';
import { butai, contents, folder, node, project, story, write } from '../support/cli.js';
import { drawn, lobster, noise, paint, painting } from '../support/paintings.js';
import { root } from '../support/server.js';

const { usesOf } = await tsImport('../../web/cli/optimize/uses.ts', import.meta.url);

const ON = { optimize: true };
const png = await painting().png().toBuffer();

/** Builds, and gives what was printed, with `file(name)` for what was published. */
async function built(dir) {
  const site = folder();
  const run = await butai(dir, 'build', '--out', site);
  assert.equal(run.status, 0, run.stderr);
  const files = Object.entries(contents(site));
  return { ...run, file: (name) => files.find(([at]) => `/${at}`.endsWith(`/${name}`))?.[1] };
}

const about = (picture) => sharp(picture).metadata();
const pixels = (picture) => sharp(picture).ensureAlpha().raw().toBuffer();
const results = (dir) =>
  fs.readdirSync(path.join(dir, '.butai-cache')).filter((name) => !name.includes('.'));

/** Puts a chunk after a PNG's header. */
function withChunk(picture, type, ...numbers) {
  const chunk = Buffer.alloc(12 + 4 * numbers.length);
  chunk.writeUInt32BE(4 * numbers.length);
  chunk.write(type, 4);
  numbers.forEach((number, i) => chunk.writeUInt32BE(number, 8 + 4 * i));
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return Buffer.concat([picture.subarray(0, 33), chunk, picture.subarray(33)]);
}

/** Those of some characters that a font has, by its map of format 4. */
async function glyphsAmong(font, characters) {
  const sfnt = await convert(font, 'sfnt');
  const cmap = sfnt.subarray(sfnt.readUInt32BE(sfnt.indexOf('cmap') + 8));
  const map = cmap.subarray(cmap.readUInt32BE(8));
  const length = map.readUInt16BE(6);
  const ranges = Array.from({ length: length / 2 }, (_, i) =>
    [16 + length, 14].map((at) => String.fromCharCode(map.readUInt16BE(at + 2 * i))),
  );
  return [...characters].filter((it) => ranges.some(([a, b]) => a <= it && it <= b)).join('');
}

test('without the key, nothing is converted and no cache is made', async () => {
  const dir = project({ 'a.png': png });
  assert.deepEqual((await built(dir)).file('a.png'), png);
  assert.ok(!fs.existsSync(path.join(dir, '.butai-cache')));
});

test('a painting becomes a small WebP under its own name, with its alpha, its way up and its profile', async () => {
  const files = {
    'a.png': png,
    'sprite.png': await drawn(128, 96, (x, y) => [...paint(x, y), 2 * x])
      .png()
      .toBuffer(),
    'turned.jpg': await painting()
      .withMetadata({ orientation: 6 })
      .jpeg({ quality: 100 })
      .toBuffer(),
    'wide.png': await painting().withIccProfile('p3').png().toBuffer(),
    'deep.png': await painting().toColourspace('rgb16').png().toBuffer(),
  };
  const { file, stderr } = await built(project(files, ON));
  assert.match(stderr, /^Optimizing pictures \d/);
  for (const [name, original] of Object.entries(files)) {
    assert.equal((await about(file(name))).format, 'webp', name);
    assert.ok(file(name).length < original.length / 2, name);
    const [before, after] = await Promise.all(
      [sharp(original).autoOrient(), sharp(file(name))].map((it) =>
        it.ensureAlpha().raw().toBuffer(),
      ),
    );
    const isNear = (value, i) =>
      i % 4 === 3 ? value === after[i] : !before[i | 3] || Math.abs(value - after[i]) < 20;
    assert.ok(before.every(isNear), name);
  }
  assert.equal((await about(file('turned.jpg'))).orientation ?? 1, 1);
  assert.deepEqual((await about(file('wide.png'))).icc, (await about(files['wide.png'])).icc);
});

test('pixel art, dithering, masks, layers and sprite sheets keep every pixel', async () => {
  const stored = (picture) => picture.png({ compressionLevel: 0 }).toBuffer();
  const files = {
    'grey.png': await stored(drawn(128, 96, (x, y) => Array(3).fill(x + 8 * noise(x, y)))),
    'dither.png': await stored(
      drawn(128, 96, (x, y) => [0, 1, 2].map((n) => 255 * noise(x, y + n / 3))),
    ),
    ...Object.fromEntries(
      ['a mask', 'body', 'face calm', 'under', 'over', 'sheet'].map((name) => [`${name}.png`, png]),
    ),
  };
  const objects = [
    { type: 'image', src: 'under.png', overlays: ['over.png'], alt: '' },
    { type: 'image', src: 'sheet.png', frames: 2, alt: '' },
  ];
  const mira = { looks: { face: ['calm'] }, image: ['body.png', 'face {face}.png'] };
  const { file } = await built(
    story(
      node('Start', '<<Cut black with="mask:a mask.png">>'),
      { ...files, 'scenes/a.json': { dialogue: 'Start', objects } },
      { ...ON, characters: { mira } },
    ),
  );
  for (const [name, original] of Object.entries(files)) {
    assert.ok(file(name).length < original.length, name);
    assert.ok((await pixels(file(name))).equals(await pixels(original)), name);
  }
});

test('the icon, animations, and what would look otherwise or gain nothing, are left as they are', async () => {
  const frames = [png, await painting().flip().png().toBuffer()];
  const files = {
    'icon.png': await painting().resize(96, 96).png().toBuffer(),
    'moving.gif': await sharp(frames, { join: { animated: true } })
      .gif()
      .toBuffer(),
    'moving.png': withChunk(png, 'acTL', 2, 0),
    'linear.png': withChunk(png, 'gAMA', 100_000),
    'print.jpg': await painting().toColourspace('cmyk').jpeg({ quality: 100 }).toBuffer(),
    'rough.jpg': await drawn(128, 96, (x, y) => Array(3).fill(255 * noise(x, y)))
      .jpeg({ quality: 20 })
      .toBuffer(),
    'lossy.webp': await painting().webp({ quality: 100 }).toBuffer(),
  };
  const { file, stderr } = await built(project(files, { ...ON, icon: 'icon.png' }));
  assert.doesNotMatch(stderr, /cannot be converted/);
  for (const [name, original] of Object.entries(files))
    assert.ok(file(name).equals(original), name);
});

test('a picture or a font that cannot be converted is published as it is, and each build warns', async () => {
  const files = { 'cut.png': png.subarray(0, 999), 'bad.ttf': Buffer.from('not a font') };
  const dir = project(files, ON);
  for (const { file, stderr } of [await built(dir), await built(dir)])
    for (const [name, original] of Object.entries(files)) {
      assert.ok(stderr.includes(`warning: ${name} is published as it is`), stderr);
      assert.deepEqual(file(name), original);
    }
});

test('a backdrop is cut down to what a 4K screen shows, and a sprite keeps its size', async () => {
  const huge = await painting()
    .resize(4800, 120, { fit: 'fill' })
    .jpeg({ quality: 100 })
    .toBuffer();
  const { file } = await built(
    story(
      node('Start', '<<Cut sky>>', '<<Show bird bird.jpg>>'),
      { 'sky.jpg': huge, 'bird.jpg': huge },
      { ...ON, size: [1920, 30], backgrounds: '{}.jpg' },
    ),
  );
  const sizeOf = (name) => about(file(name)).then(({ width, height }) => [width, height]);
  assert.deepEqual(await sizeOf('sky.jpg'), [3840, 96]);
  assert.deepEqual(await sizeOf('bird.jpg'), [4800, 120]);
});

test('a picture keeps its size wherever that size might show', () => {
  const cover = ({ yarn = '', scene = {}, keys = {}, css = '', isWhole = true }) => {
    const texts = new Map([
      ['main.yarn', `<<Cut "art/the sky.png">>\n${yarn}`],
      ['scenes/a.json', JSON.stringify(scene)],
      ['project.json', JSON.stringify(keys)],
      ['a.css', css],
    ]);
    return usesOf(keys, { texts, isWhole })('art/the sky.png').cover;
  };
  const image = (keys) => ({ objects: [{ type: 'image', src: 'art/the sky.png', ...keys }] });
  assert.deepEqual(cover({}), [3840, 2160]);
  assert.deepEqual(cover({ keys: { size: [720, 1280] } }), [2160, 3840]);
  assert.deepEqual(cover({ scene: image({ width: 1920, height: 1080 }) }), [3840, 2160]);
  for (const change of [
    { isWhole: false },
    { yarn: '<<Camera 0 0 2>>' },
    { yarn: '<<Tween background scale=2>>' },
    { yarn: '<<Cut lake fit=none>>' },
    { yarn: '<<Show cloud {$path}>>' },
    { yarn: '<<Show cloud "art/the sky.png">>' },
    { scene: image({}) },
    { scene: image({ width: 4000, height: 1080 }) },
    { scene: { size: [100, 100] } },
    { scene: { objects: [{ type: 'camera', zoom: 2 }] } },
    { keys: { characters: { cloud: { image: 'art/{}.png' } } } },
    { keys: { gallery: { pictures: ['art/the sky.png'] } } },
    { css: 'a { background: url(art/the%20sky.png) }' },
  ])
    assert.equal(cover(change), undefined, JSON.stringify(change));
});

const cyrillic = lobster('cyrillic-400-normal.woff');

test('a font keeps the letters of the story, scenes, tables and style sheets, in both cases', async () => {
  const scene = '{ "dialogue": "Start", "objects": [{ "type": "text", "text": "\\u0431" }] }';
  const files = {
    'scenes/a.json': scene,
    'fr.csv': Buffer.from('\ufeffid,text\nline:a,ц\n', 'utf16le'),
    'a.css': 'a::after { content: "\\434" }',
    'a.woff': cyrillic,
  };
  const dir = story(node('Start', 'ж #line:a'), files, { ...ON, locales: { fr: 'fr.csv' } });
  const font = (await built(dir)).file('a.woff');
  assert.equal(font.toString('latin1', 0, 4), 'wOF2');
  assert.equal(await glyphsAmong(font, 'жЖбцдщю'), 'жЖбцд');

  write(dir, { 'main.yarn': node('Start', 'щ #line:a') });
  assert.equal(await glyphsAmong((await built(dir)).file('a.woff'), 'жщ'), 'щ');
});

test('a font keeps every glyph if a player may type, a script may write, or a subset would look otherwise', async () => {
  const withAppleLayout = await convert(cyrillic, 'sfnt');
  withAppleLayout.write('morx', withAppleLayout.indexOf('name'));
  const dirs = [
    story(node('Start', '<<declare $name = "">>', '<<Ask $name>>'), { 'a.woff': cyrillic }, ON),
    project({ 'a.woff': cyrillic, 'a.js': '' }, ON),
    project({ 'a.woff': withAppleLayout }, ON),
  ];
  for (const { file } of await Promise.all(dirs.map(built))) {
    assert.equal(file('a.woff').toString('latin1', 0, 4), 'wOF2');
    assert.equal(await glyphsAmong(file('a.woff'), 'жщюЯ'), 'жщюЯ');
  }
});

test("a font keeps the interface's words, and the dates of saves, in the project's languages", async () => {
  const { default: words } = await import('../../dist/butai-words-ru.js');
  const russian = JSON.stringify(words).match(/[а-я]/g).join('');
  const keys = { ...ON, locale: 'ru', locales: { uk: 'uk.csv' } };
  const dir = story(node('Start', 'Hi'), { 'a.woff': cyrillic, 'uk.csv': 'id,text\n' }, keys);
  const font = (await built(dir)).file('a.woff');
  assert.equal(await glyphsAmong(font, `${russian}січїђ`), `${russian}січї`);
});

test('a second build reads and converts only what has changed, and drops what is unused', async () => {
  const dir = project({ 'a.png': png, 'b.png': await painting().flip().png().toBuffer() }, ON);
  const touch = (seconds) => fs.utimesSync(path.join(dir, 'a.png'), seconds, seconds);
  touch(1000);
  const first = await built(dir);
  assert.equal(results(dir).length, 2);
  assert.equal(String(contents(dir)['.butai-cache/.gitignore']), '*\n');

  write(dir, { 'a.png': Buffer.alloc(png.length), '.butai-cache/.half.1.tmp': '' });
  touch(1000);
  fs.rmSync(path.join(dir, 'b.png'));
  const second = await built(dir);
  assert.doesNotMatch(second.stderr, /Optimizing/);
  assert.deepEqual(second.file('a.png'), first.file('a.png'));
  assert.equal(results(dir).length, 1);
  assert.ok(!fs.existsSync(path.join(dir, '.butai-cache/.half.1.tmp')));

  touch(2000);
  write(dir, { '.butai-cache/digests.json': '{"cut sh' });
  assert.deepEqual((await built(dir)).file('a.png'), Buffer.alloc(png.length));
});

test('without the optional packages a plain build works, and an optimized one names the mend', async () => {
  const installed = folder();
  const { dependencies } = JSON.parse(fs.readFileSync(path.join(root, 'package.json')));
  for (const name of ['package.json', 'shell.html', 'dist'])
    fs.cpSync(path.join(root, name), path.join(installed, name), { recursive: true });
  for (const name of Object.keys(dependencies).map((name) => `node_modules/${name}`)) {
    fs.mkdirSync(path.dirname(path.join(installed, name)), { recursive: true });
    fs.symlinkSync(path.join(root, name), path.join(installed, name), 'junction');
  }
  const build = (keys) =>
    promisify(execFile)(
      process.execPath,
      [path.join(installed, 'dist/cli.js'), 'build', '--out', folder()],
      { cwd: project({ 'a.png': png }, keys) },
    );
  const refusal = { stderr: /butai: "optimize" needs the package sharp.*--include=optional/ };
  await build({});
  await assert.rejects(build(ON), refusal);
  write(installed, {
    'node_modules/sharp/package.json': { version: '0.0.0' },
    'node_modules/sharp/index.js': 'throw new Error("no binary for this machine")',
  });
  await assert.rejects(build(ON), refusal);
});
