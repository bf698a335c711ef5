// A site that is built anew under its players, and one that they keep for playing offline.
import fs from 'node:fs';
import path from 'node:path';
import { contents, folder, node, project, write } from '../support/cli.js';
import { root } from '../support/server.js';
import { built, host } from '../support/site.js';
import { expect, picture, test } from './tab.js';

const filler = Array.from({ length: 300 }, (_, i) => `Filler ${i}.`);
/** Its jump is to a computed name, so that the chapter is not fetched ahead. */
const yarn = (version) =>
  node('Start', '<<set $to = "Far">>', '<<set $n = 7>>', 'One', 'Two', '<<jump {$to}>>') +
  node('Filler', ...filler) +
  node('Far', `Far in ${version} with {$n}`, '<<SwitchScene b>>', 'There');

const game = (keys) =>
  project(
    {
      'scenes/a.json': { objects: [{ type: 'button', text: 'Begin', action: '[NewGame(play)]' }] },
      'scenes/play.json': { dialogue: 'Start' },
      'scenes/b.json': { objects: [{ type: 'image', src: 'b.svg', alt: 'B' }] },
      'b.svg': picture('red', 100, 100),
      'main.yarn': yarn('v1'),
    },
    { story: ['main.yarn'], fadeDuration: 0, preferences: { textSpeed: 0 }, ...keys },
  );

const line = (page) => page.locator('[part=text]');

async function readTo(page, words) {
  await page.evaluate(() => manager.dialogue.advance());
  await expect(line(page)).toHaveText(words);
}

async function begin(page, server) {
  await page.goto(`${server.url}site/index.html`);
  await page.getByRole('button', { name: 'Begin' }).click();
  await expect(line(page)).toHaveText('One');
}

for (const cache of ['no-store', 'max-age=31536000, immutable'])
  test(`an update in mid-play saves, reloads and resumes, under ${cache}`, async ({
    page,
    server,
  }) => {
    const dir = game();
    const site = await built(dir);
    server.headers['cache-control'] = cache;
    host(server, site);
    await begin(page, server);
    await readTo(page, 'Two');

    write(dir, { 'main.yarn': yarn('v2'), 'b.svg': picture('blue', 200, 100) });
    host(server, await built(dir, site));
    await readTo(page, 'Far in v2 with 7');
    await readTo(page, 'There');
    expect(await page.getByAltText('B').evaluate((image) => image.naturalWidth)).toBe(200);
    expect(await page.evaluate(() => manager.dialogue.history.map(({ text }) => text))).toEqual([
      'One',
      'Two',
      'Far in v2 with 7',
      'There',
    ]);
    expect(await page.evaluate(() => manager.listSaves())).toEqual([]);
  });

test('a file that is missing for another reason does not reload the page', async ({
  page,
  server,
}) => {
  const named = host(server, await built(game()));
  server.fail(named('story/story.built-1.json'), 404);
  await begin(page, server);
  await page.evaluate(() => (window.same = true));
  await readTo(page, 'Two');
  await page.evaluate(() => manager.dialogue.advance());
  await expect(page.getByText('Part of the story is missing')).toBeVisible();
  await expect.poll(() => server.count('site/index.html')).toBeGreaterThan(1);
  server.fail(named('story/story.built-1.json'), 404, 0);
  await expect(line(page)).toHaveText('Far in v1 with 7');
  expect(await page.evaluate(() => window.same)).toBe(true);
});

test('a game with no id keeps its saves, and a script its paths, from build to build', async ({
  page,
  server,
}) => {
  const script =
    "export default async () => { window.data = await (await fetch('data.txt')).text(); };";
  const dir = write(game({ script: 'game.js' }), { 'game.js': script, 'data.txt': 'one' });
  const site = await built(dir);
  host(server, site);
  await begin(page, server);
  await page.evaluate(() => manager.saveGame('1'));
  host(server, await built(write(dir, { 'data.txt': 'two' }), site));
  await page.reload();
  await page.waitForFunction(() => window.data === 'two');
  expect(await page.evaluate(() => manager.listSaves())).toHaveLength(1);
  expect(await page.evaluate(async () => (await indexedDB.databases())[0].name)).toBe(
    'butai:/site/project.json',
  );
});

const offer = (page) => page.getByRole('button', { name: /^Play offline/ });

