// What only a browser shows of Explore. Its logic is in tests/player/rooms.c.
import axe from 'axe-core';
import { expect, expectView, node, part, test } from '../support/story.js';

const STORY =
  node('Start', '<<declare $gold = 3>>\nIn\n<<Explore>>\nOut') + node('Desk', 'One\nTwo');
const hotspot = (id, x, action, more) => ({
  type: 'button',
  id,
  text: id,
  x,
  y: 100,
  width: 200,
  height: 100,
  action,
  ...more,
});
const files = {
  'scenes/a.json': {
    dialogue: 'Start',
    objects: [
      hotspot('door', 20, '[Resume]'),
      hotspot('desk', 300, '[Detour(Desk)]'),
      hotspot('oil', 580, '[Set($gold, $gold - 2)]', { bind: { disabled: '$gold < 2' } }),
    ],
  },
};

const object = (page, id) => page.locator(`[data-object="${id}"]`);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const expectWait = (page) =>
  expect.poll(() => page.evaluate(() => manager.dialogue.exploring)).toBe(true);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** With the page's timers stopped, so that no run of presses ends until the clock says so. */
async function begin(page, play) {
  await page.clock.install();
  await play(STORY, { files });
  await expect(object(page, 'desk')).toHaveAttribute('inert');
  await expect(part(page, 'interface')).toHaveCSS('opacity', '1');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

test('a click on a hotspot reads on until the wait, and a run of clicks presses none', async ({
  page,
  play,
}) => {
  await begin(page, play);
  const desk = await middleOf(object(page, 'desk'));
  for (let i = 0; i < 3; i++) await page.mouse.click(...desk);
  await expectWait(page);
  await expect(part(page, 'box')).toBeHidden();

  await page.clock.runFor(2000);
  await page.mouse.click(...desk);
  await expectView(page, 'One');
  for (let i = 0; i < 4; i++) await page.mouse.click(...desk);
  await expectWait(page);

  await page.mouse.dblclick(...(await middleOf(object(page, 'oil'))));
  expect(await page.evaluate(() => manager.dialogue.variables.get('$gold'))).toBe(1);
  await button(page, 'Back').click();
  expect(await page.evaluate(() => manager.dialogue.variables.get('$gold'))).toBe(3);
  await page.clock.resume();
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => axe.run(host))).violations).toEqual([]);
  await button(page, 'Menu').click();
  await expect(part(page, 'menu')).toBeVisible();
});

test('the keyboard reads a detour, and comes back to its hotspot', async ({ page, play }) => {
  await begin(page, play);
  await page.locator('.letterbox').focus();
  await page.keyboard.press('Enter');
  await expect(object(page, 'door')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expectView(page, 'One');
  for (let i = 0; i < 4; i++) await page.keyboard.press('Enter');
  await expectWait(page);
  await expect(object(page, 'desk')).toBeFocused();

  await page.keyboard.press('PageUp');
  await expectView(page, 'Two');
  await page.keyboard.press('PageDown');
  await expect(object(page, 'desk')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(object(page, 'oil')).toBeDisabled();
  await page.keyboard.press('PageUp');
  await expect(object(page, 'oil')).toBeEnabled();
});

test('a page with no interface hears of the wait', async ({ page, play }) => {
  await play(STORY, { files, options: { ui: false } });
  await page.evaluate(
    () => new Promise((resolve) => (manager.on('explore', resolve), manager.dialogue.advance())),
  );
  await button(page, 'door').click();
  await expectView(page, 'Out');
  expect(await page.evaluate(() => manager.dialogue.exploring)).toBe(false);
});

for (const way of ['[SwitchScene(shop)]', '[Detour(Shop)]'])
  test(`after ${way}, the focus is on a shop's first enabled button`, async ({ page, play }) => {
    const buy = (id, x, more) => hotspot(id, x, '[Set($gold, 0)]', more);
    const wares = [
      buy('sold', 0, { if: '$gold > 5' }),
      buy('crown', 0, { bind: { disabled: '$gold < 9' } }),
      buy('oil', 0, { if: '$gold > 0', bind: { disabled: '$gold < 2' } }),
      hotspot('chat', 0, '[Detour(Desk)]'),
    ];
    await play(STORY + node('Shop', '<<SwitchScene shop 0.15s>>'), {
      files: {
        'scenes/a.json': { dialogue: 'Start', objects: [hotspot('door', 20, way)] },
        'scenes/shop.json': { objects: [{ layout: 'row', children: wares }] },
      },
    });
    await expectView(page, 'In');
    await page.locator('.letterbox').focus();
    await page.keyboard.press('Enter');
    await expect(object(page, 'door')).toBeFocused();
    await object(page, 'door').dispatchEvent('click');
    await expect(object(page, 'oil')).toBeFocused();
  });
