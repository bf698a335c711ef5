// What a page holds on to.
import { atMost } from './samples.js';

/** The memory's size would hide a leak in its spare room, so this counts what has been written. */
export function watchMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    // A late part comes second, and shares the memory.
    window.written ??= () => {
      const lines = new BigUint64Array(instance.exports.memory.buffer);
      const touched = new Set();
      lines.forEach((word, index) => word && touched.add(index >> 7));
      return touched.size * 1024;
    };
    return instance;
  };
}

/** The bytes in a heap snapshot, less the compiler's code and the browser's own records. */
export async function heap(cdp) {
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

const label = (count) => `after ${count.toLocaleString('en')}`;

/** The measure of one `key` of what was held after `first` of a `deed`, and after `more`. */
export const flat = ([before, after], deed, name, unit, key, slack, first = 1000, more = 1000) => ({
  name,
  unit,
  samples: { [label(first)]: before[key], [label(first + more)]: after[key] },
  targets: [
    atMost(
      `flat${slack ? `, to ${slack} bytes a ${deed}` : ''}; growth a ${deed}`,
      (after[key] - before[key]) / more,
      slack,
    ),
  ],
});
