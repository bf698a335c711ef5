// Ren'Py's sample games, imported and played.
import path from 'node:path';
import { findRenpyGame } from '../../../scripts/shell.js';
import { butai, contents, folder } from '../../support/cli.js';
import { expect, test } from '../tab.js';

async function openImported(name, page, server) {
  test.skip(!findRenpyGame(name), `${name} is not installed`);
  const dir = path.join(folder(), 'story');
  expect((await butai(folder(), 'import', 'renpy', findRenpyGame(name), dir)).status).toBe(0);
  const files = contents(dir);
  server.fallback = (file) => files[file.replace('story/', '')];
  await page.goto(`${server.url}shell.html?project=story/project.json`);
  await page.getByRole('button', { name: 'Start' }).click();
  await page.waitForFunction(() => manager.dialogue.line);
  return files;
}

/** In the page: skips from a node to the story's end, by each menu's last option unless `choices` has
 * another. Gives the lines and the faults. */
function skipThrough([node, ...choices]) {
  const { dialogue } = manager;
  const [lines, faults] = [[], []];
  const goOn = () => {
    const { length } = dialogue.options;
    if (length) dialogue.choose(choices.shift() ?? length - 1);
    dialogue.skip = true;
  };
  manager.preferences.skipUnseen = true;
  return new Promise((resolve) => {
    const undos = [
      manager.on('error', ({ message }) => faults.push(message)),
      manager.on('warning', ({ message }) => faults.push(message)),
      manager.on('line', ({ text }) => (lines.push(text), queueMicrotask(goOn))),
      manager.on('options', () => setTimeout(goOn)),
      manager.on('end', () => (undos.forEach((undo) => undo()), resolve({ lines, faults }))),
    ];
    dialogue.start(node).then(goOn);
  });
}

async function play(page, ...way) {
  const { lines, faults } = await page.evaluate(skipThrough, way);
  expect(faults).toEqual([]);
  await page.waitForFunction(() => manager.current?.name === 'title');
  await page.evaluate(() => manager.switchScene({}, { fadeDuration: 0 }));
  return lines;
}

test('The Question plays to an ending in each of its languages', async ({ page, server }) => {
  await openImported('the_question', page, server);
  const english = await play(page, 'start');
  expect(english.at(-1)).toBe('Bad Ending.');
  const locales = await page.evaluate(() => Object.keys(manager.project.locales));
  expect(locales).toHaveLength(9);
  for (const locale of locales) {
    await page.evaluate(
      (locale) =>
        new Promise((done) => ((manager.dialogue.locale = locale), manager.on('locale', done))),
      locale,
    );
    const lines = await play(page, 'later');
    expect(
      lines.filter((line) => english.includes(line)),
      locale,
    ).toEqual([]);
    expect(lines).toHaveLength(5);
  }
});

test("the tutorial's lessons on dialogue, images and transitions play", async ({
  page,
  server,
}) => {
  const yarn = String((await openImported('demo', page, server))['story/tutorial_quickstart.yarn']);
  for (const node of ['tutorial_dialogue', 'tutorial_images', 'tutorial_transitions'])
    expect(await play(page, node)).toHaveLength(yarn.split(`#line:${node}_`).length - 1);
});
