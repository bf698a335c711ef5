import { butaiNovel, novelByHand } from './harness/novels.js';
import { FRENCH_OPENING, longStory } from './harness/prose.js';
import {
  ABOVE_THE_BOX,
  fetched,
  hosted,
  readFirstLine,
  requireReadable,
  rest,
} from './harness/reading.js';
import { atMost, interleave, mapValues, median } from './harness/samples.js';
import { requireAlike } from './harness/sight.js';
import { FLOOR } from './harness/sites.js';
import { opening } from './harness/story.js';

export const title = 'A long story';
export const method = `A generated story follows the opening of "The first line", and is built and visited in the same way. It
has nodes of 50 lines, a file for every ten, choices, variables, an id on each line and a French
translation. Bytes are of all but pictures and sound, after brotli. Memory is the whole of the wasm
memory and the JavaScript heap, after a garbage collection, once the page is at rest on its first line.
Chromium keeps array buffers and long strings outside that heap, so a second figure adds them.`;
export const limit = 600;

const ROUNDS = 3;
const [SHORT, LONG] = [5000, 50_000];
const LANGUAGES = [
  { code: 'en', lines: opening.lines, suffix: '' },
  { code: 'fr', lines: FRENCH_OPENING, suffix: ', in French' },
];

const label = (lines) => `${lines.toLocaleString('en')} lines`;

/** Runs in the page. It finds each instance's memory, however the instance was made. */
function watchMemories() {
  const memories = (window.memories = new Set());
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, 'exports');
  Object.defineProperty(WebAssembly.Instance.prototype, 'exports', {
    get() {
      const exports = get.call(this);
      for (const each of Object.values(exports))
        if (each instanceof WebAssembly.Memory) memories.add(each);
      return exports;
    },
  });
}

async function memory(page) {
  const wasm = await page.evaluate(() =>
    [...window.memories].reduce((sum, { buffer }) => sum + buffer.byteLength, 0),
  );
  if (!wasm) throw new Error('The page is at rest, and its engine has not started');
  await page.cdp.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await page.cdp.send('Runtime.getHeapUsage');
  return { held: wasm + usedSize, withBuffers: wasm + usedSize + backingStorageSize };
}

/** A job that visits a site, and leaves a screenshot in `screenshots`. */
const visitor = (site, screenshots) => async () => {
  const page = await readFirstLine(site, watchMemories);
  await rest(site, page);
  const result = { time: page.firstFrame, ...(await fetched(site, page)), ...(await memory(page)) };
  screenshots[site.label] = await page.screenshot();
  await requireReadable(site, page, screenshots[site.label]);
  await page.close();
  return result;
};

function measures(results, suffix) {
  const measure = (name, unit, value, most) => {
    const samples = mapValues(results, (list) => list.map(value));
    const growth = median(samples[label(LONG)]) / median(samples[label(SHORT)]);
    const targets = most ? [atMost(`at most ${most} times as much`, growth, most)] : [];
    return { name: name + suffix, unit, samples, targets };
  };
  return [
    measure('Bytes to the first line', 'KB', ({ before }) => before.all / 1000, 1.25),
    measure('Bytes at rest on the first line', 'KB', ({ atRest }) => atRest.all / 1000, 1.25),
    measure('Memory at the first line', 'MB', ({ held }) => held / 1e6, 1.5),
    measure('Memory with buffers and strings', 'MB', ({ withBuffers }) => withBuffers / 1e6, 1.5),
    measure('The first line', 'ms', ({ time }) => time),
  ];
}

async function sceneByHand() {
  const page = await readFirstLine(await hosted(FLOOR, await novelByHand()));
  const screenshot = await page.screenshot();
  await page.close();
  return screenshot;
}

export async function run() {
  const sites = {};
  for (const lines of [SHORT, LONG]) {
    const built = await butaiNovel(longStory(lines), { locales: { fr: 'story/fr.csv' } });
    sites[label(lines)] = await hosted(label(lines), built);
  }
  const floor = await sceneByHand();
  const all = [];
  for (const { code, lines, suffix } of LANGUAGES) {
    const screenshots = { [FLOOR]: floor };
    const jobs = mapValues(sites, (site) =>
      visitor({ ...site, lines, language: code }, screenshots),
    );
    all.push(...measures(await interleave(ROUNDS, jobs), suffix));
    requireAlike(`length ${code}`, screenshots, ABOVE_THE_BOX);
  }
  return all;
}
