// What the command says of layouts, hotspots, pages of the menu and notices.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { butai, node, project } from '../support/cli.js';
import { built, pageOf, siteFiles } from '../support/site.js';

// prettier-ignore
const [TRIANGLE, LINE] = [[[0, 0], [9, 0], [0, 9]], [[0, 0], [1, 1], [5, 5]]];

test('check finds what is wrong with shapes, layouts and pages', async () => {
  const dir = project(
    {
      'scenes/a.json': {
        objects: [
          { type: 'button', alt: 'Flat', shape: LINE },
          { type: 'button', shape: TRIANGLE, hover: 'lit.png' },
          { prefab: 'spot', shape: TRIANGLE, hover: 'glow.png' },
          { layout: 'row', columns: 2 },
          { type: 'button', text: 'About', action: '[Menu(abuot)]' },
        ],
      },
      'prefabs/spot.json': { type: 'button', alt: 'A spot' },
      'scenes/two.json': { objects: [{ type: 'button', alt: 'Two', shape: LINE.slice(1) }] },
      'scenes/about.json': {
        dialogue: 'Start',
        objects: [{ type: 'audio', channel: 'music', src: 'a.mp3' }],
      },
      'a.yarn': node('Start', 'Hi.'),
    },
    { story: ['a.yarn'], menu: ['about', 'credits'].map((scene) => ({ title: 'Page', scene })) },
  );
  const { stdout } = await butai(dir, 'check');
  for (const pattern of [
    /a\.json:\d+:\d+.*this shape has no inside/,
    /a\.json:\d+:\d+.*this button has no 'alt'/,
    /a\.json:\d+:\d+.*lit\.png/,
    /a\.json:\d+:\d+.*glow\.png/,
    /a\.json:\d+:\d+.*only a grid has 'columns'/,
    /a\.json:\d+:\d+.*no page 'abuot'; did you mean 'about'/,
    /two\.json:\d+:\d+.*shape: must be three points or more/,
    /about\.json:\d+:\d+.*cannot begin a node/,
    /about\.json:\d+:\d+.*would end the game's music/,
    /project\.json:\d+:\d+.*credits/,
  ])
    assert.match(stdout, pattern);
});

test('strings has rows for titles and notices, and a site preloads the layouts', async () => {
  const dir = project(
    {
      'scenes/a.json': { dialogue: 'Start', objects: [{ layout: 'row' }] },
      'scenes/about.json': {},
      'a.yarn': node('Start', '<<Notify "A key">>\nHi.'),
    },
    { story: ['a.yarn'], menu: [{ title: 'About us', scene: 'about' }] },
  );
  const read = (file) => fs.readFileSync(path.join(dir, file), 'utf8');
  const site = await built(dir);
  assert.match(pageOf(site), /modulepreload" href="[^"]*butai-layout\.js/);
  assert.equal(String(siteFiles(site)['scenes/about.json']), read('scenes/about.json'));
  await butai(dir, 'strings', 'fr');
  const table = read(JSON.parse(read('project.json')).locales.fr);
  assert.match(table, /^text:About us,/m);
  assert.match(table, /^text:A key,/m);
});
