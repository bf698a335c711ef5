import { BLACK, BLUE, GREEN, pixel, RED } from '../support/pixels.js';
import { expect, picture, test } from './tab.js';

const traced = (scene) => {
  const say = (hook) => () => void log.push(`${scene.name}.${hook}`);
  const hooks = ['onAwake', 'onEnter', 'onStart', 'onExit', 'onClear'];
  return Object.fromEntries(hooks.map((hook) => [hook, say(hook)]));
};
const painted = (name, ...more) => ({
  script: 'traced.js',
  objects: [{ type: 'image', id: 'bg', src: `${name}.svg` }, ...more],
});
const story = {
  'traced.js': traced,
  'scenes/a.json': painted('a'),
  'scenes/b.json': painted('b'),
  'scenes/c.json': painted('c'),
  'a.svg': picture('#f00'),
  'b.svg': picture('#0f0'),
  'c.svg': picture('#00f'),
};
const SHOWN = { status: 'shown', pending: [], failed: [] };

/** Starts the story on a clock that only the test moves. */
async function startStopped(page, open, files = story) {
  await page.clock.install({ time: 0 });
  await open(files);
  await page.evaluate(async () => (await create()).start());
  await page.clock.pauseAt(3_600_000);
  await page.evaluate(() => (log.length = 0));
}

/** Begins a switch, whose outcome appears in `results` under the scene's name. */
const begin = (page, name, options) =>
  page.evaluate(
    ([name, options]) => {
      const keep = (outcome) => ((window.results ??= {})[name] = outcome);
      manager.switchScene(name, options).then(keep, ({ code }) => keep(code));
    },
    [name, options],
  );
const result = (page, name) => page.evaluate((name) => window.results?.[name], name);
const scenes = (page) => page.evaluate(() => deep('[data-scene]').map((e) => e.dataset.scene));

test('boot loads the splash and start scenes and no other', async ({ page, open, server }) => {
  await open({ ...story, 'scenes/b.json': { ...painted('b'), duration: 1 } }, { splash: ['b'] });
  const seen = await page.evaluate(async () => {
    const seen = [];
    (await create()).on('switch', (event) => seen.push(event));
    await manager.start();
    return [seen, manager.loaded.sort(), manager.current.name];
  });
  expect(seen).toEqual([
    [
      { from: null, to: 'b' },
      { from: 'b', to: 'a' },
    ],
    ['a', 'b'],
    'a',
  ]);
  expect(server.requests.filter((path) => /\bc\./.test(path))).toEqual([]);
});

test('a click skips a splash', async ({ page, open }) => {
  await open({ ...story, 'scenes/b.json': { duration: 3_600_000 } }, { splash: ['b'] });
  await page.evaluate(async () => void (await create()).start());
  await expect.poll(() => page.evaluate(() => manager.current?.name)).toBe('b');
  await page.mouse.click(100, 100);
  await expect.poll(() => page.evaluate(() => manager.current?.name)).toBe('a');
});

test('a switch loads during the fade, and leaves only on black', async ({ page, open, server }) => {
  await startStopped(page, open);
  await begin(page, 'b', { fadeDuration: 1000 });
  await server.requested('story/b.svg');
  await page.evaluate(() => manager.preload('b'));
  await page.clock.runFor(990);
  expect(await page.evaluate(() => log)).toEqual([]);

  await page.clock.runFor(20);
  await expect
    .poll(() => page.evaluate(() => log))
    .toEqual(['a.onExit', 'a.onClear', 'b.onAwake', 'b.onEnter', 'b.onStart']);
  expect(await scenes(page)).toEqual(['b']);
  expect(await result(page, 'b')).toBeUndefined();

  await page.clock.runFor(1010);
  expect(await result(page, 'b')).toEqual(SHOWN);
  expect(await pixel(page)).toEqual(GREEN);
});

test('a wait on black shows progress, and the deadline ends it', async ({ page, open, server }) => {
  await startStopped(page, open);
  const release = server.hold('story/b.svg');
  await page.evaluate(() => manager.on('progress', (event) => (window.progress = event)));
  await begin(page, 'b', { fadeDuration: 1000 });
  await server.requested('story/b.svg');
  await page.clock.runFor(9900);
  await expect(page.getByRole('progressbar')).toBeVisible();
  expect(await page.evaluate(() => window.progress)).toEqual({ scene: 'b', loaded: 2, total: 3 });
  expect(await scenes(page)).toEqual([]);
  expect(await pixel(page)).toEqual(BLACK);

  await page.clock.runFor(200);
  await expect.poll(() => page.evaluate(() => log)).toContain('b.onStart');
  await page.clock.runFor(1010);
  expect(await result(page, 'b')).toEqual({ ...SHOWN, pending: ['b.svg'] });
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  release();
  await expect.poll(() => pixel(page)).toEqual(GREEN);
});

