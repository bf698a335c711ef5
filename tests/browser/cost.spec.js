import * as costs from '../support/costs.js';
import { expect, test } from './fixtures.js';

test.beforeEach(async ({ page, open }) => {
  await page.addInitScript(costs.watchWakes);
  await open(costs.files);
  await page.evaluate(async () => (await create()).start());
});

test('a still scene has no frame and no timer pending, even after a busy one', async ({ page }) => {
  const pending = () => page.evaluate(() => window.wakes.pending);
  await page.evaluate(() => manager.switchScene('b', { payload: true }));
  expect(await pending()).toEqual({ frames: 1, timers: 1 });
  await page.evaluate(async () => {
    await manager.switchScene('a', { fadeDuration: 20 });
    await new Promise(requestAnimationFrame);
  });
  expect(await pending()).toEqual({ frames: 0, timers: 0 });
});

test('moving an object writes once to its own element', async ({ page }) => {
  expect(await costs.writtenByMove(page)).toEqual(['pair']);
});

test.describe(() => {
  test.skip(({ browserName }) => browserName !== 'chromium', 'only Chromium has these counters');

  for (const [name, motion] of Object.entries(costs.motions))
    test(`a ${name} causes no layout from frame to frame`, async ({ page, context }) => {
      expect(await costs.layoutsDuring(page, await context.newCDPSession(page), motion)).toBe(0);
    });

  test('switches leave no node and no listener behind', async ({ page, context }) => {
    const cdp = await context.newCDPSession(page);
    const { nodes, listeners } = await costs.heldAfterSwitches(page, cdp, 4);
    expect(await costs.heldAfterSwitches(page, cdp, 40)).toMatchObject({ nodes, listeners });
  });
});
