import { FAST, throttle, visit } from './harness/browser.js';
import { atMost, interleave, mapValues, median } from './harness/samples.js';
import { requireAlike } from './harness/sight.js';
import { FLOOR, hosts, PEERS } from './harness/sites.js';
import { WEIGHTS } from './harness/story.js';

export const title = 'The first frame';
export const method = `A cold visit at 9 Mbit/s and 60 ms, from the start of navigation until the browser presents the
frame that holds all three pictures. Butai's site is the output of \`butai build\`, whose page holds that
frame; its engine comes after.`;
export const limit = 1200;

const ROUNDS = 15;

async function boots(weight) {
  const sites = await hosts(weight);
  const screenshots = {};
  const boot = (host, label) => async () => {
    const page = await visit(host, (page) => throttle(page, FAST));
    if (new Set(host.requests).size < host.requests.length)
      throw new Error(`${label} wasted a hint: ${host.requests}`);
    screenshots[label] ??= await page.screenshot();
    await page.close();
    return page.firstFrame;
  };
  const samples = await interleave(ROUNDS, mapValues(sites, boot));
  requireAlike(`boot ${weight}`, screenshots);
  const ratioTo = (label) => median(samples.Butai) / median(samples[label]);
  return {
    name: `First frame, ${Math.round(sites.Butai.sent(/webp$/) / 1000)} KB of ${weight} pictures`,
    unit: 'ms',
    samples,
    chart: true,
    targets: [
      atMost('ahead of every peer; times the best', Math.max(...PEERS.map(ratioTo)), 1),
      atMost('at most 1.05 times the page by hand', ratioTo(FLOOR), 1.05),
    ],
  };
}

export async function run() {
  const results = [];
  for (const weight of WEIGHTS) results.push(await boots(weight));
  return results;
}