test('a definition that never comes leaves the old scene', async ({ page, open, server }) => {
  await startStopped(page, open);
  server.hold('story/scenes/b.json');
  await begin(page, 'b', { fadeDuration: 100 });
  await page.clock.runFor(10_300);
  expect(await result(page, 'b')).toBe('timeout');
  expect(await page.evaluate(() => log)).toEqual([]);
  expect(await pixel(page)).toEqual(RED);
});

test('a preloaded switch requests nothing, though the server says no-store', async ({
  page,
  open,
  server,
}) => {
  await open(story);
  await page.evaluate(async () => {
    await (await create()).start();
    await manager.loadScene('c');
    await manager.preload('b');
  });
  expect([server.count('story/scenes/c.json'), server.count('story/c.svg')]).toEqual([1, 0]);
  const before = server.requests.length;
  await page.evaluate(() => manager.switchScene('b').then(() => manager.switchScene('a')));
  expect(await pixel(page)).toEqual(RED);
  expect(server.requests.slice(before).filter((path) => path.startsWith('story/'))).toEqual([]);
  expect(server.count('story/b.svg')).toBe(1);
});

for (const [during, held, exits] of [
  ['a fade', 'story/scenes/b.json', []],
  ['a load', 'story/b.svg', ['a.onExit', 'a.onClear']],
])
  test(`a switch during ${during} wins`, async ({ page, open, server }) => {
    await startStopped(page, open);
    server.hold(held);
    await begin(page, 'b');
    await server.requested(held);
    await expect.poll(() => page.evaluate(() => log)).toEqual(exits);
    await begin(page, 'c');
    await expect.poll(() => result(page, 'c')).toEqual(SHOWN);
    expect((await result(page, 'b')).status).toBe('superseded');
    expect(await page.evaluate(() => log.join(' '))).toBe(
      'a.onExit a.onClear c.onAwake c.onEnter c.onStart',
    );
    expect(await pixel(page)).toEqual(BLUE);
  });

test('a hook may await a switch, and its onEnter gets one onExit', async ({ page, open }) => {
  await open({
    ...story,
    'scenes/b.json': { script: 'b.js' },
    'b.js': (scene) => ({
      onEnter: async () => log.push('b.onEnter', (await scene.manager.switchScene('c')).status),
      onStart: () => log.push('b.onStart'),
      onExit: () => log.push('b.onExit'),
    }),
  });
  const status = await page.evaluate(async () => {
    await (await create()).start();
    return (await manager.switchScene('b')).status;
  });
  expect(status).toBe('superseded');
  await expect
    .poll(() => page.evaluate(() => log.filter((entry) => !/^[ac]\./.test(entry))))
    .toEqual(['b.onExit', 'b.onEnter', 'shown']);
});

test('identical requests share a result, and a later one is a fresh instance', async ({
  page,
  open,
}) => {
  await open({
    ...story,
    'scenes/b.json': { script: 'b.js' },
    'b.js': () => ({ onEnter: (payload) => log.push(payload) }),
  });
  const seen = await page.evaluate(async () => {
    await (await create()).start();
    const go = () => manager.switchScene('b', { payload: { day: 2 } });
    const both = await Promise.all([go(), go()]);
    const first = manager.current;
    await go();
    return [both, first === manager.current, first.signal.aborted, log.filter((e) => e.day)];
  });
  expect(seen).toEqual([[SHOWN, SHOWN], false, true, [{ day: 2 }, { day: 2 }]]);
});

