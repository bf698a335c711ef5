import fs from 'node:fs';
import { root } from '../support/server.js';
import { expect, expectView, part, test } from '../support/story.js';

const yarn = `<<declare $n = 0>>
[Show(mira, smile)]Mira: I have [plural value={$n} one="% coin" other="% coins"/]. #line:coins
-> Buy #line:buy
-> Leave with [plural value={$n} one="% coin" other="% coins"/]
Bye #line:bye`;

const rows = [
  ['line:coins', 'Mira: J’ai [plural value={0} one="% sou" other="% sous"/].'],
  ['line:buy', 'Acheter'],
  ['text:The forest', 'La forêt'],
  ['text:Pines', 'Des pins'],
  ['text:Mira', 'Mireille'],
  ['ui:Back', 'Retour'],
  ['ui:Language', 'Langue'],
];
const quote = (text) => `"${text.replaceAll('"', '""')}"`;
const french = `id,text\n${rows.map((row) => row.map(quote)).join('\n')}`;

const setUp = (files) => ({
  project: { locales: { fr: 'fr.csv', ar: 'ar.csv' } },
  files: {
    'fr.csv': french,
    'ar.csv': 'id,text\nline:coins,Mira: OK [plural value={0} zero=لا_شيء other=كثير/]',
    'scenes/a.json': {
      dialogue: 'Start',
      objects: [
        { type: 'image', src: 'navy.svg', alt: 'Pines' },
        { type: 'text', id: 'title', text: 'The forest' },
      ],
    },
    ...files,
  },
});

test('the line, the choices, the scene and the menu change language in mid-play, and back', async ({
  page,
  play,
}) => {
  await play(yarn, setUp());
  await expectView(page, 'I have 0 coins.');
  await page.evaluate(() => manager.openMenu('preferences'));
  await page.getByLabel('Language').selectOption({ label: 'Français' });
  await expect(page.getByLabel('Langue')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(part(page, 'text')).toHaveText('J’ai 0 sou.');
  await expect(part(page, 'speaker')).toHaveText('Mireille');
  await expect(page.getByText('La forêt')).toBeVisible();
  await expect(page.getByAltText('Des pins')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Retour' })).toBeVisible();
  expect(await page.evaluate(() => step())).toBe('J’ai 0 sou.[Acheter,Leave with 0 coins]');
  expect(await page.evaluate(() => manager.current.find('title').text)).toBe('The forest');
  await page.evaluate(() => (manager.dialogue.locale = 'en'));
  await expectView(page, 'I have 0 coins.[Buy,Leave with 0 coins]');
  await expect(page.getByText('The forest')).toBeVisible();
});

test('the language is there from the first frame, and a save made in another loads', async ({
  page,
  play,
}) => {
  await play(yarn, setUp());
  await page.evaluate(async () => {
    await rest();
    await step();
    await step();
    await manager.saveGame('x');
    manager.preferences.locale = 'fr';
  });
  await play(yarn, { ...setUp(), start: false });
  expect(
    await page.evaluate(async () => {
      manager.on('switch', () => log.push(deep('[data-object=title]')[0].textContent));
      await manager.start();
      await rest();
      log.push(manager.current.find('mira').src); // an action that the translator left out
      await manager.loadGame('x');
      return [log.slice(0, 2), manager.dialogue.history.map(({ text }) => text)];
    }),
  ).toEqual([
    ['La forêt', 'mira smile.svg'],
    ['J’ai 0 sou.', 'Acheter', 'Bye'],
  ]);
});

test("the browser's language is the first choice", async ({ page, play }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'languages', { value: ['de', 'fr-CA', 'en'] }),
  );
  await play(yarn, setUp());
  await expectView(page, 'J’ai 0 sou.');
});

test('Arabic has its own plurals and reads from the right', async ({ page, play }) => {
  await play(yarn, setUp());
  await page.evaluate(() => (manager.dialogue.locale = 'ar'));
  await expectView(page, 'OK لا_شيء');
  await expect(part(page, 'text')).toHaveCSS('direction', 'rtl');
  await expect(part(page, 'bar')).toHaveCSS('direction', 'rtl');
  expect(await part(page, 'text').evaluate((text) => text.matches(':lang(ar)'))).toBe(true);
  await page.evaluate(() =>
    rest()
      .then(() => step())
      .then(() => step()),
  );
  await expect(part(page, 'text')).toHaveCSS('direction', 'ltr'); // a line that has no translation
});

test('a table as a spreadsheet saves it reads like a clean one', async ({ page, play }) => {
  const table = ['Text;Note;ID', ';;', ...rows.map(([id, text]) => `${quote(text)};;${id}`), ''];
  await play(yarn, setUp({ 'fr.csv': Buffer.from(`\ufeff${table.join('\r\n')}`, 'utf16le') }));
  await page.evaluate(() => (manager.dialogue.locale = 'fr'));
  await expectView(page, 'J’ai 0 sou.');
});

