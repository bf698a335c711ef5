import fs from 'node:fs';
import { folder } from '../support/cli.js';
import { newPage } from './harness/browser.js';
import { Host } from './harness/host.js';
import { atMost, interleave, mapValues, median } from './harness/samples.js';
import { FLOOR, pageWith, PEERS, script } from './harness/sites.js';

export const title = 'The frame';
export const method = `Each object runs \`this.phase += this.speed * dt\` once a frame and draws nothing, so what is measured is
the engine's own cost: all the time spent in \`requestAnimationFrame\` callbacks. The page by hand is a
loop over an array. Garbage is what Chromium's heap profiler sees allocated.`;
export const limit = 300;

const COUNT = 10_000;

/** Runs in the page, first. A contender's frames run only inside `play`, so the others rest. */
function holdFrames() {
  const real = requestAnimationFrame.bind(window);
  let waiting = new Map();
  let serial = 0;
  window.requestAnimationFrame = (callback) => (waiting.set(++serial, callback), serial);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  const frame = (now) => {
    const due = [...waiting.values()];
    waiting = new Map();
    const began = performance.now();
    for (const callback of due) callback(now);
    return performance.now() - began;
  };
  /** Resolves to the script time of each frame. A slow contender plays fewer. */
  window.play = async (count, milliseconds) => {
    const times = [];
    for (const end = performance.now() + milliseconds; count-- && performance.now() < end;)
      times.push(await new Promise((resolve) => real((now) => resolve(frame(now)))));
    return times;
  };
}

async function gather([count, idle]) {
  const update = function (dt) {
    this.phase += this.speed * dt;
  };
  let things;
  void Promise.resolve(window.crowd(count, update, idle)).then((made) => (things = made));
  while (!things) await window.play(1, 1000);
  await window.play(2, 60_000);
  await window.play(120, 2500);
  if (things.length !== count || !things.every(({ phase }) => phase > 0.5))
    throw new Error('not every object is updating');
}

async function crowdPage(label, count, idle) {
  const site = folder({
    'index.html': pageWith('<script type="module" src="game.js"></script>'),
    'game.js': await script(label, 'window.crowd = own.crowd;'),
    'butai.wasm': fs.readFileSync(new URL('../../dist/butai.wasm', import.meta.url)),
  });
  const page = await newPage();
  await page.addInitScript(holdFrames);
  await page.goto(`${(await Host.of(site)).url}index.html`);
  await page.evaluate(gather, [count, idle]);
  return page;
}

/** The clock ticks every 5 µs, so this is the mean of the middle half of the frames. */
async function scriptTime(page) {
  const times = (await page.evaluate(() => window.play(24, 600))).sort((a, b) => a - b);
  const middle = times.slice(times.length / 4, times.length - Math.floor(times.length / 4));
  return (middle.reduce((sum, time) => sum + time) / middle.length) * 1000;
}

/** The bytes a frame that the contender's own script allocates. */
async function garbage(page) {
  await page.cdp.send('HeapProfiler.startSampling', {
    samplingInterval: 512,
    includeObjectsCollectedByMinorGC: true,
    includeObjectsCollectedByMajorGC: true,
  });
  const { length } = await page.evaluate(() => window.play(120, 2000));
  const { profile } = await page.cdp.send('HeapProfiler.stopSampling');
  const bytes = ({ selfSize, children, callFrame }, inside) => {
    const counts = inside || callFrame.url.endsWith('game.js');
    return children.reduce((sum, child) => sum + bytes(child, counts), counts ? selfSize : 0);
  };
  return bytes(profile.head) / length;
}

async function updating() {
  const pages = {};
  for (const label of ['Butai', FLOOR, ...PEERS]) pages[label] = await crowdPage(label, COUNT);
  const samples = await interleave(
    7,
    mapValues(pages, (page) => () => scriptTime(page)),
  );
  const made = {};
  for (const [label, page] of Object.entries(pages)) made[label] = await garbage(page);
  for (const page of Object.values(pages)) await page.close();
  const ratioTo = (label) => median(samples.Butai) / median(samples[label]);
  return [
    {
      name: 'Script time a frame, 10,000 objects',
      unit: 'µs',
      samples,
      chart: true,
      targets: [
        atMost('at most 4 times the plain loop', ratioTo(FLOOR), 4),
        atMost("at most half the fastest peer's", Math.max(...PEERS.map(ratioTo)), 0.5),
      ],
    },
    {
      name: 'Garbage a frame, 10,000 objects',
      unit: 'bytes',
      samples: made,
      targets: [atMost('none for an object, so under 1,000 in all', made.Butai, 1000)],
    },
  ];
}

async function idling() {
  const pages = {
    alone: await crowdPage('Butai', 1, 0),
    'among 10,000 with no hook': await crowdPage('Butai', 1, COUNT),
  };
  const samples = await interleave(
    7,
    mapValues(pages, (page) => () => scriptTime(page)),
  );
  const [alone, among] = Object.values(samples).map(median);
  return {
    name: 'Script time a frame, one object',
    unit: 'µs',
    samples,
    targets: [
      atMost('the others cost nothing, so at most 1.25 times as long', among / alone, 1.25),
    ],
  };
}

export const run = async () => [...(await updating()), await idling()];
