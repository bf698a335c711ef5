import { open, threadTime } from './harness/browser.js';
import { atMost, interleave, mapValues, median } from './harness/samples.js';

export const title = 'Many scenes';
export const method = `The main thread's processor time for one switch with no fade, with so many scenes in the registry.`;
export const limit = 120;

const SWITCHES = 100;

async function pageWith(count) {
  const page = await open();
  await page.evaluate(async (count) => {
    await create();
    const objects = [
      { type: 'text', text: 'Evening' },
      { type: 'button', text: 'On' },
    ];
    for (let n = 0; n < count; n++) manager.defineScene(`s${n}`, { objects });
    let at = 0;
    window.tour = async (switches) => {
      while (switches--) await manager.switchScene(`s${(at = (at + 7919) % count)}`);
    };
  }, count);
  return page;
}

export async function run() {
  const pages = { '10 scenes': await pageWith(10), '10,000 scenes': await pageWith(10_000) };
  const tour = (page) => async () =>
    (await threadTime(page, (switches) => window.tour(switches), SWITCHES)) / SWITCHES;
  await interleave(2, mapValues(pages, tour)); // to warm up
  const samples = await interleave(9, mapValues(pages, tour));
  const [few, many] = Object.values(samples).map(median);
  const targets = [atMost('the same, so at most 1.2 times as long', many / few, 1.2)];
  return [{ name: 'A switch', unit: 'ms', samples, targets }];
}
