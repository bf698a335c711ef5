import { BLACK, BLUE, expectColor, GREEN, pixel, RED, screen } from '../support/pixels.js';
import { expect, picture, test } from './tab.js';

const HOUR = 3_600_000;
/** A scene of one colour, with a blue mark 20 wide at its left edge. */
const scene = (name) => ({
  script: 'traced.js',
  objects: [
    { type: 'image', src: `${name}.svg` },
    { color: '#00f', width: 20, height: 20 },
  ],
});
const story = {
  'traced.js': ({ name }) => ({
    onEnter: () => log.push(`${name}.onEnter`),
    onExit: () => log.push(`${name}.onExit`),
  }),
  'scenes/a.json': scene('a'),
  'scenes/b.json': scene('b'),
  'a.svg': picture('#f00'),
  'b.svg': picture('#0f0'),
};

async function start(page, open, files, project) {
  await page.clock.install();
  await open({ ...story, ...files }, project);
  await page.evaluate(async () => (await create()).start());
}

const begin = (page, options) =>
  page.evaluate((options) => void (window.done = manager.switchScene('b', options)), {
    fadeDuration: HOUR,
    ...options,
  });

/** Stops the browser's animations at their middle. */
const halfway = (page) =>
  page.evaluate(() => {
    for (const animation of deep('*').flatMap((element) => element.getAnimations())) {
      animation.pause();
      animation.currentTime = animation.effect.getTiming().duration / 2;
    }
  });

const entered = (page) =>
  expect.poll(() => page.evaluate(() => log)).toEqual(['a.onEnter', 'a.onExit', 'b.onEnter']);

async function finish(page) {
  await page.clock.fastForward(HOUR);
  expect((await page.evaluate(() => window.done)).status).toBe('shown');
  const at = await screen(page);
  expect([at(10, 10), at(10, 225), at(790, 225)]).toEqual([BLUE, GREEN, GREEN]);
  expect(await page.evaluate(() => deep('[inert]').length)).toBe(0);
}

for (const [transition, out, back] of [
  [undefined, [128, 0, 0], [0, 128, 0]],
  ['#00f', [128, 0, 128], [0, 128, 128]],
])
  test(`a fade goes through ${transition ?? 'black'}`, async ({ page, open }) => {
    await start(page, open);
    await page.evaluate(() => manager.preload('b'));
    await begin(page, { transition });
    await halfway(page);
    expectColor(await pixel(page), out);
    await page.clock.fastForward(HOUR);
    await entered(page);
    await halfway(page);
    expectColor(await pixel(page), back);
    await finish(page);
  });

test("a project's dissolve mixes the scenes, and waits on the old picture", async ({
  page,
  open,
  server,
}) => {
  await start(page, open, {}, { transition: 'dissolve' });
  const release = server.hold('story/b.svg');
  await begin(page);
  await expect.poll(() => page.evaluate(() => log)).toContain('a.onExit');
  expect(await pixel(page)).toEqual(RED);
  release();
  await entered(page);
  await halfway(page);
  expectColor(await pixel(page), [128, 128, 0]);
  await finish(page);
});

test("a scene's wipe outranks the project's choice", async ({ page, open }) => {
  const files = { 'scenes/b.json': { ...scene('b'), transition: 'wipe' } };
  await start(page, open, files, { transition: 'dissolve' });
  await begin(page);
  await entered(page);
  await halfway(page);
  const at = await screen(page);
  expect([at(390, 225), at(410, 225), at(10, 10)]).toEqual([GREEN, RED, BLUE]);
  await finish(page);
});

test("a switch's slide outranks the scene's choice", async ({ page, open }) => {
  await start(page, open, { 'scenes/b.json': { ...scene('b'), transition: 'wipe' } });
  await begin(page, { transition: 'slide' });
  await entered(page);
  await halfway(page);
  const at = await screen(page);
  expect([at(390, 225), at(410, 225), at(410, 10), at(10, 10)]).toEqual([RED, GREEN, BLUE, RED]);
  await finish(page);
});

test("a transition of the user's own runs, and an unknown one is refused", async ({
  page,
  open,
}) => {
  await start(page, open);
  await page.evaluate(() =>
    manager.defineTransition('iris', { to: { clipPath: ['circle(0px)', 'circle(400px)'] } }),
  );
  expect(
    await page.evaluate(() => failure(manager.switchScene('b', { transition: 'irs' }))),
  ).toEqual({ code: 'invalid', message: expect.stringContaining("did you mean 'iris'") });
  await begin(page, { transition: 'iris' });
  await entered(page);
  await halfway(page);
  const at = await screen(page);
  expect([at(590, 225), at(610, 225)]).toEqual([GREEN, RED]);
  await finish(page);
});

test('reduced motion turns a slide into a fade', async ({ page, open }) => {
  await page.addInitScript(() => {
    const real = matchMedia;
    // Not every driver can set the preference, so the question is turned round.
    window.matchMedia = (query) => real(query.replace(': reduce', ': no-preference'));
  });
  await start(page, open);
  await page.evaluate(() => manager.preload('b'));
  await begin(page, { transition: 'slide' });
  await halfway(page);
  expectColor(await pixel(page, 790), [128, 0, 0]);
  await page.clock.fastForward(HOUR);
  await entered(page);
  expectColor(await pixel(page), BLACK);
  await finish(page);
});
