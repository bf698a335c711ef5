// Butai's own words in other languages, and the fonts of a language, as the command sees them.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import { butai, folder, node, serve, story } from '../support/cli.js';
import { pageOf, siteFiles } from '../support/site.js';

const source = (file) => tsImport(`../../web/${file}.ts`, import.meta.url);
const { interfaceWords } = await source('menu/words');
const { startUpWords } = await source('notice/words');
const { languageOf, languages } = await source('words/fetch');

const dist = new URL('../../dist/', import.meta.url);
const wordFiles = (names) => names.filter((name) => name.includes('butai-words-')).sort();
const hello = node('Start', 'Hello. #line:1');

test('every language has every word, and no other', async () => {
  const files = Object.keys(languages).map((name) => `butai-words-${name}.js`);
  assert.deepEqual(wordFiles(fs.readdirSync(dist)), files.sort());
  const all = [...interfaceWords, ...startUpWords].sort();
  for (const file of files) {
    const { default: words } = await import(new URL(file, dist));
    assert.deepEqual(Object.keys(words).sort(), all, file);
    for (const [english, word] of Object.entries(words))
      assert.ok(word.trim() && !(english.endsWith('.') && word === english), `${file}: ${english}`);
  }
});

test('a locale gets the words of its language and script', () => {
  const expected = { 'pt-PT': 'pt', zh: 'zh-Hans', 'zh-TW': 'zh-Hant', 'zh-Hans-HK': 'zh-Hans' };
  for (const [locale, language] of Object.entries(expected))
    assert.equal(languageOf(locale), language);
  for (const locale of ['en', 'nl', '', 'no locale']) assert.equal(languageOf(locale), undefined);
});

const font = (src, locales) => ({ family: 'Story', src, locales });

async function built(keys) {
  const files = { 'a.ttf': 'a', 'b.ttf': 'b', 't.csv': 'id,text\nline:1,Hi\n' };
  const out = folder();
  const { status, stderr } = await butai(
    story(hello, files, { id: 'a', ...keys }),
    'build',
    '--out',
    out,
  );
  assert.equal(status, 0, stderr);
  return { words: wordFiles(Object.keys(siteFiles(out))), page: pageOf(out), stderr };
}

test("a site has only its project's languages, and hints at what every player fetches", async () => {
  const one = await built({ locale: 'ja', fonts: [font('a.ttf', ['ja'])] });
  assert.deepEqual(one.words, ['butai/butai-words-ja.js']);
  assert.match(one.page, /butai-words-ja\.js/);
  assert.match(one.page, /preload" href="a\.ttf/);

  const fonts = [font('a.ttf', ['zh']), font('b.ttf')];
  const some = await built({ locales: { 'zh-TW': 't.csv', fr: 't.csv' }, fonts });
  assert.deepEqual(some.words, ['butai/butai-words-fr.js', 'butai/butai-words-zh-Hant.js']);
  assert.doesNotMatch(some.page, /butai-words|href="a\.ttf/);
  assert.match(some.page, /preload" href="b\.ttf/);
  assert.doesNotMatch(some.stderr, /warning/);
});

test('check wants the menu translated only where Butai lacks it, and a font to have players', async () => {
  const { stderr } = await built({
    locales: { nl: 't.csv', de: 't.csv' },
    fonts: [font('a.ttf', ['jp'])],
  });
  assert.match(stderr, /no 'nl' translation of \d+ lines or menu words/);
  assert.doesNotMatch(stderr, /'de'/);
  assert.match(stderr, /project\.json:\d+:\d+: warning: no player gets the font 'Story'/);
});

test('butai dev serves the words', async () => {
  const { url, stop } = await serve(story(hello));
  const { status } = await fetch(`${url}butai/butai-words-zh-Hant.js`);
  await stop();
  assert.equal(status, 200);
});
