// examples/article, as one who has installed Butai would build it.
import fs from 'node:fs';
import path from 'node:path';
import { installPackages } from '../../scripts/packages.js';
import { expect, root, sh } from './fixtures.js';

const example = path.join(root, 'examples/article');

/** Copies it into a project that has Butai, checks its types and builds it. Gives the site. */
export async function writeArticle(project) {
  installPackages('examples/article');
  const copy = path.join(project, 'article');
  const filter = (file) => !['node_modules', 'dist'].includes(path.basename(file));
  fs.cpSync(example, copy, { recursive: true, filter });
  const tool = (file) => `node "${path.join(example, 'node_modules', file)}"`;
  await sh(copy, tool('typescript/bin/tsc'));
  expect(await sh(copy, `${tool('vite/bin/vite.js')} build --base ./ 2>&1`)).not.toMatch(
    /warning/i,
  );
  return path.join(copy, 'dist');
}

const scrollTo = (locator) => locator.evaluate((it) => it.scrollIntoView({ block: 'center' }));

async function readFigures(page) {
  expect(await page.locator('#phases').evaluate(({ manager }) => manager)).toBeNull();
  await scrollTo(page.locator('#bulges'));
  await expect(page.locator('#bulges').getByText(/water|tide/)).toBeVisible();

  const water = page.locator('[data-object=water]');
  const level = async () => (await water.boundingBox()).y;
  await scrollTo(page.getByText('Midnight.', { exact: true }));
  await expect(water).toBeAttached();
  const high = await level();
  await scrollTo(page.getByText('Six in the morning.'));
  await expect.poll(level).toBeGreaterThan(high + 50);
  expect(
    await page.evaluate(() => document.elementFromPoint(400, 440).closest('#quay')),
  ).toBeNull();

  await scrollTo(page.locator('#phases'));
  await page.locator('#phases .box').getByRole('button', { name: 'Half' }).click();
  await expect(page.getByText('Neap tides')).toBeVisible();

  const ferry = page.locator('#ferry');
  await scrollTo(ferry);
  await expect(ferry.locator('[part=text]')).toContainText('Two tides a day');
  await expect(async () => {
    await ferry.click({ position: { x: 50, y: 50 } });
    await expect(ferry.getByTitle('the rising tide')).toBeAttached({ timeout: 700 });
  }).toPass();
}

async function chat(page) {
  const press = (name) => page.locator('#chat').getByRole('button', { name, exact: true }).click();
  const messages = page.locator('#chat li span');
  const star = page.locator('#chat li').nth(2).getByRole('button');
  await scrollTo(page.locator('#chat'));
  await press('When is low water?');
  await expect(page.getByRole('button', { name: 'Then I will set off at noon.' })).toBeVisible();
  await star.click();
  await press('Save');
  await expect(page.getByText('Saved.')).toBeVisible();
  const said = await messages.allTextContents();
  expect(said).toHaveLength(4);

  await press('Undo');
  await expect(messages).toHaveText(said.slice(0, 1));
  await page.reload();
  await scrollTo(page.locator('#chat'));
  await press('Load');
  await expect(messages).toHaveText(said);
  await expect(star).toHaveAttribute('aria-pressed', 'true');
  await press('Then I will set off at noon.');
  await expect(messages.last()).toHaveText('Enjoy the seals.');
}

export async function playArticle(page, url) {
  await page.goto(url);
  await readFigures(page);
  await chat(page);
}
