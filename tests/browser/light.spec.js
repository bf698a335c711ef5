import { expectPicture, pixel } from '../support/pixels.js';
import { expect, picture, test } from './tab.js';

const COLOR = [200, 160, 80];
const FOG = [40, 120, 240];
const WHITE = [255, 255, 255];
const rgb = (color) => `rgb(${color.join()})`;
const mix = (a, b, share) => a.map((value, i) => value + (b[i] - value) * share);

/** The design's formula, for an opaque pixel. */
const lit = (visibility, ambient = WHITE) =>
  mix(
    FOG,
    COLOR.map((value, i) => (value * ambient[i]) / 255),
    Math.max(0, Math.min(1, visibility)),
  );

const DISTANCES = [0, 300, 700, 1500];
const columns = DISTANCES.map((z, i) => ({ type: 'image', src: 'solid.svg', x: i * 200, z }));
const show = (page, scene) => page.evaluate((scene) => manager.switchScene(scene), scene);

test.beforeEach(async ({ page, open }) => {
  await open({
    'solid.svg': picture(rgb(COLOR), 200, 450),
    'glass.svg': picture(`rgba(${COLOR.join()},0.5)`, 200, 450),
    'clear.svg': picture('none', 200, 450),
  });
  await page.evaluate(() => create().then(() => undefined));
});

test('each mode of fog follows its formula, under a uniform light', async ({ page }) => {
  const ambient = [255, 128, 64];
  const modes = {
    off: () => 1,
    linear: (z) => (1000 - z) / (1000 - 100),
    exponential: (z) => Math.exp(-0.001 * z),
    exponentialSquared: (z) => Math.exp(-((0.001 * z) ** 2)),
  };
  for (const [mode, visibility] of Object.entries(modes)) {
    await show(page, {
      fog: { mode, color: rgb(FOG), density: 0.001, start: 100, end: 1000 },
      ambient: { mode: 'uniform', color: rgb(ambient) },
      objects: columns,
    });
    await expectPicture(
      page,
      DISTANCES.map((z, i) => [i * 200 + 100, 225, lit(visibility(z), ambient)]),
    );
  }
});

test('a hemisphere goes from sky to ground, and transparency is kept', async ({ page }) => {
  const [sky, ground, behind] = [
    [255, 255, 128],
    [32, 64, 255],
    [0, 100, 0],
  ];
  for (const ambient of [
    {},
    { mode: 'hemisphere', skyColor: rgb(sky), groundColor: rgb(ground) },
  ]) {
    await show(page, {
      fog: { mode: 'linear', color: rgb(FOG), start: 0, end: 1000 },
      ambient,
      objects: [
        { color: rgb(behind), width: 800, height: 450 },
        ...['solid', 'glass', 'clear'].map((name, i) => ({
          type: 'image',
          src: `${name}.svg`,
          x: i * 200,
          z: 250,
        })),
      ],
    });
    const points = [10, 225, 440].flatMap((y) => {
      const color = lit(0.75, ambient.mode && mix(sky, ground, y / 450));
      return [1, 0.5, 0].map((alpha, i) => [i * 200 + 100, y, mix(behind, color, alpha)]);
    });
    await expectPicture(page, points, 3);
  }
});

test('dusk is one tween, and white light has no filter', async ({ page }) => {
  await show(page, { objects: columns });
  const filters = () => page.evaluate(() => deep('filter').length);
  expect(await filters()).toBe(0);
  await page.evaluate(async () => {
    const scene = manager.current;
    scene.tween(scene.ambient, { color: '#000' }, { duration: 1000, easing: 'linear' });
    await scene.waitFrame();
    await scene.waitFrame();
    manager.paused = true;
  });
  const between = await page.evaluate(() => manager.current.ambient.color);
  const channels = between.match(/\w\w/g).map((hex) => parseInt(hex, 16));
  await expectPicture(page, [[100, 225, lit(1, channels)]]);

  await page.evaluate(() => {
    manager.paused = false;
    return manager.current.tween(manager.current.ambient, { color: '#804020' }, { duration: 50 });
  });
  await expectPicture(page, [[100, 225, lit(1, [128, 64, 32])]]);
  await page.evaluate(() => void (manager.current.ambient = null));
  expect(await pixel(page, 100)).toEqual(COLOR);
  expect(await filters()).toBe(0);
});

test('a bad colour, or a fog that ends before it starts, is refused by its key', async ({
  page,
}) => {
  await show(page, { objects: columns });
  const messages = await page.evaluate(() =>
    Promise.all(
      [
        () => manager.switchScene({ ambient: { skyColor: '#ggg' } }),
        () => manager.switchScene({ fog: { mode: 'linear', start: 5, end: 5 } }),
        () => (manager.current.fog.color = 'mist'),
        () => (manager.current.fog.end = -1),
      ].map(async (attempt) => (await failure(Promise.resolve().then(attempt))).message),
    ),
  );
  expect(messages).toEqual(
    [/ambient.*skyColor/, /fog.*end/, /fog.*color/, /fog.*end/].map(expect.stringMatching),
  );
  expect(await pixel(page, 100)).toEqual(COLOR);
});
