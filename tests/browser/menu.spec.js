import axe from 'axe-core';
import { expect, expectView, part, test } from '../support/story.js';

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

test('a slot is saved, overwritten, loaded and deleted by keyboard, and asks first', async ({
  page,
  play,
}) => {
  const press = async (name) => {
    await expect(button(page, name)).toBeVisible();
    for (
      let i = 0;
      !(await button(page, name).evaluate((own) => own.getRootNode().activeElement === own));
      i++
    ) {
      expect(i, 'tabs').toBeLessThan(30);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  };
  await play('One\nTwo\nThree');
  await page.evaluate(() => rest());
  await page.keyboard.press('Escape');
  await press(/^Slot 1.*Empty/);
  await expect(page.getByRole('status')).toHaveText('Saved.');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Space');
  await expectView(page, 'Two');

  await page.keyboard.press('Escape');
  await press(/^Slot 1.*One/);
  await expect(button(page, 'Cancel')).toBeFocused();
  await page.keyboard.press('Escape');
  await press(/^Slot 1.*One/);
  await press('Overwrite');
  await expect(button(page, /^Slot 1.*Two/)).toBeFocused();
  await press('Close');
  await page.keyboard.press('Space');
  await expectView(page, 'Three');

  await page.keyboard.press('Escape');
  await press('Load');
  await expect(button(page, 'Import')).toBeVisible();
  await press(/^Slot 1/);
  await expectView(page, 'Two');
  await page.evaluate(() => manager.openMenu('load'));
  await press('Delete Slot 1');
  expect(await page.evaluate(() => manager.listSaves())).toHaveLength(1);
  await press('Delete');
  await expect(page.getByText('No saves yet.')).toBeVisible();
});

test('a save is exported to a file and imported, and a bad file is refused', async ({
  page,
  play,
  browserName,
}) => {
  test.skip(browserName === 'firefox', 'its driver reports no downloads');
  await play('One\nTwo');
  await page.evaluate(() => manager.saveGame('1').then(() => manager.openMenu('load')));
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export Slot 1').click(),
  ]);
  expect(download.suggestedFilename()).toBe('game-1.json');
  const importFile = async (file) => {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Import').click(),
    ]);
    await chooser.setFiles(file);
  };
  await importFile({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from('{"for') });
  await expect(page.getByRole('status')).toHaveText('This file is not a save, or it is damaged.');
  await expect(page.getByText(/cut short/)).toBeHidden();
  await page.getByText('Details').click();
  await expect(page.getByText(/cut short/)).toBeVisible();
  const saved = JSON.parse(await page.evaluate(() => manager.exportSave('1')));
  for (const [change, words] of [
    [{ game: 'other' }, 'This save is from another game.'],
    [{ version: 99 }, 'This save is from a newer version of the game.'],
    [{ time: 1 }, 'This file is not a save, or it is damaged.'],
  ]) {
    const buffer = Buffer.from(JSON.stringify({ ...saved, ...change }));
    await importFile({ name: 'a.json', mimeType: 'application/json', buffer });
    await expect(page.getByRole('status')).toHaveText(words);
  }
  await importFile(await download.path());
  await expect(page.getByRole('status')).toHaveText('Imported: Slot 2');
  await expect(button(page, /^Slot 2.*One/)).toBeVisible();
});

test('preferences outlive the page, and a wrong one is refused', async ({ page, play }) => {
  await play('One');
  await page.evaluate(() => manager.openMenu('preferences'));
  await page.getByLabel('Text speed').fill('20');
  await page.getByLabel('Music').fill('0.25');
  await page.getByLabel('Skip unread text').check();
  await play('One');
  expect(await page.evaluate(() => JSON.parse(JSON.stringify(manager.preferences)))).toEqual({
    textSpeed: 20,
    autoDelay: 1200,
    skipUnseen: true,
    textSize: 1,
    boxOpacity: 1,
    plainFont: false,
    speak: false,
    locale: 'en',
    volume: { music: 0.25, sound: 1, voice: 1 },
  });
  await expect(page.evaluate(() => (manager.preferences.textSpeed = '9'))).rejects.toThrow(
    /textSpeed: is a number in quotes; write 9 without them/,
  );
  await expect(page.evaluate(() => (manager.dialogue.locale = 'xx'))).rejects.toThrow(/one of en/);
});

