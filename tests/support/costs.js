// Costs that are counts rather than times. The browser tests assert them, and the benchmark prints
// them. Each takes a Playwright page that is on the tests' page, with `files` as its project.
import fs from 'node:fs';

const image = (name) =>
  fs.readFileSync(new URL(`../../examples/lantern/images/${name}.webp`, import.meta.url));

const scene = (backdrop) => ({
  script: 'busy.js',
  style: 'look.css',
  objects: [
    { type: 'image', id: 'far', src: backdrop, width: 800, height: 450, z: 500 },
    { type: 'group', id: 'pair', children: [{ type: 'image', id: 'near', src: 'lantern.webp' }] },
    { type: 'text', id: 'words', text: 'Evening' },
    { type: 'button', text: 'On', y: 400, action: '[SwitchScene(b)]' },
    { type: 'scene', scene: 'inset', x: 600, width: 160, height: 90 },
  ],
});

/** Two scenes that use a little of everything, and are still unless their payload says otherwise. */
export const files = {
  'scenes/a.json': scene('lake.webp'),
  'scenes/b.json': scene('shrine.webp'),
  'scenes/inset.json': { objects: [{ type: 'image', src: 'lantern.webp' }] },
  'lake.webp': image('lake'),
  'shrine.webp': image('shrine'),
  'lantern.webp': image('lantern'),
  'look.css': 'button { color: gold }',
  'busy.js': (scene, { GameObject }) => ({
    onStart(busy) {
      if (!busy) return;
      scene.register(
        'spark',
        class extends GameObject {
          onUpdate(dt) {
            this.x += dt;
          }
        },
      );
      scene.addObject({ type: 'spark' });
      scene.listen(window, 'keydown', () => scene.restart());
      scene.on('ping', () => scene.restart());
      scene.tween(scene.find('near'), { x: 99 }, { duration: 60_000 });
      scene.wait(60_000);
    },
  }),
};

/** Runs in the page, before its scripts. `wakes.pending` counts the frames and timers that are
 * asked for now, and `wakes.ran` those that have run. */
export function watchWakes() {
  const ran = { frames: 0, timers: 0 };
  const pending = { frames: new Set(), timers: new Set() };
  for (const [kind, ask, cancel] of [
    ['frames', 'requestAnimationFrame', 'cancelAnimationFrame'],
    ['timers', 'setTimeout', 'clearTimeout'],
    ['timers', 'setInterval', 'clearInterval'],
  ]) {
    const real = { ask: window[ask].bind(window), cancel: window[cancel].bind(window) };
    window[cancel] = (id) => (pending[kind].delete(id), real.cancel(id));
    window[ask] = (callback, delay) => {
      const id = real.ask((now) => {
        if (ask !== 'setInterval') pending[kind].delete(id);
        ran[kind]++;
        callback(now);
      }, delay);
      pending[kind].add(id);
      return id;
    };
  }
  window.wakes = {
    ran,
    get pending() {
      return { frames: pending.frames.size, timers: pending.timers.size };
    },
  };
}

/** The ids of the objects whose elements are written to when the group `pair` moves. */
export const writtenByMove = (page) =>
  page.evaluate(() => {
    const observer = new MutationObserver(() => {});
    const all = { attributes: true, characterData: true, childList: true, subtree: true };
    for (const { shadowRoot } of deep('*')) if (shadowRoot) observer.observe(shadowRoot, all);
    manager.current.find('pair').x += 10;
    return observer.takeRecords().map(({ target }) => target.dataset.object);
  });

export const filters = (page) =>
  page.evaluate(
    () => deep('*').filter((element) => getComputedStyle(element).filter !== 'none').length,
  );

/** Chromium's own counters for the page: LayoutCount, Nodes, ThreadTime and others. */
export async function metrics(cdp) {
  await cdp.send('Performance.enable');
  const { metrics } = await cdp.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/** Each lasts for longer than it is watched. */
export const motions = {
  pan: () => void manager.current.tween(manager.current.camera, { x: 900 }, { duration: 600_000 }),
  fade: () => void manager.switchScene('b', { fadeDuration: 600_000 }).catch(() => {}),
};

/** The layouts in 30 frames of a motion that is under way. */
export async function layoutsDuring(page, cdp, motion) {
  const frames = async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  };
  await page.evaluate(motion);
  await page.evaluate(frames, 3);
  const before = await metrics(cdp);
  await page.evaluate(frames, 30);
  return (await metrics(cdp)).LayoutCount - before.LayoutCount;
}

/** A story for `layoutsOfTyping`. */
export const typedStory = `title: Start
---
Ready
${'The [b]typewriter[/b] nears the end of the row. '.repeat(8)}
===`;

/** The layouts while the typewriter types 30 times, in the middle of the story's second line. */
export async function layoutsOfTyping(page, cdp) {
  const type = (count) =>
    new Promise((resolve) => manager.on('reveal', () => --count || resolve()));
  await page.evaluate(() => {
    manager.dialogue.textSpeed = 45;
    manager.dialogue.advance();
  });
  await page.evaluate(type, 15);
  const before = await metrics(cdp);
  await page.evaluate(type, 30);
  return (await metrics(cdp)).LayoutCount - before.LayoutCount;
}

/** Switches between the two scenes, busy, and ends on a still one. Then counts what is alive. */
export async function heldAfterSwitches(page, cdp, count) {
  await page.evaluate(async (count) => {
    while (count--) await manager.switchScene(count % 2 ? 'b' : 'a', { payload: count > 0 });
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  }, count);
  await cdp.send('HeapProfiler.collectGarbage');
  await cdp.send('HeapProfiler.collectGarbage');
  const { Nodes, JSEventListeners } = await metrics(cdp);
  return { nodes: Nodes, listeners: JSEventListeners };
}
