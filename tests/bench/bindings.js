import { watchWakes } from '../support/costs.js';
import { open, threadTime } from './harness/browser.js';
import { atMost, interleave, mapValues, median } from './harness/samples.js';

export const title = 'Bindings';
export const method = `The main thread's processor time to set one variable and bring the page's elements up to date. Each
object binds its \`x\` to one of several variables.`;
export const limit = 120;

/** A screen whose variables have so many readers. */
async function pageWith(readers) {
  const objects = Object.entries(readers).flatMap(([name, count]) =>
    Array.from({ length: count }, () => ({ width: 4, height: 4, bind: { x: `${name} % 100` } })),
  );
  const declared = Object.keys(readers).map((name) => `<<declare ${name} = 0>>\n`);
  const page = await open(
    { 'scenes/a.json': { objects }, 'main.yarn': `title: Start\n---\n${declared.join('')}===\n` },
    { story: ['main.yarn'] },
  );
  await page.addInitScript(watchWakes);
  await page.reload();
  await page.evaluate(async () => {
    await (await create()).start();
    let value = 0;
    window.count = async ([name, times]) => {
      while (times--) {
        manager.dialogue.variables.set(name, ++value);
        await null; // the core comes to rest
      }
    };
  });
  return page;
}

async function wakesInASecond(page) {
  const wakes = () => page.evaluate(() => window.wakes.ran.frames + window.wakes.ran.timers);
  await page.waitForTimeout(500);
  const before = await wakes();
  await page.waitForTimeout(1000);
  return (await wakes()) - before;
}

export async function run() {
  const small = await pageWith({ $few: 10 });
  const large = await pageWith({ $few: 10, $many: 100, $most: 890 });
  const setting = (page, name, times) => async () =>
    (await threadTime(page, (what) => window.count(what), [name, times])) / times;
  const cases = {
    '10 readers of 10': setting(small, '$few', 1000),
    '10 of 1,000': setting(large, '$few', 1000),
    '100 of 1,000': setting(large, '$many', 100),
  };
  await interleave(2, cases); // to warm up
  const samples = await interleave(9, cases);
  const [alone, few, many] = Object.values(mapValues(samples, median));
  const wakes = await wakesInASecond(large);
  return [
    {
      name: 'Setting a variable',
      unit: 'ms',
      samples,
      targets: [
        atMost('990 other bindings make it at most 1.2 times as long', few / alone, 1.2),
        atMost('ten times the readers take at most 12 times as long', many / few, 12),
      ],
    },
    {
      name: 'Frames and timers in a still second, with 1,000 bindings',
      samples: { Butai: wakes },
      targets: [atMost('none', wakes, 0)],
    },
  ];
}
