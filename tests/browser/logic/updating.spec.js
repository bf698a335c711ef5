// An author's round: release, rename, build over the site. tests/player/updating.c has the rules.
import fs from 'node:fs';
import path from 'node:path';
import { butai, contents, folder } from '../../support/cli.js';
import { root } from '../../support/server.js';
import { plainPath } from '../../support/site.js';
import { expect, test } from '../tab.js';

function edit(dir, file, change) {
  fs.writeFileSync(path.join(dir, file), change(fs.readFileSync(path.join(dir, file), 'utf8')));
}

/** Renames the scene, the node, a picture, a track and the variable of a save at the shrine. */
function rename(dir) {
  const move = (from, to) => fs.renameSync(path.join(dir, from), path.join(dir, to));
  move('scenes/shrine.json', 'scenes/clearing.json');
  move('images/kon calm.webp', 'images/kon still.webp');
  for (const format of ['ogg', 'mp3']) move(`audio/forest.${format}`, `audio/woods.${format}`);
  for (const scene of ['forest', 'clearing'])
    edit(dir, `scenes/${scene}.json`, (text) => text.replaceAll('audio/forest', 'audio/woods'));
  edit(dir, 'story/main.yarn', (text) =>
    text
      .replace('(shrine', '(clearing')
      .replace(/kon(,?) calm/g, 'kon$1 still')
      .replaceAll('Request', 'Bargain')
      .replaceAll('$name', '$hero'),
  );
}

test('a save outlasts new names quietly, and is exact with the line that the build gives', async ({
  page,
  server,
}) => {
  const [dir, site] = [folder(), folder()];
  fs.cpSync(path.join(root, 'tests/release/lantern'), dir, { recursive: true });
  const save = fs.readFileSync(path.join(root, 'tests/saves/lantern-1.json'), 'utf8');
  const build = async () => {
    const { status, stderr } = await butai(dir, 'build', '--out', site);
    expect(status, stderr).toBe(0);
    return stderr;
  };
  const resume = async (place) => {
    for (const [name, body] of Object.entries(contents(site)))
      server.files({ [place + name]: body });
    await page.goto(`${server.url}${place}index.html`);
    await page.waitForFunction(() => window.manager);
    await page.evaluate((text) => manager.importSave('1', text), save);
    await page.getByRole('button', { name: 'Continue' }).click();
    await expect(page.getByRole('button', { name: 'Give him the flame.' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Why do you need it?' })).toBeDisabled();
    await expect(page.locator('[part=text]')).toContainText('Noor');
    await expect(page.getByAltText('Mira', { exact: true })).toBeVisible();
    expect(await page.evaluate(() => manager.current.name)).toBe('clearing');
    await expect(page.getByRole('alert')).toHaveCount(0);
  };

  await build();
  rename(dir);
  const renamed = JSON.parse(/"renamed": (.*)/.exec(await build())[1]);
  await resume('without/');

  edit(dir, 'project.json', (text) => JSON.stringify({ ...JSON.parse(text), renamed }));
  await build();
  await resume('with/');
  expect(
    await page.evaluate(() => [
      manager.current.find('kon').src,
      manager.dialogue.variables.get('$hero'),
    ]),
  ).toEqual(['images/kon still.webp', 'Noor']);
  expect(server.requests.map(plainPath)).toContain('with/audio/woods.ogg');
});
