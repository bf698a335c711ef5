// Finishes the modules that players download, beyond what Emscripten's link does.
import fs from 'node:fs';
import path from 'node:path';
import { readItems, writeItems } from './binaryen.js';
import { withLateData } from './late-data.js';
import { compilerMessages } from './messages.js';
import { packed } from './pack.js';
import { split } from './split.js';

/** This takes some 700 bytes more from a module than Emscripten's own run. */
const SHRINK = [
  '--low-memory-unused -ocimfs 600',
  '--flatten --rereloop -Oz -Oz',
  '--flatten --rereloop -Oz -Oz',
  '--coalesce-locals-learning --reorder-locals',
].join(' ');
/** Not -Oz, which would undo the packing. */
const ASSEMBLE = '-ol 2 -s 2 --generate-stack-ir --optimize-stack-ir';

const changed = (file: string) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const STORY_PARTS = {
  'butai-story-rare': ['rare'],
  'butai-story-lasting': ['archiving', 'lasting'],
  'butai-story-late': ['cinema', 'story'],
  'butai-story-load': ['opening'],
  'butai-story-numerals': ['numerals'],
  'butai-story-screens': ['screens'],
  'butai-story-tables': ['tables'],
};

/** Each module's late parts: the script that one travels in, and its lists of CMakeLists.txt. */
export const LATE_PARTS = {
  butai: { 'butai-actions': ['acting'], 'butai-late': ['basics', 'cinema', 'archiving'] },
  'butai-story': {
    ...STORY_PARTS,
    'butai-story-screens': ['screens', 'expressing'],
    'butai-story-chapters': ['chapters'],
  },
  'butai-lean': STORY_PARTS,
};

/** The parts that bring the messages of Yarn's compiler: for a story, and for a scene's expressions. */
const COMPILING = ['butai-story-rare', 'butai-story-screens'];

/** The paths of a module's parts; of the late ones, by the names of their scripts. */
export interface Parts {
  first: string;
  late: Record<string, string>;
}

/** Cuts a module that CMake has linked. Its parts are kept until that changes. */
export async function finishModule(built: string, name: keyof typeof LATE_PARTS): Promise<Parts> {
  const finished = (part: string) => path.join(built, 'finished', name, `${part}.wasm`);
  const linked = path.join(built, `${name}.wasm`);
  const first = finished(name);
  const late = Object.fromEntries(
    Object.keys(LATE_PARTS[name]).map((part) => [part, finished(part)]),
  );
  if (changed(first) > changed(linked)) return { first, late };

  fs.mkdirSync(path.dirname(first), { recursive: true });
  const map = fs.readFileSync(`${linked}.map`, 'utf8');
  const cut = split(await readItems(linked), map, Object.values(LATE_PARTS[name]));
  const deferred = Object.keys(late).map((part) =>
    COMPILING.includes(part) && name === 'butai-story' ? compilerMessages() : new Set<string>(),
  );
  const parts = withLateData(cut, map, deferred);
  const unpacked = `${first}.unpacked`;
  await writeItems(parts.first, unpacked, `--low-memory-unused -Oz ${SHRINK}`);
  const done = packed({ ...parts, first: await readItems(unpacked) });
  await Promise.all(
    Object.values(late).map((file, at) => writeItems(done.late[at] ?? [], file, SHRINK)),
  );
  await writeItems(done.first, first, ASSEMBLE);
  return { first, late };
}
