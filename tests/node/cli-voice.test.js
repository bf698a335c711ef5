import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { butai, node, story } from '../support/cli.js';
import { built, projectOf, siteFiles } from '../support/site.js';

const voice = 'voice/{locale}/{id}.ogg';
const sounds = (...paths) => Object.fromEntries(paths.map((path) => [path, 'sound']));
const french = { 'fr.csv': 'id,text\n' };

/** What `butai check` says of all but translations. */
async function findings(dir) {
  const { stdout } = await butai(dir, 'check');
  return stdout.split('\n').filter((line) => line && !line.includes('translation'));
}

test('lines lack a recording only in a locale that has some', async () => {
  const yarn = node(
    'Start',
    'One. #line:a',
    'Two. #line:b',
    'Three.',
    '<<Play voice voice/en/sigh.ogg>>',
    'Four. #line:c',
    'One. #shadow:a',
    '[Wait(1s)]',
    '-> Go #line:d',
  );
  const files = { ...french, ...sounds('voice/en/a.ogg', 'voice/en/sigh.ogg') };
  assert.deepEqual(await findings(story(yarn, files, { voice, locales: { fr: 'fr.csv' } })), [
    "main.yarn:4:1: warning: no 'en' recording of this line; add voice/en/b.ogg",
    "main.yarn:5:1: warning: no 'en' recording of this line, which has no id; give it a #line: tag, as 'butai strings' does",
  ]);
});

test('500 lines with no recording take eleven warnings, which place them all', async () => {
  const lines = Array.from({ length: 503 }, (_, i) => `Line ${i}. #line:${i}`);
  const files = sounds('0.ogg', '100.ogg', '102.ogg');
  const found = await findings(story(node('Start', ...lines), files, { voice: '{id}.ogg' }));
  assert.deepEqual(found.slice(9), [
    'main.yarn:13:1: warning: no recording of this line; add 10.ogg',
    'main.yarn:14:1: warning: no recording of 490 more lines in this file: 14-102, 104, 106-505',
  ]);
});

test('a recording of no line, and one that lacks a format, are named', async () => {
  const files = sounds('v/en/a.ogg', 'v/en/A.mp3', 'v/de/a.ogg', 'v/en/notes.txt', 'v/en/x/y.ogg');
  const keys = { voice: 'v/{locale}/{id}.ogg|v/{locale}/{id}.mp3' };
  const found = await findings(story(node('Start', 'One. #line:a'), files, keys));
  assert.deepEqual(
    found.map((line) => line.replace(/^(\w+)\S+ warning:/, '$1')),
    [
      "main the 'en' recording of this line lacks a format, so some browsers will be silent; add v/en/a.mp3",
      'project v/de/a.ogg is the recording of no line; mend its name or letter case, or remove it',
      'project v/en/A.mp3 is the recording of no line; mend its name or letter case, or remove it',
    ],
  );
});

test('a pattern that cannot find a line, and a wrong option of Play, are errors', async () => {
  for (const [voice, line, expected] of [
    [
      '{lang}/{id}.ogg',
      'One.',
      /project.json:6:\d+: error: the voice's path cannot hold '{lang}'; write {id} or/,
    ],
    ['{id}.ogg|a.mp3', 'One.', /error: the voice's path 'a.mp3' has no {id}; write a path like/],
    [
      '../{id}.ogg',
      'One.',
      /error: the voice's path '..\/{id}.ogg' is outside the project's folder/,
    ],
    ['{id}.mp3', '<<Play music a.ogg volume=2>>', /main.yarn:3:1: error: Play: volume: must be/],
    ['{id}.mp3', '<<Play music a.ogg lop=true>>', /no parameter 'lop'; did you mean 'loop'/],
  ])
    assert.match(
      String(await findings(story(node('Start', line), sounds('a.ogg'), { voice }))),
      expected,
    );
});

test('a site has the recordings, and lists them or the others, whichever is shorter', async () => {
  const yarn = node('Start', ...['one', 'two', 'three', 'four'].map((id) => `Hi. #line:${id}`));
  const files = sounds(
    'voice/en/one.ogg',
    'voice/en/two.ogg',
    'voice/en/four.ogg',
    'voice/fr/two.ogg',
  );
  const dir = story(yarn, { ...french, ...files }, { voice, locales: { fr: 'fr.csv' } });
  const site = await built(dir);
  assert.deepEqual(projectOf(site).recordings, {
    en: 'except: three ',
    fr: 'only: two ',
  });
  for (const file of Object.keys(files)) assert.ok(siteFiles(site)[file], file);
});

test('of the sounds that an update drops, saves miss only those that loop', async () => {
  const yarn = node(
    'Start',
    '<<Play rain a.ogg loop=true>>',
    '<<Play music b.ogg loop=false>>',
    'Hi.',
  );
  const dir = story(yarn, { 'a.ogg': 'a', 'b.ogg': 'b' }, { id: 'game' });
  await butai(dir, 'build', '--out', 'site');
  for (const file of ['a.ogg', 'b.ogg']) fs.rmSync(path.join(dir, file));
  fs.writeFileSync(path.join(dir, 'main.yarn'), node('Start', 'Hi.'));
  const { stderr } = await butai(dir, 'build', '--out', 'site');
  assert.deepEqual([...new Set(stderr.match(/\w\.ogg/g))], ['a.ogg']);
});
