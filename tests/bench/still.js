import { metrics, watchWakes } from '../support/costs.js';
import { visit } from './harness/browser.js';
import { atMost, interleave, mapValues, pick } from './harness/samples.js';
import { hosts } from './harness/sites.js';

export const title = 'A still scene';
export const method = 'What each does in one second on the first scene, which does not move.';
export const limit = 90;

const rest = (host) => async () => {
  const page = await visit(host, (page) => page.addInitScript(watchWakes));
  const count = async (milliseconds) => {
    await page.waitForTimeout(milliseconds);
    return { ...(await page.evaluate(() => window.wakes.ran)), ...(await metrics(page.cdp)) };
  };
  const [before, after] = [await count(500), await count(1000)];
  const { timers } = await page.evaluate(() => window.wakes.pending);
  await page.close();
  return {
    frames: after.frames - before.frames,
    timers: after.timers - before.timers + timers,
    time: (after.ThreadTime - before.ThreadTime) * 1000,
  };
};

export async function run() {
  const results = await interleave(1, mapValues(await hosts('flat'), rest));
  const none = (name, key) => ({
    name,
    samples: pick(results, key),
    targets: [atMost('none', results.Butai[0][key], 0)],
  });
  return [
    none('Animation frames', 'frames'),
    none('Timers that ran or are set', 'timers'),
    { name: "The main thread's processor time", unit: 'ms', samples: pick(results, 'time') },
  ];
}
