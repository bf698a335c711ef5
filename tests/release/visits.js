// What a player does with the fixtures, through Playwright. record.js keeps what each of these gives
// on the release, and the tests do the same again with that recording as `expected`.
/* global reader */
import fs from 'node:fs';

export const fixture = (name) => fs.readFileSync(new URL(name, import.meta.url), 'utf8');
export const recorded = (name) => JSON.parse(fixture(`recorded/${name}.json`));

export const openPage = (page, server) => page.goto(`${server.url}tests/release/page.html`);
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

export async function start(page, project, locale) {
  await page.evaluate(
    async ([project, locale]) => {
      await reader.open(project);
      if (locale) manager.preferences.locale = locale;
      await manager.start();
    },
    [project, locale],
  );
}

export const PLAYS = {
  'lantern-lake': { project: 'lantern', choices: [0, 0, 2] },
  'lantern-home': { project: 'lantern', choices: [1, 1] },
  template: { project: 'template', choices: [0] },
};

/** From the title to an ending, and so to the title again. */
export async function play(page, { project, choices }, expected) {
  await start(page, project);
  await press(page, 'Begin');
  return page.evaluate((plan) => reader.read(plan), { choices, views: expected });
}

/** How to play on from each file in saves/. */
export const SAVES = {
  line: { project: 'lantern', steps: 4, choices: [2] },
  'mid-line': { project: 'lantern', steps: 3 },
  ask: { project: 'lantern', steps: 3, choices: [0] },
  choice: { project: 'lantern', steps: 4, choices: [1] },
  'mid-dissolve': { project: 'lantern', steps: 2 },
  'mid-fade': { project: 'lantern' },
  french: { project: 'lantern', locale: 'fr', steps: 3, choices: [2] },
  'no-story': { project: 'album', steps: 1 },
  keepsake: { project: 'keepsake', steps: 4 },
};

/** Imports a save's text, loads it in a manager that has shown nothing, and plays on. */
export const load = (page, plan, text, expected) =>
  page.evaluate(
    async ([{ project, locale, ...plan }, text, expected]) => {
      await reader.open(project);
      if (manager.project.locales) manager.preferences.locale = locale ?? 'en';
      await manager.importSave('kept', text);
      await manager.loadGame('kept');
      await reader.settled(expected?.views[0]);
      const history = reader.history();
      return { history, views: await reader.read({ ...plan, views: expected?.views }) };
    },
    [plan, text, expected],
  );

/** How to come back to each file in storage/. Only the first of `branches` was read. */
export const RETURNS = {
  lantern: { button: 'Continuer', scene: 'forest', branches: [[0], [1]] },
  keepsake: { button: 'Continue', scene: 'porch', branches: [[0], [1]] },
};

/** Fills the storage as the release left it, and returns to the game. */
export async function comeBack(page, project, expected) {
  const { button, ...plan } = RETURNS[project];
  await page.evaluate(
    async (dumped) => (await import('/tests/release/storage.js')).restore(dumped),
    JSON.parse(fixture(`storage/${project}.json`)),
  );
  await start(page, project);
  const found = await page.evaluate(async () => ({
    saves: (await manager.listSaves()).map((save) => reader.pick(save, 'slot time scene text')),
    preferences: reader.pick(manager.preferences, 'textSpeed autoDelay skipUnseen locale'),
    volume: reader.pick(manager.preferences.volume, 'music sound voice rain'),
  }));
  await press(page, button);
  const played = await page.evaluate(
    async ([{ scene, branches }, expected]) => {
      const continued = await reader.settled(expected?.continued);
      const history = reader.history();
      await manager.loadGame('1');
      const loaded = await reader.settled(expected?.loaded);
      const skipped = [];
      for (const choices of branches) skipped.push(await reader.skipFrom(scene, choices));
      return { continued, history, loaded, skipped };
    },
    [plan, expected],
  );
  return { ...found, ...played };
}

const PROGRAM = '/tests/release/program/main.js';

export const partsOfProgram = (page) =>
  page.evaluate(async (program) => Object.keys((await import(program)).parts), PROGRAM);

export async function run(page, part) {
  if (part === 'movedModules')
    await page.route(/\.wasm$/, (route) => route.fulfill({ status: 404 }));
  return page.evaluate(
    async ([program, part]) => (await import(program)).run(part),
    [PROGRAM, part],
  );
}
