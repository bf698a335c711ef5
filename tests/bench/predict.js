import fs from 'node:fs';
import path from 'node:path';
import { root } from '../../scripts/shell.js';
import { contents, folder } from '../support/cli.js';
import { FAST, throttle, visit } from './harness/browser.js';
import { Host } from './harness/host.js';
import { atMost, mapValues } from './harness/samples.js';
import { build } from './harness/sites.js';

export const title = 'Reading the example';
export const method = `A hasty reader plays Lantern, built and cold, at 9 Mbit/s and 60 ms: a second on the menu, half a second
on each line. A wait runs from the end of a fade-out, or from the call for a dissolve. The example's
files are small and its fades long, so a fade alone can hide a load.`;
export const limit = 240;

const FRAME = 1000 / 60;

/** Runs in the page, from the splash. Resolves to the waits before each scene, by its name. */
async function read() {
  const waits = {};
  const { animate } = Element.prototype;
  const [began, loaded] = [{}, {}];
  let fadedOut;
  Element.prototype.animate = function (keyframes, duration) {
    if (this.className === 'curtain' && keyframes.opacity[1])
      fadedOut = performance.now() + duration;
    return animate.call(this, keyframes, duration);
  };
  manager.on('progress', (files) => {
    began[files.scene] ??= performance.now();
    if (files.loaded === files.total) loaded[files.scene] = performance.now();
  });
  manager.on('switch', ({ to }) => {
    const ready = fadedOut ?? began[to]; // a dissolve has no fade-out
    waits[to] ??= { files: Math.max(0, loaded[to] - ready), all: performance.now() - ready };
    fadedOut = undefined;
  });
  manager.on('ask', ({ answer }) => setTimeout(answer, 500, 'Aki'));
  manager.preferences.textSpeed = 0;
  let ended = false;
  manager.on('end', () => (ended = true));

  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  await manager.start();
  await pause(1000);
  manager.current.find('begin').element.click();
  for (const { dialogue } = manager; !ended; await pause(500))
    if (dialogue.options.length) dialogue.choose(dialogue.options.length - 1);
    else dialogue.advance();
  return waits;
}

async function play(predict) {
  const example = path.join(root, 'examples/lantern');
  const project = { ...JSON.parse(fs.readFileSync(path.join(example, 'project.json'))), predict };
  const host = await Host.of(
    await build(folder({ ...contents(example), 'project.json': project })),
  );
  const page = await visit(host, async (page) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await throttle(page, FAST);
  });
  const waits = await page.evaluate(read);
  await page.close();
  return waits;
}

export async function run() {
  const waits = { 'with predict': await play(true), without: await play(false) };
  const measure = (name, key, text, most) => {
    const samples = mapValues(waits, (scenes) =>
      Math.max(...Object.values(scenes).map((scene) => scene[key])),
    );
    return { name, unit: 'ms', samples, targets: [atMost(text, samples['with predict'], most)] };
  };
  return [
    measure('The longest wait for files', 'files', 'none, to a millisecond', 1),
    measure('The same, with the building of the scene', 'all', 'at most a frame', FRAME),
  ];
}