async function openOffer(page) {
  await page.waitForFunction(() => window.manager?.current && navigator.serviceWorker.controller);
  await page.evaluate(() => manager.openMenu('preferences'));
  await expect(offer(page)).toBeVisible();
}

async function keep(page, server) {
  await page.goto(`${server.url}site/index.html`);
  await openOffer(page);
  await offer(page).click();
}

const expectKept = (page) => expect(page.getByText('The whole game is on')).toBeVisible();

test('Lantern plays to an ending with the server gone, sound included', async ({
  page,
  server,
}) => {
  const dir = folder(contents(path.join(root, 'examples/lantern')));
  const own = JSON.parse(fs.readFileSync(path.join(dir, 'project.json')));
  const keys = { offline: true, fadeDuration: 0, splash: [], preferences: { skipUnseen: true } };
  host(server, await built(write(dir, { 'project.json': { ...own, ...keys } })));
  await keep(page, server);
  await expect(offer(page)).toHaveText(/\d MB\)$/);
  await expectKept(page);
  server.close();

  await page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      this.addEventListener('timeupdate', () => (window.heard ||= this.currentTime > 0));
      return play.call(this);
    };
  });
  await page.reload();
  await page.getByRole('button', { name: 'Begin' }).click();
  await page.waitForFunction(() => window.heard && manager.dialogue.line);
  const errors = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const { dialogue } = manager;
        const errors = [];
        const goOn = () => {
          if (dialogue.options.length) dialogue.choose(dialogue.options.length - 1);
          dialogue.skip = true;
        };
        manager.on('error', ({ message }) => errors.push(message));
        manager.on('story:waiting', (wait) => wait?.error && resolve([wait.error.message]));
        manager.on('ask', ({ answer }) => (answer('Aki'), goOn()));
        manager.on('options', () => setTimeout(goOn));
        manager.on('line', () => setTimeout(goOn));
        manager.on('end', () => resolve(errors));
        goOn();
      }),
  );
  expect(errors).toEqual([]);
});

test('a download that is cut short resumes, and an update fetches only what has changed', async ({
  page,
  server,
}) => {
  const dir = write(game({ offline: true }), { 'long.bin': 'x'.repeat(99) });
  const site = await built(dir);
  const named = host(server, site);
  server.fail(named('b.svg'), 'drop');
  await keep(page, server);
  await expect(page.getByText('The download will go on')).toBeVisible();
  server.fail(named('b.svg'), 'drop', 0);
  await page.reload();
  await openOffer(page);
  await expectKept(page);
  expect(server.count(named('long.bin'))).toBe(1);
  const piece = await page.evaluate(
    async (url) => (await fetch(url, { headers: { range: 'bytes=90-' } })).text(),
    server.url + named('long.bin'),
  );
  expect([piece.length, server.count(named('long.bin'))]).toEqual([9, 1]);

  host(server, await built(write(dir, { 'main.yarn': yarn('v2'), 'new.txt': '' }), site));
  await page.reload();
  await openOffer(page);
  await expectKept(page);
  expect(server.requests.filter((name) => name.endsWith('long.bin'))).toHaveLength(1);
  server.close();
  await begin(page, server);
  await readTo(page, 'Two');
  await readTo(page, 'Far in v2 with 7');
});

test('storage that is too small says so', async ({ page, server }) => {
  host(server, await built(game({ offline: true })));
  await page.addInitScript(() => {
    Cache.prototype.put = () => Promise.reject(new DOMException('', 'QuotaExceededError'));
  });
  await keep(page, server);
  await expect(page.getByText('There is not enough room')).toBeVisible();
});

test('a bad worker is replaced by the next build, even one with no offline', async ({
  page,
  server,
}) => {
  const dir = game({ offline: true });
  const site = await built(dir);
  write(site, {
    'butai-worker.js': `oninstall = () => skipWaiting();
      onactivate = (event) => event.waitUntil(clients.claim());
      onfetch = (event) => event.respondWith(new Response('Broken'));`,
  });
  host(server, site);
  await page.goto(`${server.url}site/index.html`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();
  await expect(page.getByText('Broken')).toBeVisible();

  host(server, await built(game(), site));
  // A browser looks for a new worker by itself, some seconds after a visit.
  await page.evaluate(async () => {
    const replaced = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });
  await begin(page, server);
  await expect
    .poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())))
    .toBe(true);
});
