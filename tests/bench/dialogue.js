import { open, threadTime } from './harness/browser.js';
import { atMost, interleave, median, pick } from './harness/samples.js';

export const title = 'A long play';
export const method = `One looping story is played in Chromium, with its box. Each line sets a variable, rolls a die and
moves a sprite, so no two lines share a stage. One page has read 200 lines and another 10,000; in
turn each reads 200 more and goes back over them, timed in the main thread's processor time. Memory
is an upper bound: the whole of the module's memory after 1,000 lines, stack, stage and story
included, and what those lines added to the JavaScript heap.`;
export const limit = 400;

const ROUNDS = 7;
const BATCH = 200;

const files = {
  'scenes/a.json': { dialogue: 'Start', objects: [{ type: 'text', id: 'mira', text: 'Mira' }] },
  'main.yarn': `title: Start
---
<<declare $n = 0>>
<<set $n += 1>>
[Move(mira, {$n % 700}, 100, 0)]Mira: This is line {$n} of a long evening, and the die says {dice(6)}.
<<jump Start>>
===`,
};

async function begin() {
  const page = await open(files, { story: ['main.yarn'], preferences: { textSpeed: 0 } });
  await page.evaluate(async () => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      window.memory ??= instance.exports.memory; // a late part comes second, and shares it
      return instance;
    };
    await (await create()).start();
    manager.on('reveal', ({ complete }) => complete && window.wake?.());
  });
  return page;
}

async function read(count) {
  while (count--)
    await new Promise((resolve) => {
      window.wake = resolve;
      manager.dialogue.advance();
    });
}

async function goBack(count) {
  while (count--) if (!(await manager.dialogue.back())) throw new Error('there was no way back');
}

async function heap({ cdp }) {
  await cdp.send('HeapProfiler.collectGarbage');
  return (await cdp.send('Runtime.getHeapUsage')).usedSize;
}

async function memory() {
  const page = await begin();
  const before = await heap(page);
  await page.evaluate(read, 1000);
  const bytes =
    (await page.evaluate(() => window.memory.buffer.byteLength)) + (await heap(page)) - before;
  await page.evaluate(goBack, 1000);
  await page.close();
  return {
    name: 'Memory with 1,000 lines to go back over',
    unit: 'MB',
    samples: { Butai: bytes / 1e6 },
    targets: [atMost('under 2 MB', bytes / 1e6, 2)],
  };
}

async function afterReading(lines) {
  const page = await begin();
  // Both read as much, so that both are as warm; the short play then begins again.
  await page.evaluate(read, 10_000);
  if (lines < 10_000) {
    await page.evaluate(() => (manager.dialogue.reset(), manager.dialogue.start()));
    await page.evaluate(read, lines);
  }
  return async () => ({
    step: ((await threadTime(page, read, BATCH)) * 1000) / BATCH,
    back: ((await threadTime(page, goBack, BATCH)) * 1000) / BATCH,
  });
}

export async function run() {
  const [early, late] = ['after 200 lines', 'after 10,000 lines'];
  const results = await interleave(ROUNDS, {
    [early]: await afterReading(200),
    [late]: await afterReading(10_000),
  });
  const cost = (name, key) => {
    const samples = pick(results, key);
    const growth = median(samples[late]) / median(samples[early]);
    return {
      name,
      unit: 'µs',
      samples,
      targets: [atMost('does not grow: at most 1.25 times', growth, 1.25)],
    };
  };
  return [cost('A line', 'step'), cost('back()', 'back'), await memory()];
}
