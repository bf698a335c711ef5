import { files, heldAfterSwitches } from '../support/costs.js';
import { open } from './harness/browser.js';
import { atMost } from './harness/samples.js';

export const title = 'A thousand switches';
export const method = `Between two scenes that each have pictures, a style, a nested scene, an updating object, listeners, a
tween and a wait. Counted after a garbage collection; the heap is a snapshot's, less compiled code.`;
export const limit = 180;

/** The memory's size would hide a leak in its spare room, so this counts what has been written. */
function watchMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    window.written = () => {
      const lines = new BigUint64Array(instance.exports.memory.buffer);
      const touched = new Set();
      lines.forEach((word, index) => word && touched.add(index >> 7));
      return touched.size * 1024;
    };
    return instance;
  };
}

/** The bytes in a heap snapshot, less the compiler's code and the browser's own records. */
async function heap(cdp) {
  let text = '';
  const append = ({ chunk }) => (text += chunk);
  cdp.on('HeapProfiler.addHeapSnapshotChunk', append);
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  cdp.off('HeapProfiler.addHeapSnapshotChunk', append);
  const { nodes, snapshot } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (!['code', 'native'].includes(types[0][nodes[at]]))
      bytes += nodes[at + fields.indexOf('self_size')];
  return bytes;
}

export async function run() {
  const page = await open(files);
  await page.evaluate(watchMemory);
  await page.evaluate(async () => (await create()).start());
  const held = async () => ({
    ...(await heldAfterSwitches(page, page.cdp, 1000)),
    heap: await heap(page.cdp),
    wasm: await page.evaluate(() => window.written()),
  });
  const [before, after] = [await held(), await held()];
  const errors = await page.evaluate(() => errors);
  if (errors.length) throw new Error(errors[0].message);
  const flat = (name, unit, key, slack) => ({
    name,
    unit,
    samples: { 'after 1,000': before[key], 'after 2,000': after[key] },
    targets: [
      atMost(
        `flat${slack ? `, to ${slack} bytes a switch` : ''}; growth a switch`,
        (after[key] - before[key]) / 1000,
        slack,
      ),
    ],
  });
  return [
    flat('JavaScript heap', 'bytes', 'heap', 4),
    flat('WebAssembly memory in use', 'bytes', 'wasm', 4),
    flat('DOM nodes', '', 'nodes', 0),
    flat('Listeners', '', 'listeners', 0),
  ];
}
