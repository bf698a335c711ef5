// What outlasts a game, as far as only a browser shows it: storage, tabs and the gallery's pages.
import axe from 'axe-core';
import fs from 'node:fs';
import { expect, expectView, part, test } from '../support/story.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const track = fs.readFileSync(new URL('../../examples/lantern/audio/forest.ogg', import.meta.url));

const STORY = `<<declare $end = false>>
<<Play music rain.ogg>>
One {$end}
<<Background teal.svg>>
<<set $end to true>>
Two`;
const GAME = {
  files: { 'rain.ogg': track, 'secret.ogg': track },
  project: {
    persistent: ['$end'],
    gallery: {
      pictures: ['navy.svg', 'maroon.svg', 'teal.svg'],
      music: [
        { title: 'Secret theme', src: 'secret.ogg' },
        { title: '<b>Rain', src: 'rain.ogg' },
      ],
      achievements: [
        { title: 'The end', text: 'Reach it.', if: '$end' },
        { title: 'Secret deed', text: 'Secret means.', if: 'seen("maroon.svg")' },
      ],
    },
  },
};

async function finish(page, play, game = GAME) {
  await play(STORY, game);
  await expectView(page, 'One False');
  await page.evaluate(() => step());
}

/** A list of saves waits for no write of another shelf, so this asks the shelf itself. */
const stored = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
    const database = await done(indexedDB.open('butai:game'));
    const keys = await done(database.transaction('seen').objectStore('seen').getAllKeys());
    database.close();
    return keys.map(String);
  });

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run(host));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('a persistent variable reaches an open tab, and the first frame of the next visit', async ({
  page,
  play,
}) => {
  const title = { objects: [{ type: 'text', text: 'Solved', if: '$end' }] };
  const game = { ...GAME, files: { ...GAME.files, 'scenes/b.json': title } };
  await play(STORY, game);
  await page.evaluate(async () => {
    const element = document.body.appendChild(document.createElement('div'));
    window.other = await butai.SceneManager.create(element, { project: 'story/project.json' });
    await window.other.dialogue.load();
    await rest();
    await step();
  });
  await expect
    .poll(() => page.evaluate(() => window.other.dialogue.variables.get('$end')))
    .toBe(true);
  await expect.poll(() => stored(page)).toContain('$end,1,bool,1,');

  await play(STORY, { ...game, project: { ...game.project, start: 'b' } });
  expect(await page.getByText('Solved').isVisible()).toBe(true);
});