test('a double click switches once, and its second half reaches neither scene', async ({
  browserName,
  page,
  open,
}) => {
  const button = (to) => ({ type: 'button', text: `To ${to}`, action: `[SwitchScene(${to})]` });
  await open({
    ...story,
    'scenes/a.json': painted('a', button('b')),
    'scenes/b.json': painted('b', button('c')),
  });
  await page.evaluate(async () => {
    await (await create()).start();
    await Promise.all([manager.preload('b'), manager.preload('c')]);
  });
  if (browserName === 'chromium') {
    await page.mouse.dblclick(20, 15);
  } else {
    // Firefox's driver counts every click as the first, so the second is made of events.
    await page.mouse.click(20, 15);
    for (const type of ['mousedown', 'mouseup', 'click'])
      await page.getByRole('button', { name: 'To c' }).dispatchEvent(type, { detail: 2 });
  }
  await expect(page.getByRole('button', { name: 'To c' })).toBeVisible();
  expect(await page.evaluate(() => log.filter((entry) => /Enter/.test(entry)))).toEqual([
    'a.onEnter',
    'b.onEnter',
  ]);
  await page.mouse.click(40, 20);
  await expect.poll(() => scenes(page)).toEqual(['c']);
});

test('the stage takes no input in a fade, and does while onStart awaits a click', async ({
  page,
  open,
}) => {
  await startStopped(page, open, {
    ...story,
    'scenes/b.json': { script: 'b.js', objects: [{ type: 'button', id: 'go', text: 'Go' }] },
    'b.js': (scene) => ({
      onStart: () =>
        new Promise((resolve) => {
          log.push('waiting');
          scene.listen(scene.find('go').element, 'click', resolve);
        }),
    }),
  });
  await page.evaluate(() => manager.preload('b'));
  await begin(page, 'b', { fadeDuration: 1000 });
  await page.clock.runFor(1010);
  await expect.poll(() => page.evaluate(() => log)).toContain('waiting');
  await page.mouse.click(20, 15);
  await page.clock.runFor(1010);
  expect(await result(page, 'b')).toBeUndefined();
  await page.mouse.click(30, 15);
  await expect.poll(() => result(page, 'b')).toEqual(SHOWN);
});

test('an empty name, or one with two dots, is refused with no request', async ({
  page,
  open,
  server,
}) => {
  await open(story);
  await page.evaluate(async () => (await create()).start());
  const before = server.requests.length;
  const codes = await page.evaluate(() =>
    Promise.all(
      ['', '..', '../a', 'x/../a', 'x\\..\\a', undefined, 7].map(
        async (name) => (await failure(manager.switchScene(name))).code,
      ),
    ),
  );
  expect(new Set(codes)).toEqual(new Set(['invalid']));
  expect(server.requests.slice(before).filter((path) => path !== 'favicon.ico')).toEqual([]);
  expect(await pixel(page)).toEqual(RED);
});

test('a switch completes in a hidden tab, where story time stands still', async ({
  page,
  open,
}) => {
  await startStopped(page, open);
  await page.evaluate(() => {
    manager.wait(500, { persistent: true }).then(() => log.push('waited'));
    window.requestAnimationFrame = () => 0; // as in a real hidden tab
    setHidden(true);
    return manager.preload('b');
  });
  await begin(page, 'b', { fadeDuration: 300 });
  await expect.poll(async () => (await page.clock.runFor(1000), result(page, 'b'))).toEqual(SHOWN);
  await page.evaluate(() => setHidden(false));
  await page.clock.runFor(400);
  expect(await page.evaluate(() => log)).not.toContain('waited');
  await page.clock.runFor(200);
  expect(await page.evaluate(() => log)).toContain('waited');
});

test('a hook that throws is reported, and one that hangs is named', async ({ page, open }) => {
  await startStopped(page, open, {
    ...story,
    'scenes/b.json': { script: 'b.js' },
    'b.js': () => ({
      onEnter() {
        throw new Error('no key');
      },
      onStart: () => new Promise(() => log.push('b.onStart')),
    }),
  });
  await begin(page, 'b');
  await expect.poll(() => page.evaluate(() => log)).toContain('b.onStart');
  await page.clock.runFor(10_100);
  expect(await page.evaluate(() => [errors, warnings])).toEqual([
    [{ code: 'script', message: expect.stringMatching(/'b'.*onEnter.*no key/) }],
    [{ code: 'timeout', message: expect.stringMatching(/'b'.*onStart/) }],
  ]);
});

test('scenes that redirect to each other for ever end in a limit', async ({ page, open }) => {
  await startStopped(page, open, {
    ...story,
    'scenes/b.json': { script: 'again.js' },
    'again.js': (scene) => ({ onEnter: () => scene.manager.switchScene('b') }),
  });
  await begin(page, 'b');
  await expect
    .poll(() => page.evaluate(() => errors.map((error) => error.message).join()))
    .toMatch(/100 redirects/);
  expect(await page.evaluate(() => manager.switchScene('c'))).toEqual(SHOWN);
});
