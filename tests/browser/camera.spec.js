import { BLACK, BLUE, drawing, expectPicture, GREEN, RED, screen } from '../support/pixels.js';
import { expect, picture, test } from './tab.js';

/** A picture 40 units square, centred on a point. */
const spot = (color, x, y, more) => ({
  type: 'image',
  id: color,
  src: `${color}.svg`,
  x,
  y,
  anchor: [0.5, 0.5],
  ...more,
});
const show = (page, ...objects) =>
  page.evaluate((objects) => manager.switchScene({ objects }), objects);
const aim = (page, values) =>
  page.evaluate((values) => void Object.assign(manager.current.camera, values), values);

test.beforeEach(async ({ page, open }) => {
  await open({
    'red.svg': picture('#f00', 40, 40),
    'green.svg': picture('#0f0', 40, 40),
    'blue.svg': picture('#00f', 40, 40),
  });
  await page.evaluate(() => create().then(() => undefined));
});

test('a pan moves far objects less, and a resting camera moves nothing', async ({ page }) => {
  await show(page, spot('red', 500, 100), spot('green', 500, 300, { z: 1000 }));
  await expectPicture(page, [
    [500, 100, RED],
    [500, 300, GREEN],
  ]);
  await aim(page, { x: 200 });
  await expectPicture(page, [
    [300, 100, RED],
    [400, 300, GREEN],
    [500, 300, BLACK],
  ]);
});

test('a camera zooms and turns about its middle, and clicks follow', async ({ page }) => {
  await show(page, spot('red', 480, 225, { type: 'button', alt: 'Red' }));
  await page.evaluate(() => {
    const { current } = manager;
    current.listen(current.find('red').element, 'click', () => log.push('hit'));
  });
  await aim(page, { zoom: 2, rotation: 90 });
  await expectPicture(page, [
    [435, 65, RED],
    [445, 65, BLACK],
    [480, 225, BLACK],
  ]);
  await page.mouse.click(480, 225);
  await page.mouse.click(435, 65);
  expect(await page.evaluate(() => log)).toEqual(['hit']);
});

test('the world pans under a fixed layer, and cameras draw by depth', async ({ page }) => {
  await show(
    page,
    { type: 'camera', id: 'ui', depth: 1, layers: ['ui'] },
    { type: 'camera', id: 'world', x: 100 },
    spot('blue', 100, 100, { layer: 'ui' }),
    spot('red', 210, 100),
  );
  expect(await page.evaluate(() => manager.current.camera.id)).toBe('world');
  await expectPicture(page, [
    [100, 100, BLUE],
    [125, 100, RED],
  ]);
  await aim(page, { depth: 2 });
  expect(await page.evaluate(() => manager.current.camera.id)).toBe('ui');
  await expectPicture(page, [[100, 100, RED]]);
});

test('a viewport places and clips its camera', async ({ page }) => {
  await show(page, { type: 'camera', viewport: [400, 200, 100, 100] }, spot('red', 100, 50));
  await expectPicture(page, [
    [490, 250, RED],
    [510, 250, BLACK],
    [100, 50, BLACK],
  ]);
});

test('with no camera enabled nothing is drawn', async ({ page }) => {
  await show(page, { type: 'camera', id: 'only' }, spot('red', 100, 100));
  const drawn = await page.evaluate(() => {
    const before = manager.draw();
    manager.current.find('only').enabled = false;
    return [before, manager.draw(), manager.current.camera];
  });
  expect(drawn).toEqual([true, false, null]);
  expect((await screen(page))(100, 100)).toEqual(BLACK);
});

test('a shake moves the picture, and puts it back', async ({ page }) => {
  await show(page, spot('red', 100, 100));
  const clock = await page.evaluateHandle(async () =>
    (await import('/tests/support/clock.js')).fakeClock(),
  );
  await page.evaluate(() => void manager.current.camera.shake(50, 500));
  const places = [];
  for (let time = 0; time < 600; time += 100) {
    await clock.evaluate(({ frames }) => frames(5, 20));
    places.push((await page.locator('[data-object="red"]').boundingBox()).x);
  }
  expect(new Set(places).size).toBeGreaterThan(3);
  expect(Math.max(...places.map((x) => Math.abs(x - 80)))).toBeLessThanOrEqual(50);
  expect(places.at(-1)).toBe(80);
});

