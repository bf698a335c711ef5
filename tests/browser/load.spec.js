import fs from 'node:fs';
import { BLUE, GREEN, pixel } from '../support/pixels.js';
import { Server } from '../support/server.js';
import { expect, picture, test } from './tab.js';

const showing = (src) => ({ objects: [{ type: 'image', src }] });
const story = { 'scenes/a.json': showing('a.svg'), 'a.svg': picture('#0f0') };
const lobster = fs.readFileSync(
  'node_modules/@fontsource/lobster/files/lobster-latin-400-normal.woff2',
);

const start = (page, options) =>
  page.evaluate(async (options) => (await create(options)).start(), options);
const switchTo = (page, name) => page.evaluate((name) => manager.switchScene(name), name);
const refusal = (page, name) => page.evaluate((name) => failure(manager.switchScene(name)), name);

const faults = {
  'is missing': [undefined, 'not-found', /^scenes\/b\.json: no such scene/],
  "is the host's index page": [
    '<!DOCTYPE html><title>Home</title>',
    'not-found',
    /^scenes\/b\.json: HTML came where a scene was expected/,
  ],
  'is empty': ['', 'invalid', /^scenes\/b\.json.*empty/],
  'has a trailing comma': ['{\n"objects": [],\n}', 'invalid', /^scenes\/b\.json:\d:\d+: .*comma/],
  'has a misspelt key': [
    '{\n"objetcs": [] }',
    'invalid',
    /^scenes\/b\.json:2:\d+: .*did you mean 'objects'/,
  ],
  'has a number in quotes': [
    '{ "objects": [\n{ "x": "80" }] }',
    'invalid',
    /^scenes\/b\.json:2:\d+: .*objects\[0\]\.x.*quotes/,
  ],
  'has a misspelt type': [{ objects: [{ type: 'imgae' }] }, 'invalid', /did you mean 'image'/],
  'has a misspelt action': [
    { objects: [{ type: 'button', action: '[SwitchScene(a]' }] },
    'invalid',
    /^scenes\/b\.json.*action/,
  ],
  'nests itself': [{ objects: [{ type: 'scene', scene: 'b' }] }, 'cycle', /b.*b/],
  'nests a missing scene': [
    { objects: [{ type: 'scene', scene: 'gone' }] },
    'not-found',
    /scenes\/gone\.json/,
  ],
  'has a missing script': [{ script: 'gone.js' }, 'not-found', /^gone\.js/],
  'has a script that does not parse': [{ script: 'broken.js' }, 'script', /^broken\.js/],
  'is from a later release': [{ version: 2 }, 'invalid', /^scenes\/b\.json.*version/],
};

test('a bad scene is refused with its file, place and mend, and the old one stays', async ({
  page,
  open,
  server,
}) => {
  await open({ ...story, 'broken.js': 'export default (' });
  await start(page);
  for (const [fault, [body, code, message]] of Object.entries(faults))
    await test.step(`it ${fault}`, async () => {
      if (body !== undefined) server.files({ 'story/scenes/b.json': body });
      await page.evaluate(async () => {
        manager.destroy();
        await (await create()).start();
        window.first = manager.current;
      });
      expect
        .soft(await refusal(page, 'b'))
        .toEqual({ code, message: expect.stringMatching(message) });
      expect(await page.evaluate(() => manager.current === window.first)).toBe(true);
      expect(await pixel(page)).toEqual(GREEN);
      expect((await switchTo(page, 'a')).status).toBe('shown');
    });
});

test('a failure is not remembered', async ({ page, open, server }) => {
  await open(story);
  await start(page);
  expect((await refusal(page, 'b')).code).toBe('not-found');
  server.files({ 'story/scenes/b.json': { script: 'b.js', ...showing('b.svg') } });
  expect((await refusal(page, 'b')).code).toBe('not-found');
  server.files({ 'story/b.js': () => undefined });
  expect((await switchTo(page, 'b')).failed).toEqual(['b.svg']);
  server.files({ 'story/b.svg': picture('#00f') });
  expect((await switchTo(page, 'b')).failed).toEqual([]);
  expect(await pixel(page)).toEqual(BLUE);
});

