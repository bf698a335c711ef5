// Projects, saves and a program of release 19c98bb do what they did: see tests/release/README.md.
/* global reader */
import fs from 'node:fs';
import path from 'node:path';
import * as visits from '../release/visits.js';
import { butai, folder } from '../support/cli.js';
import { root } from '../support/server.js';
import { expect, test } from './tab.js';

const { fixture, openPage, PLAYS, recorded, SAVES } = visits;

let uncaught;
test.beforeEach(({ page }) => {
  uncaught = [];
  page.on('pageerror', ({ message }) => uncaught.push(message));
});
test.afterEach(() => expect(uncaught).toEqual([]));

const expectNoProblems = async (page) =>
  expect(await page.evaluate(() => reader.problems)).toEqual([]);

for (const [name, plan] of Object.entries(PLAYS))
  test(`${name} plays to its ending with the release's lines and stage`, async ({
    page,
    server,
  }) => {
    const expected = recorded(`play-${name}`);
    await openPage(page, server);
    expect(await visits.play(page, plan, expected)).toEqual(expected);
    await expectNoProblems(page);
  });

/** Clicks through a site as a player would, and gives each line that its box showed. */
async function clickThrough(page, choices, lastLine) {
  const part = (name) => page.locator(`[part~=${name}]:visible`);
  const lines = [];
  while (lines.at(-1) !== lastLine) {
    const parts = await page
      .locator('[part~=text]:visible, [part~=option]:visible, [part~=ask]:visible')
      .evaluateAll((elements) =>
        Object.fromEntries(
          elements.map(({ part, textContent }) => [
            ['text', 'option', 'ask'].find((name) => part.contains(name)),
            textContent,
          ]),
        ),
      );
    if (parts.text && parts.text !== lines.at(-1)) lines.push(parts.text);
    else if ('ask' in parts) {
      await page.getByRole('textbox').fill('Noor');
      await page.keyboard.press('Enter');
    } else if ('option' in parts) await part('option').nth(choices.shift()).click();
    else if (parts.text) await page.keyboard.press('Space');
  }
  return lines;
}

for (const name of ['lantern-home', 'template'])
  test(`${name} plays to its ending in a built site`, async ({ page, server }) => {
    const { project, choices } = PLAYS[name];
    const lines = recorded(`play-${name}`)
      .filter(({ line, options }) => line && !options)
      .map(({ line }) => line.replace(/^(Mira|Kon): /, ''));
    const site = path.join(folder(), 'site');
    const built = await butai(root, 'build', `tests/release/${project}`, '--out', site);
    expect(built.status, built.stderr).toBe(0);
    server.fallback = (name) => {
      const file = path.join(site, '..', name);
      return fs.existsSync(file) ? fs.readFileSync(file) : undefined;
    };
    await page.goto(`${server.url}site/index.html`);
    await visits.press(page, 'Begin');
    expect(await clickThrough(page, [...choices], lines.at(-1))).toEqual(lines);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

const FORMS = {
  'as it was exported': (text) => text,
  'after an editor gave it a BOM, CRLF and indentation': (text) =>
    `\ufeff${JSON.stringify(JSON.parse(text), null, '\t')}\n`.replaceAll('\n', '\r\n'),
};

for (const [form, rewrite] of Object.entries(FORMS))
  test(`each save of the release shows what it showed and plays on, ${form}`, async ({
    page,
    server,
  }) => {
    await openPage(page, server);
    for (const [name, plan] of Object.entries(SAVES)) {
      const expected = recorded(`save-${name}`);
      const text = rewrite(fixture(`saves/${name}.json`));
      expect(await visits.load(page, plan, text, expected), name).toEqual(expected);
    }
    await expectNoProblems(page);
  });

const LEVEL = 'tests/release/program/files/scenes/level.json';

/** Runs in the page. The program looks for what LoadScene fetched a few frames later, and on a busy
 * machine those could outrun the file. So they wait for it. */
async function holdFramesForLevel() {
  (await import('/tests/release/reader.js')).hurryTheClock(); // which replaces the frames
  const { fetch, requestAnimationFrame } = window;
  let arrival = Promise.resolve();
  window.fetch = (url, ...rest) => {
    const response = fetch(url, ...rest);
    if (!String(url).endsWith('/level.json')) return response;
    return (arrival = response.then(async (it) => new Response(await it.arrayBuffer(), it)));
  };
  window.requestAnimationFrame = (draw) =>
    requestAnimationFrame((time) => void arrival.then(() => draw(time)));
}

for (const [part, expected] of Object.entries(recorded('program')))
  test(`a program for the release sees what it saw: ${part}`, async ({ page, server }) => {
    await openPage(page, server);
    if (part === 'actions') {
      server.rule(LEVEL, (_, serve) => setTimeout(serve, 200));
      await page.evaluate(holdFramesForLevel);
    }
    expect(await visits.run(page, part)).toEqual(expected);
  });