test('a change that storage refused is written with the next, and play goes on', async ({
  page,
  play,
}) => {
  await play(`${STORY}\nThree`, GAME);
  await page.evaluate(async () => {
    await rest();
    const { put } = IDBObjectStore.prototype;
    const refused = new Promise((resolve) => {
      IDBObjectStore.prototype.put = () => {
        resolve();
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await step();
    await refused;
    await new Promise((resolve) => setTimeout(resolve));
    IDBObjectStore.prototype.put = put;
  });
  expect(await stored(page)).not.toContain('$end,1,bool,1,');
  await page.evaluate(() => step());
  await expect.poll(() => stored(page)).toContain('$end,1,bool,1,');
});

test('the pages show what is unlocked, and neither name nor fetch the rest', async ({
  page,
  play,
  server,
}) => {
  await finish(page, play);
  await expect(page.getByText('★ The end')).toBeVisible();
  await page.evaluate(() => manager.perform('[Menu(gallery)]'));
  for (const [tab, count, shown] of [
    ['Gallery', '2 / 3', page.getByRole('img', { name: 'Picture 2: Locked' })],
    ['Music', '1 / 2', button(page, '<b>Rain')],
    ['Achievements', '1 / 2', page.getByText('Reach it.')],
  ]) {
    await button(page, tab).click();
    await expect(shown).toBeVisible();
    await expect(part(page, 'unlocked')).toContainText(count);
    expect(await part(page, 'menu').innerHTML()).not.toMatch(/secret|maroon/i);
    await expectAccessible(page);
  }
  expect(server.requests.filter((name) => /secret|maroon/.test(name))).toEqual([]);
});

test('a page whose code cannot be had says so, and tries again', async ({ page, play }) => {
  await finish(page, play);
  await page.route(/butai-gallery/, (route) => route.abort());
  await page.evaluate(() => manager.openMenu('gallery'));
  await expect(page.getByText('Something could not be loaded.')).toBeVisible();
  await expect(button(page, 'Close')).toBeVisible();
  await page.unroute(/butai-gallery/);
  await button(page, 'Try again').click();
  await expect(button(page, 'Picture 1')).toBeVisible();
});

test('a gamepad opens a picture, turns it and comes back', async ({ page, play }) => {
  const [A, B, DOWN, RIGHT] = [0, 1, 13, 15];
  const push = (index) => page.evaluate((index) => window.push(index), index);
  await finish(page, play);
  await page.evaluate(async () => {
    const pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [] };
    let wasRead = () => undefined;
    const read = () => new Promise((resolve) => (wasRead = resolve));
    navigator.getGamepads = () => (wasRead(), [pad]);
    window.push = async (index) => {
      for (const pressed of [false, true, false]) {
        pad.buttons[index].pressed = pressed;
        await read();
      }
    };
    await manager.openMenu('gallery');
    dispatchEvent(new Event('gamepadconnected'));
  });
  await expect(button(page, 'Picture 1')).toBeVisible();
  await button(page, 'Save').focus();
  // The tabs may take several rows.
  for (let row = 0; row < 4 && (await page.locator('[part=tab]:focus').count()); row++)
    await push(DOWN);
  await expect(button(page, 'Picture 1')).toBeFocused();
  await push(A);
  await push(RIGHT);
  await expect(part(page, 'viewer-caption')).toHaveText('Picture 3');
  await push(B);
  await expect(button(page, 'Picture 3')).toBeFocused();
});

test('the full view turns by keys, buttons and a swipe, and gives the focus back', async ({
  page,
  play,
}) => {
  const expectPicture = (name) => expect(part(page, 'viewer-caption')).toHaveText(name);
  await finish(page, play);
  await page.evaluate(() => manager.openMenu('gallery'));
  await button(page, 'Picture 1').focus();
  await page.keyboard.press('ArrowRight');
  await expect(button(page, 'Picture 3')).toBeFocused();
  await page.keyboard.press('Enter');
  await expectPicture('Picture 3');
  await expectAccessible(page);
  await page.keyboard.press('ArrowLeft');
  await expectPicture('Picture 1');
  await part(page, 'viewer').getByRole('button', { name: 'Previous' }).click();
  await expectPicture('Picture 3');

  const { x, y, width, height } = await part(page, 'viewer').boundingBox();
  await page.mouse.move(x + width * 0.7, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.3, y + height / 2, { steps: 3 });
  await page.mouse.up();
  await expectPicture('Picture 1');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Picture 1')).toBeFocused();
});

test("the music room silences the game's sound, and gives it back as it was", async ({
  page,
  play,
}) => {
  const sound = () =>
    page.evaluate(() => {
      const [music, voice] = ['music', 'voice'].map((name) => manager.audio.channel(name));
      return [music.playing, music.muted, voice.muted, window.room?.paused === false];
    });
  await finish(page, play);
  await page.evaluate(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      if (this.src.endsWith('rain.ogg')) window.room = this;
      return play.call(this);
    };
    manager.audio.channel('voice').muted = true;
    return manager.openMenu('music');
  });
  await button(page, '<b>Rain').click();
  await expect(part(page, 'position')).toBeEnabled();
  expect(await sound()).toEqual(['rain.ogg', true, true, true]);
  await button(page, 'Pause').click();
  await expect(button(page, '<b>Rain')).toHaveAttribute('aria-pressed', 'false');
  await button(page, 'Play').click();
  await button(page, 'Close').click();
  expect(await sound()).toEqual(['rain.ogg', false, true, false]);
});

for (const [kind, project] of [
  ['a story', GAME.project],
  ['no story', { story: undefined, start: 'b' }],
])
  test(`everything is exported to one file and imported, with ${kind}`, async ({
    page,
    play,
    browserName,
  }) => {
    test.skip(browserName === 'firefox', 'its driver reports no downloads');
    const game = { ...GAME, project };
    await (project.gallery ? finish(page, play) : play(STORY, game));
    await page.evaluate(async () => {
      manager.preferences.autoDelay = 77;
      await manager.saveGame('3');
      await manager.openMenu('load');
    });
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Export everything').click(),
    ]);
    const text = fs.readFileSync(await download.path(), 'utf8');
    await page.evaluate(() => {
      manager.destroy();
      localStorage.clear();
      return new Promise((done) => (indexedDB.deleteDatabase('butai:game').onsuccess = done));
    });

    await play(STORY, game);
    await page.evaluate(() => manager.openMenu('load'));
    for (const [file, status] of [
      [text.replace('"autoDelay":77', '"autoDelay":78'), /not a save, or it is damaged/],
      [text.replaceAll('"game":"game"', '"game":"other"'), /from another game/],
      [text, /Everything was imported/],
    ]) {
      await expect(page.getByText('No saves yet.')).toBeVisible();
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        button(page, 'Import').click(),
      ]);
      await chooser.setFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(file) });
      await expect(page.getByRole('status')).toHaveText(status);
    }
    await expect(button(page, 'Export Slot 3')).toBeVisible();
    expect(await page.evaluate(() => manager.preferences.autoDelay)).toBe(77);
    if (project.gallery)
      expect(await stored(page)).toEqual(expect.arrayContaining(['teal.svg', '$end,1,bool,1,']));
  });
