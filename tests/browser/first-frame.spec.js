// The first frame that a built page holds, and the engine's taking it over.
import fs from 'node:fs';
import path from 'node:path';
import { node, project, story } from '../support/cli.js';
import { root } from '../support/server.js';
import { built, host } from '../support/site.js';
import { expect, picture, test } from './tab.js';

const font = path.join(
  root,
  'node_modules/@fontsource/lobster/files/lobster-latin-400-normal.woff2',
);

const varied = () =>
  project(
    {
      'scenes/a.json': {
        style: 'a.css',
        fonts: [{ family: 'Story', src: 'story.woff2' }],
        ambient: { color: '#fc8' },
        objects: [
          { type: 'camera', x: 30, zoom: 1.1 },
          { type: 'image', src: '100% #1&森.svg', alt: 'Sky', z: 200 },
          {
            type: 'image',
            src: 'b.svg',
            overlays: ['c.svg'],
            alt: '',
            x: 400,
            flip: true,
            blur: 2,
          },
          { type: 'text', text: '<b> "a" &\n  b', x: 200, y: 60, rotation: 9, anchor: [0.5, 1] },
          { type: 'text', text: 'Hidden', enabled: false },
          { type: 'scene', scene: 'inner', x: 500, y: 300, width: 200, height: 100 },
          {
            layout: 'column',
            gap: 9,
            x: 40,
            y: 200,
            children: [{ prefab: 'go' }, { type: 'button', text: 'No', disabled: true }],
          },
        ],
      },
      'scenes/inner.json': { objects: [{ type: 'image', src: 'b.svg', alt: '' }] },
      'scenes/b.json': { objects: [{ type: 'text', text: 'Begun' }] },
      'prefabs/go.json': { type: 'button', text: 'Go', action: '[SwitchScene(b)]' },
      'a.css': 'button { background: url("paper a.svg"); font-family: Story }',
      '100% #1&森.svg': picture('teal'),
      'paper a.svg': picture('tan'),
      'b.svg': picture('red', 100, 200),
      'c.svg': picture('#00f8', 100, 200),
      'story.woff2': fs.readFileSync(font),
    },
    { size: [800, 450], fadeDuration: 50, stageColor: '#123' },
  );

/** A story that opens on these lines. */
const told = (lines, keys) =>
  story(
    node('Start', ...lines),
    { 'sky.svg': picture('teal') },
    { size: [800, 450], fadeDuration: 50, characters: { mira: { name: 'Mira' } }, ...keys },
  );
const OPENING = ['<<Background sky.svg 0>>', 'mira: It is [b]late[/b].', 'Two.', 'Three.'];

const heldFrame = (page) => page.locator('#first-frame');

/** Opens a site with its engine held back. Gives what lets that come. */
async function openEarly(page, server, dir) {
  const release = server.hold(host(server, await built(dir))('butai/butai.js'));
  await page.goto(`${server.url}site/index.html`, { waitUntil: 'commit' });
  return release;
}

async function expectSameAfter(page, release) {
  await expect(heldFrame(page)).toBeVisible();
  await expect(heldFrame(page).locator('.open [part=next]:not(.ready)')).toHaveCount(0);
  await page.waitForFunction(() => {
    const { shadowRoot } = document.querySelector('#first-frame > *');
    return !document.getAnimations().length && !shadowRoot.getAnimations().length;
  });
  const before = await page.screenshot();
  release();
  await expect(heldFrame(page)).toHaveCount(0);
  expect(before.equals(await page.screenshot())).toBe(true);
}

const sites = {
  'a varied scene': varied,
  'a first line': () => told(OPENING),
  "the template's title": () => path.join(root, 'template'),
  'a title with expressions': () => path.join(root, 'examples/low-water'),
};

for (const [name, dir] of Object.entries(sites))
  for (const [width, height] of [
    [801, 500],
    [390, 700],
  ])
    test(`the engine takes over ${name} with no change of a pixel, ${width} wide`, async ({
      page,
      server,
    }) => {
      const complaints = [];
      page.on('console', (message) => /Policy/i.test(message.text()) && complaints.push(message));
      await page.setViewportSize({ width, height });
      await expectSameAfter(page, await openEarly(page, server, dir()));
      const pictures = server.requests.filter((name) => /\.(svg|webp|woff2)$/.test(name));
      expect(pictures).toEqual([...new Set(pictures)]);
      expect(complaints).toEqual([]);
    });

