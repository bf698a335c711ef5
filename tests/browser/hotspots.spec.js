// Layouts, hotspots, scenes as pages of the menu, and notices.
import axe from 'axe-core';
import { PAD, plugGamepad } from '../support/gamepad.js';
import { expect, expectView, node, part, test } from '../support/story.js';
import { picture } from './tab.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const object = (page, id) => page.locator(`[data-object="${id}"]`);
const boxOf = async (locator) => Object.values(await locator.boundingBox()).map(Math.round);
const start = (page) => page.evaluate(async () => void (await (await create()).start()));

const tile = (id, color, rest) => ({ id, color, width: 100, height: 50, ...rest });
const wares = (count) =>
  Array.from({ length: count }, (_, i) => ({ type: 'button', id: `w${i}`, text: `Ware ${i}` }));

async function fill(page, width, height) {
  await page.setViewportSize({ width, height });
  await page.evaluate(() => (host.style.cssText = 'position:fixed;inset:0'));
}

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run(host));
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

/** The colours that draw() gives these points of the stage. */
const drawn = (page, ...points) =>
  page.evaluate((points) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 800, height: 450 });
    manager.draw(canvas);
    const at = ([x, y]) => canvas.getContext('2d').getImageData(x, y, 1, 1).data;
    return points.map((point) => [...at(point)].slice(0, 3).join());
  }, points);

test('a group lays out its children with no holes, scrolls, and is drawn as it shows', async ({
  page,
  open,
  server,
}) => {
  const grid = [
    tile('a', '#f00'),
    tile('gone', '#fff', { enabled: false }),
    tile('b', '#0f0', { anchor: [0.5, 0.5] }),
    tile('c', '#00f'),
  ];
  const list = { id: 'list', layout: 'column', x: 400, gap: 10, height: 150, scroll: true };
  const strip = { id: 'strip', layout: 'row', y: 300, width: 250, scroll: true };
  await open({
    'scenes/a.json': {},
    'scenes/b.json': {
      objects: [
        { id: 'grid', layout: 'grid', columns: 2, gap: 20, x: 10, y: 10, children: grid },
        { ...list, children: wares(8) },
        {
          ...strip,
          children: ['#f00', '#f00', '#f00', '#ff0'].map((ink, i) => tile(`s${i}`, ink)),
        },
      ],
    },
  });
  await start(page);
  expect(server.count('dist/butai-layout.js')).toBe(0);
  await page.evaluate(async () => void (await manager.switchScene('b')));
  expect(server.count('dist/butai-cinema.js')).toBe(0);
  await expect.poll(() => boxOf(object(page, 'b'))).toEqual([130, 10, 100, 50]);
  expect(await boxOf(object(page, 'c'))).toEqual([10, 80, 100, 50]);
  expect(await drawn(page, [15, 15], [225, 55], [15, 85])).toEqual([
    '255,0,0',
    '0,255,0',
    '0,0,255',
  ]);
  await page.evaluate(() => (manager.current.find('gone').enabled = true));
  expect(await boxOf(object(page, 'c'))).toEqual([130, 80, 100, 50]);

  await expect(object(page, 'strip')).toHaveAttribute('data-more', 'right');
  await page.mouse.move(100, 320);
  await page.mouse.wheel(0, 500);
  await expect(object(page, 'strip')).toHaveAttribute('data-more', 'left');
  expect(await drawn(page, [200, 320], [260, 320])).toEqual(['255,255,0', '0,0,0']);

  await button(page, 'Ware 0').focus();
  for (let i = 0; i < 4; i++) await page.keyboard.press('ArrowDown');
  await expect(button(page, 'Ware 4')).toBeFocused();
  await expect(object(page, 'list')).toHaveAttribute('data-more', 'top bottom');
  await page.evaluate(() => (manager.current.find('w4').enabled = false));
  await expect(button(page, 'Ware 5')).toBeFocused();
  const push = await plugGamepad(page);
  await push(PAD.DOWN, PAD.DOWN);
  await expect(button(page, 'Ware 7')).toBeFocused();
  await push(PAD.X, PAD.LEFT);
  await expect(object(page, 'strip')).toHaveAttribute('data-more', /right/);
  await expectAccessible(page);
  expect(await page.evaluate(() => errors)).toEqual([]);
});

