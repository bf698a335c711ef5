import { calm, FAST, SLOW, throttle, visit } from './harness/browser.js';
import { atMost, interleave, mapValues, median, pick } from './harness/samples.js';
import { requireAlike } from './harness/sight.js';
import { FLOOR, hosts, PEERS } from './harness/sites.js';
import { WEIGHTS } from './harness/story.js';

export const title = 'A switch';
export const method = `From the call to the end of the fade-in, with two fades of 300 ms, to a scene of which nothing is
cached. The slow reader has been on the first scene for 5 s, with \`predict\` on; the others do not
look ahead, though their authors could write that. A frame is 16.7 ms.

The others have every scene's list of pictures in their code, and Butai has it in the project file
that \`butai build\` wrote. Unbuilt, it reads the list from the scene's file, a round trip later.`;
export const limit = 1200;

const FADE = 300;
const FRAME = 1000 / 60;

/** Runs in the page. `lag` is how long after it could have begun Butai's fade-in began. */
async function timeSwitch(fade) {
  const { decode } = HTMLImageElement.prototype;
  let decoded = 0;
  let shown;
  HTMLImageElement.prototype.decode = function () {
    return decode.call(this).then(() => (decoded = performance.now()));
  };
  window.manager?.on('switch', () => (shown = performance.now()));
  const began = performance.now();
  await window.switchTo('shrine', fade);
  return { time: performance.now() - began, lag: shown - Math.max(began + fade, decoded) };
}

/** `enter` resolves to a page on a host's first scene. */
async function switches(name, rounds, sites, enter) {
  const screenshots = {};
  const job = (host, label) => async () => {
    const page = await enter(host, label);
    const result = await page.evaluate(timeSwitch, FADE);
    screenshots[label] ??= await page.screenshot();
    await page.close();
    return result;
  };
  const results = await interleave(rounds, mapValues(sites, job));
  requireAlike(name, screenshots);
  return { times: pick(results, 'time'), lags: pick(results, 'lag').Butai };
}

async function cold(weight) {
  const sites = await hosts(weight);
  const { times, lags } = await switches(`switch ${weight}`, 15, sites, async (host) => {
    const page = await visit(host);
    await throttle(page, FAST);
    return calm().then(() => page);
  });
  const behind = median(times.Butai) - median(times[FLOOR]);
  return {
    name: `A cold switch at 9 Mbit/s, ${weight} pictures`,
    unit: 'ms',
    samples: times,
    chart: weight === 'painted',
    targets: [
      atMost('within a frame of the page by hand; ms behind', behind, FRAME),
      atMost(
        'fades in within a frame of the fade-out and the last decode; ms',
        median(lags),
        FRAME,
      ),
    ],
  };
}

async function predicted() {
  const sites = await hosts('painted', { predict: true });
  const { times } = await switches('switch slow', 3, sites, async (host, label) => {
    // The others fetch nothing while their player reads, so they are spared the wait.
    if (label !== 'Butai') {
      const page = await visit(host);
      await throttle(page, SLOW);
      return calm().then(() => page);
    }
    const page = await visit(host, (page) => throttle(page, SLOW));
    return page.waitForTimeout(5000).then(() => page);
  });
  const ours = median(times.Butai);
  const best = Math.min(...[FLOOR, ...PEERS].map((label) => median(times[label])));
  return {
    name: 'A switch at 1.6 Mbit/s, after reading',
    unit: 'ms',
    samples: times,
    chart: true,
    targets: [
      atMost('the two fades, to a frame; ms more', ours - 2 * FADE, FRAME),
      atMost('ahead of the page by hand and every peer; times the best', ours / best, 1),
    ],
  };
}

export async function run() {
  const measures = [];
  for (const weight of WEIGHTS) measures.push(await cold(weight));
  return [...measures, await predicted()];
}
