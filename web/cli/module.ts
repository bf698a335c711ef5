// The module that a project's key `wasm` names, and the files that it is built from.
import path from 'node:path';
import { textOf } from '../load/encoding.js';
import { Instance } from '../wasm/instance.js';
import type { Folder } from './folder.js';

export interface OwnModule {
  /** From the project's folder. */
  path: string;
  /** Why it cannot be played, in words that follow its name. */
  fault?: string;
  /** The names of those written in C, if it could be asked. */
  components?: string[];
  playsStories?: boolean;
}

/** What cmake/ButaiComponentNames.c exports. The stock butai.wasm lacks it. */
interface Names {
  component?(index: number): number;
}

/** CMake leaves this file at the top of a build folder. */
export const CMAKE_CACHE = 'CMakeCache.txt';

/** What a module is made from, and what a build in the project's own folder leaves there. */
export const C_SOURCE =
  /\.(c|cc|cpp|cxx|h|hh|hpp|inc|o|a|cmake|ninja)$|(^|\/)(CMake(Lists|Cache)\.txt|CMake\w*Presets\.json|compile_commands\.json|Makefile)$|(^|\/)CMakeFiles\//;

const MEND = 'name one that butai_add_wasm() has built';

function componentsOf({ exports }: Instance<Names>): string[] {
  const names: string[] = [];
  for (let at; (at = exports.component?.(names.length));) {
    const bytes = new Uint8Array(exports.memory.buffer, at);
    names.push(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
  }
  return names;
}

/** Opens it as a player would. It is given no imports, so it can reach nothing. */
async function inspect(bytes: Buffer): Promise<Omit<OwnModule, 'path'>> {
  const module = await WebAssembly.compile(new Uint8Array(bytes)).catch(() => undefined);
  if (!module) return { fault: `is not WebAssembly, or is cut short; ${MEND}` };
  const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
  if (!exported.includes('pull')) return { fault: `is not a player of Butai's; ${MEND}` };
  try {
    const components = componentsOf(await Instance.create<Names>(module));
    return { components, playsStories: exported.includes('story') };
  } catch {
    return { fault: 'cannot start; build it with no printf or other I/O' };
  }
}

/** What is wrong with project.json itself is for the survey to say. */
function keyIn(json?: Buffer): unknown {
  try {
    return json && (JSON.parse(textOf(new Uint8Array(json))) as { wasm?: unknown }).wasm;
  } catch {
    return undefined;
  }
}

/** Undefined if the project has no such key. */
export async function moduleOf(folder: Pick<Folder, 'read'>): Promise<OwnModule | undefined> {
  const key = keyIn(folder.read('project.json'));
  if (typeof key !== 'string') return undefined;
  const file = path.posix.normalize(key);
  const bytes = folder.read(file);
  if (!bytes) return { path: file, fault: 'cannot be read; write its path with forward slashes' };
  return { path: file, ...(await inspect(bytes)) };
}

/** A build folder is no part of a project, but for the module in it. */
export function withoutBuildFolders(files: string[], module: OwnModule): string[] {
  const folders = files
    .filter((file) => file.endsWith(`/${CMAKE_CACHE}`))
    .map((file) => file.slice(0, -CMAKE_CACHE.length));
  return files.filter(
    (file) =>
      !folders.some((folder) => file.startsWith(folder)) ||
      file.toLowerCase() === module.path.toLowerCase(),
  );
}