test('a missing, corrupt or endless image is reported, and the scene shows', async ({
  page,
  open,
  server,
}) => {
  const paths = ['a.svg', 'gone.png', 'corrupt.png', 'endless.png'];
  await open({
    ...story,
    'scenes/b.json': { objects: paths.map((src) => ({ type: 'image', src })) },
    'corrupt.png': 'not a picture',
  });
  server.rule('story/endless.png', (response) => response.write('\x89PNG'));
  await page.clock.install();
  await start(page);
  const switched = switchTo(page, 'b');
  await expect.poll(() => page.evaluate(() => errors.length)).toBe(2);
  await page.clock.fastForward(10_000);
  const { status, pending, failed } = await switched;
  expect([status, pending, failed.sort()]).toEqual([
    'shown',
    ['endless.png'],
    ['corrupt.png', 'gone.png'],
  ]);
  expect(await page.evaluate(() => errors.map((e) => e.message.split(':')[0]).sort())).toEqual(
    failed,
  );
  expect(await pixel(page)).toEqual(GREEN);
});

test('a dropped connection or a 503 is tried again, briefly', async ({ page, open, server }) => {
  await open({
    ...story,
    'scenes/a.json': { script: 'a.js', ...showing('a.svg') },
    'a.js': () => {},
  });
  for (const path of ['dist/butai.wasm', 'story/project.json', 'story/a.js'])
    server.fail(path, 503, 1);
  server.fail('story/scenes/a.json', 'drop', 1);
  server.fail('story/a.svg', 500, 2);
  server.fail('story/scenes/b.json', 503);
  await start(page);
  expect(await pixel(page)).toEqual(GREEN);
  expect(await page.evaluate(() => errors)).toEqual([]);
  expect((await refusal(page, 'b')).code).toBe('network');
  expect(server.count('story/scenes/b.json')).toBe(3);
});

test('wasm that is served as octet-stream starts anyway', async ({ page, open, server }) => {
  await open(story);
  server.rule('dist/butai.wasm', (response, serve) => {
    response.setHeader('content-type', 'application/octet-stream');
    serve();
  });
  await start(page);
  expect(await pixel(page)).toEqual(GREEN);
});

test('a story plays from another origin with CORS', async ({ page, open, server }) => {
  const other = await new Server().listen();
  try {
    other.files({
      'deep/er/project.json': { start: 'a', size: [800, 450], fadeDuration: 0 },
      'deep/er/scenes/a.json': { script: 'a.js', ...showing('a.svg') },
      'deep/er/a.js': () => void log.push('ran'),
      'deep/er/a.svg': picture('#0f0'),
    });
    server.headers = {};
    await open();
    const project = `${other.url}deep/er/project.json`;
    expect(await page.evaluate((project) => failure(create({ project })), project)).toEqual({
      code: 'network',
      message: expect.stringContaining('CORS'),
    });
    other.headers['access-control-allow-origin'] = '*';
    await start(page, { project });
    expect(await pixel(page)).toEqual(GREEN);
    expect(await page.evaluate(() => log)).toEqual(['ran']);
  } finally {
    other.close();
  }
});

test('any character may be in a name, and a backslash is a slash', async ({ page, open }) => {
  const name = '森 #1? 100%';
  await open(
    {
      [`scenes/${name}.json`]: { script: `${name}.js`, ...showing(`art\\${name}%20.svg`) },
      [`${name}.js`]: () => void log.push('ran'),
      [`art/${name}%20.svg`]: picture('#0f0'),
    },
    { start: name },
  );
  await start(page);
  expect(await page.evaluate(() => [log, errors])).toEqual([['ran'], []]);
  expect(await pixel(page)).toEqual(GREEN);
});

