// Plays each recipe of docs/recipes.md, from the files that the page shows.
import fs from 'node:fs';
import { blocksOf } from '../../support/markdown.js';
import { test as base, expect } from '../tab.js';

const manual = fs.readFileSync(new URL('../../../docs/recipes.md', import.meta.url), 'utf8');
const files = Object.fromEntries(blocksOf(manual).map(({ words, code }) => [words[0], code]));
const peg = fs.readFileSync(new URL('../../../examples/orchard/images/peg.webp', import.meta.url));

const test = base.extend({
  /** `cook(scene)` opens the page's project at that scene. It must report nothing. */
  cook: async ({ page, server, open }, use) => {
    server.fallback = (name) => (name.startsWith('story/images/') ? peg : undefined);
    await use(async (scene) => {
      await open({
        ...files,
        'project.json': { ...JSON.parse(files['project.json']), fadeDuration: 0 },
      });
      await page.evaluate(async (scene) => {
        await create();
        manager.preferences.textSpeed = 0;
        await manager.switchScene(scene);
      }, scene);
    });
    expect(await page.evaluate(() => [...errors, ...warnings])).toEqual([]);
  },
});

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function read(page, words) {
  await expect(page.locator('[part=text]')).toContainText(words);
  await page.evaluate(() => manager.dialogue.advance());
}

test('the inventory holds what was found, and loses what was used', async ({ page, cook }) => {
  const left = async (name) => (await button(page, name).boundingBox()).x;
  await cook('cellar');
  await expect(button(page, 'Apple')).toBeVisible();
  await expect(button(page, 'Key')).toBeHidden();
  const first = await left('Apple');
  await button(page, 'Search the shelf').click();
  await read(page, 'a key');
  await expect(button(page, 'Key')).toBeVisible();
  expect(await left('Key')).toBe(first);
  await button(page, 'Apple').click();
  await expect(button(page, 'Apple')).toBeHidden();
  await button(page, 'Key').press('Enter'); // a second click there would be half of a double one
  await expect(button(page, 'Key')).toBeHidden();
  await read(page, 'daylight');
});

test('the map opens the pass after a visit to the mill', async ({ page, cook }) => {
  await cook('map');
  await expect(button(page, 'The mill')).toBeVisible();
  await expect(button(page, 'The pass')).toBeHidden();
  await button(page, 'The mill').click();
  await read(page, 'The miller');
  await button(page, 'The pass').click();
  await read(page, 'over the pass');
});

test('the meter follows its variable, forward and back', async ({ page, cook }) => {
  const fill = page.locator('[data-object=fill]');
  await cook('cliff');
  await read(page, 'narrows');
  await expect(page.getByText('Nerve: 3 of 10')).toBeVisible();
  await expect(fill).toHaveCSS('width', '120px');
  await expect(fill).toHaveCSS('background-color', 'rgb(255, 0, 0)');
  await page.evaluate(() => manager.dialogue.back());
  await expect(page.getByText('Nerve: 10 of 10')).toBeVisible();
  await expect(fill).toHaveCSS('width', '400px');
});

test('a new game plus is offered after an ending, and lasts one game', async ({ page, cook }) => {
  const again = button(page, 'Begin again, wiser');
  await cook('title');
  await expect(button(page, 'Begin')).toBeVisible();
  await expect(again).toBeHidden();
  await button(page, 'Begin').click();
  await read(page, 'all night');
  await again.click();
  await read(page, 'You know the password');
  await button(page, 'Begin').click();
  await read(page, 'all night');
  await expect(again).toBeVisible();
});
