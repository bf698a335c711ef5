// Follows docs/tutorial.md as a reader would: runs each command, and saves each file.
import fs from 'node:fs';
import path from 'node:path';
import { butai, contents, folder, serve, write } from '../support/cli.js';
import { blocksOf } from '../support/markdown.js';
import { root } from '../support/server.js';
import { built } from '../support/site.js';
import { expect, test } from './fixtures.js';

const read = (file) => fs.readFileSync(path.join(root, file), 'utf8');

async function follow(page, reader, { language, words: [file], code }) {
  if (language !== 'sh') {
    write(reader.dir, { [file]: code });
    if (file.endsWith('.json'))
      await expect(page.getByRole('alert')).toContainText("no node 'Shrine'");
    else await expect(page.getByRole('alert')).toBeHidden();
    return;
  }
  for (const [program, ...args] of code
    .trim()
    .split('\n')
    .map((line) => line.split(' '))) {
    expect(['cd', 'butai']).toContain(program);
    if (program === 'cd') reader.dir = path.join(reader.dir, ...args);
    else if (args.join() === 'dev') await page.goto((reader.dev = await serve(reader.dir)).url);
    else expect(await butai(reader.dir, ...args)).toMatchObject({ status: 0 });
  }
}

test('the tutorial leads to a published story that plays, in two languages', async ({
  page,
  server,
}) => {
  test.slow();
  const reader = { dir: folder() };
  try {
    for (const block of blocksOf(read('docs/tutorial.md'))) await follow(page, reader, block);
  } finally {
    await reader.dev?.stop();
  }
  const made = contents(reader.dir);
  expect(String(made['story-graph.svg'])).toBe(read('docs/images/graph.svg'));
  expect(made['site.zip'].length).toBeGreaterThan(0);

  write(reader.dir, {
    'story/fr.csv': String(made['story/fr.csv']).replace('rice cake,,', 'rice cake,Un gâteau,'),
  });
  server.files(contents(await built(reader.dir, path.join(reader.dir, 'site'))));
  await page.goto(`${server.url}index.html`);
  await page.getByRole('button', { name: 'Begin' }).click();
  await page.evaluate(() => Object.assign(manager.preferences, { textSpeed: 0, locale: 'fr' }));
  await expect(page.getByAltText('Mira')).toBeVisible();
  await expect.poll(() => page.evaluate(() => manager.dialogue.line?.text)).toContain('fox');
  await page.evaluate(() => manager.dialogue.advance());
  await page.getByRole('button', { name: 'Un gâteau' }).click();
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
