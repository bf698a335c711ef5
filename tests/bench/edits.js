import { setTimeout as sleep } from 'node:timers/promises';
import { node, serve, story, write } from '../support/cli.js';
import { calm, newPage } from './harness/browser.js';
import { atMost, interleave, median, pick } from './harness/samples.js';

export const title = 'An edit under butai dev';
export const method = `A story with 25 lines in each file, and 100 files in each folder, is at its third line, which is reworded.
The time runs from the save until the page has loaded again, replayed the game and shown the new words. An edit that also
renames a node waits for a check of the whole project. The file watcher lists the edited folder again, which adds about
100 ms if all 2,000 files are in one.`;
export const limit = 300;

const LINES = 25;
const IN_A_FOLDER = 100;
const SIZES = [4, 400, 2000];
/** In ms. The check that follows an edit has begun by then. */
const READING = 700;

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const titleOf = (n) => (n ? `N${n}` : 'Start');
const pathOf = (n) => `story/${Math.floor(n / IN_A_FOLDER)}/${n}.yarn`;

const partOf = (n, count, draft = 0) =>
  node(
    titleOf(n),
    ...times(LINES, (at) => `Mira: Line ${at} of part ${n}, in draft ${at === 2 ? draft : 0}.`),
    `<<jump ${titleOf((n + 1) % count)}>>`,
  );

/** Runs in the page. `shown` resolves to the time at which the words were there to be read. */
function watchFor() {
  window.shown = (words) =>
    new Promise(function look(resolve) {
      const isThere =
        window.manager?.dialogue.line?.text.includes(words) &&
        !document.documentElement.classList.contains('replaying');
      if (isThere) resolve(Date.now());
      else setTimeout(look, 2, resolve);
    });
}

async function openStory(count) {
  const files = Object.fromEntries(times(count, (n) => [pathOf(n), partOf(n, count)]));
  const keys = { story: ['story'], fadeDuration: 0, preferences: { textSpeed: 0 } };
  const dir = story('', files, keys);
  const server = await serve(dir);
  process.on('exit', server.stop);
  const page = await newPage();
  await page.addInitScript(watchFor);
  await page.goto(server.url);
  for (const line of [0, 1]) {
    await page.evaluate((words) => window.shown(words), `Line ${line} `);
    await page.evaluate(() => manager.dialogue.advance());
  }
  let draft = 0;
  async function save(aside) {
    const began = Date.now();
    write(dir, { [pathOf(0)]: partOf(0, count, ++draft) + node(aside, '<<declare $oil = 0>>') });
    await page.waitForEvent('framenavigated');
    const end = await page.evaluate((words) => window.shown(words), `draft ${draft}.`);
    await sleep(READING);
    await calm();
    return end - began;
  }
  await save('Aside');
  return async () => {
    const aside = `Aside${draft}`;
    return { renamed: await save(aside), reworded: await save(aside) };
  };
}

export async function run() {
  const jobs = {};
  for (const count of SIZES) jobs[`${count.toLocaleString('en')} files`] = await openStory(count);
  const results = await interleave(7, jobs);
  const samples = pick(results, 'reworded');
  const [small, , large] = Object.values(samples).map(median);
  const target = atMost('at most 1.25 times as long for 500 times the story', large / small, 1.25);
  return [
    { name: 'a line is reworded', unit: 'ms', samples, targets: [target] },
    { name: 'and a node is renamed', unit: 'ms', samples: pick(results, 'renamed') },
  ];
}