test("a camera's target shows what that camera sees, and follows it", async ({ page }) => {
  await show(
    page,
    { type: 'camera', layers: ['default'] },
    { type: 'camera', target: 'map', layers: ['hidden'] },
    { type: 'canvas', id: 'map', x: 400, y: 0, width: 400, height: 225 },
    spot('green', 200, 200, { layer: 'hidden' }),
  );
  await expectPicture(page, [
    [500, 100, GREEN],
    [200, 200, BLACK],
  ]);
  await page.evaluate(() => void (manager.current.find('green').x = 400));
  await expectPicture(page, [
    [600, 100, GREEN],
    [500, 100, BLACK],
  ]);
});

test('a canvas is drawn on, and released by destroy or with its scene', async ({ page }) => {
  await show(page, ...['one', 'two'].map((id) => ({ type: 'canvas', id, width: 50, height: 50 })));
  await page.evaluate(() => {
    window.canvases = ['one', 'two'].map((id) => {
      const { context } = manager.current.find(id);
      context.fillStyle = id === 'one' ? '#f00' : '#00f';
      context.fillRect(0, 0, 50, 50);
      return context.canvas;
    });
  });
  await expectPicture(page, [[25, 25, BLUE]]);
  const widths = () => page.evaluate(() => window.canvases.map((canvas) => canvas.width));
  await page.evaluate(() => manager.current.find('two').destroy());
  await expectPicture(page, [[25, 25, RED]]);
  expect(await widths()).toEqual([50, 0]);
  await show(page);
  expect(await widths()).toEqual([0, 0]);
});

test('removing one user of an image leaves it to the other', async ({ page }) => {
  await page.evaluate(() => (manager.destroy(), create({ memoryBudget: 0 }).then(() => undefined)));
  await show(page, spot('red', 100, 100), spot('red', 200, 100, { id: 'twin' }));
  await page.evaluate(() => (manager.current.find('red').remove(), manager.current.flush()));
  await expectPicture(page, [
    [100, 100, BLACK],
    [200, 100, RED],
  ]);
});

test('draw() puts text, groups and nested scenes where the page has them', async ({ page }) => {
  await page.evaluate(() =>
    manager.defineScene('inset', {
      size: [80, 80],
      objects: [{ type: 'image', src: 'blue.svg', x: 40 }],
    }),
  );
  const text = 'The lantern swings over the long wet path';
  await show(
    page,
    {
      x: 100,
      y: 50,
      rotation: 20,
      opacity: 0.5,
      children: [spot('red', 0, 0), spot('green', 20, 0)],
    },
    { type: 'text', id: 'words', text, x: 200, y: 100, width: 450 },
    { type: 'scene', scene: 'inset', x: 0, y: 250, width: 160, height: 160 },
  );
  await page.evaluate(() => void (manager.current.find('words').element.style.fontSize = '50px'));
  const [shown, drawn] = [await screen(page), await drawing(page)];
  let [lit, apart] = [0, 0];
  // Glyphs are smoothed, and rounded to a pixel, differently in a canvas, so blocks of 10 by 10 are compared.
  for (let top = 0; top < 450; top += 10)
    for (let left = 0; left < 800; left += 10) {
      const [a, b] = [shown, drawn].map((at) => {
        let sum = 0;
        for (let i = 0; i < 100; i++)
          sum += Math.max(...at(left + (i % 10), top + Math.floor(i / 10)));
        return sum / 100;
      });
      lit += a > 32;
      apart += Math.abs(a - b) > 64;
    }
  expect(lit).toBeGreaterThan(200);
  expect(apart).toBe(0);
});

test('a zoom of 0 or a canvas too large is refused by its key', async ({ page }) => {
  await show(page);
  const refusals = await page.evaluate(() =>
    Promise.all(
      [
        () => manager.switchScene({ objects: [{ type: 'camera', zoom: 0 }] }),
        () => (manager.current.camera.zoom = 0),
        () => manager.current.addObject({ type: 'canvas', width: 100_000, height: 100_000 }),
        () => (manager.current.addObject({ type: 'canvas', width: 9, height: 9 }).width = 100_000),
      ].map((attempt) => failure(Promise.resolve().then(attempt))),
    ),
  );
  expect(refusals.map(({ message }) => message.match(/zoom|width/)?.[0])).toEqual([
    'zoom',
    'zoom',
    'width',
    'width',
  ]);
  expect(await page.evaluate(() => manager.current.camera.zoom)).toBe(1);
});
