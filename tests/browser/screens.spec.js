// Values in text, `if` and `bind`. tests/player/screens.c has their logic.
import { expect, test } from '../support/story.js';

const PART = 'dist/butai-story-screens.js';
const STORY = '<<declare $gold = 3>>\n<<declare $oil = false>>\n<<declare $mood = "calm">>\nHello';

const shop = {
  objects: [
    { type: 'text', x: 20, y: 10, text: 'Gold: {$gold}, worth {worth($gold)}' },
    { id: 'meter', x: 20, y: 90, height: 20, color: '#c33', bind: { width: '$gold * 40' } },
    { type: 'image', x: 600, alt: 'Mira is {$mood}', bind: { src: '"mira " + $mood + ".svg"' } },
    {
      x: 20,
      y: 140,
      layout: 'row',
      gap: 20,
      children: [
        { type: 'button', text: 'Oil', if: 'not $oil', action: '[Set($oil, true)]' },
        {
          type: 'button',
          text: 'Rope',
          bind: { disabled: '$gold < 2' },
          action: '[Set($gold, $gold - 2)]',
        },
      ],
    },
  ],
};

async function openShop(page, play) {
  await play(STORY, { files: { 'scenes/a.json': shop }, start: false });
  await page.evaluate(() => manager.defineFunction('worth', (gold) => gold * 10));
}

test('a shop on the title screen follows its variables', async ({ page, play }) => {
  await openShop(page, play);
  await page.evaluate(() => manager.start());
  const [oil, rope] = ['Oil', 'Rope'].map((name) => page.getByRole('button', { name }));
  const first = await oil.boundingBox();
  await oil.click();
  await expect(oil).toHaveCount(0);
  expect((await rope.boundingBox()).x).toBe(first.x);

  await rope.press('Enter'); // a second click in that place would be half of a double one
  await expect(page.getByText('Gold: 1, worth 10')).toBeVisible();
  await expect(page.locator('[data-object=meter]')).toHaveCSS('width', '40px');
  await expect(rope).toBeDisabled();
  await expect(rope).toHaveCSS('opacity', '0.45');

  await page.evaluate(() => manager.dialogue.variables.set('$mood', 'smile'));
  await expect(page.getByRole('img', { name: 'Mira is smile' })).toBeVisible();
});

test('the first frame has the values and the bound picture', async ({ page, play, server }) => {
  await openShop(page, play);
  const release = server.hold('story/mira calm.svg');
  const shown = page.evaluate(
    () =>
      new Promise((resolve) => {
        manager.on('switch', () =>
          resolve([deep('[data-type=text]')[0].textContent, deep('img')[0]?.naturalHeight]),
        );
        void manager.start();
      }),
  );
  await server.requested('story/mira calm.svg');
  await expect(page.getByText('Gold')).toBeHidden();
  release();
  expect(await shown).toEqual(['Gold: 3, worth 30', 300]);
});

test("a script's text stays text through serialize()", async ({ page, play }) => {
  await openShop(page, play);
  await page.evaluate(async () => {
    await manager.start();
    manager.current.addObject({ type: 'text', y: 300, text: 'I have {$gold}' });
    manager.defineScene('copy', JSON.parse(JSON.stringify(manager.current.serialize())));
    manager.dialogue.variables.set('$gold', 9);
    await manager.switchScene('copy');
  });
  await expect(page.getByText('Gold: 9, worth 90')).toBeVisible();
  await expect(page.getByText('I have {$gold}')).toBeVisible();
});

test('a story whose scenes have no expression fetches no code for them', async ({
  play,
  server,
}) => {
  await play(STORY);
  expect(server.requests.join()).toContain('butai-story.wasm');
  expect(server.requests.join()).not.toContain(PART);
});
