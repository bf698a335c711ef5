// Made saves/, storage/ and recorded/. It is of use only with the release's own dist/: see README.md.
/* global reader */
import { chromium } from '@playwright/test';
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { chromiumOptions } from '../support/browsers.js';
import { Server } from '../support/server.js';
import * as visits from './visits.js';

const { fixture, press, start } = visits;
const server = await new Server().listen();
const browser = await chromium.launch(chromiumOptions);

const write = (name, text) => fs.writeFileSync(new URL(name, import.meta.url), text);
const writeJson = (name, value) => write(`${name}.json`, `${JSON.stringify(value, null, 1)}\n`);

/** Gives `work` a page with empty storage. */
async function visit(work) {
  const page = await browser.newPage({ viewport: { width: 800, height: 450 } });
  await visits.openPage(page, server);
  const result = await work(page);
  assert.deepEqual(await page.evaluate(() => reader.problems), []);
  await page.close();
  return result;
}

/** Reads on until the view holds these words. */
const readTo = (page, words, choices = []) =>
  page.evaluate(
    async ([words, choices]) => {
      for (;;) {
        const { line, options, question } = await reader.settled();
        if (JSON.stringify([line, options, question]).includes(words)) return;
        await reader.moveOn(choices);
      }
    },
    [words, choices],
  );

/** What was in view as each save was made, where the game was at rest. */
const shown = {};

async function save(page, name) {
  shown[name] = await page.evaluate(async () => [await reader.settled(), reader.history()]);
  await page.evaluate(() => manager.saveGame('1'));
  write(`saves/${name}.json`, await page.evaluate(() => manager.exportSave('1')));
}

/** Leaves the line in view, and saves so many frames into the action that follows. */
async function saveUnderWay(page, name, frames = 2) {
  const text = await page.evaluate(async (frames) => {
    manager.dialogue.advance();
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    await manager.saveGame('1');
    return manager.exportSave('1');
  }, frames);
  write(`saves/${name}.json`, text);
}

async function begin(page, project, locale) {
  await start(page, project, locale);
  await press(page, locale ? 'Commencer' : 'Begin');
}

async function dump(page, project) {
  const storage = async () => (await import('/tests/release/storage.js')).dump();
  writeJson(`storage/${project}`, await page.evaluate(storage));
}

const SESSIONS = [
  async (page) => {
    await begin(page, 'lantern');
    await readTo(page, 'The trail');
    await saveUnderWay(page, 'mid-line');
    await readTo(page, 'What is your name?');
    await save(page, 'ask');
    await readTo(page, 'The mist', [0]);
    await saveUnderWay(page, 'mid-dissolve', 0);
    await readTo(page, 'I am Kon');
    await save(page, 'line');
    await readTo(page, '(Why do you need it?)', [0]);
    await save(page, 'choice');
    await readTo(page, 'Next year', [2]);
    await saveUnderWay(page, 'mid-fade');
  },
  async (page) => {
    await begin(page, 'lantern', 'fr');
    await readTo(page, 'Lui donner la flamme.', [1]);
    await save(page, 'french');
  },
  async (page) => {
    await start(page, 'album');
    await page.evaluate(() => manager.switchScene('page', { payload: { name: 'Été' } }));
    await press(page, 'Turn');
    await save(page, 'no-story');
  },
  async (page) => {
    await begin(page, 'keepsake');
    await readTo(page, 'It creaks', [0]);
    await save(page, 'keepsake');
  },
  async (page) => {
    await begin(page, 'lantern', 'fr');
    await page.evaluate(() => {
      Object.assign(manager.preferences, { textSpeed: 80, autoDelay: 2500 });
      manager.preferences.volume.music = 0.3;
    });
    await page.evaluate(() => reader.read({ steps: 3 }));
    await page.evaluate(() => manager.saveGame('1'));
    await page.evaluate(() => reader.read({ steps: 8, choices: [0] }));
    await page.evaluate(() => manager.saveGame('chapitre é'));
    await dump(page, 'lantern');
  },
  async (page) => {
    await begin(page, 'keepsake');
    await page.evaluate(() => {
      manager.preferences.textSpeed = 0;
      Object.assign(manager.preferences.volume, { voice: 0, rain: 0.25 });
    });
    await readTo(page, 'The door');
    await page.evaluate(() => manager.saveGame('1'));
    await readTo(page, 'Mind the step', [0]);
    await page.evaluate(() => manager.dialogue.advance());
    await page.evaluate(() => reader.read({ steps: 2 }));
    await dump(page, 'keepsake');
  },
];

const each = (table, work) => Promise.all(Object.entries(table).map((entry) => work(...entry)));

const RECORDINGS = {
  plays: () =>
    each(visits.PLAYS, async (name, plan) =>
      writeJson(`recorded/play-${name}`, await visit((page) => visits.play(page, plan))),
    ),
  async saves() {
    await Promise.all(SESSIONS.map(visit));
    await each(visits.SAVES, async (name, plan) => {
      const loaded = await visit((page) => visits.load(page, plan, fixture(`saves/${name}.json`)));
      writeJson(`recorded/save-${name}`, loaded);
      if (shown[name]) assert.deepEqual([loaded.views[0], loaded.history], shown[name]);
    });
  },
  returns: () =>
    each(visits.RETURNS, async (name) =>
      writeJson(`recorded/storage-${name}`, await visit((page) => visits.comeBack(page, name))),
    ),
  async program() {
    const parts = await visit((page) => visits.partsOfProgram(page));
    const notes = {};
    for (const part of parts) notes[part] = await visit((page) => visits.run(page, part));
    writeJson('recorded/program', notes);
  },
};

try {
  for (const name of process.argv.slice(2)) await RECORDINGS[name]();
} finally {
  await browser.close();
  server.close();
}
