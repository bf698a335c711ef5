// Hears of edits, for `butai dev` and `butai check --watch`.
import { once } from 'node:events';
import path from 'node:path';
import { type Folder, MANIFEST, statOf } from './folder.js';
import { CMAKE_CACHE } from './module.js';
import { explain, warn } from './terminal.js';

/** An editor may take several writes to save, and a checkout changes many files. */
const SETTLE = 60;

/** Calls back with the paths of the folder's files that have changed, once they are still again. */
export async function watch(folder: Folder, changed: (files: string[]) => void): Promise<void> {
  const { default: chokidar } = await import('chokidar');
  const unwatched = (file: string) =>
    /(^|[/\\])(\.|node_modules$)|(~|\.tmp|\.zip|story-graph\.svg)$/.test(
      path.relative(folder.root, file),
    );
  const isUnder = (mark: string, file: string): boolean =>
    file.length > folder.root.length &&
    (!!statOf(path.join(file, mark)) || isUnder(mark, path.dirname(file)));
  // Of all that a C compiler writes, only the module matters.
  const isOutput = (file: string) =>
    isUnder(MANIFEST, file) || (isUnder(CMAKE_CACHE, file) && !file.endsWith('.wasm'));
  const heard = new Set<string>();
  const tell = () => {
    changed([...heard]);
    heard.clear();
  };
  let timer: NodeJS.Timeout | undefined;
  const watcher = chokidar
    .watch(folder.root, { ignored: unwatched, ignoreInitial: true, followSymlinks: false })
    .on('error', (error) => warn(`some edits will be missed: ${explain(error)}`))
    .on('all', (event, file) => {
      if (event === 'addDir' || isOutput(file)) return;
      heard.add(path.relative(folder.root, file).replaceAll(path.sep, '/'));
      clearTimeout(timer);
      timer = setTimeout(tell, SETTLE);
    });
  await once(watcher, 'ready').catch(() => undefined);
}