test('it shows only when whole, and the engine is asked for after its files', async ({
  page,
  server,
}) => {
  const named = host(server, await built(varied()));
  const release = server.hold(named('story.woff2'));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await page.goto(`${server.url}site/index.html`, { waitUntil: 'commit' });
  await server.requested(named('c.svg'));
  await expect(page.getByAltText('Sky')).toHaveAttribute('src', /^blob:/);
  await expect(heldFrame(page)).toBeHidden();
  expect(server.count(named('butai/butai.wasm'))).toBe(0);
  release();
  await expect(heldFrame(page)).toBeVisible();
  await page.clock.runFor(100); // for it to be painted
  await server.requested(named('butai/butai.wasm'));
});

test('a press before the engine has come is kept, and the wait is then told', async ({
  page,
  server,
}) => {
  const release = await openEarly(page, server, varied());
  await expect(page.locator('[part=notice]')).toBeAttached();
  await expect(page.getByRole('status')).toBeHidden();
  await page.getByRole('button', { name: 'Go' }).click();
  await expect(page.getByRole('status')).toBeVisible();
  release();
  await expect(page.getByText('Begun')).toBeVisible();
});

test('the focus stays on its button', async ({ page, server }) => {
  const release = await openEarly(page, server, varied());
  await page.getByRole('button', { name: 'Go' }).focus();
  release();
  await expect(heldFrame(page)).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Go' })).toBeFocused();
});

test('a frame that depends on the player is shown only to a new one', async ({ page, server }) => {
  const dir = project(
    {
      'scenes/a.json': { objects: [{ type: 'text', text: 'Won: {$won}' }] },
      'main.yarn': node('Start', '<<declare $won = false>>'),
    },
    { story: ['main.yarn'], persistent: ['$won'] },
  );
  const release = await openEarly(page, server, dir);
  await expect(heldFrame(page).getByText('Won: False')).toBeVisible();
  release();
  await expect(heldFrame(page)).toHaveCount(0);
  server.hold(server.requests.find((name) => name.endsWith('butai.js')));
  await page.reload({ waitUntil: 'commit' });
  await expect(page.getByRole('status')).toBeVisible();
  await expect(heldFrame(page)).toHaveCount(0);
});

for (const [how, press] of Object.entries({
  click: (page) => page.mouse.click(400, 100),
  key: (page) => page.keyboard.press('Space'),
}))
  test(`a ${how} ends the typing of a held line, and any more are one step for the engine`, async ({
    page,
    server,
  }) => {
    const release = await openEarly(page, server, told(OPENING, { preferences: { textSpeed: 1 } }));
    await expect(heldFrame(page).locator('[part=text]')).toHaveCSS('clip-path', /polygon/);
    await press(page);
    await expect(heldFrame(page).locator('[part=next]')).toHaveClass('ready');
    await expect(page.getByRole('status')).toBeHidden();
    for (let presses = 0; presses < 3; presses++) await press(page);
    release();
    await expect(heldFrame(page)).toHaveCount(0);
    expect(await page.evaluate(() => manager.dialogue.line.text)).toBe('Two.');
  });

test('the quick bar of a held line keeps a press', async ({ page, server }) => {
  const release = await openEarly(page, server, told(OPENING));
  await page.getByRole('button', { name: 'Menu' }).click();
  release();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a held line gives way to the notice, if the story cannot be had', async ({
  page,
  server,
}) => {
  const named = host(server, await built(told(OPENING)));
  server.fail(named('story/story.built.json'), 503);
  await page.goto(`${server.url}site/index.html`, { waitUntil: 'commit' });
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
  await expect(heldFrame(page)).toHaveCount(0);
});

test('a first line that is too long for its box waits for the engine, and no tap passes it', async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  const release = await openEarly(page, server, told(['A long way. '.repeat(150), 'Two.']));
  await expect(heldFrame(page)).toBeVisible();
  await expect(heldFrame(page).locator('[part=text]')).toBeHidden();
  for (let taps = 0; taps < 3; taps++) await page.mouse.click(200, 100);
  release();
  await expect(heldFrame(page)).toHaveCount(0);
  expect(await page.evaluate(() => manager.dialogue.line.text)).toMatch(/^A long way/);
});

test("the first Tab on a story's held title goes to its first button", async ({ page, server }) => {
  await openEarly(page, server, path.join(root, 'template'));
  await expect(heldFrame(page)).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Begin' })).toBeFocused();
});
