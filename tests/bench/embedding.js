import { files, metrics, watchWakes } from '../support/costs.js';
import { open } from './harness/browser.js';
import { flat, heap } from './harness/held.js';
import { atMost } from './harness/samples.js';

export const title = 'Many stages';
export const method = `A page of 20 lazy stages, each a view high and a view apart, whose scenes have a story and an object
that updates. It is scrolled to its end and on into plain text. Then one such stage is mounted, played to its first
line and removed, 200 times over. The heap is a snapshot's, less compiled code.`;
export const limit = 240;

const [STAGES, MOUNTS] = [20, 200];

const story = {
  ...files,
  'main.yarn': 'title: Start\n---\nA line that is typed.\n===',
  'scenes/a.json': { ...files['scenes/a.json'], script: 'turning.js', dialogue: 'Start' },
  'turning.js': (scene) => ({ onUpdate: (dt) => (scene.find('near').x += dt) }),
};
const project = { story: ['main.yarn'] };

/** In the page, before its scripts. A module is known by its address, or else by its size. */
function watchCompiles() {
  window.compiles = [];
  for (const name of ['compile', 'compileStreaming']) {
    const real = WebAssembly[name];
    WebAssembly[name] = (source) => (
      window.compiles.push(source.url ?? source.length),
      real(source)
    );
  }
}

async function longPage() {
  const page = await open(story, project);
  for (const script of [watchWakes, watchCompiles]) await page.addInitScript(script);
  await page.reload();
  await page.evaluate(async (count) => {
    host.innerHTML =
      '<butai-stage loading=lazy src=story/project.json></butai-stage><p></p>'.repeat(count);
    host.style.height = '';
    for (const gap of host.querySelectorAll('p')) gap.style.cssText = 'height:450px;margin:0';
    host.lastChild.style.height = '2000px';
    await import('/dist/butai-element.js');
  }, STAGES);
  const started = () => page.evaluate(() => deep('butai-stage').filter((it) => it.manager).length);
  await page.waitForTimeout(2000);
  const atFirst = { started: await started(), fetched: page.server.count('story/project.json') };
  for (const stage of await page.locator('butai-stage').all()) {
    await stage.evaluate((it) => it.scrollIntoView());
    await stage.locator('[part=text]').waitFor();
  }
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await page.waitForTimeout(2000);
  const wakes = () =>
    page.evaluate(() => ({ ...window.wakes.ran, set: window.wakes.pending.timers }));
  const before = await wakes();
  await page.waitForTimeout(1000);
  const after = await wakes();
  const compiles = await page.evaluate(() => window.compiles);
  if ((await started()) !== STAGES) throw new Error('a stage did not start');
  await page.close();
  return {
    ...atFirst,
    again: compiles.length - new Set(compiles).size,
    frames: after.frames - before.frames,
    timers: after.timers - before.timers + after.set,
  };
}

async function mountAndRemove(count) {
  await import('/dist/butai-element.js');
  while (count--) {
    const stage = Object.assign(document.createElement('butai-stage'), { loading: 'lazy' });
    stage.src = 'story/project.json';
    host.append(stage);
    await new Promise((resolve) => stage.addEventListener('line', resolve));
    await new Promise(requestAnimationFrame);
    stage.remove();
  }
  await new Promise((resolve) => setTimeout(resolve, 1000));
}

async function heldAfterMounts(page) {
  await page.evaluate(mountAndRemove, MOUNTS);
  await page.cdp.send('HeapProfiler.collectGarbage');
  await page.cdp.send('HeapProfiler.collectGarbage');
  const { Nodes: nodes, JSEventListeners: listeners } = await metrics(page.cdp);
  const { objectId } = (
    await page.cdp.send('Runtime.evaluate', { expression: 'WebAssembly.Memory.prototype' })
  ).result;
  const { objects } = await page.cdp.send('Runtime.queryObjects', { prototypeObjectId: objectId });
  await page.cdp.send('Runtime.releaseObject', { objectId: objects.objectId });
  const memories = Number(/\d+/.exec(objects.description)[0]);
  return { nodes, listeners, memories, heap: await heap(page.cdp) };
}

export async function run() {
  const long = await longPage();
  const page = await open(story, project);
  const [before, after] = [await heldAfterMounts(page), await heldAfterMounts(page)];
  const count = (name, key, text, most) => ({
    name,
    samples: { Butai: long[key] },
    targets: [atMost(text, long[key], most)],
  });
  const steady = (...what) => flat([before, after], 'mount', ...what, MOUNTS, MOUNTS);
  return [
    count('Stages that have started, at the top of the page', 'started', 'the one in view', 1),
    count('Projects that have been fetched by then', 'fetched', 'the one in view', 1),
    count('Modules that were compiled again, once all have started', 'again', 'none', 0),
    count('Animation frames in a second, with all out of view', 'frames', 'none', 0),
    count('Timers that ran or are set', 'timers', 'none', 0),
    steady('JavaScript heap', 'bytes', 'heap', 100),
    steady('WebAssembly memories', '', 'memories', 0),
    steady('DOM nodes', '', 'nodes', 0),
    steady('Listeners', '', 'listeners', 0),
  ];
}
