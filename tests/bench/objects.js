import { open } from './harness/browser.js';
import { atMost, interleave, mapValues, median, pick } from './harness/samples.js';

export const title = 'Many objects';
export const method = `The script time of one \`addObject\`, \`find\` and \`remove\`, in scenes of three sizes. Those that are found
and removed are spread through the scene. The scenes are hidden, which leaves out the browser's layout.`;
export const limit = 200;

const SIZES = [1000, 10_000, 100_000];

async function fill(size) {
  const element = Object.assign(document.createElement('div'), { hidden: true });
  const scene = (await create({}, document.body.appendChild(element))).newScene();
  for (let n = 0; n < size; n++) scene.addObject({ type: 'group', id: `n${n}`, x: n });
  (window.scenes ??= {})[size] = scene;
}

/** Finds 200 objects, removes them and adds them anew. */
function turn(size) {
  const scene = window.scenes[size];
  const first = (window.turns = (window.turns ?? 0) + 1);
  const ids = Array.from({ length: 200 }, (_, n) => `n${(first + (n * size) / 200) % size}`);
  const each = (items, work) => {
    const began = performance.now();
    const results = items.map(work);
    return [((performance.now() - began) * 1000) / items.length, results];
  };
  const [find, found] = each(ids, (id) => scene.find(id));
  const [remove] = each(found, (object) => object.remove());
  const [add] = each(ids, (id) => scene.addObject({ type: 'group', id, x: 1 }));
  if (scene.count !== size) throw new Error(`${scene.count} objects, not ${size}`);
  return { add, find, remove };
}

export async function run() {
  const page = await open();
  for (const size of SIZES) await page.evaluate(fill, size);
  const sizes = Object.fromEntries(SIZES.map((size) => [`in ${size.toLocaleString('en')}`, size]));
  const jobs = mapValues(sizes, (size) => () => page.evaluate(turn, size));
  await interleave(10, jobs); // to warm up
  const results = await interleave(41, jobs);
  return ['add', 'find', 'remove'].map((name) => {
    const samples = pick(results, name);
    const [few, , many] = Object.values(samples).map(median);
    const text = 'no slower, but for the caches: at most twice as long in 100 times as many';
    return { name, unit: 'µs', samples, targets: [atMost(text, many / few, 2)] };
  });
}
