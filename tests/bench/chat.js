import { open, threadTime } from './harness/browser.js';
import { atMost, interleave, median, pick } from './harness/samples.js';

export const title = 'A long chat';
export const method = `A story in \`Box(chat)\` is played in Chromium, with a frame drawn for each message, and timed in
the main thread's processor time. A chat is begun, and its 6th to 15th messages are timed; so are ten
from the 1,000th on, in another page. Both pages have first read as much, so both are as warm.`;
export const limit = 400;

const ROUNDS = 9;
const BATCH = 10;

const files = {
  'scenes/a.json': { dialogue: 'Start' },
  'main.yarn': `title: Start
---
<<declare $n = 0>>
<<Box chat>>
<<jump Talk>>
===
title: Talk
---
<<set $n += 1>>
Mira: This is message {$n} of a long evening, and it runs to a second row.
Me: And this is my answer to it.
<<jump Talk>>
===`,
};

async function read([count, drawn]) {
  while (count--) {
    await new Promise((resolve) => {
      window.wake = resolve;
      manager.dialogue.advance();
    });
    if (drawn) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
}

async function chat(isLong) {
  const page = await open(files, {
    story: ['main.yarn'],
    characters: { mira: { name: 'Mira' }, me: { name: 'Me', self: true } },
    preferences: { textSpeed: 0 },
  });
  await page.evaluate(async () => {
    await (await create()).start();
    manager.on('reveal', ({ complete }) => complete && window.wake?.());
  });
  await page.locator('[data-box=chat]').waitFor();
  await page.evaluate(read, [960, false]);
  await page.evaluate(read, [40, true]);
  return async () => {
    if (!isLong) await page.evaluate(() => (manager.dialogue.reset(), manager.dialogue.start()));
    await page.evaluate(read, [4, true]);
    return { message: (await threadTime(page, read, [BATCH, true])) / BATCH };
  };
}

export async function run() {
  const [early, late] = ['the 10th', 'the 1,000th'];
  const results = await interleave(ROUNDS, {
    [early]: await chat(false),
    [late]: await chat(true),
  });
  const samples = pick(results, 'message');
  const growth = median(samples[late]) / median(samples[early]);
  const targets = [atMost('does not grow: at most 1.25 times', growth, 1.25)];
  return [{ name: 'A message', unit: 'ms', samples, targets }];
}
