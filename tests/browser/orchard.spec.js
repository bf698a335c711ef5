import path from 'node:path';
import { butai as cli } from '../support/cli.js';
import { root } from '../support/server.js';
import { expect, test as base } from './tab.js';

const test = base.extend({
  /** The game as `butai build` writes it, with seeded luck, at its first card and on a fake clock. */
  game: async ({ page, server }, use, { outputDir }) => {
    const site = path.join(outputDir, 'site');
    expect((await cli(root, 'build', 'examples/orchard', '--out', site)).status).toBe(0);
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    await page.addInitScript(() => {
      let state = 7;
      Math.random = () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
    });
    await page.goto(`${server.url}${path.relative(root, site)}/index.html`);
    await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
    await page.getByRole('button', { name: 'Play' }).click({ trial: true }); // the fade has ended
    const clock = await page.evaluateHandle(async () => {
      await manager.wait(0);
      return (await import('/tests/support/clock.js')).fakeClock();
    });
    await use({
      press: (name) => page.getByRole('button', { name }).click(),
      /** Lets tenths of a second pass, and says how things stand, in the game's units. */
      run: (tenths) =>
        clock.evaluate(async ({ frames }, tenths) => {
          await frames(tenths * 2, 50);
          const the = (id) => manager.current.find(id);
          const fruits = the('tree').children;
          for (const fruit of fruits) (window.made ??= new Set()).add(fruit);
          return {
            card: the('card').enabled ? the('title').text : null,
            score: `${the('score').text} ${the('lives').text}`,
            basket: Math.round(the('basket').x),
            falling: fruits.filter((fruit) => fruit.falling).map(({ x, y }) => ({ x, y })),
          };
        }, tenths),
    });
    expect(complaints).toEqual([]);
  },
});

/** Plays until a card shows, with the mouse wherever `choose` wants it given the lowest fruit. */
async function playLevel(page, game, choose) {
  for (;;) {
    const state = await game.run(2);
    if (state.card) return state;
    const [lowest] = state.falling.sort((a, b) => b.y - a.y);
    if (lowest) await page.mouse.move((choose(lowest.x) * 800) / 1920, 300);
  }
}

/** A bounce can beat any player, so this one tries again. */
async function winLevel(page, game) {
  for (; ; await game.press('Try again')) {
    await game.press('Play');
    const end = await playLevel(page, game, (x) => x);
    if (end.card !== 'Windfall') return end;
  }
}

test('Orchard is won with the mouse, over two levels and with a few pooled fruits', async ({
  page,
  game,
}) => {
  test.slow();
  expect(await winLevel(page, game)).toMatchObject({
    card: 'A full basket',
    score: expect.stringMatching(/^8 \/ 8/),
  });
  await game.press('Go on');
  await expect(page.getByAltText('at dusk')).toBeVisible();
  expect((await winLevel(page, game)).card).toBe('Harvest home');
  expect(await page.evaluate(() => window.made.size)).toBeLessThan(8);
  await game.press('Play again');
  await expect(page.getByAltText('by day')).toBeVisible();
  expect(await game.run(1)).toMatchObject({ card: 'Orchard', score: '0 / 8 ●●●', basket: 960 });
});

test('Orchard is lost after three misses, each time that it is tried', async ({ page, game }) => {
  for (let tries = 0; tries < 2; tries++) {
    await game.press('Play');
    const { card, score } = await playLevel(page, game, (x) => (x < 960 ? 1900 : 20));
    expect([card, score]).toEqual(['Windfall', expect.stringContaining('○○○')]);
    await game.press('Try again');
    expect(await game.run(1)).toMatchObject({ card: 'Orchard', score: '0 / 8 ●●●', falling: [] });
  }
});

test('Orchard is played, paused and restarted by keyboard', async ({ page, game }) => {
  await page.keyboard.press('Enter');
  await page.keyboard.down('ArrowLeft');
  expect(await game.run(10)).toMatchObject({ card: null, basket: 130 });
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.press('p');
  const paused = await game.run(1);
  expect([paused.card, paused.falling.length]).toEqual(['Paused', 1]);
  expect(await game.run(10)).toEqual(paused);
  await page.keyboard.press('Space');
  expect((await game.run(2)).falling[0].y).toBeGreaterThan(paused.falling[0].y);
  await page.keyboard.press('p');
  expect((await game.run(1)).card).toBe('Paused');
  await page.keyboard.press('p');
  expect((await game.run(1)).card).toBe(null);
  await page.keyboard.press('r');
  expect(await game.run(1)).toMatchObject({ card: 'Orchard', falling: [] });
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 384, height: 700 } });
  test.skip(({ browserName }) => browserName === 'firefox', 'its driver has no touch screen');

  test('a finger steers the basket, also from below the picture', async ({ page, game }) => {
    await page.getByRole('button', { name: 'Play' }).tap();
    await page.touchscreen.tap(300, 350);
    expect((await game.run(10)).basket).toBe(1500);
    await page.touchscreen.tap(100, 600);
    expect((await game.run(10)).basket).toBe(500);
  });
});

test('butai check finds nothing in Orchard', async () => {
  expect(JSON.parse((await cli(root, 'check', 'examples/orchard', '--json')).stdout)).toEqual([]);
});
