import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { Server } from '../support/server.js';
import startSpeakers from '../support/speakers.js';
import { openWebKit, until } from '../support/webkit.js';

const image = (name) => ({
  type: 'image',
  id: 'bg',
  src: `../examples/lantern/images/${name}.webp`,
});
const files = {
  'index.html': fs.readFileSync('tests/support/page.html'),
  'story/project.json': {
    id: 'walk',
    start: 'menu',
    story: ['main.yarn'],
    preferences: { textSpeed: 0 },
  },
  'story/scenes/menu.json': {
    objects: [image('menu'), { type: 'button', text: 'Begin', action: '[SwitchScene(forest)]' }],
  },
  'story/scenes/forest.json': { dialogue: 'Forest', objects: [image('forest-sky')] },
  'story/scenes/lake.json': { objects: [image('lake')] },
  'story/main.yarn': `title: Forest
---
Mira: Which way?
-> Home
-> The lake
    <<set $wet = true>>
    <<SwitchScene lake>>
Mira: Here we are.
Mira: It is late.
===`,
};

test(
  'WebKit plays a story, saves it, and loads it in a new page',
  { timeout: 300_000 },
  async (t) => {
    const server = await new Server().listen();
    t.after(() => server.close());
    t.after(await startSpeakers());
    server.files(files);
    const browser = await openWebKit(t);

    async function start() {
      await browser.goto(`${server.url}index.html`);
      // WebKit's driver may answer before the page's module has run.
      await until(() => browser.evaluate(() => !!window.create && !window.manager), t.signal);
      await browser.evaluate(async () => (await create()).start());
    }
    const reads = (text) =>
      until(() => browser.evaluate((text) => manager.dialogue.line?.text === text, text), t.signal);
    /** Waits for the stage to take input, as a player does. */
    async function click(selector, text) {
      const middle = (selector, text) => {
        const found = deep(selector).find((element) => element.textContent.includes(text));
        const { x, y, width, height } = found?.getBoundingClientRect() ?? {};
        return width && !deep('.locked').length && [x + width / 2, y + height / 2];
      };
      await browser.click(
        ...(await until(() => browser.evaluate(middle, selector, text), t.signal)),
      );
    }

    await start();
    await click('button', 'Begin');
    await reads('Which way?');
    await click('[part~="text"]', 'Which way?');
    await click('[part~="option"]', 'The lake');
    await reads('Here we are.');
    await browser.evaluate(() => manager.saveGame('one'));
    assert.deepEqual(await browser.evaluate(() => [...errors, ...warnings]), []);

    await start();
    await browser.evaluate(() => manager.loadGame('one'));
    await reads('Here we are.');
    await click('[part~="text"]', 'Here we are.');
    await reads('It is late.');
    const state = await browser.evaluate(() => [
      manager.current.name,
      manager.current.find('bg').element.querySelector('img').naturalWidth > 0,
      manager.dialogue.variables.get('$wet'),
      [...errors, ...warnings],
    ]);
    assert.deepEqual(state, ['lake', true, true, []]);
  },
);
