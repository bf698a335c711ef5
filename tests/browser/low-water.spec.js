// Plays the example mystery, as `butai build` writes it, to each of its endings.
import path from 'node:path';
import { butai, contents, folder } from '../support/cli.js';
import { root } from '../support/server.js';
import { expect, test } from './tab.js';

const GALLERY = { Gallery: 'pictures', Music: 'tracks', Achievements: 'achievements' };

/** The site's files. Its fades are taken out, as the player goes through twenty doors. */
async function build() {
  const files = contents(path.join(root, 'examples/low-water'));
  const project = { ...JSON.parse(files['project.json']), fadeDuration: 0 };
  const dir = folder({ ...files, 'project.json': project });
  expect((await butai(dir, 'build', '--out', 'site')).status).toBe(0);
  return contents(path.join(dir, 'site'));
}

/** Reads on until the player has something to do. */
const readOn = (page) =>
  page.waitForFunction(() => {
    const { dialogue, current } = manager;
    if (dialogue.options.length || dialogue.exploring || current?.name === 'title') return true;
    dialogue.skip = true;
  });

test('the mystery has three endings, and remembers them', async ({ page, server }) => {
  test.slow();
  const button = (name) => page.getByRole('button', { name, exact: true });
  async function play(...names) {
    for (const name of names) {
      await readOn(page);
      await button(name).click();
    }
  }
  async function reach(ending) {
    await readOn(page);
    await expect(button('Begin')).toBeVisible();
    expect(await page.evaluate(() => window.lastLine)).toContain(ending);
  }
  async function accuse(...answers) {
    await page.evaluate(() => manager.loadGame('quay'));
    await play('Police house', 'I have. Fetch all three.', ...answers);
  }

  /** Opens the gallery from the title, and gives what each of its pages has unlocked. */
  async function unlocked() {
    const counts = [];
    await button('Gallery').click();
    for (const [name, list] of Object.entries(GALLERY)) {
      await page.locator('[part=menu]').getByText(name, { exact: true }).click();
      await expect(page.locator(`[part=${list}]`)).toBeVisible();
      counts.push(await page.locator('[part=unlocked] b').textContent());
    }
    await page.keyboard.press('Escape');
    return counts;
  }

  server.files(await build());
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await page.goto(`${server.url}index.html`);
  await expect(page.getByText('Low Water', { exact: true })).toBeVisible();
  await expect(page.locator('#first-frame')).toHaveCount(0);
  await page.evaluate(() => {
    manager.preferences.skipUnseen = true;
    manager.on('line', ({ text }) => (window.lastLine = text));
  });

  expect(await unlocked()).toEqual(['1 / 5', '1 / 2', '0 / 5']);
  expect(server.requests.filter((name) => /dawn|flood/.test(name))).toEqual([]);

  await test.step('the purse limits the shopping, until the gull pays', async () => {
    await button('Begin').click();
    await expect(page.locator('[part=text]')).toBeVisible();
    await play(
      'Chandlery',
      'Card table',
      'Goods for sale',
      'Lamp, 2s',
      'Almanac, 1s',
      'Humbugs, 1s',
    );
    await expect(page.getByText('Purse 0s')).toBeVisible();
    await expect(button('Boathook, 2s')).toBeDisabled();
    await play('Done', 'Back to the quay', 'Lobster pots', 'Chandlery', 'Goods for sale');
    await play('Boathook, 2s', 'Postcard, 1s', 'Done', 'Back to the quay');
  });

  await test.step('the search fills the meter', async () => {
    await play(
      'Your almanac',
      'Your postcard',
      'Ferry',
      'Captain Crake',
      'Have a humbug.',
      'Good evening, Captain.',
    );
    await expect(button('Your humbugs')).toBeHidden();
    await play('Chapel', 'Mr Wick', 'Tell me about last night.', 'Good evening, Mr Wick.', 'Well');
    await play('Ladder', 'Clock', 'Down the ladder', 'Back to the quay');
    await readOn(page);
    await expect(page.getByText('Clues 7/7')).toBeVisible();
    await expect(page.locator('[data-object=meter]')).toHaveCSS('width', '392px');
    await page.evaluate(() => manager.saveGame('quay'));
  });

  const proof = ['Mr Wick.', 'The hands of the clock.', 'The almanac.', 'The cribbage score.'];
  await accuse('Captain Crake.');
  await reach('Fog.');
  await accuse(...proof, 'Clause five: rough use.');
  await reach('A Quiet Winter.');
  await expect(page.getByText('Low Water', { exact: true })).toBeVisible();
  await accuse(...proof, 'Clause nine: broken in saving life at sea.');
  await reach('High Water.');

  await page.reload();
  await expect(page.getByText('High Water', { exact: true })).toBeVisible();
  await expect(page.getByText('Low Water', { exact: true })).toBeHidden();
  expect(await unlocked()).toEqual(['5 / 5', '2 / 2', '5 / 5']);
  expect(complaints).toEqual([]);
});
