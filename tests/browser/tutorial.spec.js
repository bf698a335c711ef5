// Follows docs/tutorial.md as a reader would: runs each command, and saves each file.
import fs from 'node:fs';
import path from 'node:path';
import { butai, contents, folder, serve, write } from '../support/cli.js';
import { blocksOf } from '../support/markdown.js';
import { root } from '../support/server.js';
import { reads } from './dev.js';
import { expect, test } from './fixtures.js';

const read = (file) => fs.readFileSync(path.join(root, file), 'utf8');

/** Puts each node in the place of the one with its title, or else at the end. */
function withNodes(yarn, nodes) {
  const split = (text) => text.match(/^title: [^]*?^===\n/gm);
  const titled = [...split(yarn), ...split(nodes)].map((node) => [node.split('\n')[0], node]);
  return [...new Map(titled).values()].join('\n');
}

const press = (page, name) => page.getByRole('button', { name }).click();

/** What the tutorial says of the page, and has the reader do there, after each file in turn. */
const afterFiles = [
  (page) => expect(page.getByRole('alert')).toContainText("no node 'Shrine'"),
  async (page) => {
    await reads(page, 'a fox keeps the shrine');
    await page.evaluate(() => manager.dialogue.advance());
    await press(page, 'Up to the shrine');
    await reads(page, 'A visitor.');
    await expect(page.getByAltText('Mira')).toHaveCount(0);
  },
  async (page) => {
    await expect(page.getByAltText('Mira')).toBeVisible();
    await reads(page, 'A visitor.');
  },
  (page) => expect(page.getByRole('alert')).toContainText("no node 'Stall'"),
  async (page) => {
    await press(page, 'Replay as far as it goes');
    await expect(page.getByText('Coins: 3. Rice cakes: 0.')).toBeVisible();
    await page.waitForFunction(() => !sessionStorage['butai-dev:place']);
  },
  (page) => expect(page.getByText('Coins: 4. Rice cakes: 0.')).toBeVisible(),
];

async function run(page, reader, [program, ...args]) {
  expect(['cd', 'butai']).toContain(program);
  if (program === 'cd') {
    reader.dir = path.join(reader.dir, ...args);
  } else if (args.join() === 'dev') {
    await page.goto((reader.dev = await serve(reader.dir)).url);
    await press(page, 'Begin');
    await page.evaluate(() => (manager.preferences.textSpeed = 0));
    await reads(page, 'Hello!');
  } else {
    const { status, stdout, stderr } = await butai(reader.dir, ...args);
    reader.output = stdout + stderr;
    expect(status, reader.output).toBe(0);
  }
  if (args[0] !== 'strings') return;
  const table = fs.readFileSync(path.join(reader.dir, 'story/fr.csv'), 'utf8');
  const filled = table.replace('Up to the shrine,,', 'Up to the shrine,Au sanctuaire,');
  write(reader.dir, { 'story/fr.csv': filled });
}

async function follow(page, reader, { language, words: [file, part], code }) {
  if (language === 'sh') {
    for (const line of code.trim().split('\n')) await run(page, reader, line.split(' '));
  } else if (file === 'output') {
    for (const line of code.trim().split('\n')) expect(reader.output).toContain(line);
  } else {
    const old = part && fs.readFileSync(path.join(reader.dir, file), 'utf8');
    write(reader.dir, { [file]: old ? withNodes(old, code) : code });
    await afterFiles[reader.files++](page);
  }
}

test('the tutorial leads to a published story that plays, in two languages', async ({
  page,
  server,
}) => {
  test.slow();
  const reader = { dir: folder(), files: 0 };
  try {
    for (const block of blocksOf(read('docs/tutorial.md'))) await follow(page, reader, block);
  } finally {
    await reader.dev?.stop();
  }
  const made = contents(reader.dir);
  expect(String(made['story-graph.svg'])).toBe(read('docs/images/graph.svg'));
  expect(made['site.zip'].length).toBeGreaterThan(0);

  server.files(contents(path.join(reader.dir, 'site')));
  await page.goto(`${server.url}index.html`);
  await page.getByRole('button', { name: 'Begin' }).click();
  await expect(page.locator('#first-frame')).toHaveCount(0);
  await page.evaluate(() => Object.assign(manager.preferences, { textSpeed: 0, locale: 'fr' }));
  await expect(page.getByAltText('Mira')).toBeVisible();
  await expect.poll(() => page.evaluate(() => manager.dialogue.line?.text)).toContain('fox');
  await page.evaluate(() => manager.dialogue.advance());
  await press(page, 'Au sanctuaire');
  await press(page, 'Buy a rice cake');
  await expect(page.getByText('Coins: 2. Rice cakes: 1.')).toBeVisible();
  await press(page, 'Walk on');
  await expect(page.getByAltText('Kon')).toBeVisible();
  await expect
    .poll(() => page.evaluate(async () => (await manager.listSaves())[0]?.scene))
    .toBe('shrine');
  await page.reload();
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(page.getByAltText('Kon')).toBeVisible();
  await expect(async () => {
    await page.keyboard.press('Space');
    await expect(page.getByAltText('A lake under the moon')).toBeVisible({ timeout: 500 });
  }).toPass();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
