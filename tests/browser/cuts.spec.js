// What only pixels show of Hold and `with=`. tests/player/transition.c has their logic.
import { BLUE, expectColor, GREEN, pixel, RED, screen } from '../support/pixels.js';
import { picture } from './fixtures.js';
import { expect, test } from './tab.js';

const WHITE = [255, 255, 255];
const files = {
  'scenes/a.json': {
    objects: [{ id: 'background', type: 'image', src: 'red.svg', width: 800, height: 450 }],
  },
  'scenes/b.json': { objects: [{ color: '#00f', width: 800, height: 450 }] },
  'red.svg': picture('#f00', 800, 450),
  'blue.svg': picture('#00f', 800, 450),
  'kon.svg': picture('#0f0', 200, 400),
  // White on the left, and black on the right.
  'ramp.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="80" height="45"><linearGradient id="g"><stop stop-color="#fff"/><stop offset="1"/></linearGradient><rect width="80" height="45" fill="url(#g)"/></svg>`,
};

test.beforeEach(async ({ page, open }) => {
  await open(files);
  await page.evaluate(async () => {
    await (await create()).start();
    window.running = () =>
      deep('*')
        .flatMap((element) => element.getAnimations())
        .filter((animation) => animation.effect.getTiming().duration === 3600e3);
  });
});

/** Begins an action that takes an hour, and returns a function that shows it at a share of that. */
async function begin(page, action) {
  await page.evaluate((text) => void manager.perform(text).catch(() => {}), action);
  await page.waitForFunction(() => window.running().length);
  return async (share) => {
    await page.evaluate(async (share) => {
      for (const animation of window.running()) {
        // Not paused: Chromium then often draws the curtain as it was before the seek.
        await animation.ready;
        animation.currentTime = 3600e3 * share;
        await animation.ready;
      }
      await new Promise(requestAnimationFrame);
    }, share);
    return screen(page);
  };
}

const ACROSS = [5, 200, 370, 400, 430, 600, 795];

for (const name of ['dissolve', 'iris', 'mask:ramp.svg'])
  test(`${name} goes from the old picture to the new, with no black between`, async ({ page }) => {
    const show = await begin(page, `Cut blue.svg with=${name} 3600s`);
    const [first, middle, last] = [await show(0), await show(0.5), await show(0.9999)];
    for (const x of ACROSS) {
      expectColor(first(x, 225), RED);
      expectColor(last(x, 225), BLUE);
      const [red, green, blue] = middle(x, 225);
      expectColor([red + blue, green], [255, 0], 4);
    }
    const [left, centre, right] = [5, 400, 795].map((x) => middle(x, 225)[2]);
    const blues = { dissolve: [128, 128, 128], iris: [0, 255, 0] }[name] ?? [255, 128, 0];
    expectColor([left, centre, right], blues, 12);
  });

test('a mask orders a switch too, and leaves nothing behind', async ({ page }) => {
  const at = await (await begin(page, 'SwitchScene b with=mask:ramp.svg 3600s'))(0.5);
  expectColor(at(5, 225), BLUE);
  expectColor(at(795, 225), RED);
  await page.evaluate(async () => {
    await manager.switchScene('a', { fadeDuration: 0 });
    await manager.perform('Cut blue.svg with=mask:ramp.svg 20ms');
  });
  await expect.poll(() => page.evaluate(() => deep('canvas').length)).toBe(0);
  expectColor(await pixel(page, 795, 225), BLUE);
});

test('a mask that follows another at once shows no black', async ({ page }) => {
  const cuts = '[Cut(red.svg, 20ms, with=mask:ramp.svg)][Cut(blue.svg, 3600s, with=mask:ramp.svg)]';
  const at = await (await begin(page, cuts))(0.5);
  expectColor(at(5, 225), BLUE);
  expectColor(at(795, 225), RED);
});

test('flash comes out of white', async ({ page }) => {
  const show = await begin(page, 'Cut black with=flash 3600s');
  expectColor((await show(0))(400, 225), WHITE);
  expectColor((await show(0.9999))(400, 225), [0, 0, 0]);
});

test('a fade darkens the old picture, not the new, and takes its clicks', async ({ page }) => {
  await page.evaluate(() =>
    manager.current.find('background').element.addEventListener('click', () => log.push('click')),
  );
  await page.mouse.click(400, 225);
  const show = await begin(page, 'Cut blue.svg with=fade 3600s');
  expectColor((await show(0.5))(400, 225), [128, 0, 0]);
  await page.mouse.click(400, 225);
  expect(await page.evaluate(() => log)).toEqual(['click']);
});

test("Hold hides changes until they come together, by the author's transition", async ({
  page,
}) => {
  await page.evaluate(async () => {
    manager.defineTransition('blind', { to: { clipPath: ['inset(0 0 100%)', 'inset(0)'] } });
    await manager.perform('[Hold()][Background(blue.svg)][Show(kon, kon.svg)]');
  });
  expectColor(await pixel(page, 400, 100), RED);
  expectColor(await pixel(page, 10, 100), RED);
  const at = await (await begin(page, 'Show kon with=blind 3600s'))(0.5);
  expect([at(10, 100), at(400, 100), at(400, 400)]).toEqual([BLUE, GREEN, RED]);
});

// Kon, 200 wide and 400 high at the foot of the old picture, tells whether that has moved.
for (const [name, expected] of Object.entries({
  'push:right': { left: BLUE, right: RED, kon: [790, 440] },
  'cover:left': { left: RED, right: BLUE, kon: [310, 440] },
  'uncover:left': { left: RED, right: BLUE, kon: [10, 440] },
}))
  test(`${name} is half way across at half time`, async ({ page }) => {
    await page.evaluate(() => manager.perform('Show kon kon.svg 0'));
    const at = await (await begin(page, `Cut blue.svg with=${name} 3600s`))(0.5);
    expectColor(at(200, 10), expected.left);
    expectColor(at(600, 10), expected.right);
    expectColor(at(...expected.kon), GREEN);
  });