const hotspot = (alt, shape, rest) => ({ type: 'button', id: alt, alt, shape, ...rest });
// prettier-ignore
const ROOM = [
  { type: 'image', src: 'navy.svg', alt: '' },
  // The middle of the arch's box is outside it, and that of the desk's is under the drawer.
  hotspot('Arch', [[40, 40], [240, 40], [240, 240], [200, 240], [200, 80], [80, 80], [80, 240], [40, 240]],
    { hover: 'whole.svg', action: '[Detour(Arch)]' }),
  hotspot('Desk', [[400, 100], [700, 100], [700, 300], [400, 300]],
    { hover: 'cut.svg', action: '[Detour(Desk)]' }),
  hotspot('Drawer', [[520, 180], [580, 180], [580, 220], [520, 220]], { src: 'lamp.svg', action: '[Resume]' }),
];
const SEARCH =
  node('Start', '<<Explore>>\nDone.') + node('Arch', 'An arch.') + node('Desk', 'A desk.');
const room = (objects) => ({
  files: {
    'scenes/a.json': { dialogue: 'Start', objects },
    'whole.svg': picture('#ff03', 400, 225),
    'lamp.svg': picture('#0f0', 80, 80),
    'cut.svg': picture('#f808', 320, 220),
  },
});

test('a hotspot is pressed inside its shape, lights up, and is reached by keys and gamepad', async ({
  page,
  play,
}) => {
  const hover = (id) => object(page, id).locator('butai-hover');
  await play(SEARCH, room(ROOM));
  await expect(part(page, 'bar')).toBeVisible();
  await page.mouse.click(140, 160);
  await page.mouse.move(410, 110);
  await expect(hover('Desk')).toHaveCSS('opacity', '1');
  await expect(hover('Arch')).toHaveCSS('opacity', '0');
  expect(await boxOf(hover('Desk').locator('img'))).toEqual([390, 90, 320, 220]);
  expect(await boxOf(hover('Arch').locator('img'))).toEqual([0, 0, 800, 450]);
  expect(await drawn(page, [512, 162], [505, 155])).toEqual(['0,255,0', '0,0,128']);
  await expectView(page, '');
  await page.mouse.click(60, 160);
  await expectView(page, 'An arch.');
  await page.mouse.click(300, 20);
  await expect(button(page, 'Arch')).toBeFocused();

  for (const name of ['Desk', 'Drawer']) {
    await page.keyboard.press('ArrowRight');
    await expect(button(page, name)).toBeFocused();
  }
  await expectAccessible(page);
  const push = await plugGamepad(page);
  await push(PAD.LEFT);
  await expect(button(page, 'Desk')).toBeFocused();
  await push(PAD.LEFT);
  await expect(hover('Arch')).toHaveCSS('opacity', '1');
  await expect(object(page, 'Arch').locator('polygon').last()).toHaveCSS(
    'stroke',
    'rgb(255, 255, 255)',
  );
  await push(PAD.A);
  await expectView(page, 'An arch.');
  expect(await page.evaluate(() => errors)).toEqual([]);
});

test('on an upright phone, live hotspots and a whole shop are repeated, and leave the box its room', async ({
  page,
  play,
}) => {
  const shop = { layout: 'grid', columns: 4, x: 20, y: 320, gap: 4, height: 120, scroll: true };
  await play(SEARCH, room([...ROOM, { ...shop, children: wares(30) }]));
  await fill(page, 390, 844);
  const copies = part(page, 'scene-button');
  const names = wares(30).map(({ text }) => text);
  await expect(copies).toHaveText(['Arch', 'Desk', 'Drawer', ...names]);
  await expect(part(page, 'buttons')).toHaveClass('below');
  await expect(part(page, 'bar')).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(page);

  await page.evaluate(() => (manager.current.find('w0').text = 'Oil'));
  await copies.getByText('Desk').click();
  await expectView(page, 'A desk.');
  await expect(copies).toHaveText(['Oil', ...names.slice(1)]);
  await expect(part(page, 'box')).toBeInViewport({ ratio: 0.99 });
  await expect(copies.first()).toBeVisible();
  const [, top, , height] = await boxOf(part(page, 'buttons'));
  expect((await boxOf(part(page, 'box')))[1]).toBeGreaterThanOrEqual(top + height);
});

