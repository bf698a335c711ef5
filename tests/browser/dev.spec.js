import fs from 'node:fs';
import path from 'node:path';
import { butai, folder, node, project, story, write } from '../support/cli.js';
import { advanceTo, edit, QUICK, reads, test } from './dev.js';
import { expect, picture } from './fixtures.js';

const words = (text) => ({ objects: [{ type: 'text', text }] });

test('a new story plays from its title to its end', async ({ page, dev }) => {
  const dir = folder();
  await butai(dir, 'new', 'tale');
  await dev(path.join(dir, 'tale'));
  await expect(page.getByText('Tale', { exact: true })).toBeVisible();
  await page.evaluate(() => (manager.preferences.textSpeed = 0));
  await page.getByRole('button', { name: 'Begin' }).click();
  await reads(page, 'Hello!');
  await expect(page.getByAltText('Mira')).toBeVisible();
  const pressUntil = (locator) =>
    expect(async () => {
      await page.keyboard.press('Space');
      await expect(locator).toBeVisible({ timeout: 500 });
    }).toPass();
  await pressUntil(page.getByRole('button', { name: 'Down to the lake' }));
  await page.getByRole('button', { name: 'Down to the lake' }).click();
  await expect(page.getByAltText('A lake under the moon')).toBeVisible();
  await pressUntil(page.getByAltText('A hillside village at dusk'));
  await expect(page.getByRole('button', { name: 'Inspect' })).toHaveText('Inspect');
});

test('an edit resumes on the same line, with its variables, and leaves no save', async ({
  page,
  dev,
}) => {
  const yarn = (...lines) => node('Start', '<<declare $n = 0>>', '<<set $n += 1>>', ...lines);
  const dir = await dev(story(yarn('One', 'Two {$n}', 'Three'), {}, QUICK));
  await reads(page, 'One');
  await advanceTo(page, 'Two 1');

  await edit(page, dir, { 'main.yarn': yarn('Nought', 'One', 'Two {$n}', 'Three') });
  await reads(page, 'Two 1');
  await edit(page, dir, { 'main.yarn': yarn('Nought', 'One', 'Twice {$n}', 'Three') });
  await reads(page, 'Twice 1');
  await edit(page, dir, { 'scenes/a.json': { dialogue: 'Start', ...words('Edited') } });
  await expect(page.getByText('Edited')).toBeVisible();
  await reads(page, 'Twice 1');
  await page.getByRole('button', { name: 'Back' }).click();
  await reads(page, 'One');
  await advanceTo(page, 'Twice 1');
  await advanceTo(page, 'Three');
  expect(await page.evaluate(() => manager.listSaves())).toEqual([]);

  await page.getByRole('button', { name: 'Inspect' }).click();
  await page.getByRole('button', { name: 'Start over' }).click();
  await reads(page, 'Nought');
});

test('a broken edit shows its file and line over the stage, and mending it resumes', async ({
  page,
  dev,
}) => {
  const yarn = (last) => node('Start', 'One', 'Two', last, '<<declare $n = 0>>', '{$n}');
  const dir = await dev(story(yarn('Three'), {}, QUICK));
  await reads(page, 'One');
  await advanceTo(page, 'Two');

  write(dir, { 'main.yarn': yarn('<<jump Nowhere>> // <img src=x>') });
  await expect(page.getByRole('alert')).toContainText("main.yarn:5:8no node 'Nowhere'");
  await expect(page.getByRole('alert')).toContainText('<<jump Nowhere>> // <img src=x>');
  await reads(page, 'Two');

  // A story that does not compile is not offered. The game waits behind the error, whole.
  await expect(page.getByRole('alert').getByRole('button')).toHaveText(['Close']);
  await page.keyboard.press('Space');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toBeHidden();
  await page.getByRole('button', { name: 'Inspect' }).click();
  await expect(page.getByLabel('$n')).toHaveValue('0');
  await reads(page, 'Two');

  // Even a reload into a broken game keeps the place.
  write(dir, { 'main.yarn': yarn('Mended'), 'scenes/a.json': '{' });
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('button', { name: 'Play anyway' }).click(),
  ]);
  await expect(page.getByRole('alert')).toContainText('scenes/a.json:1:');
  await expect(page.getByLabel('Problems').getByRole('listitem')).toHaveCount(1);
  await edit(page, dir, { 'scenes/a.json': { dialogue: 'Start' } });
  await reads(page, 'Two');
  await advanceTo(page, 'Mended');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('with no story, an edit resumes in the same scene, or starts over if that is gone', async ({
  page,
  dev,
}) => {
  const dir = await dev(
    project({ 'scenes/a.json': words('First'), 'scenes/b.json': words('Old') }),
  );
  await expect(page.getByText('First')).toBeVisible();
  await page.evaluate(() => manager.switchScene('b'));
  await edit(page, dir, { 'scenes/b.json': words('New') });
  await expect(page.getByText('New', { exact: true })).toBeVisible();
  fs.rmSync(path.join(dir, 'scenes/b.json'));
  await expect(page.getByText('First')).toBeVisible();
  await expect(page.locator('.banner:visible')).toContainText("the scene 'b' has gone");
});