test('a table that is broken or missing is reported, and the language stays', async ({
  page,
  play,
  server,
}) => {
  server.fail('story/ar.csv', 404);
  await play(yarn, setUp({ 'fr.csv': 'id,text\nline:buy,"Acheter' }));
  for (const [locale, message] of [
    ['fr', /^fr.csv:2/],
    ['ar', /^ar.csv: no such file \(HTTP 404/],
  ]) {
    await page.evaluate((locale) => (manager.dialogue.locale = locale), locale);
    await expect.poll(() => page.evaluate(() => errors.at(-1)?.message ?? '')).toMatch(message);
    expect(await page.evaluate(() => [manager.dialogue.locale, view()])).toEqual([
      'en',
      'I have 0 coins.',
    ]);
  }
});

const wordFiles = (server) => server.requests.filter((name) => name.includes('butai-words-'));

test('a story in Japanese has a Japanese menu, and words for a network that has gone', async ({
  page,
  play,
  server,
}) => {
  server.fail('story/scenes/b.json', 503);
  await play('一。\n<<SwitchScene b>>\n二。', { project: { locale: 'ja' }, start: false });
  expect(wordFiles(server)).toEqual(['dist/butai-words-ja.js']);
  await page.evaluate(() => manager.start().then(rest));
  await expect(page.getByRole('button', { name: 'メニュー' })).toBeVisible();
  await page.evaluate(() => manager.dialogue.advance());
  await expect(part(page, 'notice')).toContainText('サーバーに接続できません');
});

test('a project of scenes has its menu in its own language', async ({ page, open, server }) => {
  await open({ 'scenes/a.json': {} }, { locale: 'de' });
  await page.evaluate(async () => void (await (await create()).start()));
  expect(wordFiles(server)).toEqual([]);
  await page.evaluate(() => manager.openMenu('load'));
  await expect(page.getByText('Noch keine Spielstände.')).toBeVisible();
});

test("a table's rows outrank Butai's words, and words that cannot be had stay English", async ({
  page,
  play,
  server,
}) => {
  server.fail('dist/butai-words-ar.js', 404);
  await play(yarn, setUp({ 'fr.csv': 'id,text\nui:Back,Back\nui:Menu,Carte' }));
  expect(wordFiles(server)).toEqual([]);
  await page.evaluate(() => (manager.dialogue.locale = 'fr'));
  for (const name of ['Passer', 'Back', 'Carte'])
    await expect(page.getByRole('button', { name, exact: true })).toBeVisible();
  await page.evaluate(() => (manager.dialogue.locale = 'ar'));
  await expectView(page, 'OK لا_شيء');
  await expect(page.getByRole('button', { name: 'Skip' })).toBeVisible();
  expect(await page.evaluate(() => errors)).toEqual([]);
});

test('a browser in zh-TW gets traditional characters, and only their font', async ({
  page,
  play,
  server,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'languages', { value: ['zh-TW', 'zh'] }),
  );
  const bytes = fs.readFileSync(
    `${root}/node_modules/@fontsource/lobster/files/lobster-latin-400-normal.woff2`,
  );
  const fonts = () => server.requests.filter((name) => name.endsWith('.woff2'));
  const faces = () =>
    page.evaluate(() => [...document.fonts].map(({ family }) => family.replaceAll('"', '')));
  await play('Hello #line:1', {
    project: {
      locales: { 'zh-Hans': 's.csv', 'zh-Hant': 't.csv' },
      fonts: [
        { family: 'E', src: 'e.woff2', locales: ['en'] },
        { family: 'S', src: 's.woff2', locales: ['zh-Hans'] },
        { family: 'T', src: 't.woff2', locales: ['zh-Hant'] },
      ],
    },
    files: {
      's.csv': 'id,text\nline:1,欢迎',
      't.csv': 'id,text\nline:1,歡迎',
      ...Object.fromEntries([...'est'].map((name) => [`${name}.woff2`, bytes])),
    },
  });
  await expectView(page, '歡迎');
  expect([fonts(), await faces()]).toEqual([['story/t.woff2'], ['T']]);
  await page.evaluate(() => (manager.dialogue.locale = 'zh-Hans'));
  await expectView(page, '欢迎');
  expect([fonts(), await faces()]).toEqual([['story/t.woff2', 'story/s.woff2'], ['S']]);
});

test('an open question and the captions of saves follow the language', async ({ page, play }) => {
  const asking = `<<declare $name = "">>\n${yarn.replace(/->[^]*/, '<<Ask $name "The forest">>')}`;
  await play(asking, setUp());
  await page.evaluate(() => rest().then(() => manager.saveGame('1').then(() => step())));
  await page.getByRole('textbox', { name: 'The forest' }).fill('Kon');
  await page.evaluate(() => (manager.dialogue.locale = 'fr'));
  await expect(page.getByRole('textbox', { name: 'La forêt' })).toHaveValue('Kon');
  const [save] = await page.evaluate(() => manager.listSaves());
  expect(save.text).toBe('J’ai 0 sou.');
  expect(save).not.toHaveProperty('line');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en'); // the page is the host's
});