test('a scene is a page of the menu, readable on a phone, and no part of the game', async ({
  page,
  play,
  server,
}) => {
  const words = 'Made in a weekend, by the harbour, with the tide coming in under the door. ';
  const about = [
    { type: 'image', src: 'teal.svg', alt: '', width: 1920, height: 1080 },
    {
      ...{ layout: 'column', x: 200, y: 100, width: 1520, gap: 30 },
      children: [
        { type: 'text', id: 'words', text: words.repeat(4) },
        { type: 'text', text: 'Gold: {$gold}' },
        { type: 'button', text: 'Tip', action: '[Set($gold, $gold + 1)]' },
        { type: 'button', text: 'Leave', action: '[SwitchScene(b)]' },
      ],
    },
  ];
  await play('<<declare $gold = 2>>\nOne\nTwo', {
    project: {
      menu: [{ title: 'About', scene: 'about' }],
      locales: { fr: 'fr.csv' },
    },
    files: {
      'scenes/about.json': { size: [1920, 1080], objects: about },
      'fr.csv': 'id,text\ntext:About,À propos\n',
    },
  });
  await expectView(page, 'One');
  await fill(page, 1280, 720);
  await page.evaluate(() => manager.openMenu());
  expect(server.count('story/scenes/about.json')).toBe(0);
  await button(page, 'About').click();
  await expect(page.getByText('Gold: 2')).toBeVisible();
  await expect(button(page, 'Leave')).toBeInViewport();
  await expectAccessible(page);
  await page.keyboard.press('Tab');
  await part(page, 'page').press('ArrowDown');
  await expect(button(page, 'Tip')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Gold: 3')).toBeVisible();
  const save = await page.evaluate(() => manager.saveGame('s').then(() => manager.exportSave('s')));
  expect(save).not.toContain('about');

  await fill(page, 390, 844);
  await expect(object(page, 'words')).toHaveCSS('font-size', '16px');
  const [left, , width, height] = await boxOf(object(page, 'words'));
  expect([left >= 0, left + width <= 390, height > 5 * 16]).toEqual([true, true, true]);
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-scene=about]')).toHaveCount(0);
  await expectView(page, 'One');

  await page.evaluate(() => ((manager.dialogue.locale = 'fr'), manager.perform('Menu ABOUT')));
  await expect(button(page, 'À propos')).toHaveAttribute('aria-current', 'page');
  await button(page, 'Leave').click();
  await expect(page.locator('[data-scene=b]')).toBeVisible();
  await expect(part(page, 'menu')).toHaveCount(0);
  expect(await page.evaluate(() => errors)).toEqual([]);
});

test('notices are plain text, and each has its turn while the story goes on', async ({
  page,
  play,
}) => {
  const texts = ['<b>A key</b>', 'A [b]rope[/b]', 'Some oil', 'A map'];
  await page.clock.install();
  await play('One\nTwo');
  await expectView(page, 'One');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.evaluate(
    (texts) => manager.perform(texts.map((text) => `[Notify("${text}")]`).join('')),
    texts,
  );
  const notices = page.getByRole('log').locator('[part=notification]');
  await expect(part(page, 'notifications')).toBeAttached();
  await page.clock.runFor(3000);
  await expect(notices).toHaveText(texts.slice(0, 3));
  await page.clock.runFor(1000);
  await expect(notices).toHaveText(texts.slice(1));
  await page.clock.runFor(10_000);
  await expect(notices).toHaveCount(0);
});

test('a double press does not reach the button that takes the place of the first', async ({
  page,
  play,
}) => {
  const ware = (name) => ({
    type: 'button',
    text: name,
    if: `not $${name}`,
    action: `[Set($${name}, true)]`,
  });
  const names = ['a', 'b', 'c'];
  const scene = { dialogue: 'Start', objects: [{ layout: 'row', children: names.map(ware) }] };
  await play([...names.map((name) => `<<declare $${name} = false>>`), '<<Explore>>'].join('\n'), {
    files: { 'scenes/a.json': scene },
  });
  const bought = () =>
    page.evaluate((all) => all.filter((it) => manager.dialogue.variables.get(`$${it}`)), names);
  // The presses are given one time, so that a busy machine cannot part them.
  await page.evaluate(() => Object.defineProperty(Event.prototype, 'timeStamp', { value: 1e6 }));
  const { x, y } = await button(page, 'a').boundingBox();
  await page.mouse.click(x + 5, y + 5);
  await expect(button(page, 'a')).toBeHidden();
  await page.mouse.click(x + 5, y + 5);
  expect(await bought()).toEqual(['a']);

  await button(page, 'b').press('Enter');
  await expect(button(page, 'b')).toBeHidden();
  await button(page, 'c').press('Enter');
  expect(await bought()).toEqual(['a', 'b']);
  await page.keyboard.press('Shift');
  await button(page, 'c').press('Enter');
  await expect.poll(bought).toEqual(names);
});