test('a project that is broken from the start says why, and plays once mended', async ({
  page,
  dev,
}) => {
  const dir = await dev(
    project({ 'project.json': '{\n"start": "a",\n}', 'scenes/a.json': words('Here') }),
  );
  await expect(page.getByRole('alert')).toContainText(
    'project.json:2:13a comma after the last item',
  );
  await edit(page, dir, { 'project.json': { start: 'a' } });
  await expect(page.getByText('Here')).toBeVisible();
});

test("a script's throw and its syntax error show their lines", async ({ page, dev }) => {
  const script = (line) => `export default () => ({\n  onStart() {\n${line}\n  },\n});`;
  const dir = await dev(
    project({ 'scenes/a.json': { script: 'my a.js' }, 'my a.js': script('oops();') }),
  );
  await expect(page.getByRole('alert')).toContainText(/my a\.js:3:\d+.*oops is not defined/);
  write(dir, { 'my a.js': script('\nlet = = 1;') });
  await expect(page.getByRole('alert')).toContainText(/my a\.js:4:\d+.*cannot run this script/);
  const reloaded = page.waitForEvent('load');
  await page.getByRole('button', { name: 'Play anyway' }).click();
  await reloaded;
  await expect(page.getByRole('alert')).toContainText(/my a\.js:4:\d+/);
});

test('the panel shows the scene tree, the variables and the steps of the last switch', async ({
  page,
  dev,
}) => {
  await dev(
    story(
      node('Start', '<<declare $gold = 3>>', '<<declare $brave = false>>', 'One', 'Gold {$gold}'),
      {
        'scenes/b.json': {
          objects: [
            { id: 'room', children: [{ type: 'image', id: 'sky', src: 'sky.svg', alt: '' }] },
            { type: 'scene', scene: 'clock' },
          ],
        },
        'scenes/clock.json': words('Noon'),
        'sky.svg': picture('blue'),
      },
      QUICK,
    ),
  );
  await reads(page, 'One');
  await page.getByRole('button', { name: 'Inspect' }).click();
  await expect(page.getByLabel('$brave')).not.toBeChecked();
  await expect(page.getByLabel('$gold')).toHaveValue('3');
  for (const key of ['End', 'Backspace', '7']) await page.getByLabel('$gold').press(key);
  await advanceTo(page, 'Gold 7');

  await page.evaluate(() => manager.switchScene('b', { fadeDuration: 200 }));
  await expect(page.getByLabel('Scene tree').getByRole('listitem')).toHaveText([
    'scene b current',
    'group room',
    'image sky sky.svg',
    'scene clock',
    'text Noon',
  ]);
  const timeline = page.getByLabel('Last switch');
  await expect(timeline).toContainText('a → b');
  await expect(timeline).toContainText('sky.svg');
  await expect(timeline.locator('.load, .step')).toHaveText([
    /^1 /,
    /^2 /,
    /^3, 4 /,
    /^5 /,
    /^6 /,
    /^6 /,
    /^7 /,
  ]);
  // A fade cannot end early, however busy the machine is.
  for (const fade of ['2 Fade out', '7 Fade in'])
    await expect
      .poll(async () => parseInt(await timeline.getByTitle(fade).locator('.time').innerText()))
      .toBeGreaterThan(100);

  await page.evaluate(() => manager.switchScene('missing').catch(() => undefined));
  await expect(timeline.locator('.step')).toHaveText([/^2 /, /^Failed/]);
});

test('the inspector leaves the menu and Space to the game, and tells of a stopped server', async ({
  page,
  dev,
}) => {
  const lines = ['One', 'Two', 'Three {$brave}', 'Four', 'Five {$gold}'];
  const yarn = (...more) =>
    node('Start', '<<declare $gold = 3>>', '<<declare $brave = false>>', ...lines, ...more);
  const dir = await dev(story(yarn(), {}, QUICK));
  const spaceTo = async (text) => {
    await page.keyboard.press('Space');
    await reads(page, text);
  };
  await reads(page, 'One');
  await page.evaluate(() => manager.openMenu());
  await expect(page.getByRole('button', { name: 'Inspect' })).toBeHidden();
  await page.getByRole('button', { name: 'Close' }).click();
  await page.getByRole('button', { name: 'Inspect' }).click();
  await spaceTo('Two');
  await page.getByLabel('$brave').click();
  await spaceTo('Three True');
  for (const key of ['End', 'Backspace', '8', 'Enter']) await page.getByLabel('$gold').press(key);
  await spaceTo('Four');
  await page.getByRole('button', { name: 'Hide' }).click();
  await spaceTo('Five 8');

  await edit(page, dir, { 'main.yarn': yarn('Six') });
  await reads(page, 'Five 8');
  await spaceTo('Six');
  await dev.stop();
  await expect(page.locator('.banner:visible')).toContainText("'butai dev' has stopped");
});