test('a project with no story keeps a volume that is set at once, and has a menu', async ({
  page,
  open,
}) => {
  await open({ 'scenes/a.json': {} });
  await page.evaluate(async () => ((await create()).preferences.volume.music = 0.5));
  await page.evaluate(() => manager.openMenu('preferences'));
  await expect(page.getByLabel('Music')).toHaveValue('0.5');
  await open({ 'scenes/a.json': {} });
  expect(await page.evaluate(async () => (await create()).preferences.volume.music)).toBe(0.5);
});

test('the menu stops the story, and the quick bar and buttons drive it', async ({ page, play }) => {
  const actions = ['Menu(history)', 'Back', 'Auto'];
  await play('One\nTwo\n-> Go\nThree', {
    files: {
      'scenes/a.json': {
        dialogue: 'Start',
        objects: actions.map((name, i) => ({
          type: 'button',
          text: `Do ${name}`,
          x: i * 250,
          action: `[${name}]`,
        })),
      },
    },
    project: { preferences: { textSpeed: 0, autoDelay: 0 } },
  });
  await button(page, 'Skip').click();
  await expect(button(page, 'Skip')).toHaveAttribute('aria-pressed', 'false'); // it is unread
  await button(page, 'Do Menu(history)').click();
  await expect(page.getByRole('listitem')).toHaveText(['One']);
  await page.evaluate(() => (manager.dialogue.auto = true));
  await page.keyboard.press('Space');
  await page.waitForTimeout(200);
  await expectView(page, 'One');
  await button(page, 'Close').click();
  await expectView(page, 'Two[Go]');
  await button(page, 'Do Auto').click();
  await expect(button(page, 'Auto')).toHaveAttribute('aria-pressed', 'false');
  await button(page, 'Do Back').click();
  await expectView(page, 'Two');
  await button(page, 'Back').click();
  await expectView(page, 'One');
});

test('the menu leaves for the title screen, and Continue with no save says there is none', async ({
  page,
  play,
}) => {
  await play('One', {
    project: { start: 'menu' },
    files: {
      'scenes/menu.json': { objects: [{ type: 'button', text: 'Continue', action: '[Continue]' }] },
    },
  });
  await page.evaluate(() => manager.switchScene('a').then(() => manager.openMenu()));
  await button(page, 'Title screen').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Title screen' }).click();
  await button(page, 'Continue').click();
  await expect(page.getByText('No saves yet.')).toBeVisible();
  await expect(button(page, 'Save')).toHaveCount(0);
  await expectView(page, '');
});

test('axe-core finds nothing in the box, the question, the choices or any page of the menu', async ({
  page,
  play,
}) => {
  await play(
    '<<declare $name = "Aki">>\nMira: Hello [b]there[/b].\n<<Ask $name Name?>>\nWell?\n-> Yes\n-> No <<if false>>',
    {
      project: { locales: { fr: 'fr.csv' } },
    },
  );
  await page.evaluate(axe.source);
  const check = async (what) => {
    await expect(part(page, 'interface')).toHaveCSS('opacity', '1');
    const found = await page.evaluate(async () =>
      (await window.axe.run(host)).violations.map(({ id, nodes }) => [
        id,
        nodes.map(({ html }) => html),
      ]),
    );
    expect(found, what).toEqual([]);
  };
  await check('the box');
  await page.evaluate(() => step());
  await check('the question');
  await button(page, 'OK').click();
  await expectView(page, 'Well?');
  await page.evaluate(() => step().then(() => manager.saveGame('1')));
  await check('the choices');
  for (const name of ['history', 'preferences', 'load', 'save']) {
    await page.evaluate((name) => manager.openMenu(name), name);
    await check(name);
  }
  await button(page, /^Slot 1/).click();
  await check('a confirmation');
});