test('a file reads alike however an editor saved it', async ({ page, open }) => {
  const clean = JSON.stringify({ objects: [{ type: 'text', id: 't', text: 'é森🏮' }] }, null, '\t');
  const windows = `\ufeff${clean.replaceAll('\n', '\r\n')}`;
  await open({
    ...story,
    'scenes/bom.json': windows,
    'scenes/le.json': Buffer.from(windows, 'utf16le'),
    'scenes/be.json': Buffer.from(windows, 'utf16le').swap16(),
  });
  await start(page);
  for (const name of ['bom', 'le', 'be']) {
    await switchTo(page, name);
    expect(await page.evaluate(() => manager.current.find('t').text)).toBe('é森🏮');
  }
});

test('the first frame of a scene has its font, style and pictures', async ({
  page,
  open,
  server,
}) => {
  await open({
    ...story,
    'scenes/b.json': {
      script: 'b.js',
      style: 'styles/b.css',
      fonts: [{ family: 'Story', src: 'story.woff2' }],
      objects: [
        { type: 'group', class: 'paper', width: 800, height: 450 },
        { type: 'text', id: 't', class: 'title', text: 'Whispering woods' },
      ],
    },
    'b.js': (scene) => ({ onEnter: () => log.push(scene.find('t').element.offsetWidth) }),
    'styles/b.css': '.title { font: 40px Story, monospace } .paper { background: url(../b.svg) }',
    'b.svg': picture('#00f'),
    'story.woff2': lobster,
  });
  await start(page);
  const releases = ['story/story.woff2', 'story/b.svg'].map((path) => server.hold(path));
  const switched = switchTo(page, 'b');
  await Promise.all([server.requested('story/story.woff2'), server.requested('story/b.svg')]);
  for (const release of releases) {
    await expect(page.getByText('Whispering woods')).toHaveCount(0);
    release();
  }
  await switched;
  const [story40, fallback] = await page.evaluate(() =>
    ['40px Story', '40px monospace'].map((font) => {
      const context = Object.assign(document.createElement('canvas').getContext('2d'), { font });
      return context.measureText('Whispering woods').width;
    }),
  );
  const [atEnter] = await page.evaluate(() => log);
  expect(Math.abs(atEnter - story40)).toBeLessThan(2);
  expect(Math.abs(atEnter - fallback)).toBeGreaterThan(20);
  expect(await pixel(page)).toEqual(BLUE);
});

test('past the memory budget the least recently used media go', async ({ page, open, server }) => {
  const names = [...'abcd'];
  await open(
    Object.fromEntries(
      names.flatMap((name) => [
        [`scenes/${name}.json`, showing(`${name}.svg`)],
        [`${name}.svg`, picture('#0f0')],
      ]),
    ),
    { memoryBudget: 800 * 450 * 4 * 3 },
  );
  await start(page);
  for (const name of 'bcadab') await switchTo(page, name);
  expect(names.map((name) => server.count(`story/${name}.svg`))).toEqual([1, 2, 1, 1]);
  expect(server.count('story/scenes/b.json')).toBe(1);
  expect(await pixel(page)).toEqual(GREEN);
});

for (const saveData of [false, true])
  test(`predict ${saveData ? 'spares a metered connection' : "loads a button's scene"}`, async ({
    page,
    open,
    server,
  }) => {
    await open(
      {
        'scenes/a.json': { objects: [{ type: 'button', text: 'Go', action: '[SwitchScene(b)]' }] },
        'scenes/b.json': showing('b.svg'),
        'scenes/c.json': {},
        'b.svg': picture('#0f0'),
      },
      { predict: true },
    );
    await page.evaluate(
      (saveData) => void Object.defineProperty(navigator, 'connection', { value: { saveData } }),
      saveData,
    );
    await start(page);
    if (!saveData) await server.requested('story/b.svg');
    await page.evaluate(() => manager.preload('c'));
    expect(server.count('story/scenes/b.json')).toBe(saveData ? 0 : 1);
  });
